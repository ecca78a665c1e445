//! The card that shows what another device needs to link to this device.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use crate::{
    app::{
        Page,
        browser::{clock::sleep, document},
        components::{CopyButton, QrImage},
        syncing::Syncing,
    },
    i18n::t,
    model::{
        protocol::{LINK_TOKEN_LIFE, PlayerKey},
        sync::link_code,
    },
};

const RETRY: Duration = Duration::from_secs(5);

/// A card with the permanent link code and a single-use link, which is renewed when it expires.
/// Links end up in browser histories and chats, so the link never contains the key.
#[component]
pub fn CodeCard(player: PlayerKey) -> impl IntoView {
    let (syncing, token, renew) = (Syncing::from_context(), RwSignal::new(None), Trigger::new());
    Effect::new(move || {
        renew.track();
        spawn_local_scoped_with_cancellation(async move {
            let created = syncing.link_token(player).await;
            token.set(created);
            sleep(if created.is_some() { LINK_TOKEN_LIFE } else { RETRY }).await;
            renew.notify();
        });
    });
    let link_view = move |token| {
        let link = document::address(&(Page::History.href() + &link_code::fragment(token)));
        view! {
            <QrImage text=link.clone() label=t!(qr_code) />
            <p>{t!(link_advice, count = LINK_TOKEN_LIFE.as_secs() as u32 / 60)}</p>
            <CopyButton text=link />
        }
    };
    view! {
        <div class="callout link-card">
            {move || token.get().map(link_view)}
            <code>{link_code::write(player)}</code>
            <p>{t!(code_advice)}</p>
        </div>
    }
}
