//! Obstacles as users describe them, and the shapes that each breaks into.

use super::arc::Arc;
use super::ellipse::Ellipse;
use super::piece::Piece;
use super::segment::Segment;
use super::sphere::Sphere;
use super::triangle::{Triangle, normal_of};
use super::tube::Tube;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::{add, embed, norm, sub};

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
    /// An ellipse along the axes. Only points in straight flight can meet it.
    Ellipse { center: [f64; 2], semi_axes: [f64; 2] },
    /// A closed chain of straight lines.
    Polygon { vertices: Vec<[f64; 2]> },
    /// Triangles in 3D, each given by its corners. Those with no area are passed over.
    Mesh { triangles: Vec<[[f64; 3]; 3]> },
    /// An open tube in 3D, about the line between two points.
    Cylinder { from: [f64; 3], to: [f64; 3], radius: f64 },
}

impl Obstacle {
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
        }
    }

    /// The pieces of this obstacle when it is moved by `shift`.
    pub(crate) fn pieces<const D: usize>(&self, shift: [f64; D], skin: f64) -> Vec<Piece<D>> {
        let at = |point: &[f64]| add(embed(point), shift);
        let line = |(from, to): ([f64; 2], [f64; 2])| {
            Piece::Segment(Segment::new(embed(&from), embed(&to), shift, skin))
        };
        let ball = |center: &[f64], radius: f64| Sphere { center: at(center), radius, skin };
        match self {
            Self::Disk { center, radius } => vec![Piece::Sphere(ball(center, *radius))],
            Self::Sphere { center, radius } => vec![Piece::Sphere(ball(center, *radius))],
            Self::Arc { center, radius, degrees } => {
                vec![Piece::Other(Box::new(Arc::new(ball(center, *radius), *degrees)))]
            }
            Self::Ellipse { center, semi_axes } => {
                let ellipse = Ellipse { center: at(center), semi_axes: *semi_axes, skin };
                vec![Piece::Other(Box::new(ellipse))]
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
