//! The numbers that the laws of physics take.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laws<const D: usize> {
    pub gravity: [f64; D],
    pub restitution: f64,
    pub wall_restitution: f64,
    /// 0 until the user chooses one.
    pub chosen_rest_speed: f64,
    /// The rest speed until then, reckoned at each edit.
    pub natural_rest_speed: f64,
}

impl<const D: usize> Laws<D> {
    pub const DEFAULT: Self = Self {
        gravity: [0.0; D],
        restitution: 1.0,
        wall_restitution: 1.0,
        chosen_rest_speed: 0.0,
        natural_rest_speed: 0.0,
    };

    #[inline(always)]
    pub fn rest_speed(&self) -> f64 {
        if self.chosen_rest_speed > 0.0 { self.chosen_rest_speed } else { self.natural_rest_speed }
    }

    pub fn are_elastic(&self) -> bool {
        self.restitution == 1.0 && self.wall_restitution == 1.0
    }
}
