//! The rows of balls that every format has, with their columns in any order.

use super::cell::{Cell, Edges};
use super::frame::Frame;
use super::lines::{Lines, excerpt, extended_number, number};
use crate::check::Number;
use crate::error::{Result, fault, require};
use crate::math::vector::add_scaled;
use crate::memory;
use crate::state::molecules::Bond;
use crate::state::roster::{LAST_ID, LAST_SPECIES};
use std::array::from_fn;
use std::collections::BTreeMap;

/// What a column holds. A vector's parts go by axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Id,
    /// A species by number or by name. A label counts only if there is no type.
    Type,
    Label,
    Position(usize),
    /// In shares of the box.
    Scaled(usize),
    Velocity(usize),
    Momentum(usize),
    Radius,
    Diameter,
    Mass,
    Density,
    Spin(usize),
    AngularMomentum(usize),
    /// Which of `bond_columns::NAMES`, and the slot.
    Bond(usize, usize),
    /// In a plain table, these tell its frames apart.
    Frame,
    Time,
    Other,
}

/// Of columns that hold the same, the first counts.
pub struct Table {
    fields: Vec<Field>,
    /// A name is held as its place among the `names`.
    columns: Vec<Vec<f64>>,
    names: BTreeMap<String, u32>,
    /// Whether a row may go on past its fields.
    is_open_ended: bool,
    rows: usize,
}

impl Table {
    pub fn new(given: &[Field], is_open_ended: bool) -> Result<Self> {
        let mut fields = Vec::new();
        let (has_type, mut seen) = (given.contains(&Field::Type), Vec::new());
        let has_mass = given.contains(&Field::Mass);
        let has_spin = given.iter().any(|field| matches!(field, Field::Spin(_)));
        for &field in given {
            let field = match field {
                Field::Label if !has_type => Field::Type,
                Field::Density if has_mass => Field::Other,
                Field::AngularMomentum(_) if has_spin => Field::Other,
                _ => field,
            };
            let is_new = !matches!(field, Field::Label | Field::Other) && !seen.contains(&field);
            seen.extend(is_new.then_some(field));
            fields.push(if is_new { field } else { Field::Other });
        }
        let has_place =
            |axis| seen.contains(&Field::Position(axis)) || seen.contains(&Field::Scaled(axis));
        let is_whole = has_place(0) && (has_place(1) || !has_place(2));
        require!(is_whole, CorruptFile, "no columns hold the positions");
        Ok(Self {
            columns: vec![Vec::new(); fields.len()],
            fields,
            names: BTreeMap::new(),
            is_open_ended,
            rows: 0,
        })
    }

    /// Reads rows until there are `count`.
    pub fn fill(&mut self, lines: &mut Lines, count: usize) -> Result<()> {
        while self.rows < count {
            lines.expect(format_args!("ball {} of {count}", self.rows + 1))?;
            self.add_row(&lines.text)?;
        }
        Ok(())
    }

    pub fn add_row(&mut self, text: &str) -> Result<()> {
        // Even in a column that is passed over, they show that a crash has lost part of the file.
        require!(!text.contains('\0'), CorruptFile, "the row has NUL bytes");
        let (mut found, needed, ball) = (0, self.fields.len(), self.rows + 1);
        let mut words = text.split_whitespace();
        let outcome = self.add_words(words.by_ref().take(needed).inspect(|_| found += 1));
        found += words.count();
        require!(
            found == needed || (found > needed && self.is_open_ended),
            CorruptFile,
            "'{}' has {found} columns; ball {ball} needs {needed}",
            excerpt(text)
        );
        outcome
    }

    /// The caller sees to it that there is a word for each column.
    pub fn add_words<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result<()> {
        for ((word, field), column) in words.zip(&self.fields).zip(&mut self.columns) {
            let value = match field {
                Field::Other => continue,
                Field::Type => match self.names.get(word) {
                    Some(&place) => place.into(),
                    None => {
                        let place = self.names.len() as u32;
                        require!(
                            place < LAST_SPECIES,
                            TooLarge,
                            "there are over {LAST_SPECIES} species"
                        );
                        self.names.insert(word.into(), place);
                        place.into()
                    }
                },
                Field::Mass | Field::Density => extended_number(word)?,
                _ => number(word)?,
            };
            let is_size = matches!(field, Field::Radius | Field::Diameter);
            let is_impossible = (is_size && value < 0.0) || (*field == Field::Mass && value <= 0.0);
            require!(!is_impossible, CorruptFile, "a {field:?} cannot be {}", Number(value));
            memory::push(column, value)?;
        }
        self.rows += 1;
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Of each column, or [`Field::Other`] if it is passed over.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// Of its species.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(String::as_str)
    }

    /// Multiplies each column by its factor.
    pub fn convert(&mut self, factors: &[f64]) {
        for (column, factor) in self.columns.iter_mut().zip(factors) {
            column.iter_mut().for_each(|value| *value *= factor);
        }
    }

    pub fn column(&self, field: Field) -> Option<&[f64]> {
        self.fields.iter().position(|&own| own == field).map(|place| &self.columns[place][..])
    }

    /// Some rows in the order of their ids.
    fn by_id(&self, mut order: Vec<usize>) -> Result<Vec<usize>> {
        if let Some(ids) = self.column(Field::Id) {
            order.sort_unstable_by(|&i, &j| ids[i].total_cmp(&ids[j]));
            if let Some(pair) = order.windows(2).find(|pair| ids[pair[0]] == ids[pair[1]]) {
                return Err(fault!(
                    CorruptFile,
                    "the frame that ends here has the id {} twice",
                    Number(ids[pair[0]])
                ));
            }
        }
        Ok(order)
    }

    /// Whole numbers keep their value, or gain 1 if the first is 0. Others give no ids.
    fn world_ids(ids: &[f64]) -> Result<Vec<u32>> {
        let shift = f64::from(ids.first() == Some(&0.0));
        let is_id = |id: &f64| id.fract() == 0.0 && (1.0..=LAST_ID.into()).contains(&(id + shift));
        let kept = if ids.iter().all(is_id) { ids } else { &[] };
        memory::collect(kept.iter().map(|id| (id + shift) as u32))
    }

    /// With rows in the given `order`, whose `ids` rise. A file with no ids counts its rows from 1.
    fn bonds(&self, order: &[usize], ids: &[f64]) -> Result<Vec<Bond>> {
        let slot = |slot| {
            let [partners, shortest, longest] =
                [0, 1, 2].map(|part| self.column(Field::Bond(part, slot)));
            Some([partners?, shortest?, longest?])
        };
        let mut bonds = Vec::new();
        for [partners, shortest, longest] in (0..).map_while(slot) {
            for (own, &row) in (1..).zip(order).filter(|(_, row)| partners[**row] != 0.0) {
                let partner = partners[row];
                let found = match ids {
                    [] => Some(partner as i32).filter(|&it| f64::from(it) == partner),
                    _ => ids
                        .binary_search_by(|id| id.total_cmp(&partner))
                        .ok()
                        .map(|it| it as i32 + 1),
                };
                let other = found.ok_or_else(|| {
                    fault!(
                        CorruptFile,
                        "the frame that ends here has a bond to ball {}, which is not in that \
                         frame",
                        Number(partner)
                    )
                })?;
                let (a, b) = (other.min(own), other.max(own));
                memory::push(
                    &mut bonds,
                    Bond { a, b, shortest: shortest[row], longest: longest[row] },
                )?;
            }
        }
        bonds.sort_unstable_by_key(|bond| (bond.a, bond.b));
        Ok(bonds)
    }

    /// Empty if the file has no part of them, or all are 0.
    fn vectors(&self, part: fn(usize) -> Field, order: &[usize]) -> Result<Vec<[f64; 3]>> {
        let columns = [0, 1, 2].map(|axis| self.column(part(axis)));
        let is_needed = columns.iter().flatten().any(|column| column.iter().any(|&it| it != 0.0));
        let rows = if is_needed { order } else { &[] };
        memory::collect(
            rows.iter().map(|&row| columns.map(|it| it.map_or(0.0, |column| column[row]))),
        )
    }

    /// By each name's place. Numbers keep their value, or gain 1 if one is 0, and so do the letters of
    /// the alphabet if they `are_letters`. Other names count from 1 in alphabetical order.
    fn species_by_place(&self, are_letters: bool) -> Vec<u32> {
        let value = |name: &String| match name.as_bytes() {
            [letter] if are_letters && letter.is_ascii_alphabetic() => {
                Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
            }
            _ => number(name)
                .ok()
                .filter(|it| it.fract() == 0.0 && (0.0..=LAST_SPECIES.into()).contains(it))
                .map(|it| it as u32),
        };
        let values: Option<Vec<_>> = self.names.keys().map(value).collect();
        let values = values.unwrap_or_else(|| (1..=self.names.len() as u32).collect());
        let (shift, mut species) = (u32::from(values.contains(&0)), vec![0; values.len()]);
        self.names
            .values()
            .zip(values)
            .for_each(|(&place, value)| species[place as usize] = value + shift);
        species
    }

    /// Scaled coordinates are shares of the `edges`.
    pub fn into_frame(self, cell: Cell, edges: Edges, are_letters: bool) -> Result<Frame> {
        self.frame_of(memory::collect(0..self.rows)?, (cell, edges), are_letters)
    }

    /// The same for some of its `rows`.
    pub fn frame_of(
        &self,
        rows: Vec<usize>,
        (cell, edges): (Cell, Edges),
        are_letters: bool,
    ) -> Result<Frame> {
        let order = self.by_id(rows)?;
        let sorted = |field: Field, factor: f64| match self.column(field) {
            Some(column) => memory::collect(order.iter().map(|&row| factor * column[row])),
            None => Ok(Vec::new()),
        };
        let (masses, ids) = (sorted(Field::Mass, 1.0)?, sorted(Field::Id, 1.0)?);
        let [given, shares] = [Field::Position, Field::Scaled]
            .map(|part| [0, 1, 2].map(|axis| self.column(part(axis))));
        let place = |&row: &usize| {
            let add_edge = |r, axis: usize| {
                add_scaled(r, edges.vectors[axis], shares[axis].map_or(0.0, |it| it[row]))
            };
            let unscaled = |axis: usize| {
                shares[axis].map_or(0.0, |_| (0..3).fold(edges.origin, add_edge)[axis])
            };
            from_fn(|axis| given[axis].map_or_else(|| unscaled(axis), |it| it[row]))
        };
        let (r, mut u) =
            (memory::collect(order.iter().map(place))?, memory::filled([0.0; 3], order.len())?);
        for axis in 0..3 {
            let (speeds, momenta) =
                (sorted(Field::Velocity(axis), 1.0)?, sorted(Field::Momentum(axis), 1.0)?);
            for (ball, u) in u.iter_mut().enumerate() {
                u[axis] = speed(speeds.get(ball), momenta.get(ball), masses.get(ball))?;
            }
        }
        let by_place = self.species_by_place(are_letters);
        let needs_masses = masses.is_empty() && self.column(Field::Velocity(0)).is_none();
        let has_radii = self.column(Field::Radius).is_some();
        Ok(Frame {
            cell,
            dimensions: (1..3).find(|&axis| given[axis].or(shares[axis]).is_none()),
            r,
            u,
            momenta: self.vectors(Field::Momentum, if needs_masses { &order } else { &[] })?,
            radii: if has_radii {
                sorted(Field::Radius, 1.0)?
            } else {
                sorted(Field::Diameter, 0.5)?
            },
            species: memory::collect(
                sorted(Field::Type, 1.0)?.iter().map(|&it| by_place[it as usize]),
            )?,
            masses,
            densities: sorted(Field::Density, 1.0)?,
            spins: self.vectors(Field::Spin, &order)?,
            angular_momenta: self.vectors(Field::AngularMomentum, &order)?,
            ids: Self::world_ids(&ids)?,
            bonds: self.bonds(&order, &ids)?,
        })
    }
}

/// One part of a velocity. Another program may change the momenta and copy the old velocities, so the two must agree.
fn speed(speed: Option<&f64>, momentum: Option<&f64>, mass: Option<&f64>) -> Result<f64> {
    match (speed, momentum, mass) {
        (Some(&speed), Some(momentum), Some(mass)) if mass.is_finite() => {
            let rounding = 1e-4 * momentum.abs() + 1e-5 * (1.0 + mass + speed.abs());
            require!(
                (mass * speed - momentum).abs() <= rounding,
                CorruptFile,
                "in the frame that ends here the velocities and the momenta disagree; remove one \
                 of the two from the file"
            );
            Ok(speed)
        }
        (Some(&speed), ..) => Ok(speed),
        (None, Some(momentum), Some(mass)) => Ok(momentum / mass),
        (None, ..) => Ok(0.0),
    }
}
