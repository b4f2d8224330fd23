//! A printed table of distances, compared with the right one.

use knightwave::{
    Board, Square,
    diagnose::{DiagnosisError, Slip},
    figure::{Graded, Lens},
    text::DistanceTable,
    trace::Strategy,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Fallible},
    objects,
    paint::{self, Field, Tiles},
    problem,
    results::typed,
    search::Search,
    text::read_text,
    trace::Trace,
};

#[wasm_bindgen]
pub struct Diagnosis(knightwave::Diagnosis);

#[derive(Serialize, Tsify)]
pub struct Grade {
    right: bool,
    /// How many squares are wrong, and the one nearest the start.
    wrong: usize,
    first: Option<Square>,
    causes: Vec<Cause>,
}

#[derive(Serialize, Tsify)]
pub struct Cause {
    slip: Slip,
    sure: bool,
    message: String,
}

#[wasm_bindgen]
impl Search {
    /// A diagnosis to be advanced. `cells` are by index in a table of this width, with -1 for no number.
    pub fn diagnose(&self, cells: &[i32], width: u32) -> Fallible<Diagnosis> {
        let table = DistanceTable::new(width, cells);
        let diagnosis = knightwave::Diagnosis::new(self.0.query(), table)?;
        Ok(Diagnosis(diagnosis))
    }
}

#[wasm_bindgen]
impl Diagnosis {
    /// A finished one.
    pub fn of(
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] table: &JsValue,
    ) -> Fallible<Diagnosis> {
        let query = problem::query(problem, None)?;
        problem::expect_scene(&query, "path", "diagnose()")?;
        if query.strategy() != Strategy::QUEUE {
            let search = objects::get(problem, &"search".into());
            return Err(Failure::wrong(
                "search",
                "breadth-first for diagnose()",
                &search,
            ));
        }
        match knightwave::Diagnosis::of(&query, &read_text("table", table)??) {
            Ok(diagnosis) => Ok(Self(diagnosis)),
            Err(DiagnosisError::Problem(error)) => Err(error.into()),
            Err(DiagnosisError::Table(error)) => Err(error.into()),
        }
    }

    /// Runs one faulty search, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn grade(&self) -> Ts<Grade> {
        let causes = self.0.causes().map(|cause| Cause {
            slip: cause.slip(),
            sure: cause.is_sure(),
            message: cause.to_string(),
        });
        typed(&Grade {
            right: self.0.is_right(),
            wrong: self.0.wrong_squares().count(),
            first: self.0.first_wrong(),
            causes: causes.collect(),
        })
    }

    /// The table's number for a square of the board.
    pub fn got(&self, x: u32, y: u32) -> Option<i32> {
        self.0.got(Square::new(x, y))
    }

    pub fn expected(&self, x: u32, y: u32) -> Option<i32> {
        self.0.expected(Square::new(x, y))
    }

    /// A search that gives the table.
    pub fn trace(&self) -> Option<Trace> {
        self.0.replay().map(|(query, log)| Trace::of(&query, log))
    }

    pub fn tiles(&self, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
        paint::tiles(&Graded::new(&self.0), lens)
    }

    pub fn field(&self, lens: Ts<Lens>) -> Fallible<Field> {
        paint::field(&Graded::new(&self.0), lens)
    }
}

/// As the `table` attribute takes it.
#[wasm_bindgen(js_name = readTable)]
pub fn read_table(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    width: u32,
    height: u32,
) -> Fallible<String> {
    let board = Board::new(width, height)?;
    board.check_traceable("table")?;
    let read = DistanceTable::read(&read_text("table", text)??, &board)?;
    let rows = read.rows().map(|row| {
        let cells = row.iter().map(|cell| cell.unwrap_or(-1).to_string());
        cells.collect::<Vec<_>>().join(" ")
    });
    Ok(rows.collect::<Vec<_>>().join(";"))
}
