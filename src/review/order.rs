//! The checks that need no board: the order of the takes, and repeated adds.

use super::{
    course::{Course, NEVER},
    finding::{Cause, Finding, Remark},
    ground::Target,
    moves::Moves,
    recording::{Holder, Log},
};
use crate::trace::Entry;

/// The turns that took an entry while one of an earlier layer waited, and that layer.
fn jumps(course: &Course) -> Vec<(u32, u32)> {
    let mut waiting = vec![0_u32; course.entries().len() + 1];
    let (mut lowest, mut jumps) = (0, Vec::new());
    for turn in 0..=course.turns() {
        if let Some(entry) = course.taken(turn) {
            while waiting[lowest as usize] == 0 {
                lowest += 1;
            }
            waiting[entry.distance as usize] -= 1;
            if entry.distance > lowest {
                jumps.push((turn, lowest));
            }
        }
        for entry in course.added_in(turn) {
            waiting[entry.distance as usize] += 1;
        }
    }
    jumps
}

/// What the holder is by its takes.
pub(super) fn holder(log: &Log, course: &Course) -> Holder {
    if log.holder != Holder::Queue || jumps(course).is_empty() {
        return log.holder;
    }
    // In a stack, what an entry adds goes before all that waited. Starts may come in any order.
    let mut stack = Vec::new();
    for turn in 1..=course.turns() {
        let added = course.taken(turn).map_or(0, |entry| entry.added);
        if stack.pop().is_some_and(|newest| newest != added) && !log.unordered {
            return Holder::Heap;
        }
        stack.extend(course.added_in(turn).iter().map(|_| turn));
    }
    Holder::Stack
}

/// Whether it saw a shorter way to some state than the one that it kept.
fn kept_a_detour(log: &Log, course: &Course, moves: &Moves) -> bool {
    let mut least = vec![NEVER; course.states.len()];
    for entry in course.entries() {
        if entry.added == 0 || log.is_pasted() || log.relaxes || course.was_expanded(entry) {
            let least = &mut least[entry.node as usize];
            *least = entry.distance.min(*least);
        }
    }
    // A pasted log does not show what a turn looked at.
    let looked_round =
        |it: &&Entry| course.was_expanded(it) || (log.is_pasted() && it.taken != NEVER);
    let mut expanded = course.entries().iter().filter(looked_round);
    expanded.any(|entry| {
        let is_late = |node: u32| {
            let own = least.get(node as usize).filter(|&&own| own != NEVER);
            own.is_some_and(|&own| own > entry.distance + 1)
        };
        let mut looks = log.looks_in(entry.taken).iter();
        match &course.map {
            Some(map) if log.is_pasted() => {
                let (a, b) = course.pair(log, entry.node);
                let steps = moves.own.iter().map(|step| (a + step.0, b + step.1));
                steps.filter_map(|to| map.index(to)).any(is_late)
            }
            Some(map) => looks
                .filter_map(|it| map.index((it[1], it[2])))
                .any(is_late),
            None if log.squares.0.is_empty() => looks.any(|look| is_late(look[1] as u32)),
            None => true,
        }
    })
}

/// A stack that only floods is right, so order is a fault only where moves are counted by it.
pub(super) fn not_oldest(
    log: &Log,
    course: &Course,
    moves: &Moves,
    holder: Holder,
    prints_distance: bool,
) -> Option<Finding> {
    let jumps = jumps(course);
    let &(turn, distance) = jumps.first()?;
    let left_earlier = jumps.last()?.0 == course.turns() && course.waiting_at_end() > 0;
    let is_meant = holder == Holder::Heap && log.holder != Holder::Heap;
    let matters = log.counts || (prints_distance && holder == Holder::Stack);
    let is_harmed = (left_earlier && holder == Holder::Stack) || kept_a_detour(log, course, moves);
    if is_meant || !matters || !is_harmed {
        return None;
    }
    let taken = course.taken(turn)?;
    let passed = course
        .trace
        .waiting(0, turn)
        .find(|it| it.distance == distance)?;
    let cause = Cause::NotOldest {
        taken: taken.distance,
        waiting: distance,
    };
    let line = log.takes.rows::<2>()[turn as usize - 1][1].max(0) as u32;
    let nodes = [taken.node, passed.node];
    Some(Finding::new(cause, turn, line, &nodes, jumps.len()))
}

/// Copies cost little if they are dropped on being taken. A state that comes up once in each layer
/// has the time as a part of it.
pub(super) fn requeued(
    log: &Log,
    course: &Course,
    holder: Holder,
    target: Option<Target>,
    was_stopped: bool,
) -> Result<Finding, Option<Remark>> {
    let entries = course.entries();
    let mut times = vec![0_u32; course.states.len()];
    let mut is_copy = |entry: &Entry| {
        times[entry.node as usize] += 1;
        times[entry.node as usize] > 1 && entry.added > 0
    };
    let copies: Vec<_> = (0..entries.len())
        .filter(|&it| is_copy(&entries[it]))
        .collect();
    let first = *copies.first().ok_or(None)?;
    let (node, needed) = (entries[first].node, entries.len() - copies.len());
    let mut expanded_at = vec![NEVER; times.len()];
    // A program may mark something other than its states, such as bus routes. Then its copies are
    // neither looked up before they are added, nor add anything.
    let (mut wasted, mut has_spread, mut were_looked_up) = (0, false, true);
    for entry in (1..=course.turns()).filter_map(|turn| course.taken(turn)) {
        if course.was_expanded(entry) && entry.added > 0 {
            let before = std::mem::replace(&mut expanded_at[entry.node as usize], entry.distance);
            let is_any = was_stopped || holder == Holder::Stack;
            if before == entry.distance || (is_any && before != NEVER) {
                wasted += 1;
                let state = course.states[entry.node as usize] as i32;
                were_looked_up &= log
                    .looks_in(entry.added)
                    .iter()
                    .any(|look| look[1] == state);
                has_spread |= course.map.is_some() || !course.added_in(entry.taken).is_empty();
            }
        }
    }
    let arrivals = |target: Target| {
        let is_there = |entry: &&Entry| entry.node == target.node && entry.taken != NEVER;
        entries.iter().filter(is_there).count()
    };
    let lists_routes =
        log.paths && target.map_or(course.waiting_at_end() == 0, |it| arrivals(it) > 1);
    let is_weighted = matches!(holder, Holder::Heap | Holder::BothEnds) || log.relaxes;
    let is_costly = wasted >= 2 && (has_spread || were_looked_up) && 10 * copies.len() >= needed;
    if !is_costly || ((is_weighted || lists_routes) && !was_stopped) {
        let count = copies.len() as u32;
        return Err(Some(Remark::Repeats { node, count }));
    }
    let cause = Cause::Requeued {
        times: times[node as usize],
        adds: entries.len() as u32,
        needed: needed as u32,
    };
    let (turn, line) = (entries[first].added, log.add_line(first));
    Ok(Finding::new(cause, turn, line, &[node], copies.len()))
}
