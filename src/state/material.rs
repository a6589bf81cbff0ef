//! The coefficients in force where a ball touches something.

use super::laws::Laws;
use super::surface::SurfaceSettings;

#[derive(Clone, Copy, Debug)]
pub struct Material<const D: usize> {
    pub restitution: f64,
    pub friction: f64,
    pub tangential_restitution: f64,
    pub rolling_friction: f64,
    /// A ball's moment of inertia, over its mass times its squared radius.
    pub inertia: f64,
    /// The velocity of a surface along itself.
    pub sliding: [f64; D],
}

impl<const D: usize> Material<D> {
    pub const MIRROR: Self = Self {
        restitution: 1.0,
        friction: 0.0,
        tangential_restitution: 0.0,
        rolling_friction: 0.0,
        inertia: Laws::<D>::INERTIA,
        sliding: [0.0; D],
    };

    #[inline(always)]
    pub fn between_balls(laws: &Laws<D>, species: [u32; 2]) -> Self {
        Self {
            restitution: laws.restitution.of_pair(species),
            friction: laws.friction.of_pair(species),
            tangential_restitution: laws.tangential_restitution.of_pair(species),
            rolling_friction: laws.rolling_friction.of_pair(species),
            inertia: laws.inertia,
            sliding: [0.0; D],
        }
    }

    /// A ball has the tangential restitution and the rolling friction that it has with its own species.
    #[inline(always)]
    pub fn on_surface(laws: &Laws<D>, surface: Option<&SurfaceSettings<D>>, species: u32) -> Self {
        let restitution = surface.and_then(|it| it.restitution.as_ref());
        let friction = surface.and_then(|it| it.friction.as_ref());
        Self {
            restitution: restitution.map_or(laws.wall_restitution, |it| it.of(species)),
            friction: friction.map_or(laws.wall_friction, |it| it.of(species)),
            sliding: surface.and_then(|it| it.sliding).unwrap_or([0.0; D]),
            ..Self::between_balls(laws, [species; 2])
        }
    }

    /// Whether such a contact can change a spin.
    #[inline(always)]
    pub fn is_rough(&self) -> bool {
        self.friction > 0.0 || self.rolling_friction > 0.0
    }
}
