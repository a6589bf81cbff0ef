//! Which format a file has, or is to have.

use super::lines::{number, numbers};
use super::table_layout::has_header;
use crate::error::{Result, fault};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Xyz,
    Dump,
    Sph,
    Data,
    Table,
    Vtp,
}

/// A .sph file may have an ampersand before it.
pub fn is_count(line: &str) -> bool {
    let word = line.trim().trim_start_matches('&');
    !word.contains([' ', '\t']) && number(word).is_ok_and(|it| it >= 0.0 && it.fract() == 0.0)
}

/// In lower case, and without `.gz`.
fn plain_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.strip_suffix(".gz").unwrap_or(&name).into()
}

pub fn ends_in_gz(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz"))
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Xyz => "XYZ text",
            Self::Dump => "a LAMMPS text dump",
            Self::Sph => ".sph text",
            Self::Data => "a LAMMPS data file",
            Self::Table => "a table of balls",
            Self::Vtp => "VTK's PolyData",
        }
    }

    pub fn has_frames(self) -> bool {
        matches!(self, Self::Xyz | Self::Dump | Self::Sph)
    }

    fn of_ending(ending: &str) -> Option<Self> {
        Some(match ending {
            "xyz" | "extxyz" => Self::Xyz,
            "lammpstrj" | "dump" => Self::Dump,
            "sph" => Self::Sph,
            "data" => Self::Data,
            "csv" => Self::Table,
            "vtp" => Self::Vtp,
            _ => return None,
        })
    }

    /// From the option Format.
    pub fn named(name: &str) -> Result<Self> {
        let ending = name.trim().trim_start_matches('.').to_lowercase();
        Self::of_ending(&ending.replace("table", "csv")).ok_or_else(|| {
            fault!(
                BadValue,
                "Format is '{name}'; it must be one of xyz, dump, data, sph, table, csv"
            )
        })
    }

    /// From a file's name.
    pub fn of(path: &Path) -> Result<Self> {
        let name = plain_name(path);
        let by_ending = name.rsplit_once('.').and_then(|it| Self::of_ending(it.1));
        // As LAMMPS' own examples name them.
        by_ending.or(name.starts_with("dump.").then_some(Self::Dump)).ok_or_else(|| {
            fault!(
                BadValue,
                "{} must end in .xyz, .extxyz, .lammpstrj, .dump, .data, .csv, .vtp or .sph, \
                 which may be followed by .gz; to write a checkpoint, use save",
                path.display()
            )
        })
    }

    /// From the `opening` of its text, if that tells. Its `path` decides only between those that begin alike.
    pub fn by_content(opening: &str, path: &Path) -> Option<Self> {
        let lines = opening.split(['\n', '\r']).map(str::trim).filter(|it| !it.is_empty());
        let (lines, by_name) = (Vec::from_iter(lines.take(40)), Self::of(path).ok());
        let words = |line: usize| Vec::from_iter(lines.get(line).unwrap_or(&"").split_whitespace());
        let counts_atoms = |line: &&str| {
            let mut words = line.split_whitespace();
            words.next().is_some_and(is_count)
                && words.next() == Some("atoms")
                && words.next().is_none_or(|it| it.starts_with('#'))
        };
        let is_box = |line: &str| numbers(line).is_ok_and(|it| [3, 9].contains(&it.len()));
        Some(match *lines.first()? {
            first if first.to_lowercase().starts_with("item:") => Self::Dump,
            first if first.starts_with('<') && opening.contains("PolyData") => Self::Vtp,
            first if is_count(first) => match (by_name, &words(2)[..]) {
                (Some(named @ (Self::Xyz | Self::Sph)), _) => named,
                (_, [letter, _, _, _, _, ..])
                    if letter.len() == 1 && number(letter).is_err() && is_box(lines[1]) =>
                {
                    Self::Sph
                }
                (_, [first, ..]) if number(first).is_ok() && has_header(opening) => Self::Table,
                (Some(Self::Table), _) => Self::Table,
                _ => Self::Xyz,
            },
            _ if lines.iter().any(counts_atoms)
                && ["xlo", "avec"].iter().any(|it| opening.contains(it)) =>
            {
                Self::Data
            }
            _ if has_header(opening) => Self::Table,
            _ => return None,
        })
    }
}
