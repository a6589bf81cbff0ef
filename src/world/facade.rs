//! The public type: running a world, and reading it.

use super::job::{Job, check_times};
use super::sources::Pouring;
use crate::check;
use crate::contacts::loads::{Contact, contacts};
use crate::edit::apply::apply;
use crate::edit::request::Edit;
use crate::edit::shared::Shared;
use crate::engine::budget::Budget;
use crate::engine::simulation::Simulation;
use crate::engine::until::Until;
use crate::engine::watchdog::check_room;
use crate::error::Result;
use crate::geometry::bounds::Bounds;
use crate::math::vector::norm;
use crate::observe::collisions::{Count, Impact, Watch};
use crate::observe::measurement::{Advance, Measurement, Quota};
use crate::physics::draw::seed_from;
use crate::physics::totals;
use crate::state::system::State;
use std::array::from_fn;
use std::fmt;
use std::time::Duration;

pub(super) const MOST_THREADS: u32 = 1024;

/// Hard balls that fly freely between exact collisions.
///
/// ```
/// // Newton's cradle.
/// let r = [[0.0, 0.0], [2.0, 0.0], [3.0, 0.0]];
/// let u = [[1.0, 0.0], [0.0, 0.0], [0.0, 0.0]];
/// let mut world = carom::World::builder(&r, &u).radii(&[0.5]).build()?;
/// world.advance(2.0)?;
/// assert!(world.velocities().eq([[0.0, 0.0], [0.0, 0.0], [1.0, 0.0]]));
/// # Ok::<(), carom::Error>(())
/// ```
///
/// Observing a world does not change its motion: one long [`advance`](Self::advance) and many short
/// ones, a clone and a reloaded checkpoint all follow the same trajectory, bit for bit.
///
/// Any method that runs the world fails with [`Stuck`](crate::Cause::Stuck) or
/// [`Crushed`](crate::Cause::Crushed) if time stops passing. The world is then still valid.
// Worlds that lie side by side and run on different cores must not share a cache line.
#[repr(align(128))]
pub struct World<const D: usize> {
    pub(crate) simulation: Simulation<D>,
    pub(super) shared: Shared,
}

impl<const D: usize> World<D> {
    pub(crate) fn from_state(state: State<D>) -> Self {
        Self { simulation: Simulation::new(state), shared: Shared::default() }
    }

    pub(crate) fn state(&self) -> &State<D> {
        self.simulation.state()
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let mut simulation = self.simulation.with_state(self.state().try_clone()?);
        simulation.compact();
        Ok(Self { simulation, shared: Shared::default() })
    }

    /// The state, with no vacant slot.
    pub(crate) fn compacted(&mut self) -> &State<D> {
        self.simulation.compact();
        self.state()
    }

    /// Does some `work` on this world if it has no vacant slot, and otherwise on a copy that has none.
    pub(crate) fn without_vacancies<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        if self.state().roster.vacant.is_empty() { work(self) } else { work(&self.try_clone()?) }
    }

    pub(crate) fn edit(&mut self, edit: Edit<D>) -> Result<()> {
        // An edit that names slots has done this already, so they stay as they are.
        self.shared.forget_what_differs(self.simulation.ready_for_edit(), &edit.balls);
        apply(&mut self.simulation, edit)?;
        self.shared.catch_up(self.simulation.state());
        Ok(())
    }

    pub(crate) fn measure<M: Measurement<D>>(&mut self, measurement: M) -> Result<M::Found> {
        let mut job = Job::new(self.state(), measurement)?;
        job.work(&mut self.simulation, &Budget::UNLIMITED)?;
        job.found(self.state())
    }

    /// Advances the world by the time `dt`. A collision at exactly the final time is carried out.
    ///
    /// # Errors
    /// If `dt` is negative or not finite.
    pub fn advance(&mut self, dt: f64) -> Result<()> {
        self.measure(Advance::by(dt)?)
    }

    /// Advances the world by the time `dt`, but stops early once it has computed for about `limit`,
    /// so that a program can go on drawing or answering. It returns whether it got to the end.
    /// Stopping early does not change the trajectory.
    ///
    /// # Errors
    /// As for [`advance`](Self::advance).
    pub fn advance_within(&mut self, dt: f64, limit: Duration) -> Result<bool> {
        Job::new(self.state(), Advance::by(dt)?)?
            .work(&mut self.simulation, &Budget::lasting(limit))
    }

    /// Advances the world until its clock reads `time`.
    ///
    /// # Errors
    /// If `time` is in the past or not finite.
    pub fn advance_to(&mut self, time: f64) -> Result<()> {
        check_times("time", &[time], self.time())?;
        let goal = self.state().clock.at(time);
        check_room(self.state(), self.state().clock.limit(&goal))?;
        Pouring::default()
            .run(&mut self.simulation, Until::Time(goal), &Budget::UNLIMITED, None)
            .map(drop)
    }

    /// Runs to the `count`-th collision from now, or to the last collision if there are fewer, and
    /// returns how many there were. A `count` of `u64::MAX` asks for all the collisions that there
    /// are.
    ///
    /// # Errors
    /// [`GaveUp`](crate::Cause::GaveUp) if, after some seconds of work, it has neither found the
    /// next collision nor proved that there is none, as for balls in separate lanes of a periodic
    /// box. It also gives up if all collisions were asked for and they do not come to an end. The
    /// world has then advanced, and is valid.
    pub fn collide(&mut self, count: u64) -> Result<u64> {
        self.count_collisions(Count(Quota::new(count, None)))
    }

    /// Runs as [`collide`](Self::collide) does, and calls `watch` with each collision.
    pub fn collide_with(&mut self, count: u64, watch: impl FnMut(Impact<D>)) -> Result<u64> {
        self.count_collisions(Watch(Quota::new(count, None), watch))
    }

    /// Runs to the `count`-th collision from now or to the clock `time`, whichever comes first, and
    /// returns the number of collisions. Unlike [`collide`](Self::collide), it never gives up.
    ///
    /// # Errors
    /// If `time` is in the past or not finite.
    pub fn collide_until(&mut self, count: u64, time: f64) -> Result<u64> {
        self.count_collisions(Count(Quota::new(count, Some(time))))
    }

    /// Runs as [`collide_until`](Self::collide_until) does, and calls `watch` with each collision.
    pub fn collide_until_with(
        &mut self,
        count: u64,
        time: f64,
        watch: impl FnMut(Impact<D>),
    ) -> Result<u64> {
        self.count_collisions(Watch(Quota::new(count, Some(time)), watch))
    }

    fn count_collisions(&mut self, run: impl Measurement<D, Found = ()>) -> Result<u64> {
        let first = self.collisions();
        self.measure(run).map(|()| self.collisions() - first)
    }

    /// A seed for [`thermostat`](Self::thermostat) and [`heat_wall`](Self::heat_wall), computed
    /// from the clock and the balls. Worlds that differ get independent random streams, and a run
    /// can still be repeated.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(100).seed(7).build()?;
    /// world.thermostat(1.0, 0.5, world.default_seed())?;
    /// # Ok::<(), carom::Error>(())
    /// ```
    pub fn default_seed(&self) -> u64 {
        let motions = self.positions().chain(self.velocities()).flatten();
        seed_from(motions.chain(self.radii()).chain(self.masses()).chain([self.time()]))
    }

    /// The threads that this one world may run on.
    pub fn threads(&self) -> usize {
        self.simulation.threads
    }

    /// Sets the greatest number of threads that may solve the lasting contacts of a pile of 4,096 or more touching balls.
    /// No more are used than the machine has cores, and the trajectory is the same bit for bit. A gas runs on one thread.
    /// A checkpoint does not keep this setting.
    ///
    /// # Errors
    /// Unless it is from 1 to 1,024.
    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        self.simulation.threads = check::whole("Threads", threads as f64, MOST_THREADS)? as usize;
        Ok(())
    }

    /// The number of balls.
    pub fn count(&self) -> usize {
        self.state().count()
    }

    /// The time on the clock.
    pub fn time(&self) -> f64 {
        self.state().clock.reading.rounded
    }

    /// The number of collisions of every kind so far.
    pub fn collisions(&self) -> u64 {
        self.state().ledger.collisions
    }

    /// Each ball's position, wrapped into the box on periodic axes.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = [f64; D]> {
        totals::positions(self.state())
    }

    /// Each ball's position without wrapping, so that it is continuous across periodic sides.
    pub fn unwrapped_positions(&self) -> impl ExactSizeIterator<Item = [f64; D]> {
        self.state().occupied().map(|ball| totals::unwrapped(self.state(), ball))
    }

    /// Each ball's velocity.
    pub fn velocities(&self) -> impl ExactSizeIterator<Item = [f64; D]> {
        totals::present(self.state()).map(|path| path.u)
    }

    /// Each ball's angular velocity. In 2D it lies along z, and is positive anticlockwise.
    pub fn spins(&self) -> impl ExactSizeIterator<Item = [f64; 3]> {
        self.state().occupied().map(|ball| self.state().spin(ball))
    }

    /// The lasting contacts that carry a force, with their forces in the contact solver's latest
    /// time step.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn contacts(&self) -> Result<Vec<Contact<D>>> {
        contacts(self.state())
    }

    /// Each ball's radius.
    pub fn radii(&self) -> impl ExactSizeIterator<Item = f64> {
        self.state().occupied().map(|ball| self.state().balls[ball].radius())
    }

    /// Each ball's mass.
    pub fn masses(&self) -> impl ExactSizeIterator<Item = f64> {
        self.state().occupied().map(|ball| self.state().mass(ball))
    }

    /// The box as it is now.
    pub fn bounds(&self) -> Bounds<D> {
        self.state().walls.bounds_at(self.state().clock.now)
    }

    /// Whether each axis is periodic.
    pub fn periodic(&self) -> [bool; D] {
        from_fn(|axis| self.state().walls.is_periodic(axis))
    }

    /// The total energy: the [`kinetic_energy`](Self::kinetic_energy) plus the
    /// [`potential_energy`](Self::potential_energy). Gravitational potential energy is 0 at the
    /// origin. This and the other totals include free walls and free obstacles.
    pub fn energy(&self) -> f64 {
        totals::energy(self.state())
    }

    /// The total kinetic energy, translational plus rotational.
    pub fn kinetic_energy(&self) -> f64 {
        totals::kinetic_energy(self.state())
    }

    /// The total angular momentum about the origin, including that of the balls' spins. In 2D it
    /// lies along z, and in 1D it is 0.
    pub fn angular_momentum(&self) -> [f64; 3] {
        totals::angular_momentum(self.state())
    }

    /// The centre of mass of the balls of finite mass, computed from their wrapped
    /// [`positions`](Self::positions). It is NaN if there are no such balls.
    pub fn center_of_mass(&self) -> [f64; D] {
        totals::center_of_mass(self.state())
    }

    /// Each ball's speed.
    pub fn speeds(&self) -> impl ExactSizeIterator<Item = f64> {
        self.velocities().map(norm)
    }

    /// The total momentum.
    pub fn momentum(&self) -> [f64; D] {
        totals::momentum(self.state())
    }

    /// The kinetic temperature: twice the translational kinetic energy divided by `D N`, for `N`
    /// balls of finite mass. If every axis is periodic, velocities are measured from that of the
    /// centre of mass, and the divisor is `D (N - 1)`. The flow that shear imposes is subtracted.
    pub fn temperature(&self) -> f64 {
        totals::temperature(self.state())
    }

    /// The work that moving surfaces, balls of infinite mass, shear and compression have done on the balls, and that
    /// forces have done on free walls and obstacles.
    pub fn work(&self) -> f64 {
        totals::work(self.state())
    }

    /// The heat that heated surfaces, a thermostat and compression have given to the balls.
    pub fn heat(&self) -> f64 {
        self.state().ledger.heat
    }
}

impl<const D: usize> Clone for World<D> {
    /// # Panics
    /// If memory runs out.
    fn clone(&self) -> Self {
        self.try_clone().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl<const D: usize> fmt::Debug for World<D> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut summary = out.debug_struct("World");
        summary.field("count", &self.count()).field("time", &self.time());
        summary.field("collisions", &self.collisions()).finish_non_exhaustive()
    }
}
