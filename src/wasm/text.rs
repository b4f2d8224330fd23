//! Text and legends on their way in.

use js_sys::JsString;
use knightwave::{
    TextError,
    text::{Role, check_length},
};
use wasm_bindgen::prelude::*;
use web_sys::TextDecoder;

use crate::{
    arguments::{bytes, read_as},
    failure::{Failure, Fallible},
    objects,
};

/// A string, or a file's bytes. The inner error refuses a long text before it is copied in.
pub fn read_text(field: &str, value: &JsValue) -> Fallible<Result<String, TextError>> {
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

/// What a caller says that some symbols mean.
pub struct Legend(Vec<(String, Role)>);

impl Legend {
    pub fn read(value: &JsValue) -> Fallible<Self> {
        const ROLES: &str = "open, wall, start, target, king, knight, fire or mud";
        let mut entries = Vec::new();
        if !value.is_undefined() {
            for symbol in objects::keys("legend", value)? {
                let given = objects::get(value, &symbol.as_str().into());
                let role = read_as(&format!("legend[\"{symbol}\"]"), ROLES, &given)?;
                entries.push((symbol, role));
            }
        }
        Ok(Self(entries))
    }

    pub fn entries(&self) -> Vec<(&str, Role)> {
        let entries = self.0.iter();
        entries.map(|(symbol, role)| (&**symbol, *role)).collect()
    }
}
