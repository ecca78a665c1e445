//! The guide's board diagrams. Each is a legal game, and the engine computes its marks.

use leptos::prelude::*;

use self::DiagramMarks::{LineCounts, NoMarks, Threats};
use crate::app::components::{BoardView, DiscGrid, Mark};
use crate::engine::{Cell, Color, Game, Line};
use crate::i18n::{cell_names, join_sentences, t};

/// A board with a caption, which the guide inserts with a `<diagram NAME>` line.
pub struct GuideDiagram {
    pub name: &'static str,
    moves: &'static str,
    marks: DiagramMarks,
    caption: fn() -> &'static str,
}

/// The marks to draw on a diagram's board.
enum DiagramMarks {
    NoMarks,
    /// In each cell, the number of lines through it.
    LineCounts,
    /// A ring in each empty cell that would complete a line.
    Threats,
}

pub const ALL: [GuideDiagram; 6] = [
    diagram("win", "12233434464", NoMarks, || t!(diagram_win)),
    diagram("centre", "", LineCounts, || t!(diagram_centre)),
    diagram("double-threat", "44553", Threats, || t!(diagram_double_threat)),
    diagram("support", "33447575", Threats, || t!(diagram_under_threat)),
    diagram("odd", "711556714473533154377411736544365666", Threats, || t!(diagram_odd_threat)),
    diagram("even", "346564115536716467457747765154331313", Threats, || t!(diagram_even_threat)),
];

const fn diagram(
    name: &'static str,
    moves: &'static str,
    marks: DiagramMarks,
    caption: fn() -> &'static str,
) -> GuideDiagram {
    GuideDiagram { name, moves, marks, caption }
}

impl GuideDiagram {
    pub fn game(&self) -> Game {
        self.moves.parse().expect("the guide's tests play every diagram")
    }

    pub fn html(&self) -> String {
        let game = self.game();
        let marks: Vec<_> = match self.marks {
            NoMarks => Vec::new(),
            LineCounts => Cell::all()
                .map(|cell| Mark::neutral("", cell, Line::through(cell).count().to_string()))
                .collect(),
            Threats => Mark::threats(game),
        };
        view! {
            <figure data-diagram=self.moves>
                <div role="img" aria-label=alt_text(game)>
                    <BoardView grid=DiscGrid::from_game(game) marks />
                </div>
                <figcaption>{(self.caption)()}</figcaption>
            </figure>
        }
        .to_html()
    }
}

/// Describes the board for screen readers.
fn alt_text(game: Game) -> String {
    if game.moves().is_empty() {
        return t!(diagram_empty).into();
    }
    let describe_side = |side| {
        let cells = cell_names(Cell::all().filter(|&cell| game.board().get(cell) == Some(side)));
        t!(diagram_side_cells, side, cells)
    };
    join_sentences(Color::ALL.map(describe_side))
}
