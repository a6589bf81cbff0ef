//! Tying the pairs of a world that is being made or changed: first its bonds, then the pairs on steps.

use super::validate::least_period;
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::contacts::scales::ACCEPTED_OVERLAP;
use crate::engine::budget::Interrupt;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::{AXIS_NAMES, TOUCHING};
use crate::math::vector::{add, norm, sub};
use crate::memory;
use crate::search::snapshot::Snapshot;
use crate::state::molecules::{Bond, CapturedPair};
use crate::state::roster::LAST_ID;
use crate::state::steps::shell_at;
use crate::state::system::State;
use std::mem::replace;

/// Each takes about 50 bytes.
const MOST_CAPTURED_PAIRS: usize = 20_000_000;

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

/// Checks all that does not depend on where the balls are, and gives the rows of each bond's balls.
pub fn check_bonds<const D: usize>(
    bonds: &[Bond],
    walls: &Walls<D>,
    row_of: impl Fn(i32) -> Option<usize>,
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
            "row {row} of Bonds is from {} to {}; the longest must exceed the shortest, so give a \
             stiff bond a narrow range",
            Number(shortest),
            Number(longest)
        );
        require!(a != b, BadValue, "row {row} of Bonds joins ball {a} to itself");
        let find = |id| {
            row_of(id).ok_or_else(|| {
                fault!(BadValue, "row {row} of Bonds names ball {id}, which is not in the world")
            })
        };
        ends.push([find(a)?, find(b)?]);
        check_periods(walls, 2.0 * longest, "twice the longest of the Bonds")?;
    }
    let mut pairs = memory::collect(bonds.iter().map(|it| [it.a.min(it.b), it.a.max(it.b)]))?;
    pairs.sort_unstable();
    match pairs.windows(2).find(|two| two[0] == two[1]) {
        Some(&[[a, b], _]) => Err(fault!(BadValue, "Bonds joins balls {a} and {b} twice")),
        _ => Ok(ends),
    }
}

/// Two balls must feel each other in one image only.
fn check_periods<const D: usize>(walls: &Walls<D>, least: f64, what: &str) -> Result<()> {
    for (period, name) in walls.periods.into_iter().zip(AXIS_NAMES) {
        require!(
            period == 0.0 || period > least,
            BadBox,
            "Box is {} long in {name}; a periodic axis must be longer than {what}, {}",
            Number(period),
            Number(least)
        );
    }
    Ok(())
}

/// Checks that the steps suit the balls and the box.
pub fn check_steps<const D: usize>(state: &State<D>) -> Result<()> {
    let Some(steps) = &state.molecules.steps else { return Ok(()) };
    let (size, last) = (steps.species, state.roster.species.iter().max().map_or(1, |&it| it));
    require!(
        size == 0 || last as usize <= size,
        BadSize,
        "Steps is for {size} species, and Species reaches {last}"
    );
    let radii = state.radii()?;
    let least = steps.widest * least_period(&radii, radii.len());
    check_periods(&state.walls, least, "twice the reach of the Steps")
}

/// Leaves the world with the ties of its bonds alone, and gives those that it had.
pub fn capture_bonded_pairs<const D: usize>(
    state: &mut State<D>,
) -> Result<Vec<Vec<CapturedPair>>> {
    let (count, molecules) = (state.balls.len(), &mut state.molecules);
    let ends = check_bonds(&molecules.bonds, &state.walls, |id| state.roster.row_of(id, count))?;
    let lists = memory::filled(Vec::new(), if molecules.exist() { count } else { 0 })?;
    let before = replace(&mut molecules.captured, lists);
    for (number, balls) in ends.into_iter().enumerate() {
        let Bond { shortest, longest, .. } = molecules.bonds[number];
        molecules.make_room(balls)?;
        molecules.join(balls, CapturedPair::BOND, [shortest, longest]);
    }
    Ok(before)
}

/// The records must be as of the present, here and below.
pub fn check_bond_lengths<const D: usize>(state: &State<D>) -> Result<()> {
    let (count, rounding) = (state.balls.len(), TOUCHING * state.scale());
    for (&Bond { a, b, shortest, longest }, row) in state.molecules.bonds.iter().zip(1..) {
        let [p, q] = [a, b].map(|id| state.balls[state.roster.row_of(id, count).unwrap_or(0)].r());
        let distance = norm(state.walls.nearest_at(sub(q, p), 0.0).0);
        let leeway = ACCEPTED_OVERLAP * longest + rounding;
        require!(
            (shortest - leeway..=longest + leeway).contains(&distance),
            BadValue,
            "balls {a} and {b} are {} apart, and row {row} of Bonds keeps them from {} to {}",
            Number(distance),
            Number(shortest),
            Number(longest)
        );
    }
    Ok(())
}

/// Puts each pair on the step that its distance says. One that is within rounding of the step that it was
/// on `before` stays there.
pub fn capture_pairs_on_steps<const D: usize>(
    state: &mut State<D>,
    before: &[Vec<CapturedPair>],
    interrupt: &Interrupt,
) -> Result<()> {
    const NOT_CAPTURED: u32 = CapturedPair::BOND - 1;
    check_steps(state)?;
    let (count, widest) = (state.balls.len(), state.molecules.widest());
    if state.molecules.steps.is_none() || count < 2 || state.largest_radius == 0.0 {
        return Ok(());
    }
    let rounding = TOUCHING * state.scale();
    let reach =
        |ball: usize| (state.balls[ball].r(), widest * state.balls[ball].radius() + rounding);
    let mut snapshot = Snapshot::new(count, reach, &state.walls)?;
    let (mut levels, mut found, mut total) = (memory::filled(NOT_CAPTURED, count)?, Vec::new(), 0);
    memory::reserve(&mut found, count)?;
    for ball in 0..count {
        interrupt.check()?;
        let earlier = || before.get(ball).into_iter().flatten().filter(|tie| !tie.is_bond());
        let bonds = state.molecules.captured_by(ball).iter().filter(|tie| tie.is_bond());
        let known = || earlier().chain(bonds.clone());
        known().for_each(|tie| levels[tie.other as usize] = tie.level);
        snapshot.for_each_near(ball, |other, shift| {
            let (balls, was) = ([ball, other], levels[other]);
            let (potential_steps, contact) =
                (state.potential_steps(balls), state.contact_distance(balls));
            let distance = norm(add(sub(state.balls[other].r(), state.balls[ball].r()), shift));
            let mut level = potential_steps.len().min(was as usize);
            let [inner, outer] = shell_at(potential_steps, level, contact);
            if !(inner - rounding..=outer + rounding).contains(&distance) {
                level = potential_steps.partition_point(|step| contact * step[0] <= distance);
            }
            if was != CapturedPair::BOND && level < potential_steps.len() && contact > 0.0 {
                found.push((other, level as u32, shell_at(potential_steps, level, contact)));
            }
        });
        known().for_each(|tie| levels[tie.other as usize] = NOT_CAPTURED);
        total += found.len();
        require!(
            total <= MOST_CAPTURED_PAIRS,
            TooLarge,
            "over {MOST_CAPTURED_PAIRS} pairs are within the reach of the Steps, which is the limit"
        );
        for (other, level, shell) in found.drain(..) {
            state.molecules.make_room([ball, other])?;
            state.molecules.join([ball, other], level, shell);
        }
    }
    Ok(())
}
