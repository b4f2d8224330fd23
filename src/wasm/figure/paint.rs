//! Handing painted squares to the page.

use std::cell::RefCell;

use js_sys::{Float64Array, Uint8Array, Uint8ClampedArray, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    figure::{
        lens::{Palette, Window},
        moment::Moment,
        paint,
    },
    wasm::results::{Fallible, typed},
};

#[wasm_bindgen]
extern "C" {
    /// Read field by field, which is far smaller in the wasm than a deserializer.
    #[wasm_bindgen(typescript_type = "Lens")]
    pub type Lens;

    #[wasm_bindgen(method, indexing_getter)]
    fn number(this: &Lens, name: &str) -> f64;
}

/// Declares the lens's TypeScript type and its reader from one list of names.
macro_rules! lens {
    ($($name:ident),*) => {
        #[derive(Tsify)]
        #[tsify(rename = "Lens")]
        struct Numbers {
            $($name: f64),*
        }

        impl From<&Lens> for Numbers {
            fn from(lens: &Lens) -> Self {
                Self { $($name: lens.number(stringify!($name))),* }
            }
        }
    };
}

lens!(
    left, bottom, columns, rows, stride, ring, paper, wall, meeting, first, second
);

fn read(lens: &Lens) -> (Window, Palette) {
    let lens = Numbers::from(lens);
    let window = Window {
        corner: (lens.left as i64, lens.bottom as i64),
        columns: lens.columns as usize,
        rows: lens.rows as usize,
        stride: lens.stride as i64,
        ring: lens.ring as u64,
    };
    let palette = Palette {
        paper: lens.paper as u32,
        wall: lens.wall as u32,
        meeting: lens.meeting as u32,
        sides: [lens.first as u32, lens.second as u32],
    };
    (window, palette)
}

/// The squares in a lens, top row first.
#[derive(Serialize, Tsify)]
pub struct Tiles {
    /// Each square's `TileKind`.
    #[serde(with = "preserve")]
    kinds: Uint8Array,
    /// For each square, side 0's and then side 1's distance, or −1 where it is absent.
    #[serde(with = "preserve")]
    distances: Float64Array,
    /// Their colours, in the same order.
    #[serde(with = "preserve")]
    colours: Uint32Array,
}

pub(in crate::wasm) fn tiles(moment: &dyn Moment, lens: &Lens) -> Fallible<Ts<Tiles>> {
    let (window, palette) = read(lens);
    let tiles = paint::tiles(moment, &window, &palette)?;
    Ok(typed(&Tiles {
        kinds: tiles.kinds[..].into(),
        distances: tiles.distances[..].into(),
        colours: tiles.colours[..].into(),
    }))
}

/// Writes one RGBA pixel for each sample of the lens.
pub(in crate::wasm) fn field(
    moment: &dyn Moment,
    lens: &Lens,
    out: &Uint8ClampedArray,
) -> Fallible<()> {
    thread_local! {
        /// Every figure paints through this one buffer.
        static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) };
    }
    let (window, palette) = read(lens);
    PIXELS.with_borrow_mut(|pixels| {
        out.copy_from(paint::field(moment, &window, &palette, pixels)?);
        Ok(())
    })
}
