//! The lab's state: the parameters from the URL, and the progress of the search.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use crate::{
    app::{
        browser::{channel::NoAnswer, document, engine_worker},
        components::Picture,
        links,
        messages::bad_link,
        solver,
    },
    engine::{
        Color, Column, Game, Opponent, Palette, Seat,
        minimax::Settings,
        opponent,
        search_tree::{
            branch::{Branch, DEEPEST, Node, Report},
            examples::FIRST,
        },
    },
    i18n::t,
};

const USUAL_DEPTH: u8 = FIRST.depth;
const PARAMETERS: [&str; 6] = ["pos", "depth", "seed", "pruning", "ordering", "opponent"];

/// The lab's parameters, which are stored in the URL's query.
#[derive(Clone, Copy, PartialEq)]
pub struct Experiment {
    pub game: Game,
    pub palette: Palette,
    pub settings: Settings,
    pub seed: u64,
    /// The opponent whose move the player came to ask about. Changing the position clears it.
    pub opponent: Option<Opponent>,
    /// `game`, followed by the moves of the tree path that the `open` query parameter expands.
    pub opened: Game,
}

impl Experiment {
    /// Parses the query. An invalid position, depth or seed gets a fallback value, and an error
    /// message is returned too.
    fn read(query: &ParamsMap) -> (Self, Option<String>) {
        let (mut game, link_error) = links::game(query, "pos");
        if PARAMETERS.iter().all(|name| query.get_str(name).is_none()) {
            game = FIRST.moves.parse().unwrap_or(game);
        }
        let path = query.get_str("open").unwrap_or_default();
        let open_path = format!("{game}{path}").parse().unwrap_or(game);
        let depth = query.get_str("depth").map_or(Some(USUAL_DEPTH), |text| text.parse().ok());
        let depth = depth.filter(|depth| (1..=DEEPEST).contains(depth));
        let seed = query.get_str("seed").map_or(Some(0), |text| text.parse().ok());
        let link_error = match (link_error, depth, seed) {
            (Some(error), ..) => Some(bad_link(error)),
            (_, None, _) => Some(t!(lab_bad_depth, limit = DEEPEST, depth = USUAL_DEPTH)),
            (.., None) => Some(t!(lab_bad_seed, written = u64::MAX.to_string())),
            _ => None,
        };
        let (depth, seed) = (depth.unwrap_or(USUAL_DEPTH), seed.unwrap_or(0));
        let is_on = |name| query.get_str(name) != Some("off");
        let settings = Settings {
            pruning: is_on("pruning"),
            centre_first: is_on("ordering"),
            ..Settings::at_depth(depth)
        };
        let opponent = match query.get_str("opponent").map(str::parse) {
            Some(Ok(Seat::Computer(opponent))) => Some(opponent),
            _ => None,
        };
        (
            Self {
                game,
                palette: links::palette(query),
                settings,
                seed,
                opponent,
                opened: open_path,
            },
            link_error,
        )
    }
}

/// The results that the search of one node has reported so far.
#[derive(Clone, Default, PartialEq)]
pub struct Findings {
    pub branches: Vec<Branch>,
    /// The number of positions visited.
    pub visited: i32,
    pub is_finished: bool,
}

impl Findings {
    /// Searches a node in a worker, and calls `on_progress` after every report and at the end.
    pub async fn gather(node: Node, on_progress: impl Fn(&Self)) -> Result<(), NoAnswer> {
        let progress = RefCell::new(Self::default());
        let on_report = |report| {
            let progress = &mut *progress.borrow_mut();
            match report {
                Report::Progress(visited) => progress.visited = visited,
                Report::Branch(branch) => {
                    progress.branches.push(branch);
                    progress.visited = progress.branches.iter().map(|branch| branch.visited).sum();
                }
            }
            on_progress(progress);
        };
        engine_worker::ask_alone(&node, on_report).await?;
        on_progress(&Self { is_finished: true, ..progress.into_inner() });
        Ok(())
    }
}

/// The lab's reactive state. It searches again whenever the position or the settings change.
#[derive(Clone, Copy)]
pub struct Lab {
    params: RwSignal<Experiment>,
    pub palette: Memo<Palette>,
    /// The message for an invalid URL.
    pub problem: RwSignal<Option<String>>,
    /// Whether the player has stopped the search.
    pub is_stopped: RwSignal<bool>,
    /// The root node of the search, or `None` if the game is over.
    pub root: Memo<Option<Node>>,
    /// The progress of the root's search. It keeps its last value while the search is stopped.
    pub findings: Memo<Findings>,
}

impl Lab {
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let (params, link_error) = Experiment::read(&query.read_untracked());
        let (params, is_stopped) = (RwSignal::new(params), RwSignal::new(false));
        let root = Memo::new(move |_| {
            let Experiment { game, settings, .. } = params.get();
            game.outcome().is_none().then(|| Node::root(game, settings))
        });
        let running = search(Memo::new(move |_| root.get().filter(|_| !is_stopped.get())));
        let progress = Memo::new(move |last| {
            if is_stopped.get() { last.cloned().unwrap_or_default() } else { running.get() }
        });
        let palette = Memo::new(move |_| params.get().palette);
        let lab = Self {
            params,
            palette,
            problem: RwSignal::new(link_error),
            is_stopped,
            root,
            findings: progress,
        };
        Effect::watch(
            move || Experiment::read(&query.read()),
            move |(params, link_error), _, _| lab.adopt(*params, link_error.clone()),
            false,
        );
        lab
    }

    pub fn experiment(self) -> Experiment {
        self.params.get()
    }

    /// The colour in which a side's discs are shown.
    pub fn color(self, side: Color) -> Color {
        self.palette.get().color_of(side)
    }

    pub fn picture(self, game: impl Fn() -> Game + Send + Sync + 'static) -> Signal<Picture> {
        Memo::new(move |_| Picture::of(game()).shown_in(self.palette.get())).into()
    }

    /// Edits the parameters, collapses the tree, and updates the URL.
    pub fn change(self, edit: impl FnOnce(&mut Experiment)) {
        let before = self.params.get_untracked();
        let mut params = Experiment { opponent: None, ..before };
        edit(&mut params);
        if params.game == before.game {
            params.opponent = params.opponent.or(before.opponent);
        }
        params.opened = params.game;
        self.adopt(params, None);
        let Experiment { game, palette, settings, seed, opponent, .. } = params;
        document::replace_address(&links::lab(game, palette, settings, seed, opponent));
    }

    fn adopt(self, params: Experiment, link_error: Option<String>) {
        self.params.set(params);
        self.problem.set(link_error);
        self.is_stopped.set(false);
    }

    /// The column that minimax chooses, once the search has finished.
    pub fn choice(self) -> Option<Column> {
        let (progress, Experiment { game, seed, .. }) = (self.findings.read(), self.experiment());
        let scores: Vec<_> =
            progress.branches.iter().map(|branch| (branch.column, branch.score)).collect();
        let position = game.position().ok().filter(|_| progress.is_finished)?;
        Some(opponent::best(&scores, position, seed))
    }
}

/// Searches `node` whenever it changes, and returns the progress. The node must not be a leaf.
pub fn search(node: Memo<Option<Node>>) -> Memo<Findings> {
    let progress = solver::follow(node, |node, publish| {
        Findings::gather(node, move |progress| publish(progress.clone()))
    });
    Memo::new(move |_| progress.get().unwrap_or_default())
}
