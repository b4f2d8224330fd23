/// A contest's input and output format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// T, then per case `N M K` and the king's and the knight's `x y`, counted from 1.
    Rescue,
    /// T, then per case `L` and the start's and the target's `x y`, counted from 0.
    Path,
    /// `xp yp xs ys`, once or many times.
    Infinite,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 3] = [Self::Rescue, Self::Path, Self::Infinite];

    /// Its name in the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rescue => "rescue",
            Self::Path => "path",
            Self::Infinite => "infinite",
        }
    }

    /// The answer to a case that has none.
    pub fn no_way(self) -> &'static str {
        match self {
            Self::Rescue => "OH,NO!",
            Self::Path | Self::Infinite => "-1",
        }
    }

    /// The name of each number of a case.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Rescue => &["N", "M", "K", "king x", "king y", "knight x", "knight y"],
            Self::Path => &["L", "start x", "start y", "target x", "target y"],
            Self::Infinite => &["xp", "yp", "xs", "ys"],
        }
    }
}
