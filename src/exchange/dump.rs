//! LAMMPS' text dumps, by its manual's page for the `dump` command.

use super::bond_columns::{self, BondColumns, MOST_SLOTS};
use super::cell::{Cell, Edges};
use super::frame::{Frame, Spaced, rows_for_lammps};
use super::header::Header;
use super::lines::{Lines, ball_count, excerpt, numbers};
use super::table::{Field, Table};
use crate::error::{Result, fault, require};
use crate::world::facade::World;
use std::array::from_fn;
use std::io::{self, Write};

/// The time is a column, since LAMMPS and MDAnalysis take the nine lines of a header by their places.
const COLUMNS: &str = "id type x y z vx vy vz radius mass omegax omegay omegaz time";

/// LAMMPS reads lines of up to 1,024 bytes. The other columns take at most 320, and a slot 60.
pub const MOST_BOND_SLOTS: usize = 11;

/// The frame that begins at the line in hand.
pub fn read(lines: &mut Lines) -> Result<Frame> {
    let (header, (cell, edges), fields) = items(lines, box_bounds)?;
    let mut table = Table::new(&fields, false)?;
    table.fill(lines, header.rows)?;
    lines.check_last_line_end(&header)?;
    let frame = table.into_frame(cell, edges, false)?.turned();
    // In LAMMPS a 2D box is periodic in z.
    Ok(Frame { dimensions: frame.dimensions.or((!cell.periodic[2]).then_some(3)), ..frame })
}

/// Reads from the line in hand to the names of the columns.
pub fn header(lines: &mut Lines) -> Result<Header> {
    let skip_bounds = |lines: &mut Lines, _: &[&str]| {
        (0..3).try_for_each(|_| lines.expect("the bounds of the box"))
    };
    items(lines, skip_bounds).map(|(header, ..)| header)
}

pub fn is_time_step_item(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("ITEM: TIMESTEP")
}

/// The header, what `read_bounds` makes of the box, and the columns.
fn items<Bounds>(
    lines: &mut Lines,
    read_bounds: impl Fn(&mut Lines, &[&str]) -> Result<Bounds>,
) -> Result<(Header, Bounds, Vec<Field>)> {
    let (mut header, mut count, mut bounds) = (Header::default(), None, None);
    loop {
        let heading = lines.text.to_lowercase();
        match heading.split_whitespace().collect::<Vec<_>>()[..] {
            ["item:", item @ ("timestep" | "time" | "units")] => {
                lines.expect("the value of the last ITEM")?;
                if item == "timestep" {
                    header.time_step = lines.text.trim().parse().ok();
                }
                // Earlier releases put the time after the time step. LAMMPS puts it before.
                header.is_from_carom |= item == "time" && header.time_step.is_some();
            }
            ["item:", "number", "of", "atoms"] => {
                lines.expect("the number of atoms")?;
                count = Some(ball_count(&lines.text)?);
            }
            ["item:", "box", "bounds", ref words @ ..] => bounds = Some(read_bounds(lines, words)?),
            ["item:", "atoms", ref names @ ..] => {
                let Some((rows, bounds)) = count.zip(bounds) else {
                    return Err(fault!(
                        CorruptFile,
                        "ATOMS comes before NUMBER OF ATOMS or BOX BOUNDS"
                    ));
                };
                let fields: Vec<_> = names.iter().copied().map(field).collect();
                let names = names.join(" ");
                // With no rows, a cut may fall among the names.
                header.is_from_carom |=
                    names.starts_with(COLUMNS) || (rows == 0 && COLUMNS.starts_with(&names));
                header.bond_slots =
                    fields.iter().filter(|it| matches!(it, Field::Bond(0, _))).count();
                return Ok((
                    Header { rows, columns: Some(fields.len()), ..header },
                    bounds,
                    fields,
                ));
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
        b"density" => Field::Density,
        b"omegax" | b"omegay" | b"omegaz" => Field::Spin(axis(name.as_bytes()[5])),
        b"angmomx" | b"angmomy" | b"angmomz" => Field::AngularMomentum(axis(name.as_bytes()[6])),
        _ => bond_field(name).unwrap_or(Field::Other),
    }
}

/// From a name such as `carom_bond_min[2]`.
fn bond_field(name: &str) -> Option<Field> {
    let (name, number) = name.strip_suffix(']')?.split_once('[')?;
    let number: usize = number.parse().ok().filter(|it| (1..=MOST_SLOTS).contains(it))?;
    Some(Field::Bond(bond_columns::NAMES.iter().position(|&it| it == name)?, number - 1))
}

/// How far the upright box that holds a tilted one reaches past its sides.
fn overhang([xy, xz, yz]: [f64; 3]) -> [[f64; 2]; 3] {
    [[xy.min(0.0) + xz.min(0.0), xy.max(0.0) + xz.max(0.0)], [yz.min(0.0), yz.max(0.0)], [0.0; 2]]
}

fn box_bounds(lines: &mut Lines, words: &[&str]) -> Result<(Cell, Edges)> {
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
    let mut rows = [[0.0; 4]; 3];
    for numbers_of_axis in &mut rows {
        lines.expect("the bounds of the box")?;
        let row = numbers(&lines.text)?;
        require!(
            row.len() == width,
            CorruptFile,
            "these bounds have {} numbers; they need {width}",
            row.len()
        );
        numbers_of_axis[..width].copy_from_slice(&row);
    }
    let tilt = rows.map(|row| row[2]);
    let sides = from_fn(|axis| from_fn(|side| rows[axis][side] - overhang(tilt)[axis][side]));
    let edges = match width {
        4 => Edges { origin: rows.map(|row| row[3]), vectors: rows.map(|[x, y, z, _]| [x, y, z]) },
        _ => Edges::of_box(sides, tilt),
    };
    Ok((Cell::of_lammps(edges, (width < 4).then_some(sides), kinds)?, edges))
}

/// The count of collisions stands for the time step. LAMMPS skips a frame whose time step does not exceed that of
/// the `previous` one, and refuses one with fewer columns, so both are raised where need be.
pub fn write<const D: usize>(
    world: &World<D>,
    mut bonds: BondColumns,
    previous: Header,
    out: &mut dyn Write,
) -> io::Result<Header> {
    let least_step = previous.time_step.map_or(0, |step| step.saturating_add(1));
    bonds.slots = bonds.slots.max(previous.bond_slots);
    let time_step = world.collisions().max(least_step);
    writeln!(out, "ITEM: TIMESTEP\n{time_step}")?;
    write!(out, "ITEM: NUMBER OF ATOMS\n{}\nITEM: BOX BOUNDS", world.count())?;
    // LAMMPS needs all frames triclinic or none, and a sheared box starts upright.
    let (tilt, is_triclinic) = (world.tilt(), world.state().walls.cell.is_tilted());
    write!(
        out,
        "{} {}",
        if is_triclinic { " xy xz yz" } else { "" },
        Cell::boundary(world).join(" ")
    )?;
    for (axis, [low, high]) in Cell::finite_sides(world).into_iter().enumerate() {
        let numbers = [low + overhang(tilt)[axis][0], high + overhang(tilt)[axis][1], tilt[axis]];
        write!(out, "\n{}", Spaced(&numbers[..if is_triclinic { 3 } else { 2 }]))?;
    }
    write!(out, "\nITEM: ATOMS {COLUMNS}")?;
    for name in bond_columns::NAMES {
        (1..=bonds.slots).try_for_each(|number| write!(out, " {name}[{number}]"))?;
    }
    writeln!(out)?;
    let time = format!("{:?}", world.time());
    rows_for_lammps(world).enumerate().try_for_each(|(ball, row)| {
        let (r, u, sizes) = (Spaced(&row.r), Spaced(&row.u), [row.radius, row.mass]);
        write!(
            out,
            "{} {} {r} {u} {} {} {time}",
            row.id,
            row.species,
            Spaced(&sizes),
            Spaced(&row.spin)
        )?;
        bonds.write_row(ball, out)?;
        writeln!(out)
    })?;
    Ok(Header { time_step: Some(time_step), bond_slots: bonds.slots, ..Header::default() })
}
