//! Text files that other programs read and write. `docs/files.md` describes them.

pub mod dump;
pub mod export;
pub mod format;
pub mod frame;
pub mod import;
pub mod key_values;
pub mod lines;
pub mod sph;
pub mod table;
pub mod xyz;
