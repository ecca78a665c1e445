//! The card for loading a game from pasted text or a file.

use leptos::{ev, html, prelude::*, task::spawn_local};
use web_sys::{ClipboardEvent, DragEvent, File};

use super::{
    parsed_entry::entry_view,
    parser_messages,
    parser_store::{LONG_TEXT_BYTES, ParserOutput, ParserSource, ParserStore},
    store::AnalysisStore,
};
use crate::app::{
    browser::{document, files},
    components::ProgressBar,
    stores::{Notice, NoticeStore},
};
use crate::engine::{Game, Palette};
use crate::formats::parser::{self, ColumnCounting, Notation, ParsedGame};
use crate::i18n::t;

const PAGE_SIZE: usize = 10;

/// A card that parses pasted text or a file, and previews each game found before anything is
/// loaded.
#[component]
pub fn LoadGameCard(analysis: AnalysisStore) -> impl IntoView {
    let (store, shown_count) = (ParserStore::new(), RwSignal::new(PAGE_SIZE));
    let notices = expect_context::<NoticeStore>();
    let parse_file = move |file: File| {
        spawn_local(async move {
            let text = match parser::check_size(file.size() as usize) {
                Ok(()) => files::read_text(&file).await.map(Ok),
                Err(problem) => Some(Err(problem)),
            };
            match text {
                Some(text) => {
                    store.parse(ParserSource { file: Some(file.name()), text, counting: None })
                }
                None => notices.show(Notice::page_error(t!(file_open_failed, file = file.name()))),
            }
            document::scroll_into_view("#bring-in");
        });
    };
    accept_drops(parse_file);
    let file_input = NodeRef::<html::Input>::new();
    let on_file_chosen = move |_| {
        if let Some(file) = file_input.get().and_then(|input| files::take_selected(&input)) {
            parse_file(file);
        }
    };
    let parse_text = move |text: String| match parser::check_size(text.len()) {
        _ if text.trim().is_empty() => store.clear(),
        size => store.parse(ParserSource { file: None, text: size.map(|()| text), counting: None }),
    };
    // A browser takes seconds to lay out a long text in the textarea, so a long paste is parsed
    // without being inserted.
    let on_paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| text.len() >= LONG_TEXT_BYTES) {
            event.prevent_default();
            parse_text(text);
        }
    };

    let output = store.output;
    let show_first = move |(): &(), _: Option<&()>, _| {
        shown_count.set(PAGE_SIZE);
        request_animation_frame(|| document::scroll_into_view(".parsed-games li"));
    };
    Effect::watch(move || output.track(), show_first, false);
    let entries =
        move |limit| Vec::from_iter(parsed_entries(&output.read()).iter().take(limit).cloned());
    let count = move || parsed_entries(&output.read()).len();
    let report = move || {
        let output = output.read();
        let ParserOutput { source, entries } = output.as_ref()?;
        Some(parser_messages::summary_text(source.file.as_deref(), entries))
    };
    let other_counting = move || {
        parsed_entries(&output.read()).iter().find_map(|entry| match entry.notation {
            Notation::Numbers { counting: ColumnCounting::FromOne, is_certain: false } => {
                Some((ColumnCounting::FromZero, t!(count_from_zero)))
            }
            Notation::Numbers { counting: ColumnCounting::FromZero, is_certain: false } => {
                Some((ColumnCounting::FromOne, t!(count_from_one)))
            }
            _ => None,
        })
    };
    view! {
        <section class="card" id="bring-in">
            <h2>{t!(load_game_heading)}</h2>
            <label class="small-print" for="pasted">{t!(load_game_detail)}</label>
            <textarea id="pasted" rows="3" spellcheck="false" autocapitalize="off" placeholder=t!(load_game_placeholder) on:paste=on_paste on:input=move |event| parse_text(event_target_value(&event))></textarea>
            <div class="controls">
                <button class="button" on:click=move |_| { if let Some(input) = file_input.get() { input.click() } }>{t!(open_a_file)}</button>
                <button class="button" hidden=move || other_counting().is_none() on:click=move |_| store.reparse(other_counting().unzip().0)>
                    {move || other_counting().unzip().1}
                </button>
                <button class="button" on:click=move |_| analysis.load(Game::new(), 0, Palette::default())>{t!(empty_board)}</button>
                <input type="file" hidden node_ref=file_input on:change=on_file_chosen />
            </div>
            <ProgressBar label=t!(parsing_games) fraction=store.progress on_cancel=move |()| store.cancel() />
            <p class="form-message" aria-live="polite">{report}</p>
            <ul class="parsed-games">{move || entries(shown_count.get()).into_iter().map(|parsed| entry_view(analysis, parsed)).collect_view()}</ul>
            <button class="button" hidden=move || count() <= shown_count.get() on:click=move |_| *shown_count.write() += PAGE_SIZE>{t!(show_more)}</button>
        </section>
    }
}

fn parsed_entries(output: &Option<ParserOutput>) -> &[ParsedGame] {
    output.as_ref().and_then(|output| output.entries.as_deref().ok()).unwrap_or_default()
}

/// Handles a file that is dropped anywhere on the page. By default the browser would navigate to
/// the file.
fn accept_drops(on_drop: impl Fn(File) + 'static) {
    let over = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            on_drop(file);
        }
    });
    on_cleanup(move || [over, drop].into_iter().for_each(WindowListenerHandle::remove));
}
