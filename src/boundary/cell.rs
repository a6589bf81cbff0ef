//! The periodic cell: which axes wrap round, and where a ball's images are.
//!
//! Its edges are (Lx, 0, 0), (xy, Ly, 0) and (xz, yz, Lz), as in LAMMPS. The balls are kept in the upright box all the same,
//! whose images then fill space as bricks do. Under shear the tilt xy grows steadily (Lees and Edwards 1972).

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::{AXIS_NAMES, Bounds, TOUCHING};
use crate::math::vector::{add, add_scaled, embed};
use std::array::from_fn;

/// For xy, xz and yz: the axis that it lies along, and the edge that has it.
pub const TILT_AXES: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

#[derive(Clone, Copy, Debug)]
pub struct PeriodicCell<const D: usize> {
    /// 0 on an axis that is not periodic.
    periods: [f64; D],
    /// At the clock's origin, each within half a period. It stays when the shear stops.
    tilt: [f64; 3],
    /// Of the image above. It is the shear rate times the box's height.
    sliding_speed: f64,
}

impl<const D: usize> PeriodicCell<D> {
    pub fn new(bounds: &Bounds<D>, periodic: [bool; D]) -> Self {
        let sides = bounds.sides();
        let period =
            |axis: usize| if periodic[axis] { sides[axis][1] - sides[axis][0] } else { 0.0 };
        Self { periods: from_fn(period), tilt: [0.0; 3], sliding_speed: 0.0 }
    }

    /// For the indexes that are laid out over the cell. A period is 0 on an axis that has none.
    #[inline(always)]
    pub fn periods(&self) -> [f64; D] {
        self.periods
    }

    #[inline(always)]
    pub fn is_periodic(&self, axis: usize) -> bool {
        self.periods[axis] > 0.0
    }

    /// Whether any axis is periodic.
    pub fn wraps(&self) -> bool {
        self.periods != [0.0; D]
    }

    /// Infinite if there is none.
    pub fn shortest_period(&self) -> f64 {
        self.periods.into_iter().filter(|&period| period > 0.0).fold(f64::INFINITY, f64::min)
    }

    /// Refuses a period that is not longer than `least`, which is `what`.
    pub fn check_periods(&self, least: f64, what: &str) -> Result<()> {
        for (period, name) in self.periods.into_iter().zip(AXIS_NAMES) {
            require!(
                period.is_finite(),
                BadBox,
                "the {name} axis is periodic, so Box needs finite {name}min and {name}max"
            );
            require!(
                period == 0.0 || period > least,
                BadBox,
                "Box is {} long in {name}; a periodic axis must be longer than {what}, which is \
                 {} here",
                Number(period),
                Number(least)
            );
        }
        Ok(())
    }

    /// Now or later.
    #[inline(always)]
    pub fn is_tilted(&self) -> bool {
        self.is_sheared() || (D > 1 && self.tilt != [0.0; 3])
    }

    #[inline(always)]
    pub fn is_sheared(&self) -> bool {
        self.sliding_speed != 0.0
    }

    /// Whether the images across this `axis` are offset sideways, now or later.
    pub fn is_staggered(&self, axis: usize) -> bool {
        self.lean(axis, 0.0) != [0.0; D] || (axis == 1 && self.is_sheared())
    }

    /// xy, xz and yz.
    #[inline(always)]
    pub fn tilt_at(&self, time: f64) -> [f64; 3] {
        [self.tilt[0] + self.sliding_speed * time, self.tilt[1], self.tilt[2]]
    }

    /// The part of the edge along `axis` that is its tilt.
    #[inline(always)]
    pub fn lean(&self, axis: usize, time: f64) -> [f64; D] {
        let [xy, xz, yz] = self.tilt_at(time);
        embed(&[[0.0; 2], [xy, 0.0], [xz, yz]][axis])
    }

    #[inline(always)]
    pub fn sliding_speed(&self) -> f64 {
        self.sliding_speed
    }

    pub fn set_shear_rate(&mut self, rate: f64) {
        self.sliding_speed = rate * self.periods.get(1).unwrap_or(&0.0);
    }

    /// Whole periods are taken off, which leaves the images where they are.
    pub fn set_tilt(&mut self, mut tilt: [f64; 3]) -> Result<()> {
        check::moderate("Tilt", &tilt)?;
        for (value, [along, edge]) in tilt.into_iter().zip(TILT_AXES).filter(|it| it.0 != 0.0) {
            let (p, q, value) = (AXIS_NAMES[along], AXIS_NAMES[edge], Number(value));
            require!(
                edge < D,
                BadValue,
                "Tilt has {p}{q} = {value}, but there is no {q} axis in {D}D"
            );
            require!(
                self.is_periodic(along) && self.is_periodic(edge),
                Unsupported,
                "Tilt has {p}{q} = {value}, which is not supported unless {p} and {q} are Periodic"
            );
        }
        for part in (0..3).rev() {
            let period = self.periods.get(TILT_AXES[part][0]).copied().unwrap_or(0.0);
            if tilt[part].abs() > (0.5 + TOUCHING) * period {
                let (rest, laps) = self.reduced(TILT_AXES[part][0], tilt[part]);
                tilt[part] = if rest.abs() > TOUCHING * period { rest } else { 0.0 };
                tilt[1] -= if part == 2 { laps * tilt[0] } else { 0.0 };
            }
        }
        self.tilt = tilt;
        Ok(())
    }

    /// The same with its origin at `time`, and the whole periods that its tilt has shed.
    pub fn moved_on(&self, time: f64) -> (Self, f64) {
        if !self.is_sheared() {
            return (*self, 0.0);
        }
        let (xy, laps) = self.reduced(0, self.tilt_at(time)[0]);
        (Self { tilt: [xy, self.tilt[1], self.tilt[2]], ..*self }, laps)
    }

    /// `x` less the nearest whole number of this axis's periods, and that number.
    #[inline]
    fn reduced(&self, axis: usize, x: f64) -> (f64, f64) {
        let period = self.periods[axis];
        if period == 0.0 || x.abs() <= 0.5 * period {
            return (x, 0.0);
        }
        let laps = (x / period).round();
        // Where x has no digits left within a period, the difference could be anything.
        ((x - laps * period).clamp(-0.5 * period, 0.5 * period), laps)
    }

    /// From a place in the box to its image that is so many `laps` away, leaving out the tilt.
    pub fn upright_shift(&self, laps: [i32; D]) -> [f64; D] {
        from_fn(|axis| f64::from(laps[axis]) * self.periods[axis])
    }

    /// The same with the tilt at `time`.
    pub fn shift(&self, laps: [i32; D], time: f64) -> [f64; D] {
        add(self.upright_shift(laps), self.slid(laps, time))
    }

    /// The part of that which is the tilt's.
    #[inline]
    pub fn slid(&self, laps: [i32; D], time: f64) -> [f64; D] {
        (1..D).fold([0.0; D], |sum, axis| add_scaled(sum, self.lean(axis, time), laps[axis].into()))
    }

    /// Whether the image at this `shift` lies across a sheared side.
    #[inline(always)]
    pub fn slides(&self, shift: &[f64; D]) -> bool {
        shift.get(1).is_some_and(|&across| across != 0.0) && self.is_sheared()
    }

    /// The shortest of the images of `dr`, for two balls in a cell that is not tilted.
    #[inline(always)]
    pub fn nearest_upright(&self, dr: [f64; D]) -> [f64; D] {
        from_fn(|axis| {
            let period = self.periods[axis];
            dr[axis] - if dr[axis].abs() > 0.5 * period { period.copysign(dr[axis]) } else { 0.0 }
        })
    }

    /// The same in any cell at `time`, if one is shorter than half of every period. With it comes the speed at which that
    /// image slides along x.
    #[inline(always)]
    pub fn nearest_at(&self, dr: [f64; D], time: f64) -> ([f64; D], f64) {
        if !self.is_tilted() {
            return (self.nearest_upright(dr), 0.0);
        }
        let (dr, laps) = self.centred(dr, D, time);
        (dr, -f64::from(laps[1]) * self.sliding_speed)
    }

    /// The image of `dr` that is within half a period on the first so many `axes`, and the laps from that to `dr`.
    #[inline]
    fn centred(&self, mut dr: [f64; D], axes: usize, time: f64) -> ([f64; D], [i32; D]) {
        let mut all = [0; D];
        for axis in (0..axes).rev() {
            let laps;
            (dr[axis], laps) = self.reduced(axis, dr[axis]);
            (dr, all[axis]) = (add_scaled(dr, self.lean(axis, time), -laps), laps as i32);
        }
        (dr, all)
    }

    /// The speed along x that shear imposes at this `height` above the bottom. It is 0 halfway up.
    #[inline]
    pub fn flow_at(&self, height: f64) -> f64 {
        if self.sliding_speed == 0.0 {
            0.0
        } else {
            self.sliding_speed * (height / self.periods[1] - 0.5)
        }
    }

    /// The same place within these `sides`, on every periodic axis, at the clock's origin.
    pub fn wrap(&self, mut r: [f64; D], sides: [[f64; 2]; D]) -> [f64; D] {
        for axis in (0..D).rev() {
            let ([low, high], x, period) = (sides[axis], r[axis], self.periods[axis]);
            if period > 0.0 && !(low..high).contains(&x) {
                let wrapped = low + (x - low).rem_euclid(period);
                r[axis] = if wrapped < high { wrapped } else { low };
                if self.is_staggered(axis) {
                    r = add_scaled(r, self.lean(axis, 0.0), ((r[axis] - x) / period).round());
                }
            }
        }
        r
    }

    /// Where a ball at `r` comes in, and the laps that it gains, as it leaves through a `side` of these `sides`.
    #[inline]
    pub fn through(
        &self,
        mut r: [f64; D],
        [axis, side]: [usize; 2],
        (sides, time): ([[f64; 2]; D], f64),
    ) -> ([f64; D], [i32; D]) {
        let (layer, mut laps) = (2 * side as i32 - 1, [0; D]);
        if self.is_staggered(axis) {
            let wraps = |it: usize| it < axis && self.is_periodic(it);
            let middle =
                from_fn(|it| if wraps(it) { 0.5 * (sides[it][0] + sides[it][1]) } else { 0.0 });
            let moved = add_scaled(r, self.lean(axis, time), (-layer).into());
            (r, laps) = self.centred(add_scaled(moved, middle, -1.0), axis, time);
            r = add(r, middle);
        }
        (r[axis], laps[axis]) = (sides[axis][1 - side], layer);
        (r, laps)
    }
}
