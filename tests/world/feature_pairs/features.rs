//! Every law, surface, motion, source and edit, and each measurement that refuses something.

use super::starts::{Sides, Start, round_obstacle, side};
use crate::INF;
use carom::{Binning, Bond, Change, Finish, Guide, Motion, NewBalls, Obstacle, Pour, Result};
use carom::{PairCoefficient, Slabs, World};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use std::any::Any;
use std::array::from_fn;

/// How long a measurement takes.
const WHILE: f64 = 0.25;

const OBSTACLE: i32 = -7;

type Apply<const D: usize> = Box<dyn Fn(&mut World<D>, &mut Pcg64Mcg) -> Result<()>>;

pub struct Feature<const D: usize> {
    /// Its own name, and then all else that the table calls it.
    pub terms: Vec<&'static str>,
    /// A message names it if it has one of these words, which are parted by bars.
    pub words: &'static str,
    /// The ball or the surface that it is given to, numbered as `b` is.
    pub body: Option<i32>,
    /// Whether it is over once it has been called, as a measurement is.
    pub is_passing: bool,
    /// Whether it first maps the space among the obstacles, which takes longer than hundreds of runs.
    pub maps_space: bool,
    /// Whether a start has what it acts on.
    pub exists: fn(&Start) -> bool,
    pub apply: Apply<D>,
}

fn drawn<const D: usize>(
    terms: &'static str,
    words: &'static str,
    apply: impl Fn(&mut World<D>, &mut Pcg64Mcg) -> Result<()> + 'static,
) -> Feature<D> {
    let (terms, apply) = (terms.split(", ").collect(), Box::new(apply));
    Feature {
        terms,
        words,
        body: None,
        is_passing: false,
        maps_space: false,
        exists: |_| true,
        apply,
    }
}

fn fixed<const D: usize>(
    terms: &'static str,
    words: &'static str,
    apply: impl Fn(&mut World<D>) -> Result<()> + 'static,
) -> Feature<D> {
    drawn(terms, words, move |world, _| apply(world))
}

fn passing<const D: usize, T: 'static>(
    terms: &'static str,
    words: &'static str,
    call: fn(&mut World<D>) -> Result<T>,
) -> Feature<D> {
    Feature { is_passing: true, ..fixed(terms, words, move |world| call(world).map(drop)) }
}

impl<const D: usize> Feature<D> {
    fn only(self, exists: fn(&Start) -> bool) -> Self {
        Self { exists, ..self }
    }

    fn mapping_space(self) -> Self {
        Self { maps_space: true, ..self }
    }

    fn on(self, b: i32) -> Self {
        let exists: fn(&Start) -> bool = match b {
            OBSTACLE => |start| start.has_obstacle,
            ..0 => Start::has_floor,
            _ => self.exists,
        };
        Self { body: Some(b), exists, ..self }
    }
}

fn has_size(start: &Start) -> bool {
    !start.has_points
}

fn along<const D: usize>(axis: usize, size: f64) -> [f64; D] {
    from_fn(|it| if it == axis { size } else { 0.0 })
}

fn place<const D: usize>(random: &mut Pcg64Mcg) -> [f64; D] {
    from_fn(|_| random.random_range(0.6..side::<D>() - 0.6))
}

fn first<const D: usize>(world: &World<D>) -> [i32; 1] {
    [world.ids().next().unwrap()]
}

fn in_turn<const D: usize, T: Copy>(world: &World<D>, values: [T; 2]) -> Vec<T> {
    (0..world.count()).map(|row| values[row % 2]).collect()
}

fn laws<const D: usize>() -> Vec<Feature<D>> {
    let by_species = |world: &mut World<D>| {
        world.set_by_species(PairCoefficient::Restitution, &[[0.9, 0.5], [0.5, 1.0]])
    };
    let bond = |world: &mut World<D>| {
        let [a, b] = world.neighbours(2.6)?[0];
        world.set_bonds(&[Bond { a, b, shortest: 0.0, longest: 2.7 }])
    };
    vec![
        fixed("`Gravity`", "gravity", |it| it.set_gravity(along(D - 1, -3.0))),
        fixed("`Cyclotron`", "cyclotron", |it| it.set_cyclotron(1.5)),
        fixed("`Drag`, drag", "drag", |it| it.set_drags(&[0.5])),
        fixed("`QuadraticDrag`, drag", "drag", |it| it.set_quadratic_drags(&[0.5])),
        fixed("balls that differ in their drag, drag", "drag", |it| {
            it.set_drags(&in_turn(it, [0.0, 0.7]))
        }),
        fixed("`TableFriction`, drag", "friction", |it| it.set_table_friction(0.5)),
        fixed("shear", "shear", |it| it.set_shear_rate(0.3)),
        fixed("`Restitution`, losses", "restitution", |it| it.set_restitution(0.3)),
        fixed("a table by species, `Restitution`, losses", "restitution", by_species),
        fixed("`WallRestitution`, losses", "restitution", |it| it.set_wall_restitution(0.0)),
        fixed("`RestSpeed`", "restspeed", |it| it.set_rest_speed(0.05)),
        fixed("`Friction`, friction, losses", "friction", |it| it.set_friction(0.5)),
        fixed("`WallFriction`, friction, losses", "friction", |it| it.set_wall_friction(0.5)),
        fixed("`RollingFriction`, friction, losses", "friction", |it| it.set_rolling_friction(0.1)),
        fixed("`TangentialRestitution`", "tangential", |it| it.set_tangential_restitution(0.5)),
        fixed("`Cohesion`, losses", "cohesion", |it| it.set_cohesion(2.0)),
        fixed("`Sticky`, losses", "stick", |it| it.set_sticky(true)),
        fixed("`Inertia`", "inertia", |it| it.set_inertia(0.8)),
        fixed("`Steps`", "steps", |it| it.set_steps(&[[1.2, -1.0], [1.4, 0.3]])).only(has_size),
        fixed("`Bonds`", "bonds", bond),
        fixed("a thermostat", "thermostat", |it| it.thermostat(1.5, 1.0, 1)),
    ]
}

fn finishes<const D: usize>(b: i32) -> Vec<Feature<D>> {
    let (none, absorbs) = (Finish::default(), "absorb");
    let mut all = vec![
        ("own `Restitution`, losses", "restitution", none.restitution(0.2)),
        ("own `Friction`, friction, losses", "friction", none.friction(0.5)),
        ("own `Cohesion`, `Cohesion`, losses", "cohesion", none.cohesion(2.0)),
        ("own `Diffuse`, a diffuse surface", "diffuse", none.diffuse(0.7)),
        ("own `Temperature`, a heated surface", "heat|hot|temperature", none.temperature(2.0)),
        ("own `Absorbing`, an absorbing surface", absorbs, none.absorbing_share(0.5)),
        (
            "`Absorbing` of 1, own `Absorbing` of 1, own `Absorbing`, an absorbing surface",
            absorbs,
            none.absorbing(true),
        ),
    ];
    all.extend((D > 1).then(|| ("own `Sliding`", "sliding", none.sliding(along(0, 1.0)))));
    all.extend((b == OBSTACLE).then(|| ("an `Energy`", "energy", none.energy(0.4))));
    let feature = |(terms, words, finish)| fixed(terms, words, move |it| it.set_surface(b, finish));
    all.into_iter().map(|it| feature(it).on(b)).collect()
}

fn motions<const D: usize>(floor: i32) -> Vec<Feature<D>> {
    let (spin, about) = ([0.0, 0.0, 0.5], [2.8; D]);
    let steady = Motion::default().velocity(along(0, 0.2)).spin(spin).about(about);
    let slider = Guide::Slider { mass: 20.0, direction: along(0, 1.0), force: 1.0 };
    let rotor = Guide::Rotor { inertia: 5.0, about: Some(about), axis: Some(spin), torque: 1.0 };
    let of_wall = [
        fixed("a moving wall", "moving", move |it| it.move_wall(floor, 0.2)),
        fixed("a shaken wall, a moving wall, own shaking", "shak|moving", move |it| {
            it.shake_wall(floor, 0.05, 1.0)
        }),
        fixed("a free wall, a moving wall", "free|moving", move |it| it.free_wall(floor, 5.0, 2.0)),
    ];
    let (moves, free) = ("moving|moves", "free|moving|moves");
    let of_obstacle = [
        fixed("a moving obstacle, own motion", moves, move |it| it.move_obstacle(OBSTACLE, steady)),
        fixed(
            "a shaken obstacle, a moving obstacle, own motion, own shaking",
            "shak|moving|moves",
            |it| it.shake_obstacle(OBSTACLE, [0.03; D], 1.0),
        ),
        fixed("a free obstacle, a moving obstacle, own motion", free, move |it| {
            it.free_obstacle(OBSTACLE, slider)
        }),
        fixed(
            "an obstacle that is free to turn, a free obstacle, a moving obstacle, own motion",
            free,
            move |it| it.free_obstacle(OBSTACLE, rotor),
        ),
    ];
    of_wall
        .map(|it| it.on(floor))
        .into_iter()
        .chain(of_obstacle.map(|it| it.on(OBSTACLE)))
        .collect()
}

fn shapes<const D: usize>() -> Vec<Feature<D>> {
    let added = |terms, words, shape: fn([f64; D]) -> Obstacle| {
        drawn(terms, words, move |world, random| {
            world.set_obstacles([world.obstacles(), &[shape(place(random))]].concat())
        })
    };
    let mut all = vec![added("obstacles", "obstacle", |at| round_obstacle(at, 0.2))];
    if D == 2 {
        all.push(added("a curve, obstacles", "obstacle", |at| Obstacle::Curve {
            points: [[-0.4, 0.0], [0.0, 0.2], [0.4, 0.0]]
                .map(|[x, y]| [at[0] + x, at[1] + y])
                .into(),
            is_closed: false,
        }));
    } else if D == 3 {
        all.push(added("a mesh, obstacles", "mesh|obstacle", |at| Obstacle::Mesh {
            triangles: vec![from_fn(|corner| from_fn(|k| at[k] + 0.5 * f64::from(k == corner)))],
        }));
        all.push(added("a cylinder, obstacles", "cylinder|obstacle", |at| Obstacle::Cylinder {
            from: from_fn(|axis| at[axis]),
            to: from_fn(|axis| at[axis] + 0.3),
            radius: 0.2,
        }));
    }
    all
}

fn edits<const D: usize>() -> Vec<Feature<D>> {
    const SPIN: [f64; 3] = [0.0, 0.0, 2.0];
    let source = |radius: f64| {
        move |world: &mut World<D>| {
            let source = Pour::new(u64::MAX).region([[1.0, 5.0]; D]).rate(2.0).temperature(1.0);
            world.pour(source.radii(&[radius]).masses(&[1.0]))
        }
    };
    let add = |world: &mut World<D>, random: &mut Pcg64Mcg| {
        let (r, u) = ([place(random)], [[0.5; D]]);
        let drag = [world.drags().next().unwrap()];
        world.add(NewBalls::new(&r, &u).radii(&[0.3]).masses(&[2.0]).drags(&drag)).map(drop)
    };
    let fix = |world: &mut World<D>| {
        // A spin that collisions have given is no feature of the world.
        if world.spins().next() != Some(SPIN) {
            world.change(&first(world), Change::Spins(&[[0.0; 3]]))?;
        }
        world.change(&first(world), Change::Masses(&[INF]))
    };
    let size = "radius|points";
    vec![
        fixed("a source of points, a source", "source", source(0.0)),
        fixed("a source, balls with a `Radius`", "source|radius|points", source(0.3)),
        drawn("`add`, balls with a `Radius`", size, add),
        fixed("`remove`", "remove", |it| it.remove(&first(it))),
        drawn("`Position`", "position", |it, random| {
            let is_loose = |&id: &i32| it.bonds().iter().all(|bond| bond.a != id && bond.b != id);
            let loose = it.ids().find(is_loose).unwrap();
            it.change(&[loose], Change::Positions(&[place(random)]))
        }),
        fixed("`Velocity`", "velocity", |it| {
            it.set_velocities(&in_turn(it, [[1.0; D], [-0.5; D]]))
        }),
        fixed("a world's temperature", "temperature", |it| it.set_temperature(2.0)),
        fixed("`Radius`, balls with a `Radius`", size, |it| {
            it.change(&first(it), Change::Radii(&[1e-3]))
        }),
        fixed("`Mass`", "mass", |it| it.set_masses(&in_turn(it, [0.5, 4.0]))),
        fixed("`Species`", "species", |it| it.set_species(&in_turn(it, [1, 2]))),
        fixed("`Spin`, own `Spin`", "spin", |it| it.change(&first(it), Change::Spins(&[SPIN])))
            .on(1),
        fixed("an infinite `Mass`", "infinite", fix).on(1),
    ]
}

fn measurements<const D: usize>() -> Vec<Feature<D>> {
    let boundary_map = |world: &mut World<D>| {
        (world as &mut dyn Any).downcast_mut::<World<2>>().unwrap().boundary_map(3)
    };
    let write =
        |world: &mut World<D>| world.write(tempfile::tempdir().unwrap().path().join("a.sph"));
    let mut all = vec![
        passing("`compress`", "compress", |it| it.compress([0.6, 0.2, 0.04][D - 1], 0.05, 1e3))
            .only(has_size),
        passing("`lyapunov`", "lyapunov", |it| it.lyapunov(WHILE)),
        passing("`transport`", "transport", |it| it.transport(WHILE, Some(WHILE / 16.0)))
            .only(has_size),
        passing("`pressure`", "pressure", |it| it.pressure(WHILE)).mapping_space(),
        passing("`stress`", "stress", |it| it.stress(WHILE)),
        passing("`profile`", "profile", |it| it.profile(WHILE, Slabs::along(0).samples(2))),
        passing("`pairDistribution`", "distribution", |it| {
            it.pair_distribution(WHILE, Binning::default().samples(2))
        })
        .mapping_space(),
        passing("`structureFactor`", "factor", |it| {
            it.structure_factor(WHILE, Binning::default().samples(2))
        }),
        passing("writing `.sph`", ".sph", write),
    ];
    // Elsewhere a point may never bounce.
    let is_table = |start: &Start| matches!(start.sides, Sides::Walls | Sides::NoLid);
    all.extend((D == 2).then(|| passing("`boundaryMap`", "boundary", boundary_map).only(is_table)));
    all
}

pub fn features<const D: usize>() -> Vec<Feature<D>> {
    let floor = 1 - 2 * D as i32;
    let surfaces = [finishes(floor), finishes(OBSTACLE), motions(floor), shapes()];
    [laws(), edits(), measurements()].into_iter().chain(surfaces).flatten().collect()
}
