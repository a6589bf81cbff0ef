//! Changing a world's fields, rest speed and obstacles. A change that is refused changes nothing.

use super::facade::World;
use crate::contacts::scales::rest_speed;
use crate::edit::request::Edit;
use crate::edit::settings::Setting;
use crate::error::{Result, fault};
use crate::obstacle::kind::Obstacle;

impl<const D: usize> World<D> {
    /// The acceleration due to gravity.
    pub fn gravity(&self) -> [f64; D] {
        self.state().laws.gravity
    }

    /// Sets the acceleration due to gravity.
    ///
    /// # Errors
    /// If it is not finite, or the world has a magnetic field, shear or table friction.
    pub fn set_gravity(&mut self, gravity: [f64; D]) -> Result<()> {
        self.set("Gravity", &gravity)
    }

    /// The cyclotron frequency: the angular rate at which a magnetic field turns every velocity,
    /// anticlockwise.
    pub fn cyclotron(&self) -> f64 {
        self.state().laws.cyclotron
    }

    /// Sets [`cyclotron`](Self::cyclotron).
    ///
    /// # Errors
    /// In 1D or 3D, or if the world has gravity, drag, shear, friction, cohesion, sticky balls, a
    /// restitution below 1, a shaken or free wall, or a moving obstacle.
    pub fn set_cyclotron(&mut self, rate: f64) -> Result<()> {
        self.set("Cyclotron", &[rate])
    }

    /// The rest speed. Bodies that are pressed together stay in lasting contact if they rebound no
    /// faster than this. Unless it has been set, it depends on the size of the balls in each
    /// contact, and this is its value for the smallest ball.
    pub fn rest_speed(&self) -> f64 {
        rest_speed(self.state(), self.state().contacts.least_size())
    }

    /// Sets the [`rest_speed`](Self::rest_speed). Restitution then never slows a rebound below it.
    ///
    /// # Errors
    /// Unless it is positive.
    pub fn set_rest_speed(&mut self, speed: f64) -> Result<()> {
        self.set("RestSpeed", &[speed])
    }

    /// The obstacles, where they are now. A collision with the `k`-th, counted from 1, has `b` =
    /// -(6 + k). An ellipse that has rotated is returned as a [`Trace`](Obstacle::Trace).
    pub fn obstacles(&self) -> &[Obstacle] {
        self.simulation.obstacles()
    }

    /// Replaces the obstacles. An obstacle that is unchanged keeps its settings from
    /// [`set_surface`](Self::set_surface), and its motion, even if its index in the list changes.
    ///
    /// # Errors
    /// If an obstacle is malformed, has a different number of dimensions from the world, or
    /// overlaps a ball.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) -> Result<()> {
        self.edit(Edit { obstacles: Some(obstacles), ..Edit::default() })
    }

    pub(crate) fn set(&mut self, name: &str, values: &[f64]) -> Result<()> {
        self.set_rows(name, values, 1)
    }

    /// Sets a row of the table of settings, from `values` that are in so many `rows`.
    pub(crate) fn set_rows(&mut self, name: &str, values: &[f64], rows: usize) -> Result<()> {
        let setting =
            Setting::named(name).ok_or_else(|| fault!(Internal, "{name} is not a setting"))?;
        let mut laws = self.state().laws.clone();
        setting.write(&mut laws, values, Some(rows))?;
        self.edit(Edit { laws: Some(laws), ..Edit::default() })
    }
}
