//! The columns of text files that hold spins, densities, ids, bonds and infinite masses.

use crate::exchange::{DUMP, XYZ, assert_same, read_as};
use crate::{INF, support::assert_refused};
use approx::assert_relative_eq;
use carom::{Bond, Cause, Import, World};
use std::f64::consts::PI;
use std::fs;

/// Two balls in a box that is flat if they are.
fn dump(columns: &str, rows: [&str; 2]) -> String {
    let header =
        "ITEM: TIMESTEP\n0\nITEM: NUMBER OF ATOMS\n2\nITEM: BOX BOUNDS pp pp pp\n0 9\n0 9\n-5 5";
    format!("{header}\nITEM: ATOMS x y z {columns}\n2 2 0 {}\n6 6 0 {}\n", rows[0], rows[1])
}

fn xyz(properties: &str, rows: [&str; 2]) -> String {
    format!("2\nProperties=pos:R:3:{properties}\n2 2 0 {}\n6 6 0 {}\n", rows[0], rows[1])
}

#[test]
fn a_density_gives_the_mass_of_a_sphere() {
    let rows = ["0.5 3", "1 3"];
    for (name, text) in
        [("a.dump", dump("radius density", rows)), ("a.xyz", xyz("radius:R:1:density:R:1", rows))]
    {
        let (solid, flat) =
            (read_as::<3>(name, &text).unwrap(), read_as::<2>(name, &text).unwrap());
        assert_relative_eq!(Vec::from_iter(solid.masses())[..], [PI / 2.0, 4.0 * PI]);
        assert!(flat.masses().eq(solid.masses()));
    }
    let masses = |columns, rows| {
        read_as::<3>("a.dump", dump(columns, rows)).map(|it| Vec::from_iter(it.masses()))
    };
    assert_eq!(masses("radius density mass", ["1 nan 2", "1 3 5"]), Ok(vec![2.0, 5.0]));
    assert_eq!(masses("radius density", ["0 2", "0 5"]), Ok(vec![2.0, 5.0]));
    assert_eq!(masses("density", ["0", "5"]), Ok(vec![1.0, 1.0]));
    assert_refused(masses("radius density", ["1 0", "1 5"]), Cause::BadValue, "density holds 0");
}

#[test]
fn spins_come_from_angular_velocities_or_angular_momenta() {
    // A solid sphere of radius 1/2 and mass 10 has a moment of inertia of 1, and one of mass 20 has 2.
    let momenta = ["0.5 10 1 -2 3", "0.5 20 0 0 8"];
    for (name, text) in [
        ("a.dump", dump("omegaz omegax omegay", ["3 1 -2", "4 0 0"])),
        ("a.dump", dump("radius mass angmomx angmomy angmomz", momenta)),
        ("a.xyz", xyz("angular_velocity:R:3", ["1 -2 3", "0 0 4"])),
        ("a.xyz", xyz("radius:R:1:mass:R:1:angmom:R:3", momenta)),
    ] {
        assert!(read_as::<3>(name, &text).unwrap().spins().eq([[1.0, -2.0, 3.0], [0.0, 0.0, 4.0]]));
        assert_refused(read_as::<2>(name, &text), Cause::BadSize, "spin about x or y");
    }
    let disks = read_as::<2>("a.xyz", xyz("omega:R:1", ["3", "-4"])).unwrap();
    assert!(disks.spins().eq([[0.0, 0.0, 3.0], [0.0, 0.0, -4.0]]));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.dump");
    fs::write(&path, dump("radius angmomz", ["0.5 3", "0 0"])).unwrap();
    assert_refused(Import::<3>::new(&path).build(), Cause::Unsupported, "give Mass or Spin");
    let weighed = Import::<3>::new(&path).masses(&[10.0]).build().unwrap();
    assert!(weighed.spins().eq([[0.0, 0.0, 3.0], [0.0; 3]]));
    assert!(Import::<3>::new(&path).without_spins().build().unwrap().spins().eq([[0.0; 3]; 2]));
}

#[test]
fn ids_are_kept_where_a_world_can_have_them() {
    for (rows, ids) in [
        (["90", "7"], [7, 90]),
        (["4", "0"], [1, 5]),
        (["3e9", "7"], [1, 2]),
        (["4", "-1"], [1, 2]),
    ] {
        let world = read_as::<3>("a.dump", dump("id", rows)).unwrap();
        assert!(world.ids().eq(ids) && world.positions().eq([[6.0, 6.0, 0.0], [2.0, 2.0, 0.0]]));
        assert!(World::<3>::from_bytes(&world.to_bytes()).unwrap().ids().eq(ids));
    }
}

#[test]
fn overlapping_molecules_come_back_with_their_bonds_and_ids() {
    let bond = |a, b| Bond { a, b, shortest: 0.5, longest: 2.0 / 3.0 };
    let bonds =
        [bond(2, 3), bond(2, 4), bond(2, 5), bond(3, 4), bond(3, 5), bond(4, 5), bond(7, 9)];
    let corners = [[0.0, 0.0, 0.0], [0.4, 0.4, 0.0], [0.4, 0.0, 0.4], [0.0, 0.4, 0.4]];
    let mut r = Vec::from_iter((0..9).map(|ball| [2.0 * f64::from(ball), 5.0, 5.0]));
    r[1..5].copy_from_slice(&corners);
    r[8] = [12.6, 5.0, 5.0];
    let u = Vec::from_iter((0..9).map(|ball| [1.0, 2.0, 3.0].map(|k| (k * f64::from(ball)).sin())));
    let start = World::builder(&r, &u).radii(&[0.5]).bonds(&bonds).periodic([true; 3]);
    let mut world = start.bounds(crate::boxed([[0.0, 20.0]; 3])).build().unwrap();
    world.remove(&[1, 6]).and_then(|()| world.advance(3.0)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for path in ["a.xyz", "a.dump"].map(|name| folder.path().join(name)) {
        world.write(&path).unwrap();
        let mut read = Import::new(&path).build().unwrap();
        assert_same(&read, &world);
        assert!(read.ids().eq([2, 3, 4, 5, 7, 8, 9]));
        read.advance(20.0).unwrap();
        assert_relative_eq!(read.energy(), world.energy(), max_relative = 1e-12);
        assert!(World::<3>::from_bytes(&read.to_bytes()).is_ok());

        let looser = bonds.map(|bond| Bond { longest: 0.9, ..bond });
        assert_eq!(Import::<3>::new(&path).bonds(&looser).build().unwrap().bonds(), looser);
        assert_refused(
            Import::<3>::new(&path).bonds(&[bond(1, 2)]).build(),
            Cause::BadValue,
            "ball 1",
        );
    }
    let lost =
        xyz("id:I:1:carom_bond:I:1:carom_bond_min:R:1:carom_bond_max:R:1", ["1 3 0 9", "2 0 0 0"]);
    assert_refused(read_as::<3>("a.xyz", lost), Cause::CorruptFile, "bond to ball 3");
}

#[test]
fn a_hub_does_not_widen_the_rows_and_a_dense_network_needs_xyz() {
    let folder = tempfile::tempdir().unwrap();
    let (r, bond) = ([[0.0; 2]; 40], |a, b| Bond { a, b, shortest: 0.0, longest: 1.0 });
    let star = Vec::from_iter((2..=40).map(|leaf| bond(1, leaf)));
    let network = Vec::from_iter((1..=40).flat_map(|a| (a + 1..=40).map(move |b| bond(a, b))));
    let [star, network] =
        [star, network].map(|it| World::builder(&r, &r).bonds(&it).build().unwrap());
    assert_refused(network.write(folder.path().join("a.dump")), Cause::Unsupported, "use .xyz");
    for (world, name) in [(star, "a.dump"), (network, "a.xyz")] {
        world.write(folder.path().join(name)).unwrap();
        assert_same(&Import::new(&folder.path().join(name)).build().unwrap(), &world);
    }
}

#[test]
fn an_infinite_mass_is_read_in_either_spelling() {
    for (name, text) in [("a.xyz", XYZ), ("a.dump", DUMP)] {
        for mass in ["inf", "1.8e308"] {
            let world =
                read_as::<3>(name, text.replace("0.25 2", &format!("0.25 {mass}"))).unwrap();
            assert!(world.masses().eq([INF, 0.5]));
        }
    }
}
