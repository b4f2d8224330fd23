//! One search on a bounded board. A side is 0 or 1.

use js_sys::Int32Array;
use knightwave::{
    Counts, Method, Outcome, Square, Summary, Wave,
    figure::{LayerCheck, Lens, Luck, Round, SquareState},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::count,
    board::Board,
    failure::{Failure, Fallible},
    paint::{self, Field, Tiles},
    problem,
    results::{filling, to_js, typed},
};

#[wasm_bindgen]
pub struct Search(pub(crate) knightwave::Search);

/// What the package offers.
#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Search> {
        let query = problem::query(problem, None)?;
        Ok(Self(knightwave::Search::new(query)?))
    }

    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> bool {
        self.0.advance(budget)
    }

    /// The side that a caller names.
    pub fn side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        let [first, second] = self.0.query().sides().each_ref().map(|side| side.name);
        let side = [first, second].into_iter().position(|own| name == own);
        side.ok_or_else(|| Failure::wrong("side", &format!("\"{first}\" or \"{second}\""), name))
    }

    #[wasm_bindgen(js_name = sideName)]
    pub fn side_name(&self, side: usize) -> String {
        self.0.query().sides()[side].name.into()
    }

    /// The side that a caller names for `reachable`.
    #[wasm_bindgen(js_name = standingSide)]
    pub fn standing_side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        problem::expect_scene(self.0.query(), "rescue", "reachable()")?;
        self.side(name)
    }

    /// The side that a caller names for a route, or leaves out where only one walks.
    #[wasm_bindgen(js_name = walkingSide)]
    pub fn walking_side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        let expected = match self.0.query().method() {
            Method::Lockstep => return self.side(name),
            _ if name.is_undefined() => return Ok(0),
            Method::Escape if name == "from" => return Ok(0),
            Method::Escape => "left out or \"from\" for an escape's route",
            _ => "left out for a path's route",
        };
        Err(Failure::wrong("side", expected, name))
    }

    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.0.outcome())
    }

    pub fn cost(&self) -> Option<u32> {
        self.0.cost()
    }

    pub fn route(&self, side: usize) -> Vec<u32> {
        self.0.board().indices(&self.0.walk(side))
    }

    /// In base 2^32, the lowest digit first.
    #[wasm_bindgen(js_name = routeCount)]
    pub fn route_count(&self) -> Fallible<Vec<u32>> {
        if self.0.query().method() == Method::Flood {
            let absent = &JsValue::UNDEFINED;
            return Err(Failure::wrong("to", "given for routeCount()", absent));
        }
        problem::expect_scene(self.0.query(), "path", "routeCount()")?;
        Ok(self.0.route_count()?.digits())
    }

    /// `table` has a place for each square.
    pub fn distances(&self, side: usize, table: &Int32Array) {
        match self.0.wave(side) {
            Some(wave) => wave.distances_in_parts(&mut filling(table)),
            None => table.copy_from(&self.0.distances(side)),
        }
    }

    pub fn parents(&self, side: usize, table: &Int32Array) {
        self.0.parents_in_parts(side, &mut filling(table));
    }

    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, side: usize) -> Vec<u32> {
        let sizes = self.0.wave(side).map(|wave| wave.layer_sizes().collect());
        sizes.unwrap_or_default()
    }

    pub fn layer(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Vec<u32>> {
        let moves = count("n", n, 0, u32::MAX)?;
        let layer = self.0.wave(side).map(|wave| wave.layer_indices(moves));
        Ok(layer.unwrap_or_default())
    }

    /// Every layer's indices, one layer after the other.
    pub fn layers(&self, side: usize) -> Vec<u32> {
        let sorted = self.0.wave(side).map(Wave::indices_by_layer);
        sorted.unwrap_or_default()
    }

    #[wasm_bindgen(js_name = layerEnds)]
    pub fn layer_ends(&self, side: usize) -> Vec<u32> {
        self.0.wave(side).map(Wave::layer_ends).unwrap_or_default()
    }

    pub fn reachable(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Vec<u32>> {
        let squares = self.0.reachable(side, count("n", n, 0, u32::MAX)?);
        Ok(self.0.board().indices(&squares))
    }
}

/// What a figure asks besides.
#[wasm_bindgen]
impl Search {
    /// A search on a copy of the board.
    pub fn on(
        board: &Board,
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Search> {
        let query = problem::query(problem, Some(&board.0))?;
        query.check_work()?;
        Ok(Self(knightwave::Search::new(query)?))
    }

    pub fn summary(&self) -> Ts<Summary> {
        typed(&self.0.summary())
    }

    pub fn counts(&self, round: u32) -> Ts<Counts> {
        typed(&self.0.counts(round))
    }

    pub fn tiles(&self, round: u32, exact: bool, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
        paint::tiles(&Round::new(&self.0, round, exact), lens)
    }

    pub fn field(&self, round: u32, exact: bool, lens: Ts<Lens>) -> Fallible<Field> {
        paint::field(&Round::new(&self.0, round, exact), lens)
    }

    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, round: u32, exact: bool, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let moment = Round::new(&self.0, round, exact);
        Ok(typed(&SquareState::at(&moment, self.square(x, y)?)))
    }

    /// The indices of the squares that a side can move to from the one with this index.
    pub fn successors(&self, side: usize, from: u32) -> Vec<u32> {
        let (board, piece) = (self.0.board(), &self.0.query().sides()[side].piece);
        let onward = piece.successors(board, board.square_at(from));
        onward.map(|to| board.index(to)).collect()
    }

    /// A side's moves from a square that only a wall on the horse's leg stops.
    #[wasm_bindgen(unchecked_return_type = "[leg: Square, to: Square][]")]
    pub fn hobbles(&self, side: usize, x: i32, y: i32) -> Fallible<JsValue> {
        let piece = &self.0.query().sides()[side].piece;
        let hobbles = piece.hobbles(self.0.board(), self.square(x, y)?);
        Ok(to_js(&hobbles.collect::<Vec<_>>()))
    }

    /// What to make of it when this search's mistake gives the right answer.
    pub fn luck(&self) -> Fallible<Ts<Luck>> {
        Ok(typed(&Luck::of(self.0.query())?))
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

impl Search {
    pub(crate) fn square(&self, x: i32, y: i32) -> Fallible<Square> {
        Ok(self.0.board().square("square", x.into(), y.into())?)
    }
}
