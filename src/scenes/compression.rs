//! Lubachevsky and Stillinger's compression (1990): the balls grow as they fly.
//!
//! It runs on a copy with smooth, elastic balls, in stages. After each the heat of compression is taken out,
//! and the world may catch up with the copy.

use crate::boundary::walls::Wall;
use crate::check::{self, Number};
use crate::contacts::state::Contacts;
use crate::edit::combinations::{WITH_DRAG, refuse};
use crate::edit::request::{BallChanges, Edit};
use crate::edit::scales::update_scales;
use crate::edit::validate::least_period;
use crate::engine::budget::Budget;
use crate::engine::origin::synchronize;
use crate::engine::simulation::Simulation;
use crate::engine::until::Until;
use crate::error::{Result, require};
use crate::geometry::volume::side_of;
use crate::math::vector::{add_scaled, sub};
use crate::memory;
use crate::observe::container::room;
use crate::physics::pair::growing::MOST_GROWTH;
use crate::physics::totals::{degrees_of_freedom, frame, rotational_energy, temperature};
use crate::physics::totals::{total_mass, volume_of_balls};
use crate::state::ball::Ball;
use crate::state::laws::Laws;
use crate::state::system::State;
use crate::world::facade::World;

/// Gaps are then about this share of a diameter, and rounding errors are not far below.
const HIGHEST_PRESSURE: f64 = 1e10;

/// A stage lasts this over the rate, in collisions per ball. Each collision heats a ball by about the rate, so the
/// temperature stays within a few percent.
const HEATING: f64 = 0.02;

/// A stage's collisions tell its pressure, so it has this many at least.
const SHORTEST_STAGE: f64 = 200.0;

/// Where [`World::compress`] stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Compressed {
    /// The packing fraction that the world now has.
    pub packing: f64,
    /// The reduced pressure `P V / (N T)` in the last stage of the compression.
    pub pressure: f64,
    /// Whether it stopped short of the packing that was asked for, because the pressure reached its limit.
    pub is_jammed: bool,
}

impl<const D: usize> World<D> {
    /// Grows all radii by a common factor, at the present temperature, until the
    /// [`packing`](Self::packing) fraction is `packing` or the reduced pressure `P V / (N T)`
    /// reaches `max_pressure`. The mean diameter grows at `rate` times
    /// `sqrt(temperature / mean mass)`. During the compression the balls are smooth and elastic,
    /// and any thermostat is off.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(100).periodic([true; 2]).build()?;
    /// assert!(!world.compress(0.6, 1e-3, 1e8)?.is_jammed);
    /// assert!((world.packing() - 0.6).abs() < 1e-12);
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If neither the box nor obstacles confine the balls, or the world has potential steps, shear,
    /// gravity, a magnetic field, drag, a ball of infinite mass, a source, or a surface that moves,
    /// is heated, is diffuse or absorbs.
    pub fn compress(&mut self, packing: f64, rate: f64, max_pressure: f64) -> Result<Compressed> {
        let mut compression = Compression::new(self.compacted(), packing, rate, max_pressure)?;
        compression.work(self, &Budget::UNLIMITED).map(|_| compression.outcome())
    }
}

struct Stage {
    until: Until,
    /// The largest radius and the work, as it began.
    radius: f64,
    work: f64,
}

pub struct Compression<const D: usize> {
    copy: Simulation<D>,
    stage: Option<Stage>,
    stage_collisions: u64,
    temperature: f64,
    /// The world's at first. The copy has no spins.
    rotational_energy: f64,
    /// The largest radius: at first, at the packing that is wanted, and the most that the periods allow.
    radii: [f64; 3],
    /// The volume that the packing is a share of.
    room: f64,
    /// `P V / N T` in the latest stage.
    pressure: f64,
    max_pressure: f64,
}

fn check<const D: usize>(
    (state, room): (&State<D>, f64),
    wanted: f64,
    rate: f64,
    max_pressure: f64,
) -> Result<()> {
    for (name, value, most) in [
        ("packing", wanted, 1.0),
        ("Rate", rate, 1.0),
        ("MaxPressure", max_pressure, HIGHEST_PRESSURE),
    ] {
        check::positive(name, &[value])?;
        let (given, limit) = (Number(value), Number(most));
        require!(value <= most, BadValue, "{name} is {given}; it must be {limit} or less");
    }
    require!(
        max_pressure > 1.0,
        BadValue,
        "MaxPressure is {}; it must be above 1, since it is the reduced pressure P V / (N T), \
         which is 1 for an ideal gas",
        Number(max_pressure)
    );
    let walls = &state.walls;
    refuse(
        "compress is",
        &[
            (!state.moving.is_empty(), "with a moving obstacle"),
            (room.is_infinite(), "in a Box with an open side, unless Obstacles hold the balls"),
            (state.molecules.steps.is_some(), "with Steps"),
            (walls.cell.is_sheared(), "with a ShearRate"),
            (state.has_gravity(), "with Gravity"),
            (state.has_field(), "with Cyclotron"),
            (state.has_drag(), WITH_DRAG),
            (state.has_scatterer(), "with a hot or a diffuse surface"),
            (!state.sources.is_empty(), "while a source pours"),
            (state.has_immovable(), "with an infinite Mass"),
            (walls.any(Wall::moves), "with a moving wall"),
            (walls.any_is_heated(), "with a heated wall"),
            (state.has_absorber(), "with an absorbing surface"),
        ],
    )?;
    let present = volume_of_balls(state) / room;
    require!(
        present > 0.0,
        BadValue,
        "compress multiplies the radii by a common factor, but all are 0; set Radius first"
    );
    require!(
        wanted >= present * (1.0 - 1e-12),
        BadValue,
        "packing is {}, but the world's Packing is {} already, and compress can only raise it; to \
         shrink the balls, set Radius",
        Number(wanted),
        Number(present)
    );
    require!(
        temperature(state) > 1e-120,
        BadValue,
        "compress needs moving balls, but Temperature is 0; set Velocity first"
    );
    Ok(())
}

impl<const D: usize> Compression<D> {
    pub fn new(state: &State<D>, wanted: f64, rate: f64, max_pressure: f64) -> Result<Self> {
        let volume = room(state)?;
        check((state, volume), wanted, rate, max_pressure)?;
        let mut copy = state.try_clone()?;
        synchronize(&mut copy);
        (copy.laws, copy.contacts) = (Laws::DEFAULT, Contacts::NONE);
        (copy.surfaces, copy.spins, copy.thermostat_times) = (Vec::new(), Vec::new(), Vec::new());
        let radii = memory::collect(copy.balls.iter().map(Ball::radius))?;
        copy.largest_radius = radii.iter().copied().fold(0.0, f64::max);
        update_scales(&mut copy);

        let (count, temperature) = (radii.len() as f64, temperature(&copy));
        let speed = rate * (temperature * count / total_mass(&copy)).sqrt();
        copy.growth = speed * count / (2.0 * radii.iter().sum::<f64>());
        let ratio = wanted / (volume_of_balls(&copy) / volume);
        let factor = side_of::<D>(ratio);
        let room = copy.walls.cell.shortest_period() / least_period(&radii, radii.len());
        let collisions = count * (HEATING / rate).clamp(1.0, 10.0);
        Ok(Self {
            radii: [1.0, factor, room * (1.0 - 1e-9)].map(|it| it * copy.largest_radius),
            copy: Simulation::new(copy),
            stage: None,
            stage_collisions: collisions.max(SHORTEST_STAGE) as u64,
            temperature,
            rotational_energy: rotational_energy(state),
            room: volume,
            pressure: 1.0,
            max_pressure,
        })
    }

    fn has_reached(&self, radius: f64) -> bool {
        self.copy.state().largest_radius >= radius * (1.0 - 8.0 * f64::EPSILON)
    }

    fn is_done(&self) -> bool {
        self.has_reached(self.radii[1]) || self.pressure >= self.max_pressure
    }

    /// Gives true once it is done, and false if the budget ran out first.
    pub fn work(&mut self, world: &mut World<D>, budget: &Budget) -> Result<bool> {
        let mut has_caught_up = false;
        while self.stage.is_some() || !self.is_done() {
            let stage = self.stage.take().map_or_else(|| self.next_stage(), Ok)?;
            if !self.copy.run(stage.until, budget, None)? {
                self.stage = Some(stage);
                return Ok(false);
            }
            self.end_stage(&stage);
            // Updating the world costs about as much as a stage, so it is done only once a call, and at the end.
            if !has_caught_up || self.is_done() || self.has_reached(self.radii[2]) {
                self.bring_up(world)?;
                has_caught_up = true;
            }
            if budget.is_spent() {
                return Ok(self.is_done());
            }
        }
        Ok(true)
    }

    fn next_stage(&self) -> Result<Stage> {
        let (state, [_, wanted, most]) = (self.copy.state(), self.radii);
        require!(
            !self.has_reached(most),
            BadBox,
            "at packing {:.4} a periodic axis is only two diameters long, so the balls can grow no \
             more; use more balls",
            volume_of_balls(state) / self.room
        );
        let share = (wanted.min(most) / state.largest_radius - 1.0).min(0.99 * MOST_GROWTH);
        let goal = state.clock.after(share / state.growth);
        let until = Until::Either(goal, state.ledger.collisions + self.stage_collisions);
        Ok(Stage { until, radius: state.largest_radius, work: state.ledger.work })
    }

    fn end_stage(&mut self, stage: &Stage) {
        let state = self.copy.state_to_edit();
        synchronize(state);
        let count = state.balls.len();
        let half_freedom = 0.5 * degrees_of_freedom(D, count, state.walls.all_periodic());
        // Growing takes the work (P V - N T) D d(ln radius), and all of that goes into T.
        let heating = (state.ledger.work - stage.work) / (half_freedom * self.temperature);
        let strain = (D * count) as f64 * (state.largest_radius / stage.radius).ln();
        self.pressure = 1.0 + half_freedom * heating.ln_1p() / strain;

        let (flow, heated) = (frame(state), temperature(state));
        let factor = (self.temperature / heated).sqrt();
        for ball in &mut state.balls {
            ball.set(ball.r(), add_scaled(flow, sub(ball.u(), flow), factor), 0.0);
        }
        state.ledger.heat += half_freedom * (self.temperature - heated);
    }

    fn bring_up(&self, world: &mut World<D>) -> Result<()> {
        let copy = self.copy.state();
        let (r, u): (Vec<_>, Vec<_>) = copy.balls.iter().map(|ball| (ball.r(), ball.u())).unzip();
        let (slots, radii) = (memory::collect(0..r.len())?, copy.radii()?);
        let grown = BallChanges {
            slots,
            r: Some(&r),
            u: Some(&u),
            radii: Some(&radii),
            ..BallChanges::default()
        };
        world.edit(Edit::of_balls(grown))?;
        let state = world.simulation.state_to_edit();
        state.laps.copy_from_slice(&copy.laps);
        (state.clock, state.ledger) = (copy.clock, copy.ledger);
        // A ball keeps its spin as its moment of inertia grows, which takes work too.
        state.ledger.work += rotational_energy(state) - self.rotational_energy;
        update_scales(state);
        Ok(())
    }

    pub fn outcome(&self) -> Compressed {
        let (packing, is_jammed) =
            (volume_of_balls(self.copy.state()) / self.room, !self.has_reached(self.radii[1]));
        Compressed { packing, pressure: self.pressure, is_jammed }
    }

    /// The share that is done, by whichever end is nearer.
    pub fn progress(&self) -> f64 {
        let [first, wanted, _] = self.radii;
        let grown = (self.copy.state().largest_radius - first) / (wanted - first);
        grown.max(self.pressure.ln() / self.max_pressure.ln())
    }
}
