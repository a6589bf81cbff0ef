//! What a ball meets, as Rust programs name it.

/// A ball, a wall or an obstacle. It converts to and from the number `b` that C and MATLAB use.
///
/// ```
/// use carom::Partner;
///
/// assert_eq!(Partner::from(-3), Partner::FLOOR);
/// assert_eq!(i32::from(Partner::Obstacle(0)), -7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Partner {
    /// There is no collision.
    Nothing,
    /// The ball with this id.
    Ball(i32),
    /// A side of the box.
    Wall {
        /// 0 for x, 1 for y and 2 for z.
        axis: usize,
        /// Whether it is at the greater coordinate.
        is_upper: bool,
    },
    /// The obstacle at this index in [`World::obstacles`](crate::World::obstacles).
    Obstacle(usize),
}

impl Partner {
    /// The wall at xmin.
    pub const LEFT: Self = Self::Wall { axis: 0, is_upper: false };
    /// The wall at xmax.
    pub const RIGHT: Self = Self::Wall { axis: 0, is_upper: true };
    /// The wall at ymin.
    pub const FLOOR: Self = Self::Wall { axis: 1, is_upper: false };
    /// The wall at ymax.
    pub const CEILING: Self = Self::Wall { axis: 1, is_upper: true };
}

impl From<i32> for Partner {
    fn from(b: i32) -> Self {
        match b {
            1.. => Self::Ball(b),
            0 => Self::Nothing,
            -6..0 => Self::Wall { axis: (-1 - b) as usize / 2, is_upper: b % 2 == 0 },
            _ => Self::Obstacle((-7 - b) as usize),
        }
    }
}

impl From<Partner> for i32 {
    /// A wall or an obstacle that cannot exist, such as a wall on a fourth axis, converts to a
    /// number that is not valid in any world.
    fn from(partner: Partner) -> Self {
        match partner {
            Partner::Nothing => 0,
            Partner::Ball(id) => id.max(0),
            Partner::Wall { axis: axis @ ..3, is_upper } => {
                -1 - 2 * axis as Self - Self::from(is_upper)
            }
            Partner::Wall { .. } => Self::MIN,
            Partner::Obstacle(index) => {
                Self::try_from(index).map_or(Self::MIN, |it| (-7i32).saturating_sub(it))
            }
        }
    }
}

/// One wall or obstacle, or several: each a [`Partner`] or its number, alone or in a slice, an array or a vector.
pub trait Surfaces {
    /// The number `b` of each.
    fn numbers(&self) -> Vec<i32>;
}

impl Surfaces for i32 {
    fn numbers(&self) -> Vec<i32> {
        vec![*self]
    }
}

impl Surfaces for Partner {
    fn numbers(&self) -> Vec<i32> {
        vec![(*self).into()]
    }
}

impl<T: Copy + Into<i32>> Surfaces for [T] {
    fn numbers(&self) -> Vec<i32> {
        self.iter().map(|&it| it.into()).collect()
    }
}

impl<T: Copy + Into<i32>, const N: usize> Surfaces for [T; N] {
    fn numbers(&self) -> Vec<i32> {
        self[..].numbers()
    }
}

impl<T: Copy + Into<i32>> Surfaces for Vec<T> {
    fn numbers(&self) -> Vec<i32> {
        self[..].numbers()
    }
}

impl<T: Surfaces + ?Sized> Surfaces for &T {
    fn numbers(&self) -> Vec<i32> {
        T::numbers(self)
    }
}
