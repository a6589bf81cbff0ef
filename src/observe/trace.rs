//! The way that one ball goes, as points for a plot.

use super::measurement::{Measurement, Schedule, time_at};
use crate::check;
use crate::contacts::report::Pushes;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::{Result, fault, require};
use crate::geometry::path::Path;
use crate::math::vector::{add, norm, sub};
use crate::memory;
use crate::physics::flight::choose::{path_from, path_of, resistance};
use crate::physics::flight::dragged::Course;
use crate::physics::totals::unwrapped;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// Besides its collisions, the ball is looked at after each of so many equal steps.
const STEPS: u32 = 500;

/// Between two of those, more points are added until the velocity changes by this share of itself from each to the next.
const BEND: f64 = 0.1;
const MOST_PIECES: f64 = 256.0;

const MOST_POINTS: usize = 10_000_000;

/// A point on a ball's path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint<const D: usize> {
    /// The time on the clock.
    pub time: f64,
    /// Where the ball is.
    pub r: [f64; D],
    /// Its velocity. At a collision, it is the one just after.
    pub u: [f64; D],
}

pub struct Trace<const D: usize> {
    id: i32,
    duration: f64,
    steps_done: u32,
    /// From the last point on, unless something but a collision may have changed it.
    course: Option<Course<D>>,
    points: Result<Vec<Waypoint<D>>>,
}

impl<const D: usize> Trace<D> {
    pub fn new(state: &State<D>, duration: f64, id: i32) -> Result<Self> {
        check::not_negative("duration", &[duration])?;
        state
            .slot_of(id)
            .ok_or_else(|| fault!(BadValue, "id is {id}, but no ball in the world has that Id"))?;
        Ok(Self { id, duration, steps_done: 0, course: None, points: Ok(Vec::new()) })
    }

    fn add(&mut self, state: &State<D>, ball: usize, time: f64) {
        if let Err(error) = self.try_add(state, ball, time) {
            self.points = Err(error);
        }
    }

    fn try_add(&mut self, state: &State<D>, ball: usize, time: f64) -> Result<()> {
        let Ok(points) = &mut self.points else { return Ok(()) };
        require!(
            points.len() < MOST_POINTS,
            TooLarge,
            "the path has over {MOST_POINTS} points, which is the limit; give a shorter duration. The world has advanced"
        );
        memory::reserve(points, MOST_PIECES as usize)?;
        if let (Some(course), Some(&last)) = (&mut self.course, points.last()) {
            let length = time - last.time;
            let [start, end] = [0.0, length].map(|it| course.after(it).path);
            let change = norm(start.acceleration()) * length / norm(start.u).max(norm(end.u));
            let pieces =
                if change > 0.0 { (change / BEND).min(MOST_PIECES).ceil() as u32 } else { 1 };
            for flight in (1..pieces).map(|piece| time_at(length, piece, pieces)) {
                let path = course.after(flight).path;
                let r = add(last.r, sub(path.r, start.r));
                points.push(Waypoint { time: last.time + flight, r, u: path.u });
            }
        }
        // Of all that happens at one instant, the outcome is kept.
        while points.pop_if(|last| last.time >= time).is_some() {}
        let present = path_from(state, ball, state.clock.now);
        points.push(Waypoint { time, r: unwrapped(state, ball), u: present.u });
        let launch = Path { a: path_of(state, ball).a, ..present };
        let is_kicked = state.laws.thermostat.is_on() || state.walls.cell.is_sheared();
        self.course = (!is_kicked).then(|| Course::new(launch, resistance(state, ball)));
        Ok(())
    }
}

impl<const D: usize> Measurement<D> for Trace<D> {
    type Found = Vec<Waypoint<D>>;

    const LOOKS_AT_BALLS: bool = false;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        (self.steps_done <= STEPS).then(|| time_at(self.duration, self.steps_done, STEPS))
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        let other =
            if let BodyId::Ball(other) = record.partner { other as usize } else { record.ball };
        if let Some(ball) = [record.ball, other].into_iter().find(|&it| state.id(it) == self.id) {
            self.add(state, ball, state.clock.origin.plus(record.time).rounded);
        }
    }

    fn tick(&mut self, state: &State<D>, pushes: &Pushes<D>) {
        self.course.take_if(|_| pushes.changed.iter().any(|&it| state.id(it as usize) == self.id));
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        if let Some(ball) = state.slot_of(self.id) {
            self.add(state, ball, state.clock.reading.rounded);
        }
        self.steps_done += 1;
        Ok(true)
    }

    fn found(self, _: &State<D>) -> Result<Self::Found> {
        self.points
    }
}
