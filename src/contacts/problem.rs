//! What the solver is given for one island, and what it gives back.

use super::state::Load;
use crate::error::Result;
use crate::memory;
use crate::physics::mobility::Mobility;

/// A contact, whose parting speed is to be `target` or more.
#[derive(Clone, Copy)]
pub struct Row<const D: usize> {
    pub ends: [u32; 2],
    /// Towards the first end.
    pub normal: [f64; D],
    pub target: f64,
}

/// The limits on a contact's shear and torque, per unit of its push.
#[derive(Clone, Copy)]
pub struct Roughness<const D: usize> {
    pub friction: f64,
    pub rolling: f64,
    /// The velocity of a surface along itself.
    pub sliding: [f64; D],
}

/// The last mover stands for all that is fixed. `roughness` is empty if every contact is smooth.
pub struct Problem<const D: usize> {
    pub movers: Vec<Mobility>,
    pub rows: Vec<Row<D>>,
    pub roughness: Vec<Roughness<D>>,
    /// As they would be with no impulses.
    pub free_velocities: Vec<[f64; D]>,
    pub free_spins: Vec<[f64; 3]>,
}

/// Impulses, and the changes in motion that they make. What is of no use is empty.
pub struct Trial<const D: usize> {
    pub pushes: Vec<f64>,
    pub shears: Vec<[f64; D]>,
    pub torques: Vec<[f64; 3]>,
    pub velocities: Vec<[f64; D]>,
    pub spins: Vec<[f64; 3]>,
}

impl<const D: usize> Trial<D> {
    pub fn zero(problem: &Problem<D>) -> Result<Self> {
        let rough = problem.roughness.len();
        Ok(Self {
            pushes: memory::filled(0.0, problem.rows.len())?,
            shears: memory::filled([0.0; D], rough)?,
            torques: memory::filled([0.0; 3], rough)?,
            velocities: memory::filled([0.0; D], problem.movers.len())?,
            spins: memory::filled([0.0; 3], if rough > 0 { problem.movers.len() } else { 0 })?,
        })
    }

    pub fn parts(&mut self) -> [&mut [f64]; 5] {
        [
            &mut self.pushes,
            self.shears.as_flattened_mut(),
            self.torques.as_flattened_mut(),
            self.velocities.as_flattened_mut(),
            self.spins.as_flattened_mut(),
        ]
    }

    pub fn load(&self, row: usize) -> Load<D> {
        let (shear, torque) = (self.shears.get(row), self.torques.get(row));
        let (shear, torque) = (*shear.unwrap_or(&[0.0; D]), *torque.unwrap_or(&[0.0; 3]));
        Load { push: self.pushes[row], shear, torque }
    }
}
