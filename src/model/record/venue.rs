/// Where a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Computer,
    /// Two people at one screen.
    Screen,
    /// With a friend who was elsewhere.
    Link,
}

impl Venue {
    /// As requests and files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Screen => "screen",
            Self::Link => "link",
        }
    }
}
