//! A board that the figure keeps and edits between searches.

use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    Square,
    figure::{edit, generate, packing},
    text::drawing,
    wasm::{
        arguments,
        problem::optional,
        results::{Fallible, to_js, typed},
    },
};

#[wasm_bindgen]
pub struct Board(pub(in crate::wasm) crate::Board);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Fallible<Board> {
        let (width, height) = arguments::size(width, height)?;
        Ok(Self(crate::Board::new(width, height)?))
    }

    /// The drawing, with the squares of each attribute that places something.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, Square[]>")] pieces: &JsValue,
    ) -> Fallible<String> {
        let mut lists = [const { Vec::new() }; drawing::PIECES.len()];
        for (list, (name, _)) in lists.iter_mut().zip(drawing::PIECES) {
            if let Some(value) = optional(pieces, name)? {
                *list = arguments::squares(name, &value, &self.0)?;
            }
        }
        Ok(drawing::write(
            &self.0,
            lists.each_ref().map(Vec::as_slice),
        )?)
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
        let (width, height) = arguments::size(width, height)?;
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

/// A piece's moves as `[dx, dy]`, in their order.
#[wasm_bindgen(js_name = pieceMoves, unchecked_return_type = "[number, number][]")]
pub fn piece_moves(
    #[wasm_bindgen(unchecked_param_type = "string | object")] piece: &JsValue,
) -> Fallible<JsValue> {
    Ok(to_js(&arguments::piece("piece", piece)?.offsets()))
}
