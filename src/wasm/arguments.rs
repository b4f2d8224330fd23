//! The values that a JavaScript caller may pass. Nothing is coerced, and a refusal names its field.

use js_sys::{Array, Number, Object, Reflect, Symbol, Uint8Array};
use knightwave::{Board, Error, Piece, Square};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error as _},
};
use serde_wasm_bindgen::{from_value, preserve};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Fallible, complaint};

/// One of the types below.
pub fn read<T: DeserializeOwned>(field: &str, value: &JsValue) -> Fallible<T> {
    from_value(value.clone()).map_err(|error| Failure::refused(field, &message_of(error), value))
}

/// Any other type, whose own errors would speak of Rust.
pub fn read_as<T: DeserializeOwned>(field: &str, expected: &str, value: &JsValue) -> Fallible<T> {
    from_value(value.clone()).map_err(|_| Failure::wrong(field, expected, value))
}

pub fn count(field: &'static str, value: &JsValue, min: u32, max: u32) -> Fallible<u32> {
    Ok(read::<Whole>(field, value)?.within(field, min, max)?)
}

/// The value, if it is an array of bytes. Unlike `instanceof`, the tag also tells one from another realm.
pub fn bytes(value: &JsValue) -> Option<&Uint8Array> {
    let tag = Reflect::get(value, &Symbol::to_string_tag())
        .ok()?
        .as_string()?;
    matches!(
        tag.as_str(),
        "Uint8Array" | "Uint8ClampedArray" | "Int8Array"
    )
    .then(|| value.unchecked_ref())
}

pub fn message_of(error: serde_wasm_bindgen::Error) -> String {
    let error: js_sys::Error = JsValue::from(error).unchecked_into();
    error.message().into()
}

/// Reads a value whose shape has been looked at. An error from further in stays as it was.
fn again<'de, D: Deserializer<'de>, T: DeserializeOwned>(value: JsValue) -> Result<T, D::Error> {
    from_value(value).map_err(|error| D::Error::custom(message_of(error)))
}

/// A whole number, which is no `BigInt`.
#[derive(Clone, Copy)]
pub struct Whole(pub i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value: JsValue = preserve::deserialize(input)?;
        if let Some(number) = value.as_f64().filter(|_| Number::is_safe_integer(&value)) {
            return Ok(Self(number as i64));
        }
        let expected = if Number::is_integer(&value) {
            "a safe integer"
        } else {
            "a whole number"
        };
        Err(D::Error::custom(complaint(expected, &value)))
    }
}

impl Whole {
    pub fn within(self, field: &'static str, min: u32, max: u32) -> Result<u32, Error> {
        Error::check_range(field, self.0, min.into(), max.into())?;
        Ok(self.0 as u32)
    }
}

/// A square, a point or a move.
#[derive(Clone, Copy)]
pub struct Pair(pub i64, pub i64);

impl<'de> Deserialize<'de> for Pair {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value: JsValue = preserve::deserialize(input)?;
        if value.dyn_ref().is_none_or(|it: &Array| it.length() != 2) {
            return Err(D::Error::custom(complaint(
                "a pair of whole numbers",
                &value,
            )));
        }
        let (Whole(x), Whole(y)) = again::<D, _>(value)?;
        Ok(Self(x, y))
    }
}

impl Pair {
    pub fn on(self, board: &Board, field: &'static str) -> Result<Square, Error> {
        board.square(field, self.0, self.1)
    }

    pub fn within(self, field: &'static str, min: i64, max: i64) -> Result<Self, Error> {
        Error::check_range(field, self.0, min, max)?;
        Error::check_range(field, self.1, min, max)?;
        Ok(self)
    }
}

/// One square, or a list of them.
#[derive(Default)]
pub struct Squares(Vec<Pair>);

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value: JsValue = preserve::deserialize(input)?;
        let is_list = |list: &Array| list.length() == 0 || Array::is_array(&list.get(0));
        if value.dyn_ref().is_some_and(is_list) {
            again::<D, _>(value).map(Self)
        } else {
            again::<D, _>(value).map(|one| Self(vec![one]))
        }
    }
}

impl Squares {
    pub fn on(&self, board: &Board, field: &'static str) -> Result<Vec<Square>, Error> {
        self.0.iter().map(|pair| pair.on(board, field)).collect()
    }
}

/// Walls or mud.
pub enum Ground {
    Mask(Uint8Array),
    Listed(Vec<Pair>),
}

impl<'de> Deserialize<'de> for Ground {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value: JsValue = preserve::deserialize(input)?;
        if Array::is_array(&value) {
            return again::<D, _>(value).map(Self::Listed);
        }
        let refusal = || D::Error::custom(complaint("a list of squares or a Uint8Array", &value));
        bytes(&value).cloned().map(Self::Mask).ok_or_else(refusal)
    }
}

impl Ground {
    /// A board with walls on these squares. A mask never lies in wasm memory whole.
    pub fn board(&self, field: &'static str, width: u32, height: u32) -> Fallible<Board> {
        match self {
            Self::Mask(mask) if field != "walls" && mask.length() != width * height => {
                let expected = format!("{} entries long", width * height);
                Err(Failure::wrong(field, &expected, &mask.length().into()))
            }
            Self::Mask(mask) => {
                let mut copy = |first, part: &mut [u8]| {
                    mask.subarray(first, first + part.len() as u32)
                        .copy_to(part);
                };
                let length = mask.length() as usize;
                Ok(Board::from_mask_in_parts(width, height, length, &mut copy)?)
            }
            Self::Listed(pairs) => {
                let mut board = Board::new(width, height)?;
                for pair in pairs {
                    board.set_wall(pair.on(&board, field)?, true)?;
                }
                Ok(board)
            }
        }
    }
}

/// A piece, in any of its spellings.
pub enum Moves {
    Named(Piece),
    Leaper(Pair),
    Listed(Vec<Pair>),
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Listed {
            moves: Vec<Pair>,
        }
        const KNOWN: &str = r#""knight", "king", "horse", a leaper such as [1, 3], or { moves }"#;
        let value: JsValue = preserve::deserialize(input)?;
        let has_only_moves = || {
            let keys = Object::keys(value.unchecked_ref::<Object>());
            let moves = Reflect::get(&value, &"moves".into()).unwrap_or_default();
            keys.length() == 1 && Array::is_array(&moves)
        };
        match value.as_string().as_deref() {
            Some("king") => Ok(Self::Named(Piece::KING)),
            Some("knight") => Ok(Self::Named(Piece::KNIGHT)),
            Some("horse") => Ok(Self::Named(Piece::HORSE)),
            _ if Array::is_array(&value) => again::<D, _>(value).map(Self::Leaper),
            _ if value.is_object() && has_only_moves() => {
                let refusal =
                    |error| D::Error::custom(format!("has a move that {}", message_of(error)));
                let Listed { moves } = from_value(value).map_err(refusal)?;
                Ok(Self::Listed(moves))
            }
            _ => Err(D::Error::custom(complaint(KNOWN, &value))),
        }
    }
}

impl Moves {
    pub fn piece(self, field: &'static str) -> Result<Piece, Error> {
        let reach = i64::from(Piece::MAX_REACH);
        match self {
            Self::Named(piece) => Ok(piece),
            Self::Leaper(pair) => {
                let Pair(a, b) = pair.within(field, 0, reach)?;
                Piece::leaper(a as u32, b as u32)
            }
            Self::Listed(pairs) => {
                let mut offsets = Vec::new();
                for pair in pairs {
                    let Pair(dx, dy) = pair.within("moves", -reach, reach)?;
                    offsets.push((dx as i16, dy as i16));
                }
                Piece::new(&offsets)
            }
        }
    }
}
