//! Handing painted squares to the page.

use std::cell::RefCell;

use js_sys::Float64Array;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::Fallible;
use crate::figure::{
    look::Moment,
    paint::{self, Palette, Window},
};

thread_local! {
    /// Every figure paints through this one buffer.
    static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) };
}

/// With a `field`, paints one pixel per sample into it. Without, returns the tiles' values.
///
/// `lens` is the window and then the palette, as `www/draw/lens.ts` lists them.
pub(super) fn show(
    moment: &dyn Moment,
    lens: &[f64],
    field: Option<CanvasRenderingContext2d>,
) -> Fallible<Option<Float64Array>> {
    let &[
        left,
        bottom,
        columns,
        rows,
        stride,
        ring,
        paper,
        wall,
        meeting,
        first,
        second,
    ] = lens
    else {
        return Err(JsError::new("a lens has 11 numbers").into());
    };
    let window = Window {
        corner: (left as i64, bottom as i64),
        columns: columns as usize,
        rows: rows as usize,
        stride: stride as i64,
        ring: ring as u64,
    };
    let sides = [first as u32, second as u32];
    let palette = Palette {
        paper: paper as u32,
        wall: wall as u32,
        meeting: meeting as u32,
        sides,
    };
    let Some(field) = field else {
        return Ok(Some(
            paint::tiles(moment, &window, &palette)?.as_slice().into(),
        ));
    };
    PIXELS.with_borrow_mut(|pixels| {
        let pixels = paint::field(moment, &window, &palette, pixels)?;
        // A view of wasm memory dies when that grows, so it is made for each frame.
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), window.columns as u32)?;
        field.put_image_data(&image, 0.0, 0.0).map(|()| None)
    })
}
