//! What the teaching tools ask of a recorded search.

use js_sys::Uint8ClampedArray;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    figure::moment::{AfterTurn, SquareState},
    search::Counts,
    trace::{Precedence, WaitingLayer},
    wasm::{
        figure::paint::{self, Lens, Tiles},
        results::{Fallible, typed},
        trace::Trace,
    },
};

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct WaitingLayers(Vec<WaitingLayer>);

#[derive(Serialize, Tsify)]
pub struct Sizes {
    added: usize,
    waiting: usize,
}

#[wasm_bindgen]
impl Trace {
    pub fn overflowed(&self) -> bool {
        self.0.overflowed
    }

    /// The entries that a side has had by the end of a turn, and how many of them wait.
    pub fn sizes(&self, side: usize, turn: u32) -> Ts<Sizes> {
        let added = self
            .0
            .lanes
            .get(side)
            .map_or(0, |lane| lane.added_by(turn).len());
        let waiting = self.0.waiting(side, turn).count();
        typed(&Sizes { added, waiting })
    }

    #[wasm_bindgen(js_name = roundOf)]
    pub fn round_of(&self, turn: u32) -> u32 {
        self.0.round_of(turn)
    }

    /// The turn that first took a square from a side's queue, if that was by this one.
    #[wasm_bindgen(js_name = takenAt)]
    pub fn taken_at(&self, turn: u32, side: usize, x: i32, y: i32) -> Fallible<Option<u32>> {
        let square = self.0.query.board.square("square", x.into(), y.into())?;
        let visits = [0, 1].map(|parity| self.0.lanes.get(side)?.find(square, parity));
        let first = visits.into_iter().flatten().map(|entry| entry.taken).min();
        Ok(first.filter(|&taken| taken <= turn.min(self.0.turns())))
    }

    pub fn counts(&self, turn: u32) -> Ts<Counts> {
        typed(&self.0.counts(turn))
    }

    #[wasm_bindgen(js_name = waitingLayers)]
    pub fn waiting_layers(&self, side: usize, turn: u32) -> Ts<WaitingLayers> {
        typed(&WaitingLayers(self.0.waiting_layers(side, turn)))
    }

    pub fn precedence(&self, turn: u32) -> Option<Ts<Precedence>> {
        self.0.precedence(turn).as_ref().map(typed)
    }

    pub fn tiles(&self, turn: u32, exact: bool, lens: &Lens) -> Fallible<Ts<Tiles>> {
        paint::tiles(&AfterTurn::new(&self.0, turn, exact), lens)
    }

    pub fn field(
        &self,
        turn: u32,
        exact: bool,
        lens: &Lens,
        pixels: &Uint8ClampedArray,
    ) -> Fallible<()> {
        paint::field(&AfterTurn::new(&self.0, turn, exact), lens, pixels)
    }

    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, turn: u32, exact: bool, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let square = self.0.query.board.square("square", x.into(), y.into())?;
        let moment = AfterTurn::new(&self.0, turn, exact);
        Ok(typed(&SquareState::at(&moment, square)))
    }
}
