//! What the teaching tools ask of a recorded search.

use js_sys::{Uint8ClampedArray, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    Outcome,
    figure::moment::{AfterTurn, SquareState},
    memory,
    wasm::{
        figure::paint::{self, Lens, Tiles},
        results::{Fallible, indices, typed},
        trace::Trace,
    },
};

#[wasm_bindgen]
impl Trace {
    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.0.outcome())
    }

    pub fn route(&self) -> Fallible<Uint32Array> {
        let room = memory::with_room(self.0.outcome().moves().unwrap_or(0) as usize + 1)?;
        Ok(indices(&self.0.query.board, &self.0.route_in(room)))
    }

    /// The entries that either side has added by the end of a turn.
    pub fn visited(&self, turn: u32) -> usize {
        let lanes = self.0.lanes.iter();
        lanes.map(|lane| lane.added_by(turn).len()).sum()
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
