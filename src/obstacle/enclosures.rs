//! Which closed obstacles a point lies in: disks, spheres, ellipses, polygons, closed curves, and meshes
//! with no hole.

use super::curve::bend::Bend;
use super::curve::span::Span;
use super::kind::Obstacle;
use super::shape::Shape;
use crate::math::lattice::for_each_point;
use crate::math::vector::{add, cross, dot, embed, extent, sub};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use std::array::from_fn;

type Point = [f64; 3];

/// A point is inside an obstacle if an odd number of its parts count.
enum Part {
    /// It counts if it holds the point.
    Round {
        center: Point,
        semi_axes: Point,
    },
    /// These count if a ray from the point along x crosses them.
    Edge([Point; 2]),
    Face([Point; 3]),
    /// It counts if the point lies between it and its chord, which is an edge.
    Sliver(Box<Bend>),
}

impl Part {
    fn span(&self) -> [[f64; 2]; 3] {
        match *self {
            Self::Round { center, semi_axes } => {
                extent([sub(center, semi_axes), add(center, semi_axes)])
            }
            Self::Edge(ends) => extent(ends),
            Self::Face(corners) => extent(corners),
            Self::Sliver(ref bend) => extent(bend.corners()),
        }
    }

    fn counts(&self, r: Point) -> bool {
        match *self {
            Self::Round { center, semi_axes } => {
                let scaled: Point = from_fn(|axis| (r[axis] - center[axis]) / semi_axes[axis]);
                dot(scaled, scaled) < 1.0
            }
            Self::Edge(ends) => {
                let [p, q] = ends.map(|end| sub(end, r));
                (p[1] > 0.0) != (q[1] > 0.0) && (cross(p, q) > 0.0) == (q[1] > 0.0)
            }
            Self::Sliver(ref bend) => bend.encloses(embed(&r)),
            Self::Face(corners) => {
                let corners = corners.map(|corner| sub(corner, r));
                let seen = |k: usize| [corners[k % 3][1], corners[k % 3][2]];
                let weights: Point = from_fn(|k| cross(seen(k + 1), seen(k + 2)));
                let ahead = dot(weights, corners.map(|corner| corner[0]));
                weights.iter().all(|weight| weight * ahead.signum() > 0.0)
            }
        }
    }
}

fn parts(obstacle: &Obstacle) -> Vec<Part> {
    let round = |center: &[f64], semi_axes| vec![Part::Round { center: embed(center), semi_axes }];
    match obstacle {
        Obstacle::Disk { center, radius } => round(center, [*radius; 3]),
        Obstacle::Sphere { center, radius } => round(center, [*radius; 3]),
        Obstacle::Ellipse { center, semi_axes: [a, b] } => round(center, [*a, *b, *b]),
        Obstacle::Polygon { vertices } => {
            let corner = |k: usize| embed(&vertices[k % vertices.len()]);
            (0..vertices.len()).map(|k| Part::Edge([corner(k), corner(k + 1)])).collect()
        }
        Obstacle::Mesh { triangles } if has_no_hole(triangles) => {
            triangles.iter().copied().map(Part::Face).collect()
        }
        _ if obstacle.is_closed_in_plane() => {
            let parts = |span: Span| {
                let sliver = span.is_gentle().then(|| Part::Sliver(Box::new(Bend::new(span, 0.0))));
                [Part::Edge(span.ends.map(|end| embed(&end)))].into_iter().chain(sliver)
            };
            obstacle.spans().into_iter().flat_map(parts).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether its edges pair off. Corners are compared in single precision, since those of a seam often
/// differ by rounding.
fn has_no_hole(triangles: &[[Point; 3]]) -> bool {
    let span = extent(triangles.as_flattened().iter().copied());
    let size = span.iter().map(|[low, high]| high - low).fold(0.0, f64::max);
    let key = |corner: Point| -> [u32; 3] {
        from_fn(|axis| ((1.0 + (corner[axis] - span[axis][0]) / size) as f32).to_bits())
    };
    let ends =
        triangles.iter().flat_map(|it| [0, 1, 2].map(|k| [key(it[k]), key(it[(k + 1) % 3])]));
    let mut edges: Vec<_> =
        ends.filter(|[p, q]| p != q).map(|[p, q]| [p.min(q), p.max(q)]).collect();
    edges.sort_unstable();
    edges.chunk_by(|p, q| p == q).all(|same| same.len() % 2 == 0)
}

/// A part, its obstacle's number, and the shift from the image of it that is in the box.
type Entry = GeomWithData<Rectangle<Point>, (Part, usize, Point)>;

pub struct Enclosures {
    tree: RTree<Entry>,
    periods: Point,
}

impl Enclosures {
    /// The box has these `sides`, and `periods` that are 0 on an axis with none.
    pub fn new<const D: usize>(
        obstacles: &[Obstacle],
        sides: [[f64; 2]; D],
        periods: [f64; D],
    ) -> Self {
        let (mut entries, periods) = (Vec::new(), embed::<3>(&periods));
        for (number, parts) in obstacles.iter().map(parts).enumerate() {
            let corners = |part: &Part| [0, 1].map(|side| part.span().map(|ends| ends[side]));
            let span = extent(parts.iter().flat_map(corners));
            let shift = from_fn(|axis| match periods[axis] {
                0.0 => 0.0,
                period => {
                    period
                        * ((0.5 * (span[axis][0] + span[axis][1]) - sides[axis][0]) / period)
                            .floor()
                }
            });
            entries.extend(parts.into_iter().map(|part| {
                let [low, high] = corners(&part).map(|corner| sub(corner, shift));
                Entry::new(Rectangle::from_corners(low, high), (part, number, shift))
            }));
        }
        Self { tree: RTree::bulk_load(entries), periods }
    }

    /// Whether each of `count` obstacles has an inside.
    pub fn closed(&self, count: usize) -> Vec<bool> {
        let mut is_closed = vec![false; count];
        self.tree.iter().for_each(|entry| is_closed[entry.data.1] = true);
        is_closed
    }

    /// Their numbers, in order.
    pub fn holding<const D: usize>(&self, r: [f64; D]) -> Vec<usize> {
        let mut found = Vec::new();
        for_each_point(
            self.periods.map(|period| if period > 0.0 { 0..3 } else { 1..2 }),
            |image| {
                let r: Point = add(
                    embed(&r),
                    from_fn(|axis| (f64::from(image[axis]) - 1.0) * self.periods[axis]),
                );
                let ray = AABB::from_corners(r, [f64::MAX, r[1], r[2]]);
                let met = self.tree.locate_in_envelope_intersecting(ray).map(|entry| &entry.data);
                let mut counted: Vec<_> = met
                    .filter(|(part, _, shift)| part.counts(add(r, *shift)))
                    .map(|it| it.1)
                    .collect();
                counted.sort_unstable();
                found.extend(
                    counted.chunk_by(|p, q| p == q).filter(|it| it.len() % 2 == 1).map(|it| it[0]),
                );
            },
        );
        found.sort_unstable();
        found.dedup();
        found
    }
}
