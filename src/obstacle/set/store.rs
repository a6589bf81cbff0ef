//! Laying out the obstacles, with their periodic images.

use super::skins::{skins, span_of};
use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::capsule::Capsule;
use crate::math::lattice::for_each_point;
use crate::math::vector::extent;
use crate::memory;
use crate::obstacle::cell_batches::CellBatches;
use crate::obstacle::enclosures::Enclosures;
use crate::obstacle::index::{CROWDED, Index};
use crate::obstacle::kind::{MAX_PIECES, Obstacle};
use crate::obstacle::piece::{Feature, Piece};
use crate::obstacle::shape::{CLEARANCE, SKIN, Shape};
use crate::obstacle::shell::shell_among;
use crate::obstacle::sphere::Sphere;
use crate::obstacle::tree::Tree;
use std::array::from_fn;
use std::sync::OnceLock;

/// More than laying out one piece takes, with its entries in the index and the batches.
const BYTES_PER_PIECE: usize = 2048;

/// Where a piece belongs.
pub(super) struct Origin {
    pub obstacle: u32,
    /// The length of all that comes before it in the list.
    start: f64,
}

/// What obstacles are laid out for.
#[derive(Clone, Copy)]
pub struct Room<const D: usize> {
    pub bounds: Bounds<D>,
    /// 0 on an axis that is not periodic.
    pub periods: [f64; D],
    /// The size of the box's coordinates.
    pub scale: f64,
    pub largest_radius: f64,
    /// Whether flights are circles.
    pub has_field: bool,
}

pub struct ObstacleSet<const D: usize> {
    obstacles: Vec<Obstacle>,
    /// Those that move, in order. They keep their places in the list, and have no pieces here.
    left_out: Vec<u32>,
    shell: OnceLock<Enclosures>,
    room: Room<D>,
    pub(super) pieces: Vec<Piece<D>>,
    pub(super) skins: Vec<f64>,
    pub(super) origins: Vec<Origin>,
    pub(super) index: Index<D>,
    pub(super) cell_batches: CellBatches<D>,
    /// Each is made when it is first needed.
    tree: OnceLock<Tree<D>>,
    enclosures: OnceLock<Enclosures>,
    pub(super) scale: f64,
    length: f64,
}

impl<const D: usize> ObstacleSet<D> {
    pub fn new(obstacles: Vec<Obstacle>, room: Room<D>) -> Result<Self> {
        Self::leaving_out(obstacles, Vec::new(), room)
    }

    pub fn leaving_out(
        obstacles: Vec<Obstacle>,
        left_out: Vec<u32>,
        room: Room<D>,
    ) -> Result<Self> {
        check(&obstacles, D)?;
        let Room { bounds, periods, largest_radius, .. } = room;
        let (is_periodic, is_conic) =
            (periods != [0.0; D], largest_radius == 0.0 && !room.has_field);
        let (mut count, mut spans) = (0, Vec::new());
        memory::check_available(piece_count(&obstacles) * BYTES_PER_PIECE)?;
        for obstacle in &obstacles {
            let pieces = obstacle.pieces([0.0; D], 0.0, is_conic);
            count += pieces.len();
            check_count(count)?;
            spans.push(span_of(&pieces));
        }
        memory::check_available((1 + usize::from(is_periodic)) * count * BYTES_PER_PIECE)?;
        let scale = spans.iter().fold(room.scale, |scale, span| scale.max(span[1]));
        // With room for contacts that are not quite closed.
        let reach = 1.002 * largest_radius + if largest_radius > 0.0 { 1e-8 } else { 2e-5 } * scale;

        let (mut pieces, mut origins, mut piece_skins) = (Vec::new(), Vec::new(), Vec::new());
        let mut length = 0.0;
        for ((obstacle, skin), number) in
            obstacles.iter().zip(skins(&spans, is_periodic, scale)).zip(0..)
        {
            if left_out.binary_search(&number).is_ok() {
                continue;
            }
            let shifts = if is_periodic {
                let whole = obstacle.pieces([0.0; D], skin, is_conic);
                images(
                    number,
                    extent(whole.iter().flat_map(|it| it.corners())),
                    &bounds,
                    periods,
                    reach,
                )?
            } else {
                vec![[0.0; D]]
            };
            let first = length;
            for shift in shifts {
                length = first;
                for piece in obstacle.pieces(shift, skin, is_conic) {
                    origins.push(Origin { obstacle: number, start: length });
                    length += piece.length();
                    pieces.push(piece);
                    piece_skins.push(skin);
                }
            }
            require!(
                pieces.len() <= 2 * MAX_PIECES,
                TooLarge,
                "with their periodic images, Obstacles has over {} pieces, which is the limit",
                2 * MAX_PIECES
            );
        }

        let index = Index::new(&pieces, reach);
        let whole = extent(pieces.iter().flat_map(|piece| piece.corners()));
        let is_rim = |it: &Sphere<D>| largest_radius == 0.0 && extent(it.corners()) == whole;
        let cells = (0..index.len()).map(|cell| index.members(cell));
        let cell_batches = CellBatches::new(&pieces, &piece_skins, cells, is_rim);
        let (tree, enclosures, skins) = (OnceLock::new(), OnceLock::new(), piece_skins);
        Ok(Self {
            obstacles,
            left_out,
            shell: OnceLock::new(),
            room,
            pieces,
            skins,
            origins,
            index,
            cell_batches,
            tree,
            enclosures,
            scale,
            length,
        })
    }

    pub fn has_field(&self) -> bool {
        self.room.has_field
    }

    pub(super) fn tree(&self) -> &Tree<D> {
        let hull = |(piece, skin): (&Piece<D>, &f64)| {
            let hull = piece.hull();
            Capsule { radius: hull.radius + CLEARANCE * skin, ..hull }
        };
        self.tree.get_or_init(|| Tree::new(self.pieces.iter().zip(&self.skins).map(hull)))
    }

    pub fn enclosures(&self) -> &Enclosures {
        let Room { bounds, periods, .. } = self.room;
        self.enclosures.get_or_init(|| Enclosures::new(self.kept(), bounds.sides(), periods))
    }

    /// Whether `r` is within a cylinder, or within loose pieces that close up together.
    pub fn is_in_shell(&self, r: [f64; D]) -> bool {
        let shell = || Enclosures::joined(shell_among(self.kept().map(|it| it.1)).into_iter());
        !self.shell.get_or_init(shell).holding(r).is_empty()
    }

    fn kept(&self) -> impl Iterator<Item = (usize, &Obstacle)> {
        let all = self.obstacles.iter().enumerate();
        all.filter(|it| self.left_out.binary_search(&(it.0 as u32)).is_err())
    }

    /// Visits at least each piece that is within `range` and its own clearance of `r`. The range is the
    /// largest ball's reach at most.
    #[inline]
    pub(super) fn for_each_near(&self, r: [f64; D], range: f64, mut visit: impl FnMut(u32)) {
        match self.index.members(self.index.cell_of(r)) {
            few if few.len() <= CROWDED => few.iter().copied().for_each(visit),
            _ => self.tree().near(r, range, &mut visit),
        }
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Visits at least each piece that is within any `range` of `r`, with the feature of its body.
    pub fn for_each_within(
        &self,
        r: [f64; D],
        range: f64,
        mut visit: impl FnMut(Feature, &Piece<D>),
    ) {
        self.tree().near(r, range, &mut |member| {
            visit(Feature(4 * member), &self.pieces[member as usize])
        });
    }

    /// From `r` to the nearest piece, or any `range` if that is less.
    pub fn distance_within(&self, r: [f64; D], mut range: f64) -> f64 {
        self.tree().nearest(r, range, &mut |member| {
            range = range.min(self.pieces[member as usize].distance(r));
            range
        });
        range
    }

    #[inline]
    pub fn piece(&self, feature: Feature) -> &Piece<D> {
        &self.pieces[feature.piece()]
    }

    pub fn has(&self, feature: Feature) -> bool {
        feature.piece() < self.pieces.len()
    }

    pub fn pieces(&self) -> &[Piece<D>] {
        &self.pieces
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

    /// The thickest that any skin can be.
    #[inline]
    pub fn thickest_skin(&self) -> f64 {
        SKIN * self.scale
    }

    #[inline]
    pub fn skin(&self, feature: Feature) -> f64 {
        self.skins[feature.piece()]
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

/// An estimate: a curve may split into more pieces than this counts.
fn piece_count(obstacles: &[Obstacle]) -> usize {
    let pieces_of = |obstacle: &Obstacle| match obstacle {
        Obstacle::Polygon { vertices } => vertices.len(),
        Obstacle::Mesh { triangles } => triangles.len(),
        Obstacle::Curve { points, .. } => points.len(),
        Obstacle::Trace { nodes } => nodes.len() / 8,
        _ => 1,
    };
    obstacles.iter().map(pieces_of).sum()
}

pub fn check_piece_count(obstacles: &[Obstacle]) -> Result<()> {
    check_count(piece_count(obstacles))
}

fn check_count(pieces: usize) -> Result<()> {
    require!(
        pieces <= MAX_PIECES,
        TooLarge,
        "Obstacles has {pieces} pieces or more; the limit is {MAX_PIECES}"
    );
    Ok(())
}

pub fn check(obstacles: &[Obstacle], dimensions: usize) -> Result<()> {
    check_piece_count(obstacles)?;
    for (obstacle, number) in obstacles.iter().zip(1..) {
        obstacle.check().map_err(|error| error.about(format_args!("obstacle {number}")))?;
        require!(
            obstacle.dimensions() == dimensions,
            Unsupported,
            "obstacle {number} is a {}D shape in a {dimensions}D world; spheres, cylinders and \
             meshes are for 3D, and all other shapes are for 2D",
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
