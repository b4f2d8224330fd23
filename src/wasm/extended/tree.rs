//! A recorded search's parents, for the arrows and the tree.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    figure::moment::AfterTurn,
    memory,
    trace::Entry,
    wasm::{
        results::{Fallible, indices, numbers, typed},
        trace::Trace,
    },
};

/// A side's entries in the order that they were added. What never came to pass is 2³² − 1.
#[derive(Serialize, Tsify)]
pub struct Entries {
    #[serde(with = "preserve")]
    indices: Uint32Array,
    #[serde(with = "preserve")]
    moves: Uint32Array,
    /// Places in these lists.
    #[serde(with = "preserve")]
    parents: Uint32Array,
    /// The turns on which each joined the frontier, was taken, and left it.
    #[serde(with = "preserve")]
    added: Uint32Array,
    #[serde(with = "preserve")]
    taken: Uint32Array,
    #[serde(with = "preserve")]
    left: Uint32Array,
}

#[wasm_bindgen]
impl Trace {
    pub fn entries(&self, side: usize) -> Ts<Entries> {
        let all = self.0.lanes.get(side).map_or(&[][..], |lane| &lane.entries);
        let column = |value: &dyn Fn(&Entry) -> u32| numbers(all.len(), &mut all.iter().map(value));
        typed(&Entries {
            indices: column(&|entry| self.0.query.board.index(entry.square)),
            moves: column(&|entry| entry.distance),
            parents: column(&|entry| entry.parent),
            added: column(&|entry| entry.added),
            taken: column(&|entry| entry.taken),
            left: column(&|entry| entry.left),
        })
    }

    /// From the meeting square to a side's start.
    #[wasm_bindgen(js_name = wayBack)]
    pub fn way_back(&self, side: usize) -> Uint32Array {
        let (board, way) = (&self.0.query.board, || self.0.way_back(side));
        numbers(way().count(), &mut way().map(|square| board.index(square)))
    }

    /// From a square to a side's start, as that is known after a turn. Empty if it is not reached.
    pub fn ancestry(
        &self,
        turn: u32,
        exact: bool,
        side: usize,
        x: i32,
        y: i32,
    ) -> Fallible<Uint32Array> {
        let board = &self.0.query.board;
        let square = board.square("square", x.into(), y.into())?;
        let mut way = Vec::new();
        for square in AfterTurn::new(&self.0, turn, exact).ancestry(side, square) {
            memory::push(&mut way, square)?;
        }
        Ok(indices(board, &way))
    }

    /// For each of some squares by index, its parent's after a turn, or else its own.
    #[wasm_bindgen(js_name = parentsOf)]
    pub fn parents_of(&self, turn: u32, exact: bool, side: usize, of: &Uint32Array) -> Uint32Array {
        let (board, moment) = (&self.0.query.board, AfterTurn::new(&self.0, turn, exact));
        let parent = |place| {
            let index = of.get_index(place) % board.area();
            let square = crate::Square::new(index % board.width(), index / board.width());
            let parent = moment.ancestry(side, square).nth(1);
            parent.map_or(index, |parent| board.index(parent))
        };
        numbers(of.length() as usize, &mut (0..of.length()).map(parent))
    }
}
