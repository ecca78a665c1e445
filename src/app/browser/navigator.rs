//! Services that a page may or may not have. Most are missing on plain HTTP.

use js_sys::{Function, Object, Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;

fn service<T: JsCast>(name: &str) -> Option<T> {
    Reflect::get(&window().navigator(), &name.into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

pub fn is_online() -> bool {
    window().navigator().on_line()
}

/// On Apple's devices an installed app's storage is apart from the browser's. There, says which of the two this is.
pub fn is_installed_apart() -> Option<bool> {
    Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()
}

/// Whether the player has clicked or pressed a key. True where the browser does not say.
pub fn has_been_touched() -> bool {
    let has_been_active = |activation: JsValue| {
        Reflect::get(&activation, &"hasBeenActive".into()).is_ok_and(|value| value.is_truthy())
    };
    service("userActivation").is_none_or(has_been_active)
}

/// Has the browser start its audio service in the background. Otherwise the first sound waits 60 ms for it,
/// and the first move with it. Asking for the devices is the one way that needs no click; the list is not read.
pub fn wake_audio() {
    let enumerate = |devices: JsValue| {
        let list: Function =
            Reflect::get(&devices, &"enumerateDevices".into()).ok()?.dyn_into().ok()?;
        list.call0(&devices).ok()?.dyn_into::<Promise>().ok()
    };
    if let Some(promise) = service("mediaDevices").and_then(enumerate) {
        spawn_local(async { drop(JsFuture::from(promise).await) });
    }
}

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    match service::<web_sys::Clipboard>("clipboard") {
        Some(clipboard) => JsFuture::from(clipboard.write_text(text)).await.is_ok(),
        None => false,
    }
}

/// What came of opening the device's sheet for sharing.
pub enum Share {
    Sent,
    Cancelled,
    Unavailable,
}

pub async fn share(text: &str) -> Share {
    let navigator = window().navigator();
    let open = || {
        let share: Function = Reflect::get(&navigator, &"share".into()).ok()?.dyn_into().ok()?;
        let data = Object::new();
        Reflect::set(&data, &"text".into(), &text.into()).ok()?;
        share.call1(&navigator, &data).ok()?.dyn_into::<Promise>().ok()
    };
    let Some(opened) = open() else { return Share::Unavailable };
    match JsFuture::from(opened).await {
        Ok(_) => Share::Sent,
        Err(error)
            if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") =>
        {
            Share::Cancelled
        }
        Err(_) => Share::Unavailable,
    }
}

/// Whether this is the browser inside another app, such as Instagram. Those drop a download and report nothing.
pub fn is_in_app() -> bool {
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
pub async fn keeps_storage() -> bool {
    // Safari clears a tab's storage whatever it has promised, and keeps an installed app's.
    if let Some(is_installed) = is_installed_apart() {
        return is_installed;
    }
    let promise =
        service::<web_sys::StorageManager>("storage").and_then(|storage| storage.persisted().ok());
    let Some(promise) = promise else { return false };
    JsFuture::from(promise).await.is_ok_and(|is_persistent| is_persistent.is_truthy())
}

/// Asks the browser not to evict this site's storage when it is short of room.
pub async fn ask_to_keep_storage() {
    if let Some(promise) =
        service::<web_sys::StorageManager>("storage").and_then(|storage| storage.persist().ok())
    {
        let _ = JsFuture::from(promise).await;
    }
}

/// Whether the player has asked to save data, or the battery is running low. False where the browser does not say.
pub async fn is_saving() -> bool {
    const LOW_BATTERY: f64 = 0.3;
    let field =
        |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    let navigator = JsValue::from(window().navigator());
    let promise = field(&navigator, "getBattery")
        .dyn_into::<Function>()
        .and_then(|get_battery| get_battery.call0(&navigator));
    let battery =
        JsFuture::from(Promise::resolve(&promise.unwrap_or_default())).await.unwrap_or_default();
    let is_low = field(&battery, "level").as_f64().is_some_and(|level| level < LOW_BATTERY);
    is_low && field(&battery, "charging").is_falsy()
        || field(&field(&navigator, "connection"), "saveData").is_truthy()
}

/// Held until dropped, or until the tab closes.
pub struct TabLock(Function);

impl TabLock {
    /// Waits until no other tab holds the lock of this name. `None` where there are no locks.
    pub async fn acquire(name: &str) -> Option<Self> {
        let locks: JsValue = service("locks")?;
        let request: Function = Reflect::get(&locks, &"request".into()).ok()?.dyn_into().ok()?;
        let acquired = Promise::new(&mut |grant, reject| {
            // The browser holds the lock until this inner promise resolves.
            let hold = Closure::once_into_js(move || {
                Promise::new(&mut |release, _| drop(grant.call1(&JsValue::NULL, &release)))
            });
            let requested = request.call2(&locks, &name.into(), &hold);
            let caught = requested.and_then(|promise| {
                Reflect::get(&promise, &"catch".into())?
                    .unchecked_into::<Function>()
                    .call1(&promise, &reject)
            });
            if caught.is_err() {
                let _ = reject.call0(&JsValue::NULL);
            }
        });
        Some(Self(JsFuture::from(acquired).await.ok()?.unchecked_into()))
    }
}

impl Drop for TabLock {
    fn drop(&mut self) {
        let _ = self.0.call0(&JsValue::NULL);
    }
}
