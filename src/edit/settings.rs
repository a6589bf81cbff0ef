//! The table of settings. A row gives a field of `Laws` its check, its name in C and in .m code, and
//! its section of a checkpoint.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::state::laws::Laws;
use std::slice::from_mut;

#[derive(Clone, Copy)]
pub struct Setting<const D: usize> {
    pub name: &'static str,
    field: fn(&mut Laws<D>) -> &mut [f64],
    check: fn(&str, &[f64]) -> Result<()>,
}

impl<const D: usize> Setting<D> {
    pub const ALL: &[Self] = &[
        Self { name: "Gravity", field: |laws| &mut laws.gravity, check: acceleration },
        Self {
            name: "Cyclotron",
            field: |laws| from_mut(&mut laws.cyclotron),
            check: acceleration,
        },
        Self {
            name: "ShearRate",
            field: |laws| from_mut(&mut laws.shear_rate),
            check: acceleration,
        },
        Self { name: "Restitution", field: |laws| from_mut(&mut laws.restitution), check: share },
        Self {
            name: "WallRestitution",
            field: |laws| from_mut(&mut laws.wall_restitution),
            check: share,
        },
        Self {
            name: "RestSpeed",
            field: |laws| from_mut(&mut laws.chosen_rest_speed),
            check: check::positive,
        },
        Self { name: "Friction", field: |laws| from_mut(&mut laws.friction), check: coefficient },
        Self {
            name: "WallFriction",
            field: |laws| from_mut(&mut laws.wall_friction),
            check: coefficient,
        },
        Self {
            name: "TangentialRestitution",
            field: |laws| from_mut(&mut laws.tangential_restitution),
            check: share,
        },
        Self {
            name: "RollingFriction",
            field: |laws| from_mut(&mut laws.rolling_friction),
            check: check::not_negative,
        },
        Self { name: "Inertia", field: |laws| from_mut(&mut laws.inertia), check: check::positive },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|setting| setting.name == name).copied()
    }

    pub fn read(&self, laws: &Laws<D>) -> Vec<f64> {
        (self.field)(&mut laws.clone()).to_vec()
    }

    pub fn write(&self, laws: &mut Laws<D>, values: &[f64]) -> Result<()> {
        let (name, field, given) = (self.name, (self.field)(laws), values.len());
        require!(
            given == field.len(),
            BadSize,
            "{name} has {given} number{}; it must be {}",
            if given == 1 { "" } else { "s" },
            ["one number", "a vector, such as [0 -9.81]", "a vector, such as [0 0 -9.81]"]
                [field.len() - 1]
        );
        (self.check)(name, values)?;
        field.copy_from_slice(values);
        Ok(())
    }
}

fn acceleration(name: &str, parts: &[f64]) -> Result<()> {
    check::moderate(name, parts)?;
    let mut sizes = parts.iter().filter(|&&part| part != 0.0).map(|part| part.abs());
    sizes.try_for_each(|size| check::positive(&format!("the size of {name}"), &[size]))
}

/// Infinity is allowed.
pub fn coefficient(name: &str, values: &[f64]) -> Result<()> {
    if values[0] == f64::INFINITY { Ok(()) } else { check::not_negative(name, values) }
}

pub fn share(name: &str, values: &[f64]) -> Result<()> {
    check::finite(name, values)?;
    let value = values[0];
    require!(
        (0.0..=1.0).contains(&value),
        BadValue,
        "{name} is {}; it must be from 0 to 1",
        Number(value)
    );
    Ok(())
}
