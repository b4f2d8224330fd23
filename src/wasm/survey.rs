//! The whole board, searched from each side.

use js_sys::Int32Array;
use knightwave::Report;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Squares, read},
    failure::Fallible,
    results::{filling, typed},
    search::Search,
};

#[wasm_bindgen]
pub struct Survey(knightwave::Survey);

#[wasm_bindgen]
impl Search {
    pub fn survey(&self) -> Fallible<Survey> {
        Ok(Survey(knightwave::Survey::new(&self.0)?))
    }
}

#[wasm_bindgen]
impl Survey {
    /// Searches about `budget` more tiles, and says whether the survey is complete.
    pub fn advance(&mut self, budget: usize) -> bool {
        self.0.advance(budget)
    }

    pub fn report(&self, search: &Search, x: i32, y: i32) -> Fallible<Ts<Report>> {
        Ok(typed(&self.0.report(search.square(x, y)?)))
    }

    /// A side's shortest route to a square.
    pub fn route(&self, search: &Search, side: usize, x: i32, y: i32) -> Fallible<Vec<u32>> {
        let board = search.0.board();
        Ok(board.indices(&self.0.route(board, side, search.square(x, y)?)))
    }

    /// The fewest moves from side 0 to each square, or -1.
    pub fn distances(&self, search: &Search) -> Int32Array {
        let table = |wave: &knightwave::Wave| {
            let table = Int32Array::new_with_length(search.0.board().area());
            wave.distances_in_parts(&mut filling(&table));
            table
        };
        self.0.wave(0).map(table).unwrap_or_default()
    }

    /// The shortest routes from a side to each square, exact up to 2^53.
    #[wasm_bindgen(js_name = routeCounts)]
    pub fn route_counts(&self, search: &Search, side: usize) -> Vec<f64> {
        self.0.route_counts(&search.0, side)
    }

    /// Those to the nearest of some squares, exactly: in base 2^32, the lowest digit first.
    #[wasm_bindgen(js_name = routeCount)]
    pub fn route_count(
        &self,
        search: &Search,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] ends: &JsValue,
    ) -> Fallible<Vec<u32>> {
        let ends = read::<Squares>("to", ends)?.on(search.0.board(), "to")?;
        Ok(self.0.route_count(&search.0, side, &ends).digits())
    }
}
