//! What each ball will do next, kept up to date as balls collide and change cell.

use super::curved::first_curved_meeting;
use super::event::Event;
use super::sieve::{Sieve, first_tied};
use crate::boundary::image::Image;
use crate::error::Result;
use crate::kernel::candidates::Candidates;
use crate::kernel::choose::Kernel;
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::math::select::select;
use crate::memory::{self, prefetch};
use crate::physics::contacts::scales::REACH;
use crate::physics::flight::choose::{
    curved_exit, is_simple, is_straight, path_from, to_surface, to_wall,
};
use crate::physics::flight::growing::MOST_GROWTH;
use crate::physics::flight::straight;
use crate::search::grid::{Grid, Place};
use crate::search::level::Step;
use crate::state::contacts::Role;
use crate::state::partner::Partner;
use crate::state::system::State;
use std::hint::select_unpredictable;

/// Up to this many balls, trying them all beats keeping a grid.
const FEW: usize = 16;

/// One cache line per ball.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Plan<const D: usize> {
    collision: Event,
    /// For a wall or an obstacle, the unrounded time from the ball's record to the collision. For
    /// another ball, the time of that ball's record: if it differs now, the plan is stale.
    pub basis: f64,
    crossing_time: f64,
    crossing: Step,
    place: Place<D>,
    /// Counts this ball's changes, in odd numbers.
    version: u32,
    /// The partner's version if it could change again at the instant of its record, and otherwise 0.
    /// So the partner's plan seldom has to be loaded.
    partner_version: u32,
}

enum Search<const D: usize> {
    /// Points, or one ball.
    Nothing,
    Everything(Candidates),
    Grid(Grid<D>),
}

impl<const D: usize> Search<D> {
    /// The first meeting that `meet` finds, in any batch of the balls that are near `place`, or that came
    /// near with a `step`.
    #[inline(always)]
    fn first(
        &mut self,
        ball: u32,
        (place, step): (&Place<D>, Option<Step>),
        now: f64,
        mut meet: impl FnMut(&Candidates, Image<D>) -> Meeting,
    ) -> Meeting {
        match self {
            Self::Nothing => NO_MEETING,
            Self::Everything(all) => {
                all.pad_with(ball);
                meet(all, Image::Same)
            }
            Self::Grid(grid) => match grid.gather_at_once(ball, place, step, &now) {
                Some((others, image)) => meet(others, image),
                None => {
                    let mut first = NO_MEETING;
                    grid.search(ball, place, step, &mut |others, shift| {
                        first = earlier(first, meet(others, Image::Shifted(&shift)));
                    });
                    first
                }
            },
        }
    }
}

pub struct Plans<const D: usize> {
    pub each: Vec<Plan<D>>,
    search: Search<D>,
    /// In a molecular world.
    sieve: Option<Box<Sieve>>,
    pub kernel: Kernel,
    /// Flights are straight, and no wall moves.
    is_still: bool,
}

impl<const D: usize> Plans<D> {
    /// Files the balls where they are at `now`. Each still has to be predicted.
    pub fn new(state: &State<D>, now: f64, spacing: Option<f64>, kernel: Kernel) -> Result<Self> {
        let count = state.balls.len();
        let blank = Plan {
            collision: Event::NEVER,
            basis: 0.0,
            crossing_time: f64::INFINITY,
            crossing: 0,
            place: Place::NOWHERE,
            version: 1,
            partner_version: 0,
        };
        let mut each = memory::filled(blank, count)?;
        let search = if count <= 1 || state.largest_radius == 0.0 {
            Search::Nothing
        } else if count <= FEW && state.walls.periods == [0.0; D] {
            Search::Everything(Candidates::all(count))
        } else {
            let ball = |i| (path_from(state, i, now).r, search_radius(state, i));
            Search::Grid(Grid::new(count, ball, &state.walls, spacing, |i, place| {
                each[i].place = place
            })?)
        };
        let sieve = state.is_molecular().then(|| Sieve::new(state).map(Box::new)).transpose()?;
        let is_still = is_straight(state) && state.walls.are_still();
        Ok(Self { each, search, sieve, kernel, is_still })
    }

    #[inline(always)]
    pub fn grid(&self) -> Option<&Grid<D>> {
        if let Search::Grid(grid) = &self.search { Some(grid) } else { None }
    }

    /// The next thing that a ball does.
    #[inline(always)]
    pub fn due(&self, ball: u32) -> Event {
        let plan = &self.each[ball as usize];
        let crossing = Event::crossing(plan.crossing_time, ball);
        select_unpredictable(plan.crossing_time <= plan.collision.time(), crossing, plan.collision)
    }

    /// Whether the partner in a ball's planned collision has changed since it was predicted.
    #[inline(always)]
    pub fn is_stale(&self, state: &State<D>, event: Event) -> bool {
        let (plan, other) = (&self.each[event.holder() as usize], event.other() as usize);
        other != event.holder() as usize
            && (state.balls[other].time() != plan.basis
                || (plan.partner_version != 0 && plan.partner_version != self.each[other].version))
    }

    /// Notes that a ball's record has changed.
    #[inline(always)]
    pub fn touch(&mut self, ball: u32) {
        let version = &mut self.each[ball as usize].version;
        *version = version.wrapping_add(2);
    }

    /// The `basis` and the `partner_version` for a meeting with `other`.
    #[inline(always)]
    fn partner_as_of(&self, state: &State<D>, other: u32, now: f64) -> (f64, u32) {
        let time = state.balls[other as usize].time();
        if time < now {
            return (time, 0);
        }
        (time, self.each[other as usize].version)
    }

    /// Predicts a ball afresh. `LATEST` says that its record has only just changed, and `PLAIN` that
    /// the model is the plain gas.
    #[inline(always)]
    pub fn predict<const PLAIN: bool, const LATEST: bool>(
        &mut self,
        state: &State<D>,
        ball: u32,
        now: f64,
    ) {
        self.predict_crossing::<PLAIN>(state, ball, now);
        self.predict_collision::<PLAIN, LATEST>(state, ball, now);
    }

    #[inline(always)]
    pub fn predict_collision<const PLAIN: bool, const LATEST: bool>(
        &mut self,
        state: &State<D>,
        ball: u32,
        now: f64,
    ) {
        let (index, is_still) = (ball as usize, PLAIN || self.is_still);
        let (time, other) = self.first_meeting::<PLAIN, LATEST>(state, ball, None, now);
        let (mut basis, partner_version) = self.partner_as_of(state, other, now);
        let mut collision = Event::collision(time, ball, Partner::Ball(other));
        let plan = &mut self.each[index];
        let clear_of_walls = plan.place.is_inner && is_still;
        if !clear_of_walls || (!PLAIN && state.obstacles.is_some()) {
            let record = &state.balls[index];
            let wall = if PLAIN || (is_still && is_simple(state) && state.growth == 0.0) {
                straight::to_still_wall(record, &state.walls)
            } else {
                to_wall(state, index)
            };
            let (flight, partner) = if PLAIN {
                (wall.0, Partner::Wall(wall.1))
            } else {
                // The next tick will predict a borne ball afresh.
                let is_borne = state.contacts.role(index) == Role::Borne;
                to_surface(
                    state,
                    index,
                    wall,
                    if is_borne { time.min(state.contacts.ticks.next) } else { time },
                )
            };
            let surface = Event::collision(record.time() + flight, ball, partner);
            basis = select(surface < collision, flight, basis);
            collision = collision.min(surface);
        }
        if !PLAIN && let Some(&time) = state.redraws.get(index) {
            collision = collision.min(Event::collision(time, ball, Partner::Ball(ball)));
        }
        (plan.collision, plan.basis, plan.partner_version) = (collision, basis, partner_version);
    }

    #[inline(always)]
    fn first_meeting<const PLAIN: bool, const LATEST: bool>(
        &mut self,
        state: &State<D>,
        ball: u32,
        step: Option<Step>,
        now: f64,
    ) -> Meeting {
        if !PLAIN && self.sieve.is_some() {
            return self.first_molecular_meeting(state, ball, step, now);
        }
        let (kernel, index) = (self.kernel, ball as usize);
        let meet = |others: &Candidates, image: Image<D>| {
            if PLAIN || is_simple(state) {
                kernel.first_meeting::<D, LATEST>(&state.balls, &state.balls[index], others, image)
            } else {
                first_curved_meeting(state, index, others, image, now)
            }
        };
        self.search.first(ball, (&self.each[index].place, step), now, meet)
    }

    #[inline(never)]
    fn first_molecular_meeting(
        &mut self,
        state: &State<D>,
        ball: u32,
        step: Option<Step>,
        now: f64,
    ) -> Meeting {
        let Some(sieve) = &mut self.sieve else { return NO_MEETING };
        let (kernel, place) = (self.kernel, &self.each[ball as usize].place);
        sieve.mark(state, ball, true);
        let untied = self.search.first(ball, (place, step), now, |others, image| {
            sieve.first_untied(state, (kernel, ball), others, image)
        });
        sieve.mark(state, ball, false);
        if step.is_some() { untied } else { earlier(untied, first_tied(state, ball)) }
    }

    #[inline(always)]
    fn predict_crossing<const PLAIN: bool>(&mut self, state: &State<D>, ball: u32, now: f64) {
        let Search::Grid(grid) = &self.search else { return };
        let (plan, record) = (&mut self.each[ball as usize], &state.balls[ball as usize]);
        let (start, (flight, step)) = if PLAIN || is_straight(state) {
            (record.time(), grid.straight_exit(&plan.place, record.r(), record.u()))
        } else {
            (now, curved_exit(state, ball as usize, now, grid.faces(&plan.place)))
        };
        plan.crossing_time = if start + flight > now { start + flight } else { now };
        plan.crossing = step;
    }

    /// Moves a ball to its next cell. Its collision stands, unless a new neighbour comes sooner.
    #[inline(always)]
    pub fn cross<const PLAIN: bool>(&mut self, state: &State<D>, ball: u32, now: f64) {
        let Search::Grid(grid) = &mut self.search else { return };
        let plan = &mut self.each[ball as usize];
        let (step, was_inner) = (plan.crossing, plan.place.is_inner);
        grid.step(ball, &mut plan.place, step);
        let walls_came_in_reach = was_inner && !plan.place.is_inner;
        self.predict_crossing::<PLAIN>(state, ball, now);
        if walls_came_in_reach {
            return self.predict_collision::<PLAIN, false>(state, ball, now);
        }
        let (time, other) = self.first_meeting::<PLAIN, false>(state, ball, Some(step), now);
        let meeting = Event::collision(time, ball, Partner::Ball(other));
        let partner = self.partner_as_of(state, other, now);
        let plan = &mut self.each[ball as usize];
        let is_sooner = meeting < plan.collision;
        plan.collision = select_unpredictable(is_sooner, meeting, plan.collision);
        plan.basis = select(is_sooner, partner.0, plan.basis);
        plan.partner_version = select_unpredictable(is_sooner, partner.1, plan.partner_version);
    }

    /// Files a ball that has wrapped round.
    pub fn refile(&mut self, state: &State<D>, ball: u32) {
        if let Search::Grid(grid) = &mut self.search {
            let record = &state.balls[ball as usize];
            grid.refile(
                ball,
                &mut self.each[ball as usize].place,
                record.r(),
                search_radius(state, ball as usize),
            );
        }
    }

    /// Leaves a ball that has been absorbed with no plan, and out of every search.
    pub fn forget(&mut self, ball: u32) {
        self.touch(ball);
        let plan = &mut self.each[ball as usize];
        (plan.collision, plan.crossing_time) = (Event::NEVER, f64::INFINITY);
        match &mut self.search {
            Search::Nothing => {}
            Search::Everything(all) => all.remove(ball),
            Search::Grid(grid) => grid.unfile(ball, &plan.place),
        }
    }

    /// Visits each ball that may be within reach of `ball`, maybe more than once, and maybe itself.
    #[inline(always)]
    pub fn for_each_neighbour(&mut self, ball: u32, mut visit: impl FnMut(u32)) {
        match &mut self.search {
            Search::Nothing => {}
            Search::Everything(all) => all.balls().for_each(visit),
            Search::Grid(grid) => {
                let place = &self.each[ball as usize].place;
                match grid.gather_at_once(ball, place, None, &0.0) {
                    Some((others, _)) => others.balls().for_each(visit),
                    None => grid.search(ball, place, None, &mut |others, _| {
                        others.balls().for_each(&mut visit)
                    }),
                }
            }
        }
    }

    /// Starts loading the records of an event's balls.
    #[inline(always)]
    pub fn prefetch_balls(&self, state: &State<D>, event: Event) {
        for ball in [event.holder(), event.other()] {
            prefetch(&self.each[ball as usize]);
            prefetch(&state.balls[ball as usize]);
        }
    }

    /// The balls that will search all round them at an event, as things stand.
    #[inline(always)]
    fn searchers(&self, state: &State<D>, event: Event) -> impl Iterator<Item = usize> + use<D> {
        let is_live = event == self.each[event.holder() as usize].collision;
        let count = usize::from(is_live) + usize::from(is_live && !self.is_stale(state, event));
        [event.holder() as usize, event.other() as usize].into_iter().take(count)
    }

    /// Starts loading the cells round an event's balls, whose plans should be in by now.
    #[inline(always)]
    pub fn prefetch_cells(&self, event: Event) {
        if let Some(grid) = self.grid() {
            grid.prefetch_cells(&self.each[event.holder() as usize].place);
            grid.prefetch_cells(&self.each[event.other() as usize].place);
        }
    }

    /// Starts loading the balls in those cells, which should be in by now.
    #[inline(always)]
    pub fn prefetch_neighbours(&mut self, state: &State<D>, event: Event) {
        for ball in self.searchers(state, event) {
            if let Search::Grid(grid) = &mut self.search {
                for other in grid.preview(&self.each[ball].place) {
                    prefetch(&state.balls[other as usize]);
                }
            }
        }
    }
}

/// With room to spare for steps, for growth, and for the contacts that a tick looks for.
fn search_radius<const D: usize>(state: &State<D>, ball: usize) -> f64 {
    let spare = if state.contacts.can_last() {
        1.0 + 2.0 * REACH
    } else if state.growth > 0.0 {
        1.0 + MOST_GROWTH
    } else {
        state.molecules.widest()
    };
    state.balls[ball].radius() * spare
}
