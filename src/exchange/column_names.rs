//! What the headings of a plain table mean, and the units of length in them.

use super::lines::excerpt;
use super::table::Field;
use crate::error::{Result, fault, require};
use std::collections::BTreeSet;

pub const GIVE_COLUMNS: &str =
    "name each column with Columns, as in {'x', 'y', 'z', 'radius'}, where '' skips a column";

/// Of the columns that name one thing, that with the earliest group of names counts.
const NAMES: [(Field, &[&str]); 9] = [
    (Field::Radius, &["radius radii", "r rad"]),
    (
        Field::Diameter,
        &[
            "diameter diameters",
            "d diam dia",
            "equivdiameter equivalentdiameter equivalentdiameterarea",
        ],
    ),
    (Field::Mass, &["mass masses", "m"]),
    (Field::Density, &["density", "rho"]),
    (Field::Id, &["id identifier spotid", "particle", "trackid track"]),
    (Field::Type, &["species", "type"]),
    (Field::Label, &["element", "name"]),
    (Field::Frame, &["frame", "timestep step", "slice"]),
    (Field::Time, &["time", "t"]),
];

/// A vector's component along each axis.
type Component = fn(usize) -> Field;

/// What may come before or after the name of an axis. A vector with no stem is a position.
const STEMS: [(Component, &str); 4] = [
    (
        Field::Position,
        "pos position coord coords coordinate center centre centroid location points r",
    ),
    (Field::Velocity, "v u vel velo velocity"),
    (Field::Spin, "omega spin w angularvelocity"),
    (Field::AngularMomentum, "angmom"),
];

/// In metres. A pixel has no known size.
const LENGTHS: [(f64, &str); 8] = [
    (1e-9, "nm"),
    (1e-6, "um \u{b5}m \u{3bc}m micron microns"),
    (1e-3, "mm"),
    (1e-2, "cm"),
    (1.0, "m"),
    (1e3, "km"),
    (f64::NAN, "px pixel pixels"),
    (0.0254, "inch inches in"),
];

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn words(text: &str) -> Vec<String> {
    let lower = text.to_lowercase();
    // A micro sign that was not saved as UTF-8 is the only such letter that matters.
    let lower = lower.replace("\u{fffd}m", "um");
    lower
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

fn length_named(word: &str) -> Option<usize> {
    let word = word.trim_end_matches(['1', '2', '3', '\u{b2}', '\u{b3}']);
    LENGTHS.iter().position(|it| is_among(word, it.1))
}

/// A heading such as `Pos X [mm]` or `x_mm` as its name, in lower case with no marks, and the words of its unit.
fn name_and_unit(heading: &str) -> (String, Vec<String>) {
    let (name, unit) = heading.split_once(['[', '(', '/']).unwrap_or((heading, ""));
    let mut name = words(name);
    let end = (1..name.len()).find(|&at| length_named(&name[at]).is_some()).unwrap_or(name.len());
    let unit = [name.split_off(end), words(unit)].concat();
    let name = name.concat();
    (name.strip_prefix("particle").filter(|it| !it.is_empty()).unwrap_or(&name).into(), unit)
}

/// With its rank among the columns that might mean the same. `names` are all the table's.
fn meaning(name: &str, names: &BTreeSet<&str>) -> Option<(Field, usize)> {
    let has = |name: &str| names.contains(name);
    // The mass of the tracking program trackpy is a brightness, and r, g and b are a colour.
    if (name == "mass" && has("ecc")) || (name == "r" && has("g") && has("b")) {
        return None;
    }
    for (field, groups) in NAMES {
        if let Some(rank) = groups.iter().position(|it| is_among(name, it)) {
            return Some((field, rank));
        }
    }
    let vector = |stem: &str| STEMS.iter().find(|it| is_among(stem, it.1)).map(|it| it.0);
    for (axis, (letter, speed)) in [('x', "u"), ('y', "v"), ('z', "w")].into_iter().enumerate() {
        match (name.strip_prefix(letter), name.strip_suffix(letter)) {
            (Some(""), _) => return Some((Field::Position(axis), 0)),
            (Some("u" | "m" | "c"), _) => return Some((Field::Position(axis), 1)),
            (Some(stem), _) | (_, Some(stem)) if vector(stem).is_some() => {
                return Some((vector(stem)?(axis), 0));
            }
            _ if name == speed && has("u") && has("v") => return Some((Field::Velocity(axis), 1)),
            _ => {}
        }
    }
    // ParaView numbers the parts of a vector from 0, and MATLAB from 1.
    let (stem, digit) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let axis = digit.parse::<usize>().ok()?.checked_sub(usize::from(!has(&format!("{stem}0"))))?;
    vector(stem)
        .filter(|_| axis < 3 && (stem.len() > 1 || has(&format!("{stem}0"))))
        .map(|part| (part(axis), 0))
}

fn meanings(headings: &[String]) -> Vec<Option<(Field, usize)>> {
    let names = Vec::from_iter(headings.iter().map(|it| name_and_unit(it).0));
    let all = BTreeSet::from_iter(names.iter().map(String::as_str));
    names.iter().map(|name| meaning(name, &all)).collect()
}

/// Others are passed over.
pub fn fields_named(headings: &[String]) -> Result<Vec<Field>> {
    let (meanings, mut fields) = (meanings(headings), vec![Field::Other; headings.len()]);
    for (at, &(field, rank)) in
        meanings.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
    {
        if !meanings.iter().flatten().any(|it| it.0 == field && it.1 < rank) {
            if let Some(first) = fields.iter().position(|&it| it == field) {
                // pandas writes its index beside the column that it was made from.
                if matches!(field, Field::Frame | Field::Id) && headings[first] == headings[at] {
                    continue;
                }
                let [first, second] = [first, at].map(|it| excerpt(&headings[it]));
                return Err(fault!(
                    CorruptFile,
                    "the columns '{first}' and '{second}' seem to hold the same quantity; \
                     {GIVE_COLUMNS}"
                ));
            }
            fields[at] = field;
        }
    }
    // In the plane, one number is a spin.
    let is_spin = |it: &String| is_among(&name_and_unit(it).0, "spin omega angularvelocity");
    let lone_spin = headings.iter().position(is_spin);
    if let Some(at) = lone_spin
        .filter(|_| !fields.contains(&Field::Position(2)) && !fields.contains(&Field::Spin(2)))
    {
        fields[at] = Field::Spin(2);
    }
    Ok(fields)
}

/// The first that names a position along x.
pub fn x_column(headings: &[String]) -> Option<usize> {
    meanings(headings).iter().position(|it| it.is_some_and(|it| it.0 == Field::Position(0)))
}

/// Refuses a size that may be a radius or a diameter, unless another column tells. That of trackpy is neither.
pub fn check_sizes(headings: &[String], fields: &[Field]) -> Result<()> {
    let names = Vec::from_iter(headings.iter().map(|it| name_and_unit(it).0));
    let is_told = names.contains(&"ecc".into())
        || fields.contains(&Field::Radius)
        || fields.contains(&Field::Diameter);
    let is_size = |name: &String| ["size", "radius", "diam"].iter().any(|it| name.contains(it));
    if let Some(column) = names.iter().position(is_size).filter(|_| !is_told) {
        let heading = excerpt(&headings[column]);
        return Err(fault!(
            CorruptFile,
            "the column '{heading}' may be a radius or a diameter; give Radius, or {GIVE_COLUMNS}"
        ));
    }
    Ok(())
}

/// From the option Columns.
pub fn chosen_fields(columns: &[&str]) -> Result<Vec<Field>> {
    let fields = fields_named(&Vec::from_iter(columns.iter().map(|&it| it.into())))
        .map_err(|_| fault!(BadValue, "Columns names the same quantity twice"))?;
    for (name, &field) in columns.iter().zip(&fields) {
        require!(
            field != Field::Other || is_among(name.trim(), " - ~ skip"),
            BadValue,
            "Columns has '{}'; each must be one of x, y, z, vx, vy, vz, omegax, omegay, omegaz, \
             radius, diameter, mass, density, species, id, frame, or '' to skip a column",
            excerpt(name)
        );
    }
    let has = |axis| fields.contains(&Field::Position(axis));
    require!(
        fields.is_empty() || (has(0) && (has(1) || !has(2))),
        BadValue,
        "Columns must name x, and y if it names z"
    );
    Ok(fields)
}

/// For each column, the factor that brings its lengths to the unit of x. `headings` has the header, and any rows of units.
pub fn unit_factors(headings: &[Vec<String>], fields: &[Field]) -> Result<Vec<f64>> {
    let unit = |column: usize| {
        let own = |(row, cells): (usize, &Vec<String>)| {
            cells.get(column).map(|it| if row == 0 { name_and_unit(it).1 } else { words(it) })
        };
        Vec::from_iter(headings.iter().enumerate().filter_map(own).flatten())
    };
    // The word "in" is a unit only where there is no other.
    let length = |column| {
        unit(column)
            .into_iter()
            .filter_map(|it| Some((length_named(&it)?, it)))
            .min_by_key(|it| it.1 == "in")
    };
    let of_x = fields.iter().position(|&it| it == Field::Position(0)).and_then(length);
    let factor = |(column, field): (usize, &Field)| {
        let is_turning = matches!(field, Field::Spin(_))
            && unit(column).iter().any(|it| is_among(it, "rpm deg degrees hz rev"));
        require!(
            !is_turning,
            Unsupported,
            "column {} holds a spin, which must be in radians per unit of time",
            column + 1
        );
        let power = match field {
            Field::Position(_) | Field::Velocity(_) | Field::Radius | Field::Diameter => 1,
            Field::Density => -3,
            _ => return Ok(1.0),
        };
        let Some(((own, name), (wanted, of_x))) =
            length(column).zip(of_x.as_ref()).filter(|it| it.0.0 != it.1.0)
        else {
            return Ok(1.0);
        };
        let factor = (LENGTHS[own].0 / LENGTHS[*wanted].0).powi(power);
        require!(
            !factor.is_nan(),
            CorruptFile,
            "column {} is in {name} and x is in {of_x}, which cannot be converted; give both in \
             one unit",
            column + 1
        );
        Ok(factor)
    };
    fields.iter().enumerate().map(factor).collect()
}
