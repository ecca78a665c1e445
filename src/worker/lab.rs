//! What `public/assets/lab-worker.js` calls. It shares the solver's wasm, which is built for speed.

use wasm_bindgen::prelude::*;

use crate::engine::lab::branch::Node;

#[wasm_bindgen]
extern "C" {
    /// The script defines it.
    #[wasm_bindgen(js_name = reportToPage)]
    fn report_to_page(numbers: &[i32]);
}

/// Searches a node to its end. The page stops it by ending the worker.
#[wasm_bindgen]
pub fn open_node(numbers: &[i32]) -> Result<(), JsError> {
    let opened = Node::from_numbers(numbers)
        .and_then(|node| node.open(|report| report_to_page(&report.to_numbers())));
    opened.ok_or_else(|| JsError::new("there is no such node to open"))
}
