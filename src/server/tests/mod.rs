//! Tests of the whole server, through its router or a socket, with a real database.
//!
//! `cargo test` runs them on SQLite, and `scripts/test rust` on PostgreSQL too. The tests that need
//! a browser or the release binary are in `end2end/tests`.

mod connections;
mod databases;
mod games;
mod harness;
mod limits;
mod merges;
mod metrics;
mod privacy;
mod progress;
mod races;
mod reference_model;
mod room_clocks;
mod room_streams;
mod rooms;
mod serializability;
mod site;
mod tokens;
mod tournaments;
mod upgrades;
