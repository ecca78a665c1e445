//! The card that shows the recurring causes of the player's losses.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::own_games::OwnGamesStore;
use crate::app::{browser::clock, links};
use crate::i18n::{Viewpoint, t};
use crate::model::{
    record::Record,
    study::{Insights, LossCause, MIN_LOSSES, RecurringCause},
};

/// A card that lists each recurring cause of recent losses, with links to its lesson and games.
#[component]
pub fn InsightsCard(own_games: OwnGamesStore) -> impl IntoView {
    let insights = Memo::new(move |_| {
        own_games.records.with_snapshot(|snapshot| {
            Insights::new(&snapshot.games.records, &own_games.reviews.read())
        })
    });
    let note = move || {
        Some(match insights.get()? {
            Insights::TooFewLosses(count) => t!(insights_need_more, count, limit = MIN_LOSSES),
            Insights::Unreviewed => own_games.pending_text()?,
            Insights::Found(limit, recurring) if recurring.is_empty() => {
                t!(insights_no_pattern, limit)
            }
            Insights::Found(_, recurring) => {
                recurring[0].earlier_count.is_none().then(|| t!(insights_no_trend))?.into()
            }
        })
    };
    let recurring = move || {
        let Insights::Found(losses, recurring) = insights.get()? else { return None };
        let cause_view = |recurring| view! { <RecurringCauseView recurring losses /> };
        Some(recurring.into_iter().map(cause_view).collect_view())
    };
    view! {
        <section class="card insights">
            <h2>{t!(insights_heading)}</h2>
            {recurring}
            {move || note().map(|note| view! { <p class="small-print">{note}</p> })}
        </section>
    }
}

#[component]
fn RecurringCauseView(recurring: RecurringCause, losses: usize) -> impl IntoView {
    let (count, limit) = (recurring.games.len(), losses);
    let fact = match recurring.cause {
        LossCause::MissedFour => t!(loss_cause_missed_four, count, limit),
        LossCause::MissedWin => t!(loss_cause_missed_win, count, limit),
        LossCause::MissedBlock => t!(loss_cause_missed_block, count, limit),
        LossCause::MissedDiagonal => t!(loss_cause_missed_diagonal, count, limit),
        LossCause::PlayedUnder => t!(loss_cause_played_under, count, limit),
        LossCause::OpenThree => t!(loss_cause_open_three, count, limit),
        LossCause::DoubleThreat => t!(loss_cause_double_threat, count, limit),
        LossCause::StackedThreats => t!(loss_cause_stacked_threats, count, limit),
        LossCause::ForcingRun => t!(loss_cause_forcing_run, count, limit),
        LossCause::Zugzwang => t!(loss_cause_zugzwang, count, limit),
    };
    let trend = recurring.earlier_count.map(|number| match count.cmp(&number) {
        Ordering::Less => t!(trend_better, number, limit),
        Ordering::Equal => t!(trend_same, limit),
        Ordering::Greater => t!(trend_worse, number, limit),
    });
    view! {
        <div class="recurring-cause">
            <p><strong>{fact}</strong>" "{trend}</p>
            <a class="text-button" href=links::lesson(recurring.cause.idea())>{t!(take_the_lesson)}</a>
            <details>
                <summary>{t!(insights_see_games)}</summary>
                <ul>{recurring.games.iter().filter_map(game_link).collect_view()}</ul>
            </details>
        </div>
    }
}

fn game_link(record: &Record) -> Option<impl IntoView + use<>> {
    let opponent = record.seat(!record.side()?);
    let viewpoint = Viewpoint::new(record.side(), opponent).with_palette(record.palette);
    let href = links::analysis(record.moves, record.set_up.into(), viewpoint);
    let date = clock::format_date_time(record.finished_at.millis());
    let text = match opponent.opponent() {
        Some(_) => t!(insights_loss, opponent, value = date),
        None => t!(insights_loss_to_friend, value = date),
    };
    Some(view! { <li><a class="text-button" href=href>{text}</a></li> })
}
