//! Text boards and judge input.

use std::fmt::Write;

use js_sys::{Array, Float64Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{Fallible, arguments, grid::Grid, throw, to_js};
use crate::{
    Case, Format, memory,
    text::{self, TextError, board},
};

impl From<TextError> for JsValue {
    fn from(error: TextError) -> Self {
        throw(&error)
    }
}

fn set(object: &Object, key: &str, value: JsValue) {
    // A fresh plain object takes any key.
    let _ = Reflect::set(object, &key.into(), &value);
}

/// A string or a file's bytes. The inner error refuses a long one before it is copied in.
fn bytes_of(value: &JsValue) -> Fallible<Result<Vec<u8>, TextError>> {
    let file = arguments::bytes(value);
    let length = match (file, value.dyn_ref::<JsString>()) {
        (Some(file), _) => file.length(),
        (_, Some(string)) => string.length(),
        _ => return Err(arguments::wrong("text", "a string or a Uint8Array", value)),
    };
    if let Err(error) = text::check_length(length.into()) {
        return Ok(Err(error));
    }
    let Some(file) = file else {
        return Ok(Ok(arguments::utf8(value)?));
    };
    let mut bytes = memory::filled(0, length as usize)?;
    file.copy_to(&mut bytes);
    Ok(Ok(bytes))
}

#[wasm_bindgen(
    js_name = readBoard,
    unchecked_return_type = "{ grid: Grid } & { [piece in 'king' | 'knight' | 'from' | 'to']?: [number, number] }"
)]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
) -> Fallible<Object> {
    let (board, pieces) = board::read(&bytes_of(input)??)?;
    let result = Object::new();
    set(&result, "grid", Grid(board).into());
    for (name, piece) in board::NAMES.iter().zip(&pieces) {
        if let Some(square) = piece {
            set(&result, name, to_js(square));
        }
    }
    Ok(result)
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(
    grid: &Grid,
    king: &JsValue,
    knight: &JsValue,
    from: &JsValue,
    to: &JsValue,
) -> Fallible<String> {
    let mut pieces = [None; 4];
    for (index, value) in [king, knight, from, to].iter().enumerate() {
        if !value.is_undefined() {
            pieces[index] = Some(arguments::square(board::NAMES[index], value, &grid.0)?);
        }
    }
    Ok(board::write(&grid.0, &pieces)?)
}

#[wasm_bindgen(typescript_custom_section)]
const BATCH: &str = r"
export interface JudgeBatch {
  output: string;
  /** Nine a case: its line, its answer (-1 for none, -2 for an error), then its numbers as written (ignore any past the format's count). */
  cases: Float64Array;
  /** One for each invalid case, then one more if the text cannot be read further. */
  errors: { line: number; message: string; cause?: unknown }[];
  done: boolean;
}";

/// A contest file, answered a batch at a time so that a page can breathe in between.
#[wasm_bindgen]
pub struct Judge(crate::Judge<'static>);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(format: &JsValue, text: &JsValue) -> Fallible<Judge> {
        let name = format.as_string();
        let known = [Format::Rescue, Format::Path, Format::Infinite]
            .iter()
            .find(|known| name.as_deref() == Some(known.name()));
        let Some(&known) = known else {
            let expected = "\"rescue\", \"path\" or \"infinite\"";
            return Err(arguments::wrong("format", expected, format));
        };
        Ok(Self(match bytes_of(text)? {
            Ok(bytes) => crate::Judge::new(known, bytes),
            Err(error) => crate::Judge::refused(error),
        }))
    }

    /// Answers up to `limit` more cases. A cause holds an error's code and values.
    #[wasm_bindgen(unchecked_return_type = "JudgeBatch")]
    pub fn read(&mut self, limit: u32, with_causes: bool) -> Object {
        let (mut output, mut cases, errors) = (String::new(), Vec::new(), Array::new());
        let mut done = false;
        for _ in 0..limit {
            let item = self.0.next();
            let error = match &item {
                Some(Ok(case)) => {
                    let _ = write!(output, "{case}");
                    cases.extend_from_slice(&record(case));
                    case.moves().err()
                }
                Some(Err(error)) => Some(error),
                None => {
                    done = true;
                    break;
                }
            };
            if let Some(error) = error {
                let entry = Object::new();
                set(&entry, "line", error.line().into());
                set(&entry, "message", error.to_string().into());
                if with_causes {
                    set(&entry, "cause", to_js(error));
                }
                errors.push(&entry);
            }
        }
        let batch = Object::new();
        set(&batch, "output", output.into());
        set(&batch, "cases", Float64Array::from(&cases[..]).into());
        set(&batch, "errors", errors.into());
        set(&batch, "done", done.into());
        batch
    }
}

fn record(case: &Case) -> [f64; 2 + Case::MOST_NUMBERS] {
    std::array::from_fn(|index| match (index, case.moves()) {
        (0, _) => case.line().into(),
        (1, Ok(Some(moves))) => moves as f64,
        (1, Ok(None)) => -1.0,
        (1, Err(_)) => -2.0,
        _ => case.numbers[index - 2] as f64,
    })
}
