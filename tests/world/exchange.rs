//! Text files for and from other programs.

use crate::{INF, boxed, support::assert_refused};
use carom::{Cause, Gas, Import, Result, World};
use std::fs;

pub fn read_as<const D: usize>(name: &str, text: impl AsRef<[u8]>) -> Result<World<D>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    Import::new(&folder.path().join(name)).build()
}

pub fn assert_same<const D: usize>(read: &World<D>, world: &World<D>) {
    assert!(read.positions().eq(world.positions()) && read.velocities().eq(world.velocities()));
    assert!(
        read.radii().eq(world.radii())
            && read.masses().eq(world.masses())
            && read.species().eq(world.species())
    );
    assert!(read.spins().eq(world.spins()));
    assert_eq!(read.bonds(), world.bonds());
    assert_eq!((read.bounds(), read.periodic()), (world.bounds(), world.periodic()));
}

fn assert_round_trips<const D: usize>(sides: [[f64; 2]; D], periodic: [bool; D]) {
    let (radii, masses) = ([0.1, 0.3, 0.0].repeat(10), [1e-7, 1.0 / 3.0, INF].repeat(10));
    let species = [2, 10, 700].repeat(10);
    let gas = Gas::new(30).radii(&radii).masses(&masses).species(&species).periodic(periodic);
    let mut world = gas.bounds(boxed(sides)).region(boxed([[0.0, 9.0]; D])).build().unwrap();
    let tip = if D == 3 { -0.7 } else { 0.0 };
    let spins = [[tip, tip / 3.0, 1e-9], [0.0, 0.0, -7.0 / 3.0], [0.0; 3]].repeat(10);
    world.set_spins(&spins).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.xyz", "b.ExtXYZ", "c.lammpstrj", "d.DUMP"] {
        let (path, first) = (folder.path().join(name), world.clone());
        world.write(&path).unwrap();
        world.advance(0.01).unwrap();
        world.append(&path).unwrap();
        assert_same(&Import::new(&path).build().unwrap(), &world);
        assert_same(&Import::new(&path).frame(1).build().unwrap(), &first);
        assert_refused(Import::<D>::new(&path).frame(3).build(), Cause::BadValue, "has 2");
    }
}

#[test]
fn a_round_trip_loses_no_digit() {
    assert_round_trips([[0.1, 7.3], [-1.0 / 3.0, INF]], [true, false]);
    assert_round_trips([[-INF, INF], [-0.7, 5.9], [1e-3, 6.1]], [false, false, true]);
}

#[test]
fn a_sph_file_keeps_what_it_can_hold() {
    let (folder, species) = (tempfile::tempdir().unwrap(), [1, 26].repeat(20));
    let mut world =
        Gas::new(40).species(&species).temperature(0.0).periodic([true; 3]).build().unwrap();
    let path = folder.path().join("gas.sph");
    world.append(&path).unwrap();
    world.append(&path).unwrap();
    assert_same(&Import::new(&path).frame(2).build().unwrap(), &world);
    world.set_species(&[27]).unwrap();
    assert_refused(world.write(&path), Cause::Unsupported, "26");
    assert_refused(two_balls().write(&path), Cause::Unsupported, "walls");
    assert_refused(two_balls().append(&path), Cause::Unsupported, "use .xyz");
    assert_eq!(Import::<3>::new(&path).frame(2).build().unwrap().count(), 40);
}

pub const XYZ: &str = "2
Lattice=\"10 0 0 0 8 0 0 0 6\" pbc=\"T T F\" Properties=species:S:1:pos:R:3:velo:R:3:radius:R:1:mass:R:1
Ar 1 2 3 0.5 0 -1 0.25 2
Ne 5 6 1.5 0 4 0 0.5 0.5
";

pub const DUMP: &str = "ITEM: TIMESTEP
0
ITEM: NUMBER OF ATOMS
2
ITEM: BOX BOUNDS pp pp ff
0 10
0 8
0 6
ITEM: ATOMS id type x y z vx vy vz radius mass
1 1 1 2 3 0.5 0 -1 0.25 2
2 2 5 6 1.5 0 4 0 0.5 0.5
";

pub const SPH: &str = "2\n10 8 6\na 1 2 3 0.25\nb 5 6 1.5 0.5\n";

pub fn two_balls() -> World<3> {
    let start =
        World::builder(&[[1.0, 2.0, 3.0], [5.0, 6.0, 1.5]], &[[0.5, 0.0, -1.0], [0.0, 4.0, 0.0]]);
    let start = start
        .radii(&[0.25, 0.5])
        .masses(&[2.0, 0.5])
        .species(&[1, 2])
        .periodic([true, true, false]);
    start.bounds(boxed([[0.0, 10.0], [0.0, 8.0], [0.0, 6.0]])).build().unwrap()
}

#[test]
fn columns_come_in_any_order_and_any_of_their_forms() {
    let xyz = "2
note='it is 5\" wide' pbc = [True, T, false] PROPERTIES=\"id:I:1:diameter:R:1:force:R:2:momenta:R:3:masses:R:1:pos:R:3:Z:I:1\" flag lattice=[[10,0,0],[0,8,0],[0,0,6]]
90 1.0D0 9 9 0 2 0 .5 -5 +14 15e-1 2
7 0.5 9 9 1 0 -2 2 1 2 3 1";
    let dump = "ITEM: UNITS\nlj\nITEM: TIME\n0.5\nITEM: TIMESTEP\n7\nITEM: NUMBER OF ATOMS\n2
ITEM: BOX BOUNDS xy xz yz pp pp ff\n0 10 0\n0 8 0\n0 6 0
ITEM: ATOMS diameter zs xu ysu c_pe[1] vz vy vx mass element type id
1 0.25 25 -0.25 nan 0 4 0 0.5 A 2 12
0.5 0.5 1 0.25 nan -1 0 0.5 2 B 1 3\n";
    for (name, text) in [("a.xyz", XYZ), ("a.xyz", xyz), ("a.dump", DUMP), ("dump.melt", dump)] {
        assert_same(&read_as(name, text).unwrap(), &two_balls());
    }
}

#[test]
fn text_as_people_save_it_reads_the_same() {
    for (name, text) in [("a.xyz", XYZ), ("a.dump", DUMP), ("a.sph", SPH)] {
        let clean = read_as::<3>(name, text).unwrap();
        let wide = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        assert_same(&read_as(name, wide.collect::<Vec<_>>()).unwrap(), &clean);
        let spaced = format!("\u{feff}\n{}\n\n", text.replace(' ', " \t").replace('\n', " \n "));
        for variant in
            [text.replace('\n', "\r\n"), text.replace('\n', "\r"), spaced, text.trim().into()]
        {
            assert_same(&read_as(name, variant).unwrap(), &clean);
        }
    }
}

#[test]
fn plain_xyz_gives_points_at_rest_in_open_space() {
    for text in ["2\n\nH 0 0 0\nC 1 2 0\n", "2\nE = -3, it's \"mine\n1 0.0 0 0 9\n0 1 2 0 9\n"] {
        let world = read_as::<2>("a.xyz", text).unwrap();
        assert!(world.positions().eq([[0.0; 2], [1.0, 2.0]]) && world.species().eq([2, 1]));
        assert!(
            world.energy() == 0.0
                && world.radii().eq([0.0; 2])
                && world.bounds() == carom::Bounds::OPEN
        );
    }
    assert_refused(read_as::<2>("a.xyz", XYZ), Cause::BadSize, "not 2D");
}

#[test]
fn faults_are_refused_with_their_line_and_cause() {
    let cases = [
        ("a.xyz", XYZ.replace("1.5", "1,5"), Cause::CorruptFile, "line 4: '1,5' is not a number"),
        ("a.xyz", XYZ.replace("0 8 0", "0 8,5 0"), Cause::CorruptFile, "line 2: Lattice"),
        ("a.dump", DUMP.replace("1.5", "nan"), Cause::CorruptFile, "line 11: 'nan'"),
        ("a.dump", DUMP.replace("2 2 5", "1 2 5"), Cause::CorruptFile, "id 1 twice"),
        ("a.sph", SPH.replace("0.25", "-1"), Cause::CorruptFile, "line 3: a Radius cannot be -1"),
        ("a.sph", SPH.replace(" 0.25", ""), Cause::CorruptFile, "line 3"),
        ("a.sph", SPH.replacen('2', "15000000", 1), Cause::TruncatedFile, "ball 3 of 15000000"),
        ("a.sph", SPH.replacen('2', "99999999999999999999", 1), Cause::TooLarge, "line 1"),
        (
            "a.xyz",
            format!("{XYZ}{}", &XYZ[..XYZ.len() - 9]),
            Cause::TruncatedFile,
            "Frame 1 is the last whole",
        ),
        ("a.xyz", XYZ.replace("velo:R:3", "velo:R:99999999999"), Cause::TooLarge, "columns"),
        (
            "a.xyz",
            XYZ.replace("velo", "momenta").replace("mass", "q"),
            Cause::Unsupported,
            "no masses",
        ),
        ("a.xyz", "\n".into(), Cause::TruncatedFile, "empty"),
    ];
    for (name, text, cause, words) in cases {
        assert_refused(read_as::<3>(name, text), cause, words);
    }
    assert_refused(read_as::<3>("a.xyz", two_balls().to_bytes()), Cause::ForeignFile, "load");
}

#[test]
fn plain_xyz_is_never_shifted_by_a_column() {
    let text = |rows: &str| format!("{}\n\n{rows}\n", rows.lines().count());
    for rows in [
        "1.5 2.5 3.5",
        "2 1.5 2.5 3.5",
        "H 1.5 2.5 3.5 0.5",
        "1 1.5 2.5 3.5 7",
        "1 1.5 2.5 3.5\n1 2 2.5 3.5",
    ] {
        let world = read_as::<3>("a.xyz", text(rows)).unwrap();
        assert_eq!(world.positions().next(), Some([1.5, 2.5, 3.5]), "{rows}");
    }
    for rows in ["1 2 3", "7 1 2 3", "H 1 2 3 0.5"] {
        assert!(read_as::<3>("a.xyz", text(rows)).unwrap().positions().eq([[1.0, 2.0, 3.0]]));
    }
    for rows in [
        "1.5 2.5 3.5 0.5",
        "0 0 0 0.5\n1.5 2.5 3.5 0.5",
        "-1 2 3 0.5",
        "1.5 2.5 3.5 0.1 0.2 0.3",
        "1 1 1.5 2.5 3.5",
        "1 1 0 0 0\n2 1 1 0 0",
        "H 1 1.5 2.5 3.5",
        "1 1 1.5 2.5\n2 1 3.5 2.5",
        "1 1.5 2.5\n2 3.5 2.5",
    ] {
        assert_refused(read_as::<3>("a.xyz", text(rows)), Cause::CorruptFile, "Properties=");
    }
    // The remedies that the messages give.
    for named in [
        "1\nProperties=pos:R:3:radius:R:1\n1.5 2.5 3.5 0.5\n",
        "1\nProperties=id:I:1:type:I:1:pos:R:3\n1 1 1.5 2.5 3.5\n",
    ] {
        assert!(read_as::<3>("a.xyz", named).unwrap().positions().eq([[1.5, 2.5, 3.5]]));
    }
}

#[test]
fn a_file_of_another_kind_is_neither_replaced_nor_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let world = Gas::new(2).periodic([true; 3]).packing(0.01).build().unwrap();
    let (checkpoint, padded) = (world.to_bytes(), [&[0; 500][..], b"data"].concat());
    let others: [&[u8]; 6] =
        [&checkpoint, &padded, b"notes", b"Ideas\n", b"2\nbuy\nmilk\neggs\n", b"1 2 3\n4 5 6\n"];
    for (name, own, other) in [("a.xyz", XYZ, DUMP), ("dump.m", DUMP, XYZ), ("a.sph", SPH, XYZ)] {
        let path = folder.path().join(name);
        for bytes in others.into_iter().chain([other.as_bytes()]) {
            fs::write(&path, bytes).unwrap();
            assert_refused(world.write(&path), Cause::ForeignFile, "it is kept");
            assert_refused(world.append(&path), Cause::ForeignFile, "no frame can be added");
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
        for length in 0..=own.len() {
            fs::write(&path, &own[..length]).unwrap();
            world.write(&path).unwrap();
            assert_refused(Import::<3>::new(&path).frame(2).build(), Cause::BadValue, "has 1");
        }
    }
}

#[test]
fn a_sheared_box_is_written_as_a_tilted_cell() {
    let mut world =
        Gas::new(4).bounds(boxed([[0.0, 10.0]; 2])).periodic([true; 2]).build().unwrap();
    world.set_shear_rate(-0.25).and_then(|()| world.advance(1.0)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (name, cell) in [
        ("a.xyz", "Lattice=\"10.0 0.0 0.0 -2.5 10.0 0.0 "),
        ("a.dump", "BOX BOUNDS xy xz yz pp pp pp\n-2.5 10.0 -2.5\n0.0 10.0 0.0\n"),
    ] {
        world.write(folder.path().join(name)).unwrap();
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(text.contains(cell), "{text}");
    }
    assert_refused(world.write(folder.path().join("a.sph")), Cause::Unsupported, "sheared");
}
