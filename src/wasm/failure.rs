//! Errors on their way out.

use std::fmt::Display;

use js_sys::Array;
use knightwave::{Error, TextError};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::results::to_js;

pub type Fallible<T> = Result<T, Failure>;

/// A JavaScript `Error` with the English message. Its `cause` holds a code and values, for translation.
#[derive(Debug, thiserror::Error)]
#[error("an error for JavaScript")]
pub struct Failure(JsValue);

#[wasm_bindgen(typescript_custom_section)]
const FAULT: &str = "/** The `cause` of every error. */
export type Fault = ProblemFault | ArgumentFault | TextFault;";

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ArgumentFault<'a> {
    #[error("{field} {complaint}")]
    WrongType {
        field: &'a str,
        #[serde(skip)]
        complaint: &'a str,
        found: &'a str,
    },
    #[error("unknown key \"{key}\": the keys of {scene} are {known}")]
    UnknownKey {
        key: &'a str,
        /// Or another kind of object.
        scene: &'a str,
        known: &'a str,
    },
}

impl Failure {
    pub fn new(fault: &(impl Display + Serialize)) -> Self {
        let error = js_sys::Error::new(&fault.to_string());
        error.set_cause(&to_js(fault));
        Self(error.into())
    }

    /// A value of the wrong kind.
    pub fn wrong(field: &str, expected: &str, value: &JsValue) -> Self {
        Self::refused(field, &complaint(expected, value), value)
    }

    pub fn refused(field: &str, complaint: &str, value: &JsValue) -> Self {
        Self::new(&ArgumentFault::WrongType {
            field,
            complaint,
            found: &describe(value),
        })
    }
}

/// What follows a field's name in its error.
pub fn complaint(expected: &str, value: &JsValue) -> String {
    format!("must be {expected}, not {}", describe(value))
}

fn describe(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String)]
        fn stringify(value: &JsValue) -> String;
    }
    match (value.as_string(), value.dyn_ref::<Array>()) {
        (Some(text), _) => format!("\"{text}\""),
        (_, Some(list)) => format!("a list of {}", list.length()),
        _ if value.is_object() || value.is_function() => "an object".into(),
        _ if value.is_bigint() => "a BigInt".into(),
        _ => stringify(value),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(&error)
    }
}

impl From<TextError> for Failure {
    fn from(error: TextError) -> Self {
        Self::new(&error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
