//! Whether a search may be set beside a plain one.

use std::collections::VecDeque;

use super::{course::NEVER, finding::Kind, recording::Log, reviewed::Review};

/// A right program may differ from a plain search: it may add squares only to drop them, or stop at
/// some depth. So a difference is shown only where a finding accounts for it.
pub(super) fn is_fair(log: &Log, review: &Review) -> bool {
    let (course, summary) = (&review.course, &review.summary);
    let (Some(map), Some(board), Some(shown)) = (&course.map, &review.board, &summary.board) else {
        return false;
    };
    let has = |kind| review.findings.iter().any(|it| it.kind == kind);
    let walls = board.mask();
    let mut own = vec![NEVER; walls.len()];
    for entry in course.entries() {
        match course.square(log, entry.node).map(|it| it as usize) {
            None if has(Kind::OffBoard) => {}
            Some(at) if walls[at] == 0 || has(Kind::IntoWall) => {
                own[at] = own[at].min(entry.distance);
            }
            _ => return false,
        }
    }
    let faults = [
        Kind::OffBoard,
        Kind::IntoWall,
        Kind::NotOldest,
        Kind::Missed,
        Kind::SharedRows,
    ];
    if faults.into_iter().any(has) {
        return true;
    }
    let mut plain: Vec<_> = own
        .iter()
        .map(|&it| if it == 0 { 0 } else { NEVER })
        .collect();
    let mut queue: VecDeque<_> = (0..own.len()).filter(|&at| own[at] == 0).collect();
    while let Some(at) = queue.pop_front() {
        let (a, b) = map.pair(at as u32);
        let steps = shown.moves.iter().map(|&it| map.step(it));
        for to in steps.filter_map(|step| map.index((a + step.0, b + step.1))) {
            let to = to as usize;
            if walls[to] == 0 && plain[to] == NEVER {
                plain[to] = plain[at] + 1;
                queue.push_back(to);
            }
        }
    }
    let has_stopped = course.waiting_at_end() > 0 || summary.reached_in.is_some();
    let agrees = |(own, plain): (&u32, &u32)| own == plain || (has_stopped && *own == NEVER);
    own.iter().zip(&plain).all(agrees)
}
