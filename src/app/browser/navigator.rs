//! Optional `navigator` APIs, with feature detection. Most are unavailable over plain HTTP.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Clipboard, StorageManager};

/// The object `navigator[name]`, if the browser has it.
fn navigator_api<T: JsCast>(name: &str) -> Option<T> {
    let api = field(&window().navigator(), name);
    api.is_object().then(|| api.unchecked_into())
}

/// The value of `object[name]`, or `undefined` if reading it throws.
fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// The function `object[name]`, if there is one.
fn method(object: &JsValue, name: &str) -> Option<Function> {
    field(object, name).dyn_into().ok()
}

pub fn is_online() -> bool {
    window().navigator().on_line()
}

/// Whether this is the installed app, on Apple devices, where the app and the browser have separate
/// storage. `None` on other devices.
pub fn is_standalone() -> Option<bool> {
    field(&window().navigator(), "standalone").as_bool()
}

/// Whether the player has clicked or pressed a key. True if the browser doesn't report this.
pub fn has_user_activation() -> bool {
    let activation = navigator_api::<JsValue>("userActivation");
    activation.is_none_or(|activation| field(&activation, "hasBeenActive").is_truthy())
}

/// Makes the browser start its audio service in the background. Otherwise the first sound, and so
/// the first move, is delayed by 60 ms. Enumerating the media devices is the only way to do this
/// without a click. The list is never read.
pub fn warm_up_audio() {
    let enumerate = |devices: JsValue| {
        method(&devices, "enumerateDevices")?.call0(&devices).ok()?.dyn_into::<Promise>().ok()
    };
    if let Some(promise) = navigator_api("mediaDevices").and_then(enumerate) {
        spawn_local(async { drop(promise.await) });
    }
}

/// Copies text to the clipboard. Returns whether that succeeded.
pub async fn copy(text: &str) -> bool {
    match navigator_api::<Clipboard>("clipboard") {
        Some(clipboard) => clipboard.write_text(text).await.is_ok(),
        None => false,
    }
}

/// The result of opening the device's share sheet.
pub enum ShareOutcome {
    Sent,
    Cancelled,
    Unavailable,
}

pub async fn share(text: &str) -> ShareOutcome {
    let navigator = window().navigator();
    let open = || {
        let share = method(&navigator, "share")?;
        let data = Object::new();
        Reflect::set(&data, &"text".into(), &text.into()).ok()?;
        share.call1(&navigator, &data).ok()?.dyn_into::<Promise>().ok()
    };
    let Some(opened) = open() else { return ShareOutcome::Unavailable };
    match opened.await {
        Ok(_) => ShareOutcome::Sent,
        Err(error) if field(&error, "name") == "AbortError" => ShareOutcome::Cancelled,
        Err(_) => ShareOutcome::Unavailable,
    }
}

/// Whether this is an in-app browser, such as Instagram's. These ignore downloads silently.
pub fn is_in_app_browser() -> bool {
    const USER_AGENT_MARKERS: [&str; 10] = [
        "; wv)",
        "FBAN",
        "FBAV",
        "Instagram",
        "Line/",
        "LinkedInApp",
        "MicroMessenger",
        "Snapchat",
        "TikTok",
        "musical_ly",
    ];
    let agent = window().navigator().user_agent().unwrap_or_default();
    USER_AGENT_MARKERS.iter().any(|marker| agent.contains(marker))
}

/// Whether the browser will keep this site's storage however long the player stays away.
pub async fn is_storage_persistent() -> bool {
    // Safari clears a tab's storage whatever `persisted()` reports, but keeps an installed app's.
    if let Some(is_installed) = is_standalone() {
        return is_installed;
    }
    let storage = navigator_api::<StorageManager>("storage");
    let Some(Ok(promise)) = storage.map(|storage| storage.persisted()) else { return false };
    promise.await.is_ok_and(|is_persistent| is_persistent.is_truthy())
}

/// Asks the browser not to evict this site's storage when disk space is low.
pub async fn request_persistent_storage() {
    let storage = navigator_api::<StorageManager>("storage");
    if let Some(Ok(promise)) = storage.map(|storage| storage.persist()) {
        let _ = promise.await;
    }
}

/// Whether data saver is on, or the battery is low and not charging. False if the browser reports
/// neither.
pub async fn should_save_resources() -> bool {
    const LOW_BATTERY: f64 = 0.3;
    let navigator = window().navigator();
    let promise = method(&navigator, "getBattery").and_then(|get| get.call0(&navigator).ok());
    let battery = Promise::resolve(&promise.unwrap_or_default()).await.unwrap_or_default();
    let is_low = field(&battery, "level").as_f64().is_some_and(|level| level < LOW_BATTERY);
    is_low && field(&battery, "charging").is_falsy()
        || field(&field(&navigator, "connection"), "saveData").is_truthy()
}

/// A Web Lock, shared between tabs. It is released on drop or when the tab closes.
pub struct TabLock(Function);

impl TabLock {
    /// Waits for the lock called `name`. Returns `None` if Web Locks are unavailable.
    pub async fn acquire(name: &str) -> Option<Self> {
        let locks: JsValue = navigator_api("locks")?;
        let request = method(&locks, "request")?;
        let acquired = Promise::new(&mut |grant, reject| {
            // The browser holds the lock until this inner promise resolves.
            let hold = Closure::once_into_js(move || {
                Promise::new(&mut |release, _| drop(grant.call1(&JsValue::NULL, &release)))
            });
            let requested = request.call2(&locks, &name.into(), &hold).ok();
            let catch = |promise| method(&promise, "catch")?.call1(&promise, &reject).ok();
            if requested.and_then(catch).is_none() {
                let _ = reject.call0(&JsValue::NULL);
            }
        });
        Some(Self(acquired.await.ok()?.unchecked_into()))
    }
}

impl Drop for TabLock {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::NULL);
    }
}
