//! The box.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::largest_magnitude;

/// An overlap or an escape smaller than this share of the coordinates' scale is only touching.
pub const TOUCHING: f64 = 1e-12;

pub const AXIS_NAMES: [char; 3] = ['x', 'y', 'z'];

/// An axis-aligned box. Each side is a wall, or is open if it is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds<const D: usize> {
    sides: [[f64; 2]; D],
}

impl<const D: usize> Bounds<D> {
    /// A box from `[min, max]` on each axis.
    ///
    /// # Errors
    /// Unless each `max` exceeds its `min` by 1e-200, and finite sides are within ±1e200.
    pub fn new(sides: [[f64; 2]; D]) -> Result<Self> {
        check::dimensions(D)?;
        for ([low, high], axis) in sides.into_iter().zip(AXIS_NAMES) {
            let (min, max) = (Number(low), Number(high));
            require!(
                !low.is_nan() && !high.is_nan(),
                NotFinite,
                "Box holds NaN; each side must be a number, or Inf or -Inf if it is open"
            );
            require!(
                high - low >= 1e-200,
                BadBox,
                "Box has {axis}min = {min} and {axis}max = {max}; {axis}max must be larger \
                 (by 1e-200 or more), and the order is xmin xmax ymin ymax"
            );
            require!(
                [low, high].iter().all(|side| side.is_infinite() || side.abs() <= 1e200),
                TooLarge,
                "Box has {axis}min = {min} and {axis}max = {max}; the limit on a side is 1e200, \
                 and an open side is Inf or -Inf"
            );
        }
        Ok(Self { sides })
    }

    /// All of space.
    pub const OPEN: Self = Self { sides: [[f64::NEG_INFINITY, f64::INFINITY]; D] };

    /// For sides that have moved since [`Bounds::new`] checked them.
    pub(crate) fn unchecked(sides: [[f64; 2]; D]) -> Self {
        Self { sides }
    }

    /// `[min, max]` on each axis.
    pub const fn sides(&self) -> [[f64; 2]; D] {
        self.sides
    }

    /// The size of the numbers in play, which sets the size of their rounding errors.
    pub(crate) fn scale(&self, coordinates: &[f64]) -> f64 {
        let walls = self.sides.as_flattened().iter().filter(|side| side.is_finite());
        walls.fold(largest_magnitude(coordinates), |scale, side| scale.max(side.abs()))
    }

    /// Refuses a ball that reaches past a wall by more than rounding and `leeway`. `index` counts from 0.
    pub(crate) fn check_inside(
        &self,
        index: usize,
        r: [f64; D],
        radius: f64,
        leeway: f64,
    ) -> Result<()> {
        for (axis, &[low, high]) in self.sides.iter().enumerate() {
            let reach = (low + radius - r[axis]).max(r[axis] + radius - high);
            if reach <= 0.0 {
                continue;
            }
            let between_walls = low.abs().max(high.abs());
            let scale = if between_walls.is_finite() { between_walls } else { self.scale(&r) };
            let name = AXIS_NAMES[axis];
            require!(
                reach <= leeway + TOUCHING * scale,
                OutsideBox,
                "ball {} is outside the box: r has {name} = {}{}, and the box spans {name} = {} to {}",
                index + 1,
                Number(r[axis]),
                if radius > 0.0 {
                    format!(" with radius {}", Number(radius))
                } else {
                    String::new()
                },
                Number(low),
                Number(high)
            );
        }
        Ok(())
    }
}
