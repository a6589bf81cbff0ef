//! The numbers that the laws of physics take.

/// A thermostat's settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thermostat {
    pub temperature: f64,
    /// How often each ball draws a velocity.
    pub rate: f64,
    pub seed: u64,
}

impl Thermostat {
    pub const NONE: Self = Self { temperature: 0.0, rate: 0.0, seed: 0 };

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.rate > 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laws<const D: usize> {
    pub gravity: [f64; D],
    /// The rate at which every velocity turns, anticlockwise.
    pub cyclotron: f64,
    pub shear_rate: f64,
    pub thermostat: Thermostat,
    pub restitution: f64,
    pub wall_restitution: f64,
    pub friction: f64,
    pub wall_friction: f64,
    pub tangential_restitution: f64,
    pub rolling_friction: f64,
    /// The moment of inertia, over the mass times the squared radius.
    pub inertia: f64,
    /// 0 until the user chooses one.
    pub chosen_rest_speed: f64,
    /// The rest speed until then, reckoned at each edit.
    pub natural_rest_speed: f64,
}

impl<const D: usize> Laws<D> {
    pub const DEFAULT: Self = Self {
        gravity: [0.0; D],
        cyclotron: 0.0,
        shear_rate: 0.0,
        thermostat: Thermostat::NONE,
        restitution: 1.0,
        wall_restitution: 1.0,
        friction: 0.0,
        wall_friction: 0.0,
        tangential_restitution: 0.0,
        rolling_friction: 0.0,
        inertia: if D == 2 { 0.5 } else { 0.4 },
        chosen_rest_speed: 0.0,
        natural_rest_speed: 0.0,
    };

    #[inline(always)]
    pub fn rest_speed(&self) -> f64 {
        if self.chosen_rest_speed > 0.0 { self.chosen_rest_speed } else { self.natural_rest_speed }
    }

    /// Whether a contact with this coefficient of `friction` can change a spin.
    #[inline(always)]
    pub fn is_rough(&self, friction: f64) -> bool {
        friction > 0.0 || self.rolling_friction > 0.0
    }
}
