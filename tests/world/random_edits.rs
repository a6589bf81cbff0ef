//! Every way to change a world, with values drawn from a seed. Many will be refused.

use crate::heading;
use crate::invariants::Drives;
use carom::PairCoefficient as Of;
use carom::{Bond, Change, Finish, Guide, Motion, NewBalls, Obstacle, Pour, Result, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;
use std::f64::consts::TAU;

macro_rules! kinds {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Kind {
            $($name),*
        }

        pub const KINDS: &[Kind] = &[$(Kind::$name),*];
    };
}

// A new kind goes at the end, so that the seeds of past faults still give their worlds.
kinds! {
    Add Remove Velocities Positions Radii Masses Species Temperature Spins Gravity Cyclotron
    Restitution WallRestitution Friction WallFriction Inertia RollingFriction Obstacles MoveWall
    ShakeWall HeatWall OwnLosses AbsorbingOrEnergy Steps Bond Thermostat Shear Compress
    AddWithDrag Drag TableFriction Sticky Cohesion RestSpeed NoSlip BySpecies OwnBySpecies
    OwnCohesion OwnSliding OwnTemperature Diffuse AbsorbingShare Energy MoveObstacle
    ShakeObstacle Slider Rotor FreeWall Pour StopPouring ClearAbsorbed AddSeveral ChangeOne
    Densities ShakeBoth
}

pub fn pick<T: Copy>(random: &mut Pcg64Mcg, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len() as u32) as usize]
}

fn vector<const D: usize>(random: &mut Pcg64Mcg, size: f64) -> [f64; D] {
    from_fn(|_| size * random.random_range(-1.0..1.0))
}

fn place<const D: usize>(world: &World<D>, random: &mut Pcg64Mcg) -> [f64; D] {
    // An open side counts as being 10 from the other one.
    let range = |[low, high]: [f64; 2]| low..if high.is_finite() { high } else { low + 10.0 };
    world.bounds().sides().map(|sides| random.random_range(range(sides)))
}

/// In 2D it lies along z.
fn spin<const D: usize>(random: &mut Pcg64Mcg, size: f64) -> [f64; 3] {
    from_fn(|axis| if D == 3 || axis == 2 { size * random.random_range(-3.0..3.0) } else { 0.0 })
}

fn obstacle<const D: usize>(world: &World<D>, random: &mut Pcg64Mcg) -> Obstacle {
    let (at, radius) = (place(world, random), random.random_range(0.3..1.8));
    let ([x, y, z], [dx, dy]) = ([at[0], at[1 % D], at[D - 1]], vector(random, 2.0));
    let (center, corners) = ([x, y], vec![[x, y], [x + dx, y], [x + radius, y + dy]]);
    let lobed = |t: f64| heading(t).map(|part| part * radius * (1.0 + 0.2 * (3.0 * t).cos()));
    match (D, random.random_range(0..[1, 7, 3][D - 1])) {
        (2, 0) => Obstacle::Disk { center, radius },
        (2, 1) => Obstacle::Segment { from: center, to: [x + dx, y + dy] },
        (2, 2) => Obstacle::Arc { center, radius, degrees: [90.0 * dx, 90.0 * dx + 200.0] },
        (2, 3) => Obstacle::Ellipse { center, semi_axes: [radius, 0.7] },
        (2, 4) => Obstacle::Polygon { vertices: corners },
        (2, 5) => Obstacle::Curve { points: corners, is_closed: random.random() },
        (2, _) => Obstacle::traced(|t| [x + lobed(t)[0], y + lobed(t)[1]], [0.0, TAU]).unwrap(),
        (_, 0) => Obstacle::Sphere { center: [x, y, z], radius },
        (_, 1) => Obstacle::Cylinder { from: [x, y, z], to: [x + dx, y + dy, z + 1.0], radius },
        _ => Obstacle::Mesh {
            triangles: vec![[[x, y, z], [x + dx, y, z + radius], [x, y + dy, z - 1.0]]],
        },
    }
}

/// Bonds two balls that are near, with some slack.
fn add_bond<const D: usize>(world: &mut World<D>) -> Result<()> {
    let is_loose = |&[a, b]: &[i32; 2]| !world.bonds().iter().any(|it| [it.a, it.b] == [a, b]);
    let pair = world.neighbours(2.5)?.into_iter().find(is_loose);
    let new = pair.map(|[a, b]| Bond { a, b, shortest: 0.3, longest: 2.6 });
    world.set_bonds(&[world.bonds(), new.as_slice()].concat())
}

pub fn edit<const D: usize>(
    world: &mut World<D>,
    kind: Kind,
    seed: u64,
    drives: &mut Drives,
) -> Result<()> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let (count, wall) = (world.count(), -random.random_range(1..=2 * D as i32));
    let surface = match random.random_range(0..=world.obstacles().len() as i32) {
        0 => wall,
        number => -6 - number,
    };
    let row = random.random_range(0..count.max(1) as u32) as usize;
    // One time in three, a law is switched off again.
    let (on, share) = (pick(random, &[0.0, 1.0, 1.0]), random.random_range(0.05..1.0f64));
    let one_changed = |all: Vec<f64>, value: f64| {
        Vec::from_iter((0..count).map(|ball| if ball == row { value } else { all[ball] }))
    };
    // The last obstacle, with another at times.
    let (none, group) = (Finish::default(), [-6 - world.obstacles().len() as i32, surface]);
    let group = &group[..if surface == wall { 1 } else { 2 }];
    match kind {
        Kind::AddWithDrag => {
            let (r, u) = ([place(world, random)], [vector(random, 2.0)]);
            let drags = [world.drags().nth(row), world.quadratic_drags().nth(row)];
            let [linear, quadratic] = drags.map(|it| [it.unwrap_or(0.0)]);
            let ball = NewBalls::new(&r, &u).radii(&[0.3]).drags(&linear);
            world.add(ball.quadratic_drags(&quadratic)).map(drop)
        }
        Kind::Add => world
            .add(
                NewBalls::new(&[place(world, random)], &[vector(random, 2.0)])
                    .radii(&[0.5 * share.max(0.4)]),
            )
            .map(drop),
        Kind::Remove => world.remove(&Vec::from_iter(world.ids().skip(row).take(1))),
        Kind::Velocities => {
            world.set_velocities(&Vec::from_iter((0..count).map(|_| vector(random, 2.0))))
        }
        Kind::Positions => {
            let new = place(world, random);
            let moved =
                world.positions().enumerate().map(|(ball, r)| if ball == row { new } else { r });
            world.set_positions(&Vec::from_iter(moved))
        }
        Kind::Radii => {
            world.set_radii(&one_changed(world.radii().collect(), on * (0.2 + 0.6 * share)))
        }
        Kind::Masses => world.set_masses(&one_changed(
            world.masses().collect(),
            pick(random, &[0.1, 1.0, 20.0, f64::INFINITY]),
        )),
        Kind::Species => {
            world.set_species(&Vec::from_iter((0..count).map(|_| pick(random, &[1, 2]))))
        }
        Kind::Temperature => world.set_temperature(2.0 * share),
        Kind::Spins => world.set_spins(&Vec::from_iter((0..count).map(|_| spin::<D>(random, on)))),
        Kind::Gravity => world.set_gravity(from_fn(|axis| {
            on * if axis == D - 1 { -1.0 } else { pick(random, &[0.0, 0.3]) }
        })),
        Kind::Drag => {
            let drags = match random.random() {
                true => vec![on * share],
                false => one_changed(world.drags().collect(), 3.0 * share),
            };
            if random.random() {
                world.set_drags(&drags)
            } else {
                world.set_quadratic_drags(&drags)
            }
        }
        Kind::Cyclotron => world.set_cyclotron(on * share),
        Kind::Restitution => world.set_restitution(1.0 - on * share),
        Kind::WallRestitution => world.set_wall_restitution(1.0 - on * share),
        Kind::Friction => world.set_friction(on * share),
        Kind::WallFriction => world.set_wall_friction(on * share),
        Kind::Sticky => world.set_sticky(on > 0.0),
        Kind::Cohesion => world.set_cohesion(3.0 * on * share),
        Kind::Inertia if D == 1 => world.set_tangential_restitution(on * share),
        Kind::Inertia => {
            world.set_tangential_restitution(on * share).and_then(|()| world.set_inertia(share))
        }
        Kind::RollingFriction => world.set_rolling_friction(0.1 * on * share),
        Kind::Obstacles => {
            let kept = world.obstacles().iter().skip(usize::from(on == 0.0)).cloned();
            world.set_obstacles(kept.chain([obstacle(world, random)]).collect())
        }
        Kind::MoveWall => world.move_wall(wall, on * random.random_range(-0.05..0.05)),
        Kind::ShakeWall => world
            .shake_wall(wall, 0.05 * on * share, 1.0)
            .inspect(|()| drives.accelerate(0.05 * on * share * TAU * TAU)),
        Kind::HeatWall => world.heat_wall(wall, 2.0 * on * share, seed),
        Kind::OwnLosses => {
            let along = from_fn(|axis| f64::from(axis as i32 != (-1 - wall) / 2) * on);
            let finish = Finish::default()
                .restitution(1.0 - on * share)
                .friction(on * random.random::<f64>());
            let finish = if surface == wall { finish.sliding(along) } else { finish };
            world.set_surface([surface], finish).inspect(|()| drives.has_lossy_surface |= on > 0.0)
        }
        Kind::AbsorbingOrEnergy if random.random() => {
            world.set_surface([surface], Finish::default().absorbing(on > 0.0))
        }
        Kind::AbsorbingOrEnergy | Kind::Energy => world
            .set_surface(
                if kind == Kind::Energy { group[0] } else { surface },
                none.energy(on * (2.0 * share - 1.0)),
            )
            .inspect(|()| drives.has_refraction = true),
        Kind::Steps if on == 0.0 => world.set_bonds(&[]).and_then(|()| world.set_steps(&[])),
        Kind::Steps if random.random() => world.set_steps(&[[1.2, -share], [1.5, 0.3]]),
        Kind::Steps => world
            .set_steps_by_species(&[([1, 2], &[[1.4, -2.0 * share]]), ([2, 2], &[[1.3, share]])]),
        Kind::Bond => add_bond(world),
        Kind::Thermostat => {
            world.thermostat(2.0 * share, on, seed).inspect(|()| drives.has_thermostat = on > 0.0)
        }
        Kind::TableFriction => world.set_table_friction(0.3 * on * share),
        Kind::Shear => world.set_shear_rate(0.3 * on * share),
        Kind::Compress => {
            world.compress((1.0 + 0.3 * share) * world.packing(), 0.05, 1e3).map(drop)
        }
        Kind::RestSpeed => world.set_rest_speed(0.1 * share),
        Kind::NoSlip if random.random() => world.set_friction(f64::INFINITY),
        Kind::NoSlip => world.set_wall_friction(f64::INFINITY),
        Kind::BySpecies => {
            let all = [
                Of::Restitution,
                Of::Friction,
                Of::TangentialRestitution,
                Of::RollingFriction,
                Of::Cohesion,
            ];
            let (coefficient, other) = (pick(random, &all), pick(random, &[0.0, 0.5, 1.0]));
            world.set_by_species(coefficient, &[[0.1, share], [share, other]])
        }
        Kind::OwnBySpecies => {
            let coefficient = pick(random, &[Of::Restitution, Of::Friction]);
            world
                .set_surface_by_species([surface], coefficient, &[share, on])
                .inspect(|()| drives.has_lossy_surface = true)
        }
        Kind::OwnCohesion => world
            .set_surface([surface], none.cohesion(3.0 * on * share))
            .inspect(|()| drives.has_lossy_surface |= on > 0.0),
        Kind::OwnSliding => world.set_surface(group, none.sliding(vector(random, on))),
        Kind::OwnTemperature => world.set_surface([surface], none.temperature(2.0 * on * share)),
        Kind::Diffuse => world.set_surface([surface], none.diffuse(on * share)),
        Kind::AbsorbingShare => {
            world.set_surface([surface], none.absorbing_share(0.3 * on * share))
        }
        Kind::MoveObstacle => {
            let motion = Motion::default().velocity(vector(random, 0.1 * on));
            world
                .move_obstacle(group, motion.spin(spin::<D>(random, 0.05 * on)))
                .inspect(|()| drives.accelerate(1.0))
        }
        Kind::ShakeObstacle => world
            .shake_obstacle(group, vector(random, 0.03 * on), 0.6)
            .inspect(|()| drives.accelerate(0.03 * (D as f64).sqrt() * TAU * TAU)),
        Kind::Slider => {
            let (mass, direction) = (pick(random, &[1.0, 10.0]), vector(random, 1.0));
            let slider = Guide::Slider { mass, direction, force: 0.1 * on * mass };
            world.free_obstacle(group, slider).inspect(|()| drives.set_free(mass))
        }
        Kind::Rotor => {
            let (inertia, axis) = (pick(random, &[1.0, 10.0]), Some(spin::<D>(random, 1.0)));
            let rotor = Guide::Rotor { inertia, about: None, axis, torque: 0.02 * on * inertia };
            world.free_obstacle(group, rotor).inspect(|()| drives.set_free(inertia))
        }
        Kind::FreeWall => {
            let mass = pick(random, &[1.0, 10.0]);
            world.free_wall(wall, mass, 0.1 * on * mass).inspect(|()| drives.set_free(mass))
        }
        Kind::Pour => {
            let (radii, species) =
                ([0.4 * on * share.max(0.5), 0.2 * on], [1, pick(random, &[1, 2, 3])]);
            let source = Pour::new(pick(random, &[1, 5])).radii(&radii).species(&species);
            let region = place(world, random).map(|middle| [middle - 2.0, middle + 2.0]);
            let source = source.region(region).masses(&[1.0, 3.0]).velocity(vector(random, 1.0));
            world.pour(source.rate(2.0 * share).temperature(share))
        }
        Kind::StopPouring => {
            world.stop_pouring();
            Ok(())
        }
        Kind::ClearAbsorbed => {
            world.clear_absorbed();
            Ok(())
        }
        Kind::AddSeveral => {
            let (r, u) = ([(); 2].map(|()| place(world, random)), [vector(random, 1.0); 2]);
            let spins = [spin::<D>(random, on * f64::from(D > 1))];
            let balls = NewBalls::new(&r, &u).radii(&[0.2, 0.3]).species(&[1, 2]).spins(&spins);
            world.add(balls.densities(&[2.0])).map(drop)
        }
        Kind::ChangeOne => {
            let (r, u, spins) =
                ([place(world, random)], [vector(random, 2.0)], [spin::<D>(random, on)]);
            let changes = [
                Change::Positions(&r),
                Change::Velocities(&u),
                Change::Spins(&spins),
                Change::Radii(&[0.3]),
                Change::Masses(&[3.0]),
                Change::Species(&[2]),
            ];
            world.change(&Vec::from_iter(world.ids().skip(row).take(1)), pick(random, &changes))
        }
        // A frequency of 1 would bring the walls back to their middles for every edit.
        Kind::ShakeBoth => world
            .shake_wall([1, 0].map(|side| side - 2 * D as i32), 0.05 * share, 0.6)
            .inspect(|()| drives.accelerate(0.05 * share * TAU * TAU)),
        Kind::Densities => world.set_densities(&[1.0 + share]),
    }
}
