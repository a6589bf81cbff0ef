//! The one way to change a world: draft it, check it whole, and only then commit it.

use super::validate;
use crate::boundary::walls::Walls;
use crate::engine::origin;
use crate::engine::simulation::Simulation;
use crate::engine::watchdog;
use crate::error::Result;
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::ObstacleSet;
use crate::physics::totals::{REST_SHARE, natural_speed, positions};
use crate::state::laws::Laws;
use crate::state::system::State;
use std::sync::Arc;

/// What a world is to become. None leaves a thing as it is.
pub struct Draft<'a, const D: usize> {
    pub laws: Laws<D>,
    /// Placed as they are at the present.
    pub walls: Walls<D>,
    pub obstacles: Option<Vec<Obstacle>>,
    pub velocities: Option<&'a [[f64; D]]>,
}

pub fn edit<'a, const D: usize>(
    simulation: &mut Simulation<D>,
    change: impl FnOnce(&mut Draft<'a, D>) -> Result<()>,
) -> Result<()> {
    let state = simulation.state();
    let walls = state.walls.moved_on(state.clock.now);
    let mut draft = Draft { laws: state.laws, walls, obstacles: None, velocities: None };
    change(&mut draft)?;
    let Draft { laws, walls, obstacles, velocities } = draft;

    let listed = obstacles.as_deref().unwrap_or(state.obstacle_list());
    validate::combination(&laws, &walls, listed, state.largest_radius)?;
    let obstacles = obstacles.map(|list| lay_out_clear_of_balls(state, list)).transpose()?;
    let column = || memory::filled(0, if laws.gravity == [0.0; D] { 0 } else { state.balls.len() });
    let gravity_columns =
        if laws.gravity == state.laws.gravity { None } else { Some((column()?, column()?)) };
    let starts_drawing = walls.any_is_heated() && state.draws.is_empty();
    let draws = starts_drawing.then(|| memory::filled(0, state.balls.len())).transpose()?;

    // Nothing can fail from here on.
    let state = simulation.state_to_edit();
    if let Some(draws) = draws {
        state.draws = draws;
    }
    if let Some(columns) = gravity_columns {
        (state.resting, state.quick_flights) = columns;
    }
    if let Some(velocities) = velocities {
        state.balls.iter_mut().zip(velocities).for_each(|(ball, &u)| ball.set(ball.r(), u, 0.0));
        state.resting.fill(0);
    }
    for axis in (0..D).filter(|&axis| walls.sides[axis] != state.walls.sides[axis]) {
        state.resting.iter_mut().for_each(|bits| *bits &= !(1 << axis));
    }
    if let Some(obstacles) = obstacles {
        if let (Some(old), Some(new)) = (&state.obstacles, &obstacles) {
            for ball in &mut state.balls {
                ball.set(new.keep_sides(old, ball.r(), ball.radius()), ball.u(), 0.0);
            }
        }
        state.obstacles = obstacles;
    }
    (state.laws, state.walls) = (laws, walls);
    reckon_scales(state);
    Ok(())
}

/// Works out what the engine takes from a world as it is made or changed.
pub fn reckon_scales<const D: usize>(state: &mut State<D>) {
    let speed = natural_speed(state);
    state.laws.natural_rest_speed = REST_SHARE * speed;
    origin::plan_first_epoch(state, speed);
    watchdog::reset(state);
}

fn lay_out_clear_of_balls<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    let set = lay_out(state, obstacles, state.walls.bounds_at(state.clock.now).scale(&[]))?;
    if let Some(set) = &set {
        let mut balls = positions(state).zip(&state.balls).enumerate();
        balls.try_for_each(|(number, (r, ball))| set.check_clear(number, r, ball.radius()))?;
    }
    Ok(set)
}

/// `box_scale` is the size of the box's coordinates.
pub fn lay_out<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
    box_scale: f64,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    if obstacles.is_empty() {
        return Ok(None);
    }
    let (bounds, periods) = (state.walls.bounds_at(0.0), state.walls.periods);
    Ok(Some(Arc::new(ObstacleSet::new(
        obstacles,
        &bounds,
        periods,
        box_scale,
        state.largest_radius,
    )?)))
}
