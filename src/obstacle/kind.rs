//! Obstacles as users describe them, and the shapes that each breaks into.

use super::arc::Arc;
use super::curve::bend::Bend;
use super::curve::span::{DEGREE, Span, gentle};
use super::curve::spline;
use super::curve::trace;
use super::ellipse::Ellipse;
use super::piece::Piece;
use super::segment::Segment;
use super::sphere::Sphere;
use super::triangle::{Triangle, normal_of};
use super::tube::Tube;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::{add, embed, norm, sub};

/// The most shapes in one world, counting polygons' edges, triangles and the spans of curves.
pub const MAX_PIECES: usize = 1_000_000;

/// A thin, fixed surface that balls bounce off from either side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Obstacle {
    /// A circle in 2D.
    Disk { center: [f64; 2], radius: f64 },
    /// A sphere in 3D.
    Sphere { center: [f64; 3], radius: f64 },
    /// A straight line in 2D.
    Segment { from: [f64; 2], to: [f64; 2] },
    /// Part of a circle, anticlockwise from `degrees[0]` to `degrees[1]`.
    Arc { center: [f64; 2], radius: f64, degrees: [f64; 2] },
    /// An ellipse whose axes lie along x and y.
    Ellipse { center: [f64; 2], semi_axes: [f64; 2] },
    /// A closed chain of straight lines.
    Polygon { vertices: Vec<[f64; 2]> },
    /// Triangles in 3D, each given by its corners. Those with no area are ignored.
    Mesh { triangles: Vec<[[f64; 3]; 3]> },
    /// An open tube in 3D, about the line between two points.
    Cylinder { from: [f64; 3], to: [f64; 3], radius: f64 },
    /// The cubic spline through some points in 2D, parametrised by chord length.
    Curve { points: Vec<[f64; 2]>, is_closed: bool },
    /// A curve in 2D that follows a function, as [`Obstacle::traced`] makes it.
    #[non_exhaustive]
    Trace { nodes: Vec<[f64; 2]> },
}

impl Obstacle {
    /// The curve that `function` draws as its parameter runs over `range`, to about 1e-13 of the size of its
    /// coordinates. It may have corners and cusps, and is closed if it ends where it began.
    ///
    /// # Errors
    /// If the function is not finite, or jumps.
    pub fn traced(function: impl Fn(f64) -> [f64; 2], range: [f64; 2]) -> Result<Self> {
        let traced = Self::Trace { nodes: trace::nodes(function, range)? };
        traced.check().map(|()| traced)
    }

    /// Whether it has an inside, in 2D.
    pub(crate) fn is_closed_in_plane(&self) -> bool {
        match self {
            Self::Curve { is_closed, .. } => *is_closed,
            Self::Trace { nodes } => trace::is_closed(nodes),
            _ => matches!(self, Self::Disk { .. } | Self::Ellipse { .. } | Self::Polygon { .. }),
        }
    }

    /// The gentle spans of a curve or an ellipse, cut short just past the limit on pieces.
    pub(crate) fn spans(&self) -> Vec<Span> {
        let spans = match self {
            Self::Curve { points, is_closed } => spline::spans(points, *is_closed),
            Self::Trace { nodes } => trace::spans(nodes),
            Self::Ellipse { center, semi_axes } => trace::ellipse(*center, *semi_axes),
            _ => Vec::new(),
        };
        gentle(&spans, MAX_PIECES + 1)
    }

    pub(crate) fn dimensions(&self) -> usize {
        if matches!(self, Self::Sphere { .. } | Self::Mesh { .. } | Self::Cylinder { .. }) {
            3
        } else {
            2
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let round = |center: &[f64], radius: f64| {
            check::moderate("center", center)?;
            check::positive("radius", &[radius])
        };
        match self {
            Self::Disk { center, radius } => round(center, *radius),
            Self::Sphere { center, radius } => round(center, *radius),
            Self::Ellipse { center, semi_axes } => {
                check::moderate("center", center)?;
                check::positive("[a b]", semi_axes)
            }
            Self::Arc { center, radius, degrees } => {
                check::moderate("[from to]", degrees)?;
                let from = Number(degrees[0]);
                require!(
                    degrees[0] != degrees[1],
                    BadValue,
                    "the arc from {from} to {from} is empty; its angles must differ"
                );
                round(center, *radius)
            }
            Self::Segment { from, to } => {
                check::moderate("the segment", [*from, *to].as_flattened())?;
                check::positive("the segment's length", &[norm(sub(*to, *from))])
            }
            Self::Polygon { vertices } => {
                check::moderate("vertices", vertices.as_flattened())?;
                let count = edges(vertices).count();
                require!(count >= 3, BadSize, "the polygon has {count} edges; it needs 3 or more");
                Ok(())
            }
            Self::Mesh { triangles } => {
                check::moderate("vertices", triangles.as_flattened().as_flattened())?;
                let has_area = triangles.iter().any(|&corners| normal_of(corners).is_some());
                require!(has_area, BadSize, "the mesh has no triangle with any area");
                Ok(())
            }
            Self::Cylinder { from, to, radius } => {
                check::moderate("the cylinder", [*from, *to].as_flattened())?;
                check::positive("the cylinder's length", &[norm(sub(*to, *from))])?;
                check::positive("radius", &[*radius])
            }
            Self::Curve { points, is_closed } => {
                check::moderate("points", points.as_flattened())?;
                let (count, least) =
                    (spline::distinct(points, *is_closed).len(), 2 + usize::from(*is_closed));
                require!(
                    count >= least,
                    BadSize,
                    "the curve has {count} distinct points; it needs {least} or more"
                );
                Ok(())
            }
            Self::Trace { nodes } => {
                check::moderate("the curve", nodes.as_flattened())?;
                let count = nodes.len();
                require!(
                    count > 1 && count % DEGREE == 1,
                    BadSize,
                    "the curve has {count} nodes; it needs {DEGREE} for each span, plus one for \
                     its start"
                );
                let reach = nodes.iter().map(|&node| norm(sub(node, nodes[0]))).fold(0.0, f64::max);
                check::positive("the curve's length", &[reach])
            }
        }
    }

    /// The pieces of this obstacle when it is moved by `shift`. An ellipse is one piece if all that can meet
    /// it `is_conic`: points that fly along lines or parabolas.
    pub(crate) fn pieces<const D: usize>(
        &self,
        shift: [f64; D],
        skin: f64,
        is_conic: bool,
    ) -> Vec<Piece<D>> {
        let at = |point: &[f64]| add(embed(point), shift);
        let line = |(from, to): ([f64; 2], [f64; 2])| {
            Piece::Segment(Segment::new(embed(&from), embed(&to), shift, skin))
        };
        let ball = |center: &[f64], radius: f64| Sphere { center: at(center), radius, skin };
        match self {
            Self::Disk { center, radius } => vec![Piece::Sphere(ball(center, *radius))],
            Self::Sphere { center, radius } => vec![Piece::Sphere(ball(center, *radius))],
            Self::Arc { center, radius, degrees } => {
                vec![Piece::Arc(Box::new(Arc::new(ball(center, *radius), *degrees)))]
            }
            Self::Ellipse { center, semi_axes } if is_conic => {
                vec![Piece::Other(Box::new(Ellipse::new(at(center), *semi_axes, skin)))]
            }
            Self::Ellipse { .. } | Self::Curve { .. } | Self::Trace { .. } => {
                let piece = |span: Span| match span.is_gentle() {
                    true => Piece::Bend(Box::new(Bend::new(span.shifted(embed(&shift)), skin))),
                    false => line((span.ends[0], span.ends[1])),
                };
                self.spans().into_iter().map(piece).collect()
            }
            Self::Segment { from, to } => vec![line((*from, *to))],
            Self::Polygon { vertices } => edges(vertices).map(line).collect(),
            Self::Mesh { triangles } => {
                let triangle = |&corners: &[[f64; 3]; 3]| {
                    let shifted = corners.map(|corner| embed(&at(&corner)));
                    Some(Piece::Other(Box::new(Triangle::new(shifted, normal_of(corners)?, skin))))
                };
                triangles.iter().filter_map(triangle).collect()
            }
            Self::Cylinder { from, to, radius } => {
                let ends = [from, to].map(|end| embed(&at(end)));
                vec![Piece::Other(Box::new(Tube::new(ends, *radius, skin)))]
            }
        }
    }
}

/// People often repeat the first vertex at the end, so an edge of no length is passed over.
fn edges(vertices: &[[f64; 2]]) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
    let following = vertices.iter().copied().cycle().skip(1);
    vertices.iter().copied().zip(following).filter(|&(from, to)| norm(sub(to, from)) >= 1e-60)
}
