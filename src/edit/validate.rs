//! What a world must satisfy, however it is made: built, edited or read from a checkpoint.

use super::settings;
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::obstacle::kind::Obstacle;
use crate::state::coefficient::Coefficient;
use crate::state::laws::{Laws, Thermostat};
use crate::state::molecules::Molecules;
use crate::state::roster::LAST_SPECIES;
use crate::state::source::Source;
use crate::state::surface::{FIRST_OBSTACLE, SurfaceSettings};
use std::f64::consts::TAU;

/// Ball numbers and event counts are sized for this many.
pub const MAX_BALLS: usize = 16_000_000;

pub fn ball_count(count: usize) -> Result<()> {
    require!(count > 0, BadSize, "there are no balls; at least one is needed");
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
        "the ranges in Steps are multiples of the contact distance, but every Radius would be 0; \
         give the balls a Radius above 0"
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
    for sides in walls.bounds_at(0.0).sides() {
        check::moderate("Box", &sides.map(|side| if side.is_infinite() { 0.0 } else { side }))?;
    }
    walls.cell.check_periods(least_period(radii, count), "two diameters")
}

/// Two balls with these `radii` must feel each other's potential steps in one image only.
pub fn steps_reach<const D: usize>(
    molecules: &Molecules,
    walls: &Walls<D>,
    radii: &[f64],
) -> Result<()> {
    let Some(steps) = &molecules.steps else { return Ok(()) };
    walls.cell.check_periods(
        steps.widest * least_period(radii, radii.len()),
        "twice the reach of the Steps",
    )
}

pub fn steps_cover(molecules: &Molecules, highest: u32) -> Result<()> {
    let size = molecules.steps.as_ref().map_or(0, |steps| steps.species);
    require!(
        size == 0 || highest as usize <= size,
        BadSize,
        "Steps is for {size} species, but Species reaches {highest}; it must cover every species"
    );
    Ok(())
}

/// The fewest species that any restitution or friction has values for, and its name.
pub fn species_limit<const D: usize>(
    laws: &Laws<D>,
    surfaces: &[SurfaceSettings<D>],
) -> Option<(usize, &'static str)> {
    let of_pairs = [
        (Some(&laws.restitution), "Restitution"),
        (Some(&laws.friction), "Friction"),
        (Some(&laws.tangential_restitution), "TangentialRestitution"),
        (Some(&laws.rolling_friction), "RollingFriction"),
        (Some(&laws.cohesion), "Cohesion"),
    ];
    let of_surfaces = surfaces.iter().flat_map(|it| {
        [
            (it.restitution.as_ref(), "a surface's Restitution"),
            (it.friction.as_ref(), "a surface's Friction"),
            (it.cohesion.as_ref(), "a surface's Cohesion"),
        ]
    });
    of_pairs
        .into_iter()
        .chain(of_surfaces)
        .filter_map(|(own, name)| Some((own?.species()?, name)))
        .min()
}

pub fn species_are_covered<const D: usize>(
    laws: &Laws<D>,
    surfaces: &[SurfaceSettings<D>],
    highest: u32,
) -> Result<()> {
    let Some((size, name)) = species_limit(laws, surfaces) else { return Ok(()) };
    require!(
        highest as usize <= size,
        BadSize,
        "{name} is for {size} species, but Species reaches {highest}; it must cover every species"
    );
    Ok(())
}

/// Whether any contact can change a spin.
pub fn is_rough<const D: usize>(laws: &Laws<D>, surfaces: &[SurfaceSettings<D>]) -> bool {
    [&laws.friction, &laws.rolling_friction].iter().any(|own| own.any(|it| it > 0.0))
        || laws.wall_friction > 0.0
        || surfaces.iter().any(SurfaceSettings::is_rough)
}

pub fn thermostat(temperature: f64, rate: f64, seed: u64) -> Result<Thermostat> {
    check::not_negative("temperature", &[temperature])?;
    check::not_negative("rate", &[rate])?;
    if rate == 0.0 {
        return Ok(Thermostat::NONE);
    }
    check::positive("rate", &[rate]).map(|()| Thermostat { temperature, rate, seed })
}

pub fn refraction<const D: usize>(
    surfaces: &[SurfaceSettings<D>],
    obstacles: &[Obstacle],
    largest_radius: f64,
) -> Result<()> {
    let is_closed =
        |it: &Obstacle| it.is_closed_in_plane() || matches!(it, Obstacle::Sphere { .. });
    for (number, _) in surfaces.iter().enumerate().filter(|it| it.1.refracts()) {
        require!(
            obstacles.get(number.wrapping_sub(FIRST_OBSTACLE)).is_some_and(is_closed),
            Unsupported,
            "Energy needs a disk, a sphere, an ellipse, a polygon or a closed curve, and b = -{} \
             is none of these",
            number + 1
        );
        require!(
            largest_radius == 0.0,
            Unsupported,
            "an obstacle's Energy is supported for points only (Radius 0), but the largest Radius \
             is {}",
            Number(largest_radius)
        );
    }
    Ok(())
}

pub fn shaking(amplitude: f64, frequency: f64) -> Result<()> {
    check::moderate("amplitude", &[amplitude])?;
    check::not_negative("frequency", &[frequency])?;
    check::moderate(
        "the peak acceleration of the shaking",
        &[amplitude * (TAU * frequency).powi(2)],
    )
}

/// For the surface with this `number`.
pub fn surface<const D: usize>(surface: &SurfaceSettings<D>, number: usize) -> Result<()> {
    settings::share("Restitution", surface.restitution.as_ref().map_or(&[], Coefficient::values))?;
    settings::coefficient("Friction", surface.friction.as_ref().map_or(&[], Coefficient::values))?;
    check::not_negative("Cohesion", surface.cohesion.as_ref().map_or(&[], Coefficient::values))?;
    check::moderate("Energy", surface.energy.filter(|&it| it != f64::INFINITY).as_slice())?;
    settings::share("Absorbing", surface.absorbing.as_slice())?;
    settings::share("Diffuse", surface.diffuse.as_slice())?;
    check::not_negative("Temperature", surface.temperature.as_slice())?;
    let sliding = surface.sliding.unwrap_or([0.0; D]);
    check::moderate("Sliding", &sliding)?;
    require!(
        number >= 2 * D || sliding[number / 2] == 0.0,
        BadValue,
        "Sliding has a component in {}, perpendicular to wall -{}; it must lie along the wall. To \
         move the wall itself, use moveWall",
        AXIS_NAMES[number / 2],
        number + 1
    );
    Ok(())
}

pub fn spins<const D: usize>(spins: &[[f64; 3]]) -> Result<()> {
    check::moderate("Spin", spins.as_flattened())?;
    spin_axes::<D>(spins)
}

pub fn spin_axes<const D: usize>(spins: &[[f64; 3]]) -> Result<()> {
    let is_still = |spin: &[f64; 3]| *spin == [0.0; 3];
    require!(
        D > 1 || spins.iter().all(is_still),
        Unsupported,
        "a 1D world is not supported with Spin"
    );
    let is_about_z = |spin: &[f64; 3]| spin[..2] == [0.0; 2];
    require!(D == 3 || spins.iter().all(is_about_z), BadValue, "a Spin in 2D must lie along z");
    Ok(())
}

pub fn immovable_spin(id: i32, mass: f64, spin: [f64; 3]) -> Result<()> {
    require!(
        spin == [0.0; 3] || mass.is_finite(),
        Unsupported,
        "ball {id} would have infinite Mass and a Spin, which is not supported; set its Spin to 0"
    );
    Ok(())
}

const MAX_SOURCES: usize = 1000;

/// For one that comes after so many `others`.
pub fn source<const D: usize>(source: &Source<D>, others: usize) -> Result<()> {
    let Source { radii, masses, .. } = source;
    require!(
        others < MAX_SOURCES,
        TooLarge,
        "{MAX_SOURCES} sources are pouring, which is the limit"
    );
    let lengths =
        [("Radius", radii.len()), ("Mass", masses.len()), ("Species", source.species.len())];
    for (name, length) in lengths {
        require!(length > 0, BadSize, "{name} has no numbers");
    }
    sizes_and_masses(radii, &[1.0], radii.len())?;
    check::positive("Mass", masses)?;
    species(&source.species, source.species.len())?;
    check::positive("Rate", &[source.rate])?;
    check::not_negative("Temperature", &[source.temperature])?;
    check::not_negative("the clock", &[source.start])?;
    check::moderate("Velocity", &source.velocity)?;
    check::moderate("Region", source.region.as_flattened())?;
    for ([low, high], name) in source.region.into_iter().zip(AXIS_NAMES) {
        require!(low <= high, BadBox, "Region is empty along {name}, or lies outside the Box");
    }
    Ok(())
}
