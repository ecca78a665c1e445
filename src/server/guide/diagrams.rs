//! The guide's board diagrams. Each is a legal game, and the engine computes its marks.

use leptos::prelude::*;

use crate::{
    app::components::{Board, Mark, Picture},
    engine::{Cell, Color, Game, Line},
    i18n::{Series, sentences, t},
};

/// A board with a caption, which the guide inserts with a `<diagram NAME>` line.
pub struct Diagram {
    pub name: &'static str,
    moves: &'static str,
    marks: Marking,
    caption: fn() -> &'static str,
}

/// The marks to draw on a diagram's board.
enum Marking {
    None,
    /// In each cell, the number of lines through it.
    LineCounts,
    /// A ring in each empty cell that would complete a line.
    Threats,
}

pub const ALL: [Diagram; 6] = [
    Diagram {
        name: "win",
        moves: "12233434464",
        marks: Marking::None,
        caption: || t!(diagram_win),
    },
    Diagram {
        name: "centre",
        moves: "",
        marks: Marking::LineCounts,
        caption: || t!(diagram_centre),
    },
    Diagram {
        name: "double-threat",
        moves: "44553",
        marks: Marking::Threats,
        caption: || t!(diagram_double_threat),
    },
    Diagram {
        name: "support",
        moves: "33447575",
        marks: Marking::Threats,
        caption: || t!(diagram_support),
    },
    Diagram {
        name: "odd",
        moves: "711556714473533154377411736544365666",
        marks: Marking::Threats,
        caption: || t!(diagram_odd),
    },
    Diagram {
        name: "even",
        moves: "346564115536716467457747765154331313",
        marks: Marking::Threats,
        caption: || t!(diagram_even),
    },
];

impl Diagram {
    pub fn game(&self) -> Game {
        self.moves.parse().expect("the guide's tests play every diagram")
    }

    pub fn html(&self) -> String {
        let game = self.game();
        let marks: Vec<_> = match self.marks {
            Marking::None => Vec::new(),
            Marking::LineCounts => Cell::all()
                .map(|cell| Mark::plain("", cell, lines_through(cell).count().to_string()))
                .collect(),
            Marking::Threats => Mark::threats(game),
        };
        view! {
            <figure data-diagram=self.moves>
                <div role="img" aria-label=describe(game)>
                    <Board picture=Picture::of(game) marks />
                </div>
                <figcaption>{(self.caption)()}</figcaption>
            </figure>
        }
        .to_html()
    }
}

pub fn lines_through(cell: Cell) -> impl Iterator<Item = Line> {
    Line::ALL.into_iter().filter(move |line| line.cells().any(|other| other == cell))
}

/// Describes the board for screen readers.
fn describe(game: Game) -> String {
    if game.moves().is_empty() {
        return t!(diagram_empty).into();
    }
    let describe_side = |side| {
        let cells: Series =
            Cell::all().filter(|&cell| game.board().get(cell) == Some(side)).collect();
        t!(diagram_side, side, cells)
    };
    sentences(Color::ALL.map(describe_side))
}
