//! The one way in which a world is changed: draft the edit, check it, make room, and only then write it.

use super::columns::Columns;
use super::draft::Draft;
use super::extent::if_local;
use super::request::{BallChanges, Edit, WallChange};
use super::scales::{raise_scales, update_scales, update_speeds};
use super::sides::{self, Sides};
use crate::contacts::edits::{look_for_cohesion, release, wake_all};
use crate::engine::commit::departure::compact;
use crate::engine::commit::thermostat;
use crate::engine::origin::synchronize;
use crate::engine::schedule::agenda::Amendment;
use crate::engine::simulation::Simulation;
use crate::error::Result;
use crate::math::column::{entry, one_if_equal};
use crate::memory;
use crate::physics::flight::choose::path_to_keep;
use crate::physics::totals::work;
use crate::state::ball::Ball;
use crate::state::system::State;

/// If it fails, nothing has changed. The edit's slots are those of [`Simulation::ready_for_edit`].
pub fn apply<const D: usize>(simulation: &mut Simulation<D>, edit: Edit<D>) -> Result<()> {
    let mut draft = Draft::new(simulation.state(), edit)?;
    let columns = columns_for(simulation.state(), &draft);
    let local = if_local(simulation.state(), &draft.edit, &columns);
    if local.is_some() && draft.edit.surfaces.is_some() {
        draft.check_refraction(simulation.state(), draft.largest_radius)?;
    }
    if local.is_none() {
        draft.check_whole(simulation.state())?;
    } else if draft.moves_balls(simulation.state()) {
        let (state, search) = simulation.search_at_present()?;
        draft.check_places(state, memory::copy(&draft.edit.balls.slots)?, Some(search))?;
    }

    let (state, edit) = (simulation.state(), &draft.edit);
    let (old, new) = edit.balls.old_and_new(state);
    let rewritten = match &local {
        Some(overtaken) => [old, overtaken].concat(),
        None => memory::collect(state.occupied())?,
    };
    let (sides, slots) = (Sides::note(state, &rewritten)?, state.balls.len() + new.len());
    let refiled = if edit.balls.moves_or_resizes() { old } else { &[] };
    let leaving = if local.is_some() { [refiled, &edit.removed].concat() } else { Vec::new() };
    simulation.reserve(|state| {
        memory::reserve(&mut state.roster.vacant, draft.edit.removed.len())?;
        columns.reserve(state, slots)
    })?;

    // Nothing can fail from here on.
    let new_columns = |state: &mut State<D>| columns.install(state, slots);
    match local {
        Some(_) => simulation
            .amend(&leaving, |state| write_locally(state, draft, rewritten, sides, new_columns)),
        None => write_wholly(simulation.state_to_edit(), draft, sides, new_columns),
    }
    simulation.tidy();
    Ok(())
}

fn columns_for<const D: usize>(state: &State<D>, draft: &Draft<D>) -> Columns {
    let (edit, mut columns) = (&draft.edit, Columns::of(state));
    if edit.changes_settings()
        || edit.changes_molecules()
        || state.balls.is_empty()
        || state.has_drag()
    {
        columns = columns.suited_to(draft.parts(state));
    }
    let balls = &edit.balls;
    // A checkpoint keeps the largest radius along with the ids, and it may now be no ball's.
    columns.ids |= !edit.removed.is_empty() || balls.radii.is_some();
    columns.masses |= balls.masses.is_some_and(|it| it.iter().any(|&mass| mass != state.masses[0]));
    columns.species |= balls.species.is_some_and(|it| it.iter().any(|&species| species != 1));
    columns.spins |= balls.spins.is_some();
    columns
}

fn write_locally<const D: usize>(
    state: &mut State<D>,
    draft: Draft<D>,
    rewritten: Vec<usize>,
    sides: Sides<D>,
    new_columns: impl FnOnce(&mut State<D>),
) -> Amendment {
    let Draft { edit, examined, on_steps, .. } = draft;
    let (now, changes_settings) = (state.clock.now, edit.changes_settings());
    let mut touched = [&rewritten[..], &edit.removed].concat();
    touched.sort_unstable();
    for &ball in &touched {
        let path = path_to_keep(state, ball, now);
        state.balls[ball].set(path.r, path.u, now);
        if !state.is_immovable(ball) {
            state.resting.iter_mut().skip(ball).take(1).for_each(|axes| *axes = 0);
        }
    }
    release(state, &touched, now);
    let new = edit.balls.old_and_new(state).1;
    let changed = Vec::from_iter(rewritten.iter().chain(new).map(|&ball| ball as u32));
    new_columns(state);
    edit.removed.iter().for_each(|&ball| state.vacate(ball));
    write_balls(state, &edit.balls);
    state.molecules.recapture(&examined, on_steps);
    for &(number, change) in &edit.walls {
        change.apply(&mut state.walls.sides[number / 2][number % 2], now);
    }
    edit.laws.into_iter().for_each(|laws| state.laws = laws);
    edit.surfaces.into_iter().for_each(|surfaces| state.surfaces = surfaces);
    sides.keep(state, edit.balls.r.map_or(&[], |_| &edit.balls.slots));
    new.iter().for_each(|&ball| start_thermostat(state, ball, true));
    look_for_cohesion(state, edit.balls.slots.iter().copied(), now);
    if changes_settings {
        update_speeds(state)
    } else {
        raise_scales(state, &edit.balls.slots)
    }

    let moved = edit.walls.iter().filter(|it| matches!(it.1, WallChange::Velocity(_)));
    let (walls, are_refiled) =
        (moved.map(|it| it.0 as u32).collect(), edit.balls.moves_or_resizes());
    Amendment { changed, are_refiled, walls, changes_settings }
}

fn write_wholly<const D: usize>(
    state: &mut State<D>,
    draft: Draft<D>,
    sides: Sides<D>,
    new_columns: impl FnOnce(&mut State<D>),
) {
    let Draft { edit, walls, moving, largest_radius, obstacles, molecules, examined, on_steps } =
        draft;
    let Edit { balls, removed, laws, drags, surfaces, .. } = edit;
    synchronize(state);
    let (laws, could_last) =
        (laws.unwrap_or_else(|| state.laws.clone()), state.contacts.can_last());
    let moves_some = !balls.old_and_new(state).0.is_empty()
        && (balls.moves_or_resizes() || balls.u.is_some() || balls.masses.is_some());
    molecules.into_iter().for_each(|molecules| state.molecules = molecules);
    new_columns(state);
    let were_pushed = moves_some || (could_last && !state.contacts.can_last());

    // A ball that rests on a wall finds out afresh whether it still can.
    let may_be_rough = laws.wall_friction > 0.0 || laws.rolling_friction.any(|it| it > 0.0);
    let all_is_new = were_pushed
        || laws.gravity != state.laws.gravity
        || may_be_rough
        || balls.species.is_some()
        || surfaces.as_ref().is_some_and(|it| *it != state.surfaces);
    for axis in (0..D).filter(|&axis| all_is_new || walls.sides[axis] != state.walls.sides[axis]) {
        state.resting.iter_mut().for_each(|axes| *axes &= !(1 << axis));
    }
    removed.iter().for_each(|&ball| state.vacate(ball));
    write_balls(state, &balls);
    state.molecules.recapture(&examined, on_steps);
    if moves_some && balls.masses.is_some() {
        state.contacts.forget_forces();
    }
    let has_new_rate = laws.thermostat.rate != state.laws.thermostat.rate;
    (state.laws, state.largest_radius) = (laws, largest_radius);
    // The ledger takes over what the forces on free bodies have done, since those may be free no more.
    state.ledger.work = work(state);
    (state.walls, state.moving) = (walls, moving);
    let of_groups = state.moving.iter_mut().map(|group| &mut group.motion.freedom);
    let of_walls = state.walls.sides.as_flattened_mut().iter_mut().map(|wall| &mut wall.freedom);
    of_walls.chain(of_groups).for_each(|freedom| freedom.work = 0.0);
    drags.into_iter().for_each(|drags| state.drags = drags);
    surfaces.into_iter().for_each(|surfaces| state.surfaces = surfaces);
    let sides = sides.among_new_obstacles(obstacles.is_some());
    if let Some(obstacles) = obstacles {
        state.obstacles = obstacles;
        state.contacts.forget_obstacles();
    }
    sides.keep(state, balls.r.map_or(&[], |_| &balls.slots));
    for ball in 0..if state.moving.is_empty() { 0 } else { state.balls.len() } {
        sides::stand_off(state, ball);
    }
    if balls.radii.is_some() {
        balls
            .slots
            .iter()
            .filter(|_| balls.r.is_none())
            .for_each(|&ball| sides::start(state, ball));
    }

    compact(state);
    state.masses.truncate(one_if_equal(&state.masses).len());
    state.roster.forget_trivial_species();
    (0..state.thermostat_times.len()).for_each(|ball| start_thermostat(state, ball, has_new_rate));
    update_scales(state);
    wake_all(state, were_pushed);
    for ball in 0..state.resting.len() {
        if state.is_immovable(ball) {
            state.resting[ball] = State::<D>::EVERY_AXIS;
        }
    }
}

/// The records must be as of the present, or blank.
fn write_balls<const D: usize>(state: &mut State<D>, balls: &BallChanges<D>) {
    for (number, &slot) in balls.slots.iter().enumerate() {
        let record = state.balls[slot];
        state.balls[slot] = Ball::new(
            balls.r.map_or(record.r(), |r| entry(r, number)),
            balls.u.map_or(record.u(), |u| entry(u, number)),
            state.clock.now,
            balls.radii.map_or(record.radius(), |radii| entry(radii, number)),
        );
        // A column that is too short holds this very value for all.
        fn write<T: Copy>(column: &mut [T], slot: usize, values: Option<&[T]>, number: usize) {
            column
                .get_mut(slot)
                .zip(values)
                .into_iter()
                .for_each(|(it, values)| *it = entry(values, number));
        }
        write(&mut state.masses, slot, balls.masses, number);
        write(&mut state.roster.species, slot, balls.species, number);
        write(&mut state.spins, slot, balls.spins, number);
    }
}

/// Sets the time of a ball's next draw, if it has none or that `is_stale`.
fn start_thermostat<const D: usize>(state: &mut State<D>, ball: usize, is_stale: bool) {
    match state.thermostat_times.get(ball) {
        Some(_) if state.is_immovable(ball) => state.thermostat_times[ball] = f64::INFINITY,
        Some(&time) if is_stale || time == f64::INFINITY => {
            _ = thermostat::draw(state, ball, state.clock.now)
        }
        _ => {}
    }
}
