//! An island as the kernel sweeps it: its touches packed into rows, and the answer unpacked.

use super::islands::FIXED;
use super::layout::Layout;
use super::network::Network;
use super::time_step::{TimeStep, spent_skin};
use super::touch::Touch;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::kernel::contact_rows::{LeverRow, Mover, RollingRows, first_spin_axis, rim_field};
use crate::kernel::system::System;
use crate::math::vector::{add, add_scaled, cross_product, dot, embed, norm, scale, sub};
use crate::memory;
use crate::physics::mobility::slip;
use crate::state::material::Material;
use crate::state::system::State;
use std::array::from_fn;

/// Greater friction is taken as this, which keeps the limit on the shear continuous in the push.
pub const MOST_FRICTION: f64 = 1e6;

/// What a solve is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// A tick's impulses, which mend overlaps, and give each touch back this share of its spent skin.
    Tick { renewal: f64 },
    /// The same if that has failed: with neither, and with hollows taken as flat. Unless it is warm, it starts from nothing.
    PlainTick { is_warm: bool },
    /// The perfectly inelastic impact that ends a collapse.
    Impact,
    /// Pushes alone, to stop what errors would let overlap.
    Separation,
}

#[derive(Default)]
pub struct Problem<const D: usize> {
    pub system: System<D>,
    layout: Layout,
    /// The slots of the rows that are driven, with the velocity and the spin of each drive.
    drives: Vec<(usize, [f64; D], [f64; 3])>,
    /// For each mover after the members', the place of its free body among the network's recoils.
    recoils: Vec<usize>,
    /// Of the impulses, the share that is given.
    share: f64,
    /// The kinetic energy that the members gain beyond the work of the drives: its terms in that share, and in its square.
    gains: [f64; 2],
}

impl<const D: usize> Problem<D> {
    /// Gives each of an island's members a mover, and each of its touches a slot.
    pub fn arrange(
        &mut self,
        network: &Network<D>,
        (members, touches): (&[u32], &[u32]),
    ) -> Result<()> {
        let System { movers, starts, directions, levers, cuts, .. } = &mut self.system;
        self.layout.place_members(network, members, cuts)?;
        levers.clear();
        self.recoils.clear();
        movers.truncate(members.len() + 1);
        for column in [&mut *movers, starts, directions] {
            memory::lengthen(column, members.len() + 1, Mover::FIXED)?;
        }
        movers[0] = Mover::FIXED;
        for &member in members {
            let place = self.layout.place(member);
            let (mobility, Mover(mover)) =
                (network.members[member as usize].mobility, &mut movers[place]);
            mover[Mover::PER_MASS] = mobility.per_mass;
            mover[Mover::PER_RIM_MASS] = mobility.per_inertia * mobility.radius * mobility.radius;
        }
        for &touch in touches.iter().take_while(|_| !network.scenery.recoils.is_empty()) {
            let touch = &network.touches[touch as usize];
            let Some((lever, recoil)) = network.scenery.lever(touch) else { continue };
            let known = self.recoils.iter().position(|&it| it == recoil);
            let mover = 1 + members.len() + known.unwrap_or(self.recoils.len());
            if known.is_none() {
                self.recoils.push(recoil);
                for column in [&mut *movers, starts, directions] {
                    memory::lengthen(column, mover + 1, Mover::FIXED)?;
                }
                movers[mover].0[Mover::PER_MASS] = lever.per_mass;
            }
            let shares = lever.mobilities(touch.normal).map(|it| it / lever.per_mass);
            memory::push(levers, LeverRow { mover, arm: lever.arm, shares })?;
        }
        self.layout.place_touches(network, touches, &mut self.system)
    }

    /// Writes the rows. Says whether any target asks for more than not closing.
    pub fn fill(
        &mut self,
        state: &State<D>,
        network: &Network<D>,
        touches: &[u32],
        (step, goal): (TimeStep, Goal),
    ) -> Result<bool> {
        self.drives.clear();
        self.system.rolling.clear();
        (self.system.is_rough, self.system.caution) = (false, 0.0);
        let mut asks_more = false;
        for (at, &number) in touches.iter().enumerate() {
            let (touch, slot) = (&network.touches[number as usize], self.layout.slots[at] as usize);
            let material =
                if goal == Goal::Separation { Material::MIRROR } else { touch.material(state) };
            asks_more |= self.fill_row(state, network, (touch, &material), slot, (step, goal));
            if touch.ends[1] == FIXED || touch.layer != 0 {
                let drive = add(network.drive(state, touch), touch.belt(&material));
                let far = network.scenery.side(touch).map(|it| (it.motion.belt, it.motion.spin));
                let (belt, spin) = far.unwrap_or(([0.0; D], [0.0; 3]));
                if drive != [0.0; D] || far.is_some() {
                    memory::push(&mut self.drives, (slot, add(drive, belt), spin))?;
                }
            }
            if material.rolling_friction > 0.0 && touch.rolling_radius(state) > 0.0 {
                let guess = network.torques.get(number as usize).filter(|_| goal.is_warm());
                let arm = material.rolling_friction * touch.rolling_radius(state);
                self.fill_rolling(network, touch, slot, (arm, guess.copied().unwrap_or([0.0; 3])))?;
            }
        }
        Ok(asks_more)
    }

    #[inline(always)]
    fn fill_row(
        &mut self,
        state: &State<D>,
        network: &Network<D>,
        (touch, material): (&Touch<D>, &Material<D>),
        slot: usize,
        (step, goal): (TimeStep, Goal),
    ) -> bool {
        let (normal, ends) = (touch.normal, self.layout.movers_of(touch));
        let bodies @ [(p, s), (q, t)] = network.mobilities_and_spins(touch);
        let holds = step.elapsed.is_some() && touch.holds(material);
        // A ball that is being stopped would be thrown off a hollow, and all that pinches it too.
        let follows_hollow = touch.curvature < 0.0
            && matches!(goal, Goal::Tick { .. })
            && (self.system.movers.len() == 2 || !network.was_struck(state, touch));
        let course = step.course(state, network, touch, follows_hollow);
        let renewed = match goal {
            Goal::Tick { renewal } => {
                renewal * spent_skin(touch) / step.whole + step.mending(touch)
            }
            _ => 0.0,
        };
        let target = match goal {
            Goal::Separation => step.safe_speed(touch, &course) - step.yielding(touch),
            _ => step.target(touch, &course, holds) + renewed,
        };
        let mut shortfall = scale(normal, target - course.parting);
        if material.friction > 0.0 {
            let motion = sub(course.mean_motion, network.sliding(touch, material));
            shortfall = sub(shortfall, slip(motion, normal, bodies));
            if D == 3 {
                // Spin about the normal turns into slip as the normal turns. With none halfway through, rolling loses nothing.
                let twist = dot(add_scaled(scale(s, p.radius), t, q.radius), embed(&normal));
                let across = cross_product(embed(&normal), embed(&course.turning));
                shortfall = add_scaled(
                    shortfall,
                    embed(&across),
                    0.5 * step.length * touch.curvature * twist,
                );
            }
        }
        let (rows, lane) = (&mut self.system.rows[slot / 4], slot % 4);
        for axis in 0..D {
            (rows.normal[axis][lane], rows.shortfall[axis][lane]) = (normal[axis], shortfall[axis]);
        }
        (rows.ends[0][lane], rows.ends[1][lane]) = (ends[0], ends[1]);
        let [along, across] =
            network.scenery.lever(touch).map_or([0.0; 2], |it| it.0.mobilities(normal));
        rows.mass[lane] = 1.0 / (p.per_mass + q.per_mass + along);
        rows.sideways_mass[lane] = 1.0 / (p.sideways() + q.sideways() + across);
        rows.friction[lane] = material.friction.min(MOST_FRICTION);
        rows.cohesion[lane] =
            if holds { material.cohesion * step.span(network, touch) } else { 0.0 };
        rows.impulse.guess(
            lane,
            match goal.is_warm() {
                true if material.friction > 0.0 => touch.impulse,
                true => scale(normal, dot(touch.impulse, normal)),
                false => [0.0; D],
            },
        );
        self.system.is_rough |= material.is_rough();
        // With more than this, a change in the shear can be greater than that in the push which caused it.
        if material.friction > 0.7 {
            self.system.caution = 2.0;
        }
        follows_hollow || renewed > 0.0
    }

    fn fill_rolling(
        &mut self,
        network: &Network<D>,
        touch: &Touch<D>,
        slot: usize,
        (arm, guess): (f64, [f64; 3]),
    ) -> Result<()> {
        memory::lengthen(&mut self.system.rolling, self.system.rows.len(), RollingRows::BLANK)?;
        let (rows, lane, [(p, s), (q, t)]) =
            (&mut self.system.rolling[slot / 4], slot % 4, network.mobilities_and_spins(touch));
        for (per_radius, radius) in rows.per_radius.iter_mut().zip([p.radius, q.radius]) {
            per_radius[lane] = if radius > 0.0 { 1.0 / radius } else { 0.0 };
        }
        (0..3).for_each(|axis| rows.shortfall[axis][lane] = t[axis] - s[axis]);
        (rows.inertia[lane], rows.arm[lane]) = (1.0 / (p.per_inertia + q.per_inertia), arm);
        rows.torque.guess(lane, guess);
        Ok(())
    }

    #[inline(always)]
    fn impulse(&self, slot: usize) -> [f64; D] {
        from_fn(|axis| self.system.rows[slot / 4].impulse.value[axis][slot % 4])
    }

    /// The work that the drives do with the present impulses, and the sum of the sizes of those.
    pub fn driving(&self) -> (f64, f64) {
        self.drives.iter().fold((0.0, 0.0), |(work, sum), &(slot, drive, spin)| {
            let (impulse, rolling) = (self.impulse(slot), self.system.rolling.get(slot / 4));
            let turning =
                rolling.map_or(0.0, |it| dot(it.torque.value.map(|it| it[slot % 4]), spin));
            (work + dot(impulse, drive) + turning, sum + norm(impulse))
        })
    }

    /// Makes the motion agree with the impulses, and scales those down if that leaves less energy. So even an unconverged
    /// solve adds none of its own. Gives the kinetic energy that the `members` would gain, beyond the work of the drives.
    pub fn finish(
        &mut self,
        kernel: Kernel,
        network: &Network<D>,
        members: &[u32],
        is_useless: bool,
    ) -> f64 {
        if is_useless {
            self.share = 0.0;
            return 0.0;
        }
        self.system.apply_impulses(kernel);
        let System { rows, rolling, movers, .. } = &self.system;
        let products = |p: &[[f64; 4]], q: &[[f64; 4]]| -> f64 {
            p.iter().zip(q).map(|(&p, &q)| dot(p, q)).sum()
        };
        let pushing = rows.iter().map(|it| products(&it.impulse.value, &it.shortfall));
        let turning = rolling.iter().map(|it| products(&it.torque.value, &it.shortfall));
        let (benefit, mut cost, mut linear) = (pushing.chain(turning).sum::<f64>(), 0.0, 0.0);
        for &member in members {
            let Mover(mover) = &movers[self.layout.place(member)];
            let (member, more) = (&network.members[member as usize], embed::<D>(mover));
            let mass = 1.0 / mover[Mover::PER_MASS];
            (cost, linear) = (cost + mass * dot(more, more), linear + mass * dot(more, member.u));
            if self.system.is_rough && member.mobility.radius > 0.0 {
                let (more, mass) = (rim_change::<D>(mover), 1.0 / mover[Mover::PER_RIM_MASS]);
                cost += mass * dot(more, more);
                linear += mass * member.mobility.radius * dot(more, member.spin);
            }
        }
        for Mover(body) in &movers[1 + members.len()..] {
            cost += body[0] * body[0] / body[Mover::PER_MASS];
        }
        self.share = if benefit >= cost { 1.0 } else { (benefit / cost).max(0.0) };
        self.gains = [linear - self.driving().0, 0.5 * cost];
        self.gain()
    }

    /// Of the impulses as they are now scaled.
    pub fn gain(&self) -> f64 {
        if self.share == 0.0 {
            0.0
        } else {
            self.share * (self.gains[0] + self.share * self.gains[1])
        }
    }

    /// Scales the impulses down until they gain no more than `most`, which is not negative.
    pub fn limit_gain(&mut self, most: f64) {
        let [linear, square] = self.gains;
        if self.gain() > most {
            self.share = ((linear * linear + 4.0 * square * most).sqrt() - linear) / (2.0 * square);
        }
    }

    /// Adds the impulses to the touches, and their effect to the members.
    pub fn write_back(
        &self,
        network: &mut Network<D>,
        (members, touches): (&[u32], &[u32]),
    ) -> Result<()> {
        let (share, System { rolling, movers, .. }) = (self.share, &self.system);
        if share == 0.0 {
            return Ok(());
        }
        for &member in members {
            let Mover(mover) = &movers[self.layout.place(member)];
            let member = &mut network.members[member as usize];
            member.u = add_scaled(member.u, embed(mover), share);
            if self.system.is_rough && member.mobility.radius > 0.0 {
                member.spin =
                    add_scaled(member.spin, rim_change::<D>(mover), share / member.mobility.radius);
            }
        }
        for (&recoil, Mover(body)) in self.recoils.iter().zip(&movers[1 + members.len()..]) {
            let recoil = &mut network.scenery.recoils[recoil];
            recoil.change += share * body[0];
            recoil.is_pushed |= body[0] != 0.0;
        }
        if !rolling.is_empty() {
            memory::lengthen(&mut network.torques, network.touches.len(), [0.0; 3])?;
        }
        for (&number, &slot) in touches.iter().zip(&self.layout.slots) {
            let (slot, touch) = (slot as usize, &mut network.touches[number as usize]);
            touch.impulse = add_scaled(touch.impulse, self.impulse(slot), share);
            if let Some(rows) = rolling.get(slot / 4) {
                network.torques[number as usize] = rows.torque.value.map(|it| share * it[slot % 4]);
            }
        }
        Ok(())
    }
}

impl Goal {
    fn is_warm(self) -> bool {
        matches!(self, Self::Tick { .. } | Self::PlainTick { is_warm: true })
    }
}

/// In a mover's spin times its radius.
#[inline(always)]
fn rim_change<const D: usize>(mover: &[f64; 8]) -> [f64; 3] {
    from_fn(|axis| if axis < first_spin_axis(D) { 0.0 } else { mover[rim_field(D, axis)] })
}
