//! Checking stepped potentials, and the rows that stand for them in C, in .m code and in checkpoints.
//!
//! One staircase for all is rows of `[range energy]`. By species, they are `[s t range energy]`, and
//! `[s t 1 0]` is no step, but says that there are so many species.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::memory;
use crate::state::steps::{PotentialStep, Steps};

const MOST_SPECIES: u32 = 1000;
const MOST_STEPS: usize = 1_000_000;
const LONGEST_RANGE: f64 = 1e6;

fn check(potential_steps: &[PotentialStep]) -> Result<()> {
    check::moderate("Steps", potential_steps.as_flattened())?;
    let mut inner = 1.0;
    for &[range, _] in potential_steps {
        require!(
            range > inner,
            BadValue,
            "Steps has the range {} after {}; ranges are multiples of the contact distance, so \
             each must be above 1, and above the one before it",
            Number(range),
            Number(inner)
        );
        inner = range;
    }
    require!(
        inner <= LONGEST_RANGE,
        TooLarge,
        "the longest range in Steps is {}; the limit is 1e6",
        Number(inner)
    );
    Ok(())
}

/// None if there are no rows.
pub fn from_rows(numbers: &[f64], columns: usize) -> Result<Option<Steps>> {
    if numbers.is_empty() {
        return Ok(None);
    }
    require!(
        [2, 4].contains(&columns) && numbers.len().is_multiple_of(columns),
        BadSize,
        "Steps has {columns} columns; it must have a row of [range energy] for each step"
    );
    let count = numbers.len() / columns;
    require!(count <= MOST_STEPS, TooLarge, "there are {count} Steps; the limit is {MOST_STEPS}");
    if columns == 2 {
        let potential_steps = memory::copy(numbers.as_chunks().0)?;
        return check(&potential_steps).map(|()| Some(Steps::new(0, vec![potential_steps])));
    }
    let (rows, mut size) = (numbers.as_chunks::<4>().0, 0);
    for &species in rows.iter().flat_map(|row| &row[..2]) {
        size = size.max(check::whole("a species in Steps", species, MOST_SPECIES)? as usize);
    }
    let mut table = memory::filled(Vec::new(), size * size)?;
    for &[s, t, range, energy] in rows.iter().filter(|row| row[2..] != [1.0, 0.0]) {
        let [s, t] = [s, t].map(|it| it as usize - 1);
        memory::push(&mut table[s * size + t], [range, energy])?;
        if s != t {
            memory::push(&mut table[t * size + s], [range, energy])?;
        }
    }
    table.iter().try_for_each(|potential_steps| check(potential_steps))?;
    Ok(Some(Steps::new(size, table)))
}

/// The numbers, and the columns that they are in.
pub fn to_rows(steps: Option<&Steps>) -> (Vec<f64>, usize) {
    let Some(steps) = steps else { return (Vec::new(), 2) };
    let (size, mut numbers) = (steps.species as u32, Vec::new());
    if size == 0 {
        return (steps.between(|| [1, 1]).concat(), 2);
    }
    for (s, t) in (1..=size).flat_map(|s| (s..=size).map(move |t| (s, t))) {
        let potential_steps = steps.between(|| [s, t]);
        let potential_steps =
            if s == size && potential_steps.is_empty() { &[[1.0, 0.0]] } else { potential_steps };
        numbers.extend(
            potential_steps.iter().flat_map(|&[range, energy]| [s.into(), t.into(), range, energy]),
        );
    }
    (numbers, 4)
}
