//! The list of neighbours that a search hands to the kernel.

/// A ball's number times the doubles in a record. The kernel can address a record with that
/// directly, where a plain number would take a shift for each neighbour.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(transparent)]
pub struct Offset(pub u32);

impl Offset {
    #[inline(always)]
    pub fn of(ball: u32) -> Self {
        Self(8 * ball)
    }

    #[inline(always)]
    pub fn ball(self) -> u32 {
        self.0 / 8
    }
}

/// Balls gathered from cells, with room for a vector's worth after them.
pub struct Candidates {
    pub offsets: Vec<Offset>,
    pub count: usize,
}

/// Any count that fits in a byte can be padded, with no check.
pub const ROOM: usize = 256 + PADDING;
pub const PADDING: usize = 8;

impl Default for Candidates {
    fn default() -> Self {
        Self::all(0)
    }
}

impl Candidates {
    /// Every ball of a small world.
    pub fn all(count: usize) -> Self {
        Self { offsets: (0..count as u32).chain([0; ROOM]).map(Offset::of).collect(), count }
    }

    pub fn remove(&mut self, ball: u32) {
        if let Some(place) = self.offsets[..self.count].iter().position(|it| it.ball() == ball) {
            self.count -= 1;
            self.offsets.swap(place, self.count);
        }
    }

    /// Becomes those of `all` that `is_wanted` accepts.
    #[inline(always)]
    pub fn sift(&mut self, all: &Self, is_wanted: impl Fn(u32) -> bool) {
        if self.offsets.len() < all.offsets.len() {
            self.offsets.resize(all.offsets.len(), Offset::default());
        }
        let (room, mut count) = (&mut self.offsets[..], 0);
        for &offset in &all.offsets[..all.count] {
            room[count] = offset;
            count += usize::from(is_wanted(offset.ball()));
        }
        self.count = count;
    }

    /// Fills the room after them with `ball`, which cannot collide with itself.
    #[inline(always)]
    pub fn pad_with(&mut self, ball: u32) {
        self.offsets[self.count..self.count + PADDING].fill(Offset::of(ball));
    }

    #[inline(always)]
    pub fn balls(&self) -> impl Iterator<Item = u32> {
        self.offsets[..self.count].iter().map(|offset| offset.ball())
    }

    /// The balls in groups of `WIDTH`, the last one padded.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub fn groups<const WIDTH: usize>(&self) -> &[[Offset; WIDTH]] {
        self.offsets[..self.count.next_multiple_of(WIDTH)].as_chunks().0
    }
}
