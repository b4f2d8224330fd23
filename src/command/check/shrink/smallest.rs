//! The smallest cases of each format.

use knightwave::Format;

use crate::check::case::{Case, MAX_DEADLINE, MIN_PATH_SIDE, Pair};

const MAX_RESCUE_AREA: i64 = 16;
const MAX_PATH_SIDE: i64 = 6;
const MAX_OFFSET: i64 = 4;

/// Lightest first. On a board, that is every placement of the pieces.
pub fn cases(format: Format) -> Vec<Case> {
    let mut cases = Vec::new();
    match format {
        Format::Rescue => {
            let sizes = pairs([MAX_RESCUE_AREA; 2]).filter(|[n, m]| n * m <= MAX_RESCUE_AREA);
            for size in sizes {
                for (king, knight) in placements(size) {
                    let case = Case::rescue(size, MAX_DEADLINE, king, knight);
                    cases.extend(case.around_deadline());
                }
            }
        }
        Format::Path => {
            for side in MIN_PATH_SIDE..=MAX_PATH_SIDE {
                cases.extend(placements([side; 2]).map(|(from, to)| Case::path(side, from, to)));
            }
        }
        Format::Infinite => {
            let offsets = pairs([2 * MAX_OFFSET + 1; 2]).map(|to| to.map(|at| at - MAX_OFFSET));
            cases.extend(offsets.map(|to| Case::infinite([0, 0], to)));
        }
    }
    cases.sort_by_key(Case::weight);
    cases
}

fn pairs([width, height]: Pair) -> impl Iterator<Item = Pair> {
    (0..width).flat_map(move |x| (0..height).map(move |y| [x, y]))
}

fn placements(size: Pair) -> impl Iterator<Item = (Pair, Pair)> {
    pairs(size).flat_map(move |from| pairs(size).map(move |to| (from, to)))
}
