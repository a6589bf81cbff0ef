//! Well-known billiard tables, centred on the origin.
//!
//! Each function fails unless its sizes are positive and make that shape. The closed tables are
//! listed anticlockwise, so that a boundary map runs round them without a break.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::obstacle::kind::Obstacle;
use std::f64::consts::PI;

fn segment(from: [f64; 2], to: [f64; 2]) -> Obstacle {
    Obstacle::Segment { from, to }
}

/// The Sinai billiard: a square with a disk at its middle.
pub fn sinai(side: f64, radius: f64) -> Result<Vec<Obstacle>> {
    check::positive("side", &[side])?;
    check::positive("radius", &[radius])?;
    let half = 0.5 * side;
    require!(
        radius <= half,
        BadValue,
        "radius is {}; it can be at most half the side, {}",
        Number(radius),
        Number(half)
    );
    let vertices = vec![[-half, -half], [half, -half], [half, half], [-half, half]];
    Ok(vec![Obstacle::Polygon { vertices }, Obstacle::Disk { center: [0.0; 2], radius }])
}

/// The stadium billiard: two half circles joined by straight sides along x. If `flat_length` is 0
/// it is a circle.
pub fn stadium(flat_length: f64, radius: f64) -> Result<Vec<Obstacle>> {
    check::not_negative("flatLength", &[flat_length])?;
    check::positive("radius", &[radius])?;
    let half = 0.5 * flat_length;
    if half == 0.0 {
        return Ok(vec![Obstacle::Disk { center: [0.0; 2], radius }]);
    }
    Ok(vec![
        segment([-half, -radius], [half, -radius]),
        Obstacle::Arc { center: [half, 0.0], radius, degrees: [-90.0, 90.0] },
        segment([half, radius], [-half, radius]),
        Obstacle::Arc { center: [-half, 0.0], radius, degrees: [90.0, 270.0] },
    ])
}

/// The mushroom billiard: a half circle above the origin, on a rectangular stem below it.
pub fn mushroom(cap_radius: f64, stem_width: f64, stem_height: f64) -> Result<Vec<Obstacle>> {
    check::positive("capRadius", &[cap_radius])?;
    check::positive("stemWidth", &[stem_width])?;
    check::positive("stemHeight", &[stem_height])?;
    let half = 0.5 * stem_width;
    require!(
        half < cap_radius,
        BadValue,
        "stemWidth is {}; it must be less than the cap's width, {}",
        Number(stem_width),
        Number(2.0 * cap_radius)
    );
    let outline = [
        [-cap_radius, 0.0],
        [-half, 0.0],
        [-half, -stem_height],
        [half, -stem_height],
        [half, 0.0],
        [cap_radius, 0.0],
    ];
    let cap = Obstacle::Arc { center: [0.0; 2], radius: cap_radius, degrees: [0.0, 180.0] };
    Ok([cap].into_iter().chain(outline.windows(2).map(|ends| segment(ends[0], ends[1]))).collect())
}

/// The cardioid billiard: the curve `r = 1 + cos(angle)`, which starts at its cusp, at the origin.
pub fn cardioid() -> Result<Vec<Obstacle>> {
    // From the half angle, which keeps its digits at the cusp.
    let point = |angle: f64| {
        let distance = 2.0 * (0.5 * angle).cos().powi(2);
        [distance * angle.cos(), distance * angle.sin()]
    };
    Ok(vec![Obstacle::traced(point, [-PI, PI])?])
}

/// A closed Galton board: the case, then the dividers between its bins, then the pegs.
///
/// The pegs stand `spacing` apart in `rows` staggered rows, and the last row sits on top of the
/// dividers. The case is `rows + 1` bins wide and `1.5 * rows + 2` spacings tall, with 1.5 spacings
/// clear at the top.
pub fn galton(rows: u32, spacing: f64, peg_radius: f64) -> Result<Vec<Obstacle>> {
    require!(rows > 0, BadValue, "rows is 0; it must be 1 or more");
    require!(rows <= 500, TooLarge, "rows is {rows}; the limit is 500");
    check::positive("spacing", &[spacing])?;
    check::positive("pegRadius", &[peg_radius])?;
    require!(
        2.0 * peg_radius < spacing,
        BadValue,
        "pegRadius is {}; it must be less than half the spacing, {}",
        Number(peg_radius),
        Number(0.5 * spacing)
    );
    let (right, top) = (0.5 * f64::from(rows + 1), 0.75 * f64::from(rows) + 1.0);
    let at = |x: f64, y: f64| [x * spacing, y * spacing];
    let height_of = |row: u32| top - 1.5 - f64::from(row) * 0.75f64.sqrt();

    let mut board = vec![Obstacle::Polygon {
        vertices: vec![at(-right, -top), at(right, -top), at(right, top), at(-right, top)],
    }];
    let columns = (1..=rows).map(|bin| f64::from(bin) - right);
    board.extend(columns.map(|x| segment(at(x, -top), at(x, height_of(rows - 1)))));
    for row in 0..rows {
        // The last row sits on the dividers.
        let on_dividers = (rows - 1 - row).is_multiple_of(2);
        let (first, count) = if on_dividers { (1.0, rows) } else { (0.5, rows + 1) };
        let centers = (0..count).map(|peg| at(first + f64::from(peg) - right, height_of(row)));
        board.extend(centers.map(|center| Obstacle::Disk { center, radius: peg_radius }));
    }
    Ok(board)
}
