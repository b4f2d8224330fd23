//! Damaged grids are read or refused, and never panic.

use knightwave::{Role, TextBoard};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, from_str};

use crate::{ROLES, drawn, support::seeded};

const SCRAPS: [&str; 33] = [
    "", "\n", "\n\n", " ", "\t", ",", ";", "|", "[", "]", "{", "(", "\"", "'", "\\", "/", "/*",
    "#", ".", "> ", "-", "---", "0", "2 2\n", "4096", "马", "🟥", "\u{200d}", "\r", "```",
    "\u{1680}", "\\n", "f(",
];

fn samples() -> Vec<String> {
    let cases: Vec<Value> = from_str(include_str!("../data/grid-spellings.json")).unwrap();
    cases
        .iter()
        .map(|case| case["text"].as_str().unwrap().into())
        .collect()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_damaged_grid_shows_its_legend_or_is_refused_at_one_of_its_lines(
        text in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, prop::sample::select(&SCRAPS)), 1..6),
    ) {
        let mut bytes = text.into_bytes();
        for (place, length, scrap) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), scrap.bytes());
        }
        let lines = bytes.split(|byte| b"\r\n".contains(byte)).count() as u32;
        match TextBoard::read(&String::from_utf8_lossy(&bytes), &[("2", Role::Start)]) {
            Ok(grid) => {
                let board = drawn(&grid);
                for role in grid.symbols().iter().filter_map(|symbol| symbol.role) {
                    let letter = ROLES.iter().find(|known| known.1 == role).unwrap().2;
                    prop_assert!(board.contains(letter), "{:?} is not on {}", role, board);
                }
            }
            Err(error) => prop_assert!((1..=lines).contains(&error.line()), "{}", error),
        }
    }
}
