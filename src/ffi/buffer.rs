//! C pointers as references. All that can be checked is: that it is not null, that it is aligned,
//! and that the length is within the limit. The rest is the caller's promise.

use crate::check;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::Bounds;
use std::slice;

fn check_pointer<T>(name: &str, pointer: *const T) -> Result<()> {
    require!(!pointer.is_null(), BadPointer, "{name} is a null pointer; it must point to a buffer");
    require!(pointer.is_aligned(), BadPointer, "{name} is not aligned for the type it points to");
    Ok(())
}

fn checked_length<T>(name: &str, pointer: *const T, count: u64) -> Result<usize> {
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    // An element is one number, or one vector of them.
    check::element_count(name, count.saturating_mul(size_of::<T>() / align_of::<T>()))?;
    if count > 0 {
        check_pointer(name, pointer)?;
    }
    Ok(count)
}

pub unsafe fn input<T: Copy>(name: &str, pointer: *const T) -> Result<T> {
    check_pointer(name, pointer)?;
    Ok(unsafe { *pointer })
}

pub unsafe fn output<'a, T>(name: &str, pointer: *mut T) -> Result<&'a mut T> {
    check_pointer(name, pointer)?;
    Ok(unsafe { &mut *pointer })
}

pub unsafe fn inputs<'a, T>(name: &str, pointer: *const T, count: u64) -> Result<&'a [T]> {
    Ok(match checked_length(name, pointer, count)? {
        0 => &[],
        length => unsafe { slice::from_raw_parts(pointer, length) },
    })
}

pub unsafe fn outputs<'a, T>(name: &str, pointer: *mut T, count: u64) -> Result<&'a mut [T]> {
    Ok(match checked_length(name, pointer, count)? {
        0 => &mut [],
        length => unsafe { slice::from_raw_parts_mut(pointer, length) },
    })
}

/// None for a null pointer.
pub unsafe fn optional_inputs<'a, T>(
    name: &str,
    pointer: *const T,
    count: u64,
) -> Result<Option<&'a [T]>> {
    (!pointer.is_null()).then(|| unsafe { inputs(name, pointer, count) }).transpose()
}

/// None for a null pointer.
pub unsafe fn optional_input<T: Copy>(name: &str, pointer: *const T) -> Result<Option<T>> {
    (!pointer.is_null()).then(|| unsafe { input(name, pointer) }).transpose()
}

pub unsafe fn bounds<const D: usize>(sides: *const f64) -> Result<Bounds<D>> {
    Bounds::new(unsafe { input("box", sides.cast()) }?)
}

/// An output that may be null, which means that it is not wanted.
pub struct Optional<'a, T>(&'a mut [T]);

impl<T> Optional<'_, T> {
    pub unsafe fn new(name: &str, pointer: *mut T, count: usize) -> Result<Self> {
        unsafe { outputs(name, pointer, if pointer.is_null() { 0 } else { count as u64 }) }
            .map(Self)
    }

    pub fn set(&mut self, index: usize, value: T) {
        if let Some(place) = self.0.get_mut(index) {
            *place = value;
        }
    }

    pub fn fill(self, values: impl IntoIterator<Item = T>) {
        self.0.iter_mut().zip(values).for_each(|(place, value)| *place = value);
    }
}

/// Gives a list whose length the caller cannot know: `length` always, and the list itself unless
/// `capacity` is 0.
pub unsafe fn give_list<T: Copy>(
    list: &[T],
    out: *mut T,
    capacity: u64,
    length: *mut u64,
) -> Result<()> {
    let (length, needed) = (unsafe { output("length", length) }?, list.len());
    if capacity > 0 {
        require!(
            capacity >= needed as u64,
            BadSize,
            "capacity is {capacity}; it must be {needed} or more"
        );
        check_pointer("the buffer", out)?;
        unsafe { out.copy_from_nonoverlapping(list.as_ptr(), needed) };
    }
    *length = needed as u64;
    Ok(())
}

pub unsafe fn text<'a>(name: &str, utf8: *const u8, length: u64) -> Result<&'a str> {
    let bytes = unsafe { inputs(name, utf8, length) }?;
    str::from_utf8(bytes).map_err(|error| fault!(BadValue, "{name} is not UTF-8: {error}"))
}

/// Bytes that are only read, and so need no limit on their number.
pub unsafe fn bytes<'a>(name: &str, pointer: *const u8, length: u64) -> Result<&'a [u8]> {
    require!(
        length < 1 << 40,
        TooLarge,
        "{name} has {length} bytes, which is more than any checkpoint"
    );
    if length == 0 {
        return Ok(&[]);
    }
    check_pointer(name, pointer)?;
    Ok(unsafe { slice::from_raw_parts(pointer, length as usize) })
}
