//! Contacts that are within reach at a tick: their shape, and how their two sides move.

use super::islands::FIXED;
use super::onset::is_overtaken;
use super::scales::{GIVE, REACH, size_of_ball, tick_speed};
use crate::boundary::walls::outward;
use crate::geometry::path::Path;
use crate::math::vector::{add_scaled, dot, norm, scale, sub, unit_vector};
use crate::physics::flight::choose::path_from;
use crate::physics::pair::choose::{lasting_contact, parameters};
use crate::state::body_id::BodyId;
use crate::state::material::Material;
use crate::state::system::State;

#[derive(Clone, Copy)]
pub struct Touch<const D: usize> {
    /// Of two balls, the lower, unless that one has infinite mass. Such a ball counts as a surface.
    pub ball: u32,
    pub partner: BodyId,
    /// The places of the two among the tick's members.
    pub ends: [u32; 2],
    /// Towards `ball`.
    pub normal: [f64; D],
    pub gap: f64,
    /// The smaller radius.
    pub size: f64,
    /// The velocity of `ball`, less that of its partner.
    pub motion: [f64; D],
    /// Of the surface that the centre moves on. It is negative in a hollow.
    pub curvature: f64,
    /// A direction in which that surface does not curve, or 0.
    pub straight: [f64; D],
}

impl<const D: usize> Touch<D> {
    /// Of `ball`, which is on `path`, with `other`.
    #[inline(always)]
    pub fn between(
        state: &State<D>,
        (ball, path): (u32, &Path<D>),
        other: u32,
        now: f64,
    ) -> Option<Self> {
        let (a, b) = (ball as usize, other as usize);
        let theirs = path_from(state, b, now);
        let dr = state.walls.cell.nearest_image(sub(path.r, theirs.r));
        let radii = [a, b].map(|ball| state.balls[ball].radius());
        let size = radii[0].min(radii[1]).max(state.contacts.least_size);
        let contact = radii[0] + radii[1] + standoff(radii[0].min(radii[1]), size);
        let squared = dot(dr, dr);
        if squared > (contact + REACH * size).powi(2) || squared == 0.0 || radii == [0.0; 2] {
            return None;
        }
        let comes_first = ball < other || state.is_immovable(b);
        let (first, second, sign) =
            if comes_first { (ball, other, 1.0) } else { (other, ball, -1.0) };
        let distance = squared.sqrt();
        Some(Self {
            ball: first,
            partner: BodyId::Ball(second),
            ends: [FIXED; 2],
            normal: scale(dr, sign / distance),
            gap: distance - contact,
            size,
            motion: scale(sub(path.u, theirs.u), sign),
            curvature: 1.0 / distance,
            straight: [0.0; D],
        })
    }

    /// Gives `found` each of a ball's touches with walls and obstacles. Nothing lies on a heated wall,
    /// or on what absorbs or refracts.
    pub fn with_surfaces(
        state: &State<D>,
        (ball, path): (u32, &Path<D>),
        now: f64,
        mut found: impl FnMut(Self),
    ) {
        let (radius, size) =
            (state.balls[ball as usize].radius(), size_of_ball(state, ball as usize));
        let contact = radius + standoff(radius, size);
        let mut found = |touch: Self| {
            if !state.absorbs(touch.partner) && !state.refracts(touch.partner) {
                found(touch);
            }
        };
        let flat = |partner, normal, height: f64, motion| Self {
            ball,
            partner,
            ends: [FIXED; 2],
            normal,
            gap: height - contact,
            size,
            motion,
            curvature: 0.0,
            straight: [0.0; D],
        };
        for (wall, number) in state.walls.sides.as_flattened().iter().zip(0..) {
            let (axis, sign) = (number as usize / 2, outward(number as usize % 2));
            let height = sign * (wall.position_at(now) - path.r[axis]);
            let is_solid = !state.walls.is_periodic(axis) && wall.temperature == 0.0;
            if height <= contact + REACH * size && is_solid {
                let motion = add_scaled(path.u, unit_vector(axis, 1.0), -wall.velocity_at(now));
                found(flat(BodyId::Wall(number), unit_vector(axis, -sign), height, motion));
            }
        }
        let sets = state.obstacles.iter();
        for near in sets.flat_map(|set| set.surfaces_near(path.r, contact + REACH * size)) {
            let (partner, surface) = (BodyId::Obstacle(near.feature), near.surface);
            let touch = flat(partner, surface.normal, surface.height, path.u);
            found(Self { curvature: surface.curvature, straight: near.straight, ..touch });
        }
    }

    /// The limits on its forces.
    #[inline]
    pub fn material(&self, state: &State<D>) -> Material<D> {
        let BodyId::Ball(other) = self.partner else {
            return state.material(self.ball as usize, self.partner);
        };
        lasting_contact(&parameters(state, [self.ball as usize, other as usize], None))
            .unwrap_or(Material::MIRROR)
    }

    /// The squared speed at which `motion` carries the contact round its curve.
    pub fn turning_squared(&self, motion: [f64; D]) -> f64 {
        let along = add_scaled(motion, self.normal, -dot(motion, self.normal));
        norm(add_scaled(along, self.straight, -dot(motion, self.straight))).powi(2)
    }

    /// Its partner's velocity, if that is a ball of infinite mass.
    fn immovable_velocity(&self, state: &State<D>) -> Option<[f64; D]> {
        let BodyId::Ball(other) = self.partner else { return None };
        state.is_immovable(other as usize).then(|| state.balls[other as usize].u())
    }

    /// The velocity of a surface along itself. What it has along the normal does not count.
    pub fn sliding(&self, state: &State<D>) -> [f64; D] {
        self.immovable_velocity(state).unwrap_or_else(|| self.material(state).sliding)
    }

    /// How fast a surface comes on along the normal: `now`, and on average over a `duration` from then.
    pub fn wall_speeds(&self, state: &State<D>, now: f64, duration: f64) -> [f64; 2] {
        let BodyId::Wall(wall) = self.partner else {
            return [self.immovable_velocity(state).map_or(0.0, |u| dot(u, self.normal)); 2];
        };
        let (axis, side) = (wall as usize / 2, wall as usize % 2);
        let wall = &state.walls.sides[axis][side];
        [wall.velocity_at(now), wall.mean_velocity(now, duration)].map(|it| it * self.normal[axis])
    }

    /// Whether it is with a surface that can do work.
    pub fn is_driven(&self, state: &State<D>) -> bool {
        let material = self.material(state);
        let moves = |wall: u32| state.walls.sides.as_flattened()[wall as usize].moves();
        (material.friction > 0.0 && material.sliding != [0.0; D])
            || matches!(self.partner, BodyId::Wall(wall) if moves(wall))
            || self.immovable_velocity(state).is_some_and(|u| u != [0.0; D])
    }

    /// Whether the tick takes it up. A faster one is left to bounce.
    #[inline]
    pub fn is_lasting(&self, state: &State<D>, now: f64) -> bool {
        let contacts = &state.contacts;
        let other = match self.partner {
            BodyId::Ball(other) if !state.is_immovable(other as usize) => other,
            _ => self.ball,
        };
        let parties = [self.ball, other].map(|ball| contacts.states[ball as usize]);
        let mut thresholds =
            state.laws.rest_speed().max(2.0 * tick_speed(self.size, contacts.pull));
        if self.curvature < 0.0 {
            // It has come along a chord of the hollow.
            thresholds -=
                self.curvature * self.turning_squared(self.motion) * (now - contacts.ticks.last);
        }
        -dot(self.motion, self.normal) <= thresholds || is_overtaken(parties, &contacts.ticks, now)
    }
}

/// A point cannot overlap by `GIVE` as a ball may, so it is held that far off instead.
#[inline(always)]
fn standoff(radius: f64, size: f64) -> f64 {
    if radius == 0.0 { GIVE * size } else { 0.0 }
}
