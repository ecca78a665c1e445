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
/// Runs from longer batches that have found a fault.
const PROVEN: [u64; 1] = [4375];
const STEPS: usize = 400;

#[test]
fn whatever_happens_syncing_keeps_its_promises() {
    let seeds: Vec<u64> = match std::env::var("FOURFALL_SEEDS") {
        Ok(range) => {
            let (first, end) = range.split_once("..").expect("FOURFALL_SEEDS is FIRST..END");
            (first.parse().unwrap()..end.parse().unwrap()).collect()
        }
        Err(_) => QUICK_BATCH.chain(PROVEN).collect(),
    };
    for &seed in &seeds {
        let run = || {
            let mut world = World::new(seed, seeds.len() == 1);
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
