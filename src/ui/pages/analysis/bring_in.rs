use leptos::{ev, html, prelude::*, task::spawn_local};
use web_sys::{DragEvent, File};

use super::store::Study;
use crate::{
    browser::{document, files},
    engine::{Game, forecast::Moves},
    reading::{self, Counting, Entry, Form, SIZE_LIMIT},
    ui::{
        components::Board,
        stores::{Notice, Notices},
        words::games,
    },
};

const PAGE_SIZE: usize = 10;

/// Reads pasted text or a file, and shows how it was read before anything is used.
#[component]
pub fn BringIn(study: Study) -> impl IntoView {
    let (bytes, counting, shown) =
        (RwSignal::new(Vec::new()), RwSignal::new(None), RwSignal::new(PAGE_SIZE));
    let source = RwSignal::new(String::new());
    let take = move |name: String, contents: Vec<u8>| {
        source.try_set(name);
        counting.try_set(None);
        shown.try_set(PAGE_SIZE);
        bytes.try_set(contents);
    };
    let notices = expect_context::<Notices>();
    let take_file = move |file: File| {
        spawn_local(async move {
            match files::read(&file, SIZE_LIMIT + 1).await {
                Ok(contents) => take(file.name(), contents),
                Err(_) => {
                    notices.show(Notice::lasting(format!("{} could not be opened.", file.name())))
                }
            }
            document::reveal("#bring-in");
        });
    };
    accept_drops(take_file);
    let chooser = NodeRef::<html::Input>::new();
    let chosen =
        move |_| chooser.get().and_then(|input| files::take_chosen(&input)).map_or((), take_file);
    let typed = move |event| {
        let text = event_target_value(&event);
        take(if text.trim().is_empty() { "" } else { "The text" }.into(), text.into_bytes());
    };

    let read = Memo::new(move |_| {
        (!source.read().is_empty()).then(|| reading::read(&bytes.read(), counting.get()))
    });
    Effect::watch(
        move || read.track(),
        |(), _, _| request_animation_frame(|| document::reveal(".readings li")),
        false,
    );
    let entries = move |most| {
        read.with(|read| read.iter().flatten().flatten().take(most).cloned().collect::<Vec<_>>())
    };
    let count = move || read.with(|read| read.iter().flatten().map(Vec::len).sum::<usize>());
    let report = move || match &*read.read() {
        None => String::new(),
        Some(Err(problem)) => format!("{} cannot be read, because {problem}.", source.get()),
        Some(Ok(entries)) => {
            let good = entries.iter().filter(|entry| entry.game.is_ok()).count();
            let bad = if good < entries.len() {
                format!(", and {} that cannot be read", entries.len() - good)
            } else {
                String::new()
            };
            match good {
                0 => format!("{} cannot be read as it is.", source.get()),
                _ => format!("{} holds {}{bad}.", source.get(), games(good as u32)),
            }
        }
    };
    let other_counting = move || {
        read.read().iter().flatten().flatten().find_map(|entry| match entry.form {
            Form::Numbers { counting: Counting::FromOne, is_certain: false } => {
                Some((Counting::FromZero, "Count columns from 0 instead"))
            }
            Form::Numbers { counting: Counting::FromZero, is_certain: false } => {
                Some((Counting::FromOne, "Count columns from 1 instead"))
            }
            _ => None,
        })
    };
    view! {
        <section class="card" id="bring-in">
            <h2>"Bring in a game"</h2>
            <label class="small-print" for="pasted">"Paste moves, a link or a drawn board, or drop a file on this page."</label>
            <textarea id="pasted" rows="3" spellcheck="false" autocapitalize="off" placeholder="4453, or 1. d1 d2 2. e1 c1" on:input=typed></textarea>
            <div class="controls">
                <button class="button" on:click=move |_| chooser.get().map_or((), |input| input.click())>"Open a file"</button>
                <button class="button" hidden=move || other_counting().is_none() on:click=move |_| counting.set(other_counting().unzip().0)>
                    {move || other_counting().unzip().1}
                </button>
                <input type="file" hidden node_ref=chooser on:change=chosen />
            </div>
            <p class="form-message" aria-live="polite">{report}</p>
            <ul class="readings">{move || entries(shown.get()).into_iter().map(|it| entry(study, it)).collect_view()}</ul>
            <button class="button" hidden=move || count() <= shown.get() on:click=move |_| *shown.write() += PAGE_SIZE>"Show more"</button>
        </section>
    }
    .into_any()
}

/// Takes a file that is dropped anywhere on the page, which the browser would otherwise leave to show.
fn accept_drops(take: impl Fn(File) + 'static) {
    let over = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            take(file);
        }
    });
    on_cleanup(move || [over, drop].into_iter().for_each(WindowListenerHandle::remove));
}

fn entry(study: Study, Entry { line, form, game, set_up }: Entry) -> impl IntoView {
    let (usable, text, label) = match game {
        Ok(game) => (Some(game), describe(game, form), "Analyse it"),
        Err(problem) => {
            (problem.cut(), format!("Line {line}: {problem}."), "Cut it there and analyse")
        }
    };
    let button = usable.map(|game| view! { <button class="button primary" on:click=move |_| study.load(game, set_up)>{label}</button> });
    view! {
        <li>
            {usable.map(|game| view! { <Board game /> })}
            <div><p>{text}</p>{button}</div>
        </li>
    }
}

fn describe(game: Game, form: Form) -> String {
    let how = match form {
        Form::Numbers { counting: Counting::FromOne, .. } => "columns counted from 1",
        Form::Numbers { counting: Counting::FromZero, .. } => "columns counted from 0",
        Form::Letters => "column letters",
        Form::Cells => "cell names",
        Form::Board => return "Read as a board, with the side that began as Red. Its moves are not known, so they will not be graded.".into(),
    };
    format!("Read as {how}. {}: {game}", Moves(game.moves().len()))
}
