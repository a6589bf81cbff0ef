//! Obstacles that move, and walls and obstacles that give way.

use super::facade::World;
use crate::boundary::walls::outward;
use crate::check;
use crate::edit::regroup::{Grouping, check_fits};
use crate::edit::request::{Edit, WallChange};
use crate::edit::validate;
use crate::error::{Result, fault, require};
use crate::geometry::freedom::Freedom;
use crate::math::vector::{dot, norm, scale, sub, unit_vector};
use crate::obstacle::group::ObstacleGroup;
use crate::obstacle::kind::Obstacle;
use crate::partner::Surfaces;
use crate::state::surface::FIRST_OBSTACLE;
use std::f64::consts::TAU;

/// A steady motion, for [`World::move_obstacle`]. The default is rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Motion<const D: usize> {
    pub(crate) velocity: Option<[f64; D]>,
    pub(crate) spin: [f64; 3],
    pub(crate) about: Option<[f64; D]>,
}

impl<const D: usize> Motion<D> {
    /// Sets the velocity of the point that the obstacle turns about.
    pub fn velocity(self, velocity: [f64; D]) -> Self {
        Self { velocity: Some(velocity), ..self }
    }

    /// Sets the angular velocity, in radians per unit of time. In 2D it lies along z, and is
    /// positive anticlockwise.
    pub fn spin(self, spin: [f64; 3]) -> Self {
        Self { spin, ..self }
    }

    /// Sets the present position of the point that the obstacle turns about. By default the
    /// obstacle keeps the point that it has, which at first is its own middle.
    pub fn about(self, point: [f64; D]) -> Self {
        Self { about: Some(point), ..self }
    }
}

/// The one way in which a free obstacle can move, for [`World::free_obstacle`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Guide<const D: usize> {
    /// The obstacle has this `mass` and slides along a `direction`, in which the `force` pushes it.
    /// Gravity acts on it too.
    Slider { mass: f64, direction: [f64; D], force: f64 },
    /// The obstacle turns about a point, as in [`Motion::about`], with this moment of `inertia` and
    /// this applied `torque`. It is balanced, so gravity does not turn it. In 3D the default `axis`
    /// is that of its present spin, or else that of its first cylinder.
    Rotor { inertia: f64, about: Option<[f64; D]>, axis: Option<[f64; 3]>, torque: f64 },
}

/// How a wall or an obstacle is moving.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moving<const D: usize> {
    /// The number of the wall or the obstacle, as in an [`Impact`](crate::Impact).
    pub b: i32,
    /// The position of the point that it turns about. For a wall, this is the point on it that is
    /// nearest to the origin.
    pub center: [f64; D],
    /// The velocity of `center`.
    pub velocity: [f64; D],
    /// The angular velocity. In 2D it lies along z.
    pub spin: [f64; 3],
}

fn unit<const N: usize>(name: &str, vector: [f64; N]) -> Result<[f64; N]> {
    check::moderate(name, &vector)?;
    check::positive(&format!("the length of {name}"), &[norm(vector)])?;
    Ok(vector.map(|part| part / norm(vector)))
}

fn freedom(names: [&str; 2], mass: f64, force: f64) -> Result<Freedom> {
    check::positive(names[0], &[mass])?;
    check::moderate(names[1], &[force])?;
    check::moderate(&format!("{} over {}", names[1], names[0]), &[force / mass])?;
    Ok(Freedom { mass, force, ..Freedom::default() })
}

impl<const D: usize> World<D> {
    /// Moves some obstacles steadily from now on, as one rigid body. They pass through the walls and one another.
    ///
    /// ```
    /// use carom::{Gas, Motion, Obstacle};
    ///
    /// let drum = [Obstacle::Disk { center: [0.0; 2], radius: 10.0 }];
    /// let mut world = Gas::<2>::new(50).inside(&drum).build()?;
    /// world.set_wall_friction(0.5)?;
    /// world.move_obstacle(-7, Motion::default().spin([0.0, 0.0, 0.3]))?;
    /// world.advance(20.0)?;
    /// assert!(world.angular_momentum()[2] > 0.0);
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one of them is not an obstacle or has an [`energy`](crate::Finish::energy), or the world
    /// has a magnetic field.
    pub fn move_obstacle(&mut self, obstacles: impl Surfaces, motion: Motion<D>) -> Result<()> {
        let velocity = motion.velocity.unwrap_or([0.0; D]);
        check::moderate("Velocity", &velocity)?;
        check::moderate("About", motion.about.as_slice().as_flattened())?;
        validate::spins::<D>(&[motion.spin])?;
        self.change_group(&obstacles.numbers(), |group| {
            let own = &mut group.motion;
            (own.freedom, own.along, own.velocity) = (Freedom::default(), [0.0; D], velocity);
            own.turn_about(motion.about, motion.spin);
            Ok(())
        })
    }

    /// Shakes some obstacles as one body, in addition to their steady motion, as
    /// [`shake_wall`](Self::shake_wall) shakes a wall. The `amplitude` is a vector.
    ///
    /// # Errors
    /// As for [`move_obstacle`](Self::move_obstacle), or if they are free.
    pub fn shake_obstacle(
        &mut self,
        obstacles: impl Surfaces,
        amplitude: [f64; D],
        frequency: f64,
    ) -> Result<()> {
        check::moderate("amplitude", &amplitude)?;
        validate::shaking(norm(amplitude), frequency)?;
        self.change_group(&obstacles.numbers(), |group| {
            require!(
                !group.motion.freedom.is_free(),
                Unsupported,
                "a free obstacle is not supported with shaking; moveObstacle makes it an ordinary one again"
            );
            group.motion.shake(amplitude, TAU * frequency);
            Ok(())
        })
    }

    /// Makes each of the `walls` a piston of this `mass`, which the balls can move along its axis,
    /// starting at its present velocity. The `force` pushes it inward, and gravity acts on it too.
    /// [`move_wall`](Self::move_wall) makes it an ordinary wall again.
    ///
    /// ```
    /// let mut world = carom::Gas::<2>::new(100).build()?;
    /// world.free_wall(carom::Partner::CEILING, 50.0, 4.0)?;
    /// let start = world.energy();
    /// world.advance(100.0)?;
    /// assert!((world.energy() - world.work() - start).abs() < 1e-10);
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If that side is open or periodic, the wall is heated, diffuse or absorbing, or the world has
    /// sticky balls or a magnetic field.
    pub fn free_wall(&mut self, walls: impl Surfaces, mass: f64, force: f64) -> Result<()> {
        freedom(["Mass", "Force"], mass, force)?;
        let change = |number: usize| WallChange::Free { mass, force: -outward(number % 2) * force };
        self.change_walls(&walls.numbers(), change)
    }

    /// Lets the balls move some obstacles, as one rigid body with the one degree of freedom that
    /// the `guide` allows. They keep the component of their present motion along it.
    /// [`move_obstacle`](Self::move_obstacle) makes them ordinary obstacles again.
    ///
    /// # Errors
    /// As for [`free_wall`](Self::free_wall). A rotor is also refused if the world has rolling
    /// friction, or in 3D if it has no axis.
    pub fn free_obstacle(&mut self, obstacles: impl Surfaces, guide: Guide<D>) -> Result<()> {
        self.change_group(&obstacles.numbers(), |group| {
            let frame = group.motion.frame(0.0, true);
            let cylinder = group.assembly.set.obstacles().iter().find_map(|it| match it {
                Obstacle::Cylinder { from, to, .. } => Some(frame.rotation.apply(sub(*to, *from))),
                _ => None,
            });
            let own = &mut group.motion;
            own.shake([0.0; D], 0.0);
            match guide {
                Guide::Slider { mass, direction, force } => {
                    (own.freedom, own.along) =
                        (freedom(["Mass", "Force"], mass, force)?, unit("Along", direction)?);
                    (own.velocity, own.rate) =
                        (scale(own.along, dot(frame.center.u, own.along)), 0.0);
                }
                Guide::Rotor { inertia, about, axis, torque } => {
                    check::moderate("About", about.as_slice().as_flattened())?;
                    let present = (D == 2 || own.turns()).then_some(if D == 2 {
                        [0.0, 0.0, 1.0]
                    } else {
                        own.axis
                    });
                    let axis = axis.or(present).or(cylinder).ok_or_else(|| {
                        fault!(
                            BadValue,
                            "these obstacles do not turn yet, so give the Axis that they are to \
                             turn about"
                        )
                    })?;
                    validate::spins::<D>(&[axis])?;
                    own.turn_about(about, unit("Axis", axis)?);
                    (own.freedom, own.along) =
                        (freedom(["Inertia", "Torque"], inertia, torque)?, [0.0; D]);
                    (own.velocity, own.rate) = ([0.0; D], dot(frame.spin, own.axis));
                }
            }
            Ok(())
        })
    }

    fn change_group(
        &mut self,
        b: &[i32],
        change: impl FnOnce(&mut ObstacleGroup<D>) -> Result<()>,
    ) -> Result<()> {
        let (state, mut numbers) = (self.state(), Vec::new());
        let count = state.obstacle_list().len();
        for &b in b {
            let number = -1 - i64::from(b) - FIRST_OBSTACLE as i64;
            require!(
                (0..count as i64).contains(&number),
                BadValue,
                "b is {b}; it must be an obstacle, which is -(6 + k) for obstacle k, and the \
                 world has {count}"
            );
            numbers.push(number as u32);
        }
        numbers.sort_unstable();
        numbers.dedup();
        require!(!numbers.is_empty(), BadSize, "b is empty; it must name at least one obstacle");
        if const { D == 1 } {
            unreachable!("a line has no obstacles");
        }
        let mut grouping = Grouping::of(state);
        let group = grouping.single_out(state, &numbers)?;
        let before = (group.motion.pivot, group.motion.own_axis);
        change(group)?;
        if before != (group.motion.pivot, group.motion.own_axis) {
            group.measure();
        }
        let speed = group.top_speed(0.0);
        check::moderate(
            "the obstacles' speed or acceleration",
            &[speed, speed * group.motion.rate],
        )?;
        check_fits(group, state.walls.cell.periods())?;
        grouping.settle(state);
        self.edit(Edit { grouping: Some(grouping), ..Edit::default() })
    }

    /// Each wall and obstacle that moves or is free, in order.
    pub fn moving(&self) -> Vec<Moving<D>> {
        let (state, now) = (self.state(), self.state().clock.now);
        let walls = state.walls.sides.as_flattened().iter().zip(0..).filter(|it| it.0.moves());
        let mut found = Vec::from_iter(walls.map(|(wall, number)| {
            let [center, velocity] = [wall.position_at(now), wall.velocity_at(now)]
                .map(|it| unit_vector(number as usize / 2, it));
            Moving { b: -1 - number, center, velocity, spin: [0.0; 3] }
        }));
        for (index, group) in state.moving.iter().enumerate() {
            let frame = state.shown_frame(index);
            found.extend(group.numbers.iter().map(|&number| Moving {
                b: -1 - (FIRST_OBSTACLE as u32 + number) as i32,
                center: frame.center.r,
                velocity: frame.center.u,
                spin: frame.spin.map(|part| part + 0.0),
            }));
        }
        found.sort_unstable_by_key(|it| -it.b);
        found
    }
}
