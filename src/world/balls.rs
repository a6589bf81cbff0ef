//! Changing the balls of a world: their places, sizes and masses, and which there are. The clock and
//! the totals go on.

use super::facade::World;
use crate::check::{self, Number};
use crate::contacts::state::ContactState;
use crate::edit::capture;
use crate::edit::draft::edit;
use crate::edit::fit::worst_overlap;
use crate::edit::obstacles::lay_out;
use crate::edit::sides;
use crate::edit::touch_up;
use crate::edit::validate;
use crate::engine::budget::Interrupt;
use crate::engine::commit::departure::compact_rows;
use crate::engine::origin::synchronize;
use crate::error::{Result, fault, require};
use crate::math::column::{entry, one_if_equal};
use crate::math::vector::{add, add_scaled, sub};
use crate::memory;
use crate::physics::totals::{mean_velocity, present, temperature, temperature_about};
use crate::state::ball::Ball;
use crate::state::partner::Partner;
use crate::state::roster::{Absorption, LAST_ID};
use crate::state::system::State;
use std::ops::RangeInclusive;

impl<const D: usize> World<D> {
    /// Each ball's id. Ids count up from 1 and are never reused, and the balls stay in their order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = i32> {
        (0..self.count()).map(|ball| self.state().id(ball))
    }

    /// Each ball's species.
    pub fn species(&self) -> impl ExactSizeIterator<Item = u32> {
        (0..self.count()).map(|ball| self.state().roster.species_of(ball))
    }

    /// The balls that surfaces have absorbed, oldest first. At 10 million a run stops, with
    /// [`TooLarge`](crate::Cause::TooLarge), until [`clear_absorbed`](Self::clear_absorbed) makes room.
    pub fn absorbed(&self) -> impl ExactSizeIterator<Item = Absorption<D>> {
        self.state().roster.absorbed.iter().copied()
    }

    /// Empties the log of [`absorbed`](Self::absorbed) balls.
    pub fn clear_absorbed(&mut self) {
        self.simulation.roster().absorbed = Vec::new();
    }

    /// Gives one species to all balls, or one to each. They are only labels, unless the steps go by species.
    ///
    /// # Errors
    /// Unless each is from 1 to a million.
    pub fn set_species(&mut self, species: &[u32]) -> Result<()> {
        let count = self.count();
        validate::species(species, count)?;
        if self.state().molecules.steps.as_ref().is_some_and(|steps| steps.species > 0) {
            return self.rearrange(false, |state| state.roster.list_species(species, count));
        }
        self.simulation.roster().list_species(species, count)
    }

    /// Puts every ball at a new place. Their velocities stay.
    ///
    /// # Errors
    /// If a ball would be outside the box, or would overlap another or an obstacle.
    pub fn set_positions(&mut self, r: &[[f64; D]]) -> Result<()> {
        check::one_per_ball("Position", r.len(), self.count())?;
        check::moderate("Position", r.as_flattened())?;
        if touch_up::positions(&mut self.simulation, r) {
            return Ok(());
        }
        self.rearrange(true, |state| {
            for (row, &r) in r.iter().enumerate() {
                let ball = &mut state.balls[row];
                if r != state.walls.shown(ball.r(), ball.radius(), 0.0) {
                    ball.set(state.walls.wrap(r), ball.u(), 0.0);
                    sides::start(state, row);
                }
            }
            Ok(())
        })
    }

    /// Gives one radius to all balls, or one to each.
    ///
    /// # Errors
    /// If one is negative, or the balls would no longer fit where they are.
    pub fn set_radii(&mut self, radii: &[f64]) -> Result<()> {
        validate::sizes_and_masses(radii, &[1.0], self.count())?;
        validate::sizes_for_steps(self.state().molecules.steps.is_some(), radii.iter().copied())?;
        self.rearrange(true, |state| {
            let balls = state.balls.iter_mut().enumerate();
            balls.for_each(|(row, ball)| ball.0[Ball::<D>::RADIUS] = entry(radii, row));
            Ok(())
        })
    }

    /// Gives one mass to all balls, or one to each. Their velocities stay.
    ///
    /// # Errors
    /// Unless each is positive, or if a ball that spins would have infinite mass.
    pub fn set_masses(&mut self, masses: &[f64]) -> Result<()> {
        validate::sizes_and_masses(&[0.0], masses, self.count())?;
        self.rearrange(true, |state| {
            if !masses.is_empty() {
                state.masses = memory::copy(one_if_equal(masses))?;
            }
            for ball in 0..state.contacts.standing.len() {
                if state.is_immovable(ball) {
                    state.contacts.standing[ball] = ContactState::default();
                }
            }
            state.contacts.loaded.clear();
            Ok(())
        })
    }

    /// Scales the velocities about their mean, so that the [`temperature`](Self::temperature) is this.
    /// Where the mean flow alone would be too hot, it is scaled too.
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
                "Temperature is {}, but there is no motion to scale; set Velocity",
                Number(wanted)
            );
            return Ok(());
        };
        let scaled = present(state).enumerate().map(|(ball, path)| {
            let centre = add(centre, state.walls.flow_at(path.r));
            let u = add_scaled(centre, sub(path.u, centre), squared.sqrt());
            if state.is_immovable(ball) { path.u } else { u }
        });
        self.set_velocities(&memory::collect(scaled)?)
    }

    /// Adds balls at `r` moving at `u`, and gives their ids. Each other list has one value for all of
    /// them, or one for each. If it is empty they get the value that the world's balls share, leaving
    /// out infinite masses. Where species differ and select no steps, the new balls are of species 1.
    ///
    /// # Errors
    /// If they do not fit, or a list is empty and the world's balls share no such value.
    pub fn add(
        &mut self,
        r: &[[f64; D]],
        u: &[[f64; D]],
        radii: &[f64],
        masses: &[f64],
        species: &[u32],
    ) -> Result<RangeInclusive<i32>> {
        let (state, more) = (self.state(), r.len());
        let (last_id, count) = (state.roster.last_id, self.count() + more);
        validate::ball_count(count.max(1))?;
        require!(more <= (LAST_ID - last_id) as usize, TooLarge, "the ids would pass {LAST_ID}");
        validate::states(r, u)?;
        let finite_masses = self.masses().filter(|mass| mass.is_finite());
        let last_mass = Some(state.mass(0)).filter(|it| it.is_finite()).unwrap_or(1.0);
        let are_labels = state.molecules.steps.as_ref().is_none_or(|steps| steps.species == 0);
        let usual = (
            usual("Radius", radii, shared(self.radii(), state.largest_radius))?,
            usual("Mass", masses, shared(finite_masses, last_mass))?,
            usual("Species", species, shared(self.species(), 1).or(are_labels.then_some(1)))?,
        );
        let radii = if radii.is_empty() { usual.0.as_slice() } else { radii };
        let masses = if masses.is_empty() { usual.1.as_slice() } else { masses };
        let species = if species.is_empty() { usual.2.as_slice() } else { species };
        validate::sizes_and_masses(radii, masses, more)?;
        validate::species(species, more)?;

        let masses = joined(self.masses(), masses, more)?;
        let species = joined(self.species(), species, more)?;
        self.rearrange(false, |state| {
            list_ids(state)?;
            memory::reserve(&mut state.roster.ids, more)?;
            state.roster.ids.extend(last_id + 1..last_id + 1 + more as u32);
            state.roster.last_id += more as u32;
            state.roster.list_species(&species, count)?;
            if count > 0 {
                state.masses = memory::copy(one_if_equal(&masses))?;
            }
            memory::reserve(&mut state.balls, more)?;
            let ball = |k| Ball::new(state.walls.wrap(r[k]), u[k], 0.0, entry(radii, k));
            state.balls.extend((0..more).map(ball));
            (count - more..count).for_each(|row| sides::start(state, row));
            lengthen(&mut state.laps, [0; D], count, state.walls.periods != [0.0; D])?;
            lengthen(&mut state.resting, 0, count, false)?;
            lengthen(&mut state.spins, [0.0; 3], count, false)?;
            lengthen(&mut state.draws, 0, count, false)?;
            lengthen(
                &mut state.thermostat_times,
                f64::INFINITY,
                count,
                state.laws.thermostat.is_on(),
            )?;
            lengthen(&mut state.contacts.standing, ContactState::default(), count, false)
        })?;
        Ok((last_id + 1) as i32..=(last_id + more as u32) as i32)
    }

    /// Takes out the balls with these ids. A world may be left with none.
    ///
    /// # Errors
    /// If an id is no ball's.
    pub fn remove(&mut self, ids: &[i32]) -> Result<()> {
        self.rearrange(false, |state| {
            list_ids(state)?;
            for &id in ids {
                let row = state.roster.ids.binary_search_by_key(&id, |it| (it & LAST_ID) as i32);
                let has_left = (1..=state.roster.last_id as i32).contains(&id);
                let why = if has_left { "has left the world" } else { "was never in the world" };
                state.roster.vacate(row.map_err(|_| fault!(BadValue, "ball {id} {why}"))?);
            }
            compact_rows(state);
            Ok(())
        })
    }

    /// Makes the `change` to a copy, which takes the world's place if it is sound. `is_upset` says that
    /// the balls which stay may have changed.
    pub(crate) fn rearrange(
        &mut self,
        is_upset: bool,
        change: impl FnOnce(&mut State<D>) -> Result<()>,
    ) -> Result<()> {
        let mut state = self.state().try_clone()?;
        synchronize(&mut state);
        change(&mut state)?;
        let radii = state.radii()?;
        validate::box_sides(&state.walls, &radii, radii.len())?;
        let largest = radii.into_iter().fold(0.0, f64::max);
        validate::refraction(&state.surfaces, state.obstacle_list(), largest)?;
        if largest != state.largest_radius && !state.balls.is_empty() {
            state.largest_radius = largest;
            let scale = state.obstacles.as_ref().map_or(0.0, |set| set.scale());
            state.obstacles =
                lay_out(&state, state.obstacle_list().to_vec(), scale, state.has_field())?;
            state.contacts.loaded.retain(|link| !matches!(link.partner, Partner::Obstacle(_)));
        }
        let (before, interrupt) =
            (capture::capture_bonded_pairs(&mut state)?, Interrupt::default());
        capture::check_bond_lengths(&state)?;
        if let Some(overlap) = worst_overlap(&state, &interrupt)? {
            return Err(overlap.error);
        }
        capture::capture_pairs_on_steps(&mut state, &before, &interrupt)?;
        let mut simulation = self.simulation.with_state(state);
        edit(&mut simulation, |draft| {
            draft.is_upset = is_upset;
            Ok(())
        })?;
        self.simulation = simulation;
        Ok(())
    }
}

/// The one value that all have, or `of_none` if there are none.
fn shared<T: Copy + PartialEq>(mut values: impl Iterator<Item = T>, of_none: T) -> Option<T> {
    let first = values.next().unwrap_or(of_none);
    values.all(|value| value == first).then_some(first)
}

/// The `shared` value, which there must be unless some are `given`.
fn usual<T>(name: &str, given: &[T], shared: Option<T>) -> Result<Option<T>> {
    require!(
        !given.is_empty() || shared.is_some(),
        BadValue,
        "the world's balls differ in {name}, so the new ones need a {name}"
    );
    Ok(shared)
}

/// The `old` values, and those of so many `more` balls.
fn joined<T: Copy>(
    old: impl ExactSizeIterator<Item = T>,
    new: &[T],
    more: usize,
) -> Result<Vec<T>> {
    let mut all = memory::with_capacity(old.len() + more)?;
    all.extend(old.chain((0..more).map(|ball| entry(new, ball))));
    Ok(all)
}

/// A column that is empty stays so, unless it `is_needed`.
fn lengthen<T: Clone>(column: &mut Vec<T>, blank: T, count: usize, is_needed: bool) -> Result<()> {
    if is_needed || !column.is_empty() {
        memory::reserve(column, count - column.len())?;
        column.resize(count, blank);
    }
    Ok(())
}

fn list_ids<const D: usize>(state: &mut State<D>) -> Result<()> {
    state.roster.ids = memory::collect((0..state.balls.len()).map(|ball| state.roster.id(ball)))?;
    Ok(())
}
