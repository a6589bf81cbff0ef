//! Newton's law of restitution, and what takes its place when a contact is too slow to bounce.

/// Every rebound is at least this share of the speeds involved. A slower one could be lost to
/// rounding, and the same contact would then be found again for ever.
pub const LEAST_REBOUND: f64 = 8.0 * f64::EPSILON;

/// What decides the outcome of a slow collision.
#[derive(Clone, Copy)]
pub struct RestThresholds {
    pub rest_speed: f64,
    /// Restitution never takes a rebound below this: the rest speed, or more for a ball in lasting contact.
    pub elastic_below: f64,
    /// At which a ball hops along a curve that it cannot rest on.
    pub hop_speed: f64,
    pub can_last: bool,
    /// A contact that would last hops at the rest speed instead.
    pub must_hop: bool,
    /// Whether a party is in lasting contact already.
    pub is_held: bool,
    /// The time to the next tick, or 0 if there are no ticks yet.
    pub wait: f64,
    /// How far off a lasting contact may stand in that time.
    pub reach: f64,
}

impl RestThresholds {
    /// Whether a ball with the centripetal acceleration `turning` may follow a chord of a concave surface until the
    /// next tick. One that has sped up, or is pinched, would gain energy by that.
    pub fn can_follow(&self, turning: f64) -> bool {
        let is_in_shock = self.elastic_below.is_infinite();
        turning == 0.0 || (!is_in_shock && turning * self.wait * self.wait <= 8.0 * self.reach)
    }
}

pub struct Rebound {
    pub parting: f64,
    /// It is pressed shut and too slow to bounce.
    pub lasts: bool,
}

/// After an approach at `speed`. `pull` is the closing acceleration, if the contact is pressed shut.
#[inline(always)]
pub fn rebound(
    speed: f64,
    restitution: f64,
    pull: Option<f64>,
    thresholds: &RestThresholds,
) -> Rebound {
    let bounce = restitution * speed;
    let parting = bounce.max(speed.min(thresholds.elastic_below));
    match pull {
        Some(pull)
            if thresholds.can_last && (thresholds.is_held || bounce <= thresholds.rest_speed) =>
        {
            // It gets the hop that a tick would have given it, which lands at the next.
            let (lasts, hop) = (
                bounce <= thresholds.rest_speed && thresholds.elastic_below.is_finite(),
                0.5 * pull * thresholds.wait,
            );
            Rebound { parting: if lasts { hop } else { parting.max(hop) }, lasts }
        }
        Some(_) if thresholds.must_hop => {
            Rebound { parting: parting.max(thresholds.rest_speed), lasts: false }
        }
        _ => Rebound { parting, lasts: false },
    }
}
