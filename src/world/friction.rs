//! A world's spins and its friction.

use super::facade::World;
use crate::check;
use crate::edit::draft::edit;
use crate::edit::validate;
use crate::error::Result;

impl<const D: usize> World<D> {
    /// Gives every ball a new angular velocity. A point's has no effect.
    ///
    /// # Errors
    /// Unless there is one finite vector per ball, which in 2D lies along z.
    pub fn set_spins(&mut self, spins: &[[f64; 3]]) -> Result<()> {
        check::one_per_ball("Spin", spins.len(), self.count())?;
        validate::spins::<D>(spins)?;
        edit(&mut self.simulation, |draft| {
            draft.spins = Some(spins);
            Ok(())
        })
    }

    /// Coulomb's coefficient between balls. An infinite one never slips.
    pub fn friction(&self) -> f64 {
        self.state().laws.friction
    }

    /// Sets [`friction`](Self::friction).
    ///
    /// # Errors
    /// If it is negative.
    pub fn set_friction(&mut self, value: f64) -> Result<()> {
        self.set("Friction", &[value])
    }

    /// Coulomb's coefficient on walls and obstacles.
    pub fn wall_friction(&self) -> f64 {
        self.state().laws.wall_friction
    }

    /// Sets [`wall_friction`](Self::wall_friction).
    ///
    /// # Errors
    /// If it is negative.
    pub fn set_wall_friction(&mut self, value: f64) -> Result<()> {
        self.set("WallFriction", &[value])
    }

    /// The share of the slip that comes back reversed from a collision, if friction allows.
    pub fn tangential_restitution(&self) -> f64 {
        self.state().laws.tangential_restitution
    }

    /// Sets [`tangential_restitution`](Self::tangential_restitution).
    ///
    /// # Errors
    /// Unless it is from 0 to 1.
    pub fn set_tangential_restitution(&mut self, value: f64) -> Result<()> {
        self.set("TangentialRestitution", &[value])
    }

    /// A contact's torque is at most this times the radius times the normal force. Between balls it is
    /// the reduced radius.
    pub fn rolling_friction(&self) -> f64 {
        self.state().laws.rolling_friction
    }

    /// Sets [`rolling_friction`](Self::rolling_friction).
    ///
    /// # Errors
    /// If it is negative or infinite.
    pub fn set_rolling_friction(&mut self, value: f64) -> Result<()> {
        self.set("RollingFriction", &[value])
    }

    /// A ball's moment of inertia over its mass times its squared radius: at first 1/2 in 2D, and 2/5 in 3D.
    pub fn inertia(&self) -> f64 {
        self.state().laws.inertia
    }

    /// Sets [`inertia`](Self::inertia).
    ///
    /// # Errors
    /// Unless it is positive.
    pub fn set_inertia(&mut self, value: f64) -> Result<()> {
        self.set("Inertia", &[value])
    }
}
