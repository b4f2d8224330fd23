//! What the teaching tools, the horse and the copied answers ask of a search.

use js_sys::{Float64Array, Int32Array, Uint32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    figure::{
        layer_check::LayerCheck,
        luck::Luck,
        moment::{Round, SquareState},
    },
    wasm::{
        arguments::squares,
        figure::search::Survey,
        results::{Fallible, distances, to_js, typed},
        search::Search,
    },
};

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, round: u32, exact: bool, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let moment = Round::new(&self.0, round, exact);
        Ok(typed(&SquareState::at(&moment, self.square(x, y)?)))
    }

    /// A side's moves from a square that only a wall on the horse's leg stops.
    #[wasm_bindgen(unchecked_return_type = "[leg: Square, to: Square][]")]
    pub fn hobbles(&self, side: usize, x: i32, y: i32) -> Fallible<JsValue> {
        let moves = &self.0.query.sides[side].moves;
        let hobbles = moves.hobbles(self.0.board(), self.square(x, y)?);
        Ok(to_js(&hobbles.collect::<Vec<_>>()))
    }

    /// What to make of it when this search's mistake gives the right answer.
    pub fn luck(&self) -> Fallible<Ts<Luck>> {
        Ok(typed(&Luck::of(&self.0)?))
    }

    /// Why a square is, or is not, in the layer that a side grows after a round.
    #[wasm_bindgen(js_name = checkLayer)]
    pub fn check_layer(
        &self,
        side: usize,
        round: u32,
        exact: bool,
        x: i32,
        y: i32,
    ) -> Fallible<Ts<LayerCheck>> {
        let square = self.square(x, y)?;
        Ok(typed(&LayerCheck::of(&self.0, side, round, exact, square)))
    }
}

#[wasm_bindgen]
impl Survey {
    /// The fewest moves from side 0 to each square, or −1.
    pub fn distances(&self, search: &Search) -> Fallible<Int32Array> {
        distances(search.0.board(), self.0.wave(0))
    }

    /// The shortest routes from a side to each square, exact up to 2⁵³.
    #[wasm_bindgen(js_name = routeCounts)]
    pub fn route_counts(&self, search: &Search, side: usize) -> Fallible<Float64Array> {
        Ok(self.0.route_counts(&search.0, side)?[..].into())
    }

    /// Those to the nearest of some squares, exactly: in base 2³², the lowest digit first.
    #[wasm_bindgen(js_name = routeCount)]
    pub fn route_count(
        &self,
        search: &Search,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] ends: &JsValue,
    ) -> Fallible<Uint32Array> {
        let ends = squares("to", ends, search.0.board())?;
        Ok(self.0.route_count(&search.0, side, &ends)?.digits()[..].into())
    }
}
