//! The entry point for `public/assets/reader-worker.js`, which parses games from text. It is part
//! of the page's wasm, which already has the parser's dependencies.

use std::cell::Cell;

use js_sys::{Function, Uint8Array};
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use wasm_bindgen::prelude::*;

use crate::{
    formats::parser,
    worker::messages::{ReadAnswer, ReadQuestion, decode, encode},
};

const ENTRIES_A_PIECE: usize = 1000;

/// Handles an encoded `ParseRequest`, and passes each encoded response to `report`. To cancel
/// parsing, the page terminates the worker.
#[wasm_bindgen]
pub async fn read_games(request: Vec<u8>, report: Function) -> Result<(), JsValue> {
    let parse = reader().await.map_err(|_| "the reader could not be downloaded")?;
    parse(&request, &report).ok_or_else(|| "this is no question".into())
}

type Reader = fn(&[u8], &Function) -> Option<()>;

/// Downloads the parser's chunk, and returns its entry point.
#[wasm_split(reader, wasm_split_path = ::leptos::wasm_split, fallible)]
fn reader() -> Result<Reader, SplitLoaderError> {
    Ok(read)
}

fn read(request: &[u8], report: &Function) -> Option<()> {
    let ReadQuestion { text, counting } = decode(request)?;
    let send =
        |response| drop(report.call1(&JsValue::NULL, &Uint8Array::from(&*encode(&response))));
    let last_reported = Cell::new(0.0);
    let progress = |fraction: f64| {
        if fraction >= last_reported.get() + 0.01 {
            last_reported.set(fraction);
            send(ReadAnswer::Progress(fraction));
        }
    };
    match parser::read(&text, parser::Options { counting, began: None }, &progress) {
        Ok(entries) => {
            entries
                .chunks(ENTRIES_A_PIECE)
                .for_each(|batch| send(ReadAnswer::Entries(batch.into())));
        }
        Err(problem) => send(ReadAnswer::Unread(problem)),
    }
    Some(())
}
