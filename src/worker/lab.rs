//! What `public/assets/lab-worker.js` calls. It shares the solver's wasm, which is built for speed.

use wasm_bindgen::prelude::*;

use crate::{
    engine::search_tree::branch::Node,
    worker::messages::{decode, encode},
};

#[wasm_bindgen]
extern "C" {
    /// The script defines it.
    #[wasm_bindgen(js_name = reportToPage)]
    fn report_to_page(report: Vec<u8>);
}

/// Searches a node to its end. The page stops it by ending the worker.
#[wasm_bindgen]
pub fn open_node(request: &[u8]) -> Result<(), JsError> {
    let expanded =
        decode(request).and_then(|node: Node| node.open(|report| report_to_page(encode(&report))));
    expanded.ok_or_else(|| JsError::new("there is no such node to open"))
}
