//! The guide's boards. Each is a real game, and its marks are worked out by the engine.

use leptos::prelude::*;

use crate::{
    engine::{Cell, Color, Game, Line},
    ui::{
        components::{Board, place},
        words::color_name,
    },
};

pub struct Diagram {
    pub name: &'static str,
    moves: &'static str,
    marks: Marks,
    caption: &'static str,
}

enum Marks {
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
        marks: Marks::None,
        caption: "Red wins on the diagonal from a1 to d4.",
    },
    Diagram {
        name: "centre",
        moves: "",
        marks: Marks::LineCounts,
        caption: "How many lines pass through each cell: 3 in a corner, 13 in the middle.",
    },
    Diagram {
        name: "double-threat",
        moves: "44553",
        marks: Marks::Threats,
        caption: "Red threatens b1 and f1. Yellow can block only one.",
    },
    Diagram {
        name: "support",
        moves: "33447575",
        marks: Marks::Threats,
        caption: "Yellow is waiting for b2 and f2. Red, to move, must stay out of columns 2 and 6.",
    },
    Diagram {
        name: "odd",
        moves: "711556714473533154377411736544365666",
        marks: Marks::Threats,
        caption: "Red to move. Red gets b1, Yellow b2, and Red wins on b3, just under Yellow’s threat.",
    },
    Diagram {
        name: "even",
        moves: "346564115536716467457747765154331313",
        marks: Marks::Threats,
        caption: "Red to move. Red’s threat on b2 is worth nothing: Yellow takes that cell, and then wins on b4.",
    },
];

impl Diagram {
    pub fn game(&self) -> Game {
        self.moves.parse().expect("the guide's tests play every diagram")
    }

    pub fn html(&self) -> String {
        let game = self.game();
        let mark = |cell, kind: &str, text: String| view! { <span class=format!("mark {kind} {}", place(cell))>{text}</span> };
        let marks: Vec<_> = match self.marks {
            Marks::None => Vec::new(),
            Marks::LineCounts => Cell::all()
                .map(|cell| mark(cell, "count", lines_through(cell).count().to_string()))
                .collect(),
            Marks::Threats => Color::ALL
                .into_iter()
                .flat_map(|color| threats(game, color).map(move |cell| (cell, color)))
                .map(|(cell, color)| {
                    mark(cell, &format!("threat {}", color_name(color)), cell.to_string())
                })
                .collect(),
        };
        view! {
            <figure data-diagram=self.moves>
                <div role="img" aria-label=describe(game)>
                    <Board game>{marks}</Board>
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

pub fn threats(game: Game, color: Color) -> impl Iterator<Item = Cell> {
    let board = game.board();
    let completes = move |cell| lines_through(cell).any(|line| board.discs_in(line, color) == 3);
    Cell::all().filter(move |&cell| board.get(cell).is_none() && completes(cell))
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
