//! Laying out a world's obstacles.

use crate::boundary::walls::Walls;
use crate::error::{Result, fault};
use crate::memory;
use crate::obstacle::code;
use crate::obstacle::group::{ObstacleGroup, numbers_in};
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::{ObstacleSet, Room};
use crate::state::surface::{FIRST_OBSTACLE, SurfaceSettings};
use std::collections::{HashMap, VecDeque};
use std::slice::from_ref;
use std::sync::Arc;

/// `scale` is the size of the box's coordinates. The obstacles suit balls up to the `largest_radius`. Those that are
/// `moving` get no pieces.
pub fn lay_out<const D: usize>(
    (obstacles, moving): (Vec<Obstacle>, &[ObstacleGroup<D>]),
    walls: &Walls<D>,
    [scale, largest_radius]: [f64; 2],
    has_field: bool,
) -> Result<Option<Arc<ObstacleSet<D>>>> {
    if obstacles.is_empty() {
        return Ok(None);
    } else if const { D == 1 } {
        return Err(fault!(
            Unsupported,
            "a 1D world is not supported with Obstacles; for a barrier, use a ball of Mass Inf"
        ));
    }
    let (bounds, periods) = (walls.bounds_at(0.0), walls.cell.periods());
    let room = Room { bounds, periods, scale, largest_radius, has_field };
    Ok(Some(Arc::new(ObstacleSet::leaving_out(obstacles, numbers_in(moving), room)?)))
}

/// For each `old` obstacle, the place of the `new` one that equals it, wherever that is in the list.
pub fn places_in(old: &[Obstacle], new: &[Obstacle]) -> Vec<Option<u32>> {
    // Adding 0 makes -0 the same as 0.
    let key = |it| Vec::from_iter(code::encode(from_ref(it)).iter().map(|x| (x + 0.0).to_bits()));
    let mut places = HashMap::<_, VecDeque<_>>::new();
    for (obstacle, place) in new.iter().zip(0..) {
        places.entry(key(obstacle)).or_default().push_back(place);
    }
    old.iter().map(|it| places.get_mut(&key(it)).and_then(VecDeque::pop_front)).collect()
}

/// The `settings` of the walls, and those of the old obstacles at their new `places`.
pub fn carry_over<const D: usize>(
    settings: &[SurfaceSettings<D>],
    places: &[Option<u32>],
) -> Result<Vec<SurfaceSettings<D>>> {
    let (of_walls, of_obstacles) = settings.split_at(settings.len().min(FIRST_OBSTACLE));
    let (mut surfaces, blank) = (of_walls.to_vec(), SurfaceSettings::default());
    for (own, place) in of_obstacles.iter().zip(places).filter(|it| *it.0 != blank) {
        if let Some(number) = place.map(|place| FIRST_OBSTACLE + place as usize) {
            memory::lengthen(&mut surfaces, number + 1, blank.clone())?;
            surfaces[number] = own.clone();
        }
    }
    Ok(surfaces)
}
