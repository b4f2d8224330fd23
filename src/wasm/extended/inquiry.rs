//! A figure's `table`, compared with the right one.

use js_sys::{Int32Array, Uint8ClampedArray};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Square,
    diagnose::{self, Evidence, Slip},
    figure::graded::Graded,
    memory,
    printed::Printed,
    wasm::{
        figure::paint::{self, Lens, Tiles},
        results::{Fallible, typed},
        search::Search,
        trace::Trace,
    },
};

#[wasm_bindgen]
pub struct Inquiry(diagnose::Inquiry);

#[derive(Serialize, Tsify)]
pub struct Grade {
    right: bool,
    /// How many squares are wrong, and the one nearest the start.
    wrong: usize,
    first: Option<Square>,
    causes: Vec<Suspicion>,
}

#[derive(Serialize, Tsify)]
pub struct Suspicion {
    slip: Slip,
    sure: bool,
    message: String,
}

#[wasm_bindgen]
impl Search {
    /// `cells` are by index in a table of this width, with −1 for no number.
    pub fn inquire(&self, cells: &Int32Array, width: u32) -> Fallible<Inquiry> {
        let mut numbers = memory::filled(0, cells.length() as usize)?;
        cells.copy_to(&mut numbers);
        let mut printed = Printed {
            width,
            height: cells.length() / width,
            cells: memory::with_room(numbers.len())?,
        };
        printed.cells.extend(numbers.into_iter().map(Printed::cell));
        Ok(Inquiry(diagnose::Inquiry::new(Evidence::new(
            &self.0.query,
            printed,
        )?)?))
    }
}

#[wasm_bindgen]
impl Inquiry {
    /// Runs one faulty search, and says whether that was the last.
    pub fn advance(&mut self) -> Fallible<bool> {
        Ok(self.0.advance()?)
    }

    pub fn grade(&self) -> Ts<Grade> {
        let evidence = &self.0.evidence;
        let causes = self.0.causes().map(|cause| Suspicion {
            slip: cause.slip,
            sure: cause.sure,
            message: cause.to_string(),
        });
        typed(&Grade {
            right: evidence.is_right(),
            wrong: evidence.wrong_squares().count(),
            first: evidence.first_wrong(),
            causes: causes.collect(),
        })
    }

    /// The table's number for a square of the board.
    pub fn got(&self, x: u32, y: u32) -> Option<i32> {
        self.0.evidence.got(Square::new(x, y))
    }

    pub fn expected(&self, x: u32, y: u32) -> Option<i32> {
        self.0.evidence.expected(Square::new(x, y))
    }

    /// The search with the likeliest slip.
    pub fn trace(&self) -> Fallible<Option<Trace>> {
        Ok(self.0.record()?.map(Trace))
    }

    pub fn tiles(&self, lens: &Lens) -> Fallible<Ts<Tiles>> {
        paint::tiles(&Graded::new(&self.0.evidence)?, lens)
    }

    pub fn field(&self, lens: &Lens, pixels: &Uint8ClampedArray) -> Fallible<()> {
        paint::field(&Graded::new(&self.0.evidence)?, lens, pixels)
    }
}
