//! A coefficient of restitution or friction, which may go by species.

use std::sync::Arc;

/// Species count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Coefficient {
    Uniform(f64),
    /// One for each species, or a symmetric table for each pair of them, row by row.
    BySpecies {
        species: usize,
        values: Arc<[f64]>,
    },
}

impl Coefficient {
    /// One value serves all species.
    pub fn new(species: usize, values: &[f64]) -> Self {
        match values {
            &[value] => Self::Uniform(value),
            _ => Self::BySpecies { species, values: values.into() },
        }
    }

    pub fn values(&self) -> &[f64] {
        match self {
            Self::Uniform(value) => std::slice::from_ref(value),
            Self::BySpecies { values, .. } => values,
        }
    }

    /// The number of species that it has values for, unless one value serves all.
    pub fn species(&self) -> Option<usize> {
        if let Self::BySpecies { species, .. } = self { Some(*species) } else { None }
    }

    /// NaN if it goes by species.
    pub fn uniform(&self) -> f64 {
        if let Self::Uniform(value) = self { *value } else { f64::NAN }
    }

    pub fn any(&self, test: impl Fn(f64) -> bool) -> bool {
        self.values().iter().copied().any(test)
    }

    #[inline(always)]
    pub fn of(&self, species: u32) -> f64 {
        self.of_pair([1, species])
    }

    #[inline(always)]
    pub fn of_pair(&self, [row, column]: [u32; 2]) -> f64 {
        match self {
            Self::Uniform(value) => *value,
            Self::BySpecies { species, values } => {
                values[(row as usize - 1) * species + column as usize - 1]
            }
        }
    }
}
