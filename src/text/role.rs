//! What a grid's symbols stand for.

use serde::{Deserialize, Serialize};

/// What a grid's symbol stands for. Only a wall blocks its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Every role.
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

    /// Its name in a legend.
    pub fn name(self) -> &'static str {
        let names = [
            "open", "wall", "start", "target", "king", "knight", "fire", "mud",
        ];
        names[self as usize]
    }

    /// Whether a route begins or ends on it.
    pub(super) fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Target | Self::King | Self::Knight)
    }

    /// The meaning that a symbol has in most grids. An empty cell's symbol is a space.
    pub(super) fn usual(symbol: &str) -> Option<Self> {
        let spells = |words: [&str; 2]| words.iter().any(|word| symbol.eq_ignore_ascii_case(word));
        match symbol.parse() {
            Ok(character) => Self::usual_character(character),
            Err(_) if spells(["true", "np.true_"]) => Some(Self::Wall),
            Err(_) if spells(["false", "np.false_"]) => Some(Self::Open),
            Err(_) => None,
        }
    }

    fn usual_character(character: char) -> Option<Self> {
        Some(match character.to_ascii_uppercase() {
            '#' | '%' | 'X' | '1' | '*' | '▀'..='▟' | '■' | '▪' | '◼' | '◾' | '⬛' | '🧱' => {
                Self::Wall
            }
            '.' | ' ' | '0' | '_' | '-' | '·' | '□' | '▫' | '◻' | '◽' | '⬜' => {
                Self::Open
            }
            'S' | 'A' | 'P' | 'J' | '@' => Self::Start,
            'T' | 'E' | 'G' | 'B' => Self::Target,
            'K' | '♔' => Self::King,
            'N' | '♘' => Self::Knight,
            'F' | 'M' | '🔥' => Self::Fire,
            _ => return None,
        })
    }
}
