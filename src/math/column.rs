//! Values that are given once for all balls, or once for each.

#[inline(always)]
pub fn entry<T: Copy>(values: &[T], ball: usize) -> T {
    values[ball.min(values.len() - 1)]
}

pub fn one_if_equal<T: PartialEq>(values: &[T]) -> &[T] {
    if values.iter().all(|value| *value == values[0]) {
        &values[..values.len().min(1)]
    } else {
        values
    }
}

/// Keeps the entries whose index `stays`.
pub fn keep_where<T>(column: &mut Vec<T>, stays: impl Fn(usize) -> bool) {
    let mut indices = 0..;
    column.retain(|_| indices.next().is_some_and(&stays));
}
