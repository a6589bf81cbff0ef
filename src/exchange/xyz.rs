//! Extended and plain XYZ, by the specification of libAtoms/extxyz.

use super::bond_columns::{self, BondColumns};
use super::cell::{Cell, Edges};
use super::comment_columns;
use super::frame::{Frame, INFINITE, Spaced, rows};
use super::header::Header;
use super::key_values::key_values;
use super::lines::{Lines, MOST_COLUMNS, ball_count, excerpt, extended_number, numbers};
use super::plain_xyz;
use super::table::{Field, Table};
use crate::error::{Result, fault, require};
use crate::math::vector::{embed, scale};
use crate::world::facade::World;
use std::io::{self, Write};

const OPENING: &str = "Lattice=\"";

/// ASE takes `masses` and `momenta`, and OVITO `mass` and `velo`.
const PROPERTIES: &str = "species:S:1:pos:R:3:velo:R:3:radius:R:1:mass:R:1:masses:R:1:\
    momenta:R:3:type:I:1:id:I:1:omega:R:3";

/// ASE and OVITO tell balls apart by element, so a species is written as the element with its number, or else X.
const ELEMENTS: &str = "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn \
    Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd \
    Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th \
    Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og";

/// The frame that begins at the line in hand. The `columns` are for one that does not name its own.
pub fn read(lines: &mut Lines, columns: &[Field]) -> Result<Frame> {
    let header = header(lines)?;
    let pairs = key_values(&lines.text);
    let (mut cell, dimensions) = cell(|key| value_of(&pairs, key))?;
    let mut named = value_of(&pairs, "properties").map(fields).transpose()?;
    let lengths =
        comment_columns::lengths(&lines.text).filter(|_| value_of(&pairs, "lattice").is_none());
    if named.is_none() && columns.is_empty() {
        named = comment_columns::fields(&lines.text, lengths.as_ref().map(Vec::len));
    }
    let mut table = match (named, columns) {
        (Some(fields), []) => Table::new(&fields, false)?,
        (Some(_), _) => {
            return Err(fault!(BadValue, "it names its own columns, so leave out Columns"));
        }
        (None, []) => plain_xyz::table(lines, header.rows)?,
        (None, _) => Table::new(columns, false)?,
    };
    table.fill(lines, header.rows)?;
    lines.check_last_line_end(&header)?;
    let frame = table.into_frame(cell, Edges::default(), false)?.turned();
    if let Some(lengths) = lengths {
        cell = comment_columns::cell(&lengths, &frame.r)?;
    } else if dimensions.is_none() {
        cell.open_unless_it_holds(&frame.r);
    }
    Ok(Frame { cell, dimensions: dimensions.or(frame.dimensions), ..frame })
}

/// Reads from the count, which is in hand, to the comment line.
pub fn header(lines: &mut Lines) -> Result<Header> {
    let rows = ball_count(&lines.text)?;
    lines.expect_any("the comment line")?;
    let pairs = key_values(&lines.text);
    let columns = value_of(&pairs, "properties").map(fields).transpose()?.map(|it| it.len());
    // With no rows, a cut may fall in the comment line before the key that tells who wrote it.
    let is_from_carom =
        value_of(&pairs, "carom_box").is_some() || (rows == 0 && is_own_opening(&lines.text));
    Ok(Header { rows, columns, is_from_carom, ..Header::default() })
}

fn is_own_opening(comment: &str) -> bool {
    comment.bytes().zip(OPENING.bytes()).all(|(found, own)| found == own)
}

fn value_of<'a>(pairs: &'a [(String, String)], key: &str) -> Option<&'a str> {
    pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str())
}

fn fields(properties: &str) -> Result<Vec<Field>> {
    let malformed = || {
        fault!(
            CorruptFile,
            "Properties is '{}'; it must be a list of name:type:columns entries, joined by colons",
            excerpt(properties)
        )
    };
    let (words, mut fields) = (properties.split(':').collect::<Vec<_>>(), Vec::new());
    for triple in words.chunks(3) {
        let &[name, _, width] = triple else { return Err(malformed()) };
        let width: usize = width.trim().parse().map_err(|_| malformed())?;
        require!(
            width <= MOST_COLUMNS - fields.len(),
            TooLarge,
            "there are over {MOST_COLUMNS} columns"
        );
        let name = name.trim().to_lowercase();
        fields.extend((0..width).map(|axis| {
            match (name.as_str(), width) {
                ("pos" | "position" | "positions", 2 | 3) => Field::Position(axis),
                ("velo" | "vel" | "velocity" | "velocities", 2 | 3) => Field::Velocity(axis),
                ("momenta" | "momentum", 2 | 3) => Field::Momentum(axis),
                ("radius" | "radii", 1) => Field::Radius,
                ("diameter" | "diameters", 1) => Field::Diameter,
                ("mass" | "masses", 1) => Field::Mass,
                ("density" | "densities", 1) => Field::Density,
                // In the plane, one number stands for the part along z.
                ("omega" | "angular_velocity", 1 | 3) => Field::Spin(axis + 3 - width),
                ("angmom" | "angular_momentum", 1 | 3) => Field::AngularMomentum(axis + 3 - width),
                ("type" | "types", 1) => Field::Type,
                ("species" | "element" | "z", 1) => Field::Label,
                ("id", 1) => Field::Id,
                _ => bond_columns::NAMES
                    .iter()
                    .position(|&it| it == name)
                    .map_or(Field::Other, |part| Field::Bond(part, axis)),
            }
        }));
    }
    Ok(fields)
}

/// With the number of dimensions, if carom wrote it.
fn cell<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Result<(Cell, Option<usize>)> {
    let list =
        |key: &str| numbers(value(&key.to_lowercase()).unwrap_or("")).map_err(|it| it.about(key));
    let lattice = list("Lattice")?;
    if lattice.is_empty() {
        return Ok((Cell::OPEN, None));
    }
    let edges = Edges::from_numbers(embed(&list("Origin")?), &lattice)
        .ok_or_else(|| fault!(CorruptFile, "Lattice has {} numbers; it needs 9", lattice.len()))?;
    let flag = |word: &str| match word.to_lowercase().as_str() {
        "t" | "true" | "1" => Ok(true),
        "f" | "false" | "0" => Ok(false),
        _ => Err(fault!(
            CorruptFile,
            "pbc holds '{}'; it must be T or F for each axis",
            excerpt(word)
        )),
    };
    let flags: Vec<_> =
        value("pbc").unwrap_or("T").split_whitespace().map(flag).collect::<Result<_>>()?;
    let periodic = match flags[..] {
        [all] => [all; 3],
        [x, y, z] => [x, y, z],
        _ => return Err(fault!(CorruptFile, "pbc has {} flags; it needs 3", flags.len())),
    };
    let mut cell = Cell::new(edges, periodic)?;

    // A corner and a length need not add up to the far side exactly, and cannot say that it is open.
    let words = value("carom_box").unwrap_or("").split_whitespace();
    let own: Vec<_> = words.map(extended_number).collect::<Result<_>>()?;
    if !matches!(own.len(), 2 | 4 | 6) {
        return Ok((cell, None));
    }
    for (axis, sides) in cell.sides.iter_mut().enumerate() {
        let exact = own.as_chunks().0.get(axis).copied().unwrap_or(Cell::OPEN.sides[axis]);
        let rounding = 1e-6 * (sides[1] - sides[0]);
        let is_open = |side: f64| side.is_infinite() && !cell.periodic[axis];
        // Another program may have changed the cell since.
        if (0..2).all(|k| is_open(exact[k]) || (exact[k] - sides[k]).abs() <= rounding) {
            *sides = exact;
        }
    }
    Ok((cell, Some(own.len() / 2)))
}

pub fn write<const D: usize>(
    world: &World<D>,
    bonds: &BondColumns,
    out: &mut dyn Write,
) -> io::Result<()> {
    let sides = Cell::finite_sides(world);
    let Edges { origin, vectors } = Edges::of_box(sides, world.tilt());
    let flag = |axis: usize| if world.periodic().get(axis) == Some(&true) { 'T' } else { 'F' };
    writeln!(out, "{}", world.count())?;
    write!(out, "{OPENING}{}\" ", Spaced(vectors.as_flattened()))?;
    write!(out, "Origin=\"{}\" pbc=\"{} {} {}\" ", Spaced(&origin), flag(0), flag(1), flag(2))?;
    write!(out, "Properties={PROPERTIES}")?;
    if bonds.slots > 0 {
        for (name, kind) in bond_columns::NAMES.iter().zip(['I', 'R', 'R']) {
            write!(out, ":{name}:{kind}:{}", bonds.slots)?;
        }
    }
    write!(out, " Time={:?} ", world.time())?;
    writeln!(out, "carom_box=\"{}\"", Spaced(world.bounds().sides().as_flattened()))?;
    let elements: Vec<_> = ELEMENTS.split(' ').collect();
    rows(world).enumerate().try_for_each(|(ball, row)| {
        let element = elements.get(row.species as usize - 1).unwrap_or(&"X");
        write!(out, "{element} {} {} {:?} ", Spaced(&row.r), Spaced(&row.u), row.radius)?;
        if row.mass.is_finite() {
            write!(out, "{} {}", Spaced(&[row.mass; 2]), Spaced(&scale(row.u, row.mass)))?;
        } else {
            write!(out, "{INFINITE} {INFINITE} {}", Spaced(&[0.0; 3]))?;
        }
        write!(out, " {} {} {}", row.species, row.id, Spaced(&row.spin))?;
        bonds.write_row(ball, out)?;
        writeln!(out)
    })
}
