//! Random boards, written in every shape and read back.

use knightwave::{Role, TextBoard};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{
    drawn,
    support::seeded,
    writing::{Rows, SYMBOLS, as_lines, boards, every_shape, joined, write},
};

#[track_caller]
fn assert_reads(text: &str, rows: &Rows) {
    let read = text.parse().map(|grid: TextBoard| drawn(&grid));
    assert_eq!(read, Ok(joined(rows, "/").to_uppercase()), "\n{text}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_shape_reads_back(
        (rows, symbols) in prop_oneof![
            (boards(".#"), Just(['0', '1'])),
            (boards("...##STF"), select(SYMBOLS)),
        ],
    ) {
        let width = rows[0].len();
        let height = rows.len();
        for text in every_shape(&rows, symbols) {
            assert_reads(&text, &rows);
        }
        for grid in as_lines(&rows, symbols) {
            for text in [
                format!("{height} {width}\n{grid}\n"),
                format!("Sample Input\n1\n{width} {height}\n{grid}\n\nSample Output\n12\n"),
                format!("```text\n{grid}\n```"),
                format!("> {}", grid.replace('\n', "\n> ")),
            ] {
                assert_reads(&text, &rows);
            }
        }
    }

    #[test]
    fn blanks_read_back_as_open_squares(mut rows in boards("..#S")) {
        for row in &mut rows {
            row.extend(['.', '.']);
        }
        // Two walls side by side show that the spaces are squares, and not gaps between squares.
        rows[0][..2].fill('#');
        let spaced = write(&rows, ["", "", "\n"], ["", "", ""], [' ', '#']);
        assert_reads(&format!("{spaced}\n"), &rows);

        let trimmed: Vec<_> = spaced.split('\n').map(str::trim_end).collect();
        let size = format!("{} {}", rows.len(), rows[0].len());
        assert_reads(&format!("{size}\n{}\n", trimmed.join("\n")), &rows);

        for gap in [",", "\t"] {
            let cells = write(&rows, ["", "\n", ""], ["", "", gap], [' ', '#']);
            assert_reads(&cells.replace(' ', ""), &rows);
        }
    }

    #[test]
    fn a_row_that_lost_a_cell_is_refused(
        mut rows in boards(".#").prop_filter("4×2", |rows| rows.len() > 1 && rows[0].len() > 3),
        which: Index,
    ) {
        which.get_mut(&mut rows).pop();
        // With no floor left, the row would count as trimmed.
        prop_assume!(rows.concat().contains(&'.'));
        for symbols in [['.', '#'], ['0', '1']] {
            for text in every_shape(&rows, symbols) {
                prop_assert!(text.parse::<TextBoard>().is_err(), "\n{}", text);
            }
        }
    }

    #[test]
    fn a_plain_drawing_may_have_blanks_anywhere(
        mut rows in boards(".#"),
        pieces in vec((select(&['K', 'n', 's', 'T']), any::<Index>()), 0..4),
        gaps in vec(select(&["", "", "", " ", "  ", "\t", "\u{3000}"]), 64),
    ) {
        let width = rows[0].len();
        for (letter, place) in pieces {
            let place = place.index(width * rows.len());
            if !rows.concat().contains(&letter) {
                rows[place / width][place % width] = letter;
            }
        }
        let clean = joined(&rows, "\n");
        let indented = write(&rows, ["  ", "", "\n"], ["", "", " "], ['.', '#']);
        let mut texts = vec![clean.clone(), format!("\n{indented}\n ")];
        if clean.contains('.') {
            let letters = clean.chars().zip(gaps);
            texts.push(letters.flat_map(|(letter, gap)| gap.chars().chain([letter])).collect());
        }
        for text in texts {
            prop_assert!(text.parse::<TextBoard>().unwrap().is_plain(), "\n{}", text);
            assert_reads(&text, &rows);
        }
    }
}

#[test]
fn only_a_bare_drawing_of_the_usual_letters_is_plain() {
    let is_plain = |text: &str| text.parse::<TextBoard>().unwrap().is_plain();
    for text in [
        "S.T",
        "S #\n# T",
        "\n k.\n n.\n",
        "type octile\nheight 1\nwidth 2\nmap\n.@",
    ] {
        assert!(is_plain(text), "{text:?}");
    }
    for text in [
        "#S  #\n#  T#",
        "S\t\t#\n\t#\tT",
        "SS.",
        "A.B",
        "S.F",
        "1 3\nS.T",
        "Maze\nS.T",
        "S,.,T",
        "> S.T",
        "S.\n\n.T",
    ] {
        assert!(!is_plain(text), "{text:?}");
    }
    let legend = [(".", Role::Open)];
    assert!(!TextBoard::read("S.T", &legend).unwrap().is_plain());
}
