//! What the teaching tools ask of a recorded search.

use js_sys::{Uint8ClampedArray, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Outcome,
    figure::moment::{AfterTurn, SquareState},
    memory,
    search::Counts,
    trace::{Precedence, WaitingLayer},
    wasm::{
        figure::paint::{self, Lens, Tiles},
        results::{Fallible, indices, typed},
        trace::Trace,
    },
};

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct WaitingLayers(Vec<WaitingLayer>);

#[wasm_bindgen]
impl Trace {
    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.0.outcome())
    }

    pub fn route(&self) -> Fallible<Uint32Array> {
        let room = memory::with_room(self.0.outcome().moves().unwrap_or(0) as usize + 1)?;
        Ok(indices(&self.0.query.board, &self.0.route_in(room)))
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
        let first = visits.into_iter().flatten().map(|entry| entry.left).min();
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
