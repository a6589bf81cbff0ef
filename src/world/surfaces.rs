//! Driving a world's walls, and giving each surface settings of its own.

use super::facade::World;
use crate::boundary::walls::Wall;
use crate::check;
use crate::edit::combinations::check_surface;
use crate::edit::draft::edit;
use crate::edit::touch_up;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::memory;
use crate::state::finish::{FIRST_OBSTACLE, Finish};
use std::f64::consts::TAU;

impl<const D: usize> World<D> {
    /// Moves wall `b`, -1 to -6, along its axis at `velocity` until told otherwise.
    ///
    /// # Errors
    /// If that side is open or periodic.
    pub fn move_wall(&mut self, b: i32, velocity: f64) -> Result<()> {
        check::moderate("velocity", &[velocity])?;
        let wall = self.solid_wall(b)?;
        if touch_up::wall(&mut self.simulation, wall, velocity) {
            return Ok(());
        }
        self.edit_wall(b, |wall| wall.velocity = velocity)
    }

    /// Shakes wall `b` along its axis, about where it is now, by `amplitude * sin(2π frequency t)`, with
    /// `t` the time from now. An amplitude of 0 stops it where it is. A wall that has been shaken before goes on
    /// from the phase that suits its place, about the same middle, so it neither jumps nor wanders.
    ///
    /// # Errors
    /// If that side is open or periodic, or the frequency is negative.
    pub fn shake_wall(&mut self, b: i32, amplitude: f64, frequency: f64) -> Result<()> {
        validate::shaking(amplitude, frequency)?;
        self.edit_wall(b, |wall| wall.shake(amplitude, TAU * frequency))
    }

    /// Holds wall `b` at `temperature`: balls leave it with random velocities, drawn from `seed`,
    /// as if from a gas behind it that moves and slides as the wall does. That takes the place of restitution and
    /// friction. A temperature of 0 makes it an ordinary wall again. Worlds with the same `seed` share their
    /// noise, so give replicas their [`default_seed`](Self::default_seed).
    ///
    /// # Errors
    /// If that side is open or periodic, the temperature is negative, or the wall absorbs or has a
    /// restitution or friction of its own.
    pub fn heat_wall(&mut self, b: i32, temperature: f64, seed: u64) -> Result<()> {
        check::not_negative("temperature", &[temperature])?;
        let [axis, side] = self.solid_wall(b)?;
        let finish = self.state().surfaces.get(2 * axis + side).filter(|_| temperature > 0.0);
        finish.map_or(Ok(()), |finish| check_surface(b, true, finish, &Finish::default()))?;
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
    fn solid_wall(&self, b: i32) -> Result<[usize; 2]> {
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

    /// Changes the walls and obstacles that are numbered `b`. New obstacles start with none of their own.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(10).build()?;
    /// world.set_surface(&[-3], carom::Finish::default().friction(0.5).sliding([1.0, 0.0]))?;
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such surface, a number is out of range, a wall would slide across itself, or a setting
    /// would have no effect because the surface is heated, absorbs or refracts.
    pub fn set_surface(&mut self, b: &[i32], finish: Finish<D>) -> Result<()> {
        let (obstacles, number) = (self.obstacles().len(), |b: i32| (-1 - b) as usize);
        for &b in b {
            require!(
                b < 0 && number(b) < FIRST_OBSTACLE + obstacles,
                BadValue,
                "b is {b}; it must be a wall, from -1 to -{}, or -(6 + k) for obstacle k of {obstacles}",
                2 * D
            );
            if number(b) < FIRST_OBSTACLE {
                self.solid_wall(b)?;
            }
            validate::finish(&finish, number(b))?;
        }
        edit(&mut self.simulation, |draft| {
            let surfaces = &mut draft.surfaces;
            let length = b.iter().map(|&b| number(b) + 1).fold(surfaces.len(), usize::max);
            memory::reserve(surfaces, length - surfaces.len())?;
            surfaces.resize(length, Finish::default());
            b.iter().try_for_each(|&b| {
                let wall = draft.walls.sides.as_flattened().get(number(b));
                surfaces[number(b)] = finish.over(surfaces[number(b)]);
                let is_heated = wall.is_some_and(|wall| wall.temperature > 0.0);
                check_surface(b, is_heated, &surfaces[number(b)], &finish)
            })
        })
    }
}
