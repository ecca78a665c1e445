//! Converts the analysis page's state to and from its URL query. All the state is in the URL, so a
//! reload or a shared link shows the same thing. `docs/coach.md` lists the parameters.

use leptos_router::params::ParamsMap;

use crate::app::{explain::DetailLevel, links};
use crate::engine::{Cell, Color, Column, Game, Outcome, ParseGameError};
use crate::i18n::Viewpoint;
use crate::model::{
    record::Ending,
    study::{BoardDraft, Exploration, TurnChoice, Variations},
};

/// The state of the analysis page that is stored in its URL.
#[derive(Clone, Default, PartialEq)]
pub struct AnalysisUrlState {
    pub exploration: Exploration,
    /// The player's side, opponent and colours, as far as the link gives them.
    pub viewpoint: Viewpoint,
    pub overlay: Overlay,
    /// Set while the coach is open.
    pub coaching: Option<(CoachTopic, CoachTask)>,
    /// Set while the board editor is open.
    pub draft: Option<BoardDraft>,
    /// The link's game and its ending, if it ended off the board (by resignation, for example).
    pub off_board_ending: Option<(Game, (Ending, Outcome))>,
    /// The number of the link's variations that didn't fit in the tree. Reset by the next update.
    pub dropped_lines: usize,
}

/// The marks that are drawn on the board. Only one overlay is shown at a time.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Overlay {
    /// The reason for the last move's grade.
    #[default]
    Reason,
    BestLine,
    Threats,
}

/// The position or move that the coach is explaining.
#[derive(Clone, Copy, PartialEq)]
pub enum CoachTopic {
    /// The position that is shown on the board.
    Position,
    /// The game's move at this ply, counting from 1.
    Move(usize),
}

/// The activity that the player has chosen in the coach's panel.
#[derive(Clone, Copy, PartialEq)]
pub enum CoachTask {
    /// Read or watch the explanation.
    Read(DetailLevel),
    /// Find a better move. Holds the column that the player has tried, if any.
    Find(Option<Column>),
    /// Play the win out against the best defence. Holds the game so far.
    PlayOut(Game),
    /// Try to stop the win. Holds the game so far.
    Stop(Game),
}

impl CoachTask {
    /// The task that the coach opens with.
    pub const DEFAULT: Self = Self::Read(DetailLevel::Summary);

    /// The same kind of task in its initial state.
    pub fn initial(self) -> Self {
        match self {
            Self::Read(DetailLevel::Playback(_)) => Self::Read(DetailLevel::Playback(0)),
            Self::Read(_) => self,
            Self::Find(_) => Self::Find(None),
            Self::PlayOut(_) => Self::PlayOut(Game::new()),
            Self::Stop(_) => Self::Stop(Game::new()),
        }
    }
}

const OVERLAY_NAMES: [(Overlay, &str); 2] =
    [(Overlay::BestLine, "line"), (Overlay::Threats, "threats")];

impl AnalysisUrlState {
    /// Parses the valid parts of `query`. Also returns the first error in the position, the game or
    /// the variations.
    pub fn from_query(query: &ParamsMap) -> (Self, Option<ParseGameError>) {
        let (shown, pos_error) = links::parse_game(query, "pos");
        let game_param =
            |parameter| query.get_str(parameter).map(|_| links::parse_game(query, parameter));
        let (game, game_error) = game_param("game").unwrap_or((shown, None));
        let followed =
            game_param("line").map(|(line, _)| line).filter(|line| line.starts_with(shown));
        let (lines, line_errors): (Vec<_>, Vec<_>) =
            query.get_str("lines").unwrap_or_default().split('-').map(links::parse_moves).unzip();
        let lines = lines.into_iter().chain(followed);
        let mut exploration =
            Exploration::new(game, links::parse_setup_moves(query), lines.clone(), shown);
        let variations = exploration.variations();
        let is_full = variations.lines().len() == Variations::MAX_LINES;
        let dropped_lines =
            lines.filter(|&line| is_full && variations.line_through(line).is_none()).count();
        if let Some(line) = followed {
            exploration.follow(line, shown.moves().len());
        }
        let is_selected = |(_, name): &(Overlay, &str)| query.get_str("show") == Some(name);
        let overlay = OVERLAY_NAMES.into_iter().find(is_selected).unzip().0.unwrap_or_default();

        let number = |parameter| query.get_str(parameter)?.parse().ok();
        let graded = exploration.setup_moves() + 1..=game.moves().len();
        let moment =
            number("moment").filter(|number| graded.contains(number)).map(CoachTopic::Move);
        let asks_why = query.get_str("why").is_some() && shown.outcome().is_none();
        let why = asks_why.then_some(CoachTopic::Position);
        let task =
            match (number("watch"), query.get_str("try"), game_param("play"), game_param("stop")) {
                (Some(step), ..) => CoachTask::Read(DetailLevel::Playback(step)),
                (_, Some(column), ..) => {
                    CoachTask::Find(column.parse().ok().and_then(Column::from_number))
                }
                (.., Some((game, _)), _) => CoachTask::PlayOut(game),
                (.., Some((game, _))) => CoachTask::Stop(game),
                _ if query.get_str("proof").is_some() => CoachTask::Read(DetailLevel::Proof),
                _ => CoachTask::DEFAULT,
            };
        let (viewpoint, draft) = (links::parse_viewpoint(query), parse_draft(query));
        let coaching = moment.or(why).filter(|_| draft.is_none()).map(|topic| (topic, task));
        let error = [pos_error, game_error].into_iter().chain(line_errors).flatten().next();
        let ending = links::parse_ending(query).filter(|_| game.outcome().is_none());
        let off_board_ending = ending.map(|ending| (game, ending));
        let state = Self {
            exploration,
            viewpoint,
            overlay,
            coaching,
            draft,
            off_board_ending,
            dropped_lines,
        };
        (state, error)
    }

    /// The game's off-board ending. `None` once a different line has been made the game.
    pub fn ending(&self) -> Option<(Ending, Outcome)> {
        let (game, ending) = self.off_board_ending?;
        (game == self.exploration.game()).then_some(ending)
    }

    /// Parses the query string of a pasted link.
    pub fn from_query_string(query: &str) -> Self {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let params = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self::from_query(&params).0
    }

    pub fn link(&self) -> String {
        let exploration = &self.exploration;
        let (game, shown, line) = (exploration.game(), exploration.shown(), exploration.line());
        let lines = exploration.variations().lines();
        let overlay = OVERLAY_NAMES.iter().find(|(overlay, _)| *overlay == self.overlay);
        let (topic, task) = self.coaching.unzip();
        let parts = [
            Some(links::analysis(shown, exploration.setup_moves(), self.viewpoint)),
            (game != shown).then(|| format!("game={game}")),
            (line != game && line != shown).then(|| format!("line={line}")),
            lines.iter().any(|&other| other != line).then(|| {
                format!("lines={}", lines.iter().map(Game::to_string).collect::<Vec<_>>().join("-"))
            }),
            self.ending().map(|ending| links::ending_params(ending, self.viewpoint.palette)),
            self.draft.map(format_draft),
            overlay.map(|(_, name)| format!("show={name}")),
            topic.map(|topic| match topic {
                CoachTopic::Position => "why".into(),
                CoachTopic::Move(number) => format!("moment={number}"),
            }),
            task.and_then(|task| match task {
                CoachTask::Read(DetailLevel::Summary) => None,
                CoachTask::Read(DetailLevel::Proof) => Some("proof".into()),
                CoachTask::Stop(game) => Some(format!("stop={game}")),
                CoachTask::Read(DetailLevel::Playback(step)) => Some(format!("watch={step}")),
                CoachTask::Find(None) => Some("try".into()),
                CoachTask::Find(Some(column)) => Some(format!("try={column}")),
                CoachTask::PlayOut(game) => Some(format!("play={game}")),
            }),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}

/// The digit for each kind of cell in the `edit` parameter.
const DISC_DIGITS: [(char, Option<Color>); 3] =
    [('0', None), ('1', Some(Color::Red)), ('2', Some(Color::Yellow))];

fn parse_draft(query: &ParamsMap) -> Option<BoardDraft> {
    let disc = |(cell, digit)| Some((cell, DISC_DIGITS.iter().find(|pair| pair.0 == digit)?.1?));
    let diagram = Cell::all().zip(query.get_str("edit")?.chars()).filter_map(disc).collect();
    let color = |parameter| query.get_str(parameter).and_then(Color::from_name);
    let turn = color("began").map(TurnChoice::Began).or(color("turn").map(TurnChoice::ToMove));
    Some(BoardDraft { diagram, turn })
}

fn format_draft(BoardDraft { diagram, turn }: BoardDraft) -> String {
    let digit = |cell| Some(DISC_DIGITS.iter().find(|pair| pair.1 == diagram.get(cell))?.0);
    let turn = match turn {
        Some(TurnChoice::Began(color)) => format!("&began={}", color.name()),
        Some(TurnChoice::ToMove(color)) => format!("&turn={}", color.name()),
        None => String::new(),
    };
    let digits: String = Cell::all().filter_map(digit).collect();
    format!("edit={}{turn}", digits.trim_end_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        Page,
        testing::{awkward_queries, game, query},
    };

    fn parse(href: &str) -> AnalysisUrlState {
        AnalysisUrlState::from_query(&query(href)).0
    }

    #[test]
    fn an_empty_query_is_the_default_state() {
        let (state, error) = AnalysisUrlState::from_query(&ParamsMap::new());
        assert!(state == AnalysisUrlState::default() && error.is_none());
    }

    #[test]
    fn every_parameter_is_written_back_as_it_was_read() {
        for parameters in [
            "pos=4453&setup=2&first=yellow&side=red&opponent=hard",
            "pos=44&game=4453&show=line",
            "pos=441&game=4453&line=4412&show=threats",
            "pos=4453&lines=441-442",
            "pos=445&ending=timeout&winner=red",
            "pos=44&why&watch=3",
            "pos=4453&moment=3&try",
            "pos=4453&moment=4&try=7",
            "pos=4453&moment=1&play=445",
            "pos=4453&moment=1&stop=445",
            "pos=44&why&proof",
            "pos=&edit=1002&began=yellow",
            "pos=&edit=12&turn=red",
        ] {
            let link = format!("{}?{parameters}", Page::Analysis.href());
            assert_eq!(parse(&link).link(), link);
            assert!(AnalysisUrlState::from_query_string(parameters) == parse(&link), "{link}");
        }
    }

    #[test]
    fn the_coach_stays_closed_when_there_is_nothing_to_explain() {
        assert!(
            parse("?pos=445&moment=3").coaching == Some((CoachTopic::Move(3), CoachTask::DEFAULT))
        );
        for href in [
            "?pos=445&moment=0",
            "?pos=445&moment=4",
            "?pos=445&setup=2&moment=2",
            "?pos=1212121&why",
            "?pos=445&why&edit=1",
        ] {
            assert!(parse(href).coaching.is_none(), "{href}");
        }
    }

    #[test]
    fn an_early_ending_applies_only_to_the_links_own_unfinished_game() {
        assert_eq!(parse("?pos=1212121&ending=agreed").ending(), None);
        let mut state = parse("?pos=441&game=445&ending=agreed");
        assert_eq!(state.ending(), Some((Ending::Agreed, Outcome::Draw)));
        state.exploration.make_main_line();
        assert_eq!(state.ending(), None);
    }

    #[test]
    fn a_bad_move_in_a_variation_is_reported_and_the_game_is_kept() {
        let (state, error) = AnalysisUrlState::from_query(&query("?pos=445&lines=41-429"));
        assert_eq!(state.exploration.game(), game("445"));
        assert_eq!(error.map(|error| error.legal_moves()), Some(game("42")));
    }

    #[test]
    fn variations_beyond_the_limit_are_counted() {
        let line =
            |index: usize| format!("{}{}{}", index / 49 + 1, index / 7 % 7 + 1, index % 7 + 1);
        let lines: Vec<_> = (0..Variations::MAX_LINES + 5).map(line).collect();
        assert_eq!(parse(&format!("?pos=777&lines={}", lines.join("-"))).dropped_lines, 5);
    }

    #[test]
    fn any_query_gives_a_state_whose_own_link_is_valid_and_stable() {
        let parameters =
            ["pos", "game", "line", "lines", "setup", "moment", "watch", "try", "edit"];
        for awkward in awkward_queries(&parameters) {
            let state = AnalysisUrlState::from_query(&awkward).0;
            assert!(state.exploration.setup_moves() <= state.exploration.game().moves().len());
            let (reopened, error) = AnalysisUrlState::from_query(&query(&state.link()));
            assert_eq!((reopened.link(), error), (state.link(), None), "{awkward:?}");
        }
    }
}
