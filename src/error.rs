//! The one error type.

/// Why a call failed. The numbers are the C statuses, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(C)]
pub enum Cause {
    /// A fault in carom itself. Please report it.
    Internal = 1,
    /// A null or misaligned pointer.
    BadPointer = 2,
    /// A handle that is stale, of the wrong kind, or was never given out.
    BadHandle = 3,
    /// A wrong number of dimensions or elements.
    BadSize = 4,
    /// NaN or an infinity where a finite number is needed.
    NotFinite = 5,
    /// A number outside its allowed range.
    BadValue = 6,
    /// A count or a magnitude past a stated limit, or more memory than the system will give.
    TooLarge = 7,
    /// A box whose sides are out of order, or too close together.
    BadBox = 8,
    /// A ball that starts outside the box.
    OutsideBox = 9,
    /// A ball that starts inside another ball, or across an obstacle.
    Overlap = 10,
    /// Collisions without end while no time passes, as when a ball is wedged between two walls.
    Stuck = 11,
    /// A moving wall, obstacle or ball of infinite mass that leaves the balls no room.
    Crushed = 12,
    /// A gas, crystal or packing that is too dense to be laid out.
    TooDense = 13,
    /// Features that cannot be combined, or a measurement that does not apply.
    Unsupported = 14,
    /// A file that cannot be opened, read or written.
    FileAccess = 15,
    /// A file or bytes in a different format from the one expected, such as a checkpoint.
    ForeignFile = 16,
    /// A checkpoint or another file that ends early.
    TruncatedFile = 17,
    /// A checkpoint that has been damaged, or another file that is malformed or ambiguous.
    CorruptFile = 18,
    /// A checkpoint in a format from a later release.
    NewerFile = 19,
    /// In C, an unfinished run or measurement that was ended by a change to its world.
    Abandoned = 20,
    /// An attempt to set a property that can only be read.
    ReadOnly = 21,
    /// A run to a number of collisions that could neither find the next collision nor prove that
    /// there is none, or a run to the last collision that reached its limit first.
    GaveUp = 22,
}

/// A [`Cause`], and a message that names the argument, its value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    cause: Cause,
    message: String,
}

/// The result of anything in carom that can fail.
pub type Result<T> = std::result::Result<T, Error>;

const OUT_OF_MEMORY: &str = "out of memory: the system refused another";

impl Error {
    #[cold]
    pub(crate) fn new(cause: Cause, message: String) -> Self {
        Self { cause, message }
    }

    /// Why the call failed.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    pub(crate) fn out_of_memory(bytes: usize) -> Self {
        let megabytes = bytes.div_ceil(1_000_000);
        Self::new(Cause::TooLarge, format!("{OUT_OF_MEMORY} {megabytes} MB"))
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.cause == Cause::TooLarge && self.message.contains(OUT_OF_MEMORY)
    }

    /// The same failure, saying what it concerns.
    pub(crate) fn about(self, subject: impl std::fmt::Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    /// The same failure, with another sentence after it.
    pub(crate) fn and(self, more: impl std::fmt::Display) -> Self {
        Self { message: format!("{}. {more}", self.message), ..self }
    }

    /// The identifier that MATLAB and Octave show, such as `carom:outsideBox`.
    pub(crate) fn identifier(&self) -> String {
        let mut name = format!("{:?}", self.cause);
        name[..1].make_ascii_lowercase();
        format!("carom:{name}")
    }
}

/// An [`Error`] from the name of a cause and a format string.
macro_rules! fault {
    ($cause:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::Cause::$cause, format!($($message)+))
    };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($fault:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::fault!($($fault)+));
        }
    };
}

pub(crate) use {fault, require};
