//! Reading text boards.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    TextBoard,
    wasm::{
        arguments,
        figure::board::{Board, Pieces},
        results::{Fallible, typed},
    },
};

/// A text board. The caller frees its board.
#[derive(Serialize, Tsify)]
pub struct Drawing {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Board")]
    board: JsValue,
    pieces: Pieces,
}

#[wasm_bindgen]
impl Board {
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    ) -> Fallible<Ts<Drawing>> {
        let read = TextBoard::read(&arguments::text(text)??)?;
        Ok(typed(&Drawing {
            board: Self(read.board).into(),
            pieces: Pieces {
                king: read.king,
                knight: read.knight,
                from: read.from,
                to: read.to,
            },
        }))
    }
}
