//! Which ball a ball meets first, in a molecular world. Those that it is tied to are sifted out of each
//! batch of neighbours, and tried on their own.

use crate::boundary::image::Image;
use crate::error::Result;
use crate::kernel::candidates::{Batch, Candidates};
use crate::kernel::choose::Kernel;
use crate::kernel::meeting::{Meeting, NO_MEETING, earlier};
use crate::kernel::motion::Straight;
use crate::memory;
use crate::physics::flight::choose::is_straight;
use crate::physics::flight::growing::RadiusScale;
use crate::physics::flight::ranges::{entering_time, leaving_time, sliding_time};
use crate::state::system::State;

pub struct MolecularPredictor {
    /// By ball. It is set only while one that it is tied to is searching.
    is_captured: Vec<bool>,
    uncaptured: Candidates,
    /// None if the kernel does not apply.
    radius_scale: Option<RadiusScale>,
}

impl MolecularPredictor {
    pub fn new<const D: usize>(state: &State<D>) -> Result<Self> {
        let (molecules, mut uncaptured) = (&state.molecules, Candidates::default());
        memory::reserve(&mut uncaptured.offsets, 2 * molecules.captured.len())?;
        let is_even = molecules.steps.as_ref().is_none_or(|steps| steps.is_even);
        let radius_scale = RadiusScale { factor: molecules.widest(), rate: 0.0 };
        Ok(Self {
            is_captured: memory::filled(false, molecules.captured.len())?,
            uncaptured,
            radius_scale: (is_even && is_straight(state)).then_some(radius_scale),
        })
    }

    /// Called with true before a ball's search, and with false after it.
    #[inline(always)]
    pub fn mark<const D: usize>(&mut self, state: &State<D>, ball: u32, is_searching: bool) {
        for tie in state.molecules.captured_by(ball as usize) {
            self.is_captured[tie.other as usize] = is_searching;
        }
    }

    #[inline(always)]
    pub fn first_untied<const D: usize>(
        &mut self,
        state: &State<D>,
        (kernel, ball): (Kernel, u32),
        others: Batch,
        image: Image<D>,
    ) -> Meeting {
        let (index, balls) = (ball as usize, &state.balls);
        let others = if state.molecules.captured_by(index).is_empty() {
            others
        } else {
            let is_captured = &self.is_captured[..];
            self.uncaptured.sift(others, |other| !is_captured[other as usize]);
            self.uncaptured.pad_with(ball);
            self.uncaptured.batch()
        };
        match (image, self.radius_scale) {
            (Image::Shifted(&shift), _) if shift[1] != 0.0 && state.walls.shear.is_on() => {
                first_of(ball, others, |other| sliding_time(state, [index, other], shift))
            }
            (_, Some(radius_scale)) if radius_scale.factor == 1.0 && state.growth == 0.0 => {
                kernel.first_meeting((balls, &balls[index]), others, image, Straight)
            }
            (_, Some(radius_scale)) => {
                let radius_scale = RadiusScale { rate: state.growth, ..radius_scale };
                kernel.first_meeting((balls, &balls[index]), others, image, radius_scale)
            }
            (_, None) => {
                first_of(ball, others, |other| entering_time(state, [index, other], image))
            }
        }
    }
}

#[inline(never)]
fn first_of(ball: u32, others: Batch, time: impl Fn(usize) -> f64) -> Meeting {
    let others = others.balls().filter(|&other| other != ball);
    others.fold(NO_MEETING, |first, other| earlier(first, (time(other as usize), other)))
}

#[inline(always)]
pub fn first_tied<const D: usize>(state: &State<D>, ball: u32) -> Meeting {
    state.molecules.captured_by(ball as usize).iter().fold(NO_MEETING, |first, tie| {
        earlier(first, (leaving_time(state, ball as usize, tie), tie.other))
    })
}
