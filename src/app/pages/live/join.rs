//! The `/join` page, where a player types the code for a tournament or an invitation.

use leptos::{either::Either, ev, html, prelude::*, task::spawn_local};

use super::widgets::GamePlaceholder;
use crate::app::{
    api,
    browser::{document, transport::call_with_timeout},
    links,
    page::navigate_fn,
    syncing::ROOM_CALL_TIMEOUT,
};
use crate::i18n::t;
use crate::model::protocol::{CodeTarget, ErrorCode, JoinCode};

/// The form for a code or, on a site with no server, a message that says so.
#[component]
pub fn JoinPage() -> impl IntoView {
    if document::server_stores_games() {
        Either::Left(CodeForm())
    } else {
        Either::Right(view! { <GamePlaceholder text=t!(join_code_needs_a_server).to_owned() /> })
    }
}

#[component]
fn CodeForm() -> impl IntoView {
    let (field, error) = (NodeRef::<html::Input>::new(), RwSignal::new(""));
    let navigate = StoredValue::new_local(navigate_fn(false));
    Effect::new(move || _ = field.get().map(|field| field.focus()));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let typed = field.get().map(|field| field.value()).unwrap_or_default();
        error.set("");
        spawn_local(async move {
            match look_up(&typed).await {
                Ok(href) => _ = navigate.try_with_value(|navigate| navigate(&href)),
                Err(text) => _ = error.try_set(text),
            }
        });
    };
    view! {
        <form class="card form-page" on:submit=submit>
            // Screen readers already have this as the page's heading.
            <h2 aria-hidden="true">{t!(page_join)}</h2>
            <p>{t!(description_join)}</p>
            <div class="form-field">
                <label for="join-code">{t!(join_code_label)}</label>
                <input id="join-code" class="join-code" type="text" dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" node_ref=field />
            </div>
            <p class="form-message" role="alert">{move || error.get()}</p>
            <button class="button primary" type="submit">{t!(join_code_submit)}</button>
        </form>
    }
}

/// The link that a typed code leads to. The error is a message to show.
async fn look_up(typed: &str) -> Result<String, &'static str> {
    // Checked here first, so that an obvious typo doesn't count as a guess.
    let code: JoinCode = typed.parse().map_err(|_| t!(join_code_malformed))?;
    match call_with_timeout(ROOM_CALL_TIMEOUT, api::find_code(code.to_string())).await {
        Ok(CodeTarget::Tournament(id)) => Ok(links::tournament(id)),
        Ok(CodeTarget::Room(id)) => Ok(links::live(id)),
        Err(error) => Err(match error.code {
            ErrorCode::NoSuchCode => t!(join_code_unknown),
            ErrorCode::TooManyGuesses => t!(join_code_too_many),
            _ => t!(request_failed),
        }),
    }
}
