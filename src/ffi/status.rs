//! From a `Result` or a panic to a status, and the text that goes with it.

use super::buffer;
use crate::error::{Error, Result, fault};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static LAST_ERROR: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// Runs the body of an export.
pub fn guard(body: impl FnOnce() -> Result<()>) -> i32 {
    status_of(catch_unwind(AssertUnwindSafe(body)))
}

/// This is not generic, so it is compiled once and not for every export.
#[inline(never)]
fn status_of(outcome: std::thread::Result<Result<()>>) -> i32 {
    let outcome = outcome.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(fault!(Internal, "a fault in carom itself, please report it: {text}"))
    });
    let Err(error) = outcome else { return 0 };
    let status = error.cause() as i32;
    // A thread that is exiting has nowhere to keep the message, and still gets the status.
    let _ = LAST_ERROR.try_with(|last| last.replace(Some(error)));
    status
}

/// Copies the message of this thread's latest failure into `utf8`, with a closing NUL, cut at a
/// whole character if it does not fit in `capacity` bytes. `length` gets the length of the whole
/// message without the NUL. The message stays until another call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_last_error(utf8: *mut u8, capacity: u64, length: *mut u64) -> i32 {
    unsafe { copy_last(Error::to_string, utf8, capacity, length) }
}

/// Copies the identifier of this thread's latest failure, such as "carom:outsideBox", into `utf8`.
/// `capacity` and `length` are as for `carom_last_error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_last_error_identifier(
    utf8: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    unsafe { copy_last(Error::identifier, utf8, capacity, length) }
}

/// Not guarded, since its own failure must not replace the one being asked about.
unsafe fn copy_last(
    describe: fn(&Error) -> String,
    utf8: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    let text = LAST_ERROR.try_with(|last| last.borrow().as_ref().map(describe));
    let text = text.ok().flatten().unwrap_or_default();
    let copy = || -> Result<()> {
        let room = unsafe { buffer::outputs("utf8", utf8, capacity.min(text.len() as u64 + 1)) }?;
        *unsafe { buffer::output("length", length) }? = text.len() as u64;
        if let Some(end) = (0..room.len()).rfind(|&end| text.is_char_boundary(end)) {
            room[..end].copy_from_slice(&text.as_bytes()[..end]);
            room[end] = 0;
        }
        Ok(())
    };
    copy().map_or_else(|error| error.cause() as i32, |()| 0)
}
