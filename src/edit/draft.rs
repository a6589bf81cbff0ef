//! A world as an edit would leave it, checked whole before anything is changed.

use super::bonds::bonded;
use super::combinations::Parts;
use super::fit::{Fit, Placed, Surroundings};
use super::obstacles::{carry_over, lay_out, places_in};
use super::regroup::Grouping;
use super::request::Edit;
use super::validate;
use crate::boundary::walls::Walls;
use crate::engine::budget::Interrupt;
use crate::error::Result;
use crate::math::vector::{largest_magnitude, sub};
use crate::memory;
use crate::obstacle::group::ObstacleGroup;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::flight::choose::path_to_keep;
use crate::search::choose::Search;
use crate::state::molecules::Molecules;
use crate::state::surface::FIRST_OBSTACLE;
use crate::state::system::State;
use std::sync::Arc;

pub struct Draft<'a, const D: usize> {
    pub edit: Edit<'a, D>,
    /// As of the present.
    pub walls: Walls<D>,
    pub moving: Vec<ObstacleGroup<D>>,
    pub largest_radius: f64,
    /// If they have been laid out again.
    pub obstacles: Option<Option<Arc<ObstacleSet<D>>>>,
    /// With its bonds alone captured, if the steps or the bonds are new.
    pub molecules: Option<Molecules>,
    /// The balls whose potential steps have been found afresh, and those steps.
    pub examined: Vec<usize>,
    pub on_steps: Vec<([usize; 2], u32, [f64; 2])>,
}

impl<'a, const D: usize> Draft<'a, D> {
    /// Checks all that does not depend on where the balls are.
    pub fn new(state: &State<D>, mut edit: Edit<'a, D>) -> Result<Self> {
        let mut walls = state.walls.moved_on(state.clock.now);
        edit.walls.iter().for_each(|&(number, change)| {
            change.apply(&mut walls.sides[number / 2][number % 2], 0.0)
        });
        walls.cell.set_shear_rate(edit.laws.as_ref().unwrap_or(&state.laws).shear_rate);
        if let Some(new) = edit.obstacles.take() {
            let is_any_kept = state.surfaces.len() > FIRST_OBSTACLE || !state.moving.is_empty();
            let places =
                if is_any_kept { places_in(&state.placed_obstacles(), &new) } else { Vec::new() };
            edit.surfaces = Some(carry_over(&state.surfaces, &places)?);
            edit.grouping = Some(Grouping::carried_over(state, new, &places)?);
        }
        edit.obstacles = edit.grouping.as_mut().and_then(|grouping| grouping.list.take());
        let moving = edit
            .grouping
            .as_ref()
            .map_or_else(|| Grouping::of(state).groups, |it| it.groups.clone());
        let mut molecules = None;
        if edit.changes_molecules() {
            let steps = edit.steps.clone().unwrap_or_else(|| state.molecules.steps.clone());
            let bonds = edit.bonds.as_deref().unwrap_or(&state.molecules.bonds);
            molecules = Some(bonded(state, steps, memory::copy(bonds)?)?);
        }
        let (largest_radius, examined, on_steps) = (state.largest_radius, Vec::new(), Vec::new());
        let draft = Self {
            edit,
            walls,
            moving,
            largest_radius,
            obstacles: None,
            molecules,
            examined,
            on_steps,
        };
        draft.check_settings(state).map(|()| draft)
    }

    pub fn parts<'b>(&'b self, state: &'b State<D>) -> Parts<'b, D> {
        let (edit, molecules) = (&self.edit, self.molecules.as_ref().unwrap_or(&state.molecules));
        let laws = edit.laws.as_ref().unwrap_or(&state.laws);
        let is_immovable = |slot: usize| {
            let mass =
                edit.balls.given(edit.balls.masses, slot).unwrap_or_else(|| state.mass(slot));
            mass == f64::INFINITY && edit.removed.binary_search(&slot).is_err()
        };
        let mut slots = state.occupied().chain(edit.balls.old_and_new(state).1.iter().copied());
        Parts {
            laws,
            has_own_drags: !edit.drags.as_ref().unwrap_or(&state.drags).is_empty(),
            has_unequal_drag: !edit.drags.as_ref().unwrap_or(&state.drags).is_empty()
                || (laws.slows_flights() && slots.any(is_immovable)),
            walls: &self.walls,
            moving: &self.moving,
            has_sources: !state.sources.is_empty(),
            surfaces: edit.surfaces.as_deref().unwrap_or(&state.surfaces),
            has_steps: molecules.steps.is_some(),
            has_bonds: !molecules.bonds.is_empty(),
            has_obstacles: edit
                .obstacles
                .as_ref()
                .map_or(state.obstacles.is_some(), |it| !it.is_empty()),
        }
    }

    fn check_settings(&self, state: &State<D>) -> Result<()> {
        let (edit, parts) = (&self.edit, self.parts(state));
        let (balls, is_resettled) =
            (&edit.balls, edit.changes_settings() || edit.changes_molecules());
        let mut highest = balls.species.unwrap_or_default().iter().copied().max().unwrap_or(1);
        if is_resettled {
            parts.check()?;
            self.check_sources(state).map_err(|it| it.about("a source is still pouring"))?;
            highest = highest.max(state.roster.highest_species());
        }
        if highest > 1 {
            validate::species_are_covered(parts.laws, parts.surfaces, highest)?;
            validate::steps_cover(self.molecules.as_ref().unwrap_or(&state.molecules), highest)?;
        }
        for &slot in balls.slots.iter().filter(|_| balls.spins.is_some() || balls.masses.is_some())
        {
            let spin = balls.given(balls.spins, slot).unwrap_or_else(|| state.spin(slot));
            let mass = balls.given(balls.masses, slot).unwrap_or_else(|| state.mass(slot));
            validate::immovable_spin(self.placed(state, slot).id, mass, spin)?;
        }
        Ok(())
    }

    /// The balls that have yet to be poured must suit the new settings too, or a run would fail at their turn.
    fn check_sources(&self, state: &State<D>) -> Result<()> {
        let (edit, parts) = (&self.edit, self.parts(state));
        for source in &state.sources {
            let (highest, largest) = (source.highest_species(), source.largest_radius());
            validate::species_are_covered(parts.laws, parts.surfaces, highest)?;
            if let Some(molecules) = self.molecules.as_ref().filter(|_| edit.steps.is_some()) {
                validate::steps_cover(molecules, highest)?;
                let radii = [largest.max(state.largest_radius); 2];
                validate::steps_reach(molecules, &self.walls, &radii)?;
            }
            if largest > 0.0 {
                self.check_refraction(state, largest)?;
            }
        }
        Ok(())
    }

    pub fn check_refraction(&self, state: &State<D>, largest_radius: f64) -> Result<()> {
        let surfaces = self.edit.surfaces.as_deref().unwrap_or(&state.surfaces);
        let obstacles = self.edit.obstacles.as_deref().unwrap_or(state.obstacle_list());
        validate::refraction(surfaces, obstacles, largest_radius)
    }

    pub fn placed(&self, state: &State<D>, slot: usize) -> Placed<D> {
        let (balls, slots) = (&self.edit.balls, state.balls.len());
        Placed {
            slot,
            id: if slot < slots {
                state.id(slot)
            } else {
                (state.roster.last_id as usize + 1 + slot - slots) as i32
            },
            r: balls
                .given(balls.r, slot)
                .unwrap_or_else(|| path_to_keep(state, slot, state.clock.now).r),
            radius: balls.given(balls.radii, slot).unwrap_or_else(|| state.balls[slot].radius()),
            is_immovable: balls.given(balls.masses, slot).unwrap_or_else(|| state.mass(slot))
                == f64::INFINITY,
            species: balls
                .given(balls.species, slot)
                .unwrap_or_else(|| state.roster.species_of(slot)),
        }
    }

    /// Whether any ball may have come to overlap another, or to be on another potential step.
    pub fn moves_balls(&self, state: &State<D>) -> bool {
        let steps_go_by_species = state.molecules.steps.as_ref().is_some_and(|it| it.species > 0);
        // Infinite masses may overlap each other.
        let was_immovable =
            || self.edit.balls.old_and_new(state).0.iter().any(|&it| state.is_immovable(it));
        self.edit.balls.moves_or_resizes()
            || (self.edit.balls.masses.is_some() && was_immovable())
            || self.molecules.is_some()
            || (self.edit.balls.species.is_some() && steps_go_by_species)
    }

    fn fit<'b>(&'b self, state: &'b State<D>, scale: f64) -> Fit<'b, D> {
        let bonded = self.molecules.as_ref().unwrap_or(&state.molecules);
        let obstacles = self.obstacles.as_ref().unwrap_or(&state.obstacles).as_deref();
        let scale = self.walls.bounds_at(0.0).scale(&[
            scale,
            self.largest_radius,
            obstacles.map_or(0.0, |it| it.scale()),
        ]);
        let (walls, steps, earlier) = (&self.walls, bonded.steps.as_deref(), &state.molecules);
        Fit::new(Surroundings {
            walls,
            obstacles,
            moving: &self.moving,
            steps,
            bonded,
            earlier,
            scale,
        })
    }

    /// Checks the balls in some `slots` against the surfaces, their bonds and one another. A `search`, which has every
    /// other ball, checks them against those too.
    pub fn check_places(
        &mut self,
        state: &State<D>,
        slots: Vec<usize>,
        search: Option<&mut Search<D>>,
    ) -> Result<()> {
        let place = |slot: usize| self.placed(state, slot);
        let balls = memory::collect(slots.iter().map(|&slot| place(slot)))?;
        let mut fit =
            self.fit(state, balls.iter().map(|it| largest_magnitude(&it.r)).fold(0.0, f64::max));
        balls.iter().try_for_each(|ball| fit.check_bonds(ball, place))?;
        fit.try_group(balls.len(), |number| balls[number], &Interrupt::default())?;
        if let Some(search) = search {
            for own in &balls {
                let near = search.near(own.r, fit.range_of(own)).into_iter().map(|it| it as usize);
                for theirs in near.filter(|other| slots.binary_search(other).is_err()).map(place) {
                    fit.try_pair(
                        own,
                        &theirs,
                        self.walls.cell.nearest_at(sub(theirs.r, own.r), 0.0).0,
                    )?;
                }
            }
        }
        let Fit { worst, on_steps, .. } = fit;
        (self.examined, self.on_steps) = (slots, on_steps);
        // Each pair is listed by both of its balls.
        memory::check_available(64 * self.on_steps.len())?;
        worst.map_or(Ok(()), |it| Err(it.error))
    }

    /// For an edit that is not local: takes the balls' sizes afresh, lays out the obstacles for them, and checks every ball.
    pub fn check_whole(&mut self, state: &State<D>) -> Result<()> {
        let mut slots = memory::collect(state.occupied())?;
        slots.retain(|slot| self.edit.removed.binary_search(slot).is_err());
        let new = self.edit.balls.old_and_new(state).1;
        memory::reserve(&mut slots, new.len())?;
        slots.extend(new);
        let (balls, molecules) =
            (&self.edit.balls, self.molecules.as_ref().unwrap_or(&state.molecules));
        if balls.radii.is_some() || self.molecules.is_some() || !self.edit.removed.is_empty() {
            let radius = |&slot: &usize| {
                balls.given(balls.radii, slot).unwrap_or_else(|| state.balls[slot].radius())
            };
            let radii = memory::collect(slots.iter().map(radius))?;
            validate::box_sides(&self.walls, &radii, radii.len())?;
            validate::steps_reach(molecules, &self.walls, &radii)?;
            self.largest_radius =
                radii.into_iter().reduce(f64::max).unwrap_or(state.largest_radius);
        }
        self.check_refraction(state, self.largest_radius)?;

        let (given, parts) = (self.edit.obstacles.as_deref(), self.parts(state));
        let (has_field, set) = (parts.laws.cyclotron != 0.0, state.obstacles.as_ref());
        let has_new_field = set.is_some_and(|it| it.has_field() != has_field);
        let are_new = given.is_some() || has_new_field;
        if are_new || (set.is_some() && self.largest_radius != state.largest_radius) {
            let scale = set
                .filter(|_| !are_new)
                .map_or(self.walls.bounds_at(0.0).scale(&[]), |it| it.scale());
            let list = self.edit.obstacles.take().unwrap_or_else(|| state.obstacle_list().to_vec());
            self.obstacles = Some(lay_out(
                (list, &self.moving),
                &self.walls,
                [scale, self.largest_radius],
                has_field,
            )?);
        }
        if self.moves_balls(state) {
            return self.check_places(state, slots, None);
        }
        let mut fit = self.fit(state, 0.0);
        slots
            .iter()
            .filter(|_| are_new)
            .for_each(|&slot| fit.try_surfaces(&self.placed(state, slot)));
        fit.worst.map_or(Ok(()), |it| Err(it.error))
    }
}
