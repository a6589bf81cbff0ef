//! Changing the balls of a world: how they move, their places, sizes and masses, and which there are. The clock and
//! the totals go on. Each change costs in proportion to the balls that it names.

use super::drag;
use super::facade::World;
use super::new_balls::NewBalls;
use crate::check::{self, Number};
use crate::edit::request::{BallChanges, Edit};
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::error::{Result, fault, require};
use crate::geometry::volume::ball_volume;
use crate::math::column::entry;
use crate::math::vector::{add, add_scaled, sub};
use crate::memory;
use crate::physics::flight::choose::path_from;
use crate::physics::totals::{mean_velocity, position, temperature, temperature_about};
use crate::state::roster::{Absorption, LAST_ID};
use crate::state::system::State;
use std::ops::RangeInclusive;

/// New values of one property, for [`World::change`]: one value for all the balls that are being
/// changed, or one for each.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Change<'a, const D: usize> {
    /// New positions. The velocities do not change.
    Positions(&'a [[f64; D]]),
    /// New velocities.
    Velocities(&'a [[f64; D]]),
    /// New angular velocities, which in 2D lie along z.
    Spins(&'a [[f64; 3]]),
    /// New radii. The masses do not change.
    Radii(&'a [f64]),
    /// New masses. The velocities do not change.
    Masses(&'a [f64]),
    /// New densities, which set the masses. A density is mass per unit length, area or volume.
    Densities(&'a [f64]),
    /// New species, each from 1 to a million.
    Species(&'a [u32]),
}

/// Of some `slots` with new `values`, those whose `present` value differs, in rising order. The last value that is
/// given for a slot counts.
fn differing<T: Copy + PartialEq>(
    name: &str,
    slots: &[usize],
    values: &[T],
    present: impl Fn(usize) -> T,
) -> Result<(Vec<usize>, Vec<T>)> {
    validate::for_all_or_each(name, values.len(), slots.len())?;
    let mentions = last_mentions(slots)?;
    let mut changed = memory::with_capacity(mentions.len())?;
    let mut new_values = memory::with_capacity(mentions.len())?;
    for (slot, number) in mentions {
        let value = entry(values, number);
        if value != present(slot) {
            changed.push(slot);
            new_values.push(value);
        }
    }
    Ok((changed, new_values))
}

/// Each of the `slots` once, in rising order, with the last index at which it stands.
fn last_mentions(slots: &[usize]) -> Result<Vec<(usize, usize)>> {
    let mut mentions = memory::collect(slots.iter().copied().zip(0..slots.len()).rev())?;
    mentions.sort_by_key(|mention| mention.0);
    mentions.dedup_by_key(|mention| mention.0);
    Ok(mentions)
}

fn slot_of<const D: usize>(state: &State<D>, id: i32) -> Result<usize> {
    let has_left = (1..=state.roster.last_id as i32).contains(&id);
    let why = if has_left { "has left the world" } else { "was never in the world" };
    state.slot_of(id).ok_or_else(|| fault!(BadValue, "ball {id} {why}"))
}

impl<const D: usize> World<D> {
    /// Each ball's id. Ids count up from 1 and are never reused, and the balls stay in their order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = i32> {
        self.state().occupied().map(|ball| self.state().id(ball))
    }

    /// Each ball's species.
    pub fn species(&self) -> impl ExactSizeIterator<Item = u32> {
        self.state().occupied().map(|ball| self.state().roster.species_of(ball))
    }

    /// Each ball's density: its mass per unit length, area or volume.
    pub fn densities(&self) -> impl ExactSizeIterator<Item = f64> {
        self.masses().zip(self.radii()).map(|(mass, radius)| mass / ball_volume::<D>(radius))
    }

    /// The balls that surfaces have absorbed, oldest first. Once the log holds 10 million, a run
    /// stops with [`TooLarge`](crate::Cause::TooLarge), until
    /// [`clear_absorbed`](Self::clear_absorbed) makes room.
    pub fn absorbed(&self) -> impl ExactSizeIterator<Item = Absorption<D>> {
        self.state().roster.absorbed.iter().copied()
    }

    /// Empties the log of [`absorbed`](Self::absorbed) balls.
    pub fn clear_absorbed(&mut self) {
        self.simulation.roster().absorbed = Vec::new();
    }

    /// Changes one property of the balls with these `ids`, at a cost that does not depend on how many others there are.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(1000).build()?;
    /// world.change(&[7, 8], carom::Change::Velocities(&[[3.0, 0.0]]))?;
    /// assert_eq!(world.velocities().nth(7), Some([3.0, 0.0]));
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no ball has one of the ids, or for the same reasons as the method that sets that property
    /// of every ball.
    pub fn change(&mut self, ids: &[i32], change: Change<D>) -> Result<()> {
        let state = self.simulation.ready_for_edit();
        let slots = ids.iter().map(|&id| slot_of(state, id)).collect::<Result<_>>()?;
        self.change_slots(slots, change)
    }

    fn change_all(&mut self, change: Change<D>) -> Result<()> {
        let slots = memory::collect(self.simulation.ready_for_edit().occupied())?;
        self.change_slots(slots, change)
    }

    pub(crate) fn change_slots(&mut self, slots: Vec<usize>, change: Change<D>) -> Result<()> {
        let (state, count, none) = (self.state(), slots.len(), BallChanges::default());
        let (named, radius) = (&slots, |ball: usize| state.balls[ball].radius());
        match change {
            Change::Positions(r) => {
                check::moderate("Position", r.as_flattened())?;
                let (slots, mut r) = differing("Position", named, r, |ball| position(state, ball))?;
                let walls = state.walls.moved_on(state.clock.now);
                r.iter_mut().for_each(|r| *r = walls.wrap(*r));
                self.edit(Edit::of_balls(BallChanges { slots, r: Some(&r), ..none }))
            }
            Change::Velocities(u) => {
                check::moderate("Velocity", u.as_flattened())?;
                let (slots, u) = differing("Velocity", named, u, |ball| {
                    path_from(state, ball, state.clock.now).u
                })?;
                self.edit(Edit::of_balls(BallChanges { slots, u: Some(&u), ..none }))
            }
            Change::Spins(spins) => {
                validate::spins::<D>(spins)?;
                let (slots, spins) = differing("Spin", named, spins, |ball| state.spin(ball))?;
                self.edit(Edit::of_balls(BallChanges { slots, spins: Some(&spins), ..none }))
            }
            Change::Radii(radii) => {
                validate::sizes_and_masses(radii, &[1.0], count)?;
                let (slots, radii) = differing("Radius", named, radii, radius)?;
                self.edit(Edit::of_balls(BallChanges { slots, radii: Some(&radii), ..none }))
            }
            Change::Masses(masses) => {
                validate::sizes_and_masses(&[0.0], masses, count)?;
                let (slots, masses) = differing("Mass", named, masses, |ball| state.mass(ball))?;
                self.edit(Edit::of_balls(BallChanges { slots, masses: Some(&masses), ..none }))
            }
            Change::Densities(densities) => {
                // Working a mass out again from its own density would round it.
                let present = |ball| state.mass(ball) / ball_volume::<D>(radius(ball));
                let (slots, densities) = differing("Density", named, densities, present)?;
                let radii = memory::collect(slots.iter().map(|&ball| radius(ball)))?;
                let masses = Weights::Densities(&densities).masses::<D>(&radii, slots.len())?;
                self.change_slots(slots, Change::Masses(&masses))
            }
            Change::Species(species) => {
                validate::species(species, count)?;
                let (slots, species) =
                    differing("Species", named, species, |ball| state.roster.species_of(ball))?;
                self.edit(Edit::of_balls(BallChanges { slots, species: Some(&species), ..none }))
            }
        }
    }

    /// Sets the species: one for all balls, or one for each. Species select the potential steps and
    /// the coefficients, such as restitution and friction, where those depend on species. Otherwise
    /// they are only labels.
    ///
    /// # Errors
    /// Unless each is from 1 to a million, and is covered by every table that depends on species.
    pub fn set_species(&mut self, species: &[u32]) -> Result<()> {
        self.change_all(Change::Species(species))
    }

    /// Sets every ball's position. The velocities do not change.
    ///
    /// # Errors
    /// If a ball would be outside the box, or would overlap another or an obstacle.
    pub fn set_positions(&mut self, r: &[[f64; D]]) -> Result<()> {
        check::one_per_ball("Position", r.len(), self.count())?;
        self.change_all(Change::Positions(r))
    }

    /// Gives every ball a new velocity.
    ///
    /// # Errors
    /// Unless there is one finite velocity per ball.
    pub fn set_velocities(&mut self, u: &[[f64; D]]) -> Result<()> {
        check::one_per_ball("Velocity", u.len(), self.count())?;
        self.change_all(Change::Velocities(u))
    }

    /// Gives every ball a new angular velocity. That of a point has no effect.
    ///
    /// # Errors
    /// Unless there is one finite vector per ball, which in 2D lies along z.
    pub fn set_spins(&mut self, spins: &[[f64; 3]]) -> Result<()> {
        check::one_per_ball("Spin", spins.len(), self.count())?;
        self.change_all(Change::Spins(spins))
    }

    /// Gives one radius to all balls, or one to each.
    ///
    /// # Errors
    /// If one is negative, or the balls would no longer fit where they are.
    pub fn set_radii(&mut self, radii: &[f64]) -> Result<()> {
        validate::sizes_for_steps(self.state().molecules.steps.is_some(), radii.iter().copied())?;
        self.change_all(Change::Radii(radii))
    }

    /// Gives one mass to all balls, or one to each. The velocities do not change.
    ///
    /// # Errors
    /// Unless each is positive, or if a ball that spins would have infinite mass.
    pub fn set_masses(&mut self, masses: &[f64]) -> Result<()> {
        self.change_all(Change::Masses(masses))
    }

    /// Sets the masses from one density for all balls, or one for each.
    ///
    /// # Errors
    /// As for [`set_masses`](Self::set_masses), or if a ball is a point.
    pub fn set_densities(&mut self, densities: &[f64]) -> Result<()> {
        self.change_all(Change::Densities(densities))
    }

    /// Rescales the velocities about their mean, so that the [`temperature`](Self::temperature) is
    /// `wanted`. If the mean flow alone would give a higher temperature than that, it is rescaled
    /// too.
    ///
    /// # Errors
    /// If it is negative, or there is no motion to scale.
    pub fn set_temperature(&mut self, wanted: f64) -> Result<()> {
        check::not_negative("Temperature", &[wanted])?;
        let state = self.state();
        let (mean, whole) = (mean_velocity(state), temperature(state));
        let about_mean = temperature_about(state, mean);
        let of_flow = (whole - about_mean).max(0.0);
        // Balls that move as one differ from their mean by rounding errors.
        let has_spread = about_mean > 1e-28 * temperature_about(state, [0.0; D]);
        let (centre, squared) = if has_spread && wanted >= of_flow {
            (mean, (wanted - of_flow) / about_mean)
        } else if of_flow > 0.0 {
            ([0.0; D], wanted / whole)
        } else {
            require!(
                wanted == 0.0,
                BadValue,
                "Temperature is {}, but the balls have no motion to scale to that temperature; \
                 set Velocity first",
                Number(wanted)
            );
            return Ok(());
        };
        let scaled = state.occupied().map(|ball| {
            let path = path_from(state, ball, state.clock.now);
            let centre = add(centre, state.walls.flow_at(path.r));
            let u = add_scaled(centre, sub(path.u, centre), squared.sqrt());
            if state.is_immovable(ball) { path.u } else { u }
        });
        self.set_velocities(&memory::collect(scaled)?)
    }

    /// Adds some balls, and returns their ids.
    ///
    /// # Errors
    /// If they do not fit, or if a property is not given and the world's balls have no common value
    /// of it.
    pub fn add(&mut self, balls: NewBalls<D>) -> Result<RangeInclusive<i32>> {
        let (last_id, more) = (self.simulation.ready_for_edit().roster.last_id, balls.r.len());
        validate::ball_count((self.count() + more).max(1))?;
        require!(
            more <= (LAST_ID - last_id) as usize,
            TooLarge,
            "the ids would pass {LAST_ID}, which is the limit; a world never reuses the id of a \
             ball"
        );
        validate::states(balls.r, balls.u)?;
        let state = self.simulation.state();
        self.shared.forget_if_poured(state);
        let radius = [if balls.radii.is_none() { self.shared.radius(state)? } else { 0.0 }];
        let mass = [if balls.weights.is_none() { self.shared.mass(state)? } else { 0.0 }];
        let species = [if balls.species.is_none() { self.shared.species(state)? } else { 0 }];
        let (radii, species) = (balls.radii.unwrap_or(&radius), balls.species.unwrap_or(&species));
        let masses = balls.weights.unwrap_or(Weights::Masses(&mass)).masses::<D>(radii, more)?;
        validate::sizes_and_masses(radii, &masses, more)?;
        validate::species(species, more)?;
        if let Some(spins) = balls.spins {
            validate::for_all_or_each("Spin", spins.len(), more)?;
            validate::spins::<D>(spins)?;
        }

        let (walls, first) = (state.walls.moved_on(state.clock.now), state.balls.len());
        let drags = drag::edit_for_new_balls(state, balls.drags, more)?;
        self.edit(Edit {
            balls: BallChanges {
                slots: memory::collect(first..first + more)?,
                r: Some(&memory::collect(balls.r.iter().map(|&r| walls.wrap(r)))?),
                u: Some(balls.u),
                radii: Some(radii),
                masses: Some(&masses),
                species: Some(species),
                spins: balls.spins,
            },
            ..drags
        })?;
        Ok((last_id + 1) as i32..=(last_id + more as u32) as i32)
    }

    /// Removes the balls with these ids. A world may be left with none.
    ///
    /// # Errors
    /// If no ball has one of the ids.
    pub fn remove(&mut self, ids: &[i32]) -> Result<()> {
        let state = self.simulation.ready_for_edit();
        let mut removed = ids.iter().map(|&id| slot_of(state, id)).collect::<Result<Vec<_>>>()?;
        removed.sort_unstable();
        removed.dedup();
        self.edit(Edit { removed, ..Edit::default() })
    }
}
