//! A deterministic simulation of syncing. Devices and their tabs run against the real server
//! database, over a network that loses, duplicates and reorders requests.
//!
//! A seed determines a whole run. `FOURFALL_SEEDS=FIRST..END` selects the seeds. With a single seed
//! and `--nocapture`, the run prints its steps.

mod checks;
mod network;
mod player;
mod server;
mod world;

use std::{ops::Range, panic::catch_unwind};

use world::World;

const DEFAULT_SEEDS: Range<u64> = 0..150;
/// Seeds outside the default range that have found a bug.
const REGRESSION_SEEDS: [u64; 1] = [1332];
const STEPS: usize = 400;

#[test]
fn sync_invariants_hold_under_random_faults() {
    let seeds: Vec<u64> = match std::env::var("FOURFALL_SEEDS") {
        Ok(range) => {
            let (first, end) = range.split_once("..").expect("FOURFALL_SEEDS is FIRST..END");
            (first.parse().unwrap()..end.parse().unwrap()).collect()
        }
        Err(_) => DEFAULT_SEEDS.chain(REGRESSION_SEEDS).collect(),
    };
    let is_verbose = seeds.len() == 1;
    let has_failed = |&seed: &u64| catch_unwind(|| run(seed, is_verbose)).is_err();
    let failed = seeds.into_iter().filter(has_failed);
    let reruns: Vec<_> =
        failed.map(|seed| format!("FOURFALL_SEEDS={seed}..{}", seed + 1)).collect();
    assert!(reruns.is_empty(), "these runs failed: {reruns:?}");
}

fn run(seed: u64, is_verbose: bool) {
    let mut world = World::new(seed, is_verbose);
    for _ in 0..STEPS {
        world.step();
        world.check_each_device();
    }
    world.run_until_stable();
    world.check_agreement();
    world.check_recovery();
}
