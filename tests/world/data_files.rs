//! LAMMPS's data files.

use crate::exchange::read_as;
use crate::support::assert_refused;
use crate::{INF, boxed};
use approx::assert_relative_eq;
use carom::{Bond, Cause, Gas, Import, World};
use std::f64::consts::PI;

const HEADER: &str =
    "any title\n\n3 atoms # a remark\n2 atom types\n0 9 xlo xhi\n0 9 ylo yhi\n0 9 zlo zhi\n";

#[test]
fn spheres_come_with_their_masses_velocities_and_spins() {
    let atoms = "\n2 1 1.0 6.0 1 1 1 0 0 0\n7 2 2.0 3.0 5 5 5 1 0 0\n3 1 0 4 8 8 8 0 0 0\n";
    for style in [" # sphere", ""] {
        let text = format!(
            "{HEADER}\nAtoms{style}\n{atoms}\nVelocities\n\n7 1 2 3 4 5 6\n2 0 0 1 0 0 0\n3 0 0 0 0 0 0\n"
        );
        let world = read_as::<3>("in.anything", text).unwrap();
        assert!(
            world.ids().eq([2, 3, 7])
                && world.radii().eq([0.5, 0.0, 1.0])
                && world.periodic() == [true; 3]
        );
        assert_relative_eq!(
            Vec::from_iter(world.masses())[..],
            [PI, 4.0, 4.0 * PI],
            max_relative = 1e-15
        );
        assert_eq!(
            world.velocities().zip(world.spins()).last(),
            Some(([1.0, 2.0, 3.0], [4.0, 5.0, 6.0]))
        );
    }
}

#[test]
fn a_bond_ranges_as_far_as_those_of_its_type_do() {
    let atoms = "Atoms # molecular\n\n1 1 1 8.5 1 1\n2 1 2 0.5 1 1\n3 1 1 0.5 1 2.5\n";
    let text = |bonds: &str| {
        format!(
            "{HEADER}2 bonds\n\nMasses\n\n1 2.5\n2 4\n\nBond Coeffs # fene\n\n1 30 1.5 1 1\n\n{atoms}\nBonds\n\n{bonds}"
        )
    };
    let lengths = |bonds| {
        Vec::from_iter(
            read_as::<3>("a.data", text(bonds))
                .unwrap()
                .bonds()
                .iter()
                .flat_map(|it| [it.shortest, it.longest]),
        )
    };
    assert_eq!(lengths("1 1 1 2\n2 1 3 2\n"), [1.0, 1.5, 1.0, 1.5]);
    assert_relative_eq!(
        lengths("1 1 1 2\n2 2 3 2\n")[..],
        [0.95, 1.05, 1.425, 1.575],
        max_relative = 1e-15
    );
    assert!(
        read_as::<3>("a.data", text("1 1 1 2\n2 1 3 2\n")).unwrap().masses().eq([2.5, 4.0, 2.5])
    );
    assert_refused(read_as::<3>("a.data", text("1 1 1 2\n")), Cause::TruncatedFile, "cut short");
    assert_refused(
        read_as::<3>("a.data", text("1 1 1 2\n2 1 3 4\n")),
        Cause::CorruptFile,
        "atom 4",
    );
}

#[test]
fn atoms_of_an_unknown_style_need_their_columns() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        file.path(),
        format!("{HEADER}\nAtoms\n\n1 1 1 1 1 1\n2 1 1 2 2 2\n3 1 1 3 3 3\n"),
    )
    .unwrap();
    assert_refused(Import::<3>::new(file.path()).build(), Cause::CorruptFile, "Columns");
    let world =
        Import::<3>::new(file.path()).columns(&["id", "", "type", "x", "y", "z"]).build().unwrap();
    assert!(world.positions().eq([[1.0; 3], [2.0; 3], [3.0; 3]]));
}

fn comes_back<const D: usize>(bonds: &[Bond]) {
    let (radii, masses) = ([0.5, 0.3, 0.0].repeat(3), [1.0, INF, 0.25].repeat(3));
    let sides = std::array::from_fn(|axis| [0.0, if axis == 1 { INF } else { 30.0 }]);
    let gas = Gas::<D>::new(9)
        .radii(&radii)
        .masses(&masses)
        .bounds(boxed(sides))
        .region(boxed([[0.0, 30.0]; D]));
    let world = gas.periodic(std::array::from_fn(|axis| axis == 2)).bonds(bonds).build().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("balls.data.gz");
    world.write(&path).and(world.write(&path)).unwrap();
    let read: World<D> = Import::new(&path).build().unwrap();
    assert!(
        read.positions().eq(world.positions())
            && read.velocities().eq(world.velocities())
            && read.radii().eq(world.radii())
    );
    assert_eq!(
        (read.bonds(), read.bounds(), read.periodic()),
        (bonds, world.bounds(), world.periodic())
    );
    assert_relative_eq!(Vec::from_iter(read.masses())[..], masses[..], max_relative = 1e-15);
}

#[test]
fn a_written_file_comes_back() {
    comes_back::<1>(&[]);
    comes_back::<2>(&[]);
    comes_back::<3>(&[
        Bond { a: 1, b: 3, shortest: 0.9, longest: 1.1 },
        Bond { a: 3, b: 4, shortest: 1.0, longest: 2.0 },
    ]);
}

#[test]
fn sides_in_the_wrong_order_are_refused() {
    let atoms = "Atoms # bond\n\n1 1 1 1 1 1\n2 1 1 2 1 1\n3 1 1 3 1 1\n";
    let header = HEADER.replace("0 9 xlo", "9 0 xlo");
    for (count, rows) in [("", ""), ("1 bonds\n", "Bonds\n\n1 1 1 2\n")] {
        let text = format!("{header}{count}\n{atoms}\n{rows}");
        assert_refused(read_as::<3>("a.data", text), Cause::BadBox, "a.data");
    }
}
