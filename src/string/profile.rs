//! A string's starting shape and velocity, straight between given points.

use super::medium::End;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::sum::Sum;
use crate::math::vector::largest_magnitude;
use crate::memory;

const MAX_POINTS: usize = 10_000_000;

/// Heights that differ by less than this share of the largest are the same. It forgives the tail of
/// a bell curve, and `sin(pi)`.
const LEVEL: f64 = 1e-9;

/// The stretch between two neighbouring points.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub start: f64,
    pub width: f64,
    pub y: [f64; 2],
    pub v: [f64; 2],
    /// The integral of the velocity up to `start`.
    pub swept: f64,
}

impl Piece {
    pub fn slope(&self) -> f64 {
        (self.y[1] - self.y[0]) / self.width
    }

    fn sweep(&self) -> f64 {
        0.5 * (self.v[0] + self.v[1]) * self.width
    }
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub pieces: Vec<Piece>,
    pub length: f64,
    /// The mean velocity of a string with two free ends, which moves it as a whole. It has been
    /// taken out of the pieces.
    pub drift: f64,
}

impl Profile {
    pub fn new(x: &[f64], y: &[f64], v: &[f64], ends: [End; 2]) -> Result<Self> {
        check_points(x, y, v, ends)?;
        let length = x[x.len() - 1];
        let piece = |k: usize| Piece {
            start: x[k],
            width: x[k + 1] - x[k],
            y: [y[k], y[k + 1]],
            v: [v[k], v[k + 1]],
            swept: 0.0,
        };
        let mut pieces = memory::collect((0..x.len() - 1).map(piece))?;
        pieces.retain(|piece| piece.width > 0.0);
        let last = pieces.len() - 1;
        if ends[0] == End::Fixed {
            pieces[0].y[0] = 0.0;
        }
        if ends[1] == End::Fixed {
            pieces[last].y[1] = 0.0;
        }

        // The integral must vanish at a free end, to be mirrored there without a jump.
        let whole = crate::math::sum::total(pieces.iter().map(Piece::sweep));
        let drift = if ends == [End::Free; 2] { whole / length } else { 0.0 };
        let mut swept =
            Sum::default().plus(if ends == [End::Fixed, End::Free] { -whole } else { 0.0 });
        for piece in &mut pieces {
            (piece.v, piece.swept) = (piece.v.map(|v| v - drift), swept.rounded);
            swept = swept.plus(piece.sweep());
        }
        Ok(Self { pieces, length, drift })
    }

    /// The number of the piece that holds `x`.
    #[inline]
    pub fn find(&self, x: f64) -> usize {
        self.pieces[1..].partition_point(|piece| piece.start <= x)
    }
}

fn check_points(x: &[f64], y: &[f64], v: &[f64], ends: [End; 2]) -> Result<()> {
    let count = x.len();
    require!(count >= 2, BadSize, "x has {count} points; it needs 2 or more");
    require!(count <= MAX_POINTS, TooLarge, "x has {count} points; the limit is {MAX_POINTS}");
    for (name, values) in [("x", x), ("y", y), ("v", v)] {
        require!(
            values.len() == count,
            BadSize,
            "{name} has {} values; it needs one for each x, {count}",
            values.len()
        );
        check::moderate(name, values)?;
    }
    let tolerance = LEVEL * largest_magnitude(y);
    for k in 1..count {
        let (here, before) = (Number(x[k]), Number(x[k - 1]));
        require!(
            x[k] >= x[k - 1],
            BadValue,
            "x({}) is {here}, after {before}; x must be sorted, rising from 0",
            k + 1
        );
        require!(
            x[k] - x[k - 1] > 1e-30 * x[count - 1] || (y[k] - y[k - 1]).abs() <= tolerance,
            BadValue,
            "y jumps from {} to {} at x = {here}; a repeated x may change only the velocity",
            Number(y[k - 1]),
            Number(y[k])
        );
    }
    require!(x[0] == 0.0, BadValue, "x starts at {}; it must start at 0", Number(x[0]));
    check::positive("the last x, which is the length,", &[x[count - 1]])?;
    for (end, side, height) in [(ends[0], "left", y[0]), (ends[1], "right", y[count - 1])] {
        require!(
            end == End::Free || height.abs() <= tolerance,
            BadValue,
            "y is {} at the {side} end, which is fixed; it must be 0 there, or that end must be free",
            Number(height)
        );
    }
    Ok(())
}
