//! Mutating other programs' files by words, lines and bytes, and reading them with any options.

use super::checkpoints::index;
use super::running::check_runs_and_saves;
use super::samples::{Sample, samples};
use crate::invariants::{Verdict, ensure};
use crate::random_edits::pick;
use carom::{Cause, Error, Import, Obstacle, World};
use flate2::{Compression, write::GzEncoder};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use std::io::Write;
use std::{fs, path::Path};

const NUMBERS: &str = "0 -0 1 -1 2 3 0.5 1e-9 1e9 1e59 -1e59 1e-59 1e300 -1e308 1e-320 inf -inf nan \
    9999 15999999 2147483647 2147483648 4294967296 18446744073709551616 1d2 1,5 1e";
const MARKS: [&str; 24] = [
    "", " ", "\t", "\n", "\r", "\0", "-", ".", ",", ";", ":", "|", "#", "\"", "'", "[", "]", "(",
    "=", "\\", "/", "é", "İ", "\u{a0}",
];

/// Its words and numbers, and each byte between them.
fn tokens(bytes: &[u8]) -> Vec<&[u8]> {
    let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-._".contains(byte);
    bytes.chunk_by(|p, q| is_inside(p) && is_inside(q)).collect()
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

/// Drops, repeats or swaps some `parts`, or puts one of the `donor`'s among them.
fn rearranged<'a>(mut parts: Vec<&'a [u8]>, donor: &[&'a [u8]], random: &mut Pcg64Mcg) -> Vec<u8> {
    let [at, other] = [(); 2].map(|()| index(random, parts.len()));
    match random.random_range(0..5) {
        0 => drop(parts.remove(at)),
        1 => parts.insert(at, parts[other]),
        2 => parts.swap(at, other),
        3 => parts.insert(at, pick(random, donor)),
        _ => parts[at] = pick(random, donor),
    }
    parts.concat()
}

fn mutated(bytes: &[u8], donor: &[u8], random: &mut Pcg64Mcg) -> Vec<u8> {
    if bytes.is_empty() {
        return Vec::new();
    }
    let (mut parts, at) = (tokens(bytes), index(random, bytes.len()));
    let is_number = |&it: &usize| parts[it].last().is_some_and(u8::is_ascii_digit);
    let numbers = Vec::from_iter((0..parts.len()).filter(is_number));
    match random.random_range(0..12) {
        0..5 if !numbers.is_empty() => {
            let awkward = Vec::from_iter(NUMBERS.split(' ').map(str::as_bytes));
            let (place, other) = (pick(random, &numbers), parts[pick(random, &numbers)]);
            parts[place] = if random.random_bool(0.8) { pick(random, &awkward) } else { other };
            parts.concat()
        }
        5 | 6 => rearranged(parts, &tokens(donor), random),
        7 | 8 => rearranged(lines(bytes), &lines(donor), random),
        9 => [&bytes[..at], &[0; 3][..index(random, 4)]].concat(),
        10 => [&bytes[..at], &[random.random()], &bytes[at + 1..]].concat(),
        _ => [&bytes[..at], pick(random, &MARKS).as_bytes(), &bytes[at + index(random, 2)..]]
            .concat(),
    }
}

/// As it is, or now and then gzipped or in UTF-16.
fn encoded(bytes: Vec<u8>, random: &mut Pcg64Mcg) -> Vec<u8> {
    match random.random_range(0..30) {
        0 => {
            let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
            packer.write_all(&bytes).and_then(|()| packer.finish()).unwrap()
        }
        1 => {
            let text = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        _ => bytes,
    }
}

fn check_refusal(error: &Error, path: &Path) -> Verdict<bool> {
    let names_file = error.to_string().contains(path.to_str().unwrap());
    ensure!(error.cause() != Cause::Internal && names_file, "{error}");
    Ok(false)
}

/// Adding a frame keeps every whole one, and a refusal keeps the file as it was.
fn check_append<const D: usize>(path: &Path, world: &World<D>) -> Verdict {
    let frames = || Import::<D>::new(path).read_all().map(|it| it.len());
    let (bytes, before) = (fs::read(path).unwrap(), frames());
    match (world.append(path), before) {
        (Err(error), _) => {
            let is_kept = fs::read(path).unwrap() == bytes;
            ensure!(error.cause() != Cause::Internal && is_kept, "appending, {error}");
        }
        (Ok(()), Ok(before)) => {
            let after = frames();
            ensure!(after == Ok(before + 1), "{before} frames and one more make {after:?}");
        }
        (Ok(()), Err(_)) => ensure_ends_with(path, world)?,
    }
    Ok(())
}

/// An earlier frame may be malformed, but a file that can be read must end with this `world`.
fn ensure_ends_with<const D: usize>(path: &Path, world: &World<D>) -> Verdict {
    match Import::<D>::new(path).build() {
        Ok(last) => ensure!(last.radii().eq(world.radii()), "the new frame is not the last"),
        Err(error) => drop(check_refusal(&error, path)?),
    }
    Ok(())
}

fn check_frames<const D: usize>(path: &Path, random: &mut Pcg64Mcg) -> Verdict<bool> {
    let import = Import::<D>::new(path);
    let outcome = match random.random_range(0..16) {
        0 => import.frame(2).build(),
        1 => import.last_whole_frame().build(),
        2 => import.format(pick(random, &["xyz", "dump", "data", "sph", "table"])).build(),
        3 => import
            .columns(&["id", "x", "y", "", "radius"][index(random, 2)..3 + index(random, 3)])
            .build(),
        4 => import.radii(&[0.4]).build(),
        5 => import.densities(&[2.0]).tolerance(0.1).build(),
        6 => import.periodic([random.random(); D]).build(),
        _ => import.build(),
    };
    let opened = match outcome {
        Ok(world) => check_runs_and_saves(&world).map(|()| true),
        Err(error) => check_refusal(&error, path),
    }?;
    if random.random_bool(0.25) {
        let ball = World::builder(&[[1.0; D]], &[[0.0; D]]).radii(&[0.125]).periodic([true; D]);
        check_append(path, &ball.bounds(crate::boxed([[0.0, 4.0]; D])).build().unwrap())?;
    }
    Ok(opened)
}

fn check_mesh(path: &Path) -> Verdict<bool> {
    let mesh = match Obstacle::read_mesh(path, 1.0) {
        Ok(mesh) => [mesh],
        Err(error) => return check_refusal(&error, path),
    };
    let ball = World::builder(&[[1.4, 0.3, 1.0]], &[[0.1, 0.2, -4.0]]).radii(&[0.1]);
    match ball.obstacles(&mesh).build() {
        Ok(world) => check_runs_and_saves(&world)?,
        Err(error) => ensure!(error.cause() != Cause::Internal, "{error}"),
    }
    Ok(true)
}

fn check(sample: &Sample, bytes: &[u8], folder: &Path, random: &mut Pcg64Mcg) -> Verdict<bool> {
    let path = folder.join(&sample.name);
    fs::write(&path, bytes).unwrap();
    let outcome = if sample.name.ends_with(".stl") || sample.name.ends_with(".obj") {
        check_mesh(&path)
    } else {
        let axes = if random.random_bool(0.9) { sample.dimensions } else { 1 + index(random, 3) };
        [check_frames::<1>, check_frames::<2>, check_frames::<3>][axes - 1](&path, random)
    };
    // Some file systems wait for the disk when a file is written over.
    fs::remove_file(&path).unwrap();
    outcome.map_err(|fault| format!("{fault}, in {}: {}", sample.name, bytes.escape_ascii()))
}

pub fn checker() -> impl Fn(&mut Pcg64Mcg) -> Verdict<bool> + use<> {
    let (samples, folder) = (samples(), tempfile::tempdir().unwrap());
    move |random| {
        let [sample, donor] = [(); 2].map(|()| &samples[index(random, samples.len())]);
        let mut bytes = sample.bytes.clone();
        for _ in 0..pick(random, &[1, 1, 2, 3]) {
            bytes = mutated(&bytes, &donor.bytes, random);
        }
        check(sample, &encoded(bytes, random), folder.path(), random)
    }
}
