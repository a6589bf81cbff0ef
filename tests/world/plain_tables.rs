//! Tables and CSV, as spreadsheets and particle tracking save them, and XYZ whose comment names its columns.

use crate::INF;
use crate::exchange::read_as;
use crate::support::assert_refused;
use approx::assert_abs_diff_eq;
use carom::{Cause, Gas, Import, Result, World};
use std::fs;

fn read_with<const D: usize>(text: &str, columns: &[&str]) -> Result<Vec<World<D>>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), text).unwrap();
    Ok(Import::new(file.path())
        .columns(columns)
        .read_all()?
        .into_iter()
        .map(|it| it.world)
        .collect())
}

#[track_caller]
fn assert_two_disks(text: &str, columns: &[&str]) {
    let world =
        &read_with::<2>(text, columns).unwrap_or_else(|error| panic!("{error}, in {text}"))[0];
    let found = Vec::from_iter(
        world.positions().zip(world.radii()).flat_map(|([x, y], radius)| [x, y, radius]),
    );
    assert_abs_diff_eq!(found[..], [1.5, -2.0, 0.25, 4.0, 3.125, 0.5], epsilon = 1e-15);
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    for text in [
        "x,y,radius\n1.5,-2,0.25\n4,3.125,0.5\n",
        "\u{feff}Radius, Y, X\r\n0.25, -2, 1.5\r\n\r\n,,\r\n0.5, 3.125, 4",
        "sep=;\nRun 3, x and y of 2 disks;;\n;;\nX (mm);Y (mm);R (mm)\n1,5;\u{2212}2;0,25\n4;3,125;0,5\n",
        "Radius[m] PosX[m] PosY[m]\n 0.25 1.5 -2\n 0.5 4 3.125\n",
        "# made on 2026-03-01\n# x [cm]  y [cm]  diameter [mm]\n1.5 -2 5\n# a remark\n4 3.125 10\n",
        "x_mm\ty_mm\tnote\tradius_um\n1,5\t-2\t\t250\n4\t3,125\tbig one\t500\n",
        "x,y,d,remark\nmm,mm,cm,\n1.5,-2,0.05,\"one, of\ntwo\"\n4,3.125,0.1,\n",
        "\"\",\"x\",\"y\",\"r\"\n\"1\",\"1,5\",\"-2\",\"0,25\"\n\"2\",\"4\",\"3,125\",\"0,5\"\n",
        "Position_1,Position_2,Radius\n1.5,-2,0.25\n4,3.125,0.5\n",
        "mass,x,y,r,type\n,1.5,-2,0.25,\n# 9,9,9,9,9\n,4,3.125,0.5,\n",
        "2\nx y r\n1.5 -2 0.25\n4 3.125 0.5\n",
        "id,x,y,radius\n#9,4,3.125,0.5\n#7,1.5,-2,0.25\n",
        "# x y r\n1.5,-2,0.25\n4,3.125,0.5\n",
        "# x,y,r\n1.5 -2 0.25\n4 3.125 0.5\n",
        "\"x\" \"y\" \"r\"\n\"1\" 1.5 -2 0.25\n\"2\" 4 3.125 0.5\n",
        " ,Label,X,Y,EquivDiameter\n1,a,1.5,-2,0.5\n2,a,4,3.125,1\n3,Mean,2.75,0.56,0.75\n4,SD,1.8,3.6,0.35\n",
        "Particle Position X,Particle Position Y,Particle Radius\n1.5,-2,0.25\n4,3.125,0.5\n",
    ] {
        assert_two_disks(text, &[]);
    }
}

#[test]
fn a_table_may_have_ten_thousand_columns_and_begin_in_its_200th_row() {
    let wide = |more: usize| {
        let (names, ones) =
            (String::from_iter((0..more).map(|it| format!(",q{it}"))), ",1".repeat(more));
        format!("x,y,r{names}\n1.5,-2,0.25{ones}\n4,3.125,0.5{ones}\n")
    };
    assert_two_disks(&wide(9997), &[]);
    assert_refused(read_with::<2>(&wide(9998), &[]), Cause::TooLarge, "10001 columns");
    let late = |titles: usize| "title\n".repeat(titles) + &wide(0);
    assert_two_disks(&late(199), &[]);
    assert_refused(read_with::<2>(&late(200), &[]), Cause::ForeignFile, "first 200 rows");
}

#[test]
fn columns_name_what_the_file_does_not() {
    let bare = "1.5 -2 0.25\n4 3.125 0.5\n";
    assert_refused(read_with::<2>(bare, &[]), Cause::CorruptFile, "Columns");
    assert_two_disks(bare, &["X", "y", "radius"]);
    assert_two_disks(
        "my disks\na;b (cm);c (cm);size (mm)\n7;1,5;-2;5\n8;4;3,125;10\n",
        &["", "x", "y", "diameter"],
    );
    assert_two_disks("2\nplain XYZ\n1.5 -2 0.25\n4 3.125 0.5\n", &["x", "y", "radius"]);
    assert_eq!(
        Vec::from_iter(read_with::<2>("1,2\n3,4\n", &[]).unwrap()[0].positions()),
        [[1.0, 2.0], [3.0, 4.0]]
    );
    assert_refused(read_with::<2>(bare, &["x", "y"]), Cause::BadSize, "3 columns");
    assert_refused(read_with::<2>(bare, &["x", "y", "raduis"]), Cause::BadValue, "raduis");
    assert_refused(
        read_with::<2>("1\nProperties=pos:R:2\n1 2\n", &["y", "x"]),
        Cause::BadValue,
        "leave out Columns",
    );
}

#[test]
fn an_ambiguous_or_damaged_table_says_why() {
    for (text, words) in [
        ("x,y,size\n1,2,3\n", "radius or a diameter"),
        ("x,y,PosX\n1,2,3\n", "'x' and 'PosX'"),
        ("x\ty\n1,234\t2\n", "thousands"),
        ("x;y\n1.234;0,5\n", "one decimal mark"),
        ("x,y\n1,5,2,5\n", "decimal comma"),
        ("x,y,r\n1,,3\n4,5,1\n", "line 2: column 2 is empty"),
        ("x,y,r\n1,2,\n4,5,1\n", "line 3: column 3"),
        ("x,y\n#DIV/0!,2\n4,5\n", "line 2: '#DIV/0!'"),
        ("x,y,type\n1,2,glass\n4,5,Glass\n", "may be one"),
        ("x,y\nNaN,2\n3,4\n", "line 2: 'NaN'"),
        ("x,y\n1,2\n#N/A,4\n", "line 3"),
        ("x,y\n1,2\nTotal,4\n5,6\n", "line 4"),
        ("colour,x,y\nred,1,2\n#ff0000,3,4\n", "balls or comments"),
        ("x y\n1:2\n", "line 2"),
        ("x,z\n1,2\n", "no y"),
        ("x (px),y (px),r (mm)\n1,2,3\n", "one unit"),
        ("t,x,y\n0,1,2\n1,3,4\n", "one frame or several"),
        ("width,height\n1,2\n", "Columns"),
    ] {
        assert_refused(read_with::<2>(text, &[]), Cause::CorruptFile, words);
    }
    assert_refused(
        read_with::<2>("Dear reader,\nno balls here.\n", &[]),
        Cause::ForeignFile,
        "not XYZ",
    );
}

/// The mass there is a brightness, and the size a radius of gyration.
#[test]
fn tracks_are_parted_into_frames() {
    let tracks = ",y,x,mass,size,ecc,frame,particle\n0,2,1,900,3,0.1,5,0\n1,4,3,800,3,0.1,6,0\n2,8,7,700,3,0.1,5,1\n";
    let frames = read_with::<2>(tracks, &[]).unwrap();
    assert_eq!(
        Vec::from_iter(frames.iter().map(|it| Vec::from_iter(it.positions()))),
        [&[[1.0, 2.0], [7.0, 8.0]][..], &[[3.0, 4.0]]]
    );
    assert!(
        frames[0].masses().eq([1.0; 2])
            && frames[0].radii().eq([0.0; 2])
            && frames[0].ids().eq([1, 2])
    );
    assert_eq!(read_with::<2>("t,id,x,y\n0,1,0,0\n1,1,2,0\n", &[]).unwrap().len(), 2);
    assert_eq!(
        read_with::<2>("x,y\n0,0\nx,y\n2,0\n# t = 2\n4,0\n# a remark\n5,0\n", &[]).unwrap().len(),
        3
    );
    let moving =
        read_with::<3>("Points:0,Points:1,Points:2,v:0,v:1,v:2\n1,2,3,4,5,6\n", &[]).unwrap();
    assert!(moving[0].velocities().eq([[4.0, 5.0, 6.0]]));
}

fn comes_back<const D: usize>() {
    let (species, masses) = ([3, 1].repeat(5), [0.1, INF].repeat(5));
    let mut world = Gas::<D>::new(10).species(&species).masses(&masses).build().unwrap();
    if D > 1 {
        world.set_spins(&[[f64::from(D == 3), 0.0, 1.0 / 3.0], [0.0; 3]].repeat(5)).unwrap();
    }
    world.remove(&[4]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("balls.csv");
    world.write(&path).and(world.write(&path)).unwrap();
    let read = Import::new(&path).bounds(world.bounds()).build().unwrap();
    crate::exchange::assert_same(&read, &world);
    assert!(read.ids().eq(world.ids()));
    assert_refused(world.append(&path), Cause::Unsupported, "one frame");
    fs::write(&path, "name,mark\nAda,71\n").unwrap();
    assert_refused(world.write(&path), Cause::ForeignFile, "kept");
}

#[test]
fn a_written_table_comes_back_to_the_last_digit() {
    comes_back::<1>();
    comes_back::<2>();
    comes_back::<3>();
}

#[test]
fn a_comment_may_give_the_columns_and_the_cell() {
    let world = read_as::<3>(
        "a.xyz",
        "2\nstep:4 columns:name,pos,vel cell:10,10,8\nB 1 2 3 4 5 6\nA -1 0 0 0 0 1\n",
    )
    .unwrap();
    assert_eq!(
        (world.bounds().sides(), world.periodic()),
        ([[-5.0, 5.0], [-5.0, 5.0], [-4.0, 4.0]], [true; 3])
    );
    assert!(
        world.velocities().eq([[4.0, 5.0, 6.0], [0.0, 0.0, 1.0]]) && world.species().eq([2, 1])
    );
    let flat = read_as::<2>("a.xyz", "1\ncolumns:id,pos,radius cell:10,8\nA 1 2 0.5\n").unwrap();
    assert!(flat.bounds().sides() == [[0.0, 10.0], [0.0, 8.0]] && flat.radii().eq([0.5]));
}

#[test]
fn momenta_are_divided_by_a_mass_that_is_given() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "1\nProperties=species:S:1:pos:R:3:momenta:R:3\nAr 0 0 1 1 2 0\n")
        .unwrap();
    let world = Import::<3>::new(file.path()).masses(&[39.948]).build().unwrap();
    assert!(world.velocities().eq([[1.0 / 39.948, 2.0 / 39.948, 0.0]]));
}

#[test]
fn a_molecule_outside_its_cell_is_in_open_space() {
    let world = read_as::<3>(
        "a.xyz",
        "2\nLattice=\"5 0 0 0 5 0 0 0 5\" pbc=\"F F F\"\nO 0 0 0.1\nH 0 -0.8 -0.5\n",
    )
    .unwrap();
    assert_eq!((world.bounds().sides(), world.count()), ([[-INF, INF]; 3], 2));
}
