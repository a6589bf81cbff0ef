//! The engine's speed and memory. `docs/speed.md` describes the method.
//!
//! An argument picks the sections whose names contain it.

mod awkward;
mod billiards;
mod cores;
mod features;
mod files;
mod gases;
mod lammps;
mod molecules;
mod piles;
mod scenery;

use carom::{Binning, Gas, Grid, Slabs, World};
use std::env;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn rate<const D: usize>(world: &mut World<D>, collisions: u64) -> f64 {
    collisions as f64 / seconds(|| assert_eq!(world.collide(collisions), Ok(collisions)))
}

fn median_rate<const D: usize>(mut world: World<D>, collisions: u64) -> f64 {
    world.collide(collisions).unwrap();
    median((0..RUNS).map(|_| rate(&mut world, collisions)).collect())
}

fn periodic_gas<const D: usize>(count: usize, packing: f64) -> World<D> {
    Gas::new(count).packing(packing).periodic([true; D]).build().unwrap()
}

/// What the program that this environment variable names prints, if there is one.
fn peer_figure(variable: &str, arguments: &[&str]) -> Option<f64> {
    let output = Command::new(env::var_os(variable)?).args(arguments).output().unwrap();
    Some(
        String::from_utf8_lossy(&output.stdout).trim().parse().expect("the peer prints one number"),
    )
}

/// Prints both rates, and gives their ratio.
fn beside_peer(
    label: &str,
    mut own: impl FnMut() -> f64,
    peer: impl Fn() -> Option<f64>,
) -> Option<f64> {
    let (own, peer): (Vec<_>, Vec<_>) = (0..RUNS).map(|_| (own(), peer())).unzip();
    let (own, peer) = (median(own), peer.into_iter().collect::<Option<_>>().map(median));
    let beside = peer.map_or(String::new(), |peer| {
        format!("  peer {:5.0}  ratio {:.2}", peer / 1e3, own / peer)
    });
    println!("{label}  carom {:5.0}{beside}", own / 1e3);
    peer.map(|peer| own / peer)
}

fn summarize(ratios: &[Option<f64>]) {
    if let Some(logs) = ratios.iter().map(|ratio| ratio.map(f64::ln)).sum::<Option<f64>>() {
        println!("geometric mean of the ratios {:.2}", (logs / ratios.len() as f64).exp());
    }
}

/// Each at default sampling, over 400 collisions a ball.
fn measurements_in<const D: usize>(packing: f64) {
    let mut world = periodic_gas::<D>(4000, packing);
    world.collide(200 * 4000).unwrap();
    let duration = world.time();
    let times: Vec<_> = (0..=100).map(|step| duration * f64::from(step) / 100.0).collect();
    type Measuring<'a, const D: usize> = &'a dyn Fn(&mut World<D>) -> carom::Result<()>;
    let kinds: [(&str, Measuring<D>); 11] = [
        ("pressure", &|it| it.pressure(duration).map(drop)),
        ("stress", &|it| it.stress(duration).map(drop)),
        ("surfaces", &|it| it.surfaces(duration).map(drop)),
        ("profile", &|it| it.profile(duration, Slabs::along(0)).map(drop)),
        ("fields", &|it| it.fields(duration, Grid::default()).map(drop)),
        ("transport", &|it| it.transport(duration, None).map(drop)),
        ("pair distribution", &|it| it.pair_distribution(duration, Binning::default()).map(drop)),
        ("structure factor", &|it| it.structure_factor(duration, Binning::default()).map(drop)),
        ("displacement", &|it| it.mean_square_displacement(duration, 100).map(drop)),
        ("self-scattering", &|it| it.self_scattering(duration, 7.0, &times).map(drop)),
        ("each collision", &|it| {
            it.collide_with(200 * 4000, |impact| _ = black_box(impact)).map(drop)
        }),
    ];
    for (name, measure) in kinds {
        let ratio = |_| {
            let (mut bare, mut watched) = (world.clone(), world.clone());
            seconds(|| measure(&mut watched).unwrap()) / seconds(|| bare.advance(duration).unwrap())
        };
        println!("{D}D  {name}: {:.2} times the bare run", median((0..RUNS).map(ratio).collect()));
    }
}

fn measurements() {
    measurements_in::<2>(0.5);
    measurements_in::<3>(0.3);
}

fn main() {
    if let Ok(number) = env::var(gases::LARGE_WORLD) {
        return gases::large_world(number.parse().unwrap());
    }
    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 22] = [
        ("scale", gases::scale),
        ("gases", gases::equal_balls),
        ("mixtures", gases::mixtures),
        ("one ball", billiards::one_ball),
        ("crowded tables", billiards::crowded_tables),
        ("awkward scenes", awkward::scenes),
        ("features", features::all),
        ("drag", awkward::drags),
        ("edits", awkward::edits),
        ("slices", awkward::slices),
        ("molecules", molecules::all),
        ("all cores", cores::many_worlds),
        ("measurements", measurements),
        ("files", files::all),
        ("piles: pours", piles::pours),
        ("piles: chute", piles::chute),
        ("piles: silo", piles::silo),
        ("piles: drum", piles::drum),
        ("scenery: gases", scenery::gases),
        ("scenery: meshes", scenery::meshes),
        ("scenery: packing", scenery::packing),
        ("published drum", scenery::published_drum),
    ];
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("\n== {name}");
        section();
    }
}
