//! The headline of a review: where the game turned, and what the player can learn most from.

use leptos::prelude::*;

use super::{store::AnalysisStore, url_state::CoachTopic};
use crate::app::{
    links::EarlyEnding,
    messages::{FriendName, ending_text, forfeit_text},
};
use crate::engine::{
    Outcome, Score,
    coach::{
        danger::Danger,
        grade::Grade,
        idea::{Direction, Idea},
        judgement::Judgement,
        key_moments::{KeyMoment, MomentKind},
        story::{GameStory, LostSince},
    },
    move_number,
};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::record::Ending;

/// A card that says how the game was decided, with a button that opens the key moments.
#[component]
pub fn HeadlineCard(analysis: AnalysisStore) -> impl IntoView {
    let review = analysis.review;
    let is_complete = move || analysis.story.read().is_some();
    let sentences = Memo::new(move |_| match &*analysis.story.read() {
        Some(story) => {
            headline(story, &review.judgements.read(), analysis.ending(), analysis.viewpoint.get())
        }
        None if analysis.failed_tasks.has_any() => vec![t!(solver_unavailable).into()],
        None => {
            let percent = (100 * review.judgements.read().len()).checked_div(review.move_count());
            let ending = ending_text(review.game.get().0, review.game.get().1);
            ending.into_iter().chain([t!(reviewing, percent = percent.unwrap_or(0))]).collect()
        }
    });
    let moments =
        Memo::new(move |_| analysis.story.get().map(|story| story.moments).unwrap_or_default());
    let begin = move |_| {
        let Some(first) = moments.get().first().copied() else { return };
        analysis.set_topic(Some(CoachTopic::Move(first.ply())));
    };
    let label = move || match moments.read().len() {
        0 => t!(key_moments).into(),
        count => t!(see_key_moments, count),
    };
    // Create a new element for each text, because rewriting it in place counts as a layout shift.
    let button = move |label| view! { <span>{label}</span> };
    let text = |sentences: Vec<String>| view! { <strong>{sentences.first().cloned()}</strong>" "{join_sentences(sentences.iter().skip(1))} };
    view! {
        <section class="card verdict-card" aria-label=t!(review) aria-busy=move || (!is_complete()).to_string() hidden=move || review.move_count() == 0>
            <p class="verdict" data-verdict=move || is_complete().then_some("")><For each=move || [sentences.get()] key=Vec::clone children=text /></p>
            <button class="button primary" disabled=move || moments.read().is_empty() on:click=begin>
                <For each=move || [label()] key=String::clone children=button />
            </button>
        </section>
    }
}

/// Says that the game was resigned, lost on time, abandoned or agreed drawn.
pub fn early_ending_text((ending, outcome): EarlyEnding, viewpoint: Viewpoint) -> String {
    let Outcome::Win(winner) = outcome else { return t!(headline_agreed_draw).into() };
    let loser = FriendName { named: true, name: viewpoint.player(!winner).name() };
    forfeit_text(ending, (viewpoint.side != Some(!winner)).then_some(loser))
}

/// The headline's sentences, most important first.
fn headline(
    story: &GameStory,
    review: &[Judgement],
    ending: Option<EarlyEnding>,
    viewpoint: Viewpoint,
) -> Vec<String> {
    let Some(last) = review.last() else { return Vec::new() };
    let mut sentences = Vec::from_iter(ending.map(|ending| early_ending_text(ending, viewpoint)));
    let forecast = last.forecast().outcome();
    sentences.extend(ending.and_then(|ending| wasted_chance_text(ending, forecast, viewpoint)));
    let Some(lead) = story.lead else {
        sentences.extend(match last.after.outcome() {
            Some(Outcome::Win(side)) => Some(t!(side_has_won, player = viewpoint.player(side))),
            Some(Outcome::Draw) => Some(t!(headline_clean_draw).into()),
            None => ending.is_none().then(|| t!(headline_no_slips).into()),
        });
        return sentences;
    };
    sentences.push(moment_text(lead, viewpoint));
    let player = viewpoint.player(lead.side());
    sentences.extend(story.lost_since.map(|since| match since {
        LostSince::Move(ply) => t!(headline_lost_since_move, player, number = move_number(ply)),
        LostSince::Start => t!(headline_lost_from_the_start, player),
    }));

    let is_told = |deciding: &KeyMoment| story.lost_since == Some(LostSince::Move(deciding.ply()));
    let was_the_result = last.after.outcome().or(ending.unzip().1) == Some(forecast);
    match story.deciding.filter(|deciding| !is_told(deciding)) {
        Some(deciding) if deciding != lead => {
            sentences.push(outcome_change_text(deciding, viewpoint))
        }
        Some(_) if was_the_result && lead.kind != MomentKind::TurningPoint => {
            sentences.push(t!(headline_that_decided_it).into());
        }
        _ => {}
    }
    if let Some(moment) = story.last_chance {
        sentences.extend([moment_text(moment, viewpoint), t!(headline_already_lost).into()]);
    }
    sentences
}

/// Says that a side gave up a better result than the ending gave it.
fn wasted_chance_text(
    (ending, outcome): EarlyEnding,
    forecast: Outcome,
    viewpoint: Viewpoint,
) -> Option<String> {
    match forecast {
        _ if forecast == outcome || ending == Ending::Abandoned => None,
        Outcome::Win(side) => Some(t!(headline_could_still_win, player = viewpoint.player(side))),
        Outcome::Draw => Some(t!(headline_still_a_draw).into()),
    }
}

fn moment_text(moment: KeyMoment, viewpoint: Viewpoint) -> String {
    let (number, side) = (move_number(moment.ply()), moment.side());
    let (player, other_player) = (viewpoint.player(side), viewpoint.player(!side));
    let tactic = moment.tactic_allowed();
    match (moment.kind, tactic) {
        (MomentKind::MissedWin, _) => {
            t!(
                headline_missed_win,
                player,
                number,
                moves = moment.judgement.quickest_win().unwrap_or_default()
            )
        }
        (MomentKind::NoEscape, _) => t!(headline_cornered, player, other_player, number),
        (MomentKind::WeakDefence, _) => t!(headline_weak_defence, player, number),
        (MomentKind::TurningPoint, _) => outcome_change_text(moment, viewpoint),
        (MomentKind::Finish, _) => t!(moment_finish).into(),
        (_, Some(Idea::Four(direction))) => match direction {
            Direction::Horizontal => t!(headline_unblocked_row, player, number),
            Direction::Vertical => t!(headline_unblocked_column, player, number),
            Direction::Diagonal => t!(headline_unblocked_diagonal, player, number),
        },
        (_, Some(Idea::PlayedUnder)) => t!(headline_played_under, player, number),
        (_, Some(Idea::OpenThree)) => t!(headline_open_three, player, other_player, number),
        (_, Some(Idea::DoubleThreat)) => t!(headline_double_threat, player, other_player, number),
        (_, Some(Idea::StackedThreats)) => {
            t!(headline_stacked_threats, player, other_player, number)
        }
        (_, Some(_)) => t!(headline_forcing_run, player, other_player, number),
        (MomentKind::AllowedLoss(Danger::Picture), _) => {
            t!(headline_easy_plan, player, other_player, number)
        }
        (MomentKind::AllowedLoss(_), _) => t!(headline_quick_win, player, other_player, number),
    }
}

fn outcome_change_text(moment: KeyMoment, viewpoint: Viewpoint) -> String {
    let (player, number) = (viewpoint.player(moment.side()), move_number(moment.ply()));
    match moment.judgement.grade {
        Grade::Mistake => t!(headline_win_to_draw, player, number),
        _ if moment.judgement.best_score > Score::DRAW => t!(headline_win_to_loss, player, number),
        _ => t!(headline_draw_to_loss, player, number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{game, playing, solver, use_english};
    use crate::engine::{Color, Palette, coach::key_moments::KeyMoments};

    fn told(moves: &str, ending: Option<EarlyEnding>, viewpoint: Viewpoint) -> String {
        use_english();
        let review = solver().review(game(moves), 0);
        let story = GameStory::new(&review, &KeyMoments::new(&review), viewpoint.side);
        join_sentences(headline(&story, &review, ending, viewpoint))
    }

    #[test]
    fn the_headline_says_where_the_game_turned_and_leads_with_the_most_useful_move() {
        let cases = [
            (
                "444442562655722253766712364615311517133773",
                Color::Red,
                "Your move 4 turned a win into a draw.",
            ),
            (
                "2544544554311545221333",
                Color::Red,
                "Your move 9 let Yellow force a quick win. You were already losing by then: the game turned on your move 3.",
            ),
            (
                "742442445255522647277677551111116633",
                Color::Red,
                "Your move 1 turned a win into a loss.",
            ),
            (
                "64547444546553731363",
                Color::Red,
                "On move 6 you missed a win in 2. That’s where the game turned. Your move 9 let Yellow make two threats at once. By then it was already lost.",
            ),
            (
                "41415111326",
                Color::Yellow,
                "Your move 4 let Red make three with both ends open. You were already losing by then: with perfect play, the other side could win from the start.",
            ),
            (
                "1212121",
                Color::Red,
                "On move 3 Yellow didn’t block three in a column. That’s where the game turned.",
            ),
            ("44", Color::Red, "No mistakes so far."),
        ];
        let actual = cases.map(|(moves, side, _)| told(moves, None, playing(side)));
        assert_eq!(actual, cases.map(|(.., expected)| expected));
    }

    #[test]
    fn an_early_ending_comes_first_and_names_a_friend() {
        let red_wins = Some((Ending::Resigned, Outcome::Win(Color::Red)));
        let with_friend = playing(Color::Red).with_friend("Ann");
        assert!(told("4", red_wins, with_friend).starts_with("\u{2068}Ann\u{2069} resigned."));
        let spectator = Viewpoint::default().with_palette(Palette::YellowFirst);
        assert_eq!(told("4", red_wins, spectator), "Red resigned.");
        assert!(
            told("1", red_wins, playing(Color::Yellow))
                .starts_with("You resigned. With best play, you could still have won.")
        );
    }
}
