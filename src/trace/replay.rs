//! A trace of a search that someone else's program made.

use super::{
    frontier::Order,
    graph::Node,
    lane::{Entry, Lane},
    log::{Take, Trace},
};
use crate::Method;

impl Trace {
    /// Each add is a node and its turn, in order. Each take is the place of an add that waits.
    pub(crate) fn replay(node_count: u32, adds: &[(Node, u32)], takes: &[u32]) -> Self {
        let mut lane = Lane::new(node_count, false);
        for &(node, turn) in adds {
            let parent = turn.checked_sub(1).map(|turn| takes[turn as usize]);
            let distance = parent.map_or(0, |place| lane.entries[place as usize].distance + 1);
            let entry = Entry {
                node,
                distance,
                cost: distance,
                estimate: 0,
                parent: parent.unwrap_or(Entry::NEVER),
                added: turn,
                taken: Entry::NEVER,
                left: Entry::NEVER,
                other: Entry::NEVER,
            };
            match lane.place_of(node, 0) {
                Some(original) => lane.add_copy(entry, original),
                None => lane.add(entry),
            };
        }
        let mut trace = Self::new(Method::Flood, Order::Oldest);
        for (turn, &place) in (1..).zip(takes) {
            lane.entries[place as usize].taken = turn;
            lane.remove(place, turn);
            trace.takes.push(Take {
                side: 0,
                place,
                first_tried: 0,
            });
        }
        trace.round_ends.extend(0..=trace.turns());
        trace.lanes.push(lane);
        trace
    }
}
