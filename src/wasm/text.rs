//! Text and legends on their way in.

use js_sys::{JsString, Uint8Array};
use knightwave::{
    TextError,
    text::{Role, check_length, pause},
};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{bytes, read_as},
    failure::{Failure, Fallible},
    objects,
};

/// A string, or a file's bytes. The inner error refuses a long text before it is copied in.
pub fn read_text(field: &str, value: &JsValue) -> Fallible<Result<String, TextError>> {
    if let Some(text) = value.dyn_ref::<JsString>() {
        return Ok(check_length(text.length().into()).map(|()| copied_in(text)));
    }
    let refusal = || Failure::wrong(field, "a string or a Uint8Array", value);
    let bytes = bytes(value).ok_or_else(refusal)?;
    if let Err(error) = check_length(bytes.length().into()) {
        return Ok(Err(error));
    }
    if let Ok(text) = String::from_utf8(bytes.to_vec()) {
        return Ok(Ok(text));
    }
    // The first byte of a UTF-16 mark never occurs in UTF-8.
    let encoding = match bytes.at(0) {
        Some(0xff) => "utf-16le",
        Some(0xfe) => "utf-16be",
        _ => "utf-8",
    };
    let decoder = TextDecoder::new(encoding);
    let text = decoder.and_then(|decoder| decoder.decode(bytes));
    Ok(Ok(copied_in(&text.map_err(|_| refusal())?)))
}

/// The same, with a string copied in parts.
pub async fn read_text_in_stages(field: &str, value: &JsValue) -> Fallible<String> {
    const PART: u32 = 1 << 22;
    let Some(whole) = value.dyn_ref::<JsString>() else {
        return Ok(read_text(field, value)??);
    };
    check_length(whole.length().into())?;
    let mut text = String::with_capacity(whole.length() as usize);
    let mut start = 0;
    while start < whole.length() {
        // The two halves of a surrogate pair stay together.
        let is_split = matches!(whole.char_code_at(start + PART) as u32, 0xdc00..0xe000);
        let end = start + PART - u32::from(is_split);
        text.push_str(&copied_in(&whole.slice(start, end)));
        start = end;
        pause().await;
    }
    Ok(text)
}

// Each string here stays in JavaScript: `wasm-bindgen` would copy it a character at a time.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;

    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(encoding: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> Result<JsString, JsValue>;
}

/// The encoder writes nothing but UTF-8.
fn copied_in(text: &JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(text)).unwrap_or_default()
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
