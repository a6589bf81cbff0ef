//! The balls at the present instant, and sums over them.

use super::flight::choose::{path_from, sure_place};
use crate::geometry::path::Path;
use crate::geometry::volume::ball_volume;
use crate::math::sum::total;
use crate::math::vector::{
    add, add_scaled, cross_product, dot, embed, extent, norm, scale, sub, unit_vector,
};
use crate::state::scenery::FreeBody;
use crate::state::steps::energy_at;
use crate::state::surface::SurfaceSettings;
use crate::state::system::State;
use std::array::from_fn;

/// The default rest speed, as a share of the natural speed.
pub const REST_SHARE: f64 = 1e-4;

/// Every ball's flight from the present.
pub fn present<const D: usize>(state: &State<D>) -> impl ExactSizeIterator<Item = Path<D>> {
    state.occupied().map(|ball| path_from(state, ball, state.clock.now))
}

/// Every ball's velocity, less the flow that shear imposes where it is.
pub fn peculiar<const D: usize>(state: &State<D>) -> impl ExactSizeIterator<Item = [f64; D]> {
    present(state).map(|path| sub(path.u, state.walls.flow_at(path.r)))
}

/// As users see it.
pub fn position<const D: usize>(state: &State<D>, ball: usize) -> [f64; D] {
    let now = state.clock.now;
    state.walls.shown(path_from(state, ball, now).r, state.balls[ball].radius(), now)
}

pub fn positions<const D: usize>(state: &State<D>) -> impl ExactSizeIterator<Item = [f64; D]> {
    state.occupied().map(|ball| position(state, ball))
}

/// Where a ball is along a path that is never wrapped.
pub fn unwrapped<const D: usize>(state: &State<D>, ball: usize) -> [f64; D] {
    let r = path_from(state, ball, state.clock.now).r;
    state.laps.get(ball).map_or(r, |&laps| add(r, state.walls.cell.shift(laps, state.clock.now)))
}

/// The sum over the balls of `per_mass` times their mass, where that is finite.
fn weighted<const D: usize>(state: &State<D>, per_mass: impl Fn(Path<D>) -> f64) -> f64 {
    total(
        state
            .movable()
            .map(|ball| state.mass(ball) * per_mass(path_from(state, ball, state.clock.now))),
    )
}

pub fn total_mass<const D: usize>(state: &State<D>) -> f64 {
    weighted(state, |_| 1.0)
}

pub fn momentum<const D: usize>(state: &State<D>) -> [f64; D] {
    let of_balls = from_fn(|axis| weighted(state, |path| path.u[axis]));
    state.free_bodies().map(|body| free_momentum(state, body)).fold(of_balls, add)
}

fn free_momentum<const D: usize>(state: &State<D>, body: FreeBody) -> [f64; D] {
    let along =
        body.group().map_or(unit_vector(body.0 / 2, 1.0), |it| state.moving[it].motion.along);
    scale(along, state.free_mass(body) * state.free_path(body, state.clock.now).u[0])
}

/// Of free walls and obstacles: their kinetic energy, and that of their height.
fn free_energies<const D: usize>(state: &State<D>) -> [f64; 2] {
    state.free_bodies().fold([0.0; 2], |sums, body| {
        let Path { r: [place], u: [speed], .. } = state.free_path(body, state.clock.now);
        let per_mass = [0.5 * speed * speed, -state.gravity_on(body) * place];
        add_scaled(sums, per_mass, state.free_mass(body))
    })
}

/// Of all that drives the balls, and of the forces on free walls and obstacles.
pub fn work<const D: usize>(state: &State<D>) -> f64 {
    state
        .free_bodies()
        .map(|body| state.free_work(body))
        .fold(state.ledger.work, |sum, it| sum + it)
}

pub fn center_of_mass<const D: usize>(state: &State<D>) -> [f64; D] {
    let moment = |axis: usize| {
        total(state.movable().map(|ball| state.mass(ball) * position(state, ball)[axis]))
    };
    from_fn(|axis| moment(axis) / total_mass(state))
}

pub fn angular_momentum<const D: usize>(state: &State<D>) -> [f64; 3] {
    let part = |ball: usize, axis: usize| {
        let (r, u) = (position(state, ball), path_from(state, ball, state.clock.now).u);
        let own = state.laws.inertia * state.balls[ball].radius().powi(2) * state.spin(ball)[axis];
        state.mass(ball) * (cross_product(embed(&r), embed(&u))[axis] + own)
    };
    let of_balls = from_fn(|axis| total(state.movable().map(|ball| part(ball, axis))) + 0.0);
    let of_group = |body: FreeBody| {
        let motion = &state.moving[body.group()?].motion;
        let frame = motion.frame(state.clock.now, true);
        let orbit = cross_product(embed(&frame.center.r), embed(&free_momentum(state, body)));
        Some(add_scaled(orbit, frame.spin, motion.freedom.mass))
    };
    state.free_bodies().filter_map(of_group).fold(of_balls, add)
}

pub fn kinetic_energy<const D: usize>(state: &State<D>) -> f64 {
    0.5 * weighted(state, |path| dot(path.u, path.u))
        + rotational_energy(state)
        + free_energies(state)[0]
}

/// The square of the speed that a spin gives to a ball's surface.
fn rim_speed_squared<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    dot(state.spin(ball), state.spin(ball)) * state.balls[ball].radius().powi(2)
}

pub fn rotational_energy<const D: usize>(state: &State<D>) -> f64 {
    let spinning = state.movable().take(state.spins.len());
    0.5 * state.laws.inertia
        * total(spinning.map(|ball| state.mass(ball) * rim_speed_squared(state, ball)))
}

pub fn energy<const D: usize>(state: &State<D>) -> f64 {
    weighted(state, |path| 0.5 * dot(path.u, path.u) - dot(state.laws.gravity, path.r))
        + rotational_energy(state)
        + free_energies(state)[0]
        + other_potentials(state)
}

pub fn potential_energy<const D: usize>(state: &State<D>) -> f64 {
    other_potentials(state) - weighted(state, |path| dot(state.laws.gravity, path.r))
}

/// All but that of height in the box. Along a periodic axis, height goes on from lap to lap.
fn other_potentials<const D: usize>(state: &State<D>) -> f64 {
    let fallen = |ball: usize| {
        state.mass(ball) * dot(state.laws.gravity, state.walls.cell.shift(state.laps[ball], 0.0))
    };
    total(step_energies(state).map(|(_, energy)| energy))
        + energy_in_obstacles(state)
        + free_energies(state)[1]
        - total(state.movable().take(state.laps.len()).map(fallen))
}

/// Each pair on a step, with its energy, but for those of two infinite masses.
pub fn step_energies<const D: usize>(state: &State<D>) -> impl Iterator<Item = ([usize; 2], f64)> {
    state.molecules.on_steps().filter_map(|(ball, pair)| {
        let balls = [ball, pair.other as usize];
        let counts = !balls.iter().all(|&ball| state.is_immovable(ball));
        counts.then(|| (balls, energy_at(state.potential_steps(balls), pair.level as usize)))
    })
}

pub fn volume_of_balls<const D: usize>(state: &State<D>) -> f64 {
    total(state.occupied().map(|ball| ball_volume::<D>(state.balls[ball].radius())))
}

fn energy_in_obstacles<const D: usize>(state: &State<D>) -> f64 {
    if !state.surfaces.iter().any(SurfaceSettings::refracts) {
        return 0.0;
    }
    total(state.movable().map(|ball| state.potential_at(sure_place(state, ball, state.clock.now))))
}

/// Here and in the temperature, velocities are less the flow that shear imposes.
pub fn mean_velocity<const D: usize>(state: &State<D>) -> [f64; D] {
    let part =
        |axis: usize| weighted(state, |path| path.u[axis] - state.walls.flow_at(path.r)[axis]);
    scale(from_fn(part), 1.0 / total_mass(state).max(f64::MIN_POSITIVE))
}

/// The velocity that temperature is taken about. A box that is periodic all round has no frame of its
/// own, so there it is the mean flow.
pub fn frame<const D: usize>(state: &State<D>) -> [f64; D] {
    let is_adrift = state.walls.all_periodic() && state.movable().nth(1).is_some();
    if is_adrift { mean_velocity(state) } else { [0.0; D] }
}

pub fn temperature<const D: usize>(state: &State<D>) -> f64 {
    temperature_about(state, frame(state))
}

pub fn temperature_about<const D: usize>(state: &State<D>, flow: [f64; D]) -> f64 {
    let squared = |u| dot(u, u);
    weighted(state, |path| squared(sub(sub(path.u, state.walls.flow_at(path.r)), flow)))
        / degrees_of_freedom(D, state.movable().count(), state.walls.all_periodic())
}

/// A periodic box conserves momentum, which takes one ball's worth away.
pub fn degrees_of_freedom(dimensions: usize, balls: usize, all_periodic: bool) -> f64 {
    (dimensions * balls.saturating_sub(all_periodic.into()).max(1)) as f64
}

/// The fastest that a ball moves, could fall, or could be driven by a surface, a thermostat or a step.
pub fn natural_speed<const D: usize>(state: &State<D>) -> f64 {
    let speeds_squared = present(state).map(|path| dot(path.u, path.u));
    let fastest_squared = speeds_squared
        .chain(state.occupied().map(|ball| rim_speed_squared(state, ball)))
        .fold(0.0, f64::max);
    let mut fall_squared = 0.0;
    if state.has_gravity() {
        let span = extent(present(state).map(|path| path.r));
        let obstacles = state.obstacles.as_ref().map_or(span, |set| set.extent());
        let sides = state.walls.bounds_at(state.clock.now).sides();
        let drop: [f64; D] = from_fn(|axis| {
            let floor = sides[axis][usize::from(state.laws.gravity[axis] > 0.0)];
            let ends = span[axis].into_iter().chain(obstacles[axis]).chain([floor]);
            let [[low, high]] = extent(ends.filter(|end| end.is_finite()).map(|end| [end]));
            high - low + state.largest_radius
        });
        let pull = state.laws.gravity.map(f64::abs);
        // On a bond, a ball can swing down by as much as it stands aside.
        let has_bonds = !state.molecules.bonds.is_empty();
        let swing = if has_bonds { norm(span.map(|[low, high]| high - low)) } else { 0.0 };
        fall_squared = 2.0 * dot(pull, drop).max(norm(pull) * state.largest_radius.max(swing));
    }
    let walls = state.walls.sides.as_flattened().iter();
    let mass = state.mass(state.movable().next().unwrap_or(0));
    let driven_squared = walls.map(|wall| wall.top_speed().powi(2) + wall.temperature / mass);
    let belts = state.surfaces.iter().filter_map(|finish| finish.sliding).map(|it| dot(it, it));
    let deepest = state.molecules.steps.as_ref().map_or(0.0, |steps| steps.deepest);
    let others = [
        state.laws.thermostat.temperature.max(deepest) / mass,
        state.walls.cell.sliding_speed().powi(2),
    ];
    let hot = state.surfaces.iter().filter_map(|it| Some(it.temperature? / mass));
    let moving = state.moving.iter().map(|group| group.top_speed(state.clock.now).powi(2));
    let forced =
        state.free_bodies().map(|it| 2.0 * state.free_acceleration(it).abs() * state.scale());
    driven_squared
        .chain(belts)
        .chain(others)
        .chain(hot)
        .chain(moving)
        .chain(forced)
        .fold(fastest_squared + fall_squared, f64::max)
        .sqrt()
}
