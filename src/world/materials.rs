//! A world's restitution, friction and cohesion.

use super::facade::World;
use crate::error::{Result, require};
use crate::state::coefficient::Coefficient;

/// A coefficient that may go by species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PairCoefficient {
    /// As for [`World::restitution`].
    Restitution,
    /// As for [`World::friction`].
    Friction,
    /// As for [`World::tangential_restitution`]. On a surface, a ball has that of its species with itself.
    TangentialRestitution,
    /// As for [`World::rolling_friction`]. Likewise.
    RollingFriction,
    /// As for [`World::cohesion`]. Likewise, unless the surface has its own.
    Cohesion,
}

impl<const D: usize> World<D> {
    /// Sets a coefficient for each pair of species, from a symmetric `table` whose first row is for species 1. The
    /// method that gives its one value, such as [`restitution`](Self::restitution), then gives NaN.
    ///
    /// ```
    /// use carom::PairCoefficient::Restitution;
    ///
    /// let mut world = carom::Gas::<2>::new(4).species(&[1, 1, 2, 2]).build()?;
    /// world.set_by_species(Restitution, &[[0.95, 0.6], [0.6, 0.2]])?;
    /// assert_eq!(world.by_species(Restitution, [2, 1]), Some(0.6));
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is not square and symmetric, lacks a ball's species, is for over 1,000, or has a value out of range.
    pub fn set_by_species(
        &mut self,
        coefficient: PairCoefficient,
        table: &[impl AsRef<[f64]>],
    ) -> Result<()> {
        let (name, rows) = (format!("{coefficient:?}"), table.iter().map(AsRef::as_ref));
        require!(
            rows.clone().all(|row| row.len() == table.len()),
            BadSize,
            "the table of {name} is not square; it needs a row and a column for each species"
        );
        self.set_rows(&name, &Vec::from_iter(rows.flatten().copied()), table.len())
    }

    /// A coefficient between two `species`, unless its table lacks one of them.
    pub fn by_species(&self, coefficient: PairCoefficient, species: [u32; 2]) -> Option<f64> {
        let laws = &self.state().laws;
        let own: &Coefficient = match coefficient {
            PairCoefficient::Restitution => &laws.restitution,
            PairCoefficient::Friction => &laws.friction,
            PairCoefficient::TangentialRestitution => &laws.tangential_restitution,
            PairCoefficient::RollingFriction => &laws.rolling_friction,
            PairCoefficient::Cohesion => &laws.cohesion,
        };
        let listed = 1..=own.species().unwrap_or(usize::MAX);
        species.iter().all(|&it| listed.contains(&(it as usize))).then(|| own.of_pair(species))
    }

    /// The share of the normal speed that survives a collision between balls.
    pub fn restitution(&self) -> f64 {
        self.state().laws.restitution.uniform()
    }

    /// Sets the restitution between balls.
    ///
    /// # Errors
    /// Unless it is from 0 to 1.
    pub fn set_restitution(&mut self, share: f64) -> Result<()> {
        self.set("Restitution", &[share])
    }

    /// The share of the normal speed that survives a collision with a wall or an obstacle.
    pub fn wall_restitution(&self) -> f64 {
        self.state().laws.wall_restitution
    }

    /// Sets the restitution against walls and obstacles.
    ///
    /// # Errors
    /// Unless it is from 0 to 1.
    pub fn set_wall_restitution(&mut self, share: f64) -> Result<()> {
        self.set("WallRestitution", &[share])
    }

    /// Coulomb's coefficient between balls. An infinite one never slips.
    pub fn friction(&self) -> f64 {
        self.state().laws.friction.uniform()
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
        self.state().laws.tangential_restitution.uniform()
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
        self.state().laws.rolling_friction.uniform()
    }

    /// Sets [`rolling_friction`](Self::rolling_friction).
    ///
    /// # Errors
    /// If it is negative or infinite.
    pub fn set_rolling_friction(&mut self, value: f64) -> Result<()> {
        self.set("RollingFriction", &[value])
    }

    /// The greatest pull that a lasting contact bears, between balls or with a surface. The limits on friction use the
    /// normal force plus this.
    pub fn cohesion(&self) -> f64 {
        self.state().laws.cohesion.uniform()
    }

    /// Sets [`cohesion`](Self::cohesion).
    ///
    /// # Errors
    /// If it is negative or infinite.
    pub fn set_cohesion(&mut self, force: f64) -> Result<()> {
        self.set("Cohesion", &[force])
    }

    /// Whether balls that touch join, and then move and turn as one rigid body.
    pub fn is_sticky(&self) -> bool {
        self.state().laws.is_sticky()
    }

    /// Makes the balls [sticky](Self::is_sticky), or lets them part again.
    ///
    /// # Errors
    /// With any other law between balls, rolling friction, cohesion, a thermostat, a heated wall, shear or a magnetic field.
    pub fn set_sticky(&mut self, is_sticky: bool) -> Result<()> {
        self.set("Sticky", &[is_sticky.into()])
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
