//! Judge input.

use std::fmt::Write;

use js_sys::{Float64Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knightwave::{Format, TextError};

use crate::{
    failure::{Failure, Fallible},
    results::typed,
    text::read_text,
};

/// Some cases of a file. Their values come in columns, since there may be millions.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Batch {
    /// What the contest expects for these cases.
    output: String,
    /// The line that each starts on.
    #[serde(with = "preserve")]
    lines: Uint32Array,
    /// Each one's moves: infinite where there is no way, and not a number where it is invalid.
    #[serde(with = "preserve")]
    moves: Float64Array,
    /// How the output spells that there is no way.
    no_way: &'static str,
    /// The numbers of each case in turn, as written.
    #[serde(with = "preserve")]
    numbers: Float64Array,
    /// One for each invalid case, then one more if the text cannot be read further.
    errors: Vec<Complaint>,
    done: bool,
}

#[derive(Serialize, Tsify)]
pub struct Complaint {
    line: u32,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "TextFault", optional)]
    cause: Option<TextError>,
}

/// A contest file, answered a batch at a time so that a page can breathe in between.
#[wasm_bindgen]
pub struct Judge {
    format: Format,
    cases: knightwave::Judge<'static>,
}

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] format: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    ) -> Fallible<Judge> {
        let name = format.as_string();
        let known = Format::ALL
            .iter()
            .find(|known| name.as_deref() == Some(known.name()));
        let Some(&known) = known else {
            let expected = "\"rescue\", \"path\" or \"infinite\"";
            return Err(Failure::wrong("format", expected, format));
        };
        let cases = match read_text("text", text)? {
            Ok(text) => knightwave::Judge::new(known, text),
            Err(too_long) => too_long.into(),
        };
        Ok(Self {
            format: known,
            cases,
        })
    }

    /// Answers up to `limit` more cases. A cause holds an error's code and values.
    pub fn read(&mut self, limit: u32, with_causes: bool) -> Ts<Batch> {
        let Self { format, cases } = self;
        let (mut output, mut errors, mut done) = (String::new(), Vec::new(), false);
        let (mut lines, mut moves, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..limit {
            let error = match cases.next() {
                Some(Ok(case)) => {
                    let _ = write!(output, "{case}");
                    lines.push(case.line());
                    let count = |moves: Option<u64>| moves.map_or(f64::INFINITY, |n| n as f64);
                    moves.push(case.moves().map_or(f64::NAN, count));
                    numbers.extend(case.numbers().iter().map(|&number| number as f64));
                    case.moves().err().cloned()
                }
                Some(Err(error)) => Some(error),
                None => {
                    done = true;
                    break;
                }
            };
            errors.extend(error.map(|error| Complaint {
                line: error.line(),
                message: error.to_string(),
                cause: with_causes.then_some(error),
            }));
        }
        typed(&Batch {
            output,
            lines: lines[..].into(),
            moves: moves[..].into(),
            no_way: format.no_way(),
            numbers: numbers[..].into(),
            errors,
            done,
        })
    }
}
