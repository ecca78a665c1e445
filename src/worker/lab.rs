//! The entry point for `public/assets/lab-worker.js`. It is part of the solver's wasm, which is
//! optimised for speed.

use wasm_bindgen::prelude::*;

use crate::engine::search_tree::branch::SearchNode;
use crate::worker::messages::{decode, encode};

#[wasm_bindgen]
extern "C" {
    /// Defined by `lab-worker.js`.
    #[wasm_bindgen(js_name = reportToPage)]
    fn report_to_page(report: Vec<u8>);
}

/// Expands a `SearchNode`, and reports the results to the page. To cancel the search, the page
/// terminates the worker.
#[wasm_bindgen]
pub fn open_node(request: &[u8]) -> Result<(), JsError> {
    let expanded = decode(request)
        .and_then(|node: SearchNode| node.expand(|report| report_to_page(encode(&report))));
    expanded.ok_or_else(|| JsError::new("there is no such node to open"))
}
