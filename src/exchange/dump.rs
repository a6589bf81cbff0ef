//! LAMMPS' text dumps, by its manual's page for the `dump` command.

use super::frame::{Cell, Frame, Spaced, check_upright, rows};
use super::lines::{Lines, ball_count, excerpt, numbers};
use super::table::{Field, Table};
use crate::error::{Result, fault, require};
use crate::math::vector::embed;
use crate::world::facade::World;
use std::io::{self, Write};

/// The frame that begins at the line in hand.
pub fn read(lines: &mut Lines) -> Result<Frame> {
    let (mut count, mut bounds) = (None, None);
    loop {
        let heading = lines.text.to_lowercase();
        match heading.split_whitespace().collect::<Vec<_>>()[..] {
            ["item:", "timestep" | "time" | "units"] => lines.expect("that item's value")?,
            ["item:", "number", "of", "atoms"] => {
                lines.expect("the number of atoms")?;
                count = Some(ball_count(&lines.text)?);
            }
            ["item:", "box", "bounds", ref words @ ..] => bounds = Some(box_bounds(lines, words)?),
            ["item:", "atoms", ref names @ ..] => {
                let Some((count, (cell, extent))) = count.zip(bounds) else {
                    return Err(fault!(
                        CorruptFile,
                        "ATOMS comes before NUMBER OF ATOMS or BOX BOUNDS"
                    ));
                };
                let mut table =
                    Table::new(&names.iter().copied().map(field).collect::<Vec<_>>(), false)?;
                table.fill(lines, count)?;
                let frame = table.into_frame(cell, extent, false)?;
                // In LAMMPS a 2D box is periodic in z.
                return Ok(Frame {
                    dimensions: frame.dimensions.or((!cell.periodic[2]).then_some(3)),
                    ..frame
                });
            }
            _ => {
                return Err(fault!(
                    CorruptFile,
                    "'{}' is not an ITEM of a dump of atoms",
                    excerpt(&lines.text)
                ));
            }
        }
        lines.expect("the item ATOMS")?;
    }
}

fn field(name: &str) -> Field {
    let axis = |letter: u8| usize::from(letter - b'x');
    match name.as_bytes() {
        b"id" => Field::Id,
        b"type" | b"typelabel" => Field::Type,
        b"element" => Field::Label,
        b"radius" => Field::Radius,
        b"diameter" => Field::Diameter,
        b"mass" => Field::Mass,
        &[letter @ b'x'..=b'z'] | &[letter @ b'x'..=b'z', b'u'] => Field::Position(axis(letter)),
        &[letter @ b'x'..=b'z', b's'] | &[letter @ b'x'..=b'z', b's', b'u'] => {
            Field::Scaled(axis(letter))
        }
        &[b'v', letter @ b'x'..=b'z'] => Field::Velocity(axis(letter)),
        _ => Field::Other,
    }
}

/// The cell, and the bounds as they are written. A fixed side is a wall, and a shrink-wrapped one is open.
fn box_bounds(lines: &mut Lines, words: &[&str]) -> Result<(Cell, [[f64; 2]; 3])> {
    let (width, kinds) = match words {
        ["xy", "xz", "yz", kinds @ ..] => (3, kinds),
        ["abc", "origin", kinds @ ..] => (4, kinds),
        kinds => (2, kinds),
    };
    let is_kind = |word: &&str| {
        *word == "pp" || (word.len() == 2 && word.chars().all(|it| "fsm".contains(it)))
    };
    let kinds = if kinds.is_empty() { &["pp"; 3] } else { kinds };
    require!(
        kinds.len() == 3 && kinds.iter().all(is_kind),
        CorruptFile,
        "BOX BOUNDS has '{}'; it needs a pair of p, f, s or m for each axis",
        excerpt(&kinds.join(" "))
    );
    let (mut cell, mut extent) = (Cell::OPEN, Cell::OPEN.sides);
    for (axis, kind) in kinds.iter().enumerate() {
        lines.expect("the bounds of the box")?;
        let row = numbers(&lines.text)?;
        require!(
            row.len() == width,
            CorruptFile,
            "these bounds have {} numbers; they need {width}",
            row.len()
        );
        let (sides, tilts) = if width == 4 {
            ([row[3], row[3] + row[axis]], vec![row[(axis + 1) % 3], row[(axis + 2) % 3]])
        } else {
            (embed(&row), row[2..].to_vec())
        };
        tilts.into_iter().try_for_each(|tilt| check_upright(tilt, sides[1] - sides[0]))?;
        (extent[axis], cell.periodic[axis]) = (sides, *kind == "pp");
        for (side, _) in kind.bytes().enumerate().filter(|(_, letter)| b"pf".contains(letter)) {
            cell.sides[axis][side] = sides[side];
        }
    }
    Ok((cell, extent))
}

/// The count of collisions stands for the time step.
pub fn write<const D: usize>(world: &World<D>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "ITEM: TIMESTEP\n{}\nITEM: TIME\n{:?}", world.collisions(), world.time())?;
    write!(out, "ITEM: NUMBER OF ATOMS\n{}\nITEM: BOX BOUNDS", world.count())?;
    let tilt = world.shear_offset();
    write!(out, "{}", if tilt == 0.0 { "" } else { " xy xz yz" })?;
    for axis in 0..3 {
        let is_periodic = world.periodic().get(axis) != Some(&false);
        let letter = |side: usize| match is_periodic {
            true => 'p',
            false if world.bounds().sides()[axis][side].is_finite() => 'f',
            false => 's',
        };
        write!(out, " {}{}", letter(0), letter(1))?;
    }
    for (axis, [low, high]) in Cell::finite_sides(world).into_iter().enumerate() {
        // A tilted box is given by the upright one that holds it.
        let slid = if axis == 0 { tilt } else { 0.0 };
        let numbers = [low + slid.min(0.0), high + slid.max(0.0), slid];
        write!(out, "\n{}", Spaced(&numbers[..if tilt == 0.0 { 2 } else { 3 }]))?;
    }
    writeln!(out, "\nITEM: ATOMS id type x y z vx vy vz radius mass")?;
    rows(world).try_for_each(|row| {
        let (r, u, sizes) = (Spaced(&row.r), Spaced(&row.u), [row.radius, row.mass]);
        writeln!(out, "{} {} {r} {u} {}", row.id, row.species, Spaced(&sizes))
    })
}
