//! Arbitrary and damaged text for every reader: none panics, and each error names a real line.

mod support;

use knightwave::{
    Board, Format, Judge, Role, TextBoard, TextError, TextGraph, text::DistanceTable,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, from_str};
use support::{
    drawing::{ROLES, drawn},
    seeded,
};

const JUDGE_SAMPLES: &[&str] = &[
    "2\n3 2 1\n1 1\n3 1\n3 3 1\n1 1\n1 2\n",
    "Sample Input 1\r\n2\r\n8\r\n0,0\r\n7,0\r\n1000000000\r\n0 0\r\n300,500\r\n",
    "1 2 7 9\n-1000000000000000 0 0 1000000000000000\n",
];
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

const BLANKS: &[&str] = &["", " ", "\t", "\n", "\n\n", "\r", "\u{1680}"];
const INVISIBLES: &[&str] = &["\0", "\u{200d}", "\u{feff}"];
const NUMBERS: &[&str] = &["0", "1", "１", "2 2\n", "4096", ",000", "999999999"];
const HUGE_NUMBER: &str = "99999999999999999999";
const SYMBOLS: &[&str] = &[".", "#", "K", "-", "马", "🟥"];
const SYNTAX: &[&str] = &[
    ",", ";", "|", "[", "]", "{", "(", "f(", "\"", "'", "\\", "\\n", "/", "/*", "> ", "---", "```",
];

fn grid_samples() -> Vec<String> {
    let cases: Vec<Value> = from_str(include_str!("data/grid-spellings.json")).unwrap();
    let texts = cases.iter().map(|case| case["text"].as_str().unwrap());
    texts.chain([MAP]).map(String::from).collect()
}

fn graph_samples() -> Vec<String> {
    let cases: Vec<Value> = from_str(include_str!("data/graph-spellings.json")).unwrap();
    let texts = cases.iter().map(|case| case["text"].as_str().unwrap());
    texts.map(String::from).collect()
}

fn judge_samples() -> Vec<String> {
    JUDGE_SAMPLES.iter().copied().map(String::from).collect()
}

/// Arbitrary bytes, a string of scraps, or most often a sample with scraps spliced into it.
fn noise(samples: Vec<String>) -> impl Strategy<Value = String> {
    let scrap = select([BLANKS, INVISIBLES, NUMBERS, &[HUGE_NUMBER], SYMBOLS, SYNTAX].concat());
    let edits = vec((any::<Index>(), 0..3_usize, scrap.clone()), 1..6);
    let damaged = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (place, removed, scrap) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), scrap.bytes());
        }
        bytes
    });
    let bytes = prop_oneof![
        1 => any::<Vec<u8>>(),
        1 => vec(scrap, 0..40).prop_map(|scraps| scraps.concat().into_bytes()),
        4 => damaged,
    ];
    bytes.prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

#[track_caller]
fn assert_names_a_line(error: &TextError, text: &str) {
    let is_line_end = |letter: char| "\n\x0b\x0c\r\u{85}\u{2028}\u{2029}".contains(letter);
    let lines = text.split(is_line_end).count() as u32;
    assert!((1..=lines).contains(&error.line()), "{error}");
    assert!(!error.to_string().contains(char::is_control), "{error}");
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn a_judge_answers_until_its_first_unreadable_text(text in noise(judge_samples())) {
        for format in [Format::Rescue, Format::Path, Format::Infinite] {
            let items: Vec<_> = Judge::new(format, &text).collect();
            // Only a count of 0 cases gives neither an answer nor an error.
            prop_assert!(!items.is_empty() || text.contains(['0', '０']));
            prop_assert!(items.iter().rev().skip(1).all(Result::is_ok));
            for item in items {
                if let Some(error) = item.map_or_else(Some, |case| case.moves().err().cloned()) {
                    assert_names_a_line(&error, &text);
                }
            }
        }
    }

    #[test]
    fn a_grid_shows_every_role_that_it_lists_or_is_refused(
        text in noise(grid_samples()),
        legend in vec(Just(("2", Role::Start)), 0..=1),
    ) {
        match TextBoard::read(&text, &legend) {
            Ok(grid) => {
                let board = drawn(&grid);
                for role in grid.symbols().iter().filter_map(|symbol| symbol.role) {
                    let (.., letter) = ROLES.iter().find(|known| known.1 == role).unwrap();
                    prop_assert!(board.contains(*letter), "{:?} is not on {}", role, board);
                }
            }
            Err(error) => assert_names_a_line(&error, &text),
        }
    }

    #[test]
    fn a_graph_can_be_searched_or_is_refused(text in noise(graph_samples())) {
        match TextGraph::read(&text, false) {
            Ok(graph) => prop_assert!(graph.network().is_ok()),
            Err(error) => assert_names_a_line(&error, &text),
        }
    }

    #[test]
    fn a_table_is_read_or_refused(text in noise([judge_samples(), grid_samples()].concat())) {
        if let Err(error) = DistanceTable::read(&text, &Board::new(2, 2).unwrap()) {
            assert_names_a_line(&error, &text);
        }
    }
}
