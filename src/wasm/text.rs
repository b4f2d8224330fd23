//! Text on its way in.

use js_sys::{JsString};
use knightwave::{TextError, text::check_length};
use wasm_bindgen::prelude::*;
use web_sys::TextDecoder;

use crate::{arguments::bytes, failure::{Failure, Fallible}};

/// A string, or a file's bytes. The inner error refuses a long text before it is copied in.
pub fn read(field: &str, value: &JsValue) -> Fallible<Result<String, TextError>> {
    if let Some(text) = value.dyn_ref::<JsString>() {
        return Ok(check_length(text.length().into()).map(|()| text.into()));
    }
    let refusal = || Failure::wrong(field, "a string or a Uint8Array", value);
    let bytes = bytes(value).ok_or_else(refusal)?;
    if let Err(error) = check_length(bytes.length().into()) {
        return Ok(Err(error));
    }
    // The first byte of a UTF-16 mark never occurs in UTF-8.
    let encoding = match bytes.at(0) {
        Some(0xff) => "utf-16le",
        Some(0xfe) => "utf-16be",
        _ => "utf-8",
    };
    let decoder = TextDecoder::new_with_label(encoding);
    let text = decoder.and_then(|decoder| decoder.decode_with_js_u8_array(bytes));
    Ok(Ok(text.map_err(|_| refusal())?))
}
