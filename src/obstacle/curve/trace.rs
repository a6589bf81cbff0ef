//! A curve that follows a function: in each span, the polynomial through its values at nine of
//! Chebyshev's nodes.

use super::span::{DEGREE, Point, Span};
use crate::check;
use crate::error::{Result, require};
use crate::math::degrees::direction;
use crate::math::vector::{add, add_scaled, largest_magnitude, norm, scale, sub};
use std::array::from_fn;

/// A span is halved until its last two Chebyshev coefficients are under this share of the coordinates' size.
const ACCURACY: f64 = 1e-13;

/// Ends that are nearer than this share of that size are joined.
const CLOSED: f64 = 1e-9;

const FIRST_SPANS: u32 = 32;
const MOST_SPANS: usize = 100_000;

/// From -1 to 1.
fn node(k: usize) -> f64 {
    -direction(180.0 * k as f64 / DEGREE as f64)[0]
}

/// The nodes of a `function` over a `range`. Each span's last is the next one's first.
pub fn nodes(function: impl Fn(f64) -> Point, range @ [from, to]: [f64; 2]) -> Result<Vec<Point>> {
    check::moderate("[from to]", &range)?;
    require!(from != to, BadValue, "[from to] is empty; its two numbers must differ");
    let values_in = |[low, high]: [f64; 2]| -> [Point; DEGREE + 1] {
        from_fn(|k| {
            function(if k == DEGREE { high } else { low + (high - low) * 0.5 * (1.0 + node(k)) })
        })
    };
    let mark = |k: u32| {
        if k == FIRST_SPANS {
            to
        } else {
            from + (to - from) * f64::from(k) / f64::from(FIRST_SPANS)
        }
    };
    let mut waiting = Vec::from_iter((0..FIRST_SPANS).rev().map(|k| [mark(k), mark(k + 1)]));
    let sizes = waiting.iter().map(|&span| largest_magnitude(values_in(span).as_flattened()));
    let (size, mut found) = (sizes.fold(0.0, f64::max), vec![function(from)]);
    while let Some(span @ [low, high]) = waiting.pop() {
        let (values, middle) = (values_in(span), 0.5 * (low + high));
        check::moderate("the curve", values.as_flattened())?;
        if roughness(&values) <= ACCURACY * size {
            found.extend(&values[1..]);
            continue;
        }
        require!(
            middle != low && middle != high && found.len() < DEGREE * MOST_SPANS,
            BadValue,
            "the curve is not smooth near {middle}; it may have corners, but no jumps or noise"
        );
        waiting.extend([[middle, high], [low, middle]]);
    }
    Ok(found)
}

fn roughness(values: &[Point; DEGREE + 1]) -> f64 {
    let coefficient = |weight: &dyn Fn(usize) -> f64| {
        let share =
            |k: usize| if k.is_multiple_of(DEGREE) { 0.5 } else { 1.0 } * [1.0, -1.0][k % 2];
        norm((0..=DEGREE).fold([0.0; 2], |sum, k| add_scaled(sum, values[k], share(k) * weight(k))))
    };
    (coefficient(&|_| 1.0) + 2.0 * coefficient(&node)) / DEGREE as f64
}

pub fn is_closed(nodes: &[Point]) -> bool {
    norm(sub(nodes[nodes.len() - 1], nodes[0])) <= CLOSED * largest_magnitude(nodes.as_flattened())
}

pub fn spans(nodes: &[Point]) -> Vec<Span> {
    let (count, last) = (nodes.len() / DEGREE, if is_closed(nodes) { 0 } else { nodes.len() - 1 });
    let at = |k: usize| nodes[if k == nodes.len() - 1 { last } else { k }];
    (0..count).map(|span| through(from_fn(|k| at(DEGREE * span + k)))).collect()
}

/// By divided differences about the middle node, which are then multiplied out (Björck and Pereyra).
fn through(values: [Point; DEGREE + 1]) -> Span {
    let (middle, nodes): (_, [f64; DEGREE + 1]) = (values[DEGREE / 2], from_fn(node));
    let mut terms = values.map(|value| sub(value, middle));
    for order in 1..=DEGREE {
        for k in (order..=DEGREE).rev() {
            terms[k] = scale(sub(terms[k], terms[k - 1]), 1.0 / (nodes[k] - nodes[k - order]));
        }
    }
    for first in (0..DEGREE).rev() {
        for k in first..DEGREE {
            terms[k] = add_scaled(terms[k], terms[k + 1], -nodes[first]);
        }
    }
    terms[0] = add(terms[0], middle);
    Span { terms, ends: [values[0], values[DEGREE]] }
}

/// Of an ellipse, anticlockwise from +x.
pub fn ellipse(center: Point, [a, b]: [f64; 2]) -> Vec<Span> {
    let point = |k: usize| {
        let share = (k / DEGREE) as f64 + 0.5 * (1.0 + node(k % DEGREE));
        let [cos, sin] = direction(360.0 * share / f64::from(FIRST_SPANS));
        [a * cos, b * sin]
    };
    let about_origin = spans(&Vec::from_iter((0..=DEGREE * FIRST_SPANS as usize).map(point)));
    about_origin.into_iter().map(|span| span.shifted(center)).collect()
}
