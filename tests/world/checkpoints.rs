//! Checkpoints: old ones open, and bad ones are refused.

use crate::promises::varied_worlds;
use crate::sections::Checkpoint;
use crate::{INF, bits, boxed, support::assert_refused};
use approx::assert_abs_diff_eq;
use carom::{Bounds, Cause, Finish, NewBalls, Obstacle, World};
use std::{fs, path::Path};

/// What `version-1.carom` and `version-2.carom` in `tests/fixtures` hold: a ball dropped from 5
/// beside one that has come to rest and slides round the periodic axis, under a moving, heated
/// ceiling, at time 0.5.
fn fixture_world() -> World<2> {
    let (r, u) = ([[2.0, 5.25], [9.5, 0.5]], [[0.0; 2], [2.0, 0.0]]);
    let balls =
        World::builder(&r, &u).radii(&[0.25, 0.5]).masses(&[1.0, 3.0]).periodic([true, false]);
    let mut world = balls.bounds(Bounds::new([[0.0, 10.0], [0.0, 20.0]]).unwrap()).build().unwrap();
    world.set_gravity([0.0, -10.0]).unwrap();
    world.set_restitution(0.75).unwrap();
    world.set_wall_restitution(0.5).unwrap();
    world.set_rest_speed(0.01).unwrap();
    world.move_wall(-4, -1.0).unwrap();
    world.heat_wall(-4, 2.0, 9).unwrap();
    let obstacles = vec![
        Obstacle::Disk { center: [5.0, 9.0], radius: 1.0 },
        Obstacle::Segment { from: [1.0, 9.0], to: [2.0, 9.0] },
        Obstacle::Arc { center: [5.0, 12.0], radius: 1.0, degrees: [0.0, 90.0] },
        Obstacle::Polygon { vertices: vec![[7.0, 9.0], [8.0, 9.0], [8.0, 10.0]] },
    ];
    world.set_obstacles(obstacles).unwrap();
    world.advance(0.5).unwrap();
    world
}

#[test]
fn every_version_opens_whole() {
    for version in 1..=2 {
        assert_is_whole(World::load(format!("tests/fixtures/version-{version}.carom")).unwrap());
    }
}

fn assert_is_whole(mut stored: World<2>) {
    let made = fixture_world();
    assert_eq!((stored.time(), stored.collisions()), (0.5, 1));
    assert!(stored.radii().eq(made.radii()) && stored.masses().eq(made.masses()));
    assert_eq!((stored.obstacles(), stored.periodic()), (made.obstacles(), [true, false]));
    assert_eq!(
        (stored.restitution(), stored.wall_restitution(), stored.rest_speed(), stored.gravity()),
        (0.75, 0.5, 0.01, [0.0, -10.0])
    );
    stored.advance(0.25).unwrap();
    assert_eq!(stored.bounds().sides(), [[0.0, 10.0], [0.0, 19.25]]);
    assert_abs_diff_eq!(
        stored.positions().flatten().collect::<Vec<_>>()[..],
        [2.0, 2.4375, 1.0, 0.5],
        epsilon = 1e-14
    );
}

/// What `version-2-grains.carom` holds: two disks asleep in a stack, and one that a belt is bringing
/// up to speed, under a shaken ceiling, at time 5.
#[test]
fn stored_grains_keep_their_contacts_spins_and_surfaces() {
    let mut stored = World::<2>::load("tests/fixtures/version-2-grains.carom").unwrap();
    assert_eq!((stored.friction(), stored.tangential_restitution()), (0.4, 0.25));
    let lifts: Vec<_> = stored.contacts().unwrap().iter().map(|it| it.force[1].abs()).collect();
    assert_abs_diff_eq!(lifts.iter().sum::<f64>(), 2.0 + 1.0 + 1.0, epsilon = 1e-5);
    assert_abs_diff_eq!(stored.spins().last().unwrap()[2], 2.0, epsilon = 0.01);
    stored.advance_to(21.0).unwrap();
    assert_abs_diff_eq!(stored.velocities().last().unwrap()[0], 1.0, epsilon = 1e-9);
    assert_abs_diff_eq!(stored.work(), 3.0, epsilon = 1e-8);
    assert_abs_diff_eq!(stored.bounds().sides()[1][1], 20.5, epsilon = 1e-12);
}

/// Release 6b19c3f poured these 60 rough disks, and stored them asleep.
#[test]
fn a_stored_pile_stays_at_rest_even_once_it_has_been_woken() {
    let mut stored = World::<2>::load("tests/fixtures/version-2-pile.carom").unwrap();
    let places = Vec::from_iter(stored.positions().flatten());
    stored.advance(10.0).unwrap();
    assert!(stored.positions().flatten().eq(places.iter().copied()));
    stored.set_restitution(0.4).unwrap();
    stored.advance(10.0).unwrap();
    assert!(stored.velocities().all(|u| u == [0.0; 2]));
    let now = Vec::from_iter(stored.positions().flatten());
    assert_abs_diff_eq!(now[..], places[..], epsilon = 1e-3 * 0.4);
}

/// What `version-2-roster.carom` holds: ball 1 has been absorbed, 2 has infinite mass, and 3 is on its
/// way to the same wall, at time 2.
#[test]
fn a_stored_world_keeps_its_ids_species_and_absorbers() {
    let mut stored = World::<2>::load("tests/fixtures/version-2-roster.carom").unwrap();
    assert!(stored.ids().eq([2, 3]) && stored.species().eq([2, 3]) && stored.energy() == 4.0);
    stored.advance(3.0).unwrap();
    assert!(
        stored.absorbed().map(|it| (it.time, it.a, it.u[0])).eq([(1.0, 1, 1.0), (4.0, 3, 2.0)])
    );
    assert_eq!(stored.add(NewBalls::new(&[[1.0; 2]], &[[0.0; 2]])), Ok(4..=4));
}

/// What `version-2-table.carom` holds: a point at the middle of a round lens, inside two curves, in a field.
fn table() -> World<2> {
    let mut world = World::builder(&[[0.0; 2]], &[[2.0, 0.0]]).build().unwrap();
    let points = vec![[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0]];
    let lens = Obstacle::Disk { center: [0.0; 2], radius: 1.0 };
    let ledge = Obstacle::traced(|x| [x, 5.0], [-1.0, 1.0]).unwrap();
    world.set_obstacles(vec![lens, Obstacle::Curve { points, is_closed: true }, ledge]).unwrap();
    world.set_surface([-7], Finish::default().energy(-1.5)).unwrap();
    world.set_cyclotron(2.0).unwrap();
    world
}

#[test]
fn a_stored_table_keeps_its_curves_its_field_and_its_energies() {
    let mut stored = World::<2>::load("tests/fixtures/version-2-table.carom").unwrap();
    assert_eq!((stored.obstacles(), stored.energy()), (table().obstacles(), 0.5));
    // Its orbit has the lens's radius, so it leaves after a sixth of a turn.
    stored.collide(1).unwrap();
    assert_abs_diff_eq!(stored.time(), std::f64::consts::PI / 6.0, epsilon = 1e-15);
}

/// A checkpoint with one more section, of three bytes.
fn with_section(bytes: &[u8], name: &str) -> Vec<u8> {
    let mut checkpoint = Checkpoint::parse(bytes);
    checkpoint.sections.insert(0, (name.into(), vec![1, 2, 3]));
    checkpoint.sealed(&checkpoint.payload())
}

#[test]
fn an_unknown_section_is_refused_if_it_matters_and_skipped_if_not() {
    let world = fixture_world();
    let open = |name| World::<2>::from_bytes(&with_section(&world.to_bytes(), name));
    assert_refused(open("Charge"), Cause::NewerFile, "Charge");
    assert!(bits(&open("remark").unwrap()) == bits(&world));
    assert_refused(open("Balls"), Cause::CorruptFile, "twice");
    assert_refused(open(""), Cause::CorruptFile, "name");
}

#[test]
fn a_setting_at_its_default_is_not_stored() {
    let mentions = |world: &World<2>| world.to_bytes().windows(7).any(|text| text == b"Gravity");
    let mut world = fixture_world();
    assert!(mentions(&world));
    world.set_gravity([0.0; 2]).unwrap();
    assert!(!mentions(&world));
}

#[test]
fn bad_files_are_refused_by_cause() {
    let good = fixture_world().to_bytes();
    let open = |bytes: &[u8]| World::<2>::from_bytes(bytes);
    for length in 0..good.len() {
        assert_refused(open(&good[..length]), Cause::TruncatedFile, "cut short");
    }
    for bit in 8 * 24..8 * good.len() {
        let mut flipped = good.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_refused(open(&flipped), Cause::CorruptFile, "checksum");
    }
    assert_refused(open(&[&good[..], &[0]].concat()), Cause::CorruptFile, "checksum");
    assert_refused(open(&[&good[..8], &[3], &good[9..]].concat()), Cause::NewerFile, "version 3");
    assert_refused(World::<3>::from_bytes(&good), Cause::BadSize, "2D");
    assert_refused(World::<2>::load("Cargo.toml"), Cause::ForeignFile, "Cargo.toml");
    assert_refused(World::<2>::load("absent"), Cause::FileAccess, "absent");
}

#[test]
fn a_save_replaces_the_file_whole_or_not_at_all() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sauvé ici");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let [first, second, _] = varied_worlds();
    first.save(folder.join("gas")).unwrap();
    fs::hard_link(folder.join("gas"), folder.join("older")).unwrap();
    second.save(folder.join("gas")).unwrap();
    assert!(bits(&World::<2>::load(folder.join("gas")).unwrap()) == bits(&second));
    assert!(
        bits(&World::<2>::load(folder.join("older")).unwrap()) == bits(&first),
        "it wrote in place"
    );
    assert_refused(first.save(folder.join("no/such")), Cause::FileAccess, "such");
    assert_refused(first.save(&folder), Cause::FileAccess, "not a file");
    assert_eq!(folder.read_dir().unwrap().count(), 2);
}

#[test]
fn a_speed_whose_square_overflows_is_refused() {
    let mut checkpoint = Checkpoint::parse(&table().to_bytes());
    let balls = checkpoint.sections.iter_mut().find(|it| it.0 == "Balls").unwrap();
    balls.1[16..24].copy_from_slice(&1e300f64.to_le_bytes());
    let opened = World::<2>::from_bytes(&checkpoint.sealed(&checkpoint.payload()));
    assert_refused(opened, Cause::CorruptFile, "fast");
}

#[test]
fn a_ball_that_has_come_to_spin_faster_than_could_be_set_is_stored() {
    let ball = World::builder(&[[0.0, 2e-50]], &[[1e20, -1e20]]).radii(&[1e-50]);
    let mut world = ball.bounds(boxed([[-INF, INF], [0.0, INF]])).build().unwrap();
    world.set_wall_friction(1.0).unwrap();
    assert_eq!(world.collide(1), Ok(1));
    assert!(world.spins().all(|spin| spin[2] < -1e69));
    assert!(World::<2>::from_bytes(&world.to_bytes()).unwrap().spins().eq(world.spins()));
}
