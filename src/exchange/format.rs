//! Which format a file's name means.

use crate::error::{Result, fault};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Xyz,
    Dump,
    Sph,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Xyz => "XYZ text",
            Self::Dump => "a LAMMPS text dump",
            Self::Sph => ".sph text",
        }
    }

    pub fn of(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.rsplit_once('.') {
            Some((_, "xyz" | "extxyz")) => Ok(Self::Xyz),
            Some((_, "lammpstrj" | "dump")) => Ok(Self::Dump),
            Some((_, "sph")) => Ok(Self::Sph),
            // As LAMMPS' own examples name them.
            _ if name.starts_with("dump.") => Ok(Self::Dump),
            _ => Err(fault!(
                BadValue,
                "{} must end in .xyz, .extxyz, .lammpstrj, .dump or .sph; for a checkpoint use save and load",
                path.display()
            )),
        }
    }
}
