//! Obstacles as a flat run of doubles, for the C interface and for checkpoints.
//! Each is its kind, the count of numbers that follow, and those numbers.

use super::kind::Obstacle;
use crate::check::Number;
use crate::error::{Result, fault, require};
use crate::memory;

/// The kind of obstacle that is a disk. Its numbers are x y radius.
pub const CAROM_OBSTACLE_DISK: u32 = 1;
/// The kind of obstacle that is a sphere. Its numbers are x y z radius.
pub const CAROM_OBSTACLE_SPHERE: u32 = 2;
/// The kind of obstacle that is a line segment. Its numbers are x1 y1 x2 y2.
pub const CAROM_OBSTACLE_SEGMENT: u32 = 3;
/// The kind of obstacle that is a circular arc. Its numbers are x y radius from to, where the last
/// two are angles in degrees, anticlockwise.
pub const CAROM_OBSTACLE_ARC: u32 = 4;
/// The kind of obstacle that is an ellipse. Its numbers are x y a b, where a and b are the
/// semi-axes.
pub const CAROM_OBSTACLE_ELLIPSE: u32 = 5;
/// The kind of obstacle that is a polygon. Its numbers are x1 y1 x2 y2 x3 y3 and so on.
pub const CAROM_OBSTACLE_POLYGON: u32 = 6;
/// The kind of obstacle that is a triangle mesh. It has nine numbers for each triangle: x y z of
/// each corner.
pub const CAROM_OBSTACLE_MESH: u32 = 7;
/// The kind of obstacle that is a tube with open ends. Its numbers are x1 y1 z1 x2 y2 z2 radius.
pub const CAROM_OBSTACLE_CYLINDER: u32 = 8;
/// The kind of obstacle that is an open spline. Its numbers are x1 y1 x2 y2 and so on.
pub const CAROM_OBSTACLE_CURVE: u32 = 9;
/// The kind of obstacle that is a closed spline. Its numbers are x1 y1 x2 y2 x3 y3 and so on.
pub const CAROM_OBSTACLE_LOOP: u32 = 10;
/// The kind of obstacle that is a parametric curve. Its numbers are x y at the start, and then x y
/// at eight points in each span of the parameter. Those lie at the fractions (1 - cos(k pi / 8)) /
/// 2 of the span, for k from 1 to 8.
pub const CAROM_OBSTACLE_TRACE: u32 = 11;

/// For each kind in order: its name, the coordinates in a point, and how many radii and then angles
/// follow its points.
pub(crate) const LAYOUTS: [(&str, [u32; 3]); 11] = [
    ("disk", [2, 1, 0]),
    ("sphere", [3, 1, 0]),
    ("segment", [2, 0, 0]),
    ("arc", [2, 1, 2]),
    ("ellipse", [2, 2, 0]),
    ("polygon", [2, 0, 0]),
    ("mesh", [3, 0, 0]),
    ("cylinder", [3, 1, 0]),
    ("curve", [2, 0, 0]),
    ("loop", [2, 0, 0]),
    ("trace", [2, 0, 0]),
];

pub fn encode(obstacles: &[Obstacle]) -> Vec<f64> {
    let mut code = Vec::new();
    for obstacle in obstacles {
        let (kind, numbers) = match obstacle {
            Obstacle::Disk { center, radius } => {
                (CAROM_OBSTACLE_DISK, [&center[..], &[*radius]].concat())
            }
            Obstacle::Sphere { center, radius } => {
                (CAROM_OBSTACLE_SPHERE, [&center[..], &[*radius]].concat())
            }
            Obstacle::Segment { from, to } => (CAROM_OBSTACLE_SEGMENT, [*from, *to].concat()),
            Obstacle::Arc { center, radius, degrees } => {
                (CAROM_OBSTACLE_ARC, [&center[..], &[*radius], degrees].concat())
            }
            Obstacle::Ellipse { center, semi_axes } => {
                (CAROM_OBSTACLE_ELLIPSE, [*center, *semi_axes].concat())
            }
            Obstacle::Polygon { vertices } => (CAROM_OBSTACLE_POLYGON, vertices.concat()),
            Obstacle::Mesh { triangles } => {
                (CAROM_OBSTACLE_MESH, triangles.as_flattened().concat())
            }
            Obstacle::Cylinder { from, to, radius } => {
                (CAROM_OBSTACLE_CYLINDER, [&from[..], to, &[*radius]].concat())
            }
            Obstacle::Curve { points, is_closed: false } => (CAROM_OBSTACLE_CURVE, points.concat()),
            Obstacle::Curve { points, is_closed: true } => (CAROM_OBSTACLE_LOOP, points.concat()),
            Obstacle::Trace { nodes } => (CAROM_OBSTACLE_TRACE, nodes.concat()),
        };
        code.extend([f64::from(kind), numbers.len() as f64]);
        code.extend(numbers);
    }
    code
}

pub fn decode(mut code: &[f64]) -> Result<Vec<Obstacle>> {
    // The shortest takes five numbers, and a growing list may need three times its length.
    memory::check_available(code.len() * (8 + 3 * size_of::<Obstacle>() / 5))?;
    let mut obstacles = Vec::new();
    while !code.is_empty() {
        let position = obstacles.len() + 1;
        let cut = || fault!(BadSize, "obstacle {position} lacks some of its numbers");
        let (&[kind, count], rest) = code.split_first_chunk().ok_or_else(cut)?;
        let (numbers, rest) = rest.split_at_checked(count as usize).ok_or_else(cut)?;
        require!(
            count == numbers.len() as f64,
            BadSize,
            "obstacle {position} gives its count of numbers as {}; that must be a whole number, 0 \
             or more",
            Number(count)
        );
        obstacles.push(match (if kind.fract() == 0.0 { kind as u32 } else { 0 }, numbers) {
            (CAROM_OBSTACLE_DISK, &[x, y, radius]) => Obstacle::Disk { center: [x, y], radius },
            (CAROM_OBSTACLE_SPHERE, &[x, y, z, radius]) => Obstacle::Sphere { center: [x, y, z], radius },
            (CAROM_OBSTACLE_SEGMENT, &[x, y, x2, y2]) => Obstacle::Segment { from: [x, y], to: [x2, y2] },
            (CAROM_OBSTACLE_ARC, &[x, y, radius, from, to]) => Obstacle::Arc { center: [x, y], radius, degrees: [from, to] },
            (CAROM_OBSTACLE_ELLIPSE, &[x, y, a, b]) => Obstacle::Ellipse { center: [x, y], semi_axes: [a, b] },
            (CAROM_OBSTACLE_POLYGON, _) if numbers.len() % 2 == 0 => Obstacle::Polygon { vertices: numbers.as_chunks().0.to_vec() },
            (CAROM_OBSTACLE_MESH, _) if numbers.len() % 9 == 0 => Obstacle::Mesh { triangles: numbers.as_chunks().0.as_chunks().0.to_vec() },
            (CAROM_OBSTACLE_CYLINDER, &[x, y, z, x2, y2, z2, radius]) => Obstacle::Cylinder { from: [x, y, z], to: [x2, y2, z2], radius },
            (kind @ (CAROM_OBSTACLE_CURVE | CAROM_OBSTACLE_LOOP), _) if numbers.len() % 2 == 0 => Obstacle::Curve { points: numbers.as_chunks().0.to_vec(), is_closed: kind == CAROM_OBSTACLE_LOOP },
            (CAROM_OBSTACLE_TRACE, _) if numbers.len() % 2 == 0 => Obstacle::Trace { nodes: numbers.as_chunks().0.to_vec() },
            _ => {
                let kind = Number(kind);
                return Err(fault!(BadValue, "obstacle {position} is of kind {kind} with {count} numbers, and there is no such shape"));
            }
        });
        code = rest;
    }
    Ok(obstacles)
}
