//! The entry point for `public/assets/reader-worker.js`, which parses games from text. It is part
//! of the page's wasm, which already has the parser's dependencies.

use std::cell::Cell;

use js_sys::{Function, Uint8Array};
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use wasm_bindgen::prelude::*;

use crate::formats::parser;
use crate::worker::messages::{ParseRequest, ParseResponse, decode, encode};

const ENTRIES_PER_BATCH: usize = 1000;

/// Handles an encoded `ParseRequest`, and passes each encoded response to `report`. To cancel
/// parsing, the page terminates the worker.
#[wasm_bindgen]
pub async fn read_games(request: Vec<u8>, report: Function) -> Result<(), JsValue> {
    let parse = reader().await.map_err(|_| "the reader could not be downloaded")?;
    parse(&request, &report).ok_or_else(|| "this is no question".into())
}

type ParseFn = fn(&[u8], &Function) -> Option<()>;

/// Downloads the parser's chunk, and returns its entry point.
#[wasm_split(reader, wasm_split_path = ::leptos::wasm_split, fallible)]
fn reader() -> Result<ParseFn, SplitLoaderError> {
    Ok(parse_and_report)
}

fn parse_and_report(request: &[u8], report: &Function) -> Option<()> {
    let ParseRequest { text, counting } = decode(request)?;
    let send =
        |response| drop(report.call1(&JsValue::NULL, &Uint8Array::from(&*encode(&response))));
    let last_reported = Cell::new(0.0);
    let progress = |fraction: f64| {
        if fraction >= last_reported.get() + 0.01 {
            last_reported.set(fraction);
            send(ParseResponse::Progress(fraction));
        }
    };
    match parser::parse(&text, parser::ParseOptions { counting, first_player: None }, &progress) {
        Ok(entries) => {
            for batch in entries.chunks(ENTRIES_PER_BATCH) {
                send(ParseResponse::Entries(batch.into()));
            }
        }
        Err(error) => send(ParseResponse::Failed(error)),
    }
    Some(())
}
