//! What a world must satisfy, however it is made: built, edited or read from a checkpoint.

use super::settings;
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::obstacle::kind::Obstacle;
use crate::state::finish::{FIRST_OBSTACLE, Finish};
use crate::state::laws::Laws;
use crate::state::roster::LAST_SPECIES;
use crate::state::system::State;
use std::f64::consts::TAU;

/// Ball numbers and event counts are sized for this many.
pub const MAX_BALLS: usize = 16_000_000;

pub fn ball_count(count: usize) -> Result<()> {
    require!(count > 0, BadSize, "there are no balls; a world needs at least one");
    require!(count <= MAX_BALLS, TooLarge, "there are {count} balls; the limit is {MAX_BALLS}");
    Ok(())
}

pub fn for_all_or_each(name: &str, given: usize, count: usize) -> Result<()> {
    check::one_per_ball(name, if given == 1 { count } else { given }, count)
}

pub fn sizes_and_masses(radii: &[f64], masses: &[f64], count: usize) -> Result<()> {
    for_all_or_each("Radius", radii.len(), count)?;
    for_all_or_each("Mass", masses.len(), count)?;
    check::not_negative("Radius", radii)?;
    let mut sizes = radii.iter().filter(|&&radius| radius > 0.0);
    sizes.try_for_each(|&radius| check::positive("Radius", &[radius]))?;
    let mut finite = masses.iter().filter(|&&mass| mass != f64::INFINITY);
    finite.try_for_each(|&mass| check::positive("Mass", &[mass]))
}

pub fn species(species: &[u32], count: usize) -> Result<()> {
    for_all_or_each("Species", species.len(), count)?;
    species.iter().try_for_each(|&it| check::whole("Species", it.into(), LAST_SPECIES).map(drop))
}

pub fn sizes_for_steps(
    has_steps: bool,
    mut radii: impl ExactSizeIterator<Item = f64>,
) -> Result<()> {
    require!(
        !has_steps || radii.len() == 0 || radii.any(|radius| radius > 0.0),
        BadValue,
        "Steps go by the contact distance, and every Radius would be 0; give the balls a size"
    );
    Ok(())
}

pub fn states<const D: usize>(r: &[[f64; D]], u: &[[f64; D]]) -> Result<()> {
    check::one_per_ball("u", u.len(), r.len())?;
    check::moderate("r", r.as_flattened())?;
    check::moderate("u", u.as_flattened())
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

pub fn is_rough<const D: usize>(laws: &Laws<D>, surfaces: &[Finish<D>]) -> bool {
    let frictions = surfaces.iter().filter_map(|finish| finish.friction);
    frictions.chain([laws.friction, laws.wall_friction]).any(|friction| laws.is_rough(friction))
}

pub fn can_collapse<const D: usize>(laws: &Laws<D>, surfaces: &[Finish<D>]) -> bool {
    let shares = surfaces.iter().filter_map(|finish| finish.restitution);
    shares.chain([laws.restitution, laws.wall_restitution]).any(|share| share < 1.0)
        || is_rough(laws, surfaces)
}

pub fn refraction<const D: usize>(
    surfaces: &[Finish<D>],
    obstacles: &[Obstacle],
    largest_radius: f64,
) -> Result<()> {
    let is_closed =
        |it: &Obstacle| it.is_closed_in_plane() || matches!(it, Obstacle::Sphere { .. });
    for (number, _) in surfaces.iter().enumerate().filter(|it| it.1.refracts()) {
        require!(
            obstacles.get(number.wrapping_sub(FIRST_OBSTACLE)).is_some_and(is_closed),
            Unsupported,
            "Energy needs a disk, a sphere, an ellipse, a polygon or a closed curve, and b = -{} is none",
            number + 1
        );
        require!(
            largest_radius == 0.0,
            Unsupported,
            "an obstacle's Energy is supported for points only, and Radius reaches {}",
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
    check::moderate("Energy", finish.energy.filter(|&it| it != f64::INFINITY).as_slice())?;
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

pub fn immovable_spins<const D: usize>(state: &State<D>, spins: &[[f64; 3]]) -> Result<()> {
    for (ball, &spin) in spins.iter().enumerate() {
        require!(
            spin == [0.0; 3] || !state.is_immovable(ball),
            Unsupported,
            "ball {} would have infinite Mass and a Spin, which is not supported; set its Spin to 0",
            state.id(ball)
        );
    }
    Ok(())
}
