//! The analysis page's state and actions.

use std::cell::Cell;

use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use super::{
    review::ReviewStore,
    url_state::{AnalysisUrlState, CoachTask, CoachTopic, Overlay},
};
use crate::app::{
    browser::document,
    solver::{self, ScoreProgress},
    stores::{FailedEngineTasks, Notice, NoticeStore},
    syncing::RecordsStore,
};
use crate::engine::{
    Color, Column, Game, Outcome, Palette, ParseGameError,
    coach::{hint::Hint, judgement::Judgement, story::GameStory},
    move_number,
};
use crate::i18n::{PlayerArg, Viewpoint, t};
use crate::model::{
    record::{Ending, Record},
    study::{BoardDraft, Exploration, Variations},
};

thread_local! {
    /// The page's most recent state. It is restored when the page is opened with no query, so that
    /// navigating away and back doesn't lose the player's work.
    static LAST_STATE: Cell<Option<AnalysisUrlState>> = const { Cell::new(None) };
}

/// The analysis page's state. Every update is also written to the URL.
#[derive(Clone, Copy)]
pub struct AnalysisStore {
    state: RwSignal<AnalysisUrlState>,
    exploration: Memo<Exploration>,
    pub viewpoint: Memo<Viewpoint>,
    pub overlay: Memo<Overlay>,
    pub coaching: Memo<Option<(CoachTopic, CoachTask)>>,
    pub draft: Memo<Option<BoardDraft>>,
    /// The error in the moves of the link that opened the page, if any.
    pub link_error: RwSignal<Option<ParseGameError>>,
    pub review: ReviewStore,
    /// The review's story for the viewpoint's side, once the review is complete.
    pub story: Memo<Option<GameStory>>,
    pub shown: Memo<Game>,
    pub scoring: Memo<ScoreProgress>,
    pub best_line: Memo<Option<Game>>,
    pub failed_tasks: FailedEngineTasks,
    pub notices: NoticeStore,
}

impl AnalysisStore {
    pub fn new(query: &ParamsMap) -> Self {
        let (state, error) = AnalysisUrlState::from_query(query);
        let last_state = LAST_STATE.take().filter(|_| query.to_query_string().is_empty());
        if let Some(link) = last_state.as_ref().map(AnalysisUrlState::link) {
            Effect::new(move || document::replace_url(&link));
        }
        let state = RwSignal::new(last_state.unwrap_or(state));
        let link_error = RwSignal::new(error);
        Effect::new(move || {
            LAST_STATE.set(Some(state.get()).filter(|state| *state != AnalysisUrlState::default()))
        });

        let exploration = Memo::new(move |_| state.read().exploration.clone());
        let overlay = Memo::new(move |_| state.read().overlay);
        let shown = Memo::new(move |_| exploration.read().shown());
        let review = ReviewStore::new(Memo::new(move |_| {
            exploration.with(|exploration| (exploration.game(), exploration.setup_moves()))
        }));
        let best_line_request =
            Memo::new(move |_| (overlay.get() == Overlay::BestLine).then(|| shown.get()));
        let viewpoint = with_friends_name(Memo::new(move |_| state.read().viewpoint), review);
        let story = Memo::new(move |_| {
            let key_moments = review.key_moments.read();
            Some(GameStory::new(
                &review.judgements.read(),
                key_moments.as_ref()?,
                viewpoint.get().side,
            ))
        });
        Self {
            state,
            exploration,
            viewpoint,
            story,
            overlay,
            coaching: Memo::new(move |_| state.read().coaching),
            draft: Memo::new(move |_| state.read().draft),
            link_error,
            review,
            shown,
            scoring: review.scores(shown),
            best_line: solver::best_line(best_line_request),
            failed_tasks: expect_context(),
            notices: expect_context(),
        }
    }

    /// Shows the state in a URL that the player has navigated to.
    pub fn open_query(self, query: &ParamsMap) {
        let (state, error) = AnalysisUrlState::from_query(query);
        if state.coaching.is_some() != self.coaching.get_untracked().is_some() {
            Self::focus_board();
        }
        self.state.set(state);
        self.link_error.set(error);
    }

    pub fn exploration(self) -> Exploration {
        self.exploration.get()
    }

    pub fn ending(self) -> Option<(Ending, Outcome)> {
        self.state.read().ending()
    }

    /// A warning with the number of the link's variations that were dropped, if any were.
    pub fn dropped_lines_text(self) -> Option<String> {
        let count = self.state.read().dropped_lines;
        (count > 0).then(|| t!(variations_omitted, count, limit = Variations::MAX_LINES))
    }

    pub fn player(self, side: Color) -> PlayerArg {
        self.viewpoint.get().player(side)
    }

    pub fn palette(self) -> Palette {
        self.viewpoint.get().palette
    }

    pub fn color(self, side: Color) -> Color {
        self.palette().color_of(side)
    }

    /// A link to the page in its current state.
    pub fn link(self) -> String {
        self.state.read().link()
    }

    /// Changes the state, clears any warnings about the link, and updates the URL. Opening or
    /// closing the coach adds a history entry, so that Back steps out of a key moment.
    pub fn update(self, change: impl FnOnce(&mut AnalysisUrlState)) {
        let is_coached = || self.state.read_untracked().coaching.is_some();
        let was_coached = is_coached();
        self.state.update(|state| {
            state.dropped_lines = 0;
            change(state);
        });
        self.link_error.set(None);
        let set_url =
            if is_coached() == was_coached { document::replace_url } else { document::push_url };
        set_url(&untrack(|| self.link()));
    }

    /// Changes the exploration and closes the coach.
    pub fn update_exploration(self, change: impl FnOnce(&mut Exploration)) {
        self.update(|state| {
            change(&mut state.exploration);
            state.coaching = None;
        });
    }

    /// Changes the exploration and moves the focus, because the pressed button may be disabled or
    /// removed.
    pub fn change_variations(self, change: fn(&mut Exploration)) {
        self.update_exploration(change);
        document::focus("main");
    }

    /// Opens the coach on `topic`, or closes the coach if `None`.
    pub fn set_topic(self, topic: Option<CoachTopic>) {
        self.update(|state| state.coaching = topic.map(|topic| (topic, CoachTask::DEFAULT)));
        Self::focus_board();
    }

    pub fn play(self, column: Column) {
        // Dismiss any undo notice, because restoring the earlier state would lose this move.
        self.notices.dismiss_brief();
        self.update_exploration(|exploration| {
            if exploration.play(column).is_err() {
                let text = t!(too_many_variations, limit = Variations::MAX_LINES);
                self.notices.show(Notice::brief(text));
            }
        });
    }

    /// Shows `message` with an action that restores the current state. Call this before a
    /// destructive change.
    pub fn offer_undo(self, message: &'static str) {
        let previous = self.state.get_untracked();
        let restore = move || {
            if !self.state.is_disposed() {
                self.update(|state| *state = previous.clone());
                document::focus("main");
            }
        };
        self.notices.show(Notice::brief(message).with_action(t!(restore), restore));
    }

    /// Replaces the game on the board.
    pub fn load(self, game: Game, setup_moves: usize, palette: Palette) {
        let viewpoint = Viewpoint::default().with_palette(palette);
        let exploration = Exploration::for_game(game, setup_moves);
        self.open(AnalysisUrlState { exploration, viewpoint, ..AnalysisUrlState::default() });
    }

    /// Replaces the whole state, and offers an undo if any moves would be lost.
    pub fn open(self, new_state: AnalysisUrlState) {
        let current = self.exploration.get_untracked();
        let is_lost =
            |&line: &Game| new_state.exploration.variations().line_through(line).is_none();
        if current.variations().lines().iter().chain([&current.game()]).any(is_lost) {
            self.offer_undo(t!(game_replaced));
        }
        self.update(|state| *state = new_state);
        Self::focus_board();
    }

    /// Opens the editor on `draft`, or closes the editor if `None`.
    pub fn set_draft(self, draft: Option<BoardDraft>) {
        self.update(|state| (state.draft, state.coaching) = (draft, None));
        Self::focus_board();
    }

    /// The position on the board, as a draft for the editor.
    pub fn to_draft(self) -> BoardDraft {
        BoardDraft::from_game(self.shown.get(), self.palette())
    }

    /// Moves the focus and scrolls to the top, because the focused button may be removed with its
    /// panel.
    fn focus_board() {
        document::focus("main");
        document::scroll_into_view(".site-header");
    }

    pub fn go_to_move(self, moves: usize) {
        self.update(|state| {
            state.exploration.go_to_move(moves);
            (state.overlay, state.coaching) = (Overlay::Reason, None);
        });
        document::scroll_into_view(".stage-board");
    }

    /// Says who played the last move of `game`, and where. `None` if that move only set up the
    /// position.
    pub fn last_move_text(self, game: Game) -> Option<String> {
        let (cell, side) = game.discs().skip(self.exploration().setup_moves()).last()?;
        let number = move_number(game.moves().len());
        Some(t!(move_description, number, player = self.player(side), column = cell.column()))
    }

    /// The side to move and its best move, if the board shows a set-up position with no moves
    /// played.
    pub fn setup_hint(self) -> Option<(Color, Hint)> {
        let exploration = self.exploration();
        let is_set_up = exploration.setup_moves() > 0 && exploration.steps().0 == 0;
        let position = self.shown.get().position().ok().filter(|_| is_set_up)?;
        Some((position.to_move(), Hint::new(self.shown.get(), self.scoring.get().final_scores()?)?))
    }

    /// The judgement of the last move shown, if that move is part of the game and not a variation.
    pub fn last_judgement(self) -> Option<Judgement> {
        let shown = self.shown.get();
        self.review.judgement(shown.moves().len()).filter(|judgement| judgement.after == shown)
    }

    /// Whether the game's move at this ply is the coach's topic, or else the last move shown.
    pub fn is_current_move(self, ply: usize) -> bool {
        match self.coaching.get() {
            Some((CoachTopic::Move(topic), _)) => topic == ply,
            _ => self.last_judgement().is_some_and(|judgement| judgement.ply() == ply),
        }
    }
}

/// Adds the friend's name to the viewpoint of a game with a friend. The name comes from the
/// player's history, so that it is never in a link that they share.
fn with_friends_name(viewpoint: Memo<Viewpoint>, review: ReviewStore) -> Memo<Viewpoint> {
    let side =
        Memo::new(move |_| viewpoint.get().side.filter(|_| viewpoint.get().opponent.is_none()));
    let records = Memo::new(move |_| side.get().map(|_| RecordsStore::subscribe()));
    let name = Memo::new(move |_| {
        records.get()?.with(|records| {
            let is_this_game = |record: &&Record| {
                record.moves == review.game.get().0 && record.side() == side.get()
            };
            let mut names = records.iter().filter(is_this_game).map(Record::friend);
            // Two games with the same moves may have been against different people.
            names.next()?.filter(|&first| names.all(|name| name == Some(first)))
        })
    });
    Memo::new(move |_| {
        name.get().map_or(viewpoint.get(), |name| viewpoint.get().with_friend(name.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, click_notice, column, current_url, game, notices, query};

    fn open(href: &'static str) -> AnalysisStore {
        AnalysisStore::new(&query(href))
    }

    #[test]
    fn a_move_updates_the_url_closes_the_coach_and_clears_the_links_error() {
        let _browser = Browser::with_tab();
        let analysis = open("?pos=44x&why");
        assert!(analysis.link_error.get().is_some() && analysis.coaching.get().is_some());
        analysis.play(column(5));
        assert!(analysis.link_error.get().is_none() && analysis.coaching.get().is_none());
        assert_eq!(query(&current_url()).get_str("pos"), Some("445"));
    }

    #[test]
    fn opening_the_coach_adds_one_history_entry_however_many_moments_are_seen() {
        let _browser = Browser::with_tab();
        let analysis = open("?pos=4455");
        analysis.go_to_move(3);
        let review_url = current_url();
        [2, 4].into_iter().for_each(|ply| analysis.set_topic(Some(CoachTopic::Move(ply))));
        assert_eq!(
            crate::app::browser::fake::with(|browser| browser.earlier_urls.clone()),
            [review_url]
        );
    }

    #[test]
    fn loading_a_game_offers_an_undo_only_if_moves_would_be_lost() {
        let _browser = Browser::with_tab();
        let analysis = open("?pos=44");
        analysis.load(game("4453"), 0, Palette::RedFirst);
        assert!(notices().is_empty());
        analysis.load(game("1"), 0, Palette::RedFirst);
        click_notice("Bring it back");
        assert_eq!(analysis.shown.get(), game("4453"));
    }
}
