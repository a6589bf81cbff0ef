//! Separate worlds on several cores.

use crate::{RUNS, median, periodic_gas, seconds};
use carom::advance_all;
use std::thread::available_parallelism;

pub fn many_worlds() {
    let mut worlds = vec![periodic_gas::<2>(4096, 0.5); 8];
    advance_all(&mut worlds, 1.0).unwrap();
    let speedup = |_| {
        let in_turn = seconds(|| worlds.iter_mut().for_each(|world| world.advance(20.0).unwrap()));
        in_turn / seconds(|| advance_all(&mut worlds, 20.0).unwrap())
    };
    let cores = available_parallelism().unwrap();
    println!(
        "advance_all on {cores} cores: {:.2} times as fast",
        median((0..RUNS).map(speedup).collect())
    );
}
