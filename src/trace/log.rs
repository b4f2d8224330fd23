//! What a recorded search did. Queues, counts, routes and pictures all read this log.

use serde::Serialize;

use super::{
    frontier::{Frontier, Order},
    graph::Node,
    lane::{Entry, Lane},
};
use crate::Method;

/// What became of one move from the node just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Verdict {
    /// It joins the queue.
    New,
    /// It was reached before.
    Seen,
    /// The move is not open, or a fire got there first.
    Blocked,
}

/// One node taken from a queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Whose queue it came from.
    pub side: usize,
    /// The node taken.
    pub node: Node,
    /// The moves it took to get there or, in a search that weighs costs, its cost.
    pub distance: u32,
    /// The moves that were tried from there, in their order.
    pub moves: Vec<(Node, Verdict)>,
}

/// A search run node by node. Turn 0 is the start, and turn n takes the nth node.
///
/// ```
/// use knightwave::{Board, Goal, Path, Piece};
///
/// let search = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, "a1".parse()?, Goal::Flood)?;
/// let trace = search.trace()?;
/// assert_eq!(trace.turns(), 64);
/// let second = trace.turn(2).unwrap();
/// assert_eq!(search.board().square_at(second.node), "b3".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) method: Method,
    pub(super) order: Order,
    pub(super) cut_off: bool,
    /// One for each side that grows.
    pub(super) lanes: Vec<Lane>,
    /// One for each turn after 0.
    pub(super) takes: Vec<Take>,
    /// The moves of all turns, one after the other.
    pub(super) tried: Vec<Tried>,
    /// The turn that ends each round.
    pub(super) round_ends: Vec<u32>,
    /// Every node that ended the search. The first is the one reported.
    pub(super) meetings: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Take {
    pub side: u8,
    /// In that side's entries.
    pub place: u32,
    /// Where its moves begin among those tried.
    pub first_tried: u32,
}

/// A node and a verdict in one word, since a piece with many moves tries millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tried(u32);

impl Tried {
    pub fn new(node: Node, verdict: Verdict) -> Self {
        Self(node << 2 | verdict as u32)
    }

    pub fn node(self) -> Node {
        self.0 >> 2
    }

    pub fn verdict(self) -> Verdict {
        match self.0 & 3 {
            0 => Verdict::New,
            1 => Verdict::Seen,
            _ => Verdict::Blocked,
        }
    }
}

impl Trace {
    pub(super) fn new(method: Method, order: Order) -> Self {
        Self {
            method,
            order,
            cut_off: false,
            lanes: Vec::new(),
            takes: Vec::new(),
            tried: Vec::new(),
            round_ends: Vec::new(),
            meetings: Vec::new(),
        }
    }

    /// The number of the last turn.
    pub fn turns(&self) -> u32 {
        self.takes.len() as u32
    }

    /// The turn that ends each round, from round 0. Breadth-first, a round is a tick or a layer.
    pub fn round_ends(&self) -> &[u32] {
        &self.round_ends
    }

    /// Whether it was stopped before it had an answer.
    pub fn was_cut_off(&self) -> bool {
        self.cut_off
    }

    /// Where the sides joined, or the goal that was reached.
    pub fn meeting(&self) -> Option<Node> {
        self.meetings.first().copied()
    }

    /// The moves or the ticks to the meeting. After a mistake they need not be the fewest.
    pub fn moves(&self) -> Option<u32> {
        let meeting = self.meeting()?;
        if self.method.has_ticks() {
            return Some(self.round_ends.len() as u32 - 1);
        }
        let halves = self.lanes.iter().filter_map(|lane| lane.find(meeting, 0));
        Some(halves.map(|entry| entry.distance).sum())
    }

    /// Reports this meeting, if it is one of several that are equally good.
    pub(crate) fn prefer_meeting(&mut self, node: Node) {
        if let Some(place) = self.meetings.iter().position(|&own| own == node) {
            self.meetings.swap(0, place);
        }
    }

    /// What happened in a turn, from 1.
    pub fn turn(&self, turn: u32) -> Option<Turn> {
        let take = self.takes.get(turn.checked_sub(1)? as usize)?;
        let side = usize::from(take.side);
        let entry = self.lanes[side].entries[take.place as usize];
        let moves = self.tried_in(turn).iter();
        Some(Turn {
            side,
            node: entry.node,
            distance: entry.cost,
            moves: moves.map(|tried| (tried.node(), tried.verdict())).collect(),
        })
    }

    pub(super) fn tried_in(&self, turn: u32) -> &[Tried] {
        let start = self.takes[turn as usize - 1].first_tried as usize;
        match self.takes.get(turn as usize) {
            Some(next) => &self.tried[start..next.first_tried as usize],
            None => &self.tried[start..],
        }
    }

    /// All that a side had added by the end of a turn, in that order.
    pub fn entries(&self, side: usize, turn: u32) -> &[Entry] {
        let all = self.lanes.get(side).map_or(&[][..], |lane| &lane.entries);
        &all[..all.partition_point(|entry| entry.added <= turn)]
    }

    /// Those of them that still wait.
    pub fn waiting(&self, side: usize, turn: u32) -> impl Iterator<Item = &Entry> {
        let entries = self.entries(side, turn).iter();
        entries.filter(move |entry| entry.left > turn)
    }

    /// The same as a queue or a stack holds them, or as a heap gives them out.
    pub fn queue(&self, side: usize, turn: u32) -> Vec<&Entry> {
        let entries: Vec<_> = self.waiting(side, turn).collect();
        if !self.order.weighs_costs() {
            return entries;
        }
        let mut heap = Frontier::new(self.order);
        for (place, entry) in (0..).zip(&entries) {
            heap.add(place, entry.cost, entry.estimate);
        }
        let places = std::iter::from_fn(|| heap.take());
        places.map(|place| entries[place as usize]).collect()
    }

    /// A side's entries for a node by the end of a turn, the best first. In lockstep they are those
    /// that are even or odd like `moves`.
    pub fn stays(
        &self,
        side: usize,
        node: Node,
        moves: u32,
        turn: u32,
    ) -> impl Iterator<Item = &Entry> {
        let lane = self.lanes.get(side);
        let best = lane.and_then(|lane| lane.find(node, moves));
        std::iter::successors(best, move |entry| lane?.entries.get(entry.other as usize))
            .filter(move |entry| entry.added <= turn)
    }
}
