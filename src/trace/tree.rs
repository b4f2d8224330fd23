//! Reading a log by its parents: routes, and tables.

use super::{frontier::Order, graph::Node, lane::Entry, log::Trace};
use crate::Method;

impl Trace {
    /// Every node from a start to the goal, through the meeting. Empty if there is none.
    pub fn route(&self) -> Vec<Node> {
        let mut route: Vec<_> = self.way_back(0).collect();
        route.reverse();
        if self.method != Method::Escape {
            route.extend(self.way_back(1).skip(1));
        }
        route
    }

    /// A side's node after each move. In lockstep a side that is early steps away and back;
    /// otherwise side 0 walks the whole route.
    pub fn walk(&self, side: usize) -> Vec<Node> {
        if self.method != Method::Lockstep {
            return if side == 0 { self.route() } else { Vec::new() };
        }
        let mut walk: Vec<_> = self.way_back(side).collect();
        let (Some(&meeting), Some(moves)) = (walk.first(), self.moves()) else {
            return walk;
        };
        // A side that meets at its start steps to the first node that it found from there.
        let first_found = self.lanes[side].entries.get(1).map(|entry| entry.node);
        let away = walk.get(1).copied().or(first_found).unwrap_or(meeting);
        walk.reverse();
        while walk.len() <= moves as usize {
            walk.extend([away, meeting]);
        }
        walk
    }

    /// From the meeting to a side's start.
    pub fn way_back(&self, side: usize) -> impl Iterator<Item = Node> {
        let last = || self.lanes.get(side)?.find(self.meeting()?, self.moves()?);
        self.ancestry(side, last())
    }

    /// From one of a side's entries to its start.
    pub(crate) fn ancestry<'a>(
        &'a self,
        side: usize,
        entry: Option<&'a Entry>,
    ) -> impl Iterator<Item = Node> {
        let parent = move |entry: &&Entry| self.lanes[side].entries.get(entry.parent as usize);
        std::iter::successors(entry, parent).map(|entry| entry.node)
    }

    /// A side's cost of each node, or −1 where it has none that is final.
    pub fn distances(&self, side: usize) -> Vec<i32> {
        self.table(side, &|entry| Some(entry.cost))
    }

    /// Likewise, the node from which that side came to each.
    pub fn parents(&self, side: usize) -> Vec<i32> {
        self.table(side, &|entry| self.ancestry(side, Some(entry)).nth(1))
    }

    fn table(&self, side: usize, value: &dyn Fn(&Entry) -> Option<u32>) -> Vec<i32> {
        let mut table = vec![-1; self.lanes[0].node_count()];
        for entry in self.entries(side, u32::MAX) {
            // A* may leave a node waiting by a dearer way than its best.
            let is_unsettled = entry.taken == Entry::NEVER && entry.cost > 0;
            if self.order != Order::BestEstimate || !is_unsettled {
                table[entry.node as usize] = value(entry).map_or(-1, |value| value as i32);
            }
        }
        table
    }
}
