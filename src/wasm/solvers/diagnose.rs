//! `diagnose`, and the reader of tables by itself.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::ground;
use crate::{
    Board, Diagnosis, DiagnosisError, Square,
    text::grid::DistanceTable,
    wasm::{
        arguments::{get, size, text_in, wrong},
        problem::optional,
        results::{Fallible, typed},
    },
};

#[derive(Serialize, Tsify)]
pub struct Findings {
    right: bool,
    /// The first wrong square, its number and the right one.
    #[tsify(type = "[Square, number | undefined, number | undefined] | undefined")]
    wrong: Option<(Square, Option<i32>, Option<i32>)>,
    causes: Vec<Finding>,
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    kind: &'static str,
    sure: bool,
    message: String,
}

#[wasm_bindgen]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] table: &JsValue,
) -> Fallible<Ts<Findings>> {
    let query = ground::query(problem)?;
    let scene = get(problem, "scene")?;
    if scene != "path" {
        return Err(wrong("scene", "\"path\" for diagnose()", &scene));
    }
    if let Some(search) =
        optional(problem, "search")?.filter(|search| search != "one-way" && search != "two-way")
    {
        return Err(wrong("search", "breadth-first for diagnose()", &search));
    }
    ground::mud(problem)?;
    let diagnosis =
        Diagnosis::of_query(&query, &text_in("table", table)??).map_err(|error| match error {
            DiagnosisError::Problem(error) => JsValue::from(error),
            DiagnosisError::Table(error) => error.into(),
        })?;
    let causes = diagnosis.causes().iter().map(|cause| Finding {
        kind: cause.kind(),
        sure: cause.is_sure(),
        message: cause.to_string(),
    });
    Ok(typed(&Findings {
        right: diagnosis.is_right(),
        wrong: diagnosis
            .first_wrong()
            .map(|wrong| (wrong.square, wrong.got, wrong.expected)),
        causes: causes.collect(),
    }))
}

#[derive(Serialize, Tsify)]
pub struct PlainTable {
    /// As the `table` attribute takes it.
    table: String,
    /// For a table whose size is the board's turned: the error, unless a slip explains that.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Error | undefined")]
    misfit: JsValue,
}

#[wasm_bindgen(js_name = readTable)]
pub fn read_table(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
) -> Fallible<Ts<PlainTable>> {
    let (width, height) = size(width, height)?;
    let board = Board::new(width, height)?;
    board.check_small("table")?;
    let read = DistanceTable::read(&text_in("table", text)??, &board)?;
    let rows = read
        .printed
        .cells
        .chunks(read.printed.width as usize)
        .rev()
        .map(|row| {
            let cells: Vec<_> = row
                .iter()
                .map(|cell| cell.unwrap_or(-1).to_string())
                .collect();
            cells.join(" ")
        });
    Ok(typed(&PlainTable {
        table: rows.collect::<Vec<_>>().join(";"),
        misfit: read
            .misfit(&board)
            .map_or(JsValue::UNDEFINED, JsValue::from),
    }))
}
