//! Arbitrary and mutated text for every reader: none panics, and what each returns is coherent.

mod support;

use knightwave::{Board, Format, Judge, TextBoard, text::DistanceTable, text::Pieces};
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use support::seeded;

const SEEDS: &[&str] = &[
    "2\n3 2 1\n1 1\n3 1\n3 3 1\n1 1\n1 2\n",
    "Sample Input 1\r\n2\r\n8\r\n0,0\r\n7,0\r\n1000000000\r\n0 0\r\n300,500\r\n",
    "1 2 7 9\n-1000000000000000 0 0 1000000000000000\n",
    "...#..\n..###K\nN..S.T\n",
    "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
];
const SPLINTERS: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    ",",
    ",000",
    "-",
    "0",
    "1",
    "999999999",
    "99999999999999999999",
    ".",
    "#",
    "K",
    "\0",
    "\u{feff}",
    "１",
    "马",
];

fn read_with_every_reader(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    // Each line end has one of these bytes.
    let ends = bytes
        .iter()
        .filter(|byte| b"\n\x0b\x0c\r\x85\xa8\xa9".contains(byte));
    let last_line = ends.count() as u32 + 1;
    for format in [Format::Rescue, Format::Path, Format::Infinite] {
        let items: Vec<_> = Judge::new(format, text).collect();
        // Only a count of 0 cases gives neither an answer nor an error.
        assert!(!items.is_empty() || bytes.iter().any(|byte| b"0\x90".contains(byte)));
        assert!(items.iter().rev().skip(1).all(Result::is_ok));
        for item in items {
            if let Some(error) = item.map_or_else(Some, |case| case.moves().err().cloned()) {
                assert!((1..=last_line).contains(&error.line()), "{error}");
                assert!(!error.to_string().contains(char::is_control), "{error}");
            }
        }
    }
    if let Err(error) = DistanceTable::read(text, &Board::new(2, 2).unwrap()) {
        assert!((1..=last_line).contains(&error.line()), "{error}");
    }
    match text.parse() {
        Ok(TextBoard { board, .. }) => {
            let written = TextBoard::write(&board, Pieces::default()).unwrap();
            assert_eq!(written.parse::<TextBoard>().unwrap().board, board);
        }
        Err(error) => assert!((1..=last_line).contains(&error.line()), "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn arbitrary_bytes(bytes in any::<Vec<u8>>()) {
        read_with_every_reader(&bytes);
    }

    #[test]
    fn arbitrary_splinters(parts in prop::collection::vec(select(SPLINTERS), 0..40)) {
        read_with_every_reader(parts.concat().as_bytes());
    }

    #[test]
    fn mutated_samples(
        seed in select(SEEDS),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(SPLINTERS)), 1..5),
    ) {
        let mut bytes = seed.as_bytes().to_vec();
        for (at, removed, splinter) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), splinter.bytes());
        }
        read_with_every_reader(&bytes);
    }
}
