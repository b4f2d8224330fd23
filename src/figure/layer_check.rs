//! Why a square is, or is not, in the layer that a side grows next.

use serde::Serialize;

use super::{moment::Moment, round::Round};
use crate::{Method, Search, Square};

/// The first reason that applies.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum LayerCheck {
    /// It is a wall.
    Wall,
    /// It is in the layer.
    Reached {
        /// A square of the front that it is one move from.
        parent: Square,
    },
    /// It is in an earlier layer.
    Already {
        /// That layer.
        distance: u64,
    },
    /// A move from the front would land on it, but the fire is there by then.
    Burning,
    /// A jump from the front would land on it, but a wall stands on the horse's leg.
    Hobbled {
        /// The square of the front.
        parent: Square,
        /// That wall.
        leg: Square,
    },
    /// Every move changes colour, and it has the colour of the front.
    WrongColour,
    /// No move from the front lands on it.
    TooFar,
}

impl LayerCheck {
    /// Checks a square of the board against what a side grows after `round`. With `exact`, the
    /// layer is all that it can stand on.
    pub fn of(search: &Search, side: usize, round: u32, exact: bool, square: Square) -> Self {
        let board = search.board();
        let Some(wave) = search.wave(side).filter(|_| board.is_open(square)) else {
            return Self::Wall;
        };
        let now = Round::new(search, round, exact);
        let presence = |at: Square| now.presence(side, at.x.into(), at.y.into());
        if !exact && let Some(earlier) = presence(square) {
            let distance = earlier.distance;
            return Self::Already { distance };
        }
        let in_front = |&at: &Square| presence(at).is_some_and(|presence| exact || presence.front);
        if let Some(parent) = wave.predecessors(board, square).find(in_front) {
            let next = Round::new(search, round + 1, exact);
            let burning = search.query().method == Method::Escape
                && next
                    .presence(side, square.x.into(), square.y.into())
                    .is_none();
            return if burning {
                Self::Burning
            } else {
                Self::Reached { parent }
            };
        }
        let mut hobbles = wave.backward.hobbles(board, square);
        if let Some((leg, parent)) = hobbles.find(|(_, parent)| in_front(parent)) {
            return Self::Hobbled { parent, leg };
        }
        let own = &search.query().sides[side];
        let colour_of_front = |start: &Square| {
            (start.is_dark() == square.is_dark()) == now.depth(side).is_multiple_of(2)
        };
        if own.piece.switches_colour() && own.starts.iter().all(colour_of_front) {
            Self::WrongColour
        } else {
            Self::TooFar
        }
    }
}
