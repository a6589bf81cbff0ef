//! Which of a batch of neighbours a ball meets first, where the kernel does not apply.

use crate::boundary::image::Image;
use crate::contacts::state::ContactMode;
use crate::kernel::candidates::Batch;
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::physics::flight::choose::{curved_meeting, may_meet_within, path_from};
use crate::state::system::State;

/// The next tick will predict a borne ball afresh, so its meetings after that may be left out.
pub fn first_curved_meeting<const D: usize>(
    state: &State<D>,
    ball: usize,
    others: Batch,
    image: Image<D>,
    now: f64,
) -> Meeting {
    let meet = |first, other: u32| {
        let time = curved_meeting(state, ball, other as usize, image);
        if time < f64::INFINITY { earlier(first, (time, other)) } else { first }
    };
    if state.contacts.mode(ball) != ContactMode::InContact {
        return others.balls().fold(NO_MEETING, meet);
    }
    let own = (&path_from(state, ball, now), state.balls[ball].radius());
    let span = [now, state.contacts.ticks.next - now];
    let may_meet = |&other: &u32| {
        may_meet_within(state, own, other as usize, image, span) & (other as usize != ball)
    };
    others.balls().filter(may_meet).fold(NO_MEETING, meet)
}
