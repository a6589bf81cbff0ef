//! Whether balls fit where they are to be: in the box, clear of the obstacles and of one another, and within their
//! bonds. The same pass finds the pairs that are on a potential step.

use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::contacts::scales::ACCEPTED_OVERLAP;
use crate::engine::budget::Interrupt;
use crate::error::{Error, Result, fault, require};
use crate::geometry::bounds::{Bounds, TOUCHING};
use crate::geometry::contact::check_apart;
use crate::math::vector::{add, norm, sub};
use crate::memory;
use crate::obstacle::group::ObstacleGroup;
use crate::obstacle::set::store::ObstacleSet;
use crate::search::snapshot::Snapshot;
use crate::state::molecules::{Bond, MOST_CAPTURED_PAIRS, Molecules};
use crate::state::steps::{Steps, shell_at};
use std::array::from_fn;

/// No deeper overlap is mended. The search stops at one, since such balls may be crowded without limit.
const DEEPEST: f64 = 0.5;

/// The worst place where the balls do not fit.
pub struct WorstOverlap {
    pub error: Error,
    /// Of the contact distance.
    pub share: f64,
    /// The deepest as a share of a diameter. The contact distance of a surface is only a radius.
    pub depth: f64,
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
            "That is the worst overlap, {share} of the contact distance. To shrink the radii \
             until the balls fit, give 'Tolerance', {enough}"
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

/// A ball as it is to be.
#[derive(Clone, Copy)]
pub struct Placed<const D: usize> {
    pub slot: usize,
    pub id: i32,
    pub r: [f64; D],
    pub radius: f64,
    pub is_immovable: bool,
    pub species: u32,
}

/// What the balls must fit into, as of the present.
pub struct Surroundings<'a, const D: usize> {
    pub walls: &'a Walls<D>,
    pub obstacles: Option<&'a ObstacleSet<D>>,
    pub moving: &'a [ObstacleGroup<D>],
    pub steps: Option<&'a Steps>,
    /// The bonds that there are to be.
    pub bonded: &'a Molecules,
    /// A pair that is within rounding of the step that it is on here stays on it.
    pub earlier: &'a Molecules,
    /// The size of the coordinates.
    pub scale: f64,
}

pub struct Fit<'a, const D: usize> {
    around: Surroundings<'a, D>,
    pub worst: Option<WorstOverlap>,
    /// Each pair on a step: its slots, its level, and the distances of its next event.
    pub on_steps: Vec<([usize; 2], u32, [f64; 2])>,
}

impl<'a, const D: usize> Fit<'a, D> {
    pub fn new(around: Surroundings<'a, D>) -> Self {
        Self { around, worst: None, on_steps: Vec::new() }
    }

    /// The radius within which two balls may overlap or be on a step.
    pub fn range_of(&self, ball: &Placed<D>) -> f64 {
        match self.around.steps.filter(|_| ball.radius > 0.0) {
            Some(steps) => steps.widest * ball.radius + TOUCHING * self.around.scale,
            None => ball.radius,
        }
    }

    fn is_too_deep(&self) -> bool {
        self.worst.as_ref().is_some_and(|it| it.share > DEEPEST)
    }

    /// Parties at this `distance` need `reach`, and their mean `diameter` is given. Only an overlap that would be the worst
    /// is checked.
    fn consider(
        &mut self,
        distance: f64,
        [reach, diameter]: [f64; 2],
        check: impl FnOnce() -> Result<()>,
    ) {
        let (share, depth) = (1.0 - distance / reach, (reach - distance) / diameter);
        if let Some(worst) = &mut self.worst
            && share <= worst.share
        {
            if depth > worst.depth && check().is_err() {
                worst.depth = depth;
            }
        } else if share > 0.0
            && let Err(error) = check()
        {
            let depth = self.worst.as_ref().map_or(depth, |it| it.depth.max(depth));
            self.worst = Some(WorstOverlap { error, share, depth });
        }
    }

    /// Tries so many balls against the surfaces and against one another.
    pub fn try_group(
        &mut self,
        count: usize,
        ball: impl Fn(usize) -> Placed<D>,
        interrupt: &Interrupt,
    ) -> Result<()> {
        let mut has_size = false;
        for placed in (0..count).map(&ball) {
            interrupt.check()?;
            self.try_surfaces(&placed);
            has_size |= placed.radius > 0.0;
            if self.is_too_deep() {
                return Ok(());
            }
        }
        if count < 2 || !has_size {
            return Ok(());
        }
        let with_range = |number| (ball(number).r, self.range_of(&ball(number)));
        let mut snapshot = Snapshot::new(count, with_range, self.around.walls)?;
        for number in 0..count {
            let (own, mut outcome) = (ball(number), interrupt.check());
            snapshot.for_each_pair_from(number, |other, shift| {
                if outcome.is_ok() {
                    let theirs = ball(other);
                    outcome = self.try_pair(&own, &theirs, add(sub(theirs.r, own.r), shift));
                }
            });
            if outcome.is_err() || self.is_too_deep() {
                return outcome;
            }
        }
        Ok(())
    }

    pub fn try_surfaces(&mut self, &Placed { id, r, radius, .. }: &Placed<D>) {
        let (walls, open) = (self.around.walls, Bounds::<D>::OPEN.sides());
        let sides = walls.bounds_at(0.0).sides();
        let solid = from_fn(|axis| if walls.is_periodic(axis) { open[axis] } else { sides[axis] });
        let (index, leeway) = (id as usize - 1, ACCEPTED_OVERLAP * radius);
        let heights = solid.iter().zip(r).map(|([low, high], x)| (x - low).min(high - x));
        self.consider(heights.fold(f64::INFINITY, f64::min), [radius, 2.0 * radius], || {
            Bounds::unchecked(solid).check_inside(index, r, radius, leeway)
        });
        if let Some(set) = self.around.obstacles {
            self.consider(set.distance(r, radius), [radius, 2.0 * radius], || {
                set.check_clear(index, r, radius, leeway)
            });
        }
        for group in self.around.moving.iter().filter(|_| radius > 0.0) {
            let least = radius - leeway - TOUCHING * group.scale(0.0);
            group.for_each_near((0.0, walls.cell.periods()), (r, least), |near, _| {
                let (distance, number) = (near.surface.height, group.number_of(near.feature) + 1);
                self.consider(distance, [radius, 2.0 * radius], || {
                    let (distance, radius) = (Number(distance), Number(radius));
                    Err(fault!(Overlap, "ball {id} overlaps obstacle {number}: its centre is {distance} away, and its radius is {radius}"))
                });
            });
        }
    }

    /// `dr` goes from the first centre to the second.
    pub fn try_pair(&mut self, p: &Placed<D>, q: &Placed<D>, dr: [f64; D]) -> Result<()> {
        let Surroundings { bonded, earlier, scale, steps, .. } = self.around;
        let is_bonded = || {
            !bonded.bonds.is_empty()
                && bonded.captured_pair(p.slot, q.slot).is_some_and(|it| it.is_bond())
        };
        // In a pile, a point sinks into a ball as a ball does.
        let (distance, reach, smaller) = (norm(dr), p.radius + q.radius, p.radius.min(q.radius));
        let leeway = ACCEPTED_OVERLAP * if smaller > 0.0 { smaller } else { reach };
        self.consider(distance, [reach; 2], || {
            match (p.is_immovable && q.is_immovable) || is_bonded() {
                true => Ok(()),
                false => {
                    check_apart([p.id, q.id].map(|id| id as usize - 1), dr, reach, leeway, scale)
                }
            }
        });

        let Some(steps) = steps.map(|it| it.between(|| [p.species, q.species])) else {
            return Ok(());
        };
        let level_at = |distance: f64| steps.partition_point(|step| reach * step[0] <= distance);
        let [mut level, outer] =
            [-1.0, 1.0].map(|sign| level_at(distance + sign * TOUCHING * scale));
        if level < outer {
            let was = earlier.captured_pair(p.slot, q.slot).map_or(outer, |it| it.level as usize);
            level = was.clamp(level, outer);
        }
        if level == steps.len() || reach == 0.0 || is_bonded() {
            return Ok(());
        }
        require!(
            self.on_steps.len() < MOST_CAPTURED_PAIRS,
            TooLarge,
            "over {MOST_CAPTURED_PAIRS} pairs of balls are within the reach of the Steps, which \
             is the limit"
        );
        memory::push(
            &mut self.on_steps,
            ([p.slot, q.slot], level as u32, shell_at(steps, level, reach)),
        )
    }

    /// Refuses any bond of `ball` that would be out of its range. `place` gives the ball in a slot.
    pub fn check_bonds(&self, ball: &Placed<D>, place: impl Fn(usize) -> Placed<D>) -> Result<()> {
        let Surroundings { bonded, walls, scale, .. } = self.around;
        for bond in bonded.captured_by(ball.slot).iter().filter(|it| it.is_bond()) {
            let (other, [shortest, longest]) = (place(bond.other as usize), bond.shell);
            let distance = norm(walls.cell.nearest_at(sub(other.r, ball.r), 0.0).0);
            let leeway = ACCEPTED_OVERLAP * longest + TOUCHING * scale;
            let joins = |it: &Bond| [[it.a, it.b], [it.b, it.a]].contains(&[ball.id, other.id]);
            require!(
                (shortest - leeway..=longest + leeway).contains(&distance),
                BadValue,
                "balls {} and {} are {} apart, but row {} of Bonds needs them to be from {} to {} \
                 apart",
                ball.id,
                other.id,
                Number(distance),
                1 + bonded.bonds.iter().position(joins).unwrap_or(0),
                Number(shortest),
                Number(longest)
            );
        }
        Ok(())
    }
}
