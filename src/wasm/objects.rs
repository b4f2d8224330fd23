//! Reading a caller's object into a struct, so that an error names its key.
//!
//! Left to itself, `serde-wasm-bindgen` ignores a misspelt key, and does not say which value it
//! refused. So here it is given one value at a time.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect, Symbol};
use serde::{
    Deserializer,
    de::{self, DeserializeOwned, DeserializeSeed, MapAccess, Visitor, value::StrDeserializer},
    forward_to_deserialize_any,
};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::message_of,
    failure::{ArgumentFault, Failure, Fallible},
};

/// The keys of an object that has no others. A `Map` has none, and would be ignored in silence.
pub fn keys(field: &str, object: &JsValue) -> Fallible<Vec<String>> {
    let has_tag = !get(object, &Symbol::to_string_tag()).is_undefined();
    if has_tag || !object.is_object() || Array::is_array(object) {
        return Err(Failure::wrong(field, "a plain object", object));
    }
    let keys = Object::keys(object.unchecked_ref::<Object>());
    Ok(keys.iter().filter_map(|key| key.as_string()).collect())
}

/// Undefined where there is no such key, or no object.
pub fn get(object: &JsValue, key: &JsValue) -> JsValue {
    Reflect::get(object, key).unwrap_or_default()
}

/// `name` says what kind of object it is.
pub fn read<T: DeserializeOwned>(name: &str, object: &JsValue) -> Fallible<T> {
    T::deserialize(Fields {
        name,
        object,
        unread: &[],
        current: ("", JsValue::UNDEFINED),
    })
}

struct Fields<'a> {
    name: &'a str,
    object: &'a JsValue,
    unread: &'static [&'static str],
    current: (&'static str, JsValue),
}

impl<'de> Deserializer<'de> for Fields<'_> {
    type Error = Failure;

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Fallible<V::Value> {
        self.refuse_other_keys(known)?;
        self.unread = known;
        visitor.visit_map(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Fallible<V::Value> {
        Err(de::Error::custom("is read only as a struct"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl Fields<'_> {
    fn refuse_other_keys(&self, known: &[&str]) -> Fallible<()> {
        let given = keys(self.name, self.object)?;
        match given.iter().find(|key| !known.contains(&key.as_str())) {
            None => Ok(()),
            Some(key) => Err(Failure::new(&ArgumentFault::UnknownKey {
                key,
                scene: self.name,
                known: &known.join(", "),
            })),
        }
    }

    /// Moves to the next key that has a value.
    fn advance(&mut self) -> Option<&'static str> {
        while let Some(&key) = self.unread.split_off_first() {
            self.current = (key, get(self.object, &key.into()));
            if !self.current.1.is_undefined() {
                return Some(key);
            }
        }
        None
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Failure;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Fallible<Option<K::Value>> {
        let read = |key| seed.deserialize(StrDeserializer::new(key));
        self.advance().map(read).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Fallible<V::Value> {
        let (key, value) = &self.current;
        // An optional field would take it for absent.
        if value.is_null() {
            return Err(Failure::wrong(key, "a value or left out", value));
        }
        seed.deserialize(serde_wasm_bindgen::Deserializer::from(value.clone()))
            .map_err(|error| Failure::refused(key, &message_of(error), value))
    }
}

impl de::Error for Failure {
    fn custom<T: Display>(complaint: T) -> Self {
        Self::refused("an object", &complaint.to_string(), &JsValue::UNDEFINED)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::wrong(key, "given", &JsValue::UNDEFINED)
    }
}
