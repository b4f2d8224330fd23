//! Any set of moves, as a test of whether two squares are one move apart.

use knightwave::Piece;
use proptest::prelude::*;

use super::{Cell, Layout};

#[derive(Clone, Debug)]
pub enum Rule {
    Listed(Vec<(i16, i16)>),
    Leaper(u32, u32),
    Horse,
}

impl Rule {
    pub fn piece(&self) -> Piece {
        match self {
            Self::Listed(offsets) => Piece::new(offsets),
            Self::Leaper(a, b) => Piece::leaper(*a, *b),
            Self::Horse => Ok(Piece::HORSE),
        }
        .unwrap()
    }

    pub fn allows(&self, layout: &Layout, from: Cell, to: Cell) -> bool {
        let gap = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let is_open = |at| !layout.walls.contains(&at);
        let fits = match self {
            Self::Listed(offsets) => {
                offsets.contains(&(to.0 as i16 - from.0 as i16, to.1 as i16 - from.1 as i16))
            }
            Self::Leaper(a, b) => gap == (*a, *b) || gap == (*b, *a),
            Self::Horse => match gap {
                (2, 1) => is_open((from.0.midpoint(to.0), from.1)),
                (1, 2) => is_open((from.0, from.1.midpoint(to.1))),
                _ => false,
            },
        };
        fits && is_open(to)
    }
}

/// Mostly short moves that cannot be reversed, and some that cross several tiles.
pub fn rules() -> impl Strategy<Value = Rule> {
    let offset = prop_oneof![4 => (-2..=2i16, -2..=2i16), 1 => (-9..=9i16, -9..=9i16), 1 => (-19..=19i16, -19..=19i16)];
    let offsets = prop::collection::vec(offset.prop_filter("moves", |&step| step != (0, 0)), 1..9);
    prop_oneof![
        4 => offsets.prop_map(Rule::Listed),
        2 => Just(Rule::Horse),
        1 => Just(Rule::Leaper(0, 1)),
        1 => (0..12u32, 1..12u32).prop_map(|(a, b)| Rule::Leaper(a, b)),
    ]
}

/// Places in the list of a board's open squares.
pub fn picks(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<prop::sample::Index>> {
    prop::collection::vec(any::<prop::sample::Index>(), count)
}

pub fn picked(layout: &Layout, picks: &[prop::sample::Index]) -> Vec<Cell> {
    let open = layout.cells().filter(|at| !layout.walls.contains(at));
    let open: Vec<_> = open.collect();
    picks.iter().map(|pick| *pick.get(&open)).collect()
}
