//! Laying out a world's obstacles.

use crate::contacts::scales::ACCEPTED_OVERLAP;
use crate::error::Result;
use crate::memory;
use crate::obstacle::code;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::{ObstacleSet, Room};
use crate::physics::totals::positions;
use crate::state::finish::{FIRST_OBSTACLE, Finish};
use crate::state::system::State;
use std::collections::{HashMap, VecDeque};
use std::slice::from_ref;
use std::sync::Arc;

pub fn lay_out_clear_of_balls<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
    has_field: bool,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    let set =
        lay_out(state, obstacles, state.walls.bounds_at(state.clock.now).scale(&[]), has_field)?;
    if let Some(set) = &set {
        let mut balls = positions(state).zip(&state.balls).enumerate();
        balls.try_for_each(|(number, (r, ball))| {
            set.check_clear(
                state.id(number) as usize - 1,
                r,
                ball.radius(),
                ACCEPTED_OVERLAP * ball.radius(),
            )
        })?;
    }
    Ok(set)
}

/// `scale` is the size of the box's coordinates.
pub fn lay_out<const D: usize>(
    state: &State<D>,
    obstacles: Vec<Obstacle>,
    scale: f64,
    has_field: bool,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    if obstacles.is_empty() {
        return Ok(None);
    }
    let (bounds, periods) = (state.walls.bounds_at(0.0), state.walls.periods);
    let room = Room { bounds, periods, scale, largest_radius: state.largest_radius, has_field };
    Ok(Some(Arc::new(ObstacleSet::new(obstacles, room)?)))
}

/// Gives each `new` obstacle the settings of the `old` one that it equals, wherever that was in the list.
pub fn carry_over<const D: usize>(
    surfaces: &mut Vec<Finish<D>>,
    old: &[Obstacle],
    new: &[Obstacle],
) -> Result<()> {
    if surfaces.len() <= FIRST_OBSTACLE {
        return Ok(());
    }
    // Adding 0 makes -0 the same as 0.
    let key = |it| Vec::from_iter(code::encode(from_ref(it)).iter().map(|x| (x + 0.0).to_bits()));
    let mut kept = HashMap::<_, VecDeque<_>>::new();
    for (obstacle, finish) in old.iter().zip(surfaces.drain(FIRST_OBSTACLE..)) {
        kept.entry(key(obstacle)).or_default().push_back(finish);
    }
    memory::reserve(surfaces, new.len())?;
    let settings = |it| kept.get_mut(&key(it)).and_then(VecDeque::pop_front).unwrap_or_default();
    surfaces.extend(new.iter().map(settings));
    while surfaces.len() > FIRST_OBSTACLE && surfaces.last() == Some(&Finish::default()) {
        surfaces.pop();
    }
    Ok(())
}
