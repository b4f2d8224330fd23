//! The rounds of a flood, a one-way and a two-way search.

use super::state::Search;
use crate::{
    Method, Query, Square,
    wave::{NEVER, Wave},
};

/// Any front is thin at first.
const FIRST_HURRIED: u32 = 16;

/// A lower bound on the moves between the box around the starts and the box around the targets.
pub(super) fn earliest(query: &Query) -> u32 {
    let [(starts_low, starts_high), (targets_low, targets_high)] =
        [0, 1].map(|side| bounds(&query.sides[side].starts));
    let gap = |low: Square, high: Square| {
        let across = low.x.saturating_sub(high.x);
        across.max(low.y.saturating_sub(high.y))
    };
    gap(targets_low, starts_high).max(gap(starts_low, targets_high))
        / query.sides[0].piece.reach().0
}

fn bounds(squares: &[Square]) -> (Square, Square) {
    let (mut low, mut high) = (Square::new(NEVER, NEVER), Square::new(0, 0));
    for &Square { x, y } in squares {
        low = Square::new(low.x.min(x), low.y.min(y));
        high = Square::new(high.x.max(x), high.y.max(y));
    }
    (low, high)
}

/// Grows one layer, or many of a lone thin front, except in round 0, and looks for contact. It counts the tiles grown, which
/// are none once a side has run dry.
#[allow(
    clippy::inline_always,
    reason = "a corridor has a round for every square"
)]
#[inline(always)]
pub(super) fn round(search: &mut Search) -> usize {
    let Search { first, rounds, .. } = search;
    let (growing, waiting) = match &mut search.second {
        None => (first, None),
        Some(second) => {
            // Equal fronts take turns, so that a symmetric board gives a symmetric picture.
            let claim = |wave: &Wave| (wave.layer_size(wave.depth()), wave.depth());
            let backward = *rounds > 0 && claim(second) < claim(first);
            search
                .backward_rounds
                .set(*rounds, second.depth() + u32::from(backward));
            if backward {
                (second, Some(&*first))
            } else {
                (first, Some(&*second))
            }
        }
    };
    let mut hurried = 0;
    if *rounds > 0 {
        growing.grow();
    }
    // Of several targets or seams, the front's order picks one, and that must not change.
    if let (None, targets @ ([] | [_])) = (waiting, &search.query.sides[1].starts[..])
        && *rounds >= FIRST_HURRIED
        && !growing.is_dry()
    {
        hurried = growing.hurry(targets.first().copied());
        *rounds = growing.depth();
    }
    if *rounds >= search.earliest {
        if let Some(waiting) = waiting {
            search.contact.gather(growing, waiting, 0, NEVER);
        } else if let Some(targets) = &search.goals {
            search.contact.gather_targets(growing, targets);
        }
    }
    hurried + growing.front().len()
}

/// Every square from a start to a target or an exit, through the seam if there is one.
pub(super) fn route(search: &Search, seam: Square) -> Vec<Square> {
    let board = search.board();
    let mut route = search.first.route(board, seam, search.first.depth());
    if let (Method::TwoWay, Some(second)) = (search.query.method, &search.second) {
        route.pop();
        route.extend(second.route(board, seam, second.depth()).iter().rev());
    }
    route
}
