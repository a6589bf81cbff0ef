//! A tick's impulses, island by island.

use super::islands::{FIXED, Islands};
use super::problem::{Problem, Roughness, Row, Trial};
use super::scales::tick_speed;
use super::solver::Solver;
use super::state::Load;
use super::time_step::TimeStep;
use super::touch::Touch;
use crate::error::Result;
use crate::math::vector::{add, dot};
use crate::memory;
use crate::physics::body::Body;
use crate::physics::mobility::{Mobility, rolling_radius};
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// Greater friction is taken as this, which keeps the limit on the shear continuous in the push.
const MOST_FRICTION: f64 = 1e6;

/// When a solve fails, friction is halved, to the second of these at most. Below the first it is dropped.
const YIELDING: [f64; 2] = [0.05, 0.75];

/// A push that changes no speed by this share of a tick's is a rounding error.
const ROUNDING: f64 = 1e-13;

/// Contacts are interleaved from this many parts of their list. Adjacent ones share a ball, so in a sweep each would
/// stall on the result of the one before.
const PARTS: usize = 8;

/// Each touch's impulse, each member's motion after them, and the rows that were swept.
pub struct Impulses<const D: usize> {
    pub loads: Vec<Load<D>>,
    pub velocities: Vec<[f64; D]>,
    pub spins: Vec<[f64; 3]>,
    pub work: u64,
}

pub fn impulses<const D: usize>(state: &State<D>, step: &TimeStep<D>) -> Result<Impulses<D>> {
    let mut found = Impulses {
        loads: guesses(state, step)?,
        velocities: memory::collect(step.members.iter().map(|it| it.body.path.u))?,
        spins: memory::collect(step.members.iter().map(|it| it.body.spin))?,
        work: 0,
    };
    let islands = Islands::new(step.members.len(), step.touches.iter().map(|it| Some(it.ends)))?;
    let mut places = memory::filled(0, step.members.len())?;
    let mut dealt = memory::with_capacity(step.touches.len())?;
    for (members, touches) in islands.iter().filter(|island| !island.1.is_empty()) {
        members.iter().zip(0..).for_each(|(&member, place)| places[member as usize] = place);
        let part = touches.len().div_ceil(PARTS);
        dealt.clear();
        dealt.extend((0..part).flat_map(|first| touches[first..].iter().step_by(part)));
        let touches = || dealt.iter().map(|&touch: &u32| &step.touches[touch as usize]);

        let size = touches().map(|touch| touch.size).fold(f64::INFINITY, f64::min);
        let speed = tick_speed(size, state.contacts.pull).max(state.laws.natural_rest_speed);
        let is_driven = touches().any(|touch| touch.is_driven(state));
        let mut problem = problem(state, step, members, touches(), &places)?;
        let guess = |row: usize| found.loads[dealt[row] as usize];
        let trial = solve_yielding(&mut problem, guess, speed, is_driven, &mut found.work)?;

        for (k, (row, &touch)) in problem.rows.iter().zip(&dealt).enumerate() {
            let per_mass: f64 =
                row.ends.iter().map(|&end| problem.movers[end as usize].per_mass).sum();
            let is_loaded = trial.pushes[k] * per_mass > ROUNDING * speed;
            found.loads[touch as usize] = if is_loaded { trial.load(k) } else { Load::NONE };
        }
        for (place, member) in members.iter().map(|&member| member as usize).enumerate() {
            found.velocities[member] = add(found.velocities[member], trial.velocities[place]);
            found.spins[member] =
                add(found.spins[member], *trial.spins.get(place).unwrap_or(&[0.0; 3]));
        }
    }
    Ok(found)
}

/// Rigid balls with friction can lock so that no force is great enough, as in Painlevé's paradox. Then
/// their friction yields for this tick. It still lies within Coulomb's cone.
fn solve_yielding<const D: usize>(
    problem: &mut Problem<D>,
    guess: impl Fn(usize) -> Load<D>,
    speed: f64,
    is_driven: bool,
    work: &mut u64,
) -> Result<Trial<D>> {
    let mut is_first = true;
    loop {
        let mut solver =
            Solver::new(problem, |row| if is_first { guess(row) } else { Load::NONE })?;
        let is_solved = solver.solve(speed, is_driven)?;
        *work += (solver.sweeps * problem.rows.len()) as u64;
        if is_solved {
            return Ok(solver.trial);
        }
        let frictions = problem.roughness.iter().map(|it| 0.5 * it.friction);
        let most = frictions.fold(0.0, f64::max).min(YIELDING[1]);
        problem.roughness.iter_mut().for_each(|it| it.friction = it.friction.min(most));
        if most < YIELDING[0] {
            problem.roughness.clear();
        }
        is_first = false;
    }
}

/// What each touch would bear, if its force were as it was.
fn guesses<const D: usize>(state: &State<D>, step: &TimeStep<D>) -> Result<Vec<Load<D>>> {
    let mut loaded = state.contacts.loaded.iter().peekable();
    memory::collect(step.touches.iter().map(|touch| {
        let key = (touch.ball, touch.partner);
        while loaded.next_if(|contact| contact.key() < key).is_some() {}
        let contact = loaded.next_if(|contact| contact.key() == key);
        contact.map_or(Load::NONE, |contact| contact.force.times(step.span(touch)))
    }))
}

/// Of one island. `places` gives each member's place in it.
fn problem<'a, const D: usize>(
    state: &State<D>,
    step: &TimeStep<D>,
    members: &[u32],
    touches: impl ExactSizeIterator<Item = &'a Touch<D>> + Clone,
    places: &[u32],
) -> Result<Problem<D>> {
    let (laws, fixed) = (&state.laws, members.len());
    let bodies =
        (0..fixed + 1).map(|place| members.get(place).map(|&it| &step.members[it as usize].body));
    let rapid_collisions =
        |&it: &u32| state.contacts.states[step.members[it as usize].ball as usize].rapid_collisions;
    let is_in_impact = members.len() > 1 && members.iter().any(|it| rapid_collisions(it) > 0);
    let row = |touch: &Touch<D>| Row {
        ends: touch.ends.map(|end| if end == FIXED { fixed as u32 } else { places[end as usize] }),
        normal: touch.normal,
        target: step.target(state, touch, is_in_impact),
    };
    let roughness = |touch: &Touch<D>| {
        let radius = |ball: u32| state.balls[ball as usize].radius();
        let theirs =
            if let BodyId::Ball(other) = touch.partner { Some(radius(other)) } else { None };
        let material = touch.material(state);
        Roughness {
            friction: material.friction.min(MOST_FRICTION),
            rolling: material.rolling_friction * rolling_radius(radius(touch.ball), theirs),
            sliding: touch.sliding(state),
        }
    };
    let is_rough = touches.clone().any(|it| it.material(state).is_rough());
    let mobility = |it: &Body<D>| Mobility::new(it.mass, it.radius, laws.inertia);
    let mean = |it: &Body<D>| step.mean_velocity(state, it.path.u);
    Ok(Problem {
        movers: memory::collect(bodies.clone().map(|it| it.map_or(Mobility::FIXED, mobility)))?,
        rows: memory::collect(touches.clone().map(row))?,
        roughness: if is_rough { memory::collect(touches.map(roughness))? } else { Vec::new() },
        free_velocities: memory::collect(bodies.clone().map(|it| it.map_or([0.0; D], mean)))?,
        free_spins: memory::collect(bodies.map(|it| it.map_or([0.0; 3], |it| it.spin)))?,
    })
}

/// The work that a wall or an obstacle does with the impulse `load`.
pub fn surface_work<const D: usize>(
    state: &State<D>,
    touch: &Touch<D>,
    load: &Load<D>,
    now: f64,
) -> f64 {
    dot(load.shear, touch.sliding(state)) + load.push * touch.wall_speeds(state, now, 0.0)[0]
}
