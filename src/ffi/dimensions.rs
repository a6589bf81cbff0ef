//! From a number of dimensions, known at run time, to generic code.

/// Calls a function that is generic over the dimension with the one that the caller chose.
macro_rules! in_dimensions {
    ($dimensions:expr, $function:ident($($argument:expr),* $(,)?)) => {{
        $crate::check::dimensions($dimensions as usize)?;
        if $dimensions == 2 {
            $function::<2>($($argument),*)
        } else {
            $function::<3>($($argument),*)
        }
    }};
}

pub(crate) use in_dimensions;
