//! The sections for spins, and for the settings of walls and obstacles.

use crate::edit::validate;
use crate::error::{Result, require};
use crate::math::vector::{dot, embed};
use crate::memory;
use crate::sections::{Reader, Sections, append, append_reals, append_words};
use crate::state::coefficient::Coefficient;
use crate::state::surface::{FIRST_OBSTACLE, SurfaceSettings};
use crate::state::system::State;

pub const NAMES: [&str; 7] =
    ["RandomSurfaces", "Surfaces", "BySpecies", "SurfaceCohesion", "Energies", "Absorbing", "Spin"];

fn coefficients<const D: usize>(surface: &SurfaceSettings<D>) -> [Option<&Coefficient>; 2] {
    [surface.restitution.as_ref(), surface.friction.as_ref()]
}

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let surfaces = &state.surfaces;
    append_reals(bytes, "Spin", state.spins.as_flattened())?;
    let rows = surfaces.iter().flat_map(|surface| {
        let uniform = coefficients(surface).map(|it| it.map_or(f64::NAN, Coefficient::uniform));
        uniform.into_iter().chain(surface.sliding.unwrap_or([f64::NAN; D]))
    });
    append(bytes, "Surfaces", surfaces.len() * (2 + D), rows.map(f64::to_le_bytes))?;

    // Its presence also tells a release without tables that the file is newer, and not corrupt.
    let mut lists = vec![0.0];
    for (number, surface) in surfaces.iter().enumerate() {
        for (which, own) in coefficients(surface).into_iter().enumerate() {
            if let Some(Coefficient::BySpecies { species, values }) = own {
                memory::reserve(&mut lists, 3 + species)?;
                lists.extend([number, which, *species].map(|it| it as f64).iter().chain(&**values));
                lists[0] += 1.0;
            }
        }
    }
    if validate::species_limit(&state.laws, surfaces).is_some() {
        append_reals(bytes, "BySpecies", &lists)?;
    }
    let mut cohesions = Vec::new();
    for (number, own) in
        surfaces.iter().enumerate().filter_map(|(number, it)| Some((number, it.cohesion.as_ref()?)))
    {
        memory::reserve(&mut cohesions, 2 + own.values().len())?;
        cohesions
            .extend([number, own.values().len()].map(|it| it as f64).iter().chain(own.values()));
    }
    append_reals(bytes, "SurfaceCohesion", &cohesions)?;
    if surfaces.iter().any(SurfaceSettings::refracts) {
        let energies = surfaces.iter().map(|it| it.energy.unwrap_or(f64::INFINITY).to_le_bytes());
        append(bytes, "Energies", surfaces.len(), energies)?;
    }
    let random =
        surfaces.iter().zip(0..).filter(|it| it.0.is_random()).flat_map(|(own, number)| {
            let numbers =
                [own.absorbing, own.diffuse, own.temperature].map(|it| it.unwrap_or(0.0).to_bits());
            [number, own.seed.unwrap_or(0)].into_iter().chain(numbers)
        });
    append_words(bytes, "RandomSurfaces", &Vec::from_iter(random))?;
    let flags = surfaces.iter().map(|surface| [surface.absorbs_all().into()]);
    append(
        bytes,
        "Absorbing",
        if surfaces.iter().any(SurfaceSettings::absorbs_all) { surfaces.len() } else { 0 },
        flags,
    )
}

/// The obstacles must be laid out.
pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    state.spins = sections.read("Spin", |reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { 3 * state.balls.len() })?;
        memory::collect(stored.as_chunks().0.iter().map(|spin| spin.map(f64::from_le_bytes)))
    })?;
    // A small ball that rolls fast may spin faster than a caller may set it to.
    let is_possible = |&spin: &[f64; 3]| dot(spin, spin).is_finite();
    require!(state.spins.iter().all(is_possible), CorruptFile, "a ball spins impossibly fast");
    validate::spin_axes::<D>(&state.spins)?;
    let numbers = sections.read("Surfaces", |reader| reader.list())?;
    let most = FIRST_OBSTACLE + state.obstacle_list().len();
    require!(
        numbers.len() % (2 + D) == 0 && numbers.len() / (2 + D) <= most,
        CorruptFile,
        "it has too many surfaces"
    );
    let mut surfaces = memory::collect(numbers.chunks_exact(2 + D).map(|row| {
        let [restitution, friction] =
            [row[0], row[1]].map(|it| (!it.is_nan()).then_some(Coefficient::Uniform(it)));
        let sliding = (!row[2].is_nan()).then(|| embed(&row[2..]));
        SurfaceSettings { restitution, friction, sliding, ..SurfaceSettings::default() }
    }))?;
    sections.read("BySpecies", |reader| by_species(reader, &mut surfaces))?;
    sections.read("SurfaceCohesion", |reader| {
        while !reader.0.is_empty() {
            let [number, species] = reader.reals()?.map(|it| it as usize);
            require!(
                number < surfaces.len() && species > 0,
                CorruptFile,
                "a list of values by species is too short, or is for a surface or a coefficient \
                 that does not exist"
            );
            let values =
                memory::collect(reader.items(species)?.iter().map(|&it| f64::from_le_bytes(it)))?;
            surfaces[number].cohesion = Some(Coefficient::new(species, &values));
        }
        Ok(())
    })?;
    sections.read("Energies", |reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { surfaces.len() })?;
        for (surface, &bytes) in surfaces.iter_mut().zip(stored) {
            surface.energy = Some(f64::from_le_bytes(bytes)).filter(|&it| it != f64::INFINITY);
        }
        Ok(())
    })?;
    sections.read("Absorbing", |reader| {
        let flags = reader.bytes(if reader.0.is_empty() { 0 } else { surfaces.len() })?;
        for (number, (surface, &flag)) in surfaces.iter_mut().zip(flags).enumerate() {
            let is_periodic = number < 2 * D && state.walls.is_periodic(number / 2);
            require!(flag == 0 || !is_periodic, CorruptFile, "a periodic side absorbs");
            surface.absorbing = (flag != 0).then_some(1.0);
        }
        Ok(())
    })?;
    sections.read("RandomSurfaces", |reader| {
        while !reader.0.is_empty() {
            let ([number], [seed]) = (reader.counts()?, reader.integers()?);
            let [absorbing, diffuse, temperature] =
                reader.reals()?.map(|it| (it != 0.0).then_some(it));
            let is_wall =
                number < 2 * D && !state.walls.is_periodic(number / 2) && temperature.is_none();
            require!(
                number < surfaces.len() && (is_wall || number >= FIRST_OBSTACLE),
                CorruptFile,
                "a row of settings is for a surface that does not exist"
            );
            let seed = Some(seed);
            surfaces[number] = SurfaceSettings {
                absorbing,
                diffuse,
                temperature,
                seed,
                ..surfaces[number].clone()
            };
        }
        Ok(())
    })?;
    surfaces.iter().enumerate().try_for_each(|(number, it)| validate::surface(it, number))?;
    state.surfaces = surfaces;
    validate::species_are_covered(&state.laws, &state.surfaces, state.roster.highest_species())
}

fn by_species<const D: usize>(
    reader: &mut Reader,
    surfaces: &mut [SurfaceSettings<D>],
) -> Result<()> {
    let [lists] = if reader.0.is_empty() { [0.0] } else { reader.reals()? };
    for _ in 0..lists as usize {
        let [number, which, species] = reader.reals()?.map(|it| it as usize);
        require!(
            number < surfaces.len() && which < 2 && species > 1,
            CorruptFile,
            "a list of values by species is too short, or is for a surface or a coefficient that \
             does not exist"
        );
        let values =
            memory::collect(reader.items(species)?.iter().map(|&it| f64::from_le_bytes(it)))?;
        let SurfaceSettings { restitution, friction, .. } = &mut surfaces[number];
        *if which == 0 { restitution } else { friction } = Some(Coefficient::new(species, &values));
    }
    Ok(())
}
