//! A board that a figure keeps and edits between searches, and its mud.

use knightwave::{
    Square,
    figure::{edit, generate, packing},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Moves, Pair, count, read},
    failure::Fallible,
    results::{to_js, typed},
};

#[wasm_bindgen]
pub struct Board(pub(crate) knightwave::Board);

fn side(field: &'static str, value: &JsValue) -> Fallible<u32> {
    count(field, value, 1, knightwave::Board::MAX_SIDE)
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Fallible<Board> {
        let (width, height) = (side("width", width)?, side("height", height)?);
        Ok(Self(knightwave::Board::new(width, height)?))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    pub fn resized(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        from_top: bool,
    ) -> Fallible<Board> {
        let (width, height) = (side("width", width)?, side("height", height)?);
        Ok(Self(edit::resized(&self.0, width, height, from_top)?))
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, x: u32, y: u32) -> bool {
        self.0.is_open(Square::new(x, y))
    }

    #[wasm_bindgen(js_name = nearestOpen)]
    pub fn nearest_open(&self, x: i32, y: i32) -> Option<Ts<Square>> {
        edit::nearest_open(&self.0, x, y).as_ref().map(typed)
    }

    pub fn fill(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Square")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Square")] b: &JsValue,
    ) -> Fallible<()> {
        let a = read::<Pair>("walls", a)?.on(&self.0, "walls")?;
        let b = read::<Pair>("walls", b)?.on(&self.0, "walls")?;
        Ok(edit::fill(&mut self.0, a, b)?)
    }

    pub fn stroke(
        &mut self,
        from_x: i32,
        from_y: i32,
        to_x: i32,
        to_y: i32,
        radius: i32,
        wall: bool,
    ) {
        edit::stroke(&mut self.0, (from_x, from_y), (to_x, to_y), radius, wall);
    }

    pub fn scatter(&mut self, percent: u32, seed: u32) {
        generate::scatter(&mut self.0, percent, seed);
    }

    pub fn maze(&mut self, seed: u32) {
        generate::maze(&mut self.0, seed);
    }

    pub fn pack(&self) -> String {
        packing::pack(&self.0)
    }

    pub fn unpack(&mut self, text: &str) -> Fallible<()> {
        Ok(packing::unpack(&mut self.0, text)?)
    }
}

#[wasm_bindgen]
pub struct Mud(pub(crate) knightwave::Mud);

#[wasm_bindgen]
impl Mud {
    /// The muddy squares are the walls of `patches`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        patches: &Board,
        #[wasm_bindgen(unchecked_param_type = "number")] cost: &JsValue,
    ) -> Fallible<Mud> {
        let (least, most) = (knightwave::Mud::MIN_COST, knightwave::Mud::MAX_COST);
        let cost = count("mud-cost", cost, least, most)?;
        Ok(Self(knightwave::Mud::of_walls(patches.0.clone(), cost)?))
    }

    #[wasm_bindgen(js_name = costAt)]
    pub fn cost_at(&self, x: u32, y: u32) -> u32 {
        self.0.cost_at(Square::new(x, y))
    }
}

/// A piece's moves as `[dx, dy]`, in their order.
#[wasm_bindgen(js_name = pieceMoves, unchecked_return_type = "[number, number][]")]
pub fn piece_moves(
    #[wasm_bindgen(unchecked_param_type = "string | object")] piece: &JsValue,
) -> Fallible<JsValue> {
    let piece = read::<Moves>("piece", piece)?.piece("piece")?;
    Ok(to_js(&piece.moves()))
}
