//! A world's steps, bonds, thermostat and shear.

use super::facade::World;
use crate::edit::request::Edit;
use crate::edit::step_tables;
use crate::edit::validate;
use crate::error::Result;
use crate::memory;
use crate::observe::container::room;
use crate::physics::totals;
use crate::state::laws::Laws;
use crate::state::molecules::Bond;
use std::sync::Arc;

impl<const D: usize> World<D> {
    /// The potential steps between balls of these two species, each as `[range, energy]`.
    pub fn steps(&self, species: [u32; 2]) -> &[[f64; 2]] {
        let Some(steps) = &self.state().molecules.steps else { return &[] };
        let is_listed =
            |&it: &u32| steps.species == 0 || (1..=steps.species).contains(&(it as usize));
        if species.iter().all(is_listed) { steps.between(|| species) } else { &[] }
    }

    /// Gives all pairs of balls a stepped potential. Each step is `[range, energy]`: the range is a
    /// multiple of the contact distance, and the energy holds from the previous range out to this
    /// one. Beyond the last range the energy is 0.
    ///
    /// ```
    /// let mut world = carom::Gas::<3>::new(100).periodic([true; 3]).build()?;
    /// world.set_steps(&[[1.5, -1.0]])?; // A square well.
    /// assert!(world.potential_energy() <= 0.0);
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless the ranges are above 1, increase, and reach less than halfway round every periodic
    /// axis.
    pub fn set_steps(&mut self, steps: &[[f64; 2]]) -> Result<()> {
        self.set_step_rows(steps.as_flattened(), 2)
    }

    /// Gives each listed pair of species, in either order, a stepped potential of its own, as
    /// described at [`set_steps`](Self::set_steps). Other pairs have no steps.
    ///
    /// # Errors
    /// As for [`set_steps`](Self::set_steps), or if a ball's species is higher than all that are
    /// listed, or a listed species is over 1,000.
    pub fn set_steps_by_species(&mut self, table: &[([u32; 2], &[[f64; 2]])]) -> Result<()> {
        let mut numbers = Vec::new();
        for &([s, t], steps) in table {
            for &[range, energy] in [[1.0, 0.0]].iter().chain(steps) {
                memory::push(&mut numbers, [s.into(), t.into(), range, energy])?;
            }
        }
        self.set_step_rows(numbers.as_flattened(), 4)
    }

    pub(crate) fn set_step_rows(&mut self, numbers: &[f64], columns: usize) -> Result<()> {
        let steps = step_tables::from_rows(numbers, columns)?.map(Arc::new);
        validate::sizes_for_steps(steps.is_some(), self.radii())?;
        self.edit(Edit { steps: Some(steps), ..Edit::default() })
    }

    /// The bonds, as they were given. When a ball leaves the world, its bonds are removed.
    pub fn bonds(&self) -> &[Bond] {
        &self.state().molecules.bonds
    }

    /// Replaces the bonds.
    ///
    /// # Errors
    /// If two bonded balls are at a distance that their bond does not allow, a bond is given twice,
    /// or balls that lose their bond overlap.
    pub fn set_bonds(&mut self, bonds: &[Bond]) -> Result<()> {
        self.edit(Edit { bonds: Some(memory::copy(bonds)?), ..Edit::default() })
    }

    /// Sets an Andersen thermostat: at random times, on average `rate` times per unit of time, each
    /// ball gets a new random velocity at this `temperature`. A rate of 0 turns it off. Worlds with
    /// the same `seed` get the same random numbers, so give each replica its own
    /// [`default_seed`](Self::default_seed).
    ///
    /// # Errors
    /// If the temperature or the rate is negative.
    pub fn thermostat(&mut self, temperature: f64, rate: f64, seed: u64) -> Result<()> {
        let thermostat = validate::thermostat(temperature, rate, seed)?;
        self.edit(Edit {
            laws: Some(Laws { thermostat, ..self.state().laws.clone() }),
            ..Edit::default()
        })
    }

    /// The shear rate of the Lees-Edwards boundaries: the gradient along y of the flow along x.
    pub fn shear_rate(&self) -> f64 {
        self.state().laws.shear_rate
    }

    /// Sets the [`shear_rate`](Self::shear_rate). The velocities do not change, so the flow takes
    /// time to develop.
    ///
    /// # Errors
    /// Unless x and y are periodic, and the world has no gravity, drag, magnetic field, obstacle,
    /// sticky balls, or tilt xz or yz.
    pub fn set_shear_rate(&mut self, rate: f64) -> Result<()> {
        self.set("ShearRate", &[rate])
    }

    /// The Lees-Edwards offset: how far the periodic image above the box has slid along x, reduced
    /// to within half a period.
    pub fn shear_offset(&self) -> f64 {
        self.tilt()[0]
    }

    /// The tilt `[xy, xz, yz]` of the periodic cell, as
    /// [`WorldBuilder::tilt`](crate::WorldBuilder::tilt) describes it, with whole periods
    /// subtracted. Shear changes xy.
    pub fn tilt(&self) -> [f64; 3] {
        self.state().walls.cell.moved_on(self.state().clock.now).0.tilt_at(0.0)
    }

    /// The packing fraction: the balls' volume divided by the box's. If the box is open, the
    /// divisor is the volume in which stationary obstacles confine the balls, which is found to
    /// about 0.2 % in 2D and 1 % in 3D. Where bonded balls overlap, the volume of both counts.
    pub fn packing(&self) -> f64 {
        totals::volume_of_balls(self.state()) / room(self.state()).unwrap_or(f64::NAN)
    }

    /// The total potential energy: that of the potential steps, that of gravity, and that of points
    /// inside obstacles that have an [`energy`](crate::Finish::energy).
    pub fn potential_energy(&self) -> f64 {
        totals::potential_energy(self.state())
    }
}
