//! The judge reader: its spellings, its errors and its limits.

mod errors;
mod layouts;
mod spellings;

use std::fmt::Write;

use knightwave::{
    Format::{self, Infinite, Path, Rescue},
    Judge,
};

const RESCUE: &str = "2\n3 2 1\n1 1\n3 1\n3 3 1\n1 1\n1 2\n";
const PATH: &str = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n";
const INFINITE: &str = "1 2 7 9\n";
const SAMPLES: [(Format, &str, &str); 3] = [
    (Rescue, RESCUE, "Case #1:\n1\nCase #2:\nOH,NO!\n"),
    (Path, PATH, "5\n28\n0\n"),
    (Infinite, INFINITE, "5\n"),
];

/// The output, with each error in brackets where it arose.
fn judged(format: Format, input: impl AsRef<str>) -> String {
    let mut text = String::new();
    for item in Judge::new(format, input.as_ref()) {
        let error = item.map_or_else(Some, |case| {
            write!(text, "{case}").unwrap();
            case.moves().err().cloned()
        });
        if let Some(error) = error {
            write!(text, "[{error}]").unwrap();
        }
    }
    text
}
