//! Neighbour lists (Donev, Torquato and Stillinger 2005). Each ball stays within a shell a little wider than
//! itself, and lists the balls whose shells overlap that. When it reaches its shell it gets a new one.

use super::anchors::Anchors;
use super::census::Census;
use super::pool::{Kept, Outgrown, Pool};
use super::query::{Neighbourhoods, Scope, Stage};
use super::region::Region;
use super::shell::{Shell, Torus};
use crate::boundary::image::Image;
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::geometry::path::Path;
use crate::kernel::candidates::{Batch, Candidates, Offset, ROOM};
use crate::math::select::at_least_0;
use crate::math::vector::{dot, largest_magnitude, norm};
use crate::memory::{self, prefetch_entry};
use crate::state::ball::Ball;
use fearless_simd::Simd;
use std::array::from_fn;

/// A ball gets a new shell when it has used this share of its leeway. The rest is for rounding.
const USABLE: f64 = 0.999;

/// Of that, this share is kept for the bend of a parabola.
const BEND: f64 = 0.1;

/// Testing this many shells for overlap counts as one unit of effort.
const TRIES_PER_EFFORT: usize = 32;

const GONE: Offset = Offset(u32::MAX);

enum Index<const D: usize> {
    Filed(Anchors<D>),
    /// Only the pairs with a large ball are listed. That tries every ball, and the small ones try only the large. Its
    /// shells are as wide as will keep clear of theirs.
    LargeAndSmall {
        large: Candidates,
        all: Candidates,
        small_radius: f64,
    },
}

pub struct Lists<const D: usize> {
    pool: Pool,
    shells: Vec<Shell>,
    are_inner: Vec<bool>,
    index: Index<D>,
    torus: Torus<D>,
    pub leeway: f64,
    /// The most reach for a small ball, at which a neighbour's nearest image is still the one that is listed.
    most_reach: f64,
    /// The largest ball that may be admitted later.
    most_radius: f64,
    /// Beyond this coordinate a shell's centre would lose its digits.
    farthest: f64,
    /// An inner ball's shell lies within these.
    pub inner_bounds: [[f64; 2]; D],
    periods: [f64; D],
    /// The shells that have been made well outside the region. Where the torus wraps, those list far balls as near.
    pub strays: usize,
    /// Balls from this one on have no list yet.
    unlisted: u32,
    gathered: Candidates,
    found: Candidates,
    /// Those that a ball has just left, and then those that it has come near.
    changed: Candidates,
}

impl<const D: usize> Lists<D> {
    /// Puts each ball, given as a position and a radius, in a shell that is wider by `leeway`. Two balls that are no
    /// larger than any `small_radius` are not listed. None if the region is too small for that, or too large.
    pub fn new(
        census: &Census,
        ball: impl Fn(usize) -> ([f64; D], f64),
        (region, walls): (&Region<D>, &Walls<D>),
        (leeway, small_radius): (f64, Option<f64>),
    ) -> Result<Option<Self>> {
        let (count, [largest, second]) = (census.count, census.largest_radii);
        let shortest =
            region.periods.into_iter().filter(|&it| it > 0.0).fold(f64::INFINITY, f64::min);
        // The two largest balls must not be able to list each other in two images.
        let (wanted, leeway) = (leeway, leeway.min(0.25 * (0.49 * shortest - largest - second)));
        let torus = Torus::new(region, 2.0 * (largest + wanted));
        let most_reach = (0.5 * (0.49 * shortest - largest) - leeway).min(0.15 * torus.widest());
        let fits = leeway > 0.3 * wanted && largest + leeway < 0.49 * torus.widest();
        let farthest =
            torus.widths.into_iter().fold(1e10 * leeway, |least, it| least.min(1e5 * it));
        if !fits || leeway < 1e-7 * torus.widest() || 2.0 * region.scale > farthest {
            return Ok(None);
        }
        let scratch = || -> Result<Candidates> {
            let mut scratch = Candidates::default();
            memory::reserve(&mut scratch.offsets, 2 * count + 2 * ROOM).map(|()| scratch)
        };
        let index = if let Some(small_radius) = small_radius {
            let (all, mut large) = (Candidates::every(count)?, scratch()?);
            large.sift(all.batch(), |other| ball(other as usize).1 > small_radius);
            Index::LargeAndSmall { large, all, small_radius }
        } else {
            Index::Filed(Anchors::new(count, |i| ball(i).1, leeway, &torus)?)
        };
        // Across a seam lie neighbours in another image, and a wall is given some room to move.
        let inner_bounds = from_fn(|axis| {
            let margin =
                if walls.is_periodic(axis) { largest + 3.0 * leeway } else { 4.0 * leeway };
            let [low, high] = walls.sides[axis].map(|wall| wall.position_at(0.0));
            [low + margin, high - margin]
        });
        let mut lists = Self {
            pool: Pool::new(count, if D == 2 || small_radius.is_some() { 8 } else { 16 })?,
            shells: memory::filled(Shell::default(), count)?,
            are_inner: memory::filled(false, count)?,
            index,
            torus,
            leeway,
            most_reach,
            most_radius: if 2.0 * largest + 4.0 * leeway <= 0.49 * shortest {
                largest
            } else {
                second
            },
            farthest,
            inner_bounds,
            periods: region.periods,
            strays: 0,
            unlisted: 0,
            gathered: scratch()?,
            found: scratch()?,
            changed: scratch()?,
        };
        for is_dust in [false, true] {
            for (number, (r, radius)) in (0..count).map(&ball).enumerate() {
                if small_radius.is_some_and(|small_radius| radius <= small_radius) == is_dust {
                    lists.anchor(number as u32, r, radius);
                }
            }
        }
        Ok(Some(lists))
    }

    #[inline(always)]
    fn anchor(&mut self, ball: u32, r: [f64; D], radius: f64) {
        let mut reach = radius + self.leeway;
        if let Index::LargeAndSmall { large, small_radius, .. } = &self.index
            && radius <= *small_radius
        {
            let shells = large.batch().balls().map(|other| &self.shells[other as usize]);
            let gaps = shells.map(|it| norm(self.torus.offset(it, r)) - self.torus.reach_of(it));
            reach = gaps.fold(self.most_reach, |least, gap| least.min(0.9 * gap)).max(reach);
        }
        let shell = self.torus.shell(r, reach);
        let clears = |(x, [low, high]): (f64, [f64; 2])| (x - reach > low) & (x + reach < high);
        // A small ball with a wide shell may be a neighbour from anywhere.
        let is_far_sighted =
            matches!(self.index, Index::LargeAndSmall { .. }) && self.periods != [0.0; D];
        self.are_inner[ball as usize] =
            r.into_iter().zip(self.inner_bounds).all(clears) && !is_far_sighted;
        self.shells[ball as usize] = shell;
        if let Index::Filed(anchors) = &mut self.index {
            anchors.insert(ball, &shell, radius);
        }
    }

    /// Makes `found` the balls whose shells overlap this one's, and gives the effort that took.
    #[inline(always)]
    fn find(&mut self, ball: u32, radius: f64) -> u64 {
        let (shells, own) = (&self.shells[..], &self.shells[ball as usize]);
        let candidates = match &self.index {
            Index::Filed(anchors) => {
                anchors.gather(own, radius, &self.torus, &mut self.gathered);
                &self.gathered
            }
            Index::LargeAndSmall { all, small_radius, .. } if radius > *small_radius => {
                self.gathered.sift(all.batch(), |other| other != GONE.ball());
                self.gathered.pad_with(ball);
                &self.gathered
            }
            Index::LargeAndSmall { large, .. } => large,
        };
        self.torus.sift::<true>(&mut self.found, candidates.batch(), shells, own);
        self.found.remove(ball);
        (candidates.count / TRIES_PER_EFFORT) as u64
    }

    /// Makes a ball's first list, if it has none. The balls must come in order. Gives the effort.
    pub fn complete(&mut self, ball: u32, radius: f64) -> Kept<u64> {
        if ball < self.unlisted {
            return Ok(0);
        }
        self.unlisted = ball + 1;
        let effort = self.find(ball, radius);
        self.pool.replace(ball, self.found.batch()).map(|()| effort)
    }

    /// Gives a new shell to a ball that is at `r`.
    #[inline(never)]
    fn renew(&mut self, ball: u32, r: [f64; D], radius: f64) -> Kept<u64> {
        let old = self.shells[ball as usize];
        if let Index::Filed(anchors) = &mut self.index {
            anchors.remove(ball, &old, radius);
        }
        self.anchor(ball, r, radius);
        let effort = self.find(ball, radius);
        let Self { pool, shells, torus, changed, found, .. } = self;
        torus.sift::<false>(changed, pool.of(ball), shells, &shells[ball as usize]);
        changed.batch().balls().try_for_each(|other| pool.remove(other, ball))?;
        torus.sift::<false>(changed, found.batch(), shells, &old);
        changed.batch().balls().try_for_each(|other| pool.push(other, ball))?;
        changed.pad_with(ball);
        pool.replace(ball, found.batch()).map(|()| effort)
    }

    /// The first ball that has no list yet.
    pub fn unlisted(&self) -> u32 {
        self.unlisted
    }

    fn make_room(&mut self, balls: usize) -> Result<()> {
        self.pool.make_room(balls)?;
        memory::lengthen(&mut self.shells, balls, Shell::default())?;
        memory::lengthen(&mut self.are_inner, balls, false)?;
        self.unlisted = self.unlisted.max(balls as u32);
        match &mut self.index {
            Index::Filed(anchors) => anchors.make_room(balls),
            Index::LargeAndSmall { all, .. } => {
                all.count = all.count.max(balls);
                memory::lengthen(&mut all.offsets, balls, GONE)
            }
        }
    }

    /// Lists a ball that is new, or has been forgotten. Every other must have its list.
    pub fn admit(&mut self, ball: u32, path: &Path<D>, radius: f64, now: f64) -> Kept<()> {
        self.check_flight(path, now)?;
        if radius > self.most_radius || self.make_room(ball as usize + 1).is_err() {
            return Err(Outgrown);
        }
        if let Index::LargeAndSmall { large, all, small_radius } = &mut self.index {
            all.offsets[ball as usize] = Offset::of(ball);
            if radius > *small_radius {
                large.offsets.insert(0, Offset::of(ball));
                large.count += 1;
            }
        }
        self.anchor(ball, path.r, radius);
        self.find(ball, radius);
        self.found.batch().balls().try_for_each(|other| self.pool.push(other, ball))?;
        self.pool.replace(ball, self.found.batch())
    }

    /// Adds to `found` each ball that it would list with one of this `radius` at `r`, and maybe others.
    pub fn near(&mut self, r: [f64; D], radius: f64, found: &mut Vec<u32>) {
        match &self.index {
            Index::Filed(anchors) => {
                anchors.gather(
                    &self.torus.shell(r, radius),
                    radius,
                    &self.torus,
                    &mut self.gathered,
                );
                found.extend(self.gathered.batch().balls());
            }
            Index::LargeAndSmall { all, small_radius, .. } if radius > *small_radius => {
                found.extend(all.batch().balls().filter(|&other| other != GONE.ball()));
            }
            Index::LargeAndSmall { large, .. } => found.extend(large.batch().balls()),
        }
    }

    /// Refuses a flight that no shell can follow, and counts one that has left the region.
    #[inline(always)]
    fn check_flight(&mut self, path: &Path<D>, now: f64) -> Kept<()> {
        // The clock's last digit would carry so fast a ball out of its shell.
        let pace_squared = dot(path.u, path.u) + self.leeway * largest_magnitude(&path.a);
        let is_too_fast = pace_squared * now * now > (1e11 * self.leeway).powi(2);
        if is_too_fast || largest_magnitude(&path.r) > self.farthest {
            return Err(Outgrown);
        }
        self.strays += usize::from(self.torus.is_far_from(path.r));
        Ok(())
    }

    /// Takes a ball out of every list.
    pub fn forget(&mut self, ball: u32, radius: f64) -> Kept<()> {
        match &mut self.index {
            Index::Filed(anchors) => anchors.remove(ball, &self.shells[ball as usize], radius),
            Index::LargeAndSmall { large, all, .. } => {
                large.remove(ball);
                all.offsets[ball as usize] = GONE;
            }
        }
        self.changed.sift(self.pool.of(ball), |_| true);
        self.changed.batch().balls().try_for_each(|other| self.pool.remove(other, ball))
    }

    /// A time within which a ball on a line or a parabola stays in its shell.
    #[inline(always)]
    pub fn exit<const FALLS: bool>(&self, ball: u32, path: &Path<D>, radius: f64) -> f64 {
        let shell = &self.shells[ball as usize];
        let (mut leeway, mut longest) =
            (USABLE * (self.torus.reach_of(shell) - radius), f64::INFINITY);
        let offset = self.torus.offset(shell, path.r);
        if FALLS && !path.is_straight() {
            (leeway, longest) =
                ((1.0 - BEND) * leeway, (2.0 * BEND * leeway / norm(path.a)).sqrt());
        }
        let (outward, speed_squared) = (dot(offset, path.u), dot(path.u, path.u));
        let room = leeway * leeway - dot(offset, offset);
        let flight =
            (at_least_0(outward * outward + speed_squared * room).sqrt() - outward) / speed_squared;
        // At rest that is 0 / 0.
        if room < 0.0 {
            0.0
        } else if flight < longest {
            flight
        } else {
            longest
        }
    }

    /// Starts loading what a search round `ball` will read.
    #[inline(always)]
    pub fn prefetch(&self, ball: u32, stage: Stage, balls: &[Ball<D>]) {
        match stage {
            Stage::Entry => {
                self.pool.prefetch_head(ball);
                prefetch_entry(&self.shells, ball as usize);
            }
            Stage::Neighbourhood => self.pool.prefetch_list(ball),
            Stage::Neighbours => self.pool.of(ball).prefetch(balls),
        }
    }
}

impl<const D: usize> Neighbourhoods<D> for Lists<D> {
    #[inline(always)]
    fn is_inner(&self, ball: u32) -> bool {
        self.are_inner[ball as usize]
    }

    #[inline(always)]
    fn gather<'a>(
        &'a mut self,
        ball: u32,
        scope: Scope,
        now: &'a f64,
    ) -> (Batch<'a>, Image<'a, D>) {
        let others = match scope {
            Scope::All => self.pool.of(ball),
            Scope::Newcomers => self.changed.batch(),
        };
        let is_clear = self.is_inner(ball) || self.periods == [0.0; D];
        (
            others,
            if is_clear { Image::Same } else { Image::Nearest { periods: &self.periods, now } },
        )
    }

    #[inline(always)]
    fn plan_exit<const FALLS: bool>(
        &mut self,
        _: impl Simd,
        ball: u32,
        path: &Path<D>,
        radius: f64,
    ) -> f64 {
        self.exit::<FALLS>(ball, path, radius)
    }

    #[inline(always)]
    fn cross(&mut self, ball: u32, path: &Path<D>, radius: f64, now: f64) -> Kept<u64> {
        self.check_flight(path, now)?;
        self.renew(ball, path.r, radius)
    }
}
