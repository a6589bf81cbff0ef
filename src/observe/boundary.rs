//! Bounces in Birkhoff's coordinates, for phase portraits.

use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::math::vector::{cross, norm};
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// One bounce of a point off the boundary.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoundaryPoint {
    /// The arc length to the point of the bounce. It is measured along the obstacles in their
    /// order, and then anticlockwise round the box from its lower left corner.
    pub arc_length: f64,
    /// The sine of the angle from the normal to the outgoing velocity, positive clockwise.
    pub sine: f64,
    /// The id of the point that bounced.
    pub a: i32,
}

pub fn check_table<const D: usize>(state: &State<D>) -> Result<()> {
    require!(
        D == 2 && state.largest_radius == 0.0,
        Unsupported,
        "the boundary map is supported only for points (Radius 0) in 2D"
    );
    let pours_balls = state.sources.iter().flat_map(|it| &it.radii).any(|&radius| radius > 0.0);
    require!(
        state.molecules.bonds.is_empty() && !pours_balls,
        Unsupported,
        "the boundary map is not supported with Bonds, or with a source of balls that have a radius"
    );
    require!(
        state.moving.is_empty(),
        Unsupported,
        "the boundary map is not supported with a moving obstacle"
    );
    let walls = &state.walls;
    require!(
        !(walls.any(|wall| wall.position.is_finite())
            && walls.any(|wall| wall.position.is_infinite())),
        Unsupported,
        "the boundary map needs a Box that is closed on every side or open on every side"
    );
    Ok(())
}

pub fn boundary_point<const D: usize>(state: &State<D>, record: &Record<D>) -> BoundaryPoint {
    let (r, u) = (state.balls[record.ball].r(), state.balls[record.ball].u());
    let arc_length = match (record.partner, &state.obstacles) {
        (BodyId::Obstacle(feature), Some(set)) => set.length_to(feature, r),
        (BodyId::Wall(wall), set) => {
            let sides = state.walls.bounds_at(state.clock.now).sides();
            let ([left, right], [bottom, top]) = (sides[0], sides[1]);
            let (width, height) = (right - left, top - bottom);
            let along = [
                2.0 * width + height + top - r[1],
                width + r[1] - bottom,
                r[0] - left,
                width + height + right - r[0],
            ];
            set.as_ref().map_or(0.0, |set| set.length()) + along[wall as usize]
        }
        _ => unreachable!("points meet only walls and obstacles"),
    };
    let sine = if norm(u) > 0.0 { cross(u, record.normal) / norm(u) } else { 0.0 };
    BoundaryPoint { arc_length, sine, a: state.id(record.ball) }
}
