use leptos::prelude::*;

use crate::{
    engine::{Color, Outcome, Seat},
    play::{Order, Session, Turn},
    ui::{
        components::{Board, CellTable, Choice, ColumnButtons, Icon, choices},
        keyboard::{letter, on_key},
        stores::{GameStore, History, Ready, Saving, Settings},
        words,
    },
};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (store, saving) = (expect_context::<GameStore>(), expect_context::<Saving>());
    store.let_the_computer_play();
    let game = Memo::new(move |_| store.with(Session::game));
    let holding = Signal::derive(move || match store.with(Session::turn) {
        Turn::Person(color) => Some(color),
        _ => None,
    });
    let where_saved = move || {
        if saving.works() {
            "This game is saved after every move, in this browser only."
        } else {
            "This game lasts only while the page is open."
        }
    };
    view! {
        <div class="stage play">
            <h1 class="visually-hidden">"Play four in a row"</h1>
            <Status />
            <div class="stage-board">
                <Board game main=true>
                    <ColumnButtons game holding on_drop=move |column| store.drop_disc(column) />
                </Board>
                <CellTable game />
            </div>
            <div class="stage-panel">
                <Controls />
                <Seating />
                <div class="small-print">
                    <p>{move || words::goal(store.with(Session::opponent))}</p>
                    <p>{where_saved}</p>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Status() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let token = move || match store.with(|session| (session.turn(), session.player())) {
        (Turn::Person(color) | Turn::Over(Outcome::Win(color)), _) => {
            format!("disc {}", words::color_name(color))
        }
        (Turn::Computer(_), player) => format!("disc thinking {}", words::color_name(!player)),
        (Turn::Over(Outcome::Draw), _) => format!("disc split {}", words::color_name(Color::Red)),
    };
    view! {
        <div class="status" role="status">
            <span class=token></span>
            <span class="status-detail">{move || store.with(words::last_move) + " "}</span>
            <strong>{move || store.with(words::headline)}</strong>
        </div>
    }
}

#[component]
fn Controls() -> impl IntoView {
    let (store, settings, ready) =
        (expect_context::<GameStore>(), expect_context::<Settings>(), expect_context::<Ready>());
    on_key(move |event| {
        match letter(event).filter(|_| settings.get().shortcuts) {
            Some('n') => store.new_game(),
            Some('u') => store.undo(),
            Some('r') => store.redo(),
            _ => return false,
        }
        true
    });
    let is_over = move || matches!(store.with(Session::turn), Turn::Over(_));
    view! {
        <div class="controls">
            <button class="button" class:primary=is_over disabled=move || !ready.get() on:click=move |_| store.new_game()>
                "New game"
            </button>
            <button class="button" disabled=move || !store.with(Session::can_undo) on:click=move |_| store.undo()>
                {Icon::Undo.view()}
                "Undo"
            </button>
            <button class="button" disabled=move || !store.with(Session::can_redo) on:click=move |_| store.redo()>
                {Icon::Redo.view()}
                "Redo"
            </button>
        </div>
    }
}

#[component]
fn Seating() -> impl IntoView {
    let (store, settings) = (expect_context::<GameStore>(), expect_context::<Settings>());
    let history = expect_context::<History>();
    let opponent = move || store.with(Session::opponent);
    let score =
        move || words::score(opponent(), history.with(|summary| summary.ledger.score(opponent())));
    let opponents = choices(
        Seat::all().map(|seat| (seat, seat.name(), words::opponent_name(seat))),
        opponent,
        move |seat| store.set_opponent(seat),
    );
    let orders = choices(
        [
            (Order::First, "first", "First"),
            (Order::Second, "second", "Second"),
            (Order::ByTurns, "by_turns", "By turns"),
        ],
        move || settings.get().order,
        move |order| store.set_order(order),
    );
    view! {
        <div class="seating">
            <Choice id="opponent" label="Opponent" of=opponents />
            <Choice id="order" label="You play" of=orders disabled=Signal::derive(move || opponent() == Seat::Human) />
            <p class="score">
                {score}
                <span hidden=move || !store.with(Session::is_assisted)>" This game is assisted, so it counts apart."</span>
            </p>
            <p class="method">{move || words::method(opponent())}</p>
        </div>
    }
}
