//! Text files that other programs read and write. `docs/files.md` describes them.

pub mod backward;
pub mod bond_columns;
pub mod dump;
pub mod export;
pub mod format;
pub mod frame;
pub mod header;
pub mod import;
pub mod key_values;
pub mod lines;
pub mod plain_xyz;
pub mod sph;
pub mod survey;
pub mod table;
pub mod trajectory;
pub mod xyz;
