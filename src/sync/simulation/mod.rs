//! Devices and their tabs against the real store, over a network that loses, repeats and reorders.
//!
//! One seed fixes a whole run. `FOURFALL_SEEDS=FIRST..END` chooses the runs, and with `--nocapture` a run
//! on its own prints its steps.

mod checks;
mod network;
mod player;
mod server;
mod world;

use std::{ops::Range, panic::catch_unwind};

use world::World;

const QUICK_BATCH: Range<u64> = 0..150;
const STEPS: usize = 400;

#[test]
fn whatever_happens_syncing_keeps_its_promises() {
    let seeds = std::env::var("FOURFALL_SEEDS").map_or(QUICK_BATCH, |range| {
        let (first, end) = range.split_once("..").expect("FOURFALL_SEEDS is FIRST..END");
        first.parse().unwrap()..end.parse().unwrap()
    });
    for seed in seeds.clone() {
        let run = || {
            let mut world = World::new(seed, seeds.end - seeds.start == 1);
            for _ in 0..STEPS {
                world.step();
                world.check_each_device();
            }
            world.fall_quiet();
            world.check_agreement();
        };
        assert!(
            catch_unwind(run).is_ok(),
            "seed {seed} failed: FOURFALL_SEEDS={seed}..{}",
            seed + 1
        );
    }
}
