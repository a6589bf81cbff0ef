//! Changing a world's fields, rest speed and obstacles. A change that is refused changes nothing.

use super::facade::World;
use crate::contacts::scales::rest_speed;
use crate::edit::request::Edit;
use crate::edit::settings::Setting;
use crate::error::{Result, fault};
use crate::obstacle::kind::Obstacle;

impl<const D: usize> World<D> {
    /// The acceleration of every ball.
    pub fn gravity(&self) -> [f64; D] {
        self.state().laws.gravity
    }

    /// Sets the acceleration of every ball.
    ///
    /// # Errors
    /// If it is not finite, or with a magnetic field or shear.
    pub fn set_gravity(&mut self, gravity: [f64; D]) -> Result<()> {
        self.set("Gravity", &gravity)
    }

    /// The rate at which a magnetic field turns every velocity, anticlockwise.
    pub fn cyclotron(&self) -> f64 {
        self.state().laws.cyclotron
    }

    /// Sets [`cyclotron`](Self::cyclotron).
    ///
    /// # Errors
    /// In 3D, or with gravity, friction, cohesion, a restitution below 1 or a shaken wall.
    pub fn set_cyclotron(&mut self, rate: f64) -> Result<()> {
        self.set("Cyclotron", &[rate])
    }

    /// A contact that is pressed shut lasts if it rebounds no faster than this. Unless it has been chosen it goes by the size
    /// of each contact, and this is the smallest ball's.
    pub fn rest_speed(&self) -> f64 {
        rest_speed(self.state(), self.state().contacts.least_size())
    }

    /// Chooses the rest speed. Restitution then never slows a rebound below it.
    ///
    /// # Errors
    /// Unless it is positive.
    pub fn set_rest_speed(&mut self, speed: f64) -> Result<()> {
        self.set("RestSpeed", &[speed])
    }

    /// The obstacles, where they are now. A collision with the `k`-th, from 1, has `b` = -(6 + k). An ellipse that has turned
    /// is a [`Trace`](Obstacle::Trace).
    pub fn obstacles(&self) -> &[Obstacle] {
        self.simulation.obstacles()
    }

    /// Replaces the obstacles. One that is unchanged keeps what [`set_surface`](Self::set_surface) gave it, and its motion, even at
    /// another place in the list.
    ///
    /// # Errors
    /// If one is malformed, is of the other dimension or lies across a ball.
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
