//! The lab's state: the parameters from the URL, and the progress of the search.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use crate::app::{
    browser::{document, engine_worker, worker_channel::WorkerError},
    components::DiscGrid,
    links,
    messages::bad_link_text,
    solver,
};
use crate::engine::{
    Color, Column, Game, Opponent, Palette, Seat,
    minimax::MinimaxSettings,
    opponent,
    search_tree::{
        branch::{MAX_DEPTH, SearchBranch, SearchNode, SearchReport},
        examples::INITIAL,
    },
};
use crate::i18n::t;

const DEFAULT_DEPTH: u8 = INITIAL.depth;
const QUERY_PARAMS: [&str; 6] = ["pos", "depth", "seed", "pruning", "ordering", "opponent"];

/// The lab's parameters, which are stored in the URL's query.
#[derive(Clone, Copy, PartialEq)]
pub struct LabParams {
    pub game: Game,
    pub palette: Palette,
    pub settings: MinimaxSettings,
    pub seed: u64,
    /// The opponent whose move the player came to ask about. Changing the position clears it.
    pub opponent: Option<Opponent>,
    /// `game`, followed by the moves of the tree path that the `open` query parameter expands.
    pub open_path: Game,
}

impl LabParams {
    /// Parses the query. An invalid position, depth or seed gets a fallback value, and an error
    /// message is returned too.
    fn from_query(query: &ParamsMap) -> (Self, Option<String>) {
        let (mut game, link_error) = links::parse_game(query, "pos");
        if QUERY_PARAMS.iter().all(|name| query.get_str(name).is_none()) {
            game = INITIAL.moves.parse().unwrap_or(game);
        }
        let path = query.get_str("open").unwrap_or_default();
        let open_path = format!("{game}{path}").parse().unwrap_or(game);
        let depth = query.get_str("depth").map_or(Some(DEFAULT_DEPTH), |text| text.parse().ok());
        let depth = depth.filter(|depth| (1..=MAX_DEPTH).contains(depth));
        let seed = query.get_str("seed").map_or(Some(0), |text| text.parse().ok());
        let link_error = match (link_error, depth, seed) {
            (Some(error), ..) => Some(bad_link_text(error)),
            (_, None, _) => Some(t!(lab_bad_depth, limit = MAX_DEPTH, depth = DEFAULT_DEPTH)),
            (.., None) => Some(t!(lab_bad_seed, value = u64::MAX.to_string())),
            _ => None,
        };
        let (depth, seed) = (depth.unwrap_or(DEFAULT_DEPTH), seed.unwrap_or(0));
        let is_on = |name| query.get_str(name) != Some("off");
        let settings = MinimaxSettings {
            pruning: is_on("pruning"),
            centre_first: is_on("ordering"),
            ..MinimaxSettings::at_depth(depth)
        };
        let opponent = match query.get_str("opponent").map(str::parse) {
            Some(Ok(Seat::Computer(opponent))) => Some(opponent),
            _ => None,
        };
        let palette = links::parse_palette(query);
        (Self { game, palette, settings, seed, opponent, open_path }, link_error)
    }
}

/// The results that the search of one node has reported so far.
#[derive(Clone, Default, PartialEq)]
pub struct NodeProgress {
    pub branches: Vec<SearchBranch>,
    /// The number of positions visited.
    pub visited: i32,
    pub is_finished: bool,
}

impl NodeProgress {
    /// The branch for the move in `column`, once it has been searched.
    pub fn branch(&self, column: Column) -> Option<&SearchBranch> {
        self.branches.iter().find(|branch| branch.column == column)
    }

    /// Searches a node in a worker, and calls `on_progress` after every report and at the end.
    pub async fn track(node: SearchNode, on_progress: impl Fn(&Self)) -> Result<(), WorkerError> {
        let progress = RefCell::new(Self::default());
        let on_report = |report| {
            let progress = &mut *progress.borrow_mut();
            match report {
                SearchReport::Progress(visited) => progress.visited = visited,
                SearchReport::Branch(branch) => {
                    progress.branches.push(branch);
                    progress.visited = progress.branches.iter().map(|branch| branch.visited).sum();
                }
            }
            on_progress(progress);
        };
        engine_worker::run_dedicated(&node, on_report).await?;
        on_progress(&Self { is_finished: true, ..progress.into_inner() });
        Ok(())
    }
}

/// The lab's reactive state. It searches again whenever the position or the settings change.
#[derive(Clone, Copy)]
pub struct LabStore {
    params: RwSignal<LabParams>,
    pub palette: Memo<Palette>,
    /// The message for an invalid URL.
    pub link_error: RwSignal<Option<String>>,
    /// Whether the player has stopped the search.
    pub is_stopped: RwSignal<bool>,
    /// The root node of the search, or `None` if the game is over.
    pub root: Memo<Option<SearchNode>>,
    /// The progress of the root's search. It keeps its last value while the search is stopped.
    pub progress: Memo<NodeProgress>,
}

impl LabStore {
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let (params, link_error) = LabParams::from_query(&query.read_untracked());
        let (params, is_stopped) = (RwSignal::new(params), RwSignal::new(false));
        let root = Memo::new(move |_| {
            let LabParams { game, settings, .. } = params.get();
            game.outcome().is_none().then(|| SearchNode::root(game, settings))
        });
        let running = follow_search(Memo::new(move |_| root.get().filter(|_| !is_stopped.get())));
        let progress = Memo::new(move |last| {
            if is_stopped.get() { last.cloned().unwrap_or_default() } else { running.get() }
        });
        let palette = Memo::new(move |_| params.get().palette);
        let link_error = RwSignal::new(link_error);
        let lab = Self { params, palette, link_error, is_stopped, root, progress };
        Effect::watch(
            move || LabParams::from_query(&query.read()),
            move |(params, link_error), _, _| lab.set_params(*params, link_error.clone()),
            false,
        );
        lab
    }

    pub fn params(self) -> LabParams {
        self.params.get()
    }

    /// The colour in which a side's discs are shown.
    pub fn display_color(self, side: Color) -> Color {
        self.palette.get().color_of(side)
    }

    pub fn grid(self, game: impl Fn() -> Game + Send + Sync + 'static) -> Signal<DiscGrid> {
        Memo::new(move |_| DiscGrid::from_game(game()).with_palette(self.palette.get())).into()
    }

    /// Edits the parameters, collapses the tree, and updates the URL.
    pub fn update(self, edit: impl FnOnce(&mut LabParams)) {
        let before = self.params.get_untracked();
        let mut params = LabParams { opponent: None, ..before };
        edit(&mut params);
        if params.game == before.game {
            params.opponent = params.opponent.or(before.opponent);
        }
        params.open_path = params.game;
        self.set_params(params, None);
        let LabParams { game, palette, settings, seed, opponent, .. } = params;
        document::replace_url(&links::lab(game, palette, settings, seed, opponent));
    }

    fn set_params(self, params: LabParams, link_error: Option<String>) {
        self.params.set(params);
        self.link_error.set(link_error);
        self.is_stopped.set(false);
    }

    /// The column that minimax chooses, once the search has finished.
    pub fn minimax_choice(self) -> Option<Column> {
        let (progress, LabParams { game, seed, .. }) = (self.progress.read(), self.params());
        let scores: Vec<_> =
            progress.branches.iter().map(|branch| (branch.column, branch.score)).collect();
        let position = game.position().ok().filter(|_| progress.is_finished)?;
        Some(opponent::pick_best(&scores, position, seed))
    }
}

/// Searches `node` whenever it changes, and returns the progress. The node must not be a leaf.
pub fn follow_search(node: Memo<Option<SearchNode>>) -> Memo<NodeProgress> {
    let progress = solver::latest_response(node, |node, publish| {
        NodeProgress::track(node, move |progress| publish(progress.clone()))
    });
    Memo::new(move |_| progress.get().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, awkward_queries, current_url, game, query, use_english};
    use crate::engine::MoveRequest;

    #[test]
    fn the_lab_opens_on_an_example_unless_the_link_has_a_parameter() {
        let open = |href| LabParams::from_query(&query(href)).0;
        assert_eq!(open("").game, game(INITIAL.moves));
        assert_eq!(open("?pos=").game, Game::new());
        assert_eq!(open("?depth=2").game, Game::new());
    }

    #[test]
    fn a_lab_link_round_trips() {
        let settings = MinimaxSettings {
            pruning: false,
            centre_first: false,
            ..MinimaxSettings::at_depth(MAX_DEPTH)
        };
        let (game, palette, seed, opponent) =
            (game("445"), Palette::YellowFirst, u64::MAX, Some(Opponent::Level3));
        let link = links::lab(game, palette, settings, seed, opponent);
        let expected = LabParams { game, palette, settings, seed, opponent, open_path: game };
        assert!(LabParams::from_query(&query(&link)) == (expected, None));
    }

    #[test]
    fn every_opponents_move_opens_at_a_depth_that_the_lab_accepts() {
        for &opponent in Opponent::ALL {
            let link = links::decision(
                MoveRequest { game: game("4"), opponent, seed: 7 },
                Palette::RedFirst,
            );
            let (params, error) = LabParams::from_query(&query(&link));
            assert_eq!((params.opponent, params.seed, error), (Some(opponent), 7, None));
        }
    }

    #[test]
    fn a_bad_depth_or_seed_is_explained() {
        use_english();
        let error = |href| LabParams::from_query(&query(href)).1.unwrap();
        for href in ["?depth=0", "?depth=10", "?depth=deep"] {
            assert_eq!(
                error(href),
                "The depth must be a whole number from 1 to 9. Using 3 instead."
            );
        }
        assert!(error("?seed=-1").starts_with("The seed must be a whole number from 0 to"));
    }

    #[test]
    fn any_query_gives_a_search_that_can_run() {
        for query in awkward_queries(&["pos", "open", "depth", "seed", "opponent"]) {
            let params = LabParams::from_query(&query).0;
            assert!((1..=MAX_DEPTH).contains(&params.settings.depth), "{query:?}");
            assert!(params.open_path.starts_with(params.game), "{query:?}");
        }
    }

    #[test]
    fn the_opponent_stays_in_the_url_until_the_position_changes() {
        let _browser = Browser::with_tab();
        let lab = LabStore::new(Memo::new(|_| query("?pos=4&opponent=hard")));
        lab.update(|params| params.settings.depth = 5);
        assert!(current_url().ends_with("?pos=4&depth=5&opponent=hard"));
        lab.update(|params| params.game = game("44"));
        assert!(current_url().ends_with("?pos=44&depth=5"));
    }
}
