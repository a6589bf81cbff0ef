//! The impulses at an island's contacts, found together, and how well they must be found.
//!
//! Shocks and collisions, and not convergence, are what keeps balls from overlapping. So while an island is astir its errors
//! need only fit in the skin, and they are made smaller as it comes to rest.

use super::iteration::{Outcome, Tolerance, iterate};
use super::network::Network;
use super::rows::{Goal, Problem};
use super::scales::{BALANCED, FALL, GIVE, REACH, SKIN, tick_speed};
use super::time_step::{MENDING, TimeStep, spent_skin};
use crate::cores::in_pool;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::math::vector::{add_scaled, dot, scale, sub};
use crate::state::system::State;

/// Residuals, as shares of the tick's speed: one that is only rounding, and one that lets a pile sleep.
const EXACT: f64 = 1e-12;
const CONVERGED: f64 = BALANCED / 20.0;

/// So many rows are swept in about the time that setting up an island takes.
const SPARE_WORK: usize = 256;

/// While an island is astir, each tick's guess leaves out this share of the last rough forces. The sweeps restore what the
/// load needs, so it is only stress locked in by past blows that fades.
const FORGETTING: f64 = 0.02;

/// Starting threads and moving the rows to their caches pays only for a solve that sweeps about so many rows.
const WORK_FOR_THREADS: usize = 300_000;

#[derive(Default)]
pub struct Solver<const D: usize> {
    problem: Problem<D>,
    /// The most that it may use.
    pub threads: usize,
    /// The rows swept in the latest island that had blocks. The next is expected to take as many.
    expected_work: usize,
    /// The rows that it has swept.
    pub effort: u64,
    /// Whether a tick has found that what drives some island has jammed it.
    pub has_jammed: bool,
}

/// What an island's errors are measured against.
struct Scales {
    speed: f64,
    size: f64,
    mass: f64,
    /// The root mean square of the velocities about their mean.
    agitation: f64,
    /// The sum of its members'.
    credit: f64,
}

impl Scales {
    fn of<const D: usize>(
        state: &State<D>,
        network: &Network<D>,
        (members, touches): (&[u32], &[u32]),
        step: TimeStep,
    ) -> Self {
        let first = network.members[members[0] as usize].u;
        let (mut mass, mut momentum, mut squares) = (0.0, [0.0; D], 0.0);
        let (mut credit, mut size) = (0.0, f64::INFINITY);
        for member in members.iter().map(|&it| &network.members[it as usize]) {
            let (own, u) = (state.mass(member.ball as usize), sub(member.u, first));
            (mass, momentum, squares) =
                (mass + own, add_scaled(momentum, u, own), squares + own * dot(u, u));
            (credit, size) = (credit + member.credit, size.min(member.mobility.radius));
        }
        for recoil in &network.scenery.recoils {
            let Some(&touch) = recoil.touches.iter().find(|it| touches.binary_search(it).is_ok())
            else {
                continue;
            };
            // A free body counts as a ball that moves as its surface does, but for the hop that its own force adds.
            let touch = &network.touches[touch as usize];
            let (own, apart) = (
                sub(network.members[touch.ends[0] as usize].u, first),
                network.acceleration(state, touch, step.length),
            );
            let hop = 0.5 * step.elapsed.unwrap_or(0.0);
            let motion = add_scaled(network.motion(state, touch), apart, -hop);
            let u = sub(own, scale(touch.normal, dot(motion, touch.normal)));
            let own = state.free_mass(recoil.body);
            (mass, momentum, squares) =
                (mass + own, add_scaled(momentum, u, own), squares + own * dot(u, u));
        }
        let agitation = (squares / mass - dot(momentum, momentum) / (mass * mass)).max(0.0).sqrt();
        let size = size.max(state.contacts.least_size);
        Self { speed: step.speed(size), size, mass, agitation, credit }
    }

    /// Twice the kinetic energy at the tick's speed. It is a fifth of the bound on a gain in energy.
    fn energy(&self) -> f64 {
        self.mass * self.speed * self.speed
    }

    /// From 0 at rest to 1 at the tick's speed.
    fn stirring(&self) -> f64 {
        (self.agitation / self.speed).min(1.0)
    }

    /// For so many `rows`, whose gaps have this share of the skin as `room`.
    fn tolerance(&self, rows: usize, room: f64) -> Tolerance {
        let (speed, least) = (self.speed, CONVERGED * self.speed);
        // Errors as large as the motion itself would keep it going.
        let motion = self.agitation * self.stirring().sqrt().max(0.1);
        // In a tick, no error may use up the room, and together they may do no more work than the bound on the energy.
        let (worst, mean) = (SKIN / FALL * room * speed, (REACH / FALL - 1.0) * room * speed);
        Tolerance {
            worst: worst.min(motion).max(least),
            work: self.mass * speed * mean.min(0.3 * motion).max(least),
            cheap: (EXACT * speed, SPARE_WORK / rows),
            stalled: speed,
            weight: self.mass * speed,
            is_impatient: false,
        }
    }
}

impl<const D: usize> Solver<D> {
    /// Replaces the guesses on an island's touches with a tick's impulses, and gives those to its members.
    pub fn solve_tick(
        &mut self,
        (state, kernel): (&State<D>, Kernel),
        network: &mut Network<D>,
        island @ (members, touches): (&[u32], &[u32]),
        step: TimeStep,
    ) -> Result<()> {
        let scales = Scales::of(state, network, island, step);
        let (kept, mut cost, mut load, mut tightness) =
            (1.0 - FORGETTING * scales.stirring().powi(2), 0.0, 0.0, 0.0);
        for &touch in touches {
            let touch = &mut network.touches[touch as usize];
            let push = dot(touch.impulse, touch.normal).abs();
            (cost, load) = (cost + spent_skin(touch) * push / step.whole, load + push);
            tightness +=
                SKIN * touch.size / touch.gap.clamp(0.5 * GIVE * touch.size, SKIN * touch.size);
            if touch.material(state).friction > 0.0 {
                touch.impulse = scale(touch.impulse, kept);
            }
        }
        // The harmonic mean is small if even a few have no room. Only the worst errors come near the tolerance.
        let room = (4.0 * touches.len() as f64 / tightness * step.whole / step.length).min(1.0);
        // With nothing to press them together again, balls would drift apart at the speed of the renewal.
        let is_pressed = cost > 0.0 || state.contacts.pull > 0.0;
        // Other balls may have made the tick short, and that must not make these part faster than their own load would.
        let own_pull = state.contacts.pull.max(load / (scales.mass * step.whole));
        let own_pace = (tick_speed(scales.size, own_pull) / scales.speed).min(1.0);
        let pace = if state.contacts.pull > 0.0 { own_pace } else { 1.0 };
        // Giving back the skin lifts the pile, so it spends a part of what the pile has lately lost, and no more.
        let renewal = if scales.credit > 0.0 && is_pressed {
            (0.25 * scales.credit / cost).min(2.0 * MENDING * pace)
        } else {
            0.0
        };
        let (mut goal, mut tolerance) =
            (Goal::Tick { renewal }, scales.tolerance(touches.len(), room));

        self.problem.arrange(network, island)?;
        let (outcome, gain) = loop {
            let asks_more = self.problem.fill(state, network, touches, (step, goal))?;
            tolerance.is_impatient = asks_more;
            let (outcome, gain) = self.iterate(kernel, network, island, &tolerance)?;
            // A lever can turn a slight renewal into a great speed, so old losses pay for no more than the bound allows.
            let allowance = scales.credit.min(scales.energy()) + scales.energy();
            let is_sound = outcome == Outcome::Solved && gain <= allowance;
            goal = match goal {
                Goal::Tick { .. } if !is_sound && asks_more => Goal::PlainTick { is_warm: true },
                Goal::PlainTick { is_warm: false } => break (outcome, gain),
                _ if outcome == Outcome::Diverged => Goal::PlainTick { is_warm: false },
                _ => break (outcome, gain),
            };
        };
        self.has_jammed |= outcome == Outcome::Jammed;
        touches.iter().for_each(|&touch| network.touches[touch as usize].impulse = [0.0; D]);
        // Old losses fade, so that the pile can rest.
        let credit = ((1.0 - 0.5 * MENDING) * scales.credit.min(scales.energy()) - gain)
            / members.len() as f64;
        members.iter().for_each(|&member| network.members[member as usize].credit = credit);
        self.problem.write_back(network, island)
    }

    /// Adds the impulses that meet a `goal` at once to an island's touches, and gives those to its members.
    pub fn solve_at_once(
        &mut self,
        (state, kernel): (&State<D>, Kernel),
        network: &mut Network<D>,
        island @ (members, touches): (&[u32], &[u32]),
        (step, goal): (TimeStep, Goal),
    ) -> Result<()> {
        let scales @ Scales { speed, size, mass, .. } = Scales::of(state, network, island, step);
        self.problem.arrange(network, island)?;
        self.problem.fill(state, network, touches, (step, goal))?;
        let worst = if goal == Goal::Impact {
            MENDING * speed
        } else {
            0.5 * MENDING * GIVE * size / step.length
        };
        let weight = mass * speed;
        let tolerance = Tolerance {
            worst,
            work: f64::INFINITY,
            cheap: (0.01 * worst, 64 * SPARE_WORK / touches.len()),
            stalled: worst,
            weight,
            is_impatient: false,
        };
        self.iterate(kernel, network, island, &tolerance)?;
        if goal == Goal::Separation {
            // Stopping a fall takes no more energy than the fall has. Any more comes from a lever, and means there is no room.
            self.problem.limit_gain(scales.energy() * (step.length / step.whole).powi(2));
        }
        network.members[members[0] as usize].credit -= self.problem.gain();
        self.problem.write_back(network, island)
    }

    /// Gives the kinetic energy that the answer would add too.
    fn iterate(
        &mut self,
        kernel: Kernel,
        network: &Network<D>,
        (members, touches): (&[u32], &[u32]),
        tolerance: &Tolerance,
    ) -> Result<(Outcome, f64)> {
        let Self { problem, effort, threads, expected_work, .. } = self;
        let blocks = problem.system.cuts.len() + 1;
        let threads = if *expected_work < WORK_FOR_THREADS { 1 } else { blocks.min(*threads) };
        in_pool(threads, |is_in_pool| {
            problem.system.is_in_pool = is_in_pool;
            let (outcome, sweeps) = iterate(kernel, problem, touches.len(), tolerance)?;
            *effort += (sweeps * touches.len()) as u64;
            if blocks > 1 {
                *expected_work = sweeps * touches.len();
            }
            Ok((outcome, problem.finish(kernel, network, members, outcome == Outcome::Diverged)))
        })
    }
}
