//! What a world must satisfy, however it is made: built, edited or read from a checkpoint.

use super::settings;
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::geometry::contact;
use crate::math::vector::{add, sub};
use crate::obstacle::kind::Obstacle;
use crate::physics::contacts::scales::ACCEPTED_OVERLAP;
use crate::search::snapshot::Snapshot;
use crate::state::finish::Finish;
use crate::state::laws::Laws;
use std::f64::consts::TAU;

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
                    ACCEPTED_OVERLAP * radius(i).min(radius(j)),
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
    obstacles: &[Obstacle],
    largest_radius: f64,
) -> Result<()> {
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

pub fn shaking(amplitude: f64, frequency: f64) -> Result<()> {
    check::moderate("amplitude", &[amplitude])?;
    check::not_negative("frequency", &[frequency])?;
    check::moderate("the wall's acceleration", &[amplitude * (TAU * frequency).powi(2)])
}

/// For the surface with this `number`.
pub fn finish<const D: usize>(finish: &Finish<D>, number: usize) -> Result<()> {
    finish.restitution.map_or(Ok(()), |value| settings::share("Restitution", &[value]))?;
    finish.friction.map_or(Ok(()), |value| settings::coefficient("Friction", &[value]))?;
    let sliding = finish.sliding.unwrap_or([0.0; D]);
    check::moderate("Sliding", &sliding)?;
    require!(
        number >= 2 * D || sliding[number / 2] == 0.0,
        BadValue,
        "Sliding has a part in {}, across wall -{}; it must lie along the wall, which moveWall moves",
        AXIS_NAMES[number / 2],
        number + 1
    );
    Ok(())
}

pub fn spins<const D: usize>(spins: &[[f64; 3]]) -> Result<()> {
    check::moderate("Spin", spins.as_flattened())?;
    let is_about_z = |spin: &[f64; 3]| spin[..2] == [0.0; 2];
    require!(D == 3 || spins.iter().all(is_about_z), BadValue, "a Spin in 2D must lie along z");
    Ok(())
}
