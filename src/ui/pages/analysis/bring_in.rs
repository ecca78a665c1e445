use leptos::{ev, html, prelude::*, task::spawn_local};
use web_sys::{DragEvent, File};

use super::{read_report, store::Study};
use crate::{
    browser::{document, files},
    reading::{self, Counting, Entry, Form, Problem},
    ui::{
        components::{Board, Picture},
        stores::{Notice, Notices},
    },
    words::t,
};

const PAGE_SIZE: usize = 10;

/// What there is to read.
struct Source {
    /// `None` for pasted text.
    file: Option<String>,
    text: Result<String, Problem>,
}

/// Reads pasted text or a file, and shows how it was read before anything is used.
#[component]
pub fn BringIn(study: Study) -> impl IntoView {
    let (source, counting, shown) =
        (RwSignal::new(None), RwSignal::new(None), RwSignal::new(PAGE_SIZE));
    let take = move |new: Option<Source>| {
        counting.try_set(None);
        shown.try_set(PAGE_SIZE);
        source.try_set(new);
    };
    let notices = expect_context::<Notices>();
    let take_file = move |file: File| {
        spawn_local(async move {
            let text = match reading::check_size(file.size() as usize) {
                Ok(()) => files::read(&file).await.map(Ok),
                Err(problem) => Some(Err(problem)),
            };
            match text {
                Some(text) => take(Some(Source { file: Some(file.name()), text })),
                None => notices.show(Notice::lasting(t!(file_unopened, file = file.name()))),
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
        let is_blank = text.trim().is_empty();
        let text = reading::check_size(text.len()).map(|()| text);
        take((!is_blank).then_some(Source { file: None, text }));
    };

    let read = Memo::new(move |_| {
        let source = source.read();
        let text = source.as_ref()?.text.as_ref().map_err(Problem::clone);
        Some(text.and_then(|text| reading::read(text, counting.get())))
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
    let report = move || {
        Some(read_report::overall(source.read().as_ref()?.file.as_deref(), read.read().as_ref()?))
    };
    let other_counting = move || {
        read.read().iter().flatten().flatten().find_map(|entry| match entry.form {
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
            <textarea id="pasted" rows="3" spellcheck="false" autocapitalize="off" placeholder=t!(bring_in_example) on:input=typed></textarea>
            <div class="controls">
                <button class="button" on:click=move |_| chooser.get().map_or((), |input| input.click())>{t!(open_a_file)}</button>
                <button class="button" hidden=move || other_counting().is_none() on:click=move |_| counting.set(other_counting().unzip().0)>
                    {move || other_counting().unzip().1}
                </button>
                <input type="file" hidden node_ref=chooser on:change=chosen />
            </div>
            <p class="form-message" aria-live="polite">{report}</p>
            <ul class="readings">{move || entries(shown.get()).into_iter().map(|it| entry(study, it)).collect_view()}</ul>
            <button class="button" hidden=move || count() <= shown.get() on:click=move |_| *shown.write() += PAGE_SIZE>{t!(show_more)}</button>
        </section>
    }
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
        Ok(game) => (Some(game), read_report::game(game, form), t!(analyse_it)),
        Err(problem) => (problem.cut(), read_report::problem(line, problem), t!(cut_and_analyse)),
    };
    let button = usable.map(|game| view! { <button class="button primary" on:click=move |_| study.load(game, set_up)>{label}</button> });
    view! {
        <li>
            {usable.map(|game| view! { <Board picture=Picture::of(game) /> })}
            <div><p>{text}</p>{button}</div>
        </li>
    }
}
