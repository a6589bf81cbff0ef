//! Working out a tick or a shock.

use super::aggregate::Aggregate;
use super::collisions::bears_on;
use super::commit::{
    disturb_free_bodies, disturb_sleepers, make_room, note_pushes, store_loads, write,
    write_recoils, write_struck,
};
use super::drag;
use super::islands::Islands;
use super::network::{Member, Network, Surroundings};
use super::report::Pushes;
use super::scales::{FALL, GIVE, SKIN};
use super::scenery::Recoil;
use super::shock::{Rules, Shock, change_needed};
use super::sleep::next_states;
use super::solver::Solver;
use super::stalls;
use super::state::{ContactMode, Ticks};
use super::time_step::{TIGHT, TimeStep, length_for_curves, tick_length};
use super::touch::Touch;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::math::vector::{add_scaled, dot};
use crate::memory;
use crate::physics::pair::interaction::BarrierKind;
use crate::search::choose::Search;
use crate::state::system::State;

/// Once balls have had no room, ticks stay short for so long that the solve which found that costs no more than they do.
const TIGHT_TICKS: u64 = 128;

/// Room for the work of ticks and shocks. Nothing in it has a say in the next one.
#[derive(Default)]
pub struct Stepper<const D: usize> {
    network: Network<D>,
    shock: Shock,
    solver: Solver<D>,
    solved: Vec<u32>,
    drag_ahead: Vec<[f64; D]>,
    /// Of the latest tick or shock.
    pub pushes: Pushes<D>,
}

impl<const D: usize> Stepper<D> {
    pub fn set_threads(&mut self, threads: usize) {
        self.solver.threads = threads;
    }

    fn restart(&mut self, state: &State<D>, now: f64, is_observed: bool) -> Result<()> {
        self.shock.restart();
        self.solved.clear();
        self.drag_ahead.clear();
        self.pushes.restart(is_observed);
        (self.solver.effort, self.solver.has_jammed) = (0, false);
        self.network.restart(state, now)
    }

    /// Sends on a blow at this `speed`, which some `balls` have just had. If it fails, nothing has changed.
    #[inline(never)]
    pub fn shock(
        &mut self,
        state: &mut State<D>,
        (search, kernel): (&mut Search<D>, Kernel),
        (balls, speed): ([u32; 2], f64),
        is_observed: bool,
    ) -> Result<()> {
        let (now, Ticks { last, next, tight_ticks, .. }) = (state.clock.now, state.contacts.ticks);
        self.restart(state, now, is_observed)?;
        let (around, network) = (&mut Surroundings { state, search, kernel }, &mut self.network);
        for ball in balls.into_iter().filter(|&ball| !state.is_immovable(ball as usize)) {
            let place = network.join(state, ball)?;
            network.expand(around, place)?;
        }
        // With no pull, no ball is in mid-hop, so a tick may come as soon as the new speeds need it.
        let mut length = next - now;
        if state.contacts.pull == 0.0 {
            length = length
                .min(length_for_curves(state, network))
                .min(drag::longest_tick(state, network));
        }
        let whole = (length + (now - last)) / if tight_ticks > 0 { TIGHT } else { 1.0 };
        let step = (length > 0.0).then_some(TimeStep { length, whole, elapsed: None });
        let slow_rate =
            if state.contacts.pull == 0.0 && step.is_some() { 2.0 * FALL / whole } else { 0.0 };
        let rules = Rules { slow_rate, ..Rules::after_blow(speed, now - last, step) };
        (0..network.touches.len() as u32)
            .try_for_each(|touch| self.shock.enqueue(network, touch))?;
        let has_room = self.shock.resolve(around, network, &mut self.solver, &rules)?;
        self.pushes.collect(state, network)?;
        memory::reserve(&mut self.pushes.changed, self.shock.struck.len())?;
        memory::lengthen(&mut state.contacts.credits, state.balls.len(), 0.0)?;

        write_struck(state, &self.network, &self.shock.struck, &mut self.pushes);
        write_recoils(state, &self.network, &[]);
        // The neighbours of the first balls may have lost their support too.
        disturb_sleepers(state, &self.network, |member| balls.contains(&member.ball));
        let ticks = &mut state.contacts.ticks;
        if !has_room {
            (ticks.next, ticks.tight_ticks) = (now, TIGHT_TICKS);
        } else if self.shock.has_collapsed && self.network.touches.iter().any(is_pressed_in_hollow)
        {
            // A shock takes a hollow for flat, so only a tick can turn these balls along it.
            ticks.next = now;
        } else if length < next - now {
            ticks.next = now + length;
        }
        Ok(())
    }

    /// Makes the tick that is due. If it fails, nothing has changed.
    #[inline(never)]
    pub fn tick(
        &mut self,
        state: &mut State<D>,
        (search, kernel): (&mut Search<D>, Kernel),
        is_observed: bool,
    ) -> Result<()> {
        let Ticks { next: now, mut tight_ticks, .. } = state.contacts.ticks;
        state.contacts.listed.sort_unstable();
        let around = &mut Surroundings { state, search, kernel };
        let (mut step, has_room) = self.work_out(around, tight_ticks > 0, is_observed)?;
        if !has_room && tight_ticks == 0 {
            (step, _) = self.work_out(around, true, is_observed)?;
            tight_ticks = TIGHT_TICKS;
        } else if self.shock.has_collapsed {
            tight_ticks = TIGHT_TICKS;
        }
        let next_states = next_states(state, &mut self.network, step)?;
        note_pushes(state, &self.network, (step, &next_states), &mut self.pushes)?;
        memory::reserve(&mut self.pushes.changed, self.network.members.len())?;
        make_room(state, &self.network)?;
        drag::give_back(&mut self.network, &next_states, &self.drag_ahead);

        disturb_free_bodies(state, &self.network);
        store_loads(state, &self.network, (step, &next_states));
        state.contacts.listed.clear();
        let ticks = &mut state.contacts.ticks;
        (ticks.last, ticks.next) = (now, (now + step.length).max(now.next_up()));
        ticks.tight_ticks = tight_ticks.saturating_sub(1);
        ticks.failures *= u64::from(self.solver.has_jammed);
        for (member, &next_state) in self.network.members.iter().zip(&next_states) {
            if member.is_solved && write(state, member, next_state, now) {
                self.pushes.changed.push(member.ball);
            }
        }
        write_struck(state, &self.network, &self.shock.struck, &mut self.pushes);
        write_recoils(state, &self.network, &next_states);
        if state.contacts.listed.is_empty() {
            (state.contacts.ticks.last, state.contacts.ticks.next) = (f64::INFINITY, f64::INFINITY);
        }
        Ok(())
    }

    /// Finds the next tick's impulses. Gives its step, and whether the balls have room to get through it.
    fn work_out(
        &mut self,
        around: &mut Surroundings<D>,
        is_tight: bool,
        is_observed: bool,
    ) -> Result<(TimeStep, bool)> {
        let (state, Ticks { last, next: now, .. }) = (around.state, around.state.contacts.ticks);
        self.restart(state, now, is_observed)?;
        let rules = self.gather(around, now - last)?;
        let whole = tick_length(state, &self.network).min(drag::longest_tick(state, &self.network));
        let step = TimeStep {
            length: if is_tight { TIGHT * whole } else { whole },
            whole,
            elapsed: Some(now - last),
        };
        if state.has_drag() {
            drag::apply(state, &mut self.network, step, &mut self.drag_ahead)?;
        }
        self.solve(around, &rules, step).map(|has_room| (step, has_room))
    }

    /// Of the latest tick or shock, as a number of rows swept.
    pub fn effort(&self) -> u64 {
        // A ball takes as long as so many rows.
        self.solver.effort + 128 * (self.network.members.len() as u64 + 1)
    }

    /// After a tick or a shock.
    pub fn check_progress(&self, state: &mut State<D>) -> Result<()> {
        stalls::check(state, self.effort(), self.solver.has_jammed)
    }

    /// Takes up the listed balls and all that they bear on, once any that close too fast to last have bounced.
    fn gather(&mut self, around: &mut Surroundings<D>, elapsed: f64) -> Result<Rules> {
        let (state, network) = (around.state, &mut self.network);
        let carries = |network: &Network<D>, touch: &Touch<D>, far: &Member<D>| {
            state.contacts.mode(far.ball as usize) != ContactMode::Asleep
                || touch.kind == BarrierKind::Joint
                || wakes(state, network, touch, elapsed)
        };
        for &ball in &state.contacts.listed {
            let place = network.join(state, ball)?;
            network.take_up(around, (place, &mut self.solved), carries)?;
        }
        // A sleeping body passes a load on to all the balls that it lies on.
        let mut done = 0;
        while let Some(&Recoil { body, .. }) = network.scenery.recoils.get(done) {
            let balls =
                0..if state.freedom(body).is_asleep { state.contacts.loaded.len() } else { 0 };
            for ball in balls.filter(|&ball| bears_on(state, ball, body)) {
                let place = network.join(state, ball as u32)?;
                network.take_up(around, (place, &mut self.solved), carries)?;
            }
            done += 1;
        }
        let slow_rate = if state.contacts.pull == 0.0 {
            2.0 * FALL / length_for_curves(state, network)
        } else {
            0.0
        };
        let rules = Rules { bounces: true, slow_speed: 0.0, slow_rate, elapsed, step: None };
        if state.laws.is_sticky() {
            let ends = network.touches.iter().map(|touch| Some(touch.ends));
            for (_, touches) in Islands::new(network.members.len(), ends)?.iter() {
                if let Some(aggregate) = Aggregate::of(state, network, touches)? {
                    aggregate.collide(state, network, |network, it| {
                        rules.is_fast(state, it, network.motion(state, it))
                    })?;
                }
            }
            self.pushes.collect(state, network)?;
        }
        for number in 0..network.touches.len() {
            let touch = &network.touches[number];
            if rules.is_fast(state, touch, network.motion(state, touch)) {
                self.shock.enqueue(network, number as u32)?;
            }
        }
        // If they collapse, the solver finishes that.
        self.shock.run(around, network, &rules, &mut self.solver.effort)?;
        if !self.shock.struck.is_empty() {
            self.pushes.collect(state, network)?;
            for place in self.shock.struck.drain(..) {
                network.take_up(around, (place, &mut self.solved), carries)?;
            }
            network.members.iter_mut().for_each(|member| member.is_struck = false);
        }
        Ok(rules)
    }

    /// Finds the impulses island by island, and then stops whatever their errors would let overlap.
    fn solve(
        &mut self,
        around: &mut Surroundings<D>,
        rules: &Rules,
        step: TimeStep,
    ) -> Result<bool> {
        let (state, network) = (around.state, &mut self.network);
        let is_left_to_its_event = |touch: &Touch<D>| {
            let motion = network.motion(state, touch);
            rules.is_fast(state, touch, motion)
                || touch.is_passed_at(state, -dot(motion, touch.normal))
        };
        let is_row = |it: &Touch<D>| {
            network.is_solved(it) && !(it.kind == BarrierKind::Step && is_left_to_its_event(it))
        };
        let rows = network.scenery.joined(&network.touches, is_row);
        let islands = Islands::new(network.members.len(), rows)?;
        network.recall_loads(state, |network, touch| step.span(network, touch))?;
        for &touch in islands.left_out() {
            let touch = &mut network.touches[touch as usize];
            (touch.impulse, touch.is_loaded) = ([0.0; D], false);
        }
        for island in islands.iter() {
            if state.laws.is_sticky()
                && let Some(aggregate) = Aggregate::of(state, network, island.1)?
            {
                for &touch in island.1 {
                    network.touches[touch as usize].impulse = [0.0; D];
                }
                aggregate.step(state, network, step)?;
            } else if !island.1.is_empty() {
                self.solver.solve_tick((state, around.kernel), network, island, step)?;
            }
        }
        let rules = Rules { bounces: false, step: Some(step), ..*rules };
        for number in 0..network.touches.len() {
            let touch = &network.touches[number];
            if !rules.is_harmless(state, network, touch)
                && change_needed(state, network, touch, &rules).is_some()
            {
                self.shock.enqueue(network, number as u32)?;
            }
        }
        let has_room = self.shock.resolve(around, network, &mut self.solver, &rules)?;
        self.shock.struck.retain(|&place| !network.members[place as usize].is_solved);
        Ok(has_room)
    }
}

fn is_pressed_in_hollow<const D: usize>(touch: &Touch<D>) -> bool {
    touch.is_hollow() && touch.gap < 0.0
}

/// Whether a touch with a sleeping ball bears a load, or is closing too far.
fn wakes<const D: usize>(
    state: &State<D>,
    network: &Network<D>,
    touch: &Touch<D>,
    elapsed: f64,
) -> bool {
    if state.contacts.loaded_contact(touch.ball, touch.partner).is_some() {
        return true;
    }
    // A ball that lies on something else is in mid-hop, so it is the last tick's mean velocity that tells.
    let rested = |end: u32| network.members[end as usize].rested != 0;
    let sign = f64::from(rested(touch.ends[1])) - f64::from(rested(touch.ends[0]));
    let motion =
        add_scaled(network.motion(state, touch), state.laws.gravity, -0.5 * sign * elapsed);
    -dot(motion, touch.normal) * elapsed
        > (touch.gap - SKIN * touch.size).max(1e-3 * GIVE * touch.size)
}
