//! Asking about a limit before allocating anything.

use super::buffer;
use super::status::guard;
use crate::check;
use crate::world::validate;

/// Fails with `CAROM_ERROR_TOO_LARGE` if a world cannot hold `count` balls.
#[unsafe(no_mangle)]
pub extern "C" fn carom_check_ball_count(count: u64) -> i32 {
    guard(|| validate::ball_count(usize::try_from(count).unwrap_or(usize::MAX)))
}

/// Likewise if an argument or a result cannot hold `count` numbers. The UTF-8 `name` is for the message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_check_element_count(
    name: *const u8,
    name_length: u64,
    count: u64,
) -> i32 {
    guard(|| {
        let name = unsafe { buffer::text("name", name, name_length) }?;
        check::element_count(name, usize::try_from(count).unwrap_or(usize::MAX))
    })
}
