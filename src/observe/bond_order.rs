//! How nearly each ball's neighbours lie as in a crystal: psi6 in 2D (Halperin and Nelson 1978), and q6
//! in 3D (Steinhardt, Nelson and Ronchetti 1983).

use crate::boundary::walls::Walls;
use crate::error::{Result, fault};
use crate::math::lattice::for_each_point;
use crate::math::vector::{dot, norm, scale, sub};
use crate::memory;
use crate::physics::totals::positions;
use crate::state::system::State;
use rstar::RTree;
use std::array::from_fn;

/// More than a tree takes for each point.
const BYTES_PER_POINT: usize = 256;

/// For each ball, from its 6 nearest neighbours in 2D and its 12 in 3D: the real and the imaginary
/// part of psi6, or q6 and 0. It is NaN for a ball that is alone.
pub fn bond_order<const D: usize>(state: &State<D>) -> Result<Vec<[f64; 2]>> {
    if const { D == 1 } {
        return Err(fault!(
            Unsupported,
            "bondOrder is not supported in 1D, where there are no angles between neighbours"
        ));
    }
    memory::check_available(state.balls.len() * BYTES_PER_POINT)?;
    let mut r = memory::collect(positions(state))?;
    // Points at one place make one bond, and a crowd of them would make every search long.
    r.sort_unstable_by(|p, q| p.partial_cmp(q).unwrap_or(std::cmp::Ordering::Equal));
    r.dedup();
    let walls = state.walls.moved_on(state.clock.now);
    let (tree, mut bonds) = (RTree::bulk_load(r), Vec::new());
    memory::collect(positions(state).map(|here| {
        find_bonds(&tree, &walls, here, &mut bonds);
        bonds.iter_mut().for_each(|bond| *bond = scale(*bond, 1.0 / norm(*bond)));
        if D == 2 { psi6(&bonds) } else { [q6(&bonds), 0.0] }
    }))
}

fn find_bonds<const D: usize>(
    tree: &RTree<[f64; D]>,
    walls: &Walls<D>,
    here: [f64; D],
    bonds: &mut Vec<[f64; D]>,
) {
    let wanted = 6 * (D - 1);
    bonds.clear();
    // The box itself comes first, and then few of its images are near enough to search.
    let images = |axis: usize| if walls.cell.is_tilted() && axis + 1 < D { 5 } else { 3 };
    for_each_point(
        from_fn(|axis| 0..if walls.is_periodic(axis) { images(axis) } else { 1 }),
        |image: [u32; D]| {
            let seen =
                sub(here, walls.cell.shift(image.map(|it| [0, -1, 1, -2, 2][it as usize]), 0.0));
            let outside: [f64; D] = from_fn(|axis| {
                let [low, high] = walls.sides[axis].map(|wall| wall.position);
                (low - seen[axis]).max(seen[axis] - high).max(0.0)
            });
            let farthest = bonds.get(wanted - 1).map_or(f64::INFINITY, |&bond| dot(bond, bond));
            if dot(outside, outside) < farthest {
                let others = tree.nearest_neighbor_iter(seen).map(|&other| sub(other, seen));
                let apart = others.filter(|&bond| bond != [0.0; D]).take(wanted);
                bonds.extend(apart.take_while(|&bond| dot(bond, bond) < farthest));
                bonds.sort_by(|&p, &q| dot(p, p).total_cmp(&dot(q, q)));
                bonds.truncate(wanted);
            }
        },
    );
}

fn psi6<const D: usize>(bonds: &[[f64; D]]) -> [f64; 2] {
    let turns = bonds.iter().map(|bond| (6.0 * bond[1].atan2(bond[0])).sin_cos());
    let sum = turns.fold([0.0; 2], |[x, y], (sine, cosine)| [x + cosine, y + sine]);
    scale(sum, 1.0 / bonds.len() as f64)
}

/// By the addition theorem, q6² is the mean of Legendre's P6 over all pairs of bonds.
fn q6<const D: usize>(bonds: &[[f64; D]]) -> f64 {
    let legendre = |x: f64| (((231.0 * x * x - 315.0) * x * x + 105.0) * x * x - 5.0) / 16.0;
    let pairs = bonds.iter().flat_map(|&p| bonds.iter().map(move |&q| legendre(dot(p, q))));
    pairs.sum::<f64>().max(0.0).sqrt() / bonds.len() as f64
}
