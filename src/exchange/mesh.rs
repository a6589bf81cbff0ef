//! Meshes from STL and OBJ files.

use super::lines::{Lines, excerpt, numbers, unreadable};
use super::text::{Text, unpacked};
use crate::check;
use crate::engine::budget::Interrupt;
use crate::error::{Result, fault, require};
use crate::files;
use crate::geometry::ears::triangulate;
use crate::math::vector::scale;
use crate::memory;
use crate::obstacle::kind::{MAX_PIECES, Obstacle};
use std::io::{Cursor, Read};
use std::path::Path;

type Triangles = Vec<[[f64; 3]; 3]>;

/// Of text: enough for the most triangles that there may be.
const MOST_BYTES: u64 = 500_000_000;

/// A binary STL file has a header and a count, and then so many bytes for each triangle.
const HEADER: usize = 84;
const TRIANGLE: usize = 50;

fn check_count(count: usize) -> Result<()> {
    require!(
        count <= MAX_PIECES,
        TooLarge,
        "it has over {MAX_PIECES} triangles, which is the limit"
    );
    Ok(())
}

fn binary_stl(mut bytes: Vec<u8>) -> Result<Triangles> {
    let count = bytes
        .get(HEADER - 4..HEADER)
        .and_then(|it| it.try_into().ok())
        .map_or(0, u32::from_le_bytes) as usize;
    require!(
        count > 0 && count <= 100 * MAX_PIECES,
        ForeignFile,
        "it is not an STL or an OBJ file with triangles"
    );
    check_count(count)?;
    require!(
        bytes.len() >= HEADER + TRIANGLE * count,
        TruncatedFile,
        "it is cut short, and lacks some of its {count} triangles"
    );
    // Some programs begin the header as a text file begins.
    bytes[0] = 0;
    let (mut bytes, mut triangles) = (Cursor::new(bytes), memory::with_capacity(count)?);
    for triangle in stl_io::create_stl_reader(&mut bytes).map_err(unreadable)? {
        triangles
            .push(triangle.map_err(unreadable)?.vertices.map(|corner| corner.0.map(f64::from)));
    }
    Ok(triangles)
}

/// `stl_io` would keep only the first solid of several, and seven digits.
fn text_stl(lines: &mut Lines) -> Result<Triangles> {
    let (mut triangles, mut corners, mut is_ended) = (Vec::new(), Vec::new(), false);
    while lines.skip_to_text()? {
        let text = lines.text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let malformed =
            || fault!(CorruptFile, "'{}' does not fit a facet of three vertices", excerpt(text));
        match &word.to_lowercase()[..] {
            "vertex" if corners.len() < 3 => {
                corners.push(<[f64; 3]>::try_from(numbers(rest)?).map_err(|_| malformed())?)
            }
            "endloop" => {
                memory::push(&mut triangles, corners[..].try_into().map_err(|_| malformed())?)?;
                corners.clear();
                check_count(triangles.len())?;
            }
            "vertex" => return Err(malformed()),
            _ => {}
        }
        is_ended = word.to_lowercase().starts_with("end") && text.to_lowercase().contains("solid");
    }
    require!(is_ended, TruncatedFile, "the file is cut short, and ends before endsolid");
    Ok(triangles)
}

fn obj(lines: &mut Lines) -> Result<Triangles> {
    // Only the vertices and the faces matter, so a fault in a name, a texture or a material does not.
    let mut text = String::new();
    while lines.skip_to_text()? {
        let mut line = lines.text.clone();
        while let Some(start) = line.trim_end().strip_suffix('\\') {
            line.truncate(start.len());
            lines.expect("the rest of a line")?;
            line.extend([" ", &lines.text]);
        }
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        if let Some(kind @ ("v" | "f")) = words.next() {
            text.push_str(kind);
            let wanted = words.take(if kind == "v" { 3 } else { usize::MAX });
            wanted.for_each(|word| text.extend([" ", word.split('/').next().unwrap_or(word)]));
            text.push('\n');
        }
    }
    let options =
        tobj::LoadOptions { ignore_points: true, ignore_lines: true, ..Default::default() };
    let loaded = tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default()));
    let (models, _) =
        loaded.map_err(|error| fault!(CorruptFile, "it is not a valid OBJ file: {error}"))?;
    let mut triangles = Vec::new();
    for tobj::Mesh { positions, indices, face_arities, .. } in models.iter().map(|it| &it.mesh) {
        let (mut rest, mut sizes) = (&indices[..], face_arities.iter());
        while let Some(face) = rest.split_off(..sizes.next().map_or(3, |&it| it as usize)) {
            check_count(triangles.len() + face.len().saturating_sub(2))?;
            let corners = face.iter().map(|&it| positions.as_chunks().0[it as usize]);
            triangles.extend(triangulate(corners.collect())?);
        }
    }
    Ok(triangles)
}

fn triangles(path: &Path) -> Result<Triangles> {
    let (file, mut bytes) = (files::open(path).map_err(unreadable)?, Vec::new());
    let is_small = file.metadata().is_ok_and(|it| it.len() <= MOST_BYTES);
    unpacked(file)?
        .take(if is_small { MOST_BYTES + 1 } else { 0 })
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    require!(
        is_small && bytes.len() as u64 <= MOST_BYTES,
        TooLarge,
        "it is over {} MB, which is the limit",
        MOST_BYTES / 1_000_000
    );
    let (Text { opening, mut whole }, interrupt) = (Text::new(&bytes[..]), Interrupt::default());
    // The count of a binary file always has a NUL byte.
    if opening.contains('\0') {
        drop(whole);
        return binary_stl(bytes);
    }
    let mut lines = Lines::new(&mut whole, &interrupt);
    match opening.trim_start().to_lowercase().starts_with("solid") {
        true => text_stl(&mut lines).map_err(|error| lines.locate(error)),
        false => obj(&mut lines),
    }
}

impl Obstacle {
    /// A [`Mesh`](Self::Mesh) from an STL file, in text or binary, or from an OBJ file. Either may be gzipped. Every coordinate is
    /// multiplied by the `factor`, and all the parts of the file make one obstacle.
    ///
    /// # Errors
    /// If the file cannot be read, is malformed, or has no triangles or over a million.
    pub fn read_mesh(path: impl AsRef<Path>, factor: f64) -> Result<Self> {
        check::positive("Scale", &[factor])?;
        let read = || {
            let mut triangles = triangles(path.as_ref())?;
            require!(
                !triangles.is_empty(),
                ForeignFile,
                "it is not an STL or an OBJ file with triangles"
            );
            triangles
                .as_flattened_mut()
                .iter_mut()
                .for_each(|corner| *corner = scale(*corner, factor));
            check::moderate("a vertex", triangles.as_flattened().as_flattened())?;
            Ok(Self::Mesh { triangles })
        };
        read().map_err(|error| error.about(path.as_ref().display()))
    }
}
