//! Laying out the obstacles, with their periodic images.

use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::math::lattice::for_each_point;
use crate::math::vector::{extent, largest_magnitude};
use crate::memory;
use crate::obstacle::cell_batches::CellBatches;
use crate::obstacle::index::Index;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::piece::{Feature, Piece};
use std::array::from_fn;

/// The skin (see `shape.rs`) as a share of the coordinates' scale: 256 rounding errors.
pub const SKIN: f64 = 256.0 * f64::EPSILON;

/// The most shapes, counting polygon edges and triangles, in one world.
const MAX_PIECES: usize = 1_000_000;

/// More than laying out one piece takes, with its entries in the index and the batches.
const BYTES_PER_PIECE: usize = 2048;

/// Where a piece belongs.
pub(super) struct Origin {
    pub obstacle: u32,
    /// The length of all that comes before it in the list.
    start: f64,
}

pub struct ObstacleSet<const D: usize> {
    obstacles: Vec<Obstacle>,
    pub(super) pieces: Vec<Piece<D>>,
    pub(super) origins: Vec<Origin>,
    pub(super) index: Index<D>,
    pub(super) cell_batches: CellBatches<D>,
    pub(super) scale: f64,
    length: f64,
}

impl<const D: usize> ObstacleSet<D> {
    /// `periods` is 0 on an axis that is not periodic. `box_scale` is the size of its coordinates.
    pub fn new(
        obstacles: Vec<Obstacle>,
        bounds: &Bounds<D>,
        periods: [f64; D],
        box_scale: f64,
        largest_radius: f64,
    ) -> Result<Self> {
        check(&obstacles, D)?;
        let images_each = if periods == [0.0; D] { 1 } else { 2 };
        memory::check_available(images_each * piece_count(&obstacles) * BYTES_PER_PIECE)?;
        let shapes = obstacles.iter().flat_map(|obstacle| obstacle.pieces([0.0; D], 0.0));
        let scale = shapes
            .flat_map(|shape| shape.corners())
            .fold(box_scale, |scale, corner| scale.max(largest_magnitude(&corner)));
        let skin = SKIN * scale;
        // With room for contacts that are not quite closed.
        let reach = 1.002 * largest_radius + if largest_radius > 0.0 { 1e-9 } else { 2e-5 } * scale;

        let (mut pieces, mut origins) = (Vec::new(), Vec::new());
        let mut length = 0.0;
        for (obstacle, number) in obstacles.iter().zip(0..) {
            let whole = obstacle.pieces([0.0; D], skin);
            let span = extent(whole.iter().flat_map(|shape| shape.corners()));
            for shift in images(number, span, bounds, periods, reach)? {
                let mut start = length;
                for shape in obstacle.pieces(shift, skin) {
                    origins.push(Origin { obstacle: number, start });
                    start += shape.length();
                    pieces.push(shape);
                }
            }
            require!(
                pieces.len() <= 2 * MAX_PIECES,
                TooLarge,
                "with their periodic images, Obstacles has over {} pieces, which is the limit",
                2 * MAX_PIECES
            );
            length += whole.iter().map(|shape| shape.length()).sum::<f64>();
        }

        let index = Index::new(&pieces, reach);
        let cell_batches =
            CellBatches::new(&pieces, (0..index.len()).map(|cell| index.members(cell)));
        Ok(Self { obstacles, pieces, origins, index, cell_batches, scale, length })
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// The size of their coordinates.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// `[min, max]` on each axis.
    pub fn extent(&self) -> [[f64; 2]; D] {
        extent(self.pieces.iter().flat_map(|piece| piece.corners()))
    }

    #[inline]
    pub fn reach(&self, radius: f64) -> f64 {
        radius.max(SKIN * self.scale)
    }

    /// Which obstacle a feature belongs to, counted from 0.
    pub fn obstacle_of(&self, feature: Feature) -> u32 {
        self.origins[feature.piece()].obstacle
    }

    /// The length of all the obstacles.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The length along all the obstacles, in order, to where a ball at `r` touches `feature`.
    pub fn length_to(&self, feature: Feature, r: [f64; D]) -> f64 {
        self.origins[feature.piece()].start + self.pieces[feature.piece()].length_to(r)
    }
}

fn piece_count(obstacles: &[Obstacle]) -> usize {
    let pieces_of = |obstacle: &Obstacle| match obstacle {
        Obstacle::Polygon { vertices } => vertices.len(),
        Obstacle::Mesh { triangles } => triangles.len(),
        _ => 1,
    };
    obstacles.iter().map(pieces_of).sum()
}

pub fn check_piece_count(obstacles: &[Obstacle]) -> Result<()> {
    let pieces = piece_count(obstacles);
    require!(
        pieces <= MAX_PIECES,
        TooLarge,
        "Obstacles has {pieces} pieces; the limit is {MAX_PIECES}"
    );
    Ok(())
}

fn check(obstacles: &[Obstacle], dimensions: usize) -> Result<()> {
    check_piece_count(obstacles)?;
    for (obstacle, number) in obstacles.iter().zip(1..) {
        obstacle.check().map_err(|error| error.about(format_args!("obstacle {number}")))?;
        require!(
            obstacle.dimensions() == dimensions,
            Unsupported,
            "obstacle {number} is a {}D shape in a {dimensions}D world; 3D has spheres, cylinders and meshes, and 2D the rest",
            obstacle.dimensions()
        );
    }
    Ok(())
}

/// The shifts by whole periods that bring an obstacle within `reach` of a periodic box.
fn images<const D: usize>(
    number: u32,
    span: [[f64; 2]; D],
    bounds: &Bounds<D>,
    periods: [f64; D],
    reach: f64,
) -> Result<Vec<[f64; D]>> {
    let (mut first, mut counts) = ([0.0; D], [1; D]);
    for axis in (0..D).filter(|&axis| periods[axis] > 0.0) {
        let ([low, high], period) = (bounds.sides()[axis], periods[axis]);
        require!(
            span[axis][1] - span[axis][0] <= 2.0 * period && reach <= period,
            Unsupported,
            "obstacle {} is too large for the periodic box; it may span two periods at most",
            number + 1
        );
        first[axis] = ((low - reach - span[axis][1]) / period).ceil();
        let last = ((high + reach - span[axis][0]) / period).floor();
        counts[axis] = (last - first[axis] + 1.0) as u32;
    }
    let mut shifts = Vec::new();
    for_each_point(counts.map(|count| 0..count), |image| {
        shifts.push(from_fn(|axis| (first[axis] + f64::from(image[axis])) * periods[axis]));
    });
    Ok(shifts)
}
