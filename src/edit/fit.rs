//! Whether balls fit where they are: in the box, and clear of the obstacles and of one another.

use crate::check::{self, Number};
use crate::contacts::scales::ACCEPTED_OVERLAP;
use crate::engine::budget::Interrupt;
use crate::error::{Error, Result, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::contact::check_apart;
use crate::math::vector::{add, norm, sub};
use crate::search::snapshot::Snapshot;
use crate::state::system::State;
use std::array::from_fn;

/// No deeper overlap is mended. The search stops at one, since such balls may be crowded without limit.
const DEEPEST: f64 = 0.5;

/// The worst place where the balls do not fit.
pub struct WorstOverlap {
    pub error: Error,
    /// Of the contact distance.
    share: f64,
}

impl WorstOverlap {
    /// The factor on every radius that mends it, if `tolerance` allows.
    pub fn shrinking(self, tolerance: f64) -> Result<f64> {
        if self.share <= tolerance {
            return Ok(1.0 - self.share);
        } else if self.share > DEEPEST {
            return Err(self.error);
        }
        // Rounded up to two digits.
        let [share, enough] = [self.share, 1.05 * self.share]
            .map(|it| Number(format!("{it:.1e}").parse().unwrap_or(it).min(DEEPEST)));
        Err(self.error.and(format_args!(
            "That is the worst overlap, {share} of the contact distance. With 'Tolerance', {enough} \
             the radii would shrink to fit"
        )))
    }
}

pub fn check_tolerance(tolerance: f64) -> Result<()> {
    check::not_negative("Tolerance", &[tolerance])?;
    let given = Number(tolerance);
    require!(
        tolerance <= DEEPEST,
        BadValue,
        "Tolerance is {given}; it must be from 0 to {DEEPEST}"
    );
    Ok(())
}

/// The records must be as of the present. Messages name balls by their ids.
pub fn worst_overlap<const D: usize>(
    state: &State<D>,
    interrupt: &Interrupt,
) -> Result<Option<WorstOverlap>> {
    let mut worst = None;
    against_surfaces(state, &mut worst, interrupt)?;
    if state.largest_radius > 0.0 && !is_too_deep(&worst) {
        against_one_another(state, &mut worst, interrupt)?;
    }
    Ok(worst)
}

fn is_too_deep(worst: &Option<WorstOverlap>) -> bool {
    worst.as_ref().is_some_and(|it| it.share > DEEPEST)
}

/// Parties at this `distance` need `reach`. Only an overlap that would be the worst is checked.
fn consider(
    worst: &mut Option<WorstOverlap>,
    distance: f64,
    reach: f64,
    check: impl FnOnce() -> Result<()>,
) {
    let share = 1.0 - distance / reach;
    if share > worst.as_ref().map_or(0.0, |it| it.share)
        && let Err(error) = check()
    {
        *worst = Some(WorstOverlap { error, share });
    }
}

fn against_surfaces<const D: usize>(
    state: &State<D>,
    worst: &mut Option<WorstOverlap>,
    interrupt: &Interrupt,
) -> Result<()> {
    let (sides, open) = (state.walls.bounds_at(0.0).sides(), Bounds::<D>::OPEN.sides());
    let solid =
        from_fn(|axis| if state.walls.is_periodic(axis) { open[axis] } else { sides[axis] });
    for (row, ball) in state.balls.iter().enumerate() {
        interrupt.check()?;
        let (index, r, radius) = (state.id(row) as usize - 1, ball.r(), ball.radius());
        let leeway = ACCEPTED_OVERLAP * radius;
        let heights = solid.iter().zip(r).map(|([low, high], x)| (x - low).min(high - x));
        consider(worst, heights.fold(f64::INFINITY, f64::min), radius, || {
            Bounds::unchecked(solid).check_inside(index, r, radius, leeway)
        });
        if let Some(set) = &state.obstacles {
            consider(worst, set.distance(r, radius), radius, || {
                set.check_clear(index, r, radius, leeway)
            });
        }
        if is_too_deep(worst) {
            break;
        }
    }
    Ok(())
}

fn against_one_another<const D: usize>(
    state: &State<D>,
    worst: &mut Option<WorstOverlap>,
    interrupt: &Interrupt,
) -> Result<()> {
    let (balls, scale) = (&state.balls, state.scale());
    if balls.len() < 2 {
        return Ok(());
    }
    let mut snapshot =
        Snapshot::new(balls.len(), |i| (balls[i].r(), balls[i].radius()), &state.walls)?;
    for (i, ball) in balls.iter().enumerate() {
        interrupt.check()?;
        snapshot.for_each_pair_from(i, |j, shift| {
            let (dr, radii) =
                (add(sub(balls[j].r(), ball.r()), shift), [ball.radius(), balls[j].radius()]);
            // In a pile, a point sinks into a ball as a ball does.
            let (reach, smaller) = (radii[0] + radii[1], radii[0].min(radii[1]));
            let leeway = ACCEPTED_OVERLAP * if smaller > 0.0 { smaller } else { reach };
            consider(worst, norm(dr), reach, || {
                if state.molecules.tie(i, j).is_some_and(|tie| tie.is_bond()) {
                    return Ok(());
                }
                check_apart([i, j].map(|row| state.id(row) as usize - 1), dr, reach, leeway, scale)
            });
        });
        if is_too_deep(worst) {
            break;
        }
    }
    Ok(())
}
