//! A board that the figure keeps and edits between searches.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::{Fallible, arguments, to_js};
use crate::{
    Board, Square,
    figure::{edit, generate, packing},
};

#[wasm_bindgen]
pub struct Grid(pub(super) Board);

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(width: &JsValue, height: &JsValue) -> Fallible<Grid> {
        let (width, height) = arguments::size(width, height)?;
        Ok(Self(Board::new(width, height)?))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    pub fn resized(&self, width: &JsValue, height: &JsValue) -> Fallible<Grid> {
        let (width, height) = arguments::size(width, height)?;
        Ok(Self(edit::resized(&self.0, width, height)?))
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, x: u32, y: u32) -> bool {
        self.0.is_open(Square::new(x, y))
    }

    #[wasm_bindgen(js_name = nearestOpen, unchecked_return_type = "[number, number] | undefined")]
    pub fn nearest_open(&self, x: i32, y: i32) -> JsValue {
        to_js(&edit::nearest_open(&self.0, x, y))
    }

    pub fn fill(&mut self, a: &JsValue, b: &JsValue) -> Fallible<()> {
        let (a, b) = (
            arguments::square("walls", a, &self.0)?,
            arguments::square("walls", b, &self.0)?,
        );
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

    pub fn maze(&mut self, seed: u32) -> Fallible<()> {
        Ok(generate::maze(&mut self.0, seed)?)
    }

    pub fn pack(&self) -> Fallible<String> {
        Ok(packing::pack(&self.0)?)
    }

    pub fn unpack(&mut self, text: &JsString) -> Fallible<()> {
        Ok(packing::unpack(&mut self.0, arguments::utf8(text)?)?)
    }
}

/// A piece's moves as `[dx, dy]`, clockwise from straight up.
#[wasm_bindgen(js_name = pieceMoves, unchecked_return_type = "[number, number][]")]
pub fn piece_moves(piece: &JsValue) -> Fallible<JsValue> {
    Ok(to_js(&arguments::piece(piece)?.moves().collect::<Vec<_>>()))
}
