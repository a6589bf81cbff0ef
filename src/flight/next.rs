//! The next collision of a state, by trying every wall and every pair.

use crate::check;
use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::contact;
use crate::math::vector::sub;
use crate::partner::Partner;

/// Every pair is tried in one call that cannot be interrupted, so it has to stay short.
const MAX_BALLS: usize = 10_000;

/// A collision to come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The time from now; infinite if nothing will collide.
    pub time: f64,
    /// The number of the ball, counted from 1. If two balls collide, it is the lower number.
    pub a: i32,
    /// What `a` hits: a ball if above 0, nothing if 0, and -1 to -6 for the wall at xmin, xmax,
    /// ymin and so on.
    pub b: i32,
}

impl Collision {
    /// What `b` stands for.
    pub fn partner(&self) -> Partner {
        self.b.into()
    }
}

/// Finds the earliest collision among balls with positions `r` and velocities `u`, leaving out the
/// `previous` pair `(a, b)`.
///
/// Without `radii` the balls are points, which collide only with walls. Bodies that touch collide
/// only if they are approaching. Among simultaneous collisions, the lowest `a` comes first, then
/// `b` = -1, -2, ..., and then the lowest ball.
///
/// ```
/// let unit_box = carom::Bounds::new([[0.0, 1.0]; 2])?;
/// let next = carom::next_collision(&[[0.5, 0.5]], &[[2.0, 0.0]], None, &unit_box, None)?;
/// assert_eq!((next.time, next.a, next.b), (0.25, 1, -2));
/// # Ok::<(), carom::Error>(())
/// ```
///
/// # Errors
/// If the lengths differ, a number is not finite, a ball is outside the box, two balls overlap,
/// `previous` names something that is not there, or more than 10,000 balls come with radii.
pub fn next_collision<const D: usize>(
    r: &[[f64; D]],
    u: &[[f64; D]],
    radii: Option<&[f64]>,
    bounds: &Bounds<D>,
    previous: Option<(i32, i32)>,
) -> Result<Collision> {
    check_state(r, u, radii)?;
    let excluded = ordered_pair::<D>(previous.unwrap_or((0, 0)), r.len())?;
    let sized = radii.filter(|radii| radii.len() > 1 && radii.iter().any(|&radius| radius > 0.0));
    if sized.is_some() {
        check_pairs_are_in_range(r, u)?;
    }
    let scale = bounds.scale(r.as_flattened());

    // Candidates come in the order that settles ties.
    let mut next = Collision { time: f64::INFINITY, a: 1, b: 0 };
    let mut consider = |time: f64, a: i32, b: i32| {
        if time < next.time && (a, b) != excluded {
            next = Collision { time, a, b };
        }
    };
    for (i, a) in (0..r.len()).zip(1..) {
        let radius = radii.map_or(0.0, |radii| radii[i]);
        bounds.check_inside(i, r[i], radius, 0.0)?;
        for (axis, sides) in bounds.sides().into_iter().enumerate() {
            let (time, side) = contact::wall(r[i][axis], u[i][axis], radius, sides);
            consider(time, a, -1 - (2 * axis + side) as i32);
        }
        let Some(radii) = sized else { continue };
        for j in i + 1..r.len() {
            let (dr, reach) = (sub(r[j], r[i]), radius + radii[j]);
            contact::check_apart([i, j], dr, reach, 0.0, scale)?;
            consider(contact::pair(dr, sub(u[j], u[i]), reach), a, j as i32 + 1);
        }
    }
    Ok(next)
}

fn check_state<const D: usize>(
    r: &[[f64; D]],
    u: &[[f64; D]],
    radii: Option<&[f64]>,
) -> Result<()> {
    check::dimensions(D)?;
    require!(!r.is_empty(), BadSize, "r is empty; it must hold at least one ball");
    check::element_count("r", r.len() * D)?;
    check::one_per_ball("u", u.len(), r.len())?;
    check::finite("r", r.as_flattened())?;
    check::finite("u", u.as_flattened())?;
    if let Some(radii) = radii {
        check::one_per_ball("Radius", radii.len(), r.len())?;
        check::not_negative("Radius", radii)?;
    }
    Ok(())
}

fn check_pairs_are_in_range<const D: usize>(r: &[[f64; D]], u: &[[f64; D]]) -> Result<()> {
    require!(
        r.len() <= MAX_BALLS,
        TooLarge,
        "r holds {} balls; every pair is tested, so the limit is {MAX_BALLS}. For more balls, use \
         a World",
        r.len()
    );
    check::moderate("r", r.as_flattened())?;
    check::moderate("u", u.as_flattened())
}

/// The pair with its lower ball first.
fn ordered_pair<const D: usize>((a, b): (i32, i32), balls: usize) -> Result<(i32, i32)> {
    let (balls, walls) = (balls as i32, 2 * D as i32);
    require!(
        (0..=balls).contains(&a),
        BadValue,
        "a is {a}; it must be a ball from 1 to {balls}, or 0 for none"
    );
    require!(
        (-walls..=balls).contains(&b) && (b != a || b == 0),
        BadValue,
        "b is {b}; it must be a wall ({}){}, or 0 for none",
        ["-1 left, -2 right", "-3 bottom, -4 top", "-5 and -6 along z"][..D].join(", "),
        if balls > 1 { format!(", a ball from 1 to {balls} other than a") } else { String::new() }
    );
    Ok(if b > 0 { (a.min(b), a.max(b)) } else { (a, b) })
}
