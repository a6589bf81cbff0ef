//! The rows of plain XYZ, whose columns have no names. Rows that could as well be read one column further
//! left or right are refused.

use super::lines::{Lines, excerpt, number};
use super::table::{Field, Table};
use crate::error::{Result, require};

const FIELDS: [Field; 4] =
    [Field::Label, Field::Position(0), Field::Position(1), Field::Position(2)];

const NAME_THE_COLUMNS: &str = "give Columns, or name the columns on the comment line, as in";

/// A label and two or three coordinates, or three coordinates alone.
pub fn table(lines: &mut Lines, count: usize) -> Result<Table> {
    if count == 0 {
        return Table::new(&FIELDS, true);
    }
    lines.expect(format_args!("ball 1 of {count}"))?;
    let words: Vec<_> = lines.text.split_whitespace().collect();
    let (width, starts_with_number) = (words.len(), number(words[0]).is_ok());
    let has_label = width != 3 || !starts_with_number;
    let mut table = match width {
        3 if has_label => Table::new(&FIELDS[..3], false)?,
        3 => Table::new(&FIELDS[1..], false)?,
        _ => Table::new(&FIELDS, true)?,
    };
    // Whether x is an integer in every row, and whether the columns after it are in any.
    let (mut x_is_integer, mut next_have_integer) = (true, false);
    for row in 1..=count {
        if row > 1 {
            lines.expect(format_args!("ball {row} of {count}"))?;
        }
        table.add_row(&lines.text)?;
        let mut words = lines.text.split_whitespace();
        if has_label {
            let label = words.next().unwrap_or_default();
            require!(
                is_integer(label) || number(label).is_err(),
                CorruptFile,
                "the row begins with {}, which is neither a name nor a type's number, so it is not clear \
                 where the position is; {NAME_THE_COLUMNS} Properties=pos:R:3:radius:R:1",
                excerpt(label)
            );
        }
        x_is_integer &= words.next().is_some_and(is_integer);
        next_have_integer = next_have_integer || words.take(3).any(is_integer);
    }
    // The other reading takes x for an id or a type, and the two or three columns after it for the position.
    let has_other_reading = match (starts_with_number, width) {
        (true, 5..) => true,
        (true, _) | (false, 5..) => !next_have_integer,
        (false, _) => false,
    };
    require!(
        !(x_is_integer && has_other_reading),
        CorruptFile,
        "in the frame that ends here, column {} holds only integers, so it may be x or may be an id or a \
         type; {NAME_THE_COLUMNS} Properties=id:I:1:type:I:1:pos:R:3",
        1 + usize::from(has_label)
    );
    Ok(table)
}

/// As ids and types are written, with no sign and no point.
fn is_integer(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
