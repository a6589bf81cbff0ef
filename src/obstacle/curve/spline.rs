//! The cubic spline through some points, with the length along their chords as its parameter.

use super::span::{DEGREE, Point, Span};
use crate::math::vector::{add, add_scaled, largest_magnitude, norm, scale, sub};

/// A point that repeats the one before, to within this share of their size, is passed over.
const REPEAT: f64 = 1e-12;

/// Each sweep at least halves the error in the slopes.
const SWEEPS: usize = 60;

/// Without repeats. A closed curve's last point is not its first again.
pub fn distinct(points: &[Point], is_closed: bool) -> Vec<Point> {
    let least = (REPEAT * largest_magnitude(points.as_flattened())).max(1e-60);
    let mut points = points.to_vec();
    points.dedup_by(|next, last| norm(sub(*next, *last)) <= least);
    while is_closed && points.len() > 1 && norm(sub(points[points.len() - 1], points[0])) <= least {
        points.pop();
    }
    points
}

/// Its curvature is continuous. An open one leaves each end as the cubic through the last four points does.
pub fn spans(points: &[Point], is_closed: bool) -> Vec<Span> {
    let points = distinct(points, is_closed);
    let (count, next) = (points.len(), |k: usize| (k + 1) % points.len());
    let chords = count - usize::from(!is_closed);
    let lengths = Vec::from_iter((0..chords).map(|k| norm(sub(points[next(k)], points[k]))));
    let heading = |k: usize| scale(sub(points[next(k)], points[k]), 1.0 / lengths[k]);

    let mut slopes = vec![[0.0; 2]; count];
    if !is_closed {
        slopes[0] = end_slope(points.iter());
        slopes[chords] = scale(end_slope(points.iter().rev()), -1.0);
    }
    for _ in 0..SWEEPS {
        for k in usize::from(!is_closed)..chords {
            let before = (k + count - 1) % count;
            let share = lengths[k] / (lengths[k] + lengths[before]);
            let pull = |chord, neighbour: usize| sub(scale(heading(chord), 3.0), slopes[neighbour]);
            slopes[k] = add_scaled(
                scale(pull(before, before), 0.5 * share),
                pull(k, next(k)),
                0.5 - 0.5 * share,
            );
        }
    }
    let span = |k: usize| {
        let ends = [points[k], points[next(k)]];
        let [first, last] = [k, next(k)].map(|end| scale(slopes[end], 0.5 * lengths[k]));
        let half_chord = scale(sub(ends[1], ends[0]), 0.5);
        let mut terms = [[0.0; 2]; DEGREE + 1];
        terms[2] = scale(sub(last, first), 0.25);
        terms[3] = add_scaled(scale(add(first, last), 0.25), half_chord, -0.5);
        (terms[0], terms[1]) = (sub(add(ends[0], half_chord), terms[2]), sub(half_chord, terms[3]));
        Span { terms, ends }
    };
    (0..chords).map(span).collect()
}

/// At the first of `points`, from the divided differences of the first four.
fn end_slope<'a>(points: impl Iterator<Item = &'a Point>) -> Point {
    let mut differences = Vec::from_iter(points.take(4).copied());
    let mut along = vec![0.0];
    for pair in differences.windows(2) {
        along.push(along[along.len() - 1] + norm(sub(pair[1], pair[0])));
    }
    let (mut slope, mut factor) = ([0.0; 2], 1.0);
    for order in 1..differences.len() {
        for k in (order..differences.len()).rev() {
            let step = sub(differences[k], differences[k - 1]);
            differences[k] = scale(step, 1.0 / (along[k] - along[k - order]));
        }
        (slope, factor) = (add_scaled(slope, differences[order], factor), -factor * along[order]);
    }
    slope
}
