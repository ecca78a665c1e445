//! The kinds of place where a game can be played.

/// Where a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Computer,
    /// Two people at one screen.
    Screen,
    /// With a remote friend, in a live room or by game link.
    Link,
}

impl Venue {
    /// The name used in API requests and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Screen => "screen",
            Self::Link => "link",
        }
    }
}
