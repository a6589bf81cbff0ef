//! Seeded mutations of every kind of file that carom reads. None may cause a panic, a hang or a huge allocation, and
//! whatever opens must then run and save.

mod allocations;
mod checkpoints;
mod running;
mod samples;
mod texts;

use crate::invariants::{Verdict, ensure};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::channel;
use std::time::Duration;

/// Every file here is of some kilobytes, and is read in under a second.
const MOST_BYTES: usize = 64 << 20;
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// `check` tries one mutated file, and gives whether it opened.
fn search(seeds: Range<u64>, check: impl Fn(&mut Pcg64Mcg) -> Verdict<bool> + Send + 'static) {
    let guarded = move |seed| {
        allocations::take_largest();
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let opened = catch_unwind(AssertUnwindSafe(|| check(random))).or(Err("it panicked"))??;
        let largest = allocations::take_largest();
        ensure!(largest <= MOST_BYTES, "it asked for {largest} bytes at once");
        Ok(opened)
    };
    let ((sender, outcomes), mut all) = (channel::<Verdict<bool>>(), seeds.clone());
    std::thread::spawn(move || all.try_for_each(|seed| sender.send(guarded(seed))));

    let (mut opened, mut faults, count) = (0, Vec::new(), seeds.end - seeds.start);
    for seed in seeds {
        match outcomes.recv_timeout(LONGEST_WAIT) {
            Ok(Ok(has_opened)) => opened += u64::from(has_opened),
            Ok(Err(fault)) => faults.push(format!("seed {seed}: {fault}")),
            Err(_) => panic!("seed {seed} hangs, after {faults:#?}"),
        }
    }
    println!("{opened} of {count} opened");
    assert!(faults.is_empty(), "{faults:#?}");
    assert!((count / 10..count - count / 10).contains(&opened));
}

pub fn search_checkpoints(seeds: Range<u64>) {
    search(seeds, checkpoints::checker());
}

pub fn search_texts(seeds: Range<u64>) {
    search(seeds, texts::checker());
}

#[test]
fn a_mutated_checkpoint_is_refused_or_runs() {
    search_checkpoints(0..10_000);
}

#[test]
fn a_mutated_text_or_mesh_is_refused_or_runs() {
    search_texts(0..10_000);
}
