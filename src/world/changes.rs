//! What can be changed in a world that exists. A change that is refused changes nothing.

use super::edit::edit;
use super::facade::World;
use super::settings::Setting;
use super::validate;
use crate::boundary::walls::Wall;
use crate::check;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::geometry::sinusoid::Sinusoid;
use crate::obstacle::kind::Obstacle;
use std::f64::consts::TAU;

impl<const D: usize> World<D> {
    /// Gives every ball a new velocity.
    ///
    /// # Errors
    /// Unless there is one finite velocity per ball.
    pub fn set_velocities(&mut self, u: &[[f64; D]]) -> Result<()> {
        check::one_per_ball("Velocity", u.len(), self.count())?;
        check::moderate("Velocity", u.as_flattened())?;
        edit(&mut self.simulation, |draft| {
            draft.velocities = Some(u);
            Ok(())
        })
    }

    /// The acceleration of every ball.
    pub fn gravity(&self) -> [f64; D] {
        self.state().laws.gravity
    }

    /// Sets the acceleration of every ball.
    ///
    /// # Errors
    /// If there is a magnetic field.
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
    /// In 3D, or with gravity, friction, a restitution below 1 or a shaken wall.
    pub fn set_cyclotron(&mut self, rate: f64) -> Result<()> {
        self.set("Cyclotron", &[rate])
    }

    /// The share of the normal speed that survives a collision between balls.
    pub fn restitution(&self) -> f64 {
        self.state().laws.restitution
    }

    /// Sets the restitution between balls.
    ///
    /// # Errors
    /// Unless it is from 0 to 1.
    pub fn set_restitution(&mut self, share: f64) -> Result<()> {
        self.set("Restitution", &[share])
    }

    /// The share of the normal speed that survives a collision with a wall or an obstacle.
    pub fn wall_restitution(&self) -> f64 {
        self.state().laws.wall_restitution
    }

    /// Sets the restitution against walls and obstacles.
    ///
    /// # Errors
    /// Unless it is from 0 to 1.
    pub fn set_wall_restitution(&mut self, share: f64) -> Result<()> {
        self.set("WallRestitution", &[share])
    }

    /// The slowest bounce. Restitution does not slow a rebound below it, and a contact that is pressed
    /// shut lasts.
    pub fn rest_speed(&self) -> f64 {
        self.state().laws.rest_speed()
    }

    /// Chooses the rest speed. Until then it is 1e-4 of the fastest that a ball moves or could fall,
    /// as of the latest change to the world, and with no gravity it follows a cooling gas down.
    ///
    /// # Errors
    /// Unless it is positive.
    pub fn set_rest_speed(&mut self, speed: f64) -> Result<()> {
        self.set("RestSpeed", &[speed])
    }

    /// The obstacles. A collision with the `k`-th, from 1, has `b` = -(6 + k).
    pub fn obstacles(&self) -> &[Obstacle] {
        self.state().obstacle_list()
    }

    /// Replaces the obstacles.
    ///
    /// # Errors
    /// If one is malformed, is of the other dimension or lies across a ball.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) -> Result<()> {
        edit(&mut self.simulation, |draft| {
            draft.obstacles = Some(obstacles);
            Ok(())
        })
    }

    /// Moves wall `b`, -1 to -6, along its axis at `velocity` until told otherwise.
    ///
    /// # Errors
    /// If that side is open or periodic.
    pub fn move_wall(&mut self, b: i32, velocity: f64) -> Result<()> {
        check::moderate("velocity", &[velocity])?;
        self.edit_wall(b, |wall| wall.velocity = velocity)
    }

    /// Shakes wall `b` along its axis, about where it is now, by `amplitude * sin(2π frequency t)`, with
    /// `t` the time from now. An amplitude of 0 stops it where it is.
    ///
    /// # Errors
    /// If that side is open or periodic, or the frequency is negative.
    pub fn shake_wall(&mut self, b: i32, amplitude: f64, frequency: f64) -> Result<()> {
        validate::shaking(amplitude, frequency)?;
        let shaking = Sinusoid { amplitude, rate: TAU * frequency, phase: 0.0 };
        self.edit_wall(b, |wall| {
            wall.position = wall.position_at(0.0);
            wall.shaking = if shaking.top_speed() == 0.0 { Sinusoid::default() } else { shaking };
        })
    }

    /// Holds wall `b` at `temperature`: balls leave it with random velocities, drawn from `seed`,
    /// as if from a gas behind it. A temperature of 0 makes it an ordinary wall again.
    ///
    /// # Errors
    /// If that side is open or periodic, or the temperature is negative.
    pub fn heat_wall(&mut self, b: i32, temperature: f64, seed: u64) -> Result<()> {
        check::not_negative("temperature", &[temperature])?;
        self.edit_wall(b, |wall| (wall.temperature, wall.seed) = (temperature, seed))
    }

    fn edit_wall(&mut self, b: i32, change: impl FnOnce(&mut Wall)) -> Result<()> {
        let [axis, side] = self.solid_wall(b)?;
        edit(&mut self.simulation, |draft| {
            change(&mut draft.walls.sides[axis][side]);
            Ok(())
        })
    }

    /// The axis and the side of wall `b`, if there is one.
    pub(crate) fn solid_wall(&self, b: i32) -> Result<[usize; 2]> {
        require!(
            (-2 * D as i32..0).contains(&b),
            BadValue,
            "b is {b}; it must be a wall, from -1 to -{}",
            2 * D
        );
        let (axis, side) = ((-1 - b) as usize / 2, (-1 - b) as usize % 2);
        let name = format!("wall {b}, at {}{}", AXIS_NAMES[axis], ["min", "max"][side]);
        let walls = &self.state().walls;
        require!(
            !walls.is_periodic(axis),
            Unsupported,
            "there is no {name}: that axis is periodic"
        );
        require!(
            walls.sides[axis][side].position.is_finite(),
            Unsupported,
            "there is no {name}: that side is open"
        );
        Ok([axis, side])
    }

    /// Sets a row of the table of settings.
    pub(crate) fn set(&mut self, name: &str, values: &[f64]) -> Result<()> {
        let setting =
            Setting::named(name).ok_or_else(|| fault!(Internal, "{name} is no setting"))?;
        edit(&mut self.simulation, |draft| setting.write(&mut draft.laws, values))
    }
}
