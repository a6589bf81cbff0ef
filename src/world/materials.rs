//! A world's restitution, friction and cohesion.

use super::facade::World;
use crate::error::{Result, require};
use crate::state::coefficient::Coefficient;

/// A contact coefficient that may depend on the species of the two balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PairCoefficient {
    /// The coefficient of [restitution](World::restitution).
    Restitution,
    /// The coefficient of [friction](World::friction).
    Friction,
    /// The coefficient of [tangential restitution](World::tangential_restitution). Against a
    /// surface, a ball uses the value for two balls of its own species.
    TangentialRestitution,
    /// The coefficient of [rolling friction](World::rolling_friction). Against a surface, a ball
    /// uses the value for two balls of its own species.
    RollingFriction,
    /// The force of [cohesion](World::cohesion). Against a surface that has no cohesion of its own,
    /// a ball uses the value for two balls of its own species.
    Cohesion,
}

impl<const D: usize> World<D> {
    /// Sets a coefficient for each pair of species, from a symmetric `table` whose first row is for
    /// species 1. The method that returns its single value, such as
    /// [`restitution`](Self::restitution), then returns NaN.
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
    /// If the table is not square and symmetric, does not cover every ball's species, is for over
    /// 1,000 species, or has a value out of range.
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

    /// The value of a coefficient between two `species`, or `None` if its table does not cover
    /// both.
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

    /// The coefficient of restitution between balls: the fraction of their relative normal speed
    /// that remains after a collision.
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

    /// The coefficient of restitution against walls and obstacles: the fraction of the relative
    /// normal speed that remains after a collision.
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

    /// The coefficient of Coulomb friction between balls. If it is infinite, they never slip.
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

    /// The coefficient of Coulomb friction against walls and obstacles.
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

    /// The coefficient of tangential restitution: the fraction of the slip velocity at the contact
    /// that a collision reverses, if friction allows.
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

    /// The coefficient of rolling friction. The torque that resists rolling is at most this times
    /// the radius times the normal force. Between two balls, the radius is their reduced radius.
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

    /// The force of cohesion: the largest tensile force that a lasting contact can carry, between
    /// balls or with a surface. The limits on friction use the normal force plus this force.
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

    /// Makes the balls [sticky](Self::is_sticky), or lets them separate again.
    ///
    /// # Errors
    /// If the world has any other interaction between balls (such as friction, a restitution below
    /// 1, potential steps or bonds), rolling friction, cohesion, a thermostat, a heated or diffuse
    /// surface, a free wall or obstacle, shear or a magnetic field.
    pub fn set_sticky(&mut self, is_sticky: bool) -> Result<()> {
        self.set("Sticky", &[is_sticky.into()])
    }

    /// A ball's moment of inertia divided by `m r²`. By default it is 1/2 in 2D, and 2/5 in 3D.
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
