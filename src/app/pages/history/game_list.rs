//! The filtered, paginated list of the player's games.

use leptos::prelude::*;

use super::{
    list_state::{GameFilter, GameListState, RESULTS},
    messages,
};
use crate::app::{
    Page,
    browser::{clock, document},
    components::{BoardView, DiscGrid, Face, Icon, Select, select_options},
    links,
    syncing::RecordsStore,
};
use crate::i18n::t;
use crate::model::{
    game_history::{OpponentKind, PlayerResult, player_result},
    record::{Record, Venue},
};

const PAGE_SIZE: usize = 24;

/// One page of the filtered list.
#[derive(Clone, PartialEq)]
struct ListPage {
    shown: Vec<Record>,
    page: usize,
    /// The number of matching games on all pages.
    total: usize,
}

/// The list of games, with opponent and result filters and a pager.
#[component]
pub fn GameList(records: RecordsStore, list_state: GameListState) -> impl IntoView {
    if let Some(id) = list_state.focused_game.get_value() {
        Effect::new(move || document::focus(&format!("#game-{id}")));
    }
    let listing = Memo::new(move |_| {
        let filter = list_state.filter();
        records.with(|records| {
            let matching = || records.iter().filter(|record| filter.matches(record));
            let total = matching().count();
            // The last page may have been emptied by a deletion.
            let page = filter.page.min(total.saturating_sub(1) / PAGE_SIZE);
            let shown = matching().skip(page * PAGE_SIZE).take(PAGE_SIZE).copied().collect();
            ListPage { shown, page, total }
        })
    });
    let page = move || listing.read().page;
    let page_count = move || listing.read().total.div_ceil(PAGE_SIZE);
    let go_to_page = move |page| {
        list_state.set_filter(GameFilter { page, ..list_state.filter() });
        document::focus("#games");
    };
    let show_all = move |_| {
        list_state.set_filter(GameFilter::default());
        document::focus("#games");
    };

    let is_by_link = |record: &Record| record.venue() == Venue::Link;
    let has_link_games = untrack(|| records.with(|records| records.iter().any(is_by_link)));
    let kinds = OpponentKind::all().filter(|&kind| kind != OpponentKind::ByLink || has_link_games);
    let kinds = kinds.map(|kind| (Some(kind), kind.name(), messages::rival_name(kind)));
    let first_page = move || GameFilter { page: 0, ..list_state.filter() };
    let opponents = select_options(
        [(None, "any", t!(any_opponent).into())].into_iter().chain(kinds),
        move || list_state.filter().opponent,
        move |opponent| list_state.set_filter(GameFilter { opponent, ..first_page() }),
    );
    let results = RESULTS.into_iter().zip([t!(won), t!(drawn), t!(lost)]);
    let results = results.map(|((result, name), label)| (Some(result), name, label));
    let results = select_options(
        [(None, "any", t!(any_result))].into_iter().chain(results),
        move || list_state.filter().result,
        move |result| list_state.set_filter(GameFilter { result, ..first_page() }),
    );
    view! {
        <section class="stack games">
            <div class="list-header">
                <h2 id="games" tabindex="-1" aria-live="polite">{move || t!(game_count, count = listing.read().total)}</h2>
                <Select id="filter-opponent" label=t!(opponent) options=opponents />
                <Select id="filter-result" label=t!(result) options=results />
            </div>
            <ul class="game-list">
                <For each=move || listing.get().shown key=|record| record.id children=move |record| game_card(record, list_state) />
            </ul>
            <div class="card empty-state" hidden=move || { listing.read().total > 0 }>
                <p>{t!(no_matching_games)}</p>
                <button class="button" on:click=show_all>{t!(show_all_games)}</button>
            </div>
            <div class="pager" hidden=move || page_count() < 2>
                <button class="button" disabled=move || page() == 0 on:click=move |_| go_to_page(page() - 1)>{t!(newer)}</button>
                <span>{move || t!(page_number, page = page() + 1, count = page_count())}</span>
                <button class="button" disabled=move || { page() + 1 >= page_count() } on:click=move |_| go_to_page(page() + 1)>{t!(older)}</button>
            </div>
        </section>
    }
}

fn game_card(record: Record, list_state: GameListState) -> impl IntoView {
    let class = match player_result(&record).filter(|_| record.side().is_some()) {
        Some((_, PlayerResult::Won)) => "is-won",
        Some((_, PlayerResult::Lost)) => "is-lost",
        _ => "",
    };
    let (viewpoint, ended) = (messages::viewpoint(&record), messages::early_ending(&record));
    let review = links::review(record.moves, record.set_up.into(), viewpoint, ended);
    view! {
        <li class=class on:click=move |_| list_state.save_to_url(Some(record.id))>
            <a class="card" id=format!("game-{}", record.id) href=format!("{}&id={}", links::to_game(Page::History, record.moves, 0, record.palette), record.id)>
                <BoardView grid=DiscGrid::from_game(record.moves).with_palette(record.palette) thumbnail=true />
                <Face name=messages::face(&record) />
                <strong>{messages::result_text(&record)}</strong>
                <p>{messages::details_text(&record)}</p>
                <p>{clock::format_date_time(record.finished_at.millis())}</p>
            </a>
            <a class="tool review-link" href=review>{Icon::Analysis.view()}{t!(review)}</a>
        </li>
    }
}
