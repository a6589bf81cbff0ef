//! A string's starting shape and velocity, straight between given points.

use super::medium::{Direction, End};
use super::stretch::Stretch;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::sum::{Sum, total};
use crate::math::vector::largest_magnitude;
use crate::memory;

const MAX_POINTS: usize = 10_000_000;

/// Heights at one place that differ by less than this share of the largest are the same.
const LEVEL: f64 = 1e-9;

/// An end within this share of the largest height of where it is held is pinned there. It forgives the
/// tail of a bell curve, and `sin(3.14159)`.
const PINNED: f64 = 1e-3;

/// Both are a pair of travelling waves, and reflect alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Height,
    Velocity,
}

/// The part between two neighbouring points.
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

    pub fn between(&self, [first, last]: [f64; 2], x: f64) -> f64 {
        first + (last - first) * ((x - self.start) / self.width)
    }

    /// The starting height of the wave with this `heading`, as a quadratic in the share of the width.
    pub fn wave(&self, heading: f64, speed: f64) -> [f64; 3] {
        let (rise, gain) = (self.y[1] - self.y[0], self.v[1] - self.v[0]);
        let swept = [self.swept, self.v[0] * self.width, 0.5 * gain * self.width];
        let [a, b, c] = swept.map(|it| it * (heading / speed));
        [0.5 * (self.y[0] - a), 0.5 * (rise - b), -0.5 * c]
    }

    fn sweep(&self) -> f64 {
        0.5 * (self.v[0] + self.v[1]) * self.width
    }
}

/// Places count from the string's left end, which is at `origin` to its user.
#[derive(Clone, Debug)]
pub struct Profile {
    pub pieces: Vec<Piece>,
    pub origin: f64,
    pub length: f64,
    /// The mean velocity of a string that moves as a whole. It has been taken out of the pieces.
    pub drift: f64,
}

impl Profile {
    pub fn new(x: &[f64], y: &[f64], v: &[f64]) -> Result<Self> {
        check_points(x, y, v)?;
        let piece = |k: usize| Piece {
            start: x[k] - x[0],
            width: (x[k + 1] - x[0]) - (x[k] - x[0]),
            y: [y[k], y[k + 1]],
            v: [v[k], v[k + 1]],
            swept: 0.0,
        };
        let mut pieces = memory::collect((0..x.len() - 1).map(piece))?;
        pieces.retain(|piece| piece.width > 0.0);
        Ok(Self { pieces, origin: x[0], length: x[x.len() - 1] - x[0], drift: 0.0 })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { pieces: memory::copy(&self.pieces)?, ..*self })
    }

    /// Puts the left end (0) or the right (1) at `height`, if it is nearly there. `scale` is how far
    /// anything else will move the string, and `holder` what holds that end.
    pub fn pin(&mut self, side: usize, height: f64, scale: f64, holder: &str) -> Result<()> {
        let heights = self.pieces.iter().map(|piece| largest_magnitude(&piece.y));
        let (largest, last) = (heights.fold(scale, f64::max), self.pieces.len() - 1);
        let end = &mut self.pieces[side * last].y[side];
        require!(
            (*end - height).abs() <= PINNED * largest,
            BadValue,
            "y is {} at the {} end, which is {holder}; it must start at {} there{}",
            Number(*end),
            ["left", "right"][side],
            Number(height),
            if holder == "fixed" { ", or that end must be free" } else { ", as the Drive does" }
        );
        *end = height;
        Ok(())
    }

    pub fn is_at_rest(&self) -> bool {
        self.drift == 0.0 && self.pieces.iter().all(|piece| piece.v == [0.0; 2])
    }

    /// Replaces the velocity by that of a wave that travels one way: its slope times its speed.
    pub fn launch(&mut self, direction: Direction, stretches: &[Stretch]) -> Result<()> {
        for stretch in &stretches[1..] {
            self.split(stretch.ends[0])?;
        }
        let sign = if direction == Direction::Left { 1.0 } else { -1.0 };
        for piece in &mut self.pieces {
            let middle = piece.start + 0.5 * piece.width;
            let stretch = stretches[stretches[1..].partition_point(|it| it.ends[0] <= middle)];
            piece.v = [sign * stretch.speed * piece.slope(); 2];
        }
        self.drift = 0.0;
        Ok(())
    }

    /// Adds a point to the shape at `x`, unless one is within rounding of it.
    fn split(&mut self, x: f64) -> Result<()> {
        let number = self.find(x);
        let piece = self.pieces[number];
        let (before, height) = (x - piece.start, piece.between(piece.y, x));
        let after = piece.width - before;
        if before.min(after) > 4.0 * f64::EPSILON * (self.origin.abs() + self.length) {
            memory::reserve(&mut self.pieces, 1)?;
            self.pieces[number] =
                Piece { start: x, width: after, y: [height, piece.y[1]], ..piece };
            self.pieces.insert(number, Piece { width: before, y: [piece.y[0], height], ..piece });
        }
        Ok(())
    }

    /// Integrates the velocity, for a string that will be mirrored at these `ends`, if at any.
    pub fn integrate(&mut self, ends: Option<[End; 2]>) {
        let old_drift = self.drift;
        self.pieces.iter_mut().for_each(|piece| piece.v = piece.v.map(|v| v + old_drift));
        // The integral must vanish at a free end, to be mirrored there without a jump.
        let whole = total(self.pieces.iter().map(Piece::sweep));
        self.drift = if ends == Some([End::Free; 2]) { whole / self.length } else { 0.0 };
        let mut swept =
            Sum::default().plus(if ends == Some([End::Fixed, End::Free]) { -whole } else { 0.0 });
        for piece in &mut self.pieces {
            (piece.v, piece.swept) = (piece.v.map(|v| v - self.drift), swept.rounded);
            swept = swept.plus(piece.sweep());
        }
    }

    /// The starting height at `x` of the wave with this `heading`, 1 or -1.
    #[inline]
    pub fn height(&self, heading: f64, speed: f64, x: f64) -> f64 {
        let piece = &self.pieces[self.find(x)];
        let mean = 0.5 * (piece.v[0] + piece.between(piece.v, x));
        let swept = piece.swept + mean * (x - piece.start);
        0.5 * (piece.between(piece.y, x) - swept * (heading / speed))
    }

    /// How fast that wave raises the string. Within `slack` of a point it is the mean of the two sides.
    #[inline]
    pub fn velocity(&self, heading: f64, speed: f64, x: f64, slack: f64) -> f64 {
        let of = |piece: &Piece, v: f64| 0.5 * (v - heading * speed * piece.slope());
        let number = self.find(x + slack);
        let piece = &self.pieces[number];
        match self.pieces[..number].last() {
            Some(before) if x - slack < piece.start => {
                0.5 * (of(before, before.v[1]) + of(piece, piece.v[0]))
            }
            _ => of(piece, piece.between(piece.v, x)),
        }
    }

    /// Kinetic plus potential energy of the part between two places.
    pub fn energy(&self, [from, to]: [f64; 2], speed: f64, density: f64) -> f64 {
        let squares = self.pieces[self.find(from)..=self.find(to)].iter().map(|piece| {
            let cuts = [(from - piece.start).max(0.0), (to - piece.start).min(piece.width)];
            let [p, q] = cuts.map(|along| piece.between(piece.v, piece.start + along));
            (cuts[1] - cuts[0]) * ((p * p + p * q + q * q) / 3.0 + (speed * piece.slope()).powi(2))
        });
        0.5 * density * (total(squares) + (to - from) * self.drift * self.drift)
    }

    /// The number of the piece that holds `x`.
    #[inline]
    pub fn find(&self, x: f64) -> usize {
        self.pieces[1..].partition_point(|piece| piece.start <= x)
    }
}

fn check_points(x: &[f64], y: &[f64], v: &[f64]) -> Result<()> {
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
    let (tolerance, length) = (LEVEL * largest_magnitude(y), x[count - 1] - x[0]);
    for k in 1..count {
        let (here, before) = (Number(x[k]), Number(x[k - 1]));
        require!(
            x[k] >= x[k - 1],
            BadValue,
            "x({}) is {here}, after {before}; x must be sorted in increasing order",
            k + 1
        );
        require!(
            (x[k] - x[0]) - (x[k - 1] - x[0]) > 1e-30 * length
                || (y[k] - y[k - 1]).abs() <= tolerance,
            BadValue,
            "y jumps from {} to {} at x = {here}; a repeated x may change only the velocity",
            Number(y[k - 1]),
            Number(y[k])
        );
    }
    check::positive("the length, from the first x to the last,", &[length])
}
