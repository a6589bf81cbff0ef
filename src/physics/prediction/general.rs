//! The general predictor. A flight gives its place at any time and a bound on its acceleration, a shape gives its
//! distance, and conservative advancement finds where they meet. The closed forms are tested against it.

use crate::boundary::walls::{Wall, outward};
use crate::geometry::advancement::{Gap, first_contact};
use crate::geometry::path::Path;
use crate::math::vector::{dot, norm, scale, unit_vector};
use crate::obstacle::piece::Piece;
use crate::physics::flight::choose::{most_acceleration, period};
use crate::state::laws::Laws;

/// The place on a shape that is nearest to a ball's centre.
pub struct Nearest<const D: usize> {
    /// Less the distance at which they touch.
    pub distance: f64,
    /// Of unit length, from the ball.
    pub towards: [f64; D],
    /// The shape's own speed towards the ball, and a bound on its acceleration.
    pub speed: f64,
    pub most_acceleration: f64,
    /// 0 if the whole shape lies beyond the plane that touches it here.
    pub curvature: f64,
}

impl<const D: usize> Nearest<D> {
    fn still(distance: f64, towards: [f64; D], curvature: f64) -> Self {
        Self { distance, towards, speed: 0.0, most_acceleration: 0.0, curvature }
    }
}

pub trait Target<const D: usize> {
    /// For a ball at `r`, so long after the start of its flight.
    fn nearest(&self, r: [f64; D], flight: f64) -> Nearest<D>;
}

/// A side of the box or of a cell, for a flight that starts at `time`.
pub struct Plane<'a> {
    pub wall: &'a Wall,
    /// `2 * axis + side`.
    pub number: usize,
    pub clearance: f64,
    pub time: f64,
}

impl<const D: usize> Target<D> for Plane<'_> {
    fn nearest(&self, r: [f64; D], flight: f64) -> Nearest<D> {
        let (wall, axis, sign) = (self.wall, self.number / 2, outward(self.number % 2));
        Nearest {
            distance: sign * (wall.position_at(self.time + flight) - r[axis]) - self.clearance,
            towards: unit_vector(axis, sign),
            speed: -sign * wall.velocity_at(self.time + flight),
            most_acceleration: wall.shaking.top_speed().abs() * wall.shaking.rate,
            curvature: 0.0,
        }
    }
}

/// A sphere about the origin, from outside. Its radius may grow.
pub struct Core {
    pub radius: f64,
    pub speed: f64,
}

impl<const D: usize> Target<D> for Core {
    fn nearest(&self, r: [f64; D], flight: f64) -> Nearest<D> {
        let (length, radius) = (norm(r), self.radius + self.speed * flight);
        Nearest {
            speed: self.speed,
            ..Nearest::still(length - radius, scale(r, -1.0 / length), 0.0)
        }
    }
}

/// A sphere about the origin with this radius, from inside.
pub struct Cavity(pub f64);

impl<const D: usize> Target<D> for Cavity {
    fn nearest(&self, r: [f64; D], _: f64) -> Nearest<D> {
        let length = norm(r);
        let towards = if length > 0.0 { scale(r, 1.0 / length) } else { unit_vector(0, 1.0) };
        Nearest::still(self.0 - length, towards, 1.0 / length)
    }
}

/// A piece of an obstacle, which a ball meets at this `reach`.
pub struct Solid<'a, const D: usize> {
    pub piece: &'a Piece<D>,
    pub reach: f64,
}

impl<const D: usize> Target<D> for Solid<'_, D> {
    fn nearest(&self, r: [f64; D], _: f64) -> Nearest<D> {
        let surface = self.piece.surface(r, self.piece.part_near(r));
        let surface = surface.facing(surface.height);
        Nearest::still(
            surface.height - self.reach,
            scale(surface.normal, -1.0),
            surface.curvature.abs(),
        )
    }
}

/// A curved shape is trusted to keep its curvature, within a factor of 2, over this share of its radius.
const STRIDE: f64 = 0.25;

fn gap<const D: usize>(laws: &Laws<D>, path: &Path<D>, nearest: &Nearest<D>) -> Gap {
    let flat = Gap {
        width: nearest.distance,
        closing: dot(path.u, nearest.towards) + nearest.speed,
        most_pull: most_acceleration(laws, path, nearest.towards) + nearest.most_acceleration,
        holds_for: f64::INFINITY,
    };
    if nearest.curvature == 0.0 {
        return flat;
    }
    let along = |axis, sign| most_acceleration(laws, path, unit_vector(axis, sign));
    let pull = norm::<D>(std::array::from_fn(|axis| along(axis, 1.0).max(along(axis, -1.0))));
    // Whatever the shape, the ball cannot meet it before it has gone the whole distance.
    let (speed, stride) = (norm(path.u), STRIDE / nearest.curvature);
    let way = stride.max(0.5 * nearest.distance);
    let top_speed = (speed * speed + 2.0 * pull * way).sqrt();
    let most_pull =
        if way > stride { 0.0 } else { pull + 2.0 * nearest.curvature * top_speed * top_speed };
    Gap { most_pull, holds_for: 2.0 * way / (speed + top_speed), ..flat }
}

/// How long a ball takes to meet a `target`, within a `span` of its flight. `path_after` gives that flight.
pub fn flight_to<const D: usize>(
    laws: &Laws<D>,
    path_after: impl Fn(f64) -> Path<D>,
    target: &impl Target<D>,
    [from, to]: [f64; 2],
) -> f64 {
    // An orbit that has met nothing after going right round never will.
    first_contact([from, to.min(from + 1.5 * period(laws))], |flight| {
        let path = path_after(flight);
        gap(laws, &path, &target.nearest(path.r, flight))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::parabola::{self, Side};
    use crate::geometry::sinusoid::Sinusoid;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn the_closed_forms_agree_with_it() {
        let (mut random, mut hits) = (rand_pcg::Pcg64Mcg::seed_from_u64(0), 0);
        for trial in 0..6000 {
            let mut number = || random.random_range(-2.0..2.0f64);
            let [r, u, a] = [(); 3].map(|()| [number(), number()]);
            let laws = match trial % 3 {
                0 => Laws::DEFAULT,
                1 => Laws { gravity: a, ..Laws::DEFAULT },
                _ => Laws { cyclotron: a[0], ..Laws::DEFAULT },
            };
            let path = Path { r, u, a: laws.gravity, turn: laws.cyclotron };
            let (after, whole) = (|time| path.after(time), [0.0, f64::INFINITY]);
            let mut check = |found: f64, exact: f64| {
                hits += u32::from(exact.is_finite());
                assert!(
                    found == exact || (found / exact - 1.0).abs() < 1e-9,
                    "{found}, not {exact}: {path:?}"
                );
            };
            let to_sphere = |radius, side| parabola::sphere(&path, radius, side, |_| true);
            let (inner, outer) = (0.7 * norm(r), 1.3 * norm(r));
            let core = Core { radius: inner, speed: 0.0 };
            check(flight_to(&laws, after, &core, whole), to_sphere(inner, Side::Outside));
            check(flight_to(&laws, after, &Cavity(outer), whole), to_sphere(outer, Side::Inside));

            let still = Wall { position: 3.0, ..Wall::default() };
            let to_wall = |wall| {
                flight_to(
                    &laws,
                    after,
                    &Plane { wall, number: 1, clearance: 0.5, time: 0.0 },
                    [0.0, 1e3],
                )
            };
            let within = |time: f64| if time < 1e3 { time } else { f64::INFINITY };
            check(
                to_wall(&still),
                within(parabola::plane_along(&path, 2.5 - r[0], [1.0, 0.0], |_| true)),
            );
            let shaken =
                Wall { shaking: Sinusoid { amplitude: 0.3, rate: 5.0, phase: 1.0 }, ..still };
            if path.turn == 0.0 {
                check(
                    to_wall(&shaken),
                    within(shaken.shaking.meeting_time(2.5 - r[0], u[0], path.a[0])),
                );
            }
        }
        assert!(hits > 10_000, "{hits}");
    }
}
