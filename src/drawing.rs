//! What a picture should show of a world's surfaces.

use crate::physics::flight::choose::sure_place;
use crate::state::surface::FIRST_OBSTACLE;
use crate::world::facade::World;

/// For each surface that is heated, moves or absorbs: its `b`, its temperature, and a flag for each of
/// the other two.
pub fn special_surfaces<const D: usize>(world: &World<D>) -> Vec<[f64; 4]> {
    let state = world.state();
    let describe = |surface: usize| {
        let wall = state.walls.sides.as_flattened().get(surface).copied().unwrap_or_default();
        let absorbs = state.surfaces.get(surface).is_some_and(|finish| finish.absorbs());
        [-1.0 - surface as f64, wall.temperature, wall.moves().into(), absorbs.into()]
    };
    let surfaces = 0..state.surfaces.len().max(FIRST_OBSTACLE);
    surfaces.map(describe).filter(|row| row[1..] != [0.0; 3]).collect()
}

/// Whether each obstacle is closed, lets no ball in, and holds none.
pub fn solids<const D: usize>(world: &World<D>) -> Vec<bool> {
    let Some(set) = &world.state().obstacles else { return Vec::new() };
    let enclosures = set.enclosures();
    let mut is_solid = enclosures.closed(set.obstacles().len());
    is_solid
        .iter_mut()
        .zip(0..)
        .for_each(|(it, number)| *it &= world.state().energy_in(number) == 0.0);
    for r in world
        .state()
        .occupied()
        .map(|ball| sure_place(world.state(), ball, world.state().clock.now))
    {
        enclosures.holding(r).into_iter().for_each(|holder| is_solid[holder] = false);
    }
    is_solid
}
