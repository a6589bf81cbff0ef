//! What wraps a checkpoint's contents: magic number, version, length and checksum.

use crate::error::{Result, require};
use crate::memory;

/// The high byte and the line ending show up a transfer in text mode.
const MAGIC: &[u8; 8] = b"\x89carom\r\n";
const VERSION: u32 = 2;
pub const HEADER: usize = 24;
const CHECKSUM: usize = 4;

pub fn seal(
    dimensions: usize,
    write_payload: impl FnOnce(&mut Vec<u8>) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut bytes =
        [&MAGIC[..], &VERSION.to_le_bytes(), &(dimensions as u32).to_le_bytes(), &[0; 8]].concat();
    write_payload(&mut bytes)?;
    memory::reserve(&mut bytes, CHECKSUM)?;
    let length = (bytes.len() + CHECKSUM) as u64;
    bytes[16..HEADER].copy_from_slice(&length.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(bytes)
}

fn number_at(bytes: &[u8], range: std::ops::Range<usize>) -> u64 {
    bytes[range].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Whether these first bytes are a checkpoint's, of any version and however short.
pub fn has_magic(bytes: &[u8]) -> bool {
    bytes.iter().zip(MAGIC).all(|(p, q)| p == q)
}

/// The length that the whole checkpoint should have.
pub fn check_header(bytes: &[u8]) -> Result<u64> {
    require!(
        has_magic(bytes),
        ForeignFile,
        "this is not a carom checkpoint; to import a text file, use carom.read"
    );
    require!(
        bytes.len() >= HEADER,
        TruncatedFile,
        "the checkpoint is cut short, at {} bytes",
        bytes.len()
    );
    let version = number_at(bytes, 8..12);
    require!(
        version <= VERSION.into(),
        NewerFile,
        "the checkpoint has format version {version}, but this carom reads versions up to \
         {VERSION}; use a newer carom"
    );
    Ok(number_at(bytes, 16..HEADER))
}

pub fn dimensions_of(bytes: &[u8]) -> Result<u32> {
    let (expected, actual) = (check_header(bytes)?, bytes.len());
    require!(
        actual as u64 >= expected,
        TruncatedFile,
        "the checkpoint is cut short, at {actual} of {expected} bytes"
    );
    let is_intact = actual as u64 == expected
        && actual >= HEADER + CHECKSUM
        && number_at(bytes, actual - CHECKSUM..actual)
            == crc32fast::hash(&bytes[..actual - CHECKSUM]).into();
    require!(is_intact, CorruptFile, "the checkpoint is corrupt: its checksum does not match");
    let dimensions = number_at(bytes, 12..16) as u32;
    require!(
        matches!(dimensions, 1..=3),
        CorruptFile,
        "the checkpoint is corrupt: it has {dimensions} dimensions"
    );
    Ok(dimensions)
}

/// The version and the payload of an intact checkpoint.
pub fn open(bytes: &[u8], dimensions: usize) -> Result<(u64, &[u8])> {
    let stored = dimensions_of(bytes)?;
    require!(
        stored as usize == dimensions,
        BadSize,
        "the checkpoint is of a {stored}D world, not a {dimensions}D one"
    );
    Ok((number_at(bytes, 8..12), &bytes[HEADER..bytes.len() - CHECKSUM]))
}
