//! A recorded search in numbers: all that is quoted while it goes node by node.

use serde::Serialize;

use super::{
    lane::{Entry, Lane},
    log::Trace,
};
use crate::{Counts, Method, Tally};

/// Neighbours in a queue that are equally far from its start.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WaitingLayer {
    /// How far they are.
    pub distance: u32,
    /// How many wait.
    pub squares: u32,
    /// Those of them that were not reached sooner with the other parity.
    pub fresh: u32,
}

/// Why one of two queues goes next.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Precedence {
    /// It is in the middle of a layer.
    Unfinished,
    /// It is the shorter.
    Shorter,
    /// They are equally long, and it has had fewer layers.
    FewerLayers,
    /// Nothing tells them apart, or on a tick each has its turn.
    InOrder,
}

impl Trace {
    /// The round that a turn works on.
    pub fn round_of(&self, turn: u32) -> u32 {
        let turn = turn.min(self.turns());
        self.round_ends.partition_point(|&end| end < turn) as u32
    }

    /// The numbers after a turn, with its round as far as it has got. At the end of a round they
    /// are the wave's.
    pub fn counts(&self, turn: u32) -> Counts {
        let mut visited = 0;
        for side in 0..self.lanes.len() {
            let counted = |entry: &Entry| {
                let earlier = self.lanes[0].find(entry.node, 0);
                side == 1
                    && self.method != Method::Escape
                    && earlier.is_some_and(|earlier| earlier.added <= turn)
            };
            let entries = self.entries(side, turn).iter();
            visited += entries.filter(|entry| !counted(entry)).count() as u32;
        }
        let sides = [self.tally(0, turn), self.tally(1, turn)];
        Counts { sides, visited }
    }

    fn tally(&self, side: usize, turn: u32) -> Tally {
        let Some(lane) = self.lanes.get(side) else {
            return Tally::default();
        };
        let (ticks, parity) = (self.method.has_ticks(), self.method.keeps_parity());
        let takes = &self.takes[..turn.min(self.turns()) as usize];
        let latest = takes.iter().rfind(|take| usize::from(take.side) == side);
        let mut tally = Tally {
            depth: match latest {
                _ if ticks => self.round_of(turn),
                Some(take) => lane.entries[take.place as usize].distance + 1,
                None => 0,
            },
            grew: takes
                .last()
                .is_some_and(|take| ticks || usize::from(take.side) == side),
            ..Tally::default()
        };
        for entry in self.entries(side, turn) {
            let first = is_first(lane, entry);
            tally.reached += u32::from(first);
            tally.fresh += u32::from(first && entry.distance == tally.depth);
            tally.standing += u32::from(parity && entry.distance % 2 == tally.depth % 2);
        }
        tally
    }

    /// The layers in a side's queue after a turn, oldest first.
    pub fn waiting_layers(&self, side: usize, turn: u32) -> Vec<WaitingLayer> {
        let mut layers: Vec<WaitingLayer> = Vec::new();
        for entry in self.waiting(side, turn) {
            let fresh = u32::from(is_first(&self.lanes[side], entry));
            match layers.last_mut() {
                Some(layer) if layer.distance == entry.distance => {
                    layer.squares += 1;
                    layer.fresh += fresh;
                }
                _ => layers.push(WaitingLayer {
                    distance: entry.distance,
                    squares: 1,
                    fresh,
                }),
            }
        }
        layers
    }

    /// Why the node after this turn comes from the side that it does.
    pub fn precedence(&self, turn: u32) -> Option<Precedence> {
        let side = self.takes.get(turn as usize)?.side;
        let begun = turn > 0 && self.takes[turn as usize - 1].side == side;
        let [own, other] = [side, 1 - side].map(usize::from);
        let length = |side| self.waiting(side, turn).count();
        let depth = |side| self.tally(side, turn).depth;
        Some(if begun && self.round_of(turn) == self.round_of(turn + 1) {
            Precedence::Unfinished
        } else if self.method != Method::TwoWay {
            Precedence::InOrder
        } else if length(own) < length(other) {
            Precedence::Shorter
        } else if depth(own) < depth(other) {
            Precedence::FewerLayers
        } else {
            Precedence::InOrder
        })
    }
}

/// Whether an entry is its side's first on that node. With parity there may be two, and with
/// late marks many.
fn is_first(lane: &Lane, entry: &Entry) -> bool {
    let best = |moves| lane.find(entry.node, moves);
    best(entry.distance + 1).is_none_or(|other| other.distance >= entry.distance)
        && best(entry.distance).is_some_and(|best| std::ptr::eq(best, entry))
}
