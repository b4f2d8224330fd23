use serde::Serialize;

/// A search in numbers, after some round or some turn.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Counts {
    /// All zero for a side that does not grow.
    pub sides: [Tally; 2],
    /// In a path, the squares that either side has reached. Those on the seam count once.
    pub visited: u32,
}

/// One side's numbers.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tally {
    /// The moves it has made.
    pub depth: u32,
    /// Whether it made one in this round.
    pub grew: bool,
    /// Squares first reached by the last of them.
    pub fresh: u32,
    /// Squares reached by any of them.
    pub reached: u32,
    /// In lockstep, the squares it can be on exactly now.
    pub standing: u32,
}
