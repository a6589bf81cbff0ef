//! How a ball answers an impulse at its surface. In 2D a spin is a vector along z.

use crate::math::vector::{add, add_scaled, cross_product, dot, embed, scale, sub};

#[derive(Clone, Copy)]
pub struct Mobility {
    pub per_mass: f64,
    /// 0 for a point, which does not spin.
    pub per_inertia: f64,
    pub radius: f64,
}

impl Mobility {
    /// Of a wall or an obstacle.
    pub const FIXED: Self = Self { per_mass: 0.0, per_inertia: 0.0, radius: 0.0 };

    /// `inertia` is the moment of inertia over the mass times the squared radius.
    pub fn new(mass: f64, radius: f64, inertia: f64) -> Self {
        let per_inertia = if radius > 0.0 { 1.0 / (inertia * mass * radius * radius) } else { 0.0 };
        Self { per_mass: 1.0 / mass, per_inertia, radius }
    }

    /// The change in the velocity of its surface, per unit of impulse along it.
    pub fn sideways(&self) -> f64 {
        self.per_mass + self.per_inertia * self.radius * self.radius
    }

    /// The change in its spin, when the first ball of a contact gets the impulse `shear`. It is the
    /// same for either ball. `normal` points towards the first.
    #[inline(always)]
    pub fn turn<const D: usize>(&self, normal: [f64; D], shear: [f64; D]) -> [f64; 3] {
        let factor = self.per_inertia * self.radius;
        if D == 2 {
            return [0.0, 0.0, factor * (shear[0] * normal[1] - shear[1] * normal[0])];
        }
        scale(cross_product(embed(&shear), embed(&normal)), factor)
    }
}

/// How the first surface slides over the second, if the centres differ in velocity by `motion`.
#[inline(always)]
pub fn slip<const D: usize>(
    motion: [f64; D],
    normal: [f64; D],
    [first, second]: [(&Mobility, [f64; 3]); 2],
) -> [f64; D] {
    let rims = add(scale(first.1, first.0.radius), scale(second.1, second.0.radius));
    let rolled = if D == 2 {
        embed(&[-rims[2] * normal[1], rims[2] * normal[0]])
    } else {
        embed(&cross_product(rims, embed(&normal)))
    };
    sub(add_scaled(motion, normal, -dot(motion, normal)), rolled)
}

/// The radius in the law of rolling friction: the reduced one, which on a surface is the ball's own.
/// It is 0 with a point.
pub fn rolling_radius(first: f64, second: Option<f64>) -> f64 {
    second.map_or(first, |second| first * (second / (first + second)))
}

/// `vector`, shortened if need be to the length `most`.
#[inline(always)]
pub fn limited<const D: usize>(vector: [f64; D], most: f64) -> [f64; D] {
    let squared = dot(vector, vector);
    if squared > most * most { scale(vector, most / squared.sqrt()) } else { vector }
}
