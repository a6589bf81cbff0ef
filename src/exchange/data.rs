//! Reading LAMMPS's data files, by its manual's page for the `read_data` command.

use super::cell::{Cell, Edges};
use super::frame::Frame;
use super::header::Header;
use super::lines::{Lines, ball_count, excerpt, numbers};
use super::table::{Field, Table};
use crate::boundary::cell::PeriodicCell;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::Bounds;
use crate::math::vector::{dot, embed, norm, sub};
use crate::memory;
use crate::state::molecules::{Bond, MOST_CAPTURED_PAIRS};
use std::collections::BTreeMap;

/// A bond whose lengths are not given may stretch and shrink by this share at least.
const LEAST_PLAY: f64 = 0.05;

/// The columns of the styles, by the letters of [`field`].
const STYLES: [(&str, &str); 6] = [
    ("sphere granular", "itdrxyz"),
    ("bpm/sphere", "i-tdrxyz"),
    ("atomic", "itxyz"),
    ("charge", "it-xyz"),
    ("bond angle molecular", "i-txyz"),
    ("full", "i-t-xyz"),
];

fn field(letter: u8) -> Field {
    match letter {
        b'i' => Field::Id,
        b't' => Field::Type,
        b'd' => Field::Diameter,
        b'r' => Field::Density,
        b'x'..=b'z' => Field::Position((letter - b'x').into()),
        _ => Field::Other,
    }
}

/// All that is known before the frame is put together.
#[derive(Default)]
struct Parts {
    atom_count: Option<usize>,
    bond_count: usize,
    sides: [Option<[f64; 2]>; 3],
    tilt: [f64; 3],
    /// Of a general triclinic box.
    edges: Option<Edges>,
    masses: BTreeMap<u32, f64>,
    atoms: Option<Table>,
    /// An id, a velocity and a spin.
    velocities: Vec<[f64; 7]>,
    /// A type, two ids, and the lengths that carom keeps in a comment.
    bonds: Vec<([f64; 3], Option<[f64; 2]>)>,
}

fn before_comment(line: &str) -> (&str, &str) {
    let (text, comment) = line.split_once('#').unwrap_or((line, ""));
    (text.trim(), comment.trim())
}

impl Parts {
    fn header_line(&mut self, text: &str) -> Result<()> {
        let start = text
            .match_indices([' ', '\t'])
            .map(|it| it.0)
            .find(|&at| text[at + 1..].starts_with(char::is_alphabetic));
        let (values, keyword) = text.split_at(start.unwrap_or(text.len()));
        match (&Vec::from_iter(keyword.split_whitespace()).join(" ")[..], &numbers(values)?[..]) {
            ("atoms", _) => self.atom_count = Some(ball_count(values)?),
            ("bonds", &[count]) => {
                require!(
                    count <= MOST_CAPTURED_PAIRS as f64,
                    TooLarge,
                    "there are {count} bonds; the limit is {MOST_CAPTURED_PAIRS}"
                );
                self.bond_count = count as usize;
            }
            (axis @ ("xlo xhi" | "ylo yhi" | "zlo zhi"), &[low, high]) => {
                self.sides[usize::from(axis.as_bytes()[0] - b'x')] = Some([low, high])
            }
            ("xy xz yz", &[xy, xz, yz]) => self.tilt = [xy, xz, yz],
            (edge @ ("avec" | "bvec" | "cvec"), &[x, y, z]) => {
                self.edges.get_or_insert_default().vectors[usize::from(edge.as_bytes()[0] - b'a')] =
                    [x, y, z]
            }
            ("abc origin", &[x, y, z]) => self.edges.get_or_insert_default().origin = [x, y, z],
            (keyword, values) => {
                require!(
                    !keyword.is_empty() && values.len() == 1,
                    CorruptFile,
                    "'{}' is not a valid line of a LAMMPS data file's header",
                    excerpt(text)
                );
            }
        }
        Ok(())
    }

    /// From the comment on the section's name, or else from its first `row`. Three image flags may follow any.
    fn columns(&self, style: &str, row: &str) -> Result<Vec<Field>> {
        let words = Vec::from_iter(row.split_whitespace());
        let is_whole = |at: usize| words[at].parse::<i64>().is_ok();
        let named = STYLES
            .iter()
            .find(|it| it.0.split(' ').any(|name| style.split_whitespace().next() == Some(name)));
        let letters = match (named, style.split_whitespace().next(), words.len()) {
            (Some(named), ..) => named.1,
            // Spheres with bonds. Only the molecule's number must be whole, and no density is 0.
            (_, Some("hybrid"), 8 | 11) if words[7] == "0" || (!is_whole(5) && is_whole(7)) => {
                "itxyzdr-"
            }
            (_, Some("hybrid"), 8 | 11) if is_whole(5) && !is_whole(7) => "itxyz-dr",
            (_, None, 5 | 8) => "itxyz",
            (_, None, 7 | 10) if self.masses.is_empty() && self.bond_count == 0 => "itdrxyz",
            _ => {
                return Err(fault!(
                    CorruptFile,
                    "it does not say which LAMMPS atom style it uses; name their columns with \
                     Columns, as in {{'id', 'type', 'diameter', 'density', 'x', 'y', 'z'}}, where \
                     '' skips a column"
                ));
            }
        };
        let spare = if words.len() == letters.len() + 3 { 3 } else { 0 };
        Ok(letters.bytes().chain([b'-'; 3].into_iter().take(spare)).map(field).collect())
    }

    fn row(&mut self, (section, style): (&str, &str), line: &str, columns: &[Field]) -> Result<()> {
        let (text, comment) = before_comment(line);
        let some = |least: usize| {
            let values = numbers(text)?;
            require!(
                values.len() >= least,
                CorruptFile,
                "'{}' is not a whole row of {section}",
                excerpt(text)
            );
            Ok(values)
        };
        match section {
            "" => self.header_line(text)?,
            "Masses" => {
                let values = some(2)?;
                self.masses.insert(values[0] as u32, values[1]);
            }
            "Atoms" => {
                let mut table = match self.atoms.take() {
                    Some(table) => table,
                    None if columns.is_empty() => Table::new(&self.columns(style, text)?, false)?,
                    None => Table::new(columns, true)?,
                };
                require!(
                    Some(table.rows()) < self.atom_count,
                    CorruptFile,
                    "there are more atoms than the header says"
                );
                table.add_row(text)?;
                self.atoms = Some(table);
            }
            "Velocities" => {
                require!(
                    Some(self.velocities.len()) < self.atom_count,
                    CorruptFile,
                    "there are more velocities than atoms"
                );
                memory::push(&mut self.velocities, embed(&some(4)?))?
            }
            "Bonds" => {
                require!(
                    self.bonds.len() < self.bond_count,
                    CorruptFile,
                    "there are more bonds than the header says"
                );
                let lengths = comment
                    .strip_prefix("lengths ")
                    .and_then(|it| numbers(it).ok()?.try_into().ok());
                memory::push(&mut self.bonds, (embed(&some(4)?[1..]), lengths))?
            }
            _ => {}
        }
        Ok(())
    }

    /// A file has no boundary and no dimension, so carom keeps its own in the `title`.
    fn into_frame(mut self, title: &str) -> Result<Frame> {
        let count = self
            .atom_count
            .ok_or_else(|| fault!(CorruptFile, "the header does not give the number of atoms"))?;
        let table = self.atoms.take().map_or_else(|| Table::new(&b"xyz".map(field), false), Ok)?;
        let velocities = if self.velocities.is_empty() { count } else { self.velocities.len() };
        require!(
            [table.rows(), velocities, self.bonds.len()] == [count, count, self.bond_count],
            TruncatedFile,
            "the file is cut short, and has fewer rows than its header says"
        );
        let words = Vec::from_iter(title.split_whitespace());
        let own = match words[..] {
            [_, _, _, _, size, "carom", _, "for", "boundary", x, y, z, ..] => {
                size.strip_suffix('D').and_then(|it| it.parse().ok()).zip(Some([x, y, z]))
            }
            _ => None,
        };
        let sides = self.sides.map(|it| it.unwrap_or([-0.5, 0.5]));
        let edges = self.edges.unwrap_or(Edges::of_box(sides, self.tilt));
        let cell = Cell::of_lammps(
            edges,
            self.edges.is_none().then_some(sides),
            &own.map_or(["p"; 3], |it| it.1),
        )?;
        let mut frame = table.into_frame(cell, edges, false)?;
        frame.dimensions = own.map(|it| it.0).or(frame.dimensions);
        if frame.masses.is_empty() && frame.densities.is_empty() && !self.masses.is_empty() {
            frame.masses = memory::with_capacity(count)?;
            for species in &frame.species {
                frame.masses.push(*self.masses.get(species).ok_or_else(|| {
                    fault!(CorruptFile, "the Masses section has no entry for type {species}")
                })?);
            }
        }
        if self.velocities.iter().any(|row| row[4..] != [0.0; 3]) && !frame.radii.is_empty() {
            frame.spins = memory::filled([0.0; 3], count)?;
        }
        for row in &self.velocities {
            let ball = row_of(&frame, row[0])?;
            frame.u[ball] = embed(&row[1..]);
            frame.spins.get_mut(ball).into_iter().for_each(|spin| *spin = embed(&row[4..]));
        }
        let frame = frame.turned();
        Ok(Frame { bonds: self.bonds_in(&frame)?, ..frame })
    }

    /// One whose lengths are not given may range as far as those of its type do in this frame.
    fn bonds_in(&self, frame: &Frame) -> Result<Vec<Bond>> {
        let (mut bonds, mut ranges) = (memory::with_capacity(self.bonds.len())?, BTreeMap::new());
        if self.bonds.is_empty() {
            return Ok(bonds);
        }
        let Cell { sides, periodic, tilt, .. } = frame.cell;
        let mut cell = PeriodicCell::new(&Bounds::new(sides)?, periodic);
        cell.set_tilt(tilt)?;
        for &([kind, a, b], _) in &self.bonds {
            let [a, b] = [row_of(frame, a)?, row_of(frame, b)?];
            let length = norm(
                cell.nearest_at(
                    sub(cell.wrap(frame.r[a], sides), cell.wrap(frame.r[b], sides)),
                    0.0,
                )
                .0,
            );
            let [shortest, longest] = ranges.entry(kind.to_bits()).or_insert([length; 2]);
            (*shortest, *longest) = (length.min(*shortest), length.max(*longest));
            bonds.push(Bond {
                a: 1 + a.min(b) as i32,
                b: 1 + a.max(b) as i32,
                shortest: 0.0,
                longest: 0.0,
            });
        }
        for (bond, ([kind, ..], given)) in bonds.iter_mut().zip(&self.bonds) {
            let range: [f64; 2] = ranges[&kind.to_bits()];
            let middle = dot(range, [0.5; 2]);
            let seen = [
                range[0].min((1.0 - LEAST_PLAY) * middle),
                range[1].max((1.0 + LEAST_PLAY) * middle),
            ];
            [bond.shortest, bond.longest] = given.unwrap_or(seen);
        }
        bonds.sort_unstable_by_key(|bond| (bond.a, bond.b));
        Ok(bonds)
    }
}

fn row_of(frame: &Frame, id: f64) -> Result<usize> {
    let found = frame.ids.binary_search_by(|&it| f64::from(it).total_cmp(&id));
    found.map_err(|_| {
        fault!(CorruptFile, "a velocity or a bond is for atom {id}, which is not in the file")
    })
}

/// The `columns` take the place of the style of its atoms.
pub fn read(lines: &mut Lines, columns: &[Field]) -> Result<Frame> {
    lines.expect_any("its title")?;
    let (title, mut parts, mut heading) = (lines.text.clone(), Parts::default(), String::new());
    while lines.skip_to_text()? {
        let (text, _) = before_comment(&lines.text);
        if text.starts_with(char::is_alphabetic) && !text.contains(|it: char| it.is_ascii_digit()) {
            heading.clone_from(&lines.text);
        } else if !text.is_empty() {
            parts.row(before_comment(&heading), &lines.text, columns)?;
        }
    }
    lines.check_last_line_end(&Header {
        is_from_carom: title.contains("D carom world"),
        ..Header::default()
    })?;
    parts.into_frame(&title)
}
