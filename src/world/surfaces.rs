//! Driving a world's walls, and giving each surface settings of its own.

use super::facade::World;
use super::materials::PairCoefficient;
use crate::check;
use crate::edit::combinations::check_surface;
use crate::edit::request::{Edit, WallChange};
use crate::edit::validate;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::memory;
use crate::partner::Surfaces;
use crate::state::coefficient::Coefficient;
use crate::state::surface::{FIRST_OBSTACLE, Finish, SurfaceSettings};
use std::f64::consts::TAU;

impl<const D: usize> World<D> {
    /// Moves one wall or several along their axes at `velocity`, until told otherwise. A free wall
    /// stops being free.
    ///
    /// ```
    /// use carom::Partner;
    ///
    /// let mut world = carom::Gas::<2>::new(10).build()?;
    /// world.move_wall([Partner::RIGHT, Partner::CEILING], -0.1)?;
    /// world.heat_wall(Partner::FLOOR, 2.0, world.default_seed())?;
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If that side is open or periodic.
    pub fn move_wall(&mut self, walls: impl Surfaces, velocity: f64) -> Result<()> {
        check::moderate("velocity", &[velocity])?;
        self.change_walls(&walls.numbers(), |_| WallChange::Velocity(velocity))
    }

    /// Shakes each of the `walls` along its axis, about its present position, by
    /// `amplitude * sin(2π frequency t)`, where `t` is the time from now. An amplitude of 0 stops
    /// the wall where it is.
    ///
    /// A wall that has been shaken before neither jumps nor drifts. It continues from the phase
    /// that matches its position, and oscillates about the same centre, or about the nearest centre
    /// that the new amplitude allows.
    ///
    /// # Errors
    /// If that side is open or periodic, or the frequency is negative.
    pub fn shake_wall(
        &mut self,
        walls: impl Surfaces,
        amplitude: f64,
        frequency: f64,
    ) -> Result<()> {
        validate::shaking(amplitude, frequency)?;
        self.change_walls(&walls.numbers(), |_| WallChange::Shaking {
            amplitude,
            rate: TAU * frequency,
        })
    }

    /// Makes each of the `walls` a thermal wall at `temperature`. Balls leave it with random
    /// velocities, drawn from `seed`, as if they came from a gas behind it that moves and slides
    /// with the wall. This replaces restitution and friction at that wall. A temperature of 0 makes
    /// it an ordinary wall again. Worlds with the same `seed` get the same random numbers, so give
    /// each replica its own [`default_seed`](Self::default_seed).
    ///
    /// # Errors
    /// If that side is open or periodic, the temperature is negative, or the wall is absorbing,
    /// diffuse or free, or has a restitution, friction or cohesion of its own.
    pub fn heat_wall(&mut self, walls: impl Surfaces, temperature: f64, seed: u64) -> Result<()> {
        check::not_negative("temperature", &[temperature])?;
        for b in walls.numbers().into_iter().filter(|_| temperature > 0.0) {
            let own = self.state().surfaces.get(self.solid_wall(b)?);
            own.map_or(Ok(()), |own| check_surface(b, true, own, &SurfaceSettings::default()))?;
        }
        self.change_walls(&walls.numbers(), |_| WallChange::Heat { temperature, seed })
    }

    /// `change` gives what happens to the wall with each number.
    pub(super) fn change_walls(
        &mut self,
        walls: &[i32],
        change: impl Fn(usize) -> WallChange,
    ) -> Result<()> {
        let mut numbers = walls.iter().map(|&b| self.solid_wall(b)).collect::<Result<Vec<_>>>()?;
        numbers.sort_unstable();
        numbers.dedup();
        self.edit(Edit {
            walls: numbers.into_iter().map(|it| (it, change(it))).collect(),
            ..Edit::default()
        })
    }

    /// The number of wall `b` among the surfaces, if there is one.
    fn solid_wall(&self, b: i32) -> Result<usize> {
        require!(
            (-2 * D as i32..0).contains(&b),
            BadValue,
            "b is {b}; it must be a wall: {}{}",
            ["-1 left, -2 right", "-3 at ymin, -4 at ymax", "-5 at zmin, -6 at zmax"][..D]
                .join(", "),
            if b < -6 {
                "; for an obstacle, use moveObstacle, shakeObstacle or setSurface"
            } else {
                ""
            }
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
        Ok(2 * axis + side)
    }

    /// Gives some walls and obstacles settings of their own, such as friction. A new obstacle
    /// starts with no such settings.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(10).build()?;
    /// world.set_surface([-3], carom::Finish::default().friction(0.5).sliding([1.0, 0.0]))?;
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such surface, a number is out of range, a wall's sliding velocity is not
    /// parallel to it, or a setting would have no effect because the surface is heated, absorbs or
    /// refracts.
    pub fn set_surface(&mut self, surfaces: impl Surfaces, finish: Finish<D>) -> Result<()> {
        self.change_surfaces(&surfaces.numbers(), &finish.into())
    }

    /// Gives some walls and obstacles a restitution, a friction or a cohesion for each species.
    /// The first of the `values` is for species 1.
    ///
    /// # Errors
    /// As for [`set_surface`](Self::set_surface), or if a ball's species has no value, or if the
    /// `coefficient` is none of those three.
    pub fn set_surface_by_species(
        &mut self,
        surfaces: impl Surfaces,
        coefficient: PairCoefficient,
        values: &[f64],
    ) -> Result<()> {
        require!(!values.is_empty(), BadSize, "{coefficient:?} has no numbers");
        let (own, none) =
            (Some(Coefficient::new(values.len(), values)), SurfaceSettings::default());
        let settings = match coefficient {
            PairCoefficient::Restitution => SurfaceSettings { restitution: own, ..none },
            PairCoefficient::Friction => SurfaceSettings { friction: own, ..none },
            PairCoefficient::Cohesion => SurfaceSettings { cohesion: own, ..none },
            _ => {
                return Err(fault!(
                    Unsupported,
                    "{coefficient:?} cannot be set by species for a surface; the coefficient \
                     must be Restitution, Friction or Cohesion"
                ));
            }
        };
        self.change_surfaces(&surfaces.numbers(), &settings)
    }

    pub(crate) fn change_surfaces(&mut self, b: &[i32], new: &SurfaceSettings<D>) -> Result<()> {
        let (obstacles, number) = (self.state().obstacle_list().len(), |b: i32| (-1 - b) as usize);
        for &b in b {
            require!(
                b < 0 && number(b) < FIRST_OBSTACLE + obstacles,
                BadValue,
                "b is {b}; it must be a wall, from -1 to -{}, or -(6 + k) for obstacle k, of \
                 which the world has {obstacles}",
                2 * D
            );
            if number(b) < FIRST_OBSTACLE {
                self.solid_wall(b)?;
            }
            validate::surface(new, number(b))?;
        }
        let (state, blank) = (self.state(), SurfaceSettings::default());
        let length = b.iter().map(|&b| number(b) + 1).fold(state.surfaces.len(), usize::max);
        let mut surfaces = memory::collect(
            (0..length).map(|it| state.surfaces.get(it).unwrap_or(&blank).clone()),
        )?;
        let mut walls = Vec::new();
        require!(
            new.seed.is_none() || new.is_random(),
            Unsupported,
            "Seed is for settings that draw random numbers (Temperature or Diffuse above 0, or \
             Absorbing strictly between 0 and 1), and none is given"
        );
        let seed = new.is_random().then(|| new.seed.unwrap_or_else(|| self.default_seed()));
        let new = &SurfaceSettings { seed, ..new.clone() };
        for &b in b {
            let (own, wall) =
                (&mut surfaces[number(b)], state.walls.sides.as_flattened().get(number(b)));
            *own = new.over(own);
            // A wall keeps its own temperature.
            if let Some(temperature) = new.temperature.filter(|_| wall.is_some()) {
                own.temperature = None;
                walls.push((number(b), WallChange::Heat { temperature, seed: seed.unwrap_or(0) }));
            }
            own.seed = own.seed.filter(|_| own.is_random());
            let is_heated = wall.is_some_and(|it| new.temperature.unwrap_or(it.temperature) > 0.0);
            check_surface(b, is_heated, own, new)?;
        }
        self.edit(Edit { surfaces: Some(surfaces), walls, ..Edit::default() })
    }
}
