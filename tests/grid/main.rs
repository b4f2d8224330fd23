//! Grids as people have them.

mod cases;
mod drawings;
mod limits;
mod questions;
mod spellings;
#[path = "../support/mod.rs"]
mod support;
mod surroundings;
mod writing;

use knightwave::{Role, TextBoard, TextError};
use serde_json::{Value, to_value};
use support::drawing::{ROLES, drawn};

/// An error's code, line and column, as in `raggedRow 2:3`.
fn fault(error: &TextError) -> String {
    let values = to_value(error).unwrap();
    format!(
        "{} {}:{}",
        values["code"].as_str().unwrap(),
        values["line"],
        values["column"]
    )
}

fn notes(grid: &TextBoard) -> Vec<String> {
    grid.notes().iter().map(ToString::to_string).collect()
}

fn legend(given: &Value) -> Vec<(&str, Role)> {
    let role = |name: &Value| ROLES.iter().find(|role| name == role.0).unwrap().1;
    let entries = given.as_object().into_iter().flatten();
    entries
        .map(|(symbol, name)| (symbol.as_str(), role(name)))
        .collect()
}
