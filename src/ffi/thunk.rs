//! The thunks through which 64-bit MATLAB calls a C function. `loadlibrary` would compile them
//! from the header; built in here, they spare its user a compiler. They are not in the header.
//!
//! A thunk gets the function, its arguments packed in memory, and a size that it ignores. Each
//! argument starts a slot of its own, a whole number of machine words long. That is the layout in
//! thunk files that MATLAB generated between 2015 and 2023.

use std::ffi::{c_int, c_void};

/// The arguments that have not been read yet.
struct CallStack(*const u8);

impl CallStack {
    unsafe fn pop<T>(&mut self) -> T {
        let value = unsafe { self.0.cast::<T>().read_unaligned() };
        self.0 = unsafe { self.0.add(size_of::<T>().next_multiple_of(size_of::<usize>())) };
        value
    }
}

macro_rules! thunk {
    ($name:ident($($argument:ty),*)) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            function: unsafe extern "C" fn($($argument),*) -> i32,
            arguments: *const u8,
            _size: c_int,
        ) -> i32 {
            let mut stack = CallStack(arguments);
            unsafe { function($(stack.pop::<$argument>()),*) }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/thunks.rs"));
