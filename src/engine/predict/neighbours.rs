//! Which of its neighbours a ball has its next event with. The kernel takes each batch that it suits, and
//! `prediction/pairs.rs` takes the rest one by one, with the same bits.

use crate::boundary::image::Image;
use crate::error::Result;
use crate::kernel::candidates::{Batch, Candidates};
use crate::kernel::choose::Kernel;
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::kernel::motion::{Falling, Straight};
use crate::memory;
use crate::physics::flight::choose::{falls_freely, is_simple, path_from};
use crate::physics::pair::choose::reach;
use crate::physics::pair::interaction::RadiusScale;
use crate::physics::prediction::pairs::{event_time, may_meet_within};
use crate::search::choose::Search;
use crate::search::query::Scope;
use crate::state::system::State;

#[derive(Default)]
pub struct PairPredictor {
    /// By ball. It is set only while a ball that has captured it is searching.
    is_captured: Vec<bool>,
    uncaptured: Candidates,
}

impl PairPredictor {
    /// Called again whenever the world gains balls.
    pub fn make_room<const D: usize>(&mut self, state: &State<D>) -> Result<()> {
        memory::lengthen(&mut self.is_captured, state.molecules.captured.len(), false)
    }

    /// Gives the number of candidates that it tried too.
    #[inline(always)]
    pub fn first_meeting<const D: usize>(
        &mut self,
        (state, search): (&State<D>, &mut Search<D>),
        kernel: Kernel,
        (ball, scope): (u32, Scope),
        now: f64,
    ) -> (Meeting, u64) {
        let (captured, mut tried) = (state.molecules.captured_by(ball as usize), 0);
        captured.iter().for_each(|pair| self.is_captured[pair.other as usize] = true);
        let mut first = search.first(ball, scope, now, |others, image| {
            tried += others.count as u64;
            let others = if captured.is_empty() {
                others
            } else {
                self.uncaptured.sift(others, |other| !self.is_captured[other as usize]);
                self.uncaptured.pad_with(ball);
                self.uncaptured.batch()
            };
            in_batch(state, kernel, ball as usize, (others, image), now)
        });
        for &pair in captured {
            self.is_captured[pair.other as usize] = false;
            if scope == Scope::All {
                let time = event_time(
                    state,
                    [ball as usize, pair.other as usize],
                    Some(pair),
                    Image::Same,
                );
                first = earlier(first, (time, pair.other));
            }
        }
        (first, tried)
    }
}

#[inline(always)]
fn in_batch<const D: usize>(
    state: &State<D>,
    kernel: Kernel,
    ball: usize,
    (others, image): (Batch, Image<D>),
    now: f64,
) -> Meeting {
    let (own, falls) =
        ((&state.balls[..], &state.balls[ball]), |it: u32| falls_freely(state, it as usize));
    let slides =
        matches!(image, Image::Shifted(shift) if shift[1] != 0.0) && state.walls.cell.is_tilted();
    match reach(state).uniform.filter(|_| !slides) {
        Some(RadiusScale::ONE) if is_simple(state) => {
            kernel.first_meeting(own, others, image, Straight)
        }
        Some(scale) if is_simple(state) => kernel.first_meeting(own, others, image, scale),
        Some(RadiusScale::ONE) if falls(ball as u32) && others.balls().all(falls) => {
            kernel.first_meeting(own, others, image, Falling(&state.laws.gravity))
        }
        _ => one_by_one(state, ball, (others, image), now),
    }
}

#[inline(never)]
fn one_by_one<const D: usize>(
    state: &State<D>,
    ball: usize,
    (others, image): (Batch, Image<D>),
    now: f64,
) -> Meeting {
    let meet = |first, other: u32| {
        let time = event_time(state, [ball, other as usize], None, image);
        if time < f64::INFINITY { earlier(first, (time, other)) } else { first }
    };
    let (others, until) =
        (others.balls().filter(|&it| it as usize != ball), state.contacts.replanned_at(ball));
    if until == f64::INFINITY {
        return others.fold(NO_MEETING, meet);
    }
    let own = (&path_from(state, ball, now), state.balls[ball].radius());
    others
        .filter(|&it| may_meet_within(state, own, it as usize, image, [now, until - now]))
        .fold(NO_MEETING, meet)
}
