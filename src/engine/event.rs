//! Something due to happen, packed so that integer order is the order of happening.

use crate::boundary::walls::Walls;
use crate::obstacle::piece::Feature;
use crate::state::partner::Partner;

/// From the top: 64 bits of time, which is never negative and so sorts as an integer; the lower
/// ball plus 1; the partner, with walls before obstacles before balls; and whether it is the higher
/// ball that holds the event. That is the rule for ties. A ball's move to another cell has 0 for
/// the lower ball, so that at equal times the grid is up to date before anything collides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Event(u128);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A ball moves to another cell of the grid. Nothing physical happens.
    Crossing,
    /// A ball passes through a periodic side.
    Wrap,
    /// A thermostat gives a ball a new velocity. The ball is its own partner.
    Redraw,
    Collision,
}

const FIRST_OBSTACLE: u32 = 6;
const FIRST_BALL: u32 = 1 << 31;

impl Event {
    pub const NEVER: Self = Self::new(f64::INFINITY, 0, 0, false);

    #[inline(always)]
    const fn new(time: f64, first: u32, second: u32, held_by_second: bool) -> Self {
        let parties = (first as u64) << 33 | (second as u64) << 1 | held_by_second as u64;
        Self((time.abs().to_bits() as u128) << 64 | parties as u128)
    }

    #[inline(always)]
    pub fn crossing(time: f64, ball: u32) -> Self {
        Self::new(time, 0, ball, true)
    }

    #[inline(always)]
    pub fn collision(time: f64, ball: u32, partner: Partner) -> Self {
        match partner {
            Partner::Wall(wall) => Self::new(time, ball + 1, wall, false),
            Partner::Obstacle(feature) => {
                Self::new(time, ball + 1, FIRST_OBSTACLE + feature.0, false)
            }
            Partner::Ball(other) => {
                Self::new(time, ball.min(other) + 1, FIRST_BALL + ball.max(other), other < ball)
            }
        }
    }

    #[inline(always)]
    pub fn time(self) -> f64 {
        f64::from_bits((self.0 >> 64) as u64)
    }

    /// The lower ball. Meaningless for a crossing.
    #[inline(always)]
    pub fn first(self) -> u32 {
        ((self.0 as u64 >> 33) as u32).wrapping_sub(1)
    }

    #[inline(always)]
    fn second(self) -> u32 {
        (self.0 >> 1) as u32
    }

    #[inline(always)]
    pub fn kind<const D: usize, const PLAIN: bool>(self, walls: &Walls<D>) -> Kind {
        if self.first() == u32::MAX {
            Kind::Crossing
        } else if self.second() < FIRST_OBSTACLE && walls.is_periodic(self.second() as usize / 2) {
            Kind::Wrap
        } else if !PLAIN && self.second() == FIRST_BALL + self.first() {
            Kind::Redraw
        } else {
            Kind::Collision
        }
    }

    /// What the lower ball meets.
    #[inline(always)]
    pub fn partner(self) -> Partner {
        match self.second() {
            wall @ ..FIRST_OBSTACLE => Partner::Wall(wall),
            feature @ ..FIRST_BALL => Partner::Obstacle(Feature(feature - FIRST_OBSTACLE)),
            ball => Partner::Ball(ball - FIRST_BALL),
        }
    }

    /// The ball whose prediction this is.
    #[inline(always)]
    pub fn holder(self) -> u32 {
        if self.0 & 1 == 1 { self.second() & !FIRST_BALL } else { self.first() }
    }

    /// The other ball of a pair, or else the holder again.
    #[inline(always)]
    pub fn other(self) -> u32 {
        let pair = self.second() >= FIRST_BALL;
        if pair {
            self.first() ^ (self.second() - FIRST_BALL) ^ self.holder()
        } else {
            self.holder()
        }
    }
}
