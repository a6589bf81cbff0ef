//! Each setting is obeyed or refused, whatever else has been set, and no other edit resets it.

use crate::support::assert_refused;
use crate::{INF, boxed, on_table, point};
use approx::assert_abs_diff_eq;
use carom::{Bond, Cause, Finish, Gas, NewBalls, Obstacle, Result, World};

type Edit = fn(&mut World<2>) -> Result<()>;

const PEG: Obstacle = Obstacle::Disk { center: [4.0, 3.0], radius: 1.5 };

fn own() -> Finish<2> {
    Finish::default()
}

/// Each of these changes the run of the worlds below.
const SETTINGS: &[(&str, Edit)] = &[
    ("Gravity", |w| w.set_gravity([0.0, -0.1])),
    ("Cyclotron", |w| w.set_cyclotron(0.1)),
    ("Restitution", |w| w.set_restitution(0.9)),
    ("WallRestitution", |w| w.set_wall_restitution(0.9)),
    ("Friction", |w| w.set_friction(0.3)),
    ("WallFriction", |w| w.set_wall_friction(0.3)),
    ("Steps", |w| w.set_steps(&[[1.3, -0.5]])),
    ("Bonds", |w| w.set_bonds(&[Bond { a: 1, b: 2, shortest: 0.0, longest: 20.0 }, TETHER])),
    ("Mass", |w| w.set_masses(&Vec::from_iter((0..w.count()).map(|k| 1.0 + k as f64)))),
    ("thermostat", |w| w.thermostat(1.0, 0.1, 1)),
    ("another obstacle", |w| {
        let more = Obstacle::Segment { from: [-0.5, 9.5], to: [8.5, 9.5] };
        w.set_obstacles(w.obstacles().iter().cloned().chain([more]).collect())
    }),
    ("moveWall", |w| w.move_wall(-3, -0.01)),
    ("shakeWall", |w| w.shake_wall(-3, 0.05, 1.0)),
    ("heatWall", |w| w.heat_wall(-3, 2.0, 1)),
    ("floor Restitution", |w| w.set_surface([-3], own().restitution(0.8))),
    ("floor Friction", |w| w.set_surface([-3], own().friction(0.5))),
    ("floor Absorbing", |w| w.set_surface([-3], own().absorbing(true))),
    ("peg Restitution", |w| w.set_surface([-7], own().restitution(0.8))),
    ("peg Friction", |w| w.set_surface([-7], own().friction(0.5))),
    ("peg Absorbing", |w| w.set_surface([-7], own().absorbing(true))),
    ("peg Energy", |w| w.set_surface([-7], own().energy(-0.5))),
];

const TETHER: Bond = Bond { a: 3, b: 4, shortest: 0.0, longest: 1.5 };

/// Settings that only matter along with another, or to balls with a size.
const DEPENDENT: &[(&str, Edit)] = &[
    ("floor Sliding", |w| w.set_surface([-3], own().sliding([1.0, 0.0]))),
    ("peg Sliding", |w| w.set_surface([-7], own().sliding([1.0, 0.0]))),
    ("TangentialRestitution", |w| w.set_tangential_restitution(0.5)),
    ("RollingFriction", |w| w.set_rolling_friction(0.1)),
    ("Inertia", |w| w.set_inertia(1.0)),
    ("Spin", |w| w.set_spins(&vec![[0.0, 0.0, 1.0]; w.count()])),
];

fn start(radius: f64) -> World<2> {
    let r = Vec::from_iter((0..16).map(|k| [0.5 + f64::from(k % 8), 6.0 + f64::from(k / 8)]));
    let u = Vec::from_iter(Gas::<2>::new(16).build().unwrap().velocities());
    let bounds = boxed([[0.0, 8.0], [0.0, 10.0]]);
    World::builder(&r, &u).radii(&[radius]).bounds(bounds).obstacles(&[PEG]).build().unwrap()
}

/// Where the balls end up. Rounding alone does not part two runs that are so short by 1e-4.
fn run(mut world: World<2>, edits: &[Edit]) -> Option<Vec<f64>> {
    if let Err(error) = edits.iter().try_for_each(|edit| edit(&mut world)) {
        assert!(matches!(error.cause(), Cause::Unsupported | Cause::BadValue), "{error}");
        return None;
    }
    world.advance(12.0).unwrap();
    Some(world.positions().flatten().chain(world.absorbed().map(|it| it.time)).collect())
}

fn differ(p: &[f64], q: &[f64]) -> bool {
    p.len() != q.len() || p.iter().zip(q).any(|(p, q)| (p - q).abs() > 1e-4)
}

/// Each setting that has an effect alone still has one beside any other, in either order.
fn assert_pairs_are_obeyed(start: &World<2>, settings: &[(&str, Edit)]) {
    let bare = run(start.clone(), &[]).unwrap();
    let alone = |&(name, edit): &(_, Edit)| Some((name, edit, run(start.clone(), &[edit])?));
    let singles =
        Vec::from_iter(settings.iter().filter_map(alone).filter(|it| differ(&it.2, &bare)));
    assert!(singles.len() >= 15, "{}", singles.len());
    for (first, early, first_alone) in &singles {
        for (second, late, second_alone) in singles.iter().filter(|it| it.0 != *first) {
            let Some(both) = run(start.clone(), &[*early, *late]) else { continue };
            // Opening a surface sets its other settings aside until it is closed again.
            let is_set_aside =
                second.strip_suffix("Absorbing").is_some_and(|it| first.starts_with(it));
            assert!(differ(&both, second_alone) || is_set_aside, "{second} cancels {first}");
            assert!(differ(&both, first_alone), "{second} is ignored after {first}");
        }
    }
}

#[test]
fn no_setting_is_ignored_beside_another() {
    assert_pairs_are_obeyed(&start(0.0), SETTINGS);
    assert_pairs_are_obeyed(&start(0.3), SETTINGS);
    let mut rough = start(0.3);
    rough.set_friction(2.0).and_then(|()| rough.set_wall_friction(2.0)).unwrap();
    assert_pairs_are_obeyed(&rough, &[SETTINGS, DEPENDENT].concat());
}

#[test]
fn no_setting_is_reset_by_an_edit_that_changes_nothing() {
    let idle: [Edit; 9] = [
        |w| w.set_obstacles(w.obstacles().to_vec()),
        |w| w.set_radii(&Vec::from_iter(w.radii())),
        |w| w.set_masses(&Vec::from_iter(w.masses())),
        |w| w.set_species(&[2]),
        |w| w.set_positions(&Vec::from_iter(w.positions())),
        |w| w.set_velocities(&Vec::from_iter(w.velocities())),
        |w| w.set_surface([-1], own().restitution(w.wall_restitution())),
        |w| {
            w.add(NewBalls::new(&[[1.0; 2]], &[[0.0; 2]]).masses(&[1.0]))
                .and_then(|_| w.remove(&[17]))
        },
        |w| World::from_bytes(&w.to_bytes()).map(|stored| *w = stored),
    ];
    for radius in [0.0, 0.3] {
        for &(name, setting) in SETTINGS.iter().chain(DEPENDENT) {
            let Some(expected) = run(start(radius), &[setting]) else { continue };
            for (number, edit) in idle.into_iter().enumerate() {
                let found = run(start(radius), &[setting, edit]).unwrap();
                assert!(!differ(&found, &expected), "edit {number} resets {name}");
            }
        }
    }
}

#[test]
fn an_obstacle_keeps_its_settings_wherever_it_goes_in_the_list() {
    let [near, far] = [3.0, -3.0].map(|x| Obstacle::Disk { center: [x, 0.0], radius: 1.0 });
    let mut world = on_table(std::slice::from_ref(&far), [0.0; 2], [1.0, 0.0]);
    world.set_surface([-7], own().absorbing(true)).unwrap();
    world.set_obstacles(vec![near, far]).and_then(|()| world.advance(10.0)).unwrap();
    assert!(world.absorbed().map(|it| (it.b, it.time.round())).eq([(-8, 6.0)]));
}

#[test]
fn heated_walls_that_slide_carry_the_gas_along() {
    let mut world = Gas::<2>::new(50).periodic([true, false]).build().unwrap();
    world.set_surface([-3, -4], own().sliding([1.0, 0.0])).unwrap();
    (-4..-2).for_each(|b| world.heat_wall(b, 1.0, world.default_seed()).unwrap());
    let energy = world.energy();
    world.advance(500.0).unwrap();
    let slab = world.profile(20_000.0, carom::Slabs::along(1).bins(1)).unwrap()[0];
    assert_abs_diff_eq!([slab.velocity[0], slab.temperature][..], [1.0; 2], epsilon = 0.05);
    assert_abs_diff_eq!(world.work(), world.momentum()[0], epsilon = 1e-8);
    assert_abs_diff_eq!(world.energy(), energy + world.work() + world.heat(), epsilon = 1e-8);
}

#[test]
fn a_wall_neither_jumps_nor_wanders_when_its_shaking_changes() {
    let ramp = (1..=50).map(|k| 0.002 * f64::from(k));
    let taps = [0.1, 0.0].repeat(25).into_iter().chain([0.1, 0.01, -0.1].repeat(20));
    let mut world = point([0.5, 5.0], [0.0; 2], [[0.0, 1.0], [0.0, INF]]);
    let floor = |world: &World<2>| world.bounds().sides()[1][0];
    let mut farthest = 0f64;
    for amplitude in ramp.chain(taps) {
        let before = floor(&world);
        world.shake_wall(-3, amplitude, 1.0).unwrap();
        world = World::from_bytes(&world.to_bytes()).unwrap();
        assert_abs_diff_eq!(floor(&world), before, epsilon = 1e-15);
        for _ in 0..25 {
            world.advance(0.05).unwrap();
            farthest = farthest.max(floor(&world).abs());
        }
    }
    assert!((0.099..=0.1 + 1e-12).contains(&farthest), "{farthest}");
}

#[test]
fn new_balls_need_what_the_old_ones_do_not_share() {
    let mut world = start(0.3);
    let add = |world: &mut World<2>| world.add(NewBalls::new(&[[1.0; 2]], &[[0.0; 2]]));
    world.set_masses(&[1e-5, 2e-5].repeat(8)).unwrap();
    assert_refused(add(&mut world), Cause::BadValue, "need a Mass");
    world.set_masses(&[1e-5, INF].repeat(8)).unwrap();
    world.set_species(&[1, 2].repeat(8)).unwrap();
    let mut stepped = world.clone();
    add(&mut world).unwrap();
    assert_eq!(world.masses().last(), Some(1e-5));
    stepped.set_steps_by_species(&[([1, 2], &[[1.2, 1.0]])]).unwrap();
    assert_refused(add(&mut stepped), Cause::BadValue, "need a Species");
    assert_refused(stepped.set_radii(&[0.0]), Cause::BadValue, "Steps");
}
