//! Which periodic image of a ball is meant.

use std::array::from_fn;

/// Which periodic image of each ball in a batch is meant.
#[derive(Clone, Copy)]
pub enum Image<'a, const D: usize> {
    Same,
    Shifted(&'a [f64; D]),
    Nearest { periods: &'a [f64; D], now: &'a f64 },
}

impl<const D: usize> Image<'_, D> {
    /// For balls that are `dr` apart at time `start`, and part at `du`, which grows at `da`.
    #[inline(always)]
    pub fn apply(self, [dr, du, da]: [[f64; D]; 3], start: f64) -> [f64; D] {
        from_fn(|axis| match self {
            Self::Same => dr[axis],
            Self::Shifted(shift) => dr[axis] + shift[axis],
            Self::Nearest { periods, now } => {
                let apart = dr[axis] + (du[axis] + 0.5 * da[axis] * (now - start)) * (now - start);
                dr[axis]
                    - if apart.abs() > 0.5 * periods[axis] {
                        periods[axis].copysign(apart)
                    } else {
                        0.0
                    }
            }
        })
    }

    /// For balls that are `dr` apart at some time, and `apart` at any time that is asked.
    pub fn apply_to(self, dr: [f64; D], apart: impl FnOnce(f64) -> [f64; D]) -> [f64; D] {
        let Self::Nearest { periods, now } = self else {
            return self.apply([dr, [0.0; D], [0.0; D]], 0.0);
        };
        let apart = apart(*now);
        from_fn(|axis| {
            let is_far = apart[axis].abs() > 0.5 * periods[axis];
            dr[axis] - if is_far { periods[axis].copysign(apart[axis]) } else { 0.0 }
        })
    }
}
