//! What a world must satisfy, however it is made: built, edited or read from a checkpoint.

use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::geometry::contact;
use crate::math::vector::{add, sub};
use crate::obstacle::kind::Obstacle;
use crate::search::snapshot::Snapshot;
use crate::state::laws::Laws;

/// Ball numbers and event counts are sized for this many.
pub const MAX_BALLS: usize = 16_000_000;

pub fn ball_count(count: usize) -> Result<()> {
    require!(count > 0, BadSize, "there are no balls; a world needs at least one");
    require!(count <= MAX_BALLS, TooLarge, "there are {count} balls; the limit is {MAX_BALLS}");
    Ok(())
}

pub fn sizes_and_masses(radii: &[f64], masses: &[f64], count: usize) -> Result<()> {
    for (name, values) in [("Radius", radii), ("Mass", masses)] {
        check::one_per_ball(name, if values.len() == 1 { count } else { values.len() }, count)?;
    }
    check::not_negative("Radius", radii)?;
    radii
        .iter()
        .filter(|&&radius| radius > 0.0)
        .try_for_each(|&radius| check::positive("Radius", &[radius]))?;
    check::positive("Mass", masses)
}

/// The least length of a periodic axis: beyond it, two balls can touch in one image only.
pub fn least_period(radii: &[f64], count: usize) -> f64 {
    let two_largest = radii
        .iter()
        .cycle()
        .take(radii.len().max(count.min(2)))
        .fold([0.0f64; 2], |[first, second], &radius| {
            [first.max(radius), second.max(first.min(radius))]
        });
    2.0 * (two_largest[0] + two_largest[1])
}

pub fn box_sides<const D: usize>(walls: &Walls<D>, radii: &[f64], count: usize) -> Result<()> {
    let least = least_period(radii, count);
    for (axis, sides) in walls.bounds_at(0.0).sides().into_iter().enumerate() {
        check::moderate("Box", &sides.map(|side| if side.is_infinite() { 0.0 } else { side }))?;
        let (period, name) = (walls.periods[axis], AXIS_NAMES[axis]);
        require!(
            period.is_finite(),
            BadBox,
            "the {name} axis is periodic, so Box needs finite {name}min and {name}max"
        );
        require!(
            period == 0.0 || period > least,
            BadBox,
            "Box is {} long in {name}; a periodic axis must be longer than two diameters, {}",
            Number(period),
            Number(least)
        );
    }
    Ok(())
}

pub fn no_overlap<const D: usize>(
    count: usize,
    position: impl Fn(usize) -> [f64; D],
    radius: impl Fn(usize) -> f64,
    walls: &Walls<D>,
    scale: f64,
) -> Result<()> {
    let mut snapshot = Snapshot::new(count, |i| (position(i), radius(i)), walls)?;
    for i in 0..count {
        let (here, mut outcome) = (position(i), Ok(()));
        snapshot.for_each_near(i, |j, shift| {
            if outcome.is_ok() {
                outcome = contact::check_apart(
                    [i, j],
                    add(sub(position(j), here), shift),
                    radius(i) + radius(j),
                    scale,
                );
            }
        });
        outcome?;
    }
    Ok(())
}

/// Refuses features that are each sound, but are not supported together.
pub fn combination<const D: usize>(
    laws: &Laws<D>,
    walls: &Walls<D>,
    obstacles: &[Obstacle],
    largest_radius: f64,
) -> Result<()> {
    for axis in (0..D).filter(|&axis| laws.gravity[axis] != 0.0) {
        require!(
            !walls.is_periodic(axis),
            Unsupported,
            "Gravity along the periodic {} axis is not supported: the balls would speed up for ever",
            AXIS_NAMES[axis]
        );
    }
    if obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::Ellipse { .. })) {
        require!(
            laws.gravity == [0.0; D],
            Unsupported,
            "an ellipse with Gravity is not supported; use arcs or a polygon"
        );
        require!(
            largest_radius == 0.0,
            Unsupported,
            "an ellipse is supported for points only, and Radius reaches {}",
            Number(largest_radius)
        );
    }
    Ok(())
}
