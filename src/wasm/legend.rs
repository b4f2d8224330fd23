//! A caller's legend, and the grid that it reads.

use js_sys::{Array, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{stringify, wrong},
    results::Fallible,
};
use crate::{Grid, Role};

/// The keys of a plain object. A `Map` has none, so it would be ignored in silence.
pub(super) fn keys(field: &str, value: &JsValue) -> Fallible<Array> {
    if value.is_undefined() {
        return Ok(Array::new());
    }
    let is_object = value.is_object() && !Array::is_array(value);
    if !is_object || !Reflect::get(value, &Symbol::to_string_tag())?.is_undefined() {
        return Err(wrong(field, "a plain object", value));
    }
    Ok(Object::keys(value.unchecked_ref::<Object>()))
}

pub(super) struct Legend(Vec<(String, Role)>);

impl Legend {
    pub fn new(value: &JsValue) -> Fallible<Self> {
        const ROLES: &str = "open, wall, start, target, king, knight, fire or mud";
        let (keys, mut entries) = (keys("legend", value)?, Vec::new());
        for key in (0..keys.length()).map(|index| keys.get(index)) {
            let (symbol, given) = (stringify(&key), Reflect::get(value, &key)?);
            let name = given.as_string();
            let is_named = |role: &Role| name.as_deref() == Some(role.name());
            let Some(role) = Role::ALL.into_iter().find(is_named) else {
                return Err(wrong(&format!("legend[\"{symbol}\"]"), ROLES, &given));
            };
            entries.push((symbol, role));
        }
        Ok(Self(entries))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn read(&self, bytes: &[u8], asking: bool) -> Fallible<Grid> {
        let entries = self.0.iter().map(|(symbol, role)| (symbol.as_str(), *role));
        Ok(Grid::parse(bytes, &entries.collect::<Vec<_>>(), asking)?)
    }
}
