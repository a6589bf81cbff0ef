//! Newton's law of restitution, with a least speed that prevents inelastic collapse.

/// Every rebound is at least this share of the speeds involved. A slower one could be lost to
/// rounding, and the same contact would then be found again for ever.
pub const LEAST_REBOUND: f64 = 8.0 * f64::EPSILON;

/// The parting speed after an approach at `speed`.
///
/// Restitution never takes it below the rest speed. A contact that is `pressed` shut by gravity
/// always parts at the rest speed or more: it would otherwise chatter ever faster.
#[inline]
pub fn rebound(speed: f64, restitution: f64, rest_speed: f64, pressed: bool) -> f64 {
    if restitution == 1.0 && !pressed {
        return speed;
    }
    (restitution * speed).max(if pressed { rest_speed } else { rest_speed.min(speed) })
}
