//! Diffusion, viscosity and conductivity of a fluid at equilibrium, by Einstein's and Helfand's
//! relations (Helfand 1960; for hard spheres, Alder, Gass and Wainwright 1970).
//!
//! Each coefficient is the rate at which the mean square of some moment grows, between one lag and two. The lag
//! must outlast the fluid's memory, so all are measured at a ladder of lags, and one is chosen afterwards.

use super::currents::Currents;
use super::growth::{FEWEST_WINDOWS, Moments, STEPS_PER_LAG, Walks};
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::{Error, Result, fault, require};
use crate::memory;
use crate::observe::enskog::{collision_rate, contact_value};
use crate::observe::estimate::{Estimate, FEWEST_CORRELATION_TIMES};
use crate::observe::measurement::{Measurement, Schedule, volume};
use crate::observe::starts::Starts;
use crate::physics::totals::{temperature, total_mass};
use crate::state::system::State;
use std::f64::consts::PI;
use std::ops::RangeInclusive;

/// The balls diffuse once the correlation of their successive displacements is within this range. At the top, a
/// lag is five times the memory of their velocities. At the bottom, they go three times as far, in the square, as
/// their cages allow. The stress forgets as they do, and displacements show it with far less noise.
///
/// The first range is for disks. Their velocities keep a memory that falls only as 1 / t (Alder and Wainwright 1970),
/// which adds about 0.125 to the correlation at every lag until shear has crossed the box.
const DIFFUSIVE: [RangeInclusive<f64>; 2] = [-0.06..=0.25, -0.06..=0.125];

/// A longer lag that changes a coefficient by so many of its standard errors shows that a lag is too short.
const SIGNIFICANT: f64 = 3.5;

/// What [`World::transport`](crate::World::transport) finds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transport {
    /// The self-diffusion coefficient, with no correction for the finite size of the box.
    pub diffusion: Estimate,
    /// The shear viscosity.
    pub viscosity: Estimate,
    /// The thermal conductivity. It is NaN with bonds, and for a mixture, where heat and matter flow
    /// together.
    pub conductivity: Estimate,
    /// The lag time that was used, after which the currents were no longer correlated.
    pub lag: f64,
}

pub struct Helfand<const D: usize> {
    duration: f64,
    is_lag_given: bool,
    steps: u64,
    steps_done: u64,
    /// The sum of the temperature at each step.
    temperatures: f64,
    currents: Currents<D>,
    moments: Vec<Moments<D>>,
    starts: Starts<D>,
    walks: Vec<Walks<D>>,
}

fn check_fluid<const D: usize>(state: &State<D>) -> Result<()> {
    require!(
        D > 1,
        Unsupported,
        "transport is not supported in 1D, where there is no shear and the other coefficients depend on the \
         length of the box; use meanSquareDisplacement"
    );
    require!(
        state.sources.is_empty(),
        Unsupported,
        "transport is not supported while a source pours"
    );
    require!(
        state.walls.all_periodic() && state.obstacles.is_none() && !state.has_immovable(),
        Unsupported,
        "transport needs a Box that is periodic on every axis, with no Obstacles or infinite \
         masses"
    );
    require!(
        !state.contacts.can_last() && !state.has_field() && !state.has_drag(),
        Unsupported,
        "transport needs a fluid at equilibrium: Restitution must be 1, with no Gravity, \
         Cyclotron, Cohesion, Sticky, Drag, QuadraticDrag, TableFriction or other friction"
    );
    require!(
        state.walls.cell.sliding_speed() == 0.0 && !state.laws.thermostat.is_on(),
        Unsupported,
        "transport needs a fluid that is neither sheared nor thermostatted: set ShearRate and the \
         thermostat's rate to 0"
    );
    require!(
        state.balls.len() > 1 && collision_rate(state) > 0.0,
        Unsupported,
        "transport needs balls that collide: two or more, with a Radius and a Temperature above 0"
    );
    Ok(())
}

/// Whether all the balls are alike, so that heat can flow without matter.
fn is_pure<const D: usize>(state: &State<D>) -> bool {
    let (steps, species) = (state.molecules.steps.as_ref(), &state.roster.species);
    (steps.is_none_or(|it| it.species == 0) || species.iter().all(|&it| it == species[0]))
        && state.molecules.bonds.is_empty()
        && state.masses.iter().all(|&mass| mass == state.mass(0))
        && state.balls.iter().all(|ball| ball.radius() == state.balls[0].radius())
}

fn to_two_digits(value: f64) -> Number {
    Number(format!("{value:.1e}").parse().unwrap_or(value))
}

impl<const D: usize> Helfand<D> {
    pub fn new(state: &State<D>, duration: f64, lag: Option<f64>) -> Result<Self> {
        check_fluid(state)?;
        check::positive("duration", &[duration])?;
        // A dilute gas forgets in two collisions a ball, and a dense one takes more.
        let shortest = lag.unwrap_or((6.0 + 4.0 * contact_value(state)) / collision_rate(state));
        check::positive("Lag", &[shortest])?;
        let (lags, fewest) = (duration / shortest * (1.0 + 1e-12), 2.0 * FEWEST_WINDOWS as f64);
        require!(
            lags >= fewest,
            BadValue,
            "duration is {}; this fluid needs {} or more, and 100 times that for errors of a few per cent",
            Number(duration),
            to_two_digits(1.05 * fewest * shortest)
        );
        require!(lags <= 2e8, TooLarge, "duration is over 2e8 times the Lag, which is the limit");
        let steps = (lags * STEPS_PER_LAG as f64) as u64;
        Ok(Self {
            duration,
            is_lag_given: lag.is_some(),
            steps,
            steps_done: 0,
            temperatures: 0.0,
            currents: Currents::new(state)?,
            moments: Moments::ladder(shortest, steps),
            starts: Starts::new(state)?,
            walks: Walks::ladder(shortest, steps / STEPS_PER_LAG),
        })
    }

    fn end_lag(&mut self, state: &State<D>) -> Result<()> {
        let mut moves = memory::with_capacity(state.balls.len())?;
        moves.extend(self.starts.displacements(state).map(|it| it.1));
        self.starts = Starts::new(state)?;
        for walks in &mut self.walks {
            let Some(longer) = walks.add(state, moves)? else { break };
            moves = longer;
        }
        Ok(())
    }

    /// The number of doublings of the shortest lag after which a longer one changes nothing, and whether there
    /// was a longer one to show that.
    fn choose_lag(&self, rates: &[[Estimate; 2]], watched: usize) -> Result<(usize, bool)> {
        let diffuses = |rung: &usize| DIFFUSIVE[D - 2].contains(&self.walks[*rung].correlation());
        let first = (0..rates.len()).find(diffuses).ok_or_else(|| self.too_short())?;
        let holds = |&rung: &usize| {
            rates[rung + 1..].iter().zip([2f64, 4.0]).all(|(longer, factor)| {
                // A longer lag's own error is from fewer blocks, and rises and falls with its value.
                let mut both = rates[rung].iter().zip(longer).take(watched);
                both.all(|(p, q)| {
                    (q.value - p.value).abs() <= SIGNIFICANT * factor.sqrt() * p.error
                })
            })
        };
        let rung = (first..rates.len()).find(holds).unwrap_or(first);
        Ok((rung, rung == first || rung + 1 < rates.len()))
    }

    fn too_short(&self) -> Error {
        let longest = self.moments.len() - 1;
        let correlation = self.walks[longest].correlation();
        let (limit, what) = match correlation < 0.0 {
            true => (*DIFFUSIVE[D - 2].start(), "caged, as in a glass or a solid"),
            false => (*DIFFUSIVE[D - 2].end(), "moving ballistically, and not yet diffusing"),
        };
        // At long lags the correlation falls as one over the lag, and until then more slowly.
        let factor = 4.0 * correlation / limit;
        fault!(
            BadValue,
            "duration is {}, which is too short for this fluid: after {}, the longest lag that it \
             allows, the balls are still {what}. Run for {} or more, and 100 times that for errors of \
             a few per cent. The world has advanced",
            Number(self.duration),
            to_two_digits(self.moments[longest].lag),
            to_two_digits(factor * self.duration)
        )
    }
}

impl<const D: usize> Measurement<D> for Helfand<D> {
    type Found = Transport;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn next_stop(&self) -> Option<f64> {
        let lags = (self.steps_done + 1) as f64 / STEPS_PER_LAG as f64;
        (self.steps_done < self.steps).then(|| (lags * self.moments[0].lag).min(self.duration))
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.currents.collision(state, record);
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        // Only potential steps change the temperature.
        let is_known = state.molecules.steps.is_none() && self.steps_done > 0;
        let so_far = self.temperatures / self.steps_done as f64;
        self.temperatures += if is_known { so_far } else { temperature(state) };
        self.steps_done += 1;
        self.moments.iter_mut().try_fold(self.currents.take(state), |step, rung| rung.add(step));
        if self.steps_done.is_multiple_of(STEPS_PER_LAG) {
            self.end_lag(state)?;
        }
        Ok(true)
    }

    fn found(self, state: &State<D>) -> Result<Transport> {
        let (rates, is_pure) =
            (Vec::from_iter(self.moments.iter().map(Moments::rates)), is_pure(state));
        let (rung, is_settled) = match self.is_lag_given {
            true => (0, true),
            false => self.choose_lag(&rates, 1 + usize::from(is_pure))?,
        };
        let [shear, heat] = rates[rung].map(|it| if is_settled { it } else { it.unknown() });
        let temperature = self.temperatures / self.steps as f64;
        let per_stress = 1.0 / (volume(state) * temperature);
        // Diffusion has a longer lag, since shear must cross the box.
        let to_cross = ((state.balls.len() as f64).powf(2.0 / D as f64) / 16.0).log2().round();
        let slower = (to_cross as usize).max(rung + 1).min(self.walks.len() - 1);
        let (diffusion, viscosity) = (self.walks[slower].diffusion(), shear.times(per_stress));
        // Disks are carried by eddies as large as the box, whose energy lasts for L² / (8 π² ν). In 2D, L² / ν is the
        // total mass over the viscosity.
        let eddy_lifetime = total_mass(state) / (8.0 * PI * PI * viscosity.value);
        let is_long = D == 3 || self.duration >= FEWEST_CORRELATION_TIMES * eddy_lifetime;
        Ok(Transport {
            diffusion: if is_long { diffusion } else { diffusion.unknown() },
            viscosity,
            conductivity: heat.times(if is_pure { per_stress / temperature } else { f64::NAN }),
            lag: self.moments[rung].lag,
        })
    }
}
