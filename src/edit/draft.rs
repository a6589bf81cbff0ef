//! Changing a world: draft it, check it whole, and only then commit it. Small edits may take `touch_up.rs` instead.

use super::columns::Columns;
use super::combinations::Parts;
use super::obstacles::{carry_over, lay_out_clear_of_balls};
use super::scales::update_scales;
use super::sides::Sides;
use super::validate;
use crate::boundary::walls::Walls;
use crate::contacts::scales::longest_tick;
use crate::contacts::state::{ContactMode, Contacts};
use crate::engine::commit::molecular;
use crate::engine::simulation::Simulation;
use crate::error::Result;
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::state::finish::Finish;
use crate::state::laws::Laws;
use crate::state::partner::Partner;
use crate::state::system::State;

/// What a world is to become. None leaves a thing as it is.
pub struct Draft<'a, const D: usize> {
    pub laws: Laws<D>,
    /// Placed as they are at the present.
    pub walls: Walls<D>,
    pub surfaces: Vec<Finish<D>>,
    pub obstacles: Option<Vec<Obstacle>>,
    pub velocities: Option<&'a [[f64; D]]>,
    pub spins: Option<&'a [[f64; 3]]>,
    /// The balls have been moved, or have new sizes or masses.
    pub is_upset: bool,
}

pub fn edit<'a, const D: usize>(
    simulation: &mut Simulation<D>,
    change: impl FnOnce(&mut Draft<'a, D>) -> Result<()>,
) -> Result<()> {
    let state = simulation.state();
    let mut draft = Draft {
        laws: state.laws,
        walls: state.walls.moved_on(state.clock.now),
        surfaces: memory::copy(&state.surfaces)?,
        obstacles: None,
        velocities: None,
        spins: None,
        is_upset: false,
    };
    change(&mut draft)?;
    let Draft { laws, mut walls, mut surfaces, obstacles, velocities, spins, is_upset } = draft;
    walls.shear.speed = laws.shear_rate * walls.periods[1];

    if let Some(obstacles) = &obstacles {
        carry_over(&mut surfaces, state.obstacle_list(), obstacles)?;
    }
    let parts = Parts {
        laws: &laws,
        walls: &walls,
        surfaces: &surfaces,
        molecules: &state.molecules,
        has_obstacles: obstacles.as_ref().map_or(state.obstacles.is_some(), |it| !it.is_empty()),
    };
    parts.check()?;
    let is_upset =
        is_upset || velocities.is_some() || (state.contacts.can_last() && !parts.can_last());
    validate::refraction(
        &surfaces,
        obstacles.as_deref().unwrap_or(state.obstacle_list()),
        state.largest_radius,
    )?;
    validate::immovable_spins(state, spins.unwrap_or(&state.spins))?;
    let has_field = laws.cyclotron != 0.0;
    let stale = state.obstacles.as_ref().filter(|set| set.has_field() != has_field);
    let obstacles = obstacles.or_else(|| stale.map(|set| set.obstacles().to_vec()));
    let obstacles =
        obstacles.map(|list| lay_out_clear_of_balls(state, list, has_field)).transpose()?;
    let sides = Sides::note(state)?;
    let columns = Columns::needed(state, parts, spins.is_some())?;

    // Nothing can fail from here on.
    let state = simulation.state_to_edit();
    columns.install(state);
    // A ball that rests on a wall finds out afresh whether it still can.
    let all_is_new = is_upset || laws.gravity != state.laws.gravity;
    let is_rougher = laws.is_rough(laws.wall_friction) || surfaces != state.surfaces;
    for axis in 0..D {
        if all_is_new || is_rougher || walls.sides[axis] != state.walls.sides[axis] {
            state.resting.iter_mut().for_each(|bits| *bits &= !(1 << axis));
        }
    }
    if let Some(velocities) = velocities {
        state.balls.iter_mut().zip(velocities).for_each(|(ball, &u)| ball.set(ball.r(), u, 0.0));
    }
    if let Some(spins) = spins {
        state.spins.copy_from_slice(spins);
    }
    let are_new = obstacles.is_some();
    if let Some(obstacles) = obstacles {
        state.obstacles = obstacles;
        state.contacts.loaded.retain(|link| !matches!(link.partner, Partner::Obstacle(_)));
    }
    let is_bath_new = laws.thermostat != state.laws.thermostat;
    (state.laws, state.walls, state.surfaces) = (laws, walls, surfaces);
    for ball in 0..state.thermostat_times.len() {
        if state.is_immovable(ball) {
            state.thermostat_times[ball] = f64::INFINITY;
        } else if is_bath_new || state.thermostat_times[ball] == f64::INFINITY {
            molecular::draw(state, ball, 0.0);
        }
    }
    sides.keep(state, are_new);
    update_scales(state);
    wake_contacts(state, is_upset);
    for ball in 0..state.resting.len() {
        if state.is_immovable(ball) {
            state.resting[ball] = State::<D>::EVERY_AXIS;
        }
    }
    Ok(())
}

/// Has the next tick take up every ball that is in lasting contact, since its forces may have changed.
fn wake_contacts<const D: usize>(state: &mut State<D>, were_pushed: bool) {
    let contacts = &mut state.contacts;
    for (standing, ball) in
        contacts.standing.iter_mut().zip(0..).filter(|it| it.0.mode != ContactMode::Free)
    {
        contacts.awake.push(ball);
        standing.still_ticks = 0;
        match state.resting.get_mut(ball as usize) {
            Some(axes) if standing.mode == ContactMode::Asleep && !were_pushed => {
                *axes = State::<D>::EVERY_AXIS
            }
            _ => standing.mode = ContactMode::InContact,
        }
    }
    if contacts.awake.is_empty() {
        (contacts.loaded, contacts.ticks) = (Vec::new(), Contacts::<D>::NONE.ticks);
    } else if contacts.ticks.are_running() && contacts.pull > 0.0 {
        // Balls are in mid-hop, and a tick now would find some of them rising.
        contacts.ticks.bring_forward(longest_tick(
            state.largest_radius.max(contacts.least_size),
            contacts.pull,
        ));
    } else {
        contacts.ticks.bring_forward(0.0);
    }
}
