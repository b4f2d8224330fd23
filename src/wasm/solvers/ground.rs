//! A caller's walls and mud, which come as lists or as masks.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::{
    Board, Mud, memory,
    query::Query,
    wasm::{
        arguments::{bytes, count, get, size, square, wrong},
        problem::{self, optional},
        results::Fallible,
    },
};

pub(super) fn query(problem: &JsValue) -> Fallible<Query> {
    problem::query(problem, || as_walls(problem, "walls"))
}

pub(super) fn mud(problem: &JsValue) -> Fallible<Option<Mud>> {
    let cost = optional(problem, "mudCost")?
        .map(|cost| count("mudCost", &cost, Mud::MIN_COST, Mud::MAX_COST))
        .transpose()?;
    if optional(problem, "mud")?.is_none() {
        return Ok(None);
    }
    let patches = as_walls(problem, "mud")?;
    Ok(Some(Mud::of_walls(
        patches,
        cost.unwrap_or(Mud::USUAL_COST),
    )?))
}

/// A board of the problem's size, whose walls are the squares of one of its fields.
fn as_walls(problem: &JsValue, field: &'static str) -> Fallible<Board> {
    let (width, height) = size(&get(problem, "width")?, &get(problem, "height")?)?;
    let value = get(problem, field)?;
    if let Some(mask) = bytes(&value) {
        let board = Board::closed(width, height)?;
        if field != "walls" && mask.length() != board.area() {
            let expected = format!("{} entries long", board.area());
            return Err(wrong(field, &expected, &mask.length().into()));
        }
        return masked(board, mask);
    }
    let mut board = Board::new(width, height)?;
    if let Some(list) = value.dyn_ref::<Array>() {
        for index in 0..list.length() {
            board.put(square(field, &list.get(index), &board)?, true);
        }
    } else if !value.is_undefined() {
        return Err(wrong(field, "a list of squares or a Uint8Array", &value));
    }
    Ok(board)
}

/// Reads the mask a band at a time, so that it never lies in wasm memory whole.
fn masked(mut board: Board, mask: &Uint8Array) -> Fallible<Board> {
    const BAND_ROWS: u32 = 32;
    let (width, height) = (board.width(), board.height());
    board.check_mask_length(mask.length() as usize)?;
    let mut band = memory::filled(0, (width * BAND_ROWS) as usize)?;
    for bottom in (0..height).step_by(BAND_ROWS as usize) {
        let top = height.min(bottom + BAND_ROWS);
        let band = &mut band[..((top - bottom) * width) as usize];
        mask.subarray(bottom * width, top * width).copy_to(band);
        board.open_rows(bottom, band);
    }
    Ok(board)
}
