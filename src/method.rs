use serde::Serialize;

/// Which of a search's two sides grow, and when they stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Method {
    /// Side 0 grows until it runs dry.
    Flood,
    /// Side 0 grows until it covers a target.
    OneWay,
    /// The side with the smaller front grows, until the two join.
    TwoWay,
    /// Both must move on every tick, until they can stand in one place at once.
    Lockstep,
    /// On every tick side 1, the fire, grows first. Side 0 keeps out of it, until it covers an exit.
    Escape,
}

impl Method {
    /// How many sides grow.
    pub fn growing_sides(self) -> usize {
        match self {
            Self::Flood | Self::OneWay => 1,
            Self::TwoWay | Self::Lockstep | Self::Escape => 2,
        }
    }

    /// Whether a round is a tick, on which both sides move.
    pub fn has_ticks(self) -> bool {
        matches!(self, Self::Lockstep | Self::Escape)
    }

    /// Whether it ends where side 0 reaches a target or an exit, and not where two sides join.
    pub(crate) fn has_goals(self) -> bool {
        matches!(self, Self::OneWay | Self::Escape)
    }

    /// Whether even and odd arrivals at one place count as different visits.
    pub(crate) fn keeps_parity(self) -> bool {
        self == Self::Lockstep
    }
}
