//! The section for sources.

use crate::edit::validate;
use crate::error::{Result, require};
use crate::memory;
use crate::sections::{Reader, Sections, append_words};
use crate::state::source::Source;
use crate::state::system::State;

pub const NAMES: [&str; 1] = ["Sources"];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let mut words = Vec::new();
    for source in &state.sources {
        let Source { radii, masses, species, .. } = source;
        words.extend([source.left, source.poured, source.attempts, source.seed]);
        words.extend([radii.len(), masses.len(), species.len()].map(|it| it as u64));
        let own = [source.start, source.rate, source.temperature];
        let lists = [&own[..], &source.velocity, source.region.as_flattened(), radii, masses];
        words.extend(lists.concat().into_iter().map(f64::to_bits));
        words.extend(species.iter().map(|&it| u64::from(it)));
    }
    append_words(bytes, "Sources", &words)
}

pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let reals = |reader: &mut Reader, count: usize| {
        memory::collect(reader.items(count)?.iter().map(|&it| f64::from_le_bytes(it)))
    };
    sections.read("Sources", |reader| {
        while !reader.0.is_empty() {
            let ([left, poured, attempts, seed], counts) =
                (reader.integers()?, reader.counts::<3>()?);
            let ([start, rate, temperature], velocity) = (reader.reals()?, reader.reals()?);
            let mut region = [[0.0; 2]; D];
            region.iter_mut().try_for_each(|it| reader.reals().map(|sides| *it = sides))?;
            let (radii, masses) = (reals(reader, counts[0])?, reals(reader, counts[1])?);
            let stored = reader.items(counts[2])?.iter().map(|&it| u64::from_le_bytes(it));
            let species = memory::collect(stored.map(|it| u32::try_from(it).unwrap_or(0)))?;
            let source = Source {
                left,
                poured,
                attempts,
                seed,
                start,
                rate,
                temperature,
                velocity,
                region,
                radii,
                masses,
                species,
            };
            require!(
                left > 0 && poured.max(attempts) < 1 << 62,
                CorruptFile,
                "its counts are out of range"
            );
            validate::source(&source, state.sources.len())?;
            // A run stops at each turn, so none can be long overdue.
            let lateness = state.clock.reading.rounded - source.due();
            require!(
                lateness <= 1e-9 * state.clock.reading.rounded,
                CorruptFile,
                "a source was due to add a ball in the past"
            );
            state.sources.push(source);
        }
        Ok(())
    })
}
