//! One gentle span of a curve, as a shape.

use super::crossing;
use super::span::{Point, Span};
use crate::geometry::capsule::Capsule;
use crate::geometry::parabola::{self, plane_along};
use crate::geometry::path::Path;
use crate::math::roots;
use crate::math::vector::{add_scaled, cross, dot, embed, extent, norm, scale, sub};
use crate::obstacle::arc_length::ArcLength;
use crate::obstacle::shape::{Hit, ON_THE_CURVE, OVERRUN, Shape, Surface, distance_to_either};

/// An orbit is looked at over this angle at a time.
const MOST_TURN: f64 = 0.25;

/// Far more steps than it takes to reach a bend, and to pass along it.
const MOST_STEPS: usize = 1000;

/// The positive nodes of Gauss and Legendre's rule of eight points, with their weights.
const GAUSS: [[f64; 2]; 4] = [
    [0.183_434_642_495_649_8, 0.362_683_783_378_362],
    [0.525_532_409_916_329, 0.313_706_645_877_887_3],
    [0.796_666_477_413_626_7, 0.222_381_034_453_374_5],
    [0.960_289_856_497_536_3, 0.101_228_536_290_376_3],
];

#[derive(Clone, Copy)]
pub struct Bend {
    span: Span,
    hull: Capsule<2>,
    /// At each end, pointing away from the bend.
    exits: [Point; 2],
    skin: f64,
}

impl Bend {
    pub fn new(span: Span, skin: f64) -> Self {
        let exits = [-1.0, 1.0].map(|s| scale(span.at(s)[1], s / norm(span.at(s)[1])));
        Self { span, hull: Capsule { ends: span.ends, radius: span.thickness() }, exits, skin }
    }

    /// When a point in straight flight is on it, or infinity. There is no answer in a special case.
    #[inline]
    pub fn crossing_time<const D: usize>(&self, r: [f64; D], u: [f64; D]) -> Option<f64> {
        crossing::time(&self.span, self.skin, embed(&r), embed(&u))
    }

    /// The parameter of the point that is nearest to `r`, by Newton's method, and what `Span::at` gives there.
    #[inline]
    fn foot(&self, r: Point) -> (f64, [Point; 3]) {
        let [middle, slope, second, third, ..] = self.span.terms;
        let along = |offset| dot(offset, slope) / dot(slope, slope);
        let level = along(sub(r, middle)).clamp(-1.0, 1.0);
        // Allowing for the parameter's uneven pace saves a step.
        let mut s =
            (level - level * level * (along(second) + level * along(third))).clamp(-1.0, 1.0);
        for _ in 0..40 {
            let [foot, slope, bend] = self.span.at(s);
            let (offset, squared) = (sub(r, foot), dot(slope, slope));
            let step = dot(offset, slope) / (squared - dot(offset, bend)).max(0.01 * squared);
            let last = s;
            s = (s + step).clamp(-1.0, 1.0);
            if (s - last).abs() < 1e-8 {
                // Over so short a step the span is straight, to within rounding.
                return (
                    s,
                    [add_scaled(foot, slope, s - last), add_scaled(slope, bend, s - last), bend],
                );
            }
        }
        (s, self.span.at(s))
    }

    /// It runs on straight past its ends. The normal is to the right.
    fn body(&self, r: Point) -> Surface<2> {
        let [foot, slope, bend] = self.foot(r).1;
        let speed = norm(slope);
        let normal = [slope[1] / speed, -slope[0] / speed];
        let (height, turning) = (dot(sub(r, foot), normal), cross(slope, bend) / speed.powi(3));
        Surface { normal, height, curvature: turning / (1.0 + turning * height).max(1e-6) }
    }

    /// How far `r` is past each end.
    fn overshoots(&self, r: Point) -> [f64; 2] {
        [0, 1].map(|end| dot(sub(r, self.span.ends[end]), self.exits[end]))
    }

    fn covers(&self, r: Point) -> bool {
        self.overshoots(r).iter().all(|&past| past <= 4.0 * OVERRUN * self.skin)
    }

    /// Whether `r` lies between the bend and its chord. On the chord counts as right of it.
    pub fn encloses(&self, r: Point) -> bool {
        let [p, q] = self.span.ends.map(|end| sub(end, r));
        let is_beside =
            self.hull.distance(r) <= 0.0 && dot(p, sub(q, p)) < 0.0 && dot(q, sub(q, p)) > 0.0;
        is_beside && (cross(p, q) > 0.0) == (self.body(r).height >= 0.0)
    }

    /// For so long a flight surely stays out of reach of the body.
    fn wait(&self, path: &Path<2>, reach: f64) -> f64 {
        let (overshoots, overrun) = (self.overshoots(path.r), OVERRUN * self.skin);
        let to_pass = |end: usize| match overshoots[end] - overrun {
            gap if gap > overrun => plane_along(path, gap, scale(self.exits[end], -1.0), |_| true),
            _ => 0.0,
        };
        let to_hull = self.hull.wait(path, reach + self.skin, self.hull.radius + self.skin);
        to_hull.max(to_pass(0)).max(to_pass(1))
    }

    /// For so long a flight stays over the body. Past an end the height follows another formula, with other turning points.
    fn stay(&self, path: &Path<2>) -> f64 {
        let gaps = self.overshoots(path.r).map(|past| 3.0 * OVERRUN * self.skin - past);
        let ahead = gaps.into_iter().zip(self.exits).filter(|it| it.0 > 0.0);
        ahead
            .map(|(gap, exit)| plane_along(path, gap, exit, |_| true))
            .fold(f64::INFINITY, f64::min)
    }

    fn body_time(&self, path: &Path<2>, reach: f64, horizon: f64) -> f64 {
        // A ball's centre passes the bend along a parallel curve, which may be longer.
        let half_chord = norm(self.span.terms[1]);
        let (mut time, stride) =
            (0.0, half_chord + reach * self.hull.radius / half_chord + self.skin);
        // After a long flight, a wait could end beyond a flat bend by rounding alone.
        let blur = 8.0 * f64::EPSILON * norm(sub(path.r, self.span.terms[0]));
        for _ in 0..MOST_STEPS {
            if time > horizon.min(path.period()).min(f64::MAX) {
                break;
            }
            let here = path.after(time);
            let wait = self.wait(&here, reach + blur);
            if time + wait > time {
                time += wait;
                continue;
            }
            let window = parabola::plane(stride, norm(here.u), norm(here.a)).time;
            let window = window.min(MOST_TURN / path.turn.abs()).min(self.stay(&here));
            match (window < f64::INFINITY).then(|| self.first_closing(&here, reach, window)) {
                Some(None) => time = (time + window).max(time.next_up()),
                Some(Some(found)) => return time + found,
                None => break,
            }
        }
        f64::INFINITY
    }

    /// Within a short `window` the height has one inflection at most. That brackets its turning points, and
    /// between those it is monotonic.
    fn first_closing(&self, path: &Path<2>, reach: f64, window: f64) -> Option<f64> {
        let heights = |time: f64| {
            let here = path.after(time);
            let Surface { normal, height, curvature } = self.body(here.r);
            let swerve = curvature * cross(here.u, normal).powi(2);
            [height, dot(here.u, normal), dot(here.acceleration(), normal) + swerve]
        };
        let mut marks = vec![(0.0, heights(0.0)), (window, heights(window))];
        for order in [2, 1] {
            for k in (1..marks.len()).rev() {
                let ((from, first), (to, last)) = (marks[k - 1], marks[k]);
                if first[order] * last[order] < 0.0 {
                    // An inflection only has to part two turning points.
                    let time = bisect(
                        |time| heights(time)[order] * first[order] > 0.0,
                        [from, to],
                        40 - 16 * order,
                    );
                    marks.insert(k, (time, heights(time)));
                }
            }
        }
        marks.windows(2).find_map(|ends| {
            let [(from, first), (to, last)] = [ends[0], ends[1]];
            let side = (first[0] - last[0]).signum();
            let gap = |time: f64| {
                let [height, rise, _] = heights(time);
                let gap = side * height - reach;
                (if gap.abs() < OVERRUN * self.skin { 0.0 } else { gap }, side * rise)
            };
            let is_off = side * first[0] > ON_THE_CURVE * self.skin;
            if !is_off || first[0] == last[0] || side * last[0] >= reach {
                return None;
            }
            let time = if side * first[0] > reach {
                roots::bracketed(gap, [from, to], true)
            } else {
                from
            };
            self.covers(path.position(time)).then_some(time)
        })
    }

    fn length_until(&self, s: f64) -> f64 {
        let (middle, half) = (0.5 * (s - 1.0), 0.5 * (s + 1.0));
        let speed = |node: f64| norm(self.span.at(middle + half * node)[1]);
        half * GAUSS
            .iter()
            .map(|&[node, weight]| weight * (speed(node) + speed(-node)))
            .sum::<f64>()
    }
}

/// Where `holds` turns false.
fn bisect(holds: impl Fn(f64) -> bool, [mut low, mut high]: [f64; 2], steps: usize) -> f64 {
    for _ in 0..steps {
        let middle = 0.5 * (low + high);
        *if holds(middle) { &mut low } else { &mut high } = middle;
    }
    0.5 * (low + high)
}

impl<const D: usize> Shape<D> for Bend {
    fn hit(&self, path: &Path<D>, reach: f64, horizon: f64) -> Hit {
        let flat =
            Path { r: embed(&path.r), u: embed(&path.u), a: embed(&path.a), turn: path.turn };
        if self.hull.wait(&flat, reach + self.skin, 0.0) > horizon.min(f64::MAX) {
            return Hit::NONE;
        }
        Hit::body(self.body_time(&flat, reach, horizon)).or_tips(
            &self.span.ends,
            &flat,
            reach,
            self.skin,
        )
    }

    fn exact_time(&self, path: &Path<D>, radius: f64, _side: f64) -> Option<f64> {
        let is_ray = radius == 0.0 && path.is_straight();
        is_ray.then(|| self.crossing_time(path.r, path.u)).flatten().filter(|time| time.is_finite())
    }

    fn surface(&self, r: [f64; D], part: u32) -> Surface<D> {
        if part > 0 {
            return Surface::round(embed(&self.span.ends[part as usize - 1]), 0.0, r);
        }
        let Surface { normal, height, curvature } = self.body(embed(&r));
        Surface { normal: embed(&normal), height, curvature }
    }

    fn part_near(&self, r: [f64; D]) -> u32 {
        let r = embed(&r);
        let is_nearer_the_last = norm(sub(r, self.span.ends[1])) < norm(sub(r, self.span.ends[0]));
        if self.covers(r) { 0 } else { 1 + u32::from(is_nearer_the_last) }
    }

    fn distance(&self, r: [f64; D]) -> f64 {
        let r = embed(&r);
        norm(sub(r, self.foot(r).1[0])).min(distance_to_either(self.span.ends, r))
    }

    fn distance_to_border(&self, r: [f64; D]) -> f64 {
        distance_to_either(self.span.ends, embed(&r))
    }

    fn hull(&self) -> Capsule<D> {
        Capsule { ends: self.hull.ends.map(|end| embed(&end)), radius: self.hull.radius }
    }

    fn corners(&self) -> [[f64; D]; 2] {
        let span = extent(self.span.ends);
        [(0, -1.0), (1, 1.0)].map(|(side, sign)| {
            embed(&add_scaled(span.map(|ends| ends[side]), [self.hull.radius; 2], sign))
        })
    }
}

impl<const D: usize> ArcLength<D> for Bend {
    fn length(&self) -> f64 {
        self.length_until(1.0)
    }

    fn length_to(&self, r: [f64; D]) -> f64 {
        self.length_until(self.foot(embed(&r)).0)
    }
}
