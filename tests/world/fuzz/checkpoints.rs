//! Mutating a checkpoint section by section, and sealing it again so that the reader sees the damage.

use super::running::{check_runs_and_saves, is_impossible};
use crate::INF;
use crate::invariants::{Verdict, ensure};
use crate::random_edits::pick;
use crate::random_worlds::{MIXED_SEEDS, history};
use crate::sections::{Checkpoint, every_name};
use carom::{Cause, World};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use std::fs;

const REALS: [f64; 18] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    2.0,
    7.0,
    1e9,
    1e-9,
    1e59,
    -1e59,
    1e-59,
    1e300,
    1e-300,
    5e-324,
    INF,
    -INF,
    f64::NAN,
];
const INTEGERS: [u64; 10] = [0, 1, 2, 3, 6, 255, (1 << 31) - 1, (1 << 32) - 1, 1 << 61, u64::MAX];

/// The stored checkpoints, and those of random worlds until every section is among them.
fn originals() -> Vec<Checkpoint> {
    let mut paths =
        Vec::from_iter(fs::read_dir("tests/fixtures").unwrap().map(|it| it.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "carom"));
    paths.sort();
    let mut all = Vec::from_iter(paths.iter().map(|it| Checkpoint::parse(&fs::read(it).unwrap())));
    let mut missing = every_name();
    for number in 0..200 {
        let history = history(MIXED_SEEDS + number).into_iter().map(|it| Checkpoint::parse(&it));
        all.extend(history.filter(|it| it.names().filter(|name| missing.remove(name)).count() > 0));
        if missing.is_empty() {
            return all;
        }
    }
    panic!("no world had {missing:?}");
}

pub fn index(random: &mut Pcg64Mcg, length: usize) -> usize {
    random.random_range(0..length.max(1) as u32) as usize
}

fn mutate_word(words: &mut [[u8; 8]], random: &mut Pcg64Mcg) {
    let [at, other] = [(); 2].map(|()| index(random, words.len()));
    let Some(&word) = words.get(at) else { return };
    let factors = [-1.0, 0.5, 2.0, 1.0 + 1e-15, 1.0 - 1e-9, 1.001, 1e6, 1e-6];
    words[at] = match random.random_range(0..8) {
        0..3 => pick(random, &REALS).to_le_bytes(),
        3 | 4 => (f64::from_le_bytes(word) * pick(random, &factors)).to_le_bytes(),
        5 => pick(random, &INTEGERS).to_le_bytes(),
        6 => (u64::from_le_bytes(word) ^ 1 << random.random_range(0..64)).to_le_bytes(),
        _ => words[other],
    };
}

fn mutate(checkpoint: &mut Checkpoint, donor: &Checkpoint, random: &mut Pcg64Mcg) {
    let sections = &mut checkpoint.sections;
    let (count, number) = (sections.len(), index(random, sections.len()));
    let contents = &mut sections[number].1;
    let start = index(random, contents.len()) / 8 * 8;
    let stretch = start..contents.len().min(start + 8 * random.random_range(1..14u32) as usize);
    match random.random_range(0..20) {
        // Some sections hold bytes, or numbers of four bytes.
        0..3 if !contents.is_empty() => {
            let at = index(random, contents.len()) & pick(random, &[!0, !3]);
            contents[at] = pick(random, &[0, 1, 2, 3, 4, 7, 128, 255]);
        }
        3 => drop(contents.drain(stretch)),
        4 => drop(contents.splice(start..start, contents[stretch].to_vec())),
        5 if count > 1 => drop(sections.remove(number)),
        6 | 7 => {
            let gift = donor.sections[index(random, donor.sections.len())].clone();
            sections.retain(|it| it.0 != gift.0);
            sections.push(gift);
        }
        _ => mutate_word(contents.as_chunks_mut().0, random),
    }
}

fn check_opening<const D: usize>(bytes: &[u8]) -> Verdict<bool> {
    match World::<D>::from_bytes(bytes) {
        Ok(world) => check_runs_and_saves(&world).map(|()| true),
        Err(error) => {
            ensure!(matches!(error.cause(), Cause::CorruptFile | Cause::NewerFile), "{error}");
            Ok(false)
        }
    }
}

fn assert_possible<const D: usize>(bytes: &[u8]) {
    assert_eq!(is_impossible(&World::<D>::from_bytes(bytes).unwrap()), Ok(false));
}

pub fn checker() -> impl Fn(&mut Pcg64Mcg) -> Verdict<bool> + use<> {
    let originals = originals();
    // Otherwise all their mutants would be spared some checks.
    for original in &originals {
        let assert = [assert_possible::<1>, assert_possible::<2>, assert_possible::<3>];
        assert[original.dimensions as usize - 1](&original.sealed(&original.payload()));
    }
    move |random| {
        let [original, donor] = [(); 2].map(|()| &originals[index(random, originals.len())]);
        let mut mutant = original.clone();
        (0..pick(random, &[1, 1, 2, 3])).for_each(|_| mutate(&mut mutant, donor, random));
        let mut payload = mutant.payload();
        match random.random_range(0..50) {
            0 => mutant.dimensions = random.random_range(1..=3),
            1 => mutant.version = random.random_range(0..=2),
            // This may hit a section's name or length.
            2 | 3 => mutate_word(payload.as_chunks_mut().0, random),
            _ => {}
        }
        let check = [check_opening::<1>, check_opening::<2>, check_opening::<3>];
        check[mutant.dimensions as usize - 1](&mutant.sealed(&payload)).map_err(|fault| {
            let changed = mutant.sections.iter().filter(|it| !original.sections.contains(it));
            format!("with new {:?}, {fault}", Vec::from_iter(changed.map(|it| &it.0)))
        })
    }
}
