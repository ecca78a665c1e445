//! Inline SVG icons.

use leptos::prelude::*;

/// An icon, drawn with strokes on a 24 by 24 grid.
#[derive(Clone, Copy)]
pub enum Icon {
    Analysis,
    Close,
    Code,
    Delete,
    Draw,
    Edit,
    Erase,
    First,
    Flame,
    Friends,
    Globe,
    Guide,
    Hint,
    History,
    Invite,
    Keyboard,
    Lab,
    Ladder,
    Last,
    Learn,
    Line,
    Mirror,
    More,
    Muted,
    New,
    Next,
    Paste,
    Play,
    Previous,
    Promote,
    Puzzles,
    Redo,
    Resign,
    Scan,
    Settings,
    Share,
    Sound,
    Swap,
    Threats,
    Timer,
    Today,
    Trophy,
    Undo,
}

impl Icon {
    /// The icon is hidden from screen readers, so its parent needs an accessible name.
    pub fn view(self) -> impl IntoView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.path()></path>
            </svg>
        }
    }

    const fn path(self) -> &'static str {
        match self {
            Self::Analysis => "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5l5 5",
            Self::Guide => "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
            Self::Hint => "M9.5 17v-2.2a6 6 0 115 0V17zM10 20.5h4",
            Self::History => "M6 20v-7M12 20V4M18 20V9",
            Self::Lab => "M9 4h6M10 4v6l-5 8a1.3 1.3 0 001 2h12a1.3 1.3 0 001-2l-5-8V4M7.5 15h9",
            Self::Ladder => "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
            Self::Learn => "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
            Self::Code => "M8 7l-5 5 5 5M16 7l5 5-5 5",
            Self::Flame => "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 2-6l2 2c1-2 2-4 2-8",
            Self::Friends => {
                "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 15q3 1 3 5"
            }
            Self::More => "M4 7h16M4 12h16M4 17h16",
            Self::Timer => "M4 13a8 8 0 1016 0 8 8 0 10-16 0M12 9v4l3 2M10 2h4",
            Self::Today => "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
            Self::New => "M12 5v14M5 12h14",
            Self::Play => {
                "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 9a.5.5 0 101 0 .5.5 0 10-1 0M14.5 9a.5.5 0 101 0 .5.5 0 10-1 0M8.5 15a.5.5 0 101 0 .5.5 0 10-1 0M14.5 15a.5.5 0 101 0 .5.5 0 10-1 0"
            }
            Self::Puzzles => "M5 8h4a2.5 2.5 0 113 0h4v4a2.5 2.5 0 110 3v4H5v-4a2 2 0 100-3z",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Line => "M4 17l5-6 4 3 7-8M15 6h5v5",
            Self::Paste => "M9 5H6v16h12V5h-3M9 3h6v4H9zM9.5 12h5M9.5 16h5",
            Self::Threats => "M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 8v4.5M12 16h.01",
            Self::Draw => "M6 9.5h12M6 14.5h12",
            Self::Invite => {
                "M6 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M3 20a6.5 5.5 0 0113 0M19 8v6M16 11h6"
            }
            Self::Resign => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Scan => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Erase => "M9 6h11v12H9l-6-6zM11.5 9.5l5 5M16.5 9.5l-5 5",
            Self::Mirror => "M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z",
            Self::Promote => "M12 20V5M6 11l6-6 6 6",
            Self::Swap => "M16 4l4 4-4 4M20 8H5M8 12l-4 4 4 4M4 16h15",
            Self::Globe => "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Keyboard => "M3 6h18v12H3zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.5h8",
            Self::Muted => "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
            Self::First => "M17 6l-6 6 6 6M7 6v12",
            Self::Last => "M7 6l6 6-6 6M17 6v12",
            Self::Next => "M9 6l6 6-6 6",
            Self::Previous => "M15 6l-6 6 6 6",
            Self::Redo => "M15 5l4 4-4 4M19 9h-9a5 5 0 000 10h4",
            Self::Settings => {
                "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M12 7.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M7 16.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0"
            }
            Self::Sound => "M4 9.5v5h3l5 4v-13l-5 4zM15.5 9.5a4 4 0 010 5M18 6.5a8 8 0 010 11",
            Self::Trophy => {
                "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8"
            }
            Self::Undo => "M9 5L5 9l4 4M5 9h9a5 5 0 010 10h-4",
        }
    }
}
