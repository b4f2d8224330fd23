//! What a program printed, against the moves that its search took.

use super::{
    course::Course,
    finding::{Basis, Cause, Finding, Remark},
    ground::Target,
    recording::Log,
};

/// A program may be asked for something other than moves. So its number is a finding only if it is a
/// plain count, and the search stopped at the target or the number is one short.
pub(super) fn answer(
    log: &Log,
    course: &Course,
    target: Option<Target>,
    printed: Option<i32>,
) -> Result<Finding, Option<Remark>> {
    let (target, printed) = target.zip(printed).ok_or(None)?;
    let (turn, moves) = target.reached.ok_or(None)?;
    let is_near =
        |count: usize, below: i64| (-below..=1).contains(&(i64::from(printed) - count as i64));
    if is_near(moves as usize, 0) {
        return Err(None);
    }
    let last = course.taken(course.turns());
    let is_there = turn == course.turns() || last.is_some_and(|entry| entry.node == target.node);
    let stopped = is_there && (log.leaves || course.waiting_at_end() > 0);
    let counts = if is_near(course.takes.len(), 1) {
        Some("takes")
    } else {
        is_near(course.entries().len(), 1).then_some("adds")
    };
    // 1 may mean yes, and -1 may mean too far.
    let is_count = printed == 0 || printed > 1;
    let is_one_short = printed > 1 && printed as u32 + 1 == moves;
    // A flood may end at the input's target by chance.
    let is_sought = target.basis == Basis::Run || course.waiting_at_end() > 0;
    let is_sure = is_sought
        && (is_one_short || (stopped && is_count))
        && !(log.reckons || target.is_terrain)
        && course.added_in(0).len() == 1;
    if course.map.is_none() || !(is_sure || target.basis == Basis::User) {
        return Err(Some(Remark::Printed { moves, printed }));
    }
    let cause = Cause::Answer {
        moves,
        printed,
        counts,
    };
    Ok(Finding::new(cause, course.turns(), 0, &[target.node], 1))
}
