//! Lees and Edwards' sides (1972): the image of the box that lies above it slides along x.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shear {
    /// Of the image above. It is the shear rate times the box's height.
    pub speed: f64,
    /// How far that image has slid at the clock's origin, within half a period.
    pub offset: f64,
}

impl Shear {
    /// An offset stays when the sliding stops.
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.speed != 0.0 || self.offset != 0.0
    }

    #[inline(always)]
    pub fn offset_at(&self, time: f64) -> f64 {
        self.offset + self.speed * time
    }

    /// The same with its origin at `time`, and the whole periods that its offset has shed.
    pub fn moved_on(&self, time: f64, period: f64) -> (Self, f64) {
        if !self.is_on() {
            return (*self, 0.0);
        }
        let (offset, laps) = within_half(self.offset_at(time), period);
        (Self { offset, ..*self }, laps)
    }
}

/// `x` less the nearest whole number of periods, and that number.
#[inline]
pub fn within_half(x: f64, period: f64) -> (f64, f64) {
    let laps = (x / period).round();
    // Where x has no digits left within a period, the difference could be anything.
    ((x - laps * period).clamp(-0.5 * period, 0.5 * period), laps)
}
