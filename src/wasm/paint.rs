//! Handing painted squares to the page.

use js_sys::{Float64Array, Int32Array, Uint8Array, Uint8ClampedArray, Uint32Array};
use knightwave::figure::{Lens, Moment, paint};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::{arguments::read_as, failure::Fallible, results::typed};

/// The squares in a lens, top row first.
#[derive(Serialize, Tsify)]
pub struct Tiles {
    /// Each square's `TileKind`.
    #[serde(with = "preserve")]
    kinds: Uint8Array,
    /// For each square, side 0's and then side 1's distance, or -1 where it is absent.
    #[serde(with = "preserve")]
    distances: Float64Array,
    /// Their colours, in the same order.
    #[serde(with = "preserve")]
    colours: Uint32Array,
    /// In the same order, the x and the y of the move by which a square of the front came, or zeros.
    #[serde(with = "preserve")]
    moves: Int32Array,
}

/// One RGBA pixel for each sample of a lens. Either method uses it up.
#[wasm_bindgen]
pub struct Field {
    pixels: Vec<u8>,
    columns: u32,
}

#[wasm_bindgen]
impl Field {
    /// Puts it in a canvas's top left corner, straight from wasm memory.
    #[wasm_bindgen(js_name = putOn)]
    pub fn put_on(self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(&self.pixels), self.columns)?;
        context.put_image_data(&image, 0.0, 0.0)
    }

    /// For a picture that has no canvas.
    #[wasm_bindgen(js_name = intoPixels)]
    pub fn into_pixels(self) -> Uint8ClampedArray {
        self.pixels[..].into()
    }
}

fn read(lens: Ts<Lens>) -> Fallible<Lens> {
    read_as("lens", "whole numbers", &lens.js_value())
}

pub fn tiles(moment: &dyn Moment, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
    let tiles = paint::tiles(moment, &read(lens)?);
    Ok(typed(&Tiles {
        kinds: tiles.kinds[..].into(),
        distances: tiles.distances[..].into(),
        colours: tiles.colours[..].into(),
        moves: tiles.moves[..].into(),
    }))
}

pub fn field(moment: &dyn Moment, lens: Ts<Lens>) -> Fallible<Field> {
    let lens = read(lens)?;
    Ok(Field {
        pixels: paint::field(moment, &lens),
        columns: lens.columns as u32,
    })
}
