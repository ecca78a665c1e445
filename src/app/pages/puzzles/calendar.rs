//! The daily puzzle's streak: this week at a glance, and a calendar of past days.

use std::ops::Range;

use leptos::prelude::*;

use super::files::PuzzleList;
use crate::app::{
    browser::clock,
    components::{Dialog, Icon},
    stores::DailyStore,
    syncing::SyncStore,
};
use crate::i18n::t;
use crate::model::study::{self, Streak, calendar};

/// What became of one day's puzzle.
#[derive(Clone, Copy, PartialEq)]
enum DayState {
    Solved,
    SolvedLate { is_forgiven: bool },
    Forgiven,
    Unsolved,
}

/// What the week and the calendar both need to draw a day.
#[derive(Clone, Copy)]
struct Days {
    daily: DailyStore,
    streak: Memo<Streak>,
    schedule: PuzzleList,
    syncing: SyncStore,
    on_pick: Callback<i64>,
}

impl Days {
    fn state(self, day: i64) -> DayState {
        let schedule = self.schedule.read_value();
        let is_solved_late = |puzzle| {
            self.syncing.progress().with(|entries| study::was_solved_late(entries, puzzle))
        };
        let is_forgiven = self.streak.read().forgiven.contains(&day);
        if self.daily.result_on(day).solved == Some(true) {
            DayState::Solved
        } else if day < self.daily.today()
            && study::daily_puzzle(&schedule, day).is_some_and(is_solved_late)
        {
            DayState::SolvedLate { is_forgiven }
        } else if is_forgiven {
            DayState::Forgiven
        } else {
            DayState::Unsolved
        }
    }

    /// A button that opens a day's puzzle.
    fn button(self, day: i64, text: String) -> impl IntoView {
        let (value, today) = (clock::format_day(day), self.daily.today());
        let (class, label) = match self.state(day) {
            DayState::Solved => ("day solved", t!(day_solved, value)),
            DayState::SolvedLate { is_forgiven } => (
                if is_forgiven { "day forgiven late" } else { "day late" },
                t!(day_solved_late, value),
            ),
            DayState::Forgiven => ("day forgiven", t!(day_forgiven, value)),
            DayState::Unsolved if day > today => ("day", value),
            DayState::Unsolved => ("day", t!(day_unsolved, value)),
        };
        view! {
            <button class=class aria-label=label aria-current=(day == today).then_some("date") disabled={ day > today } on:click=move |_| self.on_pick.run(day)>
                <span>{text}</span>
            </button>
        }
    }
}

/// A card with the current and best streaks, this week's days, and a button for the calendar.
/// `on_pick` opens a day's puzzle.
#[component]
pub fn StreakCard(schedule: PuzzleList, #[prop(into)] on_pick: Callback<i64>) -> impl IntoView {
    let (daily, is_open) = (expect_context::<DailyStore>(), RwSignal::new(false));
    let streak = Memo::new(move |_| daily.streak());
    let on_pick = Callback::new(move |day| {
        is_open.set(false);
        on_pick.run(day);
    });
    let days = Days { daily, streak, schedule, syncing: SyncStore::from_context(), on_pick };
    let week = move || {
        calendar::week_of(daily.today())
            .map(|day| days.button(day, clock::format_weekday(day)))
            .collect_view()
    };
    view! {
        <section class="card streak" class:is-lit=move || { streak.read().current > 0 }>
            <div class="streak-header">
                {Icon::Flame.view()}
                <h2>{move || t!(streak_days, count = streak.read().current)}</h2>
                <small hidden=move || streak.read().best == 0>{move || t!(streak_best, count = streak.read().best)}</small>
                <button class="text-button" on:click=move |_| is_open.set(true)>{t!(calendar)}</button>
            </div>
            <div class="days">{week}</div>
            <Dialog title=t!(calendar) open=is_open><MonthCalendar days /></Dialog>
        </section>
    }
}

#[component]
fn MonthCalendar(days: Days) -> impl IntoView {
    let month = RwSignal::new(calendar::month_of(untrack(|| days.daily.today())));
    let is_latest = move || month.read().contains(&days.daily.today());
    let turn_to =
        move |day_in: fn(Range<i64>) -> i64| month.set(calendar::month_of(day_in(month.get())));
    let grid = move || {
        let month = month.get();
        let first_week = calendar::week_of(month.start);
        let heading =
            |day| view! { <small aria-hidden="true">{clock::format_weekday(day)}</small> };
        view! {
            {first_week.clone().map(heading).collect_view()}
            {(first_week.start..month.start).map(|_| view! { <i></i> }).collect_view()}
            {month.map(|day| days.button(day, calendar::day_of_month(day).to_string())).collect_view()}
        }
    };
    let key = |class, text| view! { <li class=class><span></span>{text}</li> };
    view! {
        <div class="month-header">
            <button class="icon-button" aria-label=t!(previous_month) on:click=move |_| turn_to(|month| month.start - 1)>{Icon::Previous.view()}</button>
            <strong aria-live="polite">{move || clock::format_month(month.read().start)}</strong>
            <button class="icon-button" aria-label=t!(next_month) aria-disabled=move || is_latest().then_some("true") on:click=move |_| if !is_latest() { turn_to(|month| month.end) }>
                {Icon::Next.view()}
            </button>
        </div>
        <div class="days">{grid}</div>
        <ul class="day-legend" aria-hidden="true">
            {key("day solved", t!(legend_solved))}
            {key("day forgiven", t!(legend_forgiven))}
            {key("day late", t!(legend_late))}
        </ul>
        <p class="small-print">{t!(streak_rules)}</p>
    }
}
