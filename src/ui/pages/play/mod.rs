mod hints;
mod phrases;

use leptos::prelude::*;

use self::hints::Hints;
use crate::{
    engine::{Outcome, Seat},
    play::{Order, Session, Turn},
    ui::{
        components::{Board, CellTable, Choice, Hand, Icon, Picture, Status, Token, choices},
        keyboard::{letter, on_key},
        links,
        stores::{GameStore, History, Offline, Ready, Saving, Settings},
    },
    words::{seat_name, t},
};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (store, saving) = (expect_context::<GameStore>(), expect_context::<Saving>());
    store.let_the_computer_play();
    let picture = Picture::following(Memo::new(move |_| store.with(Session::game)));
    let holding = Signal::derive(move || match store.with(Session::turn) {
        Turn::Person(color) => Some(color),
        _ => None,
    });
    let token =
        Signal::derive(move || match store.with(|session| (session.turn(), session.player())) {
            (Turn::Person(color) | Turn::Over(Outcome::Win(color)), _) => Token::Side(color),
            (Turn::Computer(_), player) => Token::Thinking(!player),
            (Turn::Over(Outcome::Draw), _) => Token::Draw,
        });
    let [headline, detail] =
        [phrases::headline, phrases::last_move].map(|say| Signal::derive(move || store.with(say)));
    let hints = Hints::new(store, expect_context());
    let (marks, labels) =
        (Signal::derive(move || hints.marks()), Signal::derive(move || hints.labels()));
    let hand = Hand::new(holding, move |column| store.drop_disc(column));
    let offline = expect_context::<Offline>();
    let where_saved = move || {
        if saving.works() { t!(game_is_saved) } else { t!(game_is_not_saved) }
    };
    view! {
        <div class="stage play">
            <h1 class="visually-hidden">{t!(heading_play)}</h1>
            <Status token headline detail />
            <div class="stage-board">
                <Board picture main=true marks labels hand />
                <CellTable picture />
            </div>
            <div class="stage-panel">
                <Controls hints />
                <Coach hints />
                <Seating />
                <div class="small-print">
                    <p>{move || phrases::goal(store.with(Session::opponent))}</p>
                    <p>{where_saved}</p>
                    <p class="offline">{move || offline.report().unwrap_or_default()}</p>
                </div>
            </div>
        </div>
    }
}

/// One place for a hint, or else for ways to look into the game.
#[component]
fn Coach(hints: Hints) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let hint = Memo::new(move |_| hints.text());
    let review = move || {
        store.with(|session| {
            let side = Some(session.player()).filter(|_| session.rival() != Seat::Human);
            session
                .game()
                .outcome()
                .map(|_| links::analysis(session.game(), session.set_up_moves(), side))
        })
    };
    let why = move || {
        store.with(Session::last_decision).filter(|_| hint.read().is_none()).map(links::decision)
    };
    view! {
        <div class="coach">
            <p class="hint" aria-live="polite">{move || hint.get().unwrap_or_default()}</p>
            {move || review().map(|href| view! { <a class="button primary" href=href>{t!(review_this_game)}</a> })}
            {move || why().map(|href| view! { <a class="why" href=href>{t!(why_that_move)}</a> })}
        </div>
    }
}

#[component]
fn Controls(hints: Hints) -> impl IntoView {
    let (store, settings, ready) =
        (expect_context::<GameStore>(), expect_context::<Settings>(), expect_context::<Ready>());
    on_key(move |event| {
        match letter(event).filter(|_| settings.get().shortcuts) {
            Some('n') => store.new_game(),
            Some('u') => store.undo(),
            Some('r') => store.redo(),
            Some('h') => hints.press(),
            _ => return false,
        }
        true
    });
    view! {
        <div class="controls">
            <button class="button" disabled=move || !ready.get() on:click=move |_| store.new_game()>
                {t!(new_game)}
            </button>
            <button class="button" disabled=move || !store.with(Session::can_undo) on:click=move |_| store.undo()>
                {Icon::Undo.view()}
                {t!(undo)}
            </button>
            <button class="button" disabled=move || !store.with(Session::can_redo) on:click=move |_| store.redo()>
                {Icon::Redo.view()}
                {t!(redo)}
            </button>
            <button class="button" disabled=move || !ready.get() || !hints.are_possible() on:click=move |_| hints.press()>
                {t!(hint)}
            </button>
        </div>
    }
}

#[component]
fn Seating() -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<Settings>());
    let history = expect_context::<History>();
    let opponent = move || store.with(Session::opponent);
    let score = move || phrases::score(opponent(), history.with(|ledger| ledger.score(opponent())));
    let opponents = choices(
        Seat::all().map(|seat| (seat, seat.name(), seat_name(seat))),
        opponent,
        move |seat| store.set_opponent(seat),
    );
    let orders = choices(
        [
            (Order::First, "first", t!(order_first)),
            (Order::Second, "second", t!(order_second)),
            (Order::ByTurns, "by_turns", t!(order_by_turns)),
        ],
        move || settings.get().order,
        move |order| store.set_order(order),
    );
    view! {
        <div class="seating">
            <Choice id="opponent" label=t!(opponent) of=opponents />
            <Choice id="order" label=t!(you_play) of=orders disabled=Signal::derive(move || opponent() == Seat::Human) />
            <p class="score">
                {score}
                <span hidden=move || !store.with(Session::is_assisted)>{t!(game_is_assisted)}</span>
            </p>
            <p class="method">{move || phrases::method(opponent())}</p>
        </div>
    }
}
