//! Checks of arguments, worded the same way everywhere.

use crate::error::{Result, require};
use std::fmt;

/// The most numbers in one argument or result.
pub const MAX_ELEMENTS: usize = 100_000_000;

/// The largest length, speed or mass among colliding balls. Their fourth powers must stay finite.
pub const MAX_MAGNITUDE: f64 = 1e60;

/// Shows a number as a MATLAB user would type it.
pub struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format!("{:?}", self.0).trim_end_matches(".0").replace("inf", "Inf"))
    }
}

pub fn dimensions(count: usize) -> Result<()> {
    require!((1..=3).contains(&count), BadSize, "dimensions is {count}; it must be 1, 2 or 3");
    Ok(())
}

pub fn element_count(name: &str, count: usize) -> Result<()> {
    require!(
        count <= MAX_ELEMENTS,
        TooLarge,
        "{name} would hold {count} numbers; the limit is {MAX_ELEMENTS}"
    );
    Ok(())
}

pub fn one_per_ball(name: &str, count: usize, balls: usize) -> Result<()> {
    require!(
        count == balls,
        BadSize,
        "{name} has {count} entries; it needs one per ball, {balls} in all"
    );
    Ok(())
}

pub fn finite(name: &str, values: &[f64]) -> Result<()> {
    for &value in values {
        require!(value.is_finite(), NotFinite, "{name} holds {}; it must be finite", Number(value));
    }
    Ok(())
}

/// Finite, and no larger than [`MAX_MAGNITUDE`].
pub fn moderate(name: &str, values: &[f64]) -> Result<()> {
    finite(name, values)?;
    for &value in values {
        require!(
            value.abs() <= MAX_MAGNITUDE,
            TooLarge,
            "{name} holds {}; the limit on its size is {}, so choose other units",
            Number(value),
            Number(MAX_MAGNITUDE)
        );
    }
    Ok(())
}

pub fn not_negative(name: &str, values: &[f64]) -> Result<()> {
    moderate(name, values)?;
    for &value in values {
        require!(value >= 0.0, BadValue, "{name} holds {}; it must be 0 or more", Number(value));
    }
    Ok(())
}

/// Above 0, and safe to divide by.
pub fn positive(name: &str, values: &[f64]) -> Result<()> {
    moderate(name, values)?;
    for &value in values {
        require!(
            value >= 1e-60,
            BadValue,
            "{name} holds {}; it must be positive (1e-60 or more)",
            Number(value)
        );
    }
    Ok(())
}

/// A whole number from 1 to `most`.
pub fn whole(name: &str, value: f64, most: u32) -> Result<u32> {
    finite(name, &[value])?;
    require!(
        value.fract() == 0.0 && (1.0..=most.into()).contains(&value),
        BadValue,
        "{name} holds {}; it must be a whole number from 1 to {most}",
        Number(value)
    );
    Ok(value as u32)
}
