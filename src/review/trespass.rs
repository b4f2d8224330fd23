//! Adds of squares that are off the board, or walls. A program may add them and drop them later.

use super::{
    course::Course,
    finding::{Basis, Cause, Finding},
    ground::Walls,
    recording::{Log, Numbers, Recording},
};
use crate::trace::Entry;

/// The first add that is astray, if any of them `matters`.
fn first(
    log: &Log,
    course: &Course,
    is_astray: &dyn Fn(&Entry) -> bool,
    matters: &dyn Fn(&Entry) -> bool,
    cause: &dyn Fn(&Entry) -> Cause,
) -> Option<Finding> {
    let astray = || {
        course
            .entries()
            .iter()
            .enumerate()
            .filter(|it| is_astray(it.1))
    };
    astray().find(|it| matters(it.1))?;
    let (place, entry) = astray().next()?;
    let (line, count) = (log.add_line(place), astray().count());
    Some(Finding::new(
        cause(entry),
        entry.added,
        line,
        &[entry.node],
        count,
    ))
}

/// A flood round the outside is right, so there must be more: an index that Python wrapped round,
/// a crash there, no test of sizes at all, or no end.
pub(super) fn off_board(
    log: &Log,
    course: &Course,
    mark_sets: &[Numbers],
    ending: Option<&Recording>,
) -> Option<Finding> {
    course
        .map
        .as_ref()
        .filter(|map| map.basis != Basis::Unknown)?;
    let is_astray = |entry: &Entry| course.square(log, entry.node).is_none();
    let matters = |entry: &Entry| {
        let (a, b) = course.pair(log, entry.node);
        let indexed_in = |turn| log.looks_in(turn).iter().any(|it| it[1..4] == [a, b, 1]);
        let has_wrapped = a.min(b) < 0 && course.was_expanded(entry) && indexed_in(entry.taken);
        let crashed = ending.is_some_and(|it| it.crash.is_some()) && entry.taken == course.turns();
        let has_guard = log
            .marks_in(entry.taken, mark_sets)
            .iter()
            .any(|mark| mark % 4 > 1);
        let is_unchecked = (!has_guard && log.sheets.len() == 1)
            || log.is_pasted()
            || ending.is_some_and(|it| it.limit.is_some());
        has_wrapped
            || (a.min(b) < 0 && indexed_in(entry.added))
            || crashed
            || (is_unchecked && course.was_expanded(entry))
    };
    first(log, course, &is_astray, &matters, &|_| Cause::OffBoard)
}

pub(super) fn into_wall(log: &Log, course: &Course, walls: &Walls) -> Option<Finding> {
    let map = course.map.as_ref()?;
    let square = |entry: &Entry| course.square(log, entry.node);
    let is_astray = |entry: &Entry| square(entry).is_some_and(|at| walls.mask[at as usize] > 0);
    let cause = |entry: &Entry| Cause::IntoWall {
        symbol: square(entry).map_or("", |at| map.symbol(at)).into(),
    };
    // To test the square in hand once for each move is to test the wrong square.
    let is_common = |name: &str| {
        walls
            .symbols
            .iter()
            .any(|it| it.symbol == name && it.count > 1)
    };
    let mut tests = log.tests.iter();
    let is_misplaced = tests.any(|it| it.in_hand && it.repeated && is_common(&it.symbol));
    let matters = |entry: &Entry| is_misplaced || course.was_expanded(entry);
    first(log, course, &is_astray, &matters, &cause)
}
