//! Newton's law of restitution, and what takes its place when a contact is too slow to bounce.

/// Every rebound is at least this share of the speeds involved. A slower one could be lost to
/// rounding, and the same contact would then be found again for ever.
pub const LEAST_REBOUND: f64 = 8.0 * f64::EPSILON;

/// What decides the outcome of a slow collision.
#[derive(Clone, Copy)]
pub struct RestThresholds {
    /// A contact that is pressed shut lasts if it rebounds no faster. Where none can last, it hops at this speed.
    pub rest_speed: f64,
    /// The rest speed if the user has chosen one, and otherwise 0.
    pub elastic_below: f64,
    pub can_last: bool,
    /// Whether a party is in lasting contact already.
    pub is_held: bool,
    /// The time to the next tick, or 0 if there are no ticks yet.
    pub wait: f64,
    /// How far off a lasting contact may stand in that time.
    pub reach: f64,
}

impl RestThresholds {
    /// Whether a ball with the centripetal acceleration `turning` may follow one chord of a concave surface until the
    /// next tick. One that has sped up since the last would gain energy by that.
    pub fn can_follow(&self, turning: f64) -> bool {
        turning * self.wait * self.wait <= 8.0 * self.reach
    }
}

pub struct Rebound {
    pub parting: f64,
    /// It is pressed shut and too slow to bounce.
    pub lasts: bool,
}

/// Restitution never takes a rebound below a rest speed that the user has `chosen`.
#[inline(always)]
pub fn at_least_rest_speed(speed: f64, restitution: f64, chosen: f64) -> f64 {
    (restitution * speed).max(speed.min(chosen))
}

/// After an approach at `speed`. `pull` is the closing acceleration, if the contact is pressed shut.
#[inline(always)]
pub fn rebound(
    speed: f64,
    restitution: f64,
    pull: Option<f64>,
    thresholds: &RestThresholds,
) -> Rebound {
    let parting = at_least_rest_speed(speed, restitution, thresholds.elastic_below);
    let lasts = restitution * speed <= thresholds.rest_speed;
    match pull {
        Some(pull) if thresholds.can_last && (thresholds.is_held || lasts) => {
            // It gets the hop that a tick would have given it, which lands at the next. But that tick may have been
            // timed for a far weaker pull, as when only drag presses this contact, so the hop stays within reach.
            let hop = (0.5 * pull * thresholds.wait).min((2.0 * pull * thresholds.reach).sqrt());
            Rebound { parting: if lasts { hop } else { parting.max(hop) }, lasts }
        }
        _ => Rebound { parting, lasts: false },
    }
}
