//! Which obstacle a flight meets first.

use super::store::{ObstacleSet, SKIN};
use crate::geometry::path::Path;
use crate::obstacle::batch::Ray;
use crate::obstacle::piece::{Feature, Ranked};
use fearless_simd::{Level, Simd, dispatch};

impl<const D: usize> ObstacleSet<D> {
    /// The first thing that a ball on `path` meets, and when. A hit after `horizon` may be left out.
    pub fn first_hit(&self, path: &Path<D>, radius: f64, horizon: f64) -> (f64, Feature) {
        let ray = self.ray(path.r, path.u, radius);
        if path.is_straight()
            && let Some(hit) =
                dispatch!(Level::new(), simd => self.first_hit_in_batches(simd, &ray, horizon))
        {
            return hit;
        }
        self.first_hit_one_by_one(path, ray.reach, horizon)
    }

    #[inline(always)]
    pub fn ray(&self, r: [f64; D], u: [f64; D], radius: f64) -> Ray<D> {
        Ray { r, u, reach: self.reach(radius), skin: SKIN * self.scale }
    }

    /// The same as [`Self::first_hit`], but with no answer in a special case.
    #[inline(always)]
    pub fn first_hit_in_batches(
        &self,
        simd: impl Simd,
        ray: &Ray<D>,
        horizon: f64,
    ) -> Option<(f64, Feature)> {
        let mut first = Ranked::NONE;
        if self.index.len() == 1 {
            first = self.cell_batches.whole().first_hit(simd, &self.pieces, ray, first)?;
        } else {
            let mut walk = self.index.walk_straight(ray.r, ray.u);
            loop {
                first = self.cell_batches.of_cell(walk.cell()).first_hit(
                    simd,
                    &self.pieces,
                    ray,
                    first,
                )?;
                if !walk.step_by(horizon.min(first.time())) {
                    break;
                }
            }
        }
        Some((first.time(), first.feature()))
    }

    fn first_hit_one_by_one(&self, path: &Path<D>, reach: f64, horizon: f64) -> (f64, Feature) {
        let mut first = Ranked::NONE;
        let range = 1.001 * (reach + path.farthest_by(horizon)) + 16.0 * SKIN * self.scale;
        let is_far = |member: u32| {
            range.is_finite() && self.pieces[member as usize].distance(path.r) > range
        };
        self.index.walk(path, |cell| {
            for &member in self.index.members(cell).iter().filter(|&&member| !is_far(member)) {
                let hit = self.pieces[member as usize].hit(path, reach, horizon);
                first = first.or(Ranked::new(hit, member));
            }
            horizon.min(first.time())
        });
        (first.time(), first.feature())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::bounds::Bounds;
    use crate::obstacle::kind::Obstacle;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn batches_give_the_same_bits_as_asking_one_by_one() {
        let board = (0..60)
            .map(|k| [f64::from(k % 8) - 3.5, f64::from(k / 8) - 3.5])
            .map(|[x, y]| match (x + 2.0 * y) % 3.0 < 1.0 {
                true => Obstacle::Disk { center: [x, y], radius: 0.2 },
                false => Obstacle::Segment { from: [x, y], to: [x + 0.7, y + 0.1 * x] },
            })
            .collect();
        let set = ObstacleSet::<2>::new(board, &Bounds::OPEN, [0.0; 2], 0.0, 0.1).unwrap();
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
        let mut answers = 0;
        for trial in 0..40_000 {
            let [r, u] = [(); 2].map(|()| [(); 2].map(|()| random.random_range(-6.0..6.0)));
            let ray = set.ray(r, u, [0.0, 0.1][trial % 2]);
            let path = Path { r, u, a: [0.0; 2] };
            let expected = set.first_hit_one_by_one(&path, ray.reach, f64::INFINITY);
            for level in [Level::baseline(), Level::new()] {
                let found =
                    dispatch!(level, simd => set.first_hit_in_batches(simd, &ray, f64::INFINITY));
                assert!(found.is_none_or(|found| found == expected), "{found:?} for {path:?}");
                answers += usize::from(found.is_some());
            }
        }
        assert!(answers > 50_000);
    }
}
