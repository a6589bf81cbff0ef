//! Finding the balls that a tick takes up: those that are awake, and all that they touch.

use super::islands::FIXED;
use super::state::ContactMode;
use super::time_step::Member;
use super::touch::Touch;
use crate::error::Result;
use crate::memory;
use crate::physics::bodies::body_to_keep;
use crate::search::choose::Search;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// Each ball's index among a tick's members: a sparse set. An entry counts only if that member is the ball, so none
/// need be cleared between ticks.
#[derive(Default)]
pub struct MemberIndex(Vec<u32>);

impl MemberIndex {
    #[inline(always)]
    pub fn of<const D: usize>(&self, ball: u32, members: &[Member<D>]) -> Option<u32> {
        let place = self.0[ball as usize];
        members.get(place as usize).filter(|member| member.ball == ball).map(|_| place)
    }

    fn join<const D: usize>(
        &mut self,
        state: &State<D>,
        ball: u32,
        now: f64,
        members: &mut Vec<Member<D>>,
    ) -> Result<u32> {
        if let Some(place) = self.of(ball, members) {
            return Ok(place);
        }
        self.0[ball as usize] = members.len() as u32;
        memory::push(members, Member::new(state, ball, body_to_keep(state, ball as usize, now)))?;
        Ok(self.0[ball as usize])
    }
}

/// Neither list depends on the grid, and the touches are in the order of their keys.
pub fn gather<const D: usize>(
    state: &State<D>,
    search: &mut Search<D>,
    places: &mut MemberIndex,
    now: f64,
) -> Result<(Vec<Member<D>>, Vec<Touch<D>>)> {
    let contacts = &state.contacts;
    memory::lengthen(&mut places.0, state.balls.len(), 0)?;
    let mut awake = memory::copy(&contacts.awake)?;
    // A sleeping ball that has been struck may have moved out of reach of the balls that it supported.
    for contact in &contacts.loaded {
        if let BodyId::Ball(other) = contact.partner
            && !state.is_immovable(other as usize)
        {
            for [struck, sleeper] in [[contact.ball, other], [other, contact.ball]] {
                if contacts.mode(sleeper as usize) == ContactMode::Asleep
                    && contacts.mode(struck as usize) != ContactMode::Asleep
                {
                    memory::push(&mut awake, sleeper)?;
                }
            }
        }
    }
    awake.sort_unstable();
    let mut members = memory::with_capacity(awake.len())?;
    let mut touches = memory::with_capacity(contacts.loaded.len().min(D * awake.len()))?;
    awake.into_iter().try_for_each(|ball| places.join(state, ball, now, &mut members).map(drop))?;

    let (mut place, mut near) = (0, Vec::new());
    while let Some(member) = members.get(place as usize) {
        let (ball, path) = (member.ball, member.body.path);
        near.clear();
        Touch::with_surfaces(state, (ball, &path), now, |touch| near.push(touch));
        search.for_each_neighbour(ball, |other| {
            if places.of(other, &members).is_none_or(|theirs| theirs > place) {
                near.extend(Touch::between(state, (ball, &path), other, now));
            }
        });
        near.sort_unstable_by_key(|touch| (touch.ball, touch.partner));
        near.dedup_by_key(|touch| (touch.ball, touch.partner));
        for mut touch in near.iter().copied() {
            let is_lasting = touch.is_lasting(state, now);
            touch.ends = [place, FIXED];
            if let BodyId::Ball(higher) = touch.partner
                && !state.is_immovable(higher as usize)
            {
                let other = if higher == ball { touch.ball } else { higher };
                if is_lasting || contacts.mode(other as usize) == ContactMode::Asleep {
                    let theirs = places.join(state, other, now, &mut members)?;
                    touch.ends = if higher == ball { [theirs, place] } else { [place, theirs] };
                }
            }
            if is_lasting {
                memory::push(&mut touches, touch)?;
            }
        }
        place += 1;
    }
    touches.sort_by_key(|touch| (touch.ball, touch.partner));
    Ok((members, touches))
}
