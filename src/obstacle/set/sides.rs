//! Where a ball stands against the obstacles that it touches.

use super::store::ObstacleSet;
use crate::check::Number;
use crate::error::{Result, require};
use crate::geometry::bounds::TOUCHING;
use crate::math::vector::{add, add_scaled, dot, sub};
use crate::obstacle::piece::{Feature, Piece};
use crate::obstacle::shape::{ON_THE_CURVE, OVERRUN, Surface};

impl<const D: usize> ObstacleSet<D> {
    /// The surface that a ball at `r` has hit, facing the ball.
    #[inline]
    pub fn surface(&self, feature: Feature, r: [f64; D], u: [f64; D], radius: f64) -> Surface<D> {
        let surface = self.pieces[feature.piece()].surface(r, feature.part());
        // After a very long flight, rounding can exceed the skin. Then only the velocity is sure.
        let placed_well =
            (surface.height.abs() - self.reach(radius)).abs() < 0.75 * self.reach(radius);
        surface.facing(if placed_well { surface.height } else { -dot(u, surface.normal) })
    }

    /// A normal of that surface, of any length, if the ball is where it should be, and closing on it.
    #[inline(always)]
    pub fn clean_normal(
        &self,
        feature: Feature,
        r: [f64; D],
        u: [f64; D],
        reach: f64,
    ) -> Option<[f64; D]> {
        let piece = &self.pieces[feature.piece()];
        let Surface { normal, height, .. } = piece.surface(r, feature.part());
        let is_clean = (height.abs() - reach).abs() < 0.5 * reach && height * dot(u, normal) < 0.0;
        // A radius is ready a root and a division sooner than the unit normal.
        is_clean
            .then(|| if let Piece::Sphere(sphere) = piece { sub(r, sphere.center) } else { normal })
    }

    /// A point that has just bounced off `old` obstacles lies one of their skins away. If these have a
    /// thicker one, it would seem to be on the curve, with no side. This moves it out to the new skin.
    pub fn keep_sides(&self, old: &Self, r: [f64; D], radius: f64) -> [f64; D] {
        let (reach, old_skin) = (self.reach(radius), old.reach(0.0));
        if reach <= old.reach(radius) {
            return r;
        }
        let near = self.index.near(r).iter().map(|&member| &self.pieces[member as usize]);
        let surfaces: Vec<_> = near
            .filter(|piece| piece.distance(r) < 2.0 * OVERRUN * reach)
            .map(|piece| piece.surface(r, 0))
            .map(|surface| surface.facing(surface.height))
            .filter(|surface| (ON_THE_CURVE * old_skin..reach).contains(&surface.height))
            .collect();
        // In a corner, the way out bisects the two normals that differ most.
        let farthest_from = |normal: [f64; D]| {
            surfaces.iter().map(|surface| surface.normal).fold(normal, |farthest, other| {
                if dot(other, normal) < dot(farthest, normal) { other } else { farthest }
            })
        };
        let Some(first) = surfaces.first().map(|surface| farthest_from(surface.normal)) else {
            return r;
        };
        let way = add(first, farthest_from(first));
        let needed = surfaces
            .iter()
            .map(|surface| (reach - surface.height) / dot(way, surface.normal).max(1e-12));
        add_scaled(r, way, needed.fold(0.0, f64::max))
    }

    /// From `r` to the nearest obstacle, if the largest ball could reach that.
    pub fn distance(&self, r: [f64; D]) -> f64 {
        let near =
            self.index.near(r).iter().map(|&member| self.pieces[member as usize].distance(r));
        near.fold(f64::INFINITY, f64::min)
    }

    /// Refuses a ball, counted from 0, that lies across an obstacle by more than rounding and `leeway`.
    pub fn check_clear(&self, ball: usize, r: [f64; D], radius: f64, leeway: f64) -> Result<()> {
        for &member in self.index.near(r) {
            let distance = self.pieces[member as usize].distance(r);
            require!(
                distance >= radius - leeway - TOUCHING * self.scale.max(radius),
                Overlap,
                "ball {} overlaps obstacle {}: its centre is {} away, and its radius is {}",
                ball + 1,
                self.origins[member as usize].obstacle + 1,
                Number(distance),
                Number(radius)
            );
        }
        Ok(())
    }
}
