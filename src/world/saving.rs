//! Saving and loading a world.

use super::facade::World;
use crate::checkpoint::envelope;
use crate::checkpoint::file::{self, read_file};
use crate::checkpoint::read::{is_known, read};
use crate::checkpoint::version_1;
use crate::checkpoint::write::write;
use crate::error::{Cause, Result, fault};
use crate::sections::Sections;
use std::path::Path;

impl<const D: usize> World<D> {
    /// Returns a checkpoint. A world that is loaded from it follows the same trajectory as this
    /// one, bit for bit.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.try_to_bytes().unwrap_or_else(|error| panic!("{error}"))
    }

    pub(crate) fn try_to_bytes(&self) -> Result<Vec<u8>> {
        self.without_vacancies(|world| envelope::seal(D, |bytes| write(world.state(), bytes)))
    }

    /// Loads a world from the bytes of a checkpoint.
    ///
    /// # Errors
    /// If the bytes are cut short, corrupt, not a checkpoint, from a newer release, or of a world
    /// with another number of dimensions.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let state = match envelope::open(bytes, D)? {
            (1, payload) => version_1::read(payload),
            (_, payload) => Sections::parse(payload, is_known::<D>).and_then(read),
        };
        state.map(Self::from_state).map_err(|error| match error.cause() {
            Cause::NewerFile => error,
            _ if error.is_out_of_memory() => error,
            _ => fault!(CorruptFile, "the checkpoint is corrupt: {error}"),
        })
    }

    /// Writes a checkpoint. An existing file is replaced only once the new one is complete.
    ///
    /// # Errors
    /// If the file cannot be written, is read-only, or holds something other than a checkpoint.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        file::write_file(path.as_ref(), &self.try_to_bytes()?)
    }

    /// Reads a checkpoint.
    ///
    /// # Errors
    /// If the file cannot be read, or as for [`from_bytes`](Self::from_bytes).
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_bytes(&read_file(path)?).map_err(|error| error.about(path.display()))
    }
}
