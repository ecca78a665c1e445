use leptos::{ev, html, prelude::*, task::spawn_local};
use web_sys::{ClipboardEvent, DragEvent, File};

use super::{
    read_entry::entry,
    read_report,
    reader::{LONG_TEXT, Reader, Reading, Source},
    store::Study,
};
use crate::{
    app::{
        browser::{document, files},
        components::ProgressBar,
        stores::{Notice, Notices},
    },
    engine::{Game, Palette},
    formats::parser::{self, Counting, Entry, Form},
    i18n::t,
};

const PAGE_SIZE: usize = 10;

/// Reads pasted text or a file, and shows how it was read before anything is used.
#[component]
pub fn BringIn(study: Study) -> impl IntoView {
    let (reader, shown) = (Reader::new(), RwSignal::new(PAGE_SIZE));
    let notices = expect_context::<Notices>();
    let take_file = move |file: File| {
        spawn_local(async move {
            let text = match parser::check_size(file.size() as usize) {
                Ok(()) => files::read(&file).await.map(Ok),
                Err(problem) => Some(Err(problem)),
            };
            match text {
                Some(text) => reader.take(Source { file: Some(file.name()), text, counting: None }),
                None => notices.show(Notice::lasting(t!(file_unopened, file = file.name()))),
            }
            document::reveal("#bring-in");
        });
    };
    accept_drops(take_file);
    let chooser = NodeRef::<html::Input>::new();
    let chosen =
        move |_| chooser.get().and_then(|input| files::take_chosen(&input)).map_or((), take_file);
    let take_text = move |text: String| match parser::check_size(text.len()) {
        _ if text.trim().is_empty() => reader.clear(),
        size => reader.take(Source { file: None, text: size.map(|()| text), counting: None }),
    };
    // A browser takes seconds to lay out a long text in the box, so that is read without being shown.
    let pasted = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| text.len() >= LONG_TEXT) {
            event.prevent_default();
            take_text(text);
        }
    };

    let read = reader.read;
    let show_first = move |(): &(), _: Option<&()>, _| {
        shown.set(PAGE_SIZE);
        request_animation_frame(|| document::reveal(".readings li"));
    };
    Effect::watch(move || read.track(), show_first, false);
    let entries =
        move |most| read.with(|read| all(read).iter().take(most).cloned().collect::<Vec<_>>());
    let count = move || read.with(|read| all(read).len());
    let report = move || {
        read.with(|read| {
            read.as_ref().map(|it| read_report::overall(it.source.file.as_deref(), &it.entries))
        })
    };
    let other_counting = move || {
        all(&read.read()).iter().find_map(|entry| match entry.form {
            Form::Numbers { counting: Counting::FromOne, is_certain: false } => {
                Some((Counting::FromZero, t!(count_from_zero)))
            }
            Form::Numbers { counting: Counting::FromZero, is_certain: false } => {
                Some((Counting::FromOne, t!(count_from_one)))
            }
            _ => None,
        })
    };
    view! {
        <section class="card" id="bring-in">
            <h2>{t!(bring_in)}</h2>
            <label class="small-print" for="pasted">{t!(bring_in_detail)}</label>
            <textarea id="pasted" rows="3" spellcheck="false" autocapitalize="off" placeholder=t!(bring_in_example) on:paste=pasted on:input=move |event| take_text(event_target_value(&event))></textarea>
            <div class="controls">
                <button class="button" on:click=move |_| chooser.get().map_or((), |input| input.click())>{t!(open_a_file)}</button>
                <button class="button" hidden=move || other_counting().is_none() on:click=move |_| reader.count_again(other_counting().unzip().0)>
                    {move || other_counting().unzip().1}
                </button>
                <button class="button" on:click=move |_| study.load(Game::new(), 0, Palette::default())>{t!(empty_board)}</button>
                <input type="file" hidden node_ref=chooser on:change=chosen />
            </div>
            <ProgressBar label=t!(reading_games) share=reader.share on_cancel=move |()| reader.cancel() />
            <p class="form-message" aria-live="polite">{report}</p>
            <ul class="readings">{move || entries(shown.get()).into_iter().map(|it| entry(study, it)).collect_view()}</ul>
            <button class="button" hidden=move || count() <= shown.get() on:click=move |_| *shown.write() += PAGE_SIZE>{t!(show_more)}</button>
        </section>
    }
}

fn all(read: &Option<Reading>) -> &[Entry] {
    read.as_ref().and_then(|read| read.entries.as_deref().ok()).unwrap_or_default()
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
