//! Keeps the screen from turning off. Browsers allow this only over HTTPS, and only while the page
//! is visible.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

/// Keeps the screen on until this lock is dropped, or the page is hidden.
pub struct WakeLock(JsValue);

impl WakeLock {
    /// Returns `None` if the browser has no wake locks, or refuses one.
    pub async fn request() -> Option<Self> {
        let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
        let request: Promise = call_method(&locks, "request")?.dyn_into().ok()?;
        request.await.ok().map(Self)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        call_method(&self.0, "release");
    }
}

/// `web-sys` has these methods only behind its flag for unstable APIs.
fn call_method(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()?.dyn_into::<Function>().ok()?.call0(object).ok()
}
