use serde::Serialize;

/// What a grid's symbol stands for. Only a wall blocks its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Role {
    Open,
    Wall,
    Start,
    Target,
    King,
    Knight,
    Fire,
    Mud,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Open,
        Self::Wall,
        Self::Start,
        Self::Target,
        Self::King,
        Self::Knight,
        Self::Fire,
        Self::Mud,
    ];

    pub fn name(self) -> &'static str {
        [
            "open", "wall", "start", "target", "king", "knight", "fire", "mud",
        ][self as usize]
    }

    /// Whether its squares are listed. The board itself tells walls from open squares.
    pub fn is_listed(self) -> bool {
        !matches!(self, Self::Open | Self::Wall)
    }
}
