//! Sticky balls that have joined, and move as one rigid body.
//!
//! From tick to tick each ball flies along the chord of its true arc. The turn is the one that keeps the angular momentum.

use super::islands::FIXED;
use super::network::Network;
use super::rows::MOST_FRICTION;
use super::time_step::TimeStep;
use super::touch::Touch;
use crate::error::Result;
use crate::math::vector::{
    Tensor, add, add_outer, add_scaled, cross_product, dot, embed, norm, scale, sub, unit_vector,
};
use crate::memory;
use crate::physics::mobility::{limited, slip};
use crate::physics::pair::interaction::BarrierKind;
use crate::state::system::State;
use std::collections::BTreeMap;

type Vector = [f64; 3];

/// A body has only six degrees of freedom, so its few contacts converge to rounding well within so many sweeps.
const MOST_SWEEPS: usize = 1000;

/// One of its balls.
struct Part {
    place: u32,
    /// The part that it was reached from, and by which touch.
    parent: Option<(usize, u32)>,
    mass: f64,
    /// From the centre of mass.
    offset: Vector,
    /// What it has been given by its joints, and then by the joint to its parent.
    impulse: Vector,
}

/// A touch with a wall or an obstacle.
struct Support {
    touch: u32,
    part: usize,
    /// From the centre of mass to the point of contact.
    arm: Vector,
}

pub struct Aggregate {
    /// Each comes after its parent.
    parts: Vec<Part>,
    supports: Vec<Support>,
    /// Its joint with a ball of infinite mass, if it has one. The first part is at that joint.
    anchor: Option<u32>,
    per_mass: f64,
    /// It is 0 if the body is anchored, or joins itself round a periodic box.
    per_inertia: Tensor<3>,
    momentum: Vector,
    angular_momentum: Vector,
}

impl Aggregate {
    /// Of an island's `touches`, if any is a joint.
    pub fn of<const D: usize>(
        state: &State<D>,
        network: &Network<D>,
        touches: &[u32],
    ) -> Result<Option<Self>> {
        let joints = || {
            touches
                .iter()
                .copied()
                .filter(|&it| network.touches[it as usize].kind == BarrierKind::Joint)
        };
        let anchor = joints().find(|&it| network.touches[it as usize].ends[1] == FIXED);
        let Some(first) = anchor.or_else(|| joints().next()) else { return Ok(None) };
        let (mut parts, mut supports, can_turn) =
            walk(state, network, network.touches[first as usize].ends[0])?;

        let mass: f64 = parts.iter().map(|part| part.mass).sum();
        let centre =
            parts.iter().fold([0.0; 3], |sum, part| add_scaled(sum, part.offset, part.mass / mass));
        supports.iter_mut().for_each(|support| support.arm = sub(support.arm, centre));
        let (mut inertia, mut trace, mut momentum, mut angular_momentum) =
            ([[0.0; 3]; 3], 0.0, [0.0; 3], [0.0; 3]);
        let frame = network.members[parts[0].place as usize].u;
        for part in &mut parts {
            let (member, offset) =
                (&network.members[part.place as usize], sub(part.offset, centre));
            let (own, u) = (own_inertia(state, network, part), embed(&member.u));
            (part.offset, part.impulse, momentum) =
                (offset, scale(u, -part.mass), add_scaled(momentum, u, part.mass));
            add_outer(&mut inertia, offset, offset, -part.mass);
            trace += own + part.mass * dot(offset, offset);
            let orbit = cross_product(offset, embed(&sub(member.u, frame)));
            angular_momentum =
                add_scaled(add_scaled(angular_momentum, orbit, part.mass), member.spin, own);
        }
        // About its own line, a straight row has only its balls' own moments, which rounding must not cancel.
        let own: f64 = parts.iter().map(|part| own_inertia(state, network, part)).sum();
        trace += (64.0 * f64::EPSILON * trace - own).max(0.0);
        let inertia = [0, 1, 2].map(|axis| add(inertia[axis], unit_vector(axis, trace)));
        let per_inertia =
            if can_turn && anchor.is_none() { inverse(inertia, trace) } else { [[0.0; 3]; 3] };
        Ok(Some(Self {
            parts,
            supports,
            anchor,
            per_mass: 1.0 / mass,
            per_inertia,
            momentum,
            angular_momentum,
        }))
    }

    /// Makes its motion rigid, and bounces it off the surfaces that it meets too fast to rest on, by Poisson's rule: the
    /// impulse that stops it is followed by that times the restitution.
    pub fn collide<const D: usize>(
        mut self,
        state: &State<D>,
        network: &mut Network<D>,
        is_fast: impl Fn(&Network<D>, &Touch<D>) -> bool,
    ) -> Result<()> {
        let was_struck = |part: &Part| {
            state.contacts.states[network.members[part.place as usize].ball as usize]
                .rapid_collisions
                > 0
        };
        if !self.parts.iter().any(was_struck)
            && !self.supports.iter().any(|it| is_fast(network, &network.touches[it.touch as usize]))
        {
            return Ok(());
        }
        self.set_motion(state, network, 0.0);
        let touch_of = |it: &Support| &network.touches[it.touch as usize];
        let shares = memory::collect(
            self.supports
                .iter()
                .map(touch_of)
                .map(|touch| is_fast(network, touch).then(|| touch.material(state).restitution)),
        )?;
        if shares.iter().any(Option::is_some) {
            let stop = |network: &Network<D>, touch: &Touch<D>| {
                let motion = network.motion(state, touch);
                (-dot(motion, touch.normal), motion)
            };
            let pushes = self.push(state, network, (stop, |_| 0.0))?;
            self.set_motion(state, network, 0.0);
            self.push(state, network, (stop, |at| shares[at].unwrap_or(0.0) * pushes[at]))?;
            self.set_motion(state, network, 0.0);
        }
        self.load_joints(network);
        Ok(())
    }

    /// Gives it a tick's impulses.
    pub fn step<const D: usize>(
        mut self,
        state: &State<D>,
        network: &mut Network<D>,
        step: TimeStep,
    ) -> Result<()> {
        self.set_motion(state, network, step.length);
        let hold = |network: &Network<D>, touch: &Touch<D>| {
            let course = step.course(state, network, touch, true);
            (step.target(touch, &course, false) - course.parting, course.mean_motion)
        };
        self.push(state, network, (hold, |_| 0.0))?;
        self.set_motion(state, network, step.length);
        if let Some(anchor) = self.anchor {
            // An anchored body does not fall, on average.
            let hop = scale(state.laws.gravity, -0.5 * step.length);
            let u = add(network.touches[anchor as usize].drive(state, network.now, 0.0), hop);
            self.parts.iter().for_each(|part| network.members[part.place as usize].u = u);
        }
        self.load_joints(network);
        Ok(())
    }

    fn spin_from(&self, angular_momentum: Vector) -> Vector {
        self.per_inertia.map(|row| dot(row, angular_momentum))
    }

    /// Gives its balls the velocities that turn it rigidly over a `duration`, by Cayley's formula.
    fn set_motion<const D: usize>(
        &self,
        state: &State<D>,
        network: &mut Network<D>,
        duration: f64,
    ) {
        let chord = |spin: Vector, offset: Vector| {
            let tangent = cross_product(spin, offset);
            let inward = add_scaled(tangent, cross_product(spin, tangent), 0.5 * duration);
            scale(inward, 1.0 / (1.0 + 0.25 * duration * duration * dot(spin, spin)))
        };
        let mut spin = self.spin_from(self.angular_momentum);
        // Each round gains as many digits as a tick is short, which is nearly three.
        for _ in 0..if duration > 0.0 { 5 } else { 0 } {
            let miss = self.parts.iter().fold(self.angular_momentum, |miss, part| {
                let orbit = cross_product(part.offset, chord(spin, part.offset));
                add_scaled(
                    add_scaled(miss, orbit, -part.mass),
                    spin,
                    -own_inertia(state, network, part),
                )
            });
            spin = add(spin, self.spin_from(miss));
        }
        let u = match self.anchor {
            Some(anchor) => embed(&network.touches[anchor as usize].drive(state, network.now, 0.0)),
            None => scale(self.momentum, self.per_mass),
        };
        for part in &self.parts {
            let member = &mut network.members[part.place as usize];
            (member.u, member.spin, member.is_pushed) =
                (embed(&add(u, chord(spin, part.offset))), spin, true);
        }
    }

    /// Finds the impulses at its supports, by projected Gauss-Seidel, and gives their pushes. For each, `wanted` gives the
    /// rise in the parting speed that it needs and the motion that friction opposes, and `least` gives its least push.
    fn push<const D: usize>(
        &mut self,
        state: &State<D>,
        network: &mut Network<D>,
        (wanted, least): (
            impl Fn(&Network<D>, &Touch<D>) -> (f64, [f64; D]),
            impl Fn(usize) -> f64,
        ),
    ) -> Result<Vec<f64>> {
        let rows = memory::collect(self.supports.iter().map(|support| {
            let touch = &network.touches[support.touch as usize];
            let (material, (rise, motion)) = (touch.material(state), wanted(network, touch));
            let slip = slip(
                sub(motion, network.sliding(touch, &material)),
                touch.normal,
                network.mobilities_and_spins(touch),
            );
            let shortfall: Vector = embed(&sub(scale(touch.normal, rise), slip));
            (embed::<3>(&touch.normal), shortfall, material.friction.min(MOST_FRICTION))
        }))?;
        let (mut impulses, mut force, mut torque) =
            (memory::filled([0.0; 3], rows.len())?, [0.0; 3], [0.0; 3]);
        for _ in 0..if self.anchor.is_some() { 0 } else { MOST_SWEEPS } {
            let mut change = 0.0;
            for (at, (&Support { arm, .. }, &(normal, shortfall, friction))) in
                self.supports.iter().zip(&rows).enumerate()
            {
                let motion = |force, torque| {
                    add_scaled(cross_product(self.spin_from(torque), arm), force, self.per_mass)
                };
                let mobility = |along: Vector| dot(motion(along, cross_product(arm, along)), along);
                let (miss, old) = (sub(shortfall, motion(force, torque)), impulses[at]);
                let push = (dot(old, normal) + dot(miss, normal) / mobility(normal)).max(least(at));
                // The trace bounds the mobility along any direction.
                let shear = add_scaled(
                    old,
                    miss,
                    1.0 / (0..D).map(|axis| mobility(unit_vector(axis, 1.0))).sum::<f64>(),
                );
                let shear =
                    limited(add_scaled(shear, normal, -dot(shear, normal)), friction * push);
                impulses[at] = add_scaled(shear, normal, push);
                let more = sub(impulses[at], old);
                (force, torque, change) =
                    (add(force, more), add(torque, cross_product(arm, more)), change + norm(more));
            }
            if change <= 16.0 * f64::EPSILON * norm(force) {
                break;
            }
        }
        (self.momentum, self.angular_momentum) =
            (add(self.momentum, force), add(self.angular_momentum, torque));
        for (support, &impulse) in self.supports.iter().zip(&impulses) {
            let (touch, part) =
                (&mut network.touches[support.touch as usize], &mut self.parts[support.part]);
            (touch.impulse, part.impulse) =
                (add(touch.impulse, embed(&impulse)), sub(part.impulse, impulse));
        }
        memory::collect(impulses.iter().zip(&rows).map(|(&impulse, row)| dot(impulse, row.0)))
    }

    /// Gives the joints one set of impulses that accounts for each ball's change of velocity.
    fn load_joints<const D: usize>(mut self, network: &mut Network<D>) {
        while let Some(part) = self.parts.pop() {
            let impulse =
                add_scaled(part.impulse, embed(&network.members[part.place as usize].u), part.mass);
            if let Some((parent, _)) = part.parent {
                self.parts[parent].impulse = add(self.parts[parent].impulse, impulse);
            }
            if let Some(joint) = part.parent.map(|it| it.1).or(self.anchor) {
                let touch = &mut network.touches[joint as usize];
                touch.impulse =
                    scale(embed(&impulse), if touch.ends[0] == part.place { 1.0 } else { -1.0 });
            }
        }
    }
}

fn own_inertia<const D: usize>(state: &State<D>, network: &Network<D>, part: &Part) -> f64 {
    state.laws.inertia * part.mass * network.members[part.place as usize].mobility.radius.powi(2)
}

/// The balls that are joined to the `first`, with their offsets from it. Says too whether they can turn.
fn walk<const D: usize>(
    state: &State<D>,
    network: &Network<D>,
    first: u32,
) -> Result<(Vec<Part>, Vec<Support>, bool)> {
    let part = |place: u32, parent, offset| {
        let mass = state.mass(network.members[place as usize].ball as usize);
        Part { place, parent, mass, offset, impulse: [0.0; 3] }
    };
    let (mut parts, mut supports) = (vec![part(first, None, [0.0; 3])], Vec::new());
    let (mut numbers, mut can_turn, mut at) = (BTreeMap::from([(first, 0)]), true, 0);
    while let Some(&Part { place, offset, .. }) = parts.get(at) {
        let (own, mut last) = (&network.members[place as usize], None);
        while let Some((number, far)) = network.touch_of(place, last) {
            let touch = &network.touches[number as usize];
            if touch.kind != BarrierKind::Joint {
                let arm = add_scaled(offset, embed(&touch.normal), -own.mobility.radius);
                memory::push(&mut supports, Support { touch: number, part: at, arm })?;
            } else if let Some(other) = network.members.get(far as usize) {
                let theirs =
                    add(offset, embed(&state.walls.cell.nearest_at(sub(other.r, own.r), 0.0).0));
                let known = *numbers.entry(far).or_insert(parts.len());
                match parts.get(known) {
                    Some(known) => can_turn &= norm(sub(known.offset, theirs)) < touch.size,
                    None => memory::push(&mut parts, part(far, Some((at, number)), theirs))?,
                }
            }
            last = Some(number);
        }
        at += 1;
    }
    Ok((parts, supports, can_turn))
}

/// Of a symmetric tensor whose entries are of about this `size`.
fn inverse(tensor: Tensor<3>, size: f64) -> Tensor<3> {
    let [p, q, r] = tensor.map(|row| scale(row, 1.0 / size));
    let rows = [cross_product(q, r), cross_product(r, p), cross_product(p, q)];
    rows.map(|row| scale(row, 1.0 / (size * dot(p, rows[0]))))
}
