use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    sync::{Link, link_code},
    ui::{
        Page,
        components::Dialog,
        stores::Notice,
        syncing::{Syncing, bad_code},
    },
    words::t,
};

/// Meets a player who has come by another device's link. Anyone can send a link, so it asks first.
#[component]
pub fn Invitation() -> impl IntoView {
    let syncing = Syncing::from_context();
    let (fragment, drop_fragment) = (use_location().hash, Page::History.opener(true));
    let (key, open) = (StoredValue::new(None), RwSignal::new(false));
    Effect::new(move || {
        let fragment = fragment.get();
        if !fragment.starts_with(link_code::FRAGMENT) {
            return;
        }
        // The key should not stay in the address bar.
        drop_fragment();
        match link_code::read(&fragment) {
            Ok(read) => {
                key.set_value(Some(read));
                open.set(true);
            }
            Err(fault) => syncing.notices.show(Notice::lasting(bad_code(fault))),
        }
    });
    let accept = move |_| {
        open.set(false);
        if let Some(key) = key.get_value() {
            syncing.attempt(async move {
                let is_new = syncing.link(key).await?;
                syncing.notices.show(Notice::lasting(t!(link_under_way)));
                syncing.settle().await;
                syncing.notices.withdraw(t!(link_under_way));
                let (report, link) =
                    untrack(|| (syncing.link_report(is_new), syncing.status().link));
                match link {
                    // The round has asked what to do now.
                    Link::Ended => {}
                    link if link.is_unsettled() => syncing.notices.show(Notice::lasting(report)),
                    _ => syncing.notices.show(Notice::report(report)),
                }
                Ok(())
            });
        }
    };
    view! {
        <Dialog title=t!(invitation_question) open>
            <p>{t!(invitation_detail)}</p>
            <div class="controls">
                <button class="button primary" on:click=accept>{t!(link_this_device)}</button>
                <button class="button" on:click=move |_| open.set(false)>{t!(cancel)}</button>
            </div>
        </Dialog>
    }
}
