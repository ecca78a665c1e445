use leptos::prelude::*;

/// A line drawing on a 24 by 24 grid.
#[derive(Clone, Copy)]
pub enum Icon {
    Close,
    First,
    Keyboard,
    Last,
    Muted,
    Next,
    Previous,
    Redo,
    Settings,
    Sound,
    Undo,
}

impl Icon {
    /// It is decoration: whatever holds it needs a name of its own.
    pub fn view(self) -> impl IntoView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.path()></path>
            </svg>
        }
    }

    const fn path(self) -> &'static str {
        match self {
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
            Self::Undo => "M9 5L5 9l4 4M5 9h9a5 5 0 010 10h-4",
        }
    }
}
