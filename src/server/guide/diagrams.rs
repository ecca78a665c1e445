//! The guide's boards. Each is a real game, and its marks are worked out by the engine.

use leptos::prelude::*;

use crate::{
    engine::{Cell, Color, Game, Line},
    ui::components::{Board, Mark, Marks},
};

pub struct Diagram {
    pub name: &'static str,
    moves: &'static str,
    marks: Marking,
    caption: &'static str,
}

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
        caption: "Red wins on the diagonal from a1 to d4.",
    },
    Diagram {
        name: "centre",
        moves: "",
        marks: Marking::LineCounts,
        caption: "How many lines pass through each cell: 3 in a corner, 13 in the middle.",
    },
    Diagram {
        name: "double-threat",
        moves: "44553",
        marks: Marking::Threats,
        caption: "Red threatens b1 and f1. Yellow can block only one.",
    },
    Diagram {
        name: "support",
        moves: "33447575",
        marks: Marking::Threats,
        caption: "Yellow is waiting for b2 and f2. Red, to move, must stay out of columns 2 and 6.",
    },
    Diagram {
        name: "odd",
        moves: "711556714473533154377411736544365666",
        marks: Marking::Threats,
        caption: "Red to move. Red gets b1, Yellow b2, and Red wins on b3, just under Yellow’s threat.",
    },
    Diagram {
        name: "even",
        moves: "346564115536716467457747765154331313",
        marks: Marking::Threats,
        caption: "Red to move. Red’s threat on b2 is worth nothing: Yellow takes that cell, and then wins on b4.",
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
                .map(|cell| Mark::text(cell, lines_through(cell).count().to_string()))
                .collect(),
            Marking::Threats => Mark::threats(game),
        };
        view! {
            <figure data-diagram=self.moves>
                <div role="img" aria-label=describe(game)>
                    <Board game><Marks marks /></Board>
                </div>
                <figcaption>{self.caption}</figcaption>
            </figure>
        }
        .to_html()
    }
}

pub fn lines_through(cell: Cell) -> impl Iterator<Item = Line> {
    Line::ALL.into_iter().filter(move |line| line.cells().any(|other| other == cell))
}

fn describe(game: Game) -> String {
    if game.moves().is_empty() {
        return "An empty board.".into();
    }
    let side = |color| {
        let cells = Cell::all().filter(|&cell| game.board().get(cell) == Some(color));
        format!(
            "{color} has {}.",
            cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
        )
    };
    Color::ALL.map(side).join(" ")
}
