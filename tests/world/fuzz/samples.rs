//! Sound files of every format that is read as text or as a mesh, for mutating.

use crate::{INF, boxed};
use carom::{Bond, Gas, World};
use std::array::from_fn;
use std::fs;

pub struct Sample {
    pub name: String,
    pub dimensions: usize,
    pub bytes: Vec<u8>,
}

/// In the dialects of other programs.
const FOREIGN: [(&str, usize, &str); 21] = [
    ("a.xyz", 3, "2\nwater\nO 0 0 0.1\nH 0 -0.8 -0.5\n2\n\n1 0 0 0.1\n2 0 -0.8 -0.5\n"),
    (
        "a.xyz",
        3,
        "2\nstep:4 columns:name,pos,vel,radius cell:10,10,8\nB 1 2 3 4 5 6 1\nA -1 0 0 0 0 1 0.5\n",
    ),
    (
        "a.xyz",
        3,
        "2\nLattice=\"0 5 5 5 0 5 5 5 0\" Origin=[1, 0, 0] pbc='T T T' \
         Properties=Z:I:1:pos:R:3:momenta:R:3:diameter:R:1:density:R:1:angmom:R:3\n\
         8 1 2 3 1 0 0 1 2 0 0 1\n1 1.95 2 3 0 1 0 1 3 0 1 0\n",
    ),
    (
        "a.dump",
        3,
        "ITEM: UNITS\nlj\nITEM: TIME\n0.5\nITEM: TIMESTEP\n10\nITEM: NUMBER OF ATOMS\n2\n\
         ITEM: BOX BOUNDS xy xz yz pp pp fs\n0 11 1\n0 8 0\n0 6 0\n\
         ITEM: ATOMS id element xs ys zs diameter density angmomx angmomy angmomz\n\
         7 Ar 0.1 0.2 0.3 1 2 0 0 1\n0 Ne 0.5 0.6 0.7 0.5 1 1 0 0\n",
    ),
    (
        "a.dump",
        3,
        "ITEM: TIMESTEP\n0\nITEM: NUMBER OF ATOMS\n2\nITEM: BOX BOUNDS abc origin pp pp pp\n\
         6 1 0 0\n-1 6 0 0\n0 1 6 -3\nITEM: ATOMS id type xu yu zu vx vy vz radius\n\
         1 1 1 2 13 0.5 0 -1 0.25\n2 2 5 6 1.5 0 4 0 0.5\n",
    ),
    ("a.sph", 3, "&2\n10 0 0 0 8 0 0 0 6\na 1 2 3 0.25\nb 5 6 1.5 0.5\n"),
    (
        "a.data",
        3,
        "title\n\n3 atoms # a remark\n2 atom types\n2 bonds\n0 9 xlo xhi\n0 9 ylo yhi\n0 9 zlo zhi\n\
         1 0 0 xy xz yz\n\nMasses\n\n1 2.5\n2 4\n\nBond Coeffs # fene\n\n1 30 1.5 1 1\n\n\
         Atoms # molecular\n\n1 1 1 8.5 1 1\n2 1 2 0.5 1 1\n3 1 1 0.5 1 2.5\n\nBonds\n\n1 1 1 2\n2 1 3 2\n",
    ),
    (
        "a.data",
        3,
        "title\n\n2 atoms\n9 1 0 avec\n0 9 0 bvec\n0 1 9 cvec\n0 0 0 abc origin\n\nAtoms\n\n\
         2 1 1.0 6.0 1 1 1 0 0 0\n7 2 2.0 3.0 5 5 5 1 0 0\n\nVelocities\n\n7 1 2 3 4 5 6\n2 0 0 1 0 0 0\n",
    ),
    (
        "a.csv",
        2,
        "sep=;\nRun 3, x and y;;\n;;\nX (mm);Y (mm);R (cm)\n1,5;\u{2212}2;0,025\n4;3,125;0,05\n",
    ),
    (
        "a.txt",
        2,
        "# made today\n# x [cm]  y [cm]  diameter [mm]\n1.5 -2 5\n# a remark\n4 3.125 10\n",
    ),
    ("a.txt", 2, "x_mm\ty_mm\tnote\tradius_um\n1,5\t-2\t\t250\n4\t3,125\tbig one\t500\n"),
    (
        "a.csv",
        2,
        "\u{feff}x,y,d,remark\r\nmm,mm,cm,\r\n1.5,-2,0.05,\"one, of\ntwo\"\r\n4,3.125,0.1,\r\n",
    ),
    ("a.txt", 2, "\"x\" \"y\" \"r\"\n\"1\" 1.5 -2 0.25\n\"2\" 4 3.125 0.5\n"),
    (
        "a.csv",
        2,
        " ,Label,X,Y,EquivDiameter\n1,a,1.5,-2,0.5\n2,a,4,3.125,1\n3,Mean,2.75,0.56,0.75\n",
    ),
    ("a.csv", 2, ",y,x,mass,size,ecc,frame,particle\n0,2,1,900,3,0.1,5,0\n1,4,3,800,3,0.1,6,0\n"),
    ("a.csv", 2, "t|id|x|y|u|v|spin|type\n0|1|0|0|1|0|2|glass\n1|1|2|0|0|1|0|steel\n"),
    ("a.csv", 2, "x,y\n0,0\nx,y\n2,0\n# t = 2\n4,0\n% a remark\n5,0\n"),
    (
        "a.csv",
        3,
        "Points:0,Points:1,Points:2,v:0,v:1,v:2,r,density\n1,2,3,4,5,6,1,2\n2.9,2,3,0,0,0,1,2\n",
    ),
    ("a.txt", 2, "1 2\n3 4\n"),
    (
        "a.stl",
        3,
        "solid a\n facet normal 0 0 1\n outer loop\n vertex 0 0 0\n vertex 2 0 0\n vertex 2 1 0.5\n \
         endloop\n endfacet\n facet normal 0 0 1\n outer loop\n vertex 0 0 0\n vertex 2 1 0.5\n \
         vertex 0 1 0.5\n endloop\n endfacet\nendsolid a\n",
    ),
    (
        "a.obj",
        3,
        "# a notch\no ramp\nv 0 3 0\nv 0 0 0\nv 3 0 0 1\nv 3 3 0\nv 2 1 0\nv 1 1 0\nv 1 1 -2\nvn 0 0 1\n\
         f 1//1 2//1 3//1 \\\n 4 5 6\nf -1 1/1 2\n",
    ),
];

fn binary_stl() -> Vec<u8> {
    let numbers = [0f32, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 2.0, 1.0, 0.5];
    let face = [numbers.map(f32::to_le_bytes).as_flattened(), &[0; 2]].concat();
    [&[b' '; 80][..], &1u32.to_le_bytes(), &face].concat()
}

/// In each format that has one of these `endings`, with two frames if it can hold them.
fn written<const D: usize>(world: &World<D>, endings: &[&str]) -> Vec<Sample> {
    let folder = tempfile::tempdir().unwrap();
    let sample = |ending: &&str| {
        let name = format!("own.{ending}");
        let path = folder.path().join(&name);
        world.write(&path).unwrap();
        if !matches!(*ending, "data" | "csv") {
            world.append(&path).unwrap();
        }
        Sample { name, dimensions: D, bytes: fs::read(path).unwrap() }
    };
    endings.iter().map(sample).collect()
}

fn own<const D: usize>() -> Vec<Sample> {
    let (whole, bonds) = ([[0.0, 8.0]; D], [Bond { a: 1, b: 2, shortest: 0.9, longest: 1.2 }]);
    let gas = Gas::<D>::new(3).radii(&[0.5, 0.3, 0.0]).species(&[1, 2, 7]).bounds(boxed(whole));
    let periodic = gas.clone().periodic([true; D]);
    let tilted = periodic.clone().tilt([f64::from(D > 1), 0.0, f64::from(D > 2)]).bonds(&bonds);
    let no_lid = boxed(from_fn(|axis| if axis == D - 1 { [0.0, INF] } else { whole[axis] }));
    let open = gas.bounds(no_lid).region(boxed(whole)).masses(&[1.0, 2.0, INF]);
    let mut all = written(&tilted.build().unwrap(), &["xyz", "dump", "data"]);
    all.extend(written(&open.build().unwrap(), &["xyz", "dump.gz", "data", "csv"]));
    all.extend(written(&periodic.build().unwrap(), &["sph", "xyz.gz"]));
    all
}

pub fn samples() -> Vec<Sample> {
    let foreign = FOREIGN.map(|(name, dimensions, text)| (name, dimensions, Vec::from(text)));
    let foreign = foreign.into_iter().chain([("a.stl", 3, binary_stl())]);
    let foreign =
        foreign.map(|(name, dimensions, bytes)| Sample { name: name.into(), dimensions, bytes });
    foreign.chain(own::<1>()).chain(own::<2>()).chain(own::<3>()).collect()
}
