//! The .sph files of Smallenburg's EDMD and CVT: a count, the lengths of a periodic box from 0, and for
//! each ball a letter, a position and a radius.

use super::frame::{Cell, Frame, Spaced, rows};
use super::lines::{Lines, ball_count, numbers};
use super::table::{Field, Table};
use crate::error::{Result, fault, require};
use crate::math::vector::sub;
use crate::world::facade::World;
use std::array::from_fn;
use std::io::{self, Write};

/// The frame that begins at the line in hand.
pub fn read(lines: &mut Lines) -> Result<Frame> {
    let count = ball_count(lines.text.trim().trim_start_matches('&'))?;
    lines.expect("the lengths of the box")?;
    let edges = match numbers(&lines.text)?[..] {
        [x, y, z] => vec![x, 0.0, 0.0, 0.0, y, 0.0, 0.0, 0.0, z],
        ref edges if edges.len() == 9 => edges.to_vec(),
        ref edges => {
            return Err(fault!(CorruptFile, "the box has {} lengths; it needs 3", edges.len()));
        }
    };
    let cell = Cell::from_edges(&edges, [0.0; 3], [true; 3])?;
    let fields =
        [Field::Type, Field::Position(0), Field::Position(1), Field::Position(2), Field::Radius];
    let mut table = Table::new(&fields, true)?;
    table.fill(lines, count)?;
    table.into_frame(cell, cell.sides, true)
}

pub fn check<const D: usize>(world: &World<D>) -> Result<()> {
    require!(
        world.bounds().sides().as_flattened().iter().all(|side| side.is_finite()),
        Unsupported,
        "a .sph file cannot hold a Box with an open side; use .xyz"
    );
    require!(
        world.shear_offset() == 0.0,
        Unsupported,
        "a .sph file cannot hold a sheared box; use .xyz"
    );
    require!(
        world.species().all(|it| it <= 26),
        Unsupported,
        "a .sph file holds Species up to 26; use .xyz"
    );
    Ok(())
}

pub fn write<const D: usize>(world: &World<D>, out: &mut dyn Write) -> io::Result<()> {
    let sides = Cell::finite_sides(world);
    let corner = from_fn(|axis| if axis < D { sides[axis][0] } else { 0.0 });
    writeln!(out, "{}\n{}", world.count(), Spaced(&sides.map(|[low, high]| high - low)))?;
    rows(world).try_for_each(|row| {
        let letter = char::from(b'a' + row.species as u8 - 1);
        writeln!(out, "{letter} {} {:?}", Spaced(&sub(row.r, corner)), row.radius)
    })
}
