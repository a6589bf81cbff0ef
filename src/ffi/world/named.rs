//! Changes that take several lists of numbers, each under a name.

use super::any::with_world;
use crate::check::Number;
use crate::edit::weights::Weights;
use crate::error::{Result, require};
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::math::vector::embed;
use crate::state::coefficient::Coefficient;
use crate::state::surface::SurfaceSettings;
use crate::world::facade::World;
use crate::world::new_balls::NewBalls;
use crate::world::properties::{species, spin_width, spins};

pub struct Named<'a>(Vec<(&'a str, &'a [f64])>);

fn whole_seed(seed: f64) -> Result<u64> {
    let (is_whole, given) = (seed as u64 as f64 == seed, Number(seed));
    require!(is_whole, BadValue, "Seed is {given}; it must be a whole number, 0 or more");
    Ok(seed as u64)
}

impl<'a> Named<'a> {
    /// Each of the `names` must be among the `known`, and come once.
    pub unsafe fn read(
        names: &'a str,
        values: *const f64,
        lengths: *const u64,
        known: &str,
    ) -> Result<Self> {
        let names = Vec::from_iter(names.split(',').map(str::trim).filter(|_| !names.is_empty()));
        for (number, name) in names.iter().enumerate() {
            let is_known =
                known.split(", ").any(|it| it == *name) && !names[..number].contains(name);
            require!(
                is_known,
                BadValue,
                "names has '{name}'; each must be one of {known}, and may appear only once"
            );
        }
        let lengths = unsafe { buffer::inputs("lengths", lengths, names.len() as u64) }?;
        let total = lengths.iter().fold(0, |sum: u64, &length| sum.saturating_add(length));
        let mut rest = unsafe { buffer::inputs("values", values, total) }?;
        let lists =
            lengths.iter().map(|&length| rest.split_off(..length as usize).unwrap_or_default());
        Ok(Self(names.into_iter().zip(lists).collect()))
    }

    pub fn list(&self, name: &str) -> Option<&'a [f64]> {
        self.0.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    pub fn exactly<const N: usize>(&self, name: &str) -> Result<Option<[f64; N]>> {
        let Some(values) = self.list(name) else { return Ok(None) };
        require!(
            values.len() == N,
            BadSize,
            "{name} has {} numbers; it must have {N}",
            values.len()
        );
        Ok(Some(embed(values)))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>> {
        Ok(self.exactly(name)?.map(|[value]| value))
    }

    pub fn seed(&self) -> Result<Option<u64>> {
        self.number("Seed")?.map(whole_seed).transpose()
    }

    fn by_species(&self, name: &str) -> Result<Option<Coefficient>> {
        require!(self.list(name) != Some(&[]), BadSize, "{name} has no numbers");
        Ok(self.list(name).map(|values| Coefficient::new(values.len(), values)))
    }

    fn add_to<const D: usize>(&self, world: &mut World<D>) -> Result<i32> {
        let vectors = |name: &str| {
            let (vectors, rest) = self.list(name).unwrap_or_default().as_chunks();
            require!(rest.is_empty(), BadSize, "{name} must have {D} numbers for each ball");
            Ok(vectors)
        };
        let (r, u, width) = (vectors("Position")?, vectors("Velocity")?, spin_width(D));
        let species = self.list("Species").map(species).transpose()?;
        let spins = self
            .list("Spin")
            .map(|it| spins::<D>(it, [it.len().div_ceil(width), width.min(it.len())], r.len()));
        let (radii, weights) =
            (self.list("Radius"), Weights::either(self.list("Mass"), self.list("Density"))?);
        let spins = spins.transpose()?;
        let (species, spins) = (species.as_deref(), spins.as_deref());
        let drags = [self.list("Drag"), self.list("QuadraticDrag")];
        let balls = NewBalls { r, u, radii, weights, species, spins, drags };
        world.add(balls).map(|ids| *ids.start())
    }

    fn set_on<const D: usize>(&self, world: &mut World<D>, b: &[i32]) -> Result<()> {
        let is_drive = |it: &(&str, &[f64])| {
            ["Velocity", "Shaking"].contains(&it.0) || (it.0 == "Temperature" && it.1.len() == 2)
        };
        require!(
            self.0.len() == 1 || !self.0.iter().any(is_drive),
            BadValue,
            "Velocity, Shaking and a Temperature with its seed each need a call of their own"
        );
        if let Some([velocity]) = self.exactly("Velocity")? {
            return world.move_wall(b, velocity);
        } else if let Some([amplitude, frequency]) = self.exactly("Shaking")? {
            return world.shake_wall(b, amplitude, frequency);
        } else if let Some(&[temperature, seed]) = self.list("Temperature") {
            return world.heat_wall(b, temperature, whole_seed(seed)?);
        }
        let settings = SurfaceSettings {
            restitution: self.by_species("Restitution")?,
            friction: self.by_species("Friction")?,
            cohesion: self.by_species("Cohesion")?,
            sliding: self.exactly("Sliding")?,
            absorbing: self.number("Absorbing")?,
            diffuse: self.number("Diffuse")?,
            temperature: self.number("Temperature")?,
            seed: self.seed()?,
            energy: self.number("Energy")?,
        };
        world.change_surfaces(b, &settings)
    }
}

/// Adds balls, as `carom_world_add` does, from named lists. `first_id` gets the id of the first new
/// ball, and the others count up from it.
///
/// Named lists are passed in three arrays. `names` is UTF-8, with commas between the names.
/// `lengths` has a count for each name, and `values` has that many numbers for each name in turn.
///
/// "Position" and "Velocity" are required. "Radius", "Mass" or "Density", "Species", "Spin", "Drag"
/// and "QuadraticDrag" each hold one value for all the new balls, or one for each. A spin is one
/// number in 2D, and three in 3D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_add_named(
    world: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
    first_id: *mut i32,
) -> i32 {
    guard(|| unsafe {
        let known = "Position, Velocity, Radius, Mass, Density, Species, Spin, Drag, QuadraticDrag";
        let named =
            Named::read(buffer::text("names", names, names_length)?, values, lengths, known)?;
        let first_id = buffer::output("first_id", first_id)?;
        with_world!(world, |held| held.change(|world| named.add_to(world).map(|id| *first_id = id)))
    })
}

/// Changes the `count` walls and obstacles in `b`, from named lists (see `carom_world_add_named`).
/// If the call is refused, none of them changes. "Restitution", "Friction" and "Cohesion" hold one
/// number, or one for each species. "Sliding" is as for `carom_world_set_surface`, and "Energy" as
/// for `carom_world_set_energy`. "Absorbing" and "Diffuse" are the probabilities, from 0 to 1, that
/// a ball is absorbed or is reflected diffusely. "Temperature" heats any surface. "Seed" seeds the
/// random numbers of "Absorbing", "Diffuse" and "Temperature".
///
/// For walls, the call may instead have just one of these lists: "Velocity"; "Shaking", with an
/// amplitude and a frequency; or "Temperature", with a temperature and a seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_surfaces(
    world: u64,
    b: *const i32,
    count: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
) -> i32 {
    guard(|| unsafe {
        let known = "Restitution, Friction, Cohesion, Sliding, Absorbing, Diffuse, Energy, Velocity, Shaking, Temperature, Seed";
        let named =
            Named::read(buffer::text("names", names, names_length)?, values, lengths, known)?;
        let b = buffer::inputs("b", b, count)?;
        with_world!(world, |held| held.change(|world| named.set_on(world, b)))
    })
}
