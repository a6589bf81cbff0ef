//! What sets one wall or obstacle apart from the rest.

use super::coefficient::Coefficient;

/// Settings for [`World::set_surface`](crate::World::set_surface). What is not given stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Finish<const D: usize> {
    pub(crate) restitution: Option<f64>,
    pub(crate) friction: Option<f64>,
    pub(crate) cohesion: Option<f64>,
    pub(crate) sliding: Option<[f64; D]>,
    pub(crate) absorbing: Option<f64>,
    pub(crate) diffuse: Option<f64>,
    pub(crate) temperature: Option<f64>,
    pub(crate) seed: Option<u64>,
    pub(crate) energy: Option<f64>,
}

impl<const D: usize> Finish<D> {
    /// Sets the surface's coefficient of restitution, in place of the world's wall restitution.
    pub fn restitution(self, share: f64) -> Self {
        Self { restitution: Some(share), ..self }
    }

    /// Sets the surface's coefficient of friction, in place of the world's wall friction.
    pub fn friction(self, coefficient: f64) -> Self {
        Self { friction: Some(coefficient), ..self }
    }

    /// Sets the largest tensile force that a ball's contact with the surface can carry, in place of
    /// the world's cohesion.
    pub fn cohesion(self, force: f64) -> Self {
        Self { cohesion: Some(force), ..self }
    }

    /// Makes the surface run like a conveyor belt at this velocity, which acts on the balls through
    /// friction. On an obstacle, only the component along the surface counts.
    pub fn sliding(self, velocity: [f64; D]) -> Self {
        Self { sliding: Some(velocity), ..self }
    }

    /// Makes the surface remove each ball that hits it from the world. See
    /// [`World::absorbed`](crate::World::absorbed).
    pub fn absorbing(self, absorbs: bool) -> Self {
        self.absorbing_share(absorbs.into())
    }

    /// Makes the surface absorb each ball that hits it with this probability.
    pub fn absorbing_share(self, share: f64) -> Self {
        Self { absorbing: Some(share), ..self }
    }

    /// Makes the surface reflect each ball diffusely with this probability: by Lambert's cosine
    /// law, at the speed with which the ball arrived. The other balls bounce as usual.
    pub fn diffuse(self, share: f64) -> Self {
        Self { diffuse: Some(share), ..self }
    }

    /// Heats the surface as [`World::heat_wall`](crate::World::heat_wall) does, and works for
    /// obstacles too. A temperature of 0 makes it an ordinary surface again.
    pub fn temperature(self, temperature: f64) -> Self {
        Self { temperature: Some(temperature), ..self }
    }

    /// Sets the seed for the random numbers of [`absorbing_share`](Self::absorbing_share),
    /// [`diffuse`](Self::diffuse) and [`temperature`](Self::temperature). By default it is
    /// [`World::default_seed`](crate::World::default_seed).
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets the potential energy that a point ball has inside this closed obstacle. The point is
    /// transmitted if its kinetic energy along the normal exceeds the potential step, and is
    /// otherwise reflected. An infinite energy makes the obstacle solid again.
    pub fn energy(self, energy: f64) -> Self {
        Self { energy: Some(energy), ..self }
    }
}

/// Surfaces are numbered as `-1 - b`: six walls, and then the obstacles.
pub const FIRST_OBSTACLE: usize = 6;

/// What a world keeps for one surface. None is the world's own setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SurfaceSettings<const D: usize> {
    pub restitution: Option<Coefficient>,
    pub friction: Option<Coefficient>,
    pub cohesion: Option<Coefficient>,
    pub sliding: Option<[f64; D]>,
    /// Shares of the balls that hit it.
    pub absorbing: Option<f64>,
    pub diffuse: Option<f64>,
    /// Of an obstacle. A wall keeps its own.
    pub temperature: Option<f64>,
    pub seed: Option<u64>,
    pub energy: Option<f64>,
}

impl<const D: usize> From<Finish<D>> for SurfaceSettings<D> {
    fn from(finish: Finish<D>) -> Self {
        let Finish { restitution, friction, cohesion, sliding, absorbing, energy, .. } = finish;
        let Finish { diffuse, temperature, seed, .. } = finish;
        let [restitution, friction, cohesion] =
            [restitution, friction, cohesion].map(|it| it.map(Coefficient::Uniform));
        Self {
            restitution,
            friction,
            cohesion,
            sliding,
            absorbing,
            diffuse,
            temperature,
            seed,
            energy,
        }
    }
}

impl<const D: usize> SurfaceSettings<D> {
    pub fn refracts(&self) -> bool {
        self.energy.is_some()
    }

    /// Whether it takes any share of the balls.
    pub fn absorbs(&self) -> bool {
        self.absorbing > Some(0.0)
    }

    pub fn absorbs_all(&self) -> bool {
        self.absorbing == Some(1.0)
    }

    pub fn is_hot(&self) -> bool {
        self.temperature > Some(0.0)
    }

    pub fn is_diffuse(&self) -> bool {
        self.diffuse > Some(0.0)
    }

    /// Whether it sends any ball off at random.
    pub fn scatters(&self) -> bool {
        self.is_hot() || self.is_diffuse()
    }

    pub fn is_random(&self) -> bool {
        self.scatters() || (self.absorbs() && !self.absorbs_all())
    }

    /// Whether it has a restitution of its own that is below 1, for any species.
    pub fn is_lossy(&self) -> bool {
        self.restitution.as_ref().is_some_and(|own| own.any(|share| share < 1.0))
    }

    /// Likewise for friction above 0.
    pub fn is_rough(&self) -> bool {
        self.friction.as_ref().is_some_and(|own| own.any(|friction| friction > 0.0))
    }

    /// Likewise for cohesion.
    pub fn is_cohesive(&self) -> bool {
        self.cohesion.as_ref().is_some_and(|own| own.any(|force| force > 0.0))
    }

    /// These settings, and where they are silent, the `older` ones.
    pub fn over(&self, older: &Self) -> Self {
        Self {
            restitution: self.restitution.as_ref().or(older.restitution.as_ref()).cloned(),
            friction: self.friction.as_ref().or(older.friction.as_ref()).cloned(),
            cohesion: self.cohesion.as_ref().or(older.cohesion.as_ref()).cloned(),
            sliding: self.sliding.or(older.sliding),
            absorbing: self.absorbing.or(older.absorbing).filter(|&share| share > 0.0),
            diffuse: self.diffuse.or(older.diffuse).filter(|&share| share > 0.0),
            temperature: self.temperature.or(older.temperature).filter(|&it| it > 0.0),
            seed: self.seed.or(older.seed),
            energy: self.energy.or(older.energy).filter(|energy| energy.is_finite()),
        }
    }
}
