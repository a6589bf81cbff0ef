//! Stepped potentials, by pair of species.

/// Out to this multiple of the contact distance, this energy.
pub type PotentialStep = [f64; 2];

pub struct Steps {
    /// The species that the table goes by, or 0 if one staircase serves all.
    pub species: usize,
    /// Row by row.
    table: Vec<Vec<PotentialStep>>,
    /// The longest range.
    pub widest: f64,
    /// Whether every staircase ends at it.
    pub is_even: bool,
    /// The largest size of an energy.
    pub deepest: f64,
}

impl Steps {
    pub fn new(species: usize, table: Vec<Vec<PotentialStep>>) -> Self {
        let ranges = || table.iter().map(|potential_steps| outermost(potential_steps));
        let widest = ranges().fold(1.0, f64::max);
        let is_even = ranges().all(|range| range == widest);
        let deepest = table.iter().flatten().map(|[_, energy]| energy.abs()).fold(0.0, f64::max);
        Self { species, table, widest, is_even, deepest }
    }

    /// Species count from 1.
    #[inline(always)]
    pub fn between(&self, species: impl FnOnce() -> [u32; 2]) -> &[PotentialStep] {
        if self.species == 0 {
            return &self.table[0];
        }
        let [row, column] = species().map(|it| it as usize - 1);
        &self.table[row * self.species + column]
    }
}

/// The range within which two balls feel each other.
#[inline(always)]
pub fn outermost(potential_steps: &[PotentialStep]) -> f64 {
    potential_steps.last().map_or(1.0, |step| step[0])
}

/// Levels count outwards from 0. Past the last step the energy is 0.
#[inline(always)]
pub fn energy_at(potential_steps: &[PotentialStep], level: usize) -> f64 {
    potential_steps.get(level).map_or(0.0, |step| step[1])
}

/// The distances between which a pair with this `contact` distance is on `level`.
#[inline(always)]
pub fn shell_at(potential_steps: &[PotentialStep], level: usize, contact: f64) -> [f64; 2] {
    let outer = potential_steps.get(level).map_or(f64::INFINITY, |step| contact * step[0]);
    [contact * outermost(&potential_steps[..level]), outer]
}
