//! The panel under the board. When the game ends it becomes the result card, without a layout
//! shift.

use leptos::{either::Either, prelude::*};

use super::{hints::HintStore, messages, slots::PlaySlots, today_visibility::TodayVisibility};
use crate::app::{
    components::{Dialog, Icon, StatusBar, StatusDisc, ToolButton},
    keyboard::{on_key, pressed_letter},
    links,
    on_demand::{Chunk, ChunkLoader, ExplanationTarget, HasOpenGames, OnDemand},
    page::{Page, navigate_fn},
    stores::{GameStore, HistoryStore, NoticeStore, ReadyStore, SettingsStore},
};
use crate::engine::Outcome;
use crate::i18n::t;
use crate::model::local_play::{GameSession, Turn};

/// Context flag: whether the result card has loaded or failed to load. `[data-result]` is only set
/// after that.
#[derive(Clone, Copy)]
pub struct ResultCardSettled(pub RwSignal<bool>);

/// The panel under the board: the status, the hint or result card, and the toolbar.
#[component]
pub fn PlayPanel(hints: HintStore, today: TodayVisibility) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_over = Memo::new(move |_| store.with(|session| session.game().outcome().is_some()));
    // Prefetch these, so that returning to this page and showing the result still work if the
    // connection drops.
    prefetch_after(Chunk::Page(Page::Play), 3);
    prefetch_after(Chunk::ResultCard, 5);
    let is_card_settled = RwSignal::new(false);
    provide_context(ResultCardSettled(is_card_settled));
    let on_card_failure = Callback::new(move |()| is_card_settled.set(true));
    let disc = Signal::derive(move || store.with(status_disc));
    let PlaySlots { ending, named_headline, named_last_move, .. } = expect_context();
    let text = |named: RwSignal<Option<String>>, by_color: fn(&GameSession) -> String| {
        Signal::derive(move || named.get().unwrap_or_else(|| store.with(by_color)))
    };
    let headline = text(named_headline, messages::headline);
    let last_move = text(named_last_move, messages::last_move_text);
    let detail = Signal::derive(move || ending.get().unwrap_or_else(|| last_move.get()));
    // When the ending replaces the last move on screen, screen readers still get the move.
    let spoken = Signal::derive(move || ending.get().map(|_| last_move.get()).unwrap_or_default());
    view! {
        <div
            class=move || if is_over.get() { "play-panel game-over" } else { "play-panel" }
            data-result=move || (is_over.get() && is_card_settled.get()).then_some("")
        >
            <StatusBar disc headline detail spoken />
            <HintArea hints is_over />
            {move || is_over.get().then(|| view! { <OnDemand chunk=Chunk::ResultCard on_failure=on_card_failure /> })}
            <PlayTools hints today is_over />
        </div>
    }
}

fn status_disc(session: &GameSession) -> StatusDisc {
    match session.turn() {
        Turn::Human(side) | Turn::Over(Outcome::Win(side)) => StatusDisc::Side(session.color(side)),
        Turn::Computer(_) => StatusDisc::Thinking(session.color(!session.player())),
        Turn::Over(Outcome::Draw) => StatusDisc::Draw,
    }
}

/// Prefetches a chunk once the game has this many moves.
fn prefetch_after(chunk: Chunk, moves: usize) {
    let store = expect_context::<GameStore>();
    Effect::new(move |was_due: Option<bool>| {
        let is_due = store.with(|session| session.game().moves().len() >= moves);
        if is_due && was_due != Some(true) {
            expect_context::<ChunkLoader>().prefetch(chunk);
        }
        is_due
    });
}

/// The area that shows the hint. Without a hint, it shows a remark or the open games with friends,
/// and a button that asks about the computer's last move.
#[component]
fn HintArea(hints: HintStore, is_over: Memo<bool>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let hint = Memo::new(move |_| hints.text());
    let has_no_hint = move || hint.read().is_none();
    // The answer to "Why that move?" stays until the board changes.
    let (game, asked_in) = (move || store.with(GameSession::game), RwSignal::new(None));
    let shows_answer = Memo::new(move |_| has_no_hint() && asked_in.get() == Some(game()));
    let can_ask = move || {
        has_no_hint() && !shows_answer.get() && store.with(GameSession::last_decision).is_some()
    };
    let is_two_player = Memo::new(move |_| store.with(GameSession::is_two_player));
    let notices = expect_context::<NoticeStore>();
    let remark = move || {
        let text = store.with(messages::remark);
        if notices.all().iter().any(|(_, notice)| notice.text == text) { "" } else { text }
    };
    let target = Signal::derive(move || hints.explanation_target());
    let why_open = RwSignal::new(false);
    provide_context(ExplanationTarget(target));
    let (ready, history) = (expect_context::<ReadyStore>(), expect_context::<HistoryStore>());
    let has_open_games = RwSignal::new(false);
    provide_context(HasOpenGames(has_open_games));
    let has_history = Memo::new(move |_| ready.has_settled() && history.is_sync_requested());
    view! {
        <div class="hint-area" hidden=move || is_over.get()>
            <p class=move || if has_no_hint() { "hint visually-hidden" } else { "hint" } aria-live="polite">{move || hint.get().unwrap_or_default()}</p>
            {move || is_two_player.get().then(|| view! { <OnDemand chunk=Chunk::TwoPlayerTools /> })}
            {move || shows_answer.get().then(|| view! { <OnDemand chunk=Chunk::WhyAnswer /> })}
            {move || has_history.get().then(|| view! { <OnDemand chunk=Chunk::OpenGames /> })}
            <p class="remark" hidden=move || !has_no_hint() || has_open_games.get() || shows_answer.get()>{remark}</p>
            <button class="why-link text-button" hidden=move || !can_ask() on:click=move |_| asked_in.set(Some(game()))>{t!(why_that_move)}</button>
            <button class="why-link text-button" hidden=move || target.read().is_none() on:click=move |_| why_open.set(true)>{t!(why)}</button>
            <Dialog title=t!(why) open=why_open>
                <OnDemand chunk=Chunk::HintExplanation />
            </Dialog>
        </div>
    }
}

#[component]
fn PlayTools(hints: HintStore, today: TodayVisibility, is_over: Memo<bool>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let settings = expect_context::<SettingsStore>();
    let ready = expect_context::<ReadyStore>();
    let hint = move || {
        today.close();
        hints.press();
    };
    on_key(move |event| {
        match pressed_letter(event).filter(|_| settings.get().shortcuts) {
            Some('n') => store.new_game(),
            Some('u') => store.undo(),
            Some('r') => store.redo(),
            Some('h') => hint(),
            _ => return false,
        }
        true
    });
    let link_to_review = |session: &GameSession| {
        links::analysis(session.game(), session.setup_moves(), messages::viewpoint(session))
    };
    let review = move || store.with(link_to_review);
    let [can_undo, can_redo] = [GameSession::can_undo, GameSession::can_redo]
        .map(|predicate| Signal::derive(move || store.with(predicate)));
    let can_hint = Signal::derive(move || ready.get() && hints.is_available());
    let navigate = navigate_fn(false);
    let go_to = Callback::new(move |href: String| navigate(&href));
    let is_ready = Signal::derive(move || ready.get());
    let ladder = move || view! { <ToolButton icon=Icon::Ladder label=t!(ladder) enabled=is_ready on_press=move || go_to.run(Page::Ladder.href()) /> };
    let later_tools = move || match is_over.get() {
        false => Either::Left(view! {
            <ToolButton icon=Icon::Redo label=t!(redo) enabled=can_redo on_press=move || store.redo() />
            <ToolButton icon=Icon::Hint label=t!(hint) enabled=can_hint on_press=hint />
            {ladder()}
            <ToolButton icon=Icon::Invite label=t!(invite) enabled=is_ready on_press=move || go_to.run(links::live(links::INVITE_FRAGMENT)) />
        }),
        true => Either::Right(view! {
            <a class="tool" href=review aria-label=t!(review_this_game)>{Icon::Analysis.view()}{t!(review)}</a>
            <OnDemand chunk=Chunk::ShareResult />
            {ladder()}
            <ToolButton icon=Icon::Today label=t!(today) enabled=is_ready on_press=move || today.open() />
        }),
    };
    view! {
        <div class="tool-row">
            <ToolButton icon=Icon::New label=t!(new_game) enabled=is_ready on_press=move || store.new_game() />
            <ToolButton icon=Icon::Undo label=t!(undo) enabled=can_undo on_press=move || store.undo() />
            {later_tools}
        </div>
    }
}
