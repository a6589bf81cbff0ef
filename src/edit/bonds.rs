//! Checking bonds, and capturing their pairs.

use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Result, fault, require};
use crate::memory;
use crate::state::molecules::{Bond, CapturedPair, MOST_CAPTURED_PAIRS, Molecules};
use crate::state::roster::LAST_ID;
use crate::state::steps::Steps;
use crate::state::system::State;
use std::sync::Arc;

/// Bonds from the rows that stand for them in C, in .m code and in checkpoints.
pub fn bonds_from(numbers: &[f64]) -> Result<Vec<Bond>> {
    let (rows, rest) = numbers.as_chunks();
    require!(rest.is_empty(), BadSize, "Bonds must have rows of [a b shortest longest]");
    let mut bonds = memory::with_capacity(rows.len())?;
    for &[a, b, shortest, longest] in rows {
        let id = |id| check::whole("a ball's id in Bonds", id, LAST_ID).map(|id| id as i32);
        bonds.push(Bond { a: id(a)?, b: id(b)?, shortest, longest });
    }
    Ok(bonds)
}

/// Checks all that does not depend on where the balls are, and gives the slots of each bond's balls.
pub fn check_bonds<const D: usize>(
    bonds: &[Bond],
    walls: &Walls<D>,
    slot_of: impl Fn(i32) -> Option<usize>,
) -> Result<Vec<[usize; 2]>> {
    let count = bonds.len();
    require!(
        count <= MOST_CAPTURED_PAIRS,
        TooLarge,
        "there are {count} Bonds; the limit is {MOST_CAPTURED_PAIRS}"
    );
    let mut ends = memory::with_capacity(count)?;
    for (&Bond { a, b, shortest, longest }, row) in bonds.iter().zip(1..) {
        check::not_negative("a length in Bonds", &[shortest, longest])?;
        require!(
            shortest < longest && longest >= 1e-60,
            BadValue,
            "row {row} of Bonds allows lengths from {} to {}; the longest must exceed the \
             shortest, so for a stiff bond give a narrow range",
            Number(shortest),
            Number(longest)
        );
        require!(a != b, BadValue, "row {row} of Bonds joins ball {a} to itself");
        let find = |id| {
            slot_of(id).ok_or_else(|| {
                fault!(BadValue, "row {row} of Bonds names ball {id}, which is not in the world")
            })
        };
        ends.push([find(a)?, find(b)?]);
        walls.cell.check_periods(2.0 * longest, "twice the longest of the Bonds")?;
    }
    let mut pairs = memory::collect(bonds.iter().map(|it| [it.a.min(it.b), it.a.max(it.b)]))?;
    pairs.sort_unstable();
    match pairs.windows(2).find(|two| two[0] == two[1]) {
        Some(&[[a, b], _]) => Err(fault!(BadValue, "Bonds joins balls {a} and {b} twice")),
        _ => Ok(ends),
    }
}

/// Molecules for the balls of a `state`, with the pairs of these `bonds` captured, and none on the `steps` yet.
pub fn bonded<const D: usize>(
    state: &State<D>,
    steps: Option<Arc<Steps>>,
    bonds: Vec<Bond>,
) -> Result<Molecules> {
    let ends = check_bonds(&bonds, &state.walls, |id| state.slot_of(id))?;
    let mut molecules = Molecules { steps, bonds, ..Molecules::default() };
    molecules.captured =
        memory::filled(Vec::new(), if molecules.exist() { state.balls.len() } else { 0 })?;
    for (number, balls) in ends.into_iter().enumerate() {
        let Bond { shortest, longest, .. } = molecules.bonds[number];
        molecules.make_room(balls)?;
        molecules.capture(balls, CapturedPair::BOND, [shortest, longest]);
    }
    Ok(molecules)
}
