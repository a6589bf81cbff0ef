//! A file's cell, as a box that a world can have.

use crate::boundary::cell::TILT_AXES;
use crate::error::{Result, require};
use crate::geometry::bounds::{Bounds, TOUCHING};
use crate::math::vector::{
    Tensor, add, add_scaled, cross_product, dot, extent, norm, scale, unit_vector,
};
use crate::world::facade::World;
use std::array::from_fn;

/// A corner, and the three edges from it.
#[derive(Clone, Copy, Default)]
pub struct Edges {
    pub origin: [f64; 3],
    pub vectors: Tensor<3>,
}

impl Edges {
    pub fn of_box(sides: [[f64; 2]; 3], [xy, xz, yz]: [f64; 3]) -> Self {
        let [x, y, z] = sides.map(|[low, high]| high - low);
        Self { origin: sides.map(|it| it[0]), vectors: [[x, 0.0, 0.0], [xy, y, 0.0], [xz, yz, z]] }
    }

    /// From three lengths, or from the three edges one after another.
    pub fn from_numbers(origin: [f64; 3], numbers: &[f64]) -> Option<Self> {
        let vectors = match numbers.len() {
            3 => from_fn(|axis| unit_vector(axis, numbers[axis])),
            9 => from_fn(|axis| numbers.as_chunks().0[axis]),
            _ => return None,
        };
        Some(Self { origin, vectors })
    }

    /// Whether an `edge` has a part along an `axis` that is more than rounding.
    fn leans(&self, edge: usize, axis: usize) -> bool {
        self.vectors[edge][axis].abs() > TOUCHING * norm(self.vectors[edge])
    }

    /// Right-handed axes in which each periodic edge leans only along the periodic ones before it, by Gram and Schmidt's method.
    fn upright_axes(&self, periodic: [bool; 3]) -> Result<Tensor<3>> {
        let (mut order, mut axes) = ([0, 1, 2], [[0.0; 3]; 3]);
        order.sort_by_key(|&axis| !periodic[axis]);
        for axis in order {
            let across = |vector: [f64; 3]| {
                let rest =
                    axes.iter().fold(vector, |rest, &it| add_scaled(rest, it, -dot(rest, it)));
                (norm(rest) > 1e-6 * norm(vector)).then(|| scale(rest, 1.0 / norm(rest)))
            };
            let own = across(self.vectors[axis]);
            require!(
                own.is_some() || !periodic[axis],
                BadBox,
                "the edges of the periodic cell lie in one plane, so it has no volume"
            );
            let spare = || (axis..axis + 3).find_map(|it| across(unit_vector(it % 3, 1.0)));
            axes[axis] = own.or_else(spare).unwrap_or_default();
        }
        axes[1] = scale(axes[1], dot(cross_product(axes[0], axes[1]), axes[2]).signum());
        Ok(axes)
    }
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub sides: [[f64; 2]; 3],
    pub periodic: [bool; 3],
    pub tilt: [f64; 3],
    /// Its own, as the file sees them, if they are not the file's.
    pub axes: Option<Tensor<3>>,
}

impl Cell {
    pub const OPEN: Self =
        Self { sides: Bounds::<3>::OPEN.sides(), periodic: [false; 3], tilt: [0.0; 3], axes: None };

    /// An axis that is not periodic has walls, unless it has no length or they would slant.
    pub fn new(mut edges: Edges, periodic: [bool; 3]) -> Result<Self> {
        let periodic = from_fn(|axis| periodic[axis] && edges.vectors[axis] != [0.0; 3]);
        let mut cell = Self { periodic, ..Self::OPEN };
        let is_askew = |edge: usize| {
            let may_lean = |axis: usize| axis == edge || (axis < edge && periodic[axis]);
            periodic[edge] && (0..3).any(|axis| edges.leans(edge, axis) && !may_lean(axis))
        };
        if (0..3).any(is_askew) {
            let axes = edges.upright_axes(periodic)?;
            let turned = |vector| axes.map(|axis| dot(axis, vector));
            (edges, cell.axes) = (
                Edges { origin: turned(edges.origin), vectors: edges.vectors.map(turned) },
                Some(axes),
            );
        }
        for axis in 0..3 {
            if edges.vectors[axis][axis] < 0.0 {
                edges.origin = add(edges.origin, edges.vectors[axis]);
                edges.vectors[axis] = scale(edges.vectors[axis], -1.0);
            }
        }
        for (axis, sides) in cell.sides.iter_mut().enumerate() {
            let is_square = (0..3).all(|edge| edges.leans(edge, axis) == (edge == axis));
            if periodic[axis] || (is_square && cell.axes.is_none()) {
                *sides = [edges.origin[axis], edges.origin[axis] + edges.vectors[axis][axis]];
            }
        }
        let counts = |axis, edge| periodic[axis] && periodic[edge] && edges.leans(edge, axis);
        cell.tilt = TILT_AXES
            .map(|[axis, edge]| if counts(axis, edge) { edges.vectors[edge][axis] } else { 0.0 });
        Ok(cell)
    }

    /// For LAMMPS's `boundary`, with a word for each axis. A fixed side is a wall, and a shrink-wrapped one is open. A corner
    /// and a length need not add up to the far side, so the `exact` sides are taken where they are known.
    pub fn of_lammps(
        edges: Edges,
        exact: Option<[[f64; 2]; 3]>,
        boundary: &[&str],
    ) -> Result<Self> {
        let mut cell = Self::new(edges, from_fn(|axis| boundary[axis].starts_with('p')))?;
        for (axis, sides) in cell.sides.iter_mut().enumerate().filter(|it| it.1[0].is_finite()) {
            *sides = exact.filter(|_| cell.axes.is_none()).map_or(*sides, |it| it[axis]);
            for (side, _) in
                boundary[axis].chars().cycle().take(2).enumerate().filter(|it| "sm".contains(it.1))
            {
                sides[side] = Self::OPEN.sides[axis][side];
            }
        }
        Ok(cell)
    }

    /// The words that give a world's sides to LAMMPS.
    pub fn boundary<const D: usize>(world: &World<D>) -> [String; 3] {
        let letter = |side: f64| if side.is_finite() { 'f' } else { 's' };
        from_fn(|axis| match world.periodic().get(axis) {
            Some(false) => world.bounds().sides()[axis].map(letter).iter().collect(),
            _ => "pp".into(),
        })
    }

    /// Takes away the walls if they do not hold every one of some `points`.
    pub fn open_unless_it_holds(&mut self, points: &[[f64; 3]]) {
        let (span, walled) =
            (extent(points.iter().copied()), || (0..3).filter(|&axis| !self.periodic[axis]));
        let is_outside = |axis: usize| {
            let [low, high] = self.sides[axis];
            (low - span[axis][0]).max(span[axis][1] - high) > TOUCHING * low.abs().max(high.abs())
        };
        if walled().any(is_outside) {
            walled().for_each(|axis| self.sides[axis] = Self::OPEN.sides[axis]);
        }
    }

    /// A finite box for a world, as other programs need. An open side is put just past the balls, and an
    /// axis that the world lacks gets a thickness of 1 about 0.
    pub fn finite_sides<const D: usize>(world: &World<D>) -> [[f64; 2]; 3] {
        let sides = world.bounds().sides();
        let corners = [0, 1].map(|side| {
            sides.map(|pair| if pair[side].is_finite() { pair[side] } else { f64::NAN })
        });
        let (span, radius) =
            (extent(world.positions().chain(corners)), world.state().largest_radius);
        from_fn(|axis| match (sides.get(axis), span.get(axis)) {
            (Some(sides), Some(span)) if span[0] <= span[1] => {
                let margin = radius.max(1e-3 * (span[1] - span[0]));
                let margin = if margin > 0.0 { margin } else { 0.5 };
                [0, 1].map(|k| {
                    if sides[k].is_finite() { sides[k] } else { span[k] + [-margin, margin][k] }
                })
            }
            _ => [-0.5, 0.5],
        })
    }
}
