//! Random boards, written in every shape and read back.

use knightwave::{TextBoard, text::Reading};
use proptest::prelude::*;

use crate::{drawn, support::seeded};

type Rows = [Vec<char>];

const ABOVE: &[&str] = &[
    "",
    "{size}\n",
    "1\n{size}\n",
    "{size}\n1 1\n{size}\n",
    "Map\n",
    "MAP\n",
    "Case #1:\n",
    "# My maze\n",
    "Maze\n{rule}\n",
    "{stars}\n",
    "```text\n",
    "### 样例输入 #1\n\n",
    "dirs = [(0, 1), (1, 0)]\n",
    "12/25/2026\n",
];
const BELOW: &[&str] = &[
    "",
    "\n",
    "\n{rule}",
    "\n{stars}",
    "\n```",
    "\n-1",
    "\nYES\n3",
    "\nEND",
    "\n\n7",
    "\nSample Output\n12",
    "\n\nS = start\n# = wall",
    "\npath = [(0, 0), (1, 0)]",
    "\n\n2 3\n.#.\n...",
];

/// At least one square is open and one is a wall, as in any maze.
fn boards(letters: &'static [char]) -> impl Strategy<Value = Vec<Vec<char>>> {
    let rows = move |width| {
        prop::collection::vec(
            prop::collection::vec(prop::sample::select(letters), width),
            1..8,
        )
    };
    let is_maze = |rows: &Vec<Vec<char>>| {
        ['.', '#']
            .iter()
            .all(|letter| rows.concat().contains(letter))
    };
    (1..8_usize)
        .prop_flat_map(rows)
        .prop_filter("a maze", is_maze)
}

fn joined(rows: &Rows, between: &str) -> String {
    write(rows, ["", "", between], ["", "", ""], ['.', '#'])
}

/// `row` and `cell` each give what stands before one, after one, and between two.
fn write(rows: &Rows, row: [&str; 3], cell: [&str; 3], [open, wall]: [char; 2]) -> String {
    let symbol = |&letter: &char| {
        let symbol = match letter {
            '.' => open,
            '#' => wall,
            _ => letter,
        };
        format!("{}{symbol}{}", cell[0], cell[1])
    };
    let line = |letters: &Vec<char>| {
        let cells: Vec<_> = letters.iter().map(symbol).collect();
        format!("{}{}{}", row[0], cells.join(cell[2]), row[1])
    };
    rows.iter().map(line).collect::<Vec<_>>().join(row[2])
}

fn as_lines(rows: &Rows, symbols: [char; 2]) -> Vec<String> {
    let lines = ["", "", "\n"];
    let mut texts = ["", " ", "  ", "\t", ",", ", ", ";"]
        .map(|gap| write(rows, lines, ["", "", gap], symbols))
        .to_vec();
    texts.push(write(rows, ["| ", " |", "\n"], ["", "", " | "], symbols));
    texts.push(write(rows, lines, ["\"", "\"", ","], symbols));
    texts.push(write(rows, ["    ", "", "\n"], ["", "", ""], symbols));
    texts
}

fn as_literals(rows: &Rows, symbols: [char; 2]) -> [String; 5] {
    let write = |row, cell| write(rows, row, cell, symbols);
    [
        format!("grid = [{}]", write(["[", "]", ","], ["\"", "\"", ","])),
        format!("[{}]", write(["[", "]", ", "], ["", "", ", "])),
        format!(
            "char g[][9] = {{\n{}}};",
            write(["  {", "}, // row\n", ""], ["'", "'", ", "])
        ),
        format!("maze = [\n{}]", write(["  '", "',\n", ""], ["", "", ""])),
        format!("g = ({},)", write(["(", ",)", ", "], ["'", "'", ", "])),
    ]
}

fn check(text: &str, rows: &Rows) -> Result<(), TestCaseError> {
    let read = text.parse().map(|grid: TextBoard| drawn(&grid));
    prop_assert_eq!(read, Ok(joined(rows, "/")), "\n{}", text);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_shape_reads_back(
        (rows, symbols) in prop_oneof![
            (boards(&['.', '#']), Just(['0', '1'])),
            (boards(&['.', '.', '.', '#', '#', 'S', 'T', 'F']), prop::sample::select(&[['.', '#'], ['0', '1'], ['_', 'X'], ['⬜', '⬛']])),
        ],
    ) {
        let (width, height) = (rows[0].len(), rows.len());
        for grid in as_lines(&rows, symbols) {
            for text in [
                format!("{height} {width}\n{grid}\n"),
                format!("Sample Input\n1\n{width} {height}\n{grid}\n\nSample Output\n12\n"),
                format!("```text\n{grid}\n```"),
                format!("> {}", grid.replace('\n', "\n> ")),
                grid,
            ] {
                check(&text, &rows)?;
            }
        }
        for text in as_literals(&rows, symbols) {
            check(&text, &rows)?;
        }
    }

    #[test]
    fn no_surroundings_make_a_board_read_clearly_as_another(
        rows in boards(&['.', '.', '.', '#', '#', 'S', 'T']).prop_filter("room", |rows| rows.len() > 1 && rows[0].len() > 1),
        symbols in prop::sample::select(&[['.', '#'], ['0', '1'], ['_', 'X'], ['⬜', '⬛']]),
        above in prop::sample::select(ABOVE),
        below in prop::sample::select(BELOW),
    ) {
        let (width, height) = (rows[0].len(), rows.len());
        let filled = |text: &str| {
            let text = text.replace("{size}", &format!("{height} {width}"));
            text.replace("{rule}", &"-".repeat(width)).replace("{stars}", &"*".repeat(width))
        };
        for grid in as_lines(&rows, symbols).into_iter().chain(as_literals(&rows, symbols)) {
            let text = [filled(above), grid, filled(below)].concat();
            let boards = match Reading::of(&text, &[]) {
                Ok(Reading::Clear(board)) => vec![drawn(&board)],
                Ok(Reading::Ambiguous(ambiguity)) => ambiguity.answers.iter().map(|answer| drawn(answer.reading.likeliest())).collect(),
                Err(_) => continue,
            };
            prop_assert!(boards.contains(&joined(&rows, "/")), "\n{}\n{:?}", text, boards);
        }
    }

    #[test]
    fn blanks_read_back_as_open_squares(mut rows in boards(&['.', '.', '#', 'S'])) {
        // Two walls side by side show that the spaces are no gaps.
        for row in &mut rows {
            row.extend(['.', '.']);
        }
        rows[0][..2].fill('#');
        let spaced = write(&rows, ["", "", "\n"], ["", "", ""], [' ', '#']);
        let trimmed: Vec<_> = spaced.split('\n').map(str::trim_end).collect();
        check(&format!("{spaced}\n"), &rows)?;
        check(&format!("{} {}\n{}\n", rows.len(), rows[0].len(), trimmed.join("\n")), &rows)?;
        for gap in [",", "\t"] {
            check(&write(&rows, ["", "\n", ""], ["", "", gap], [' ', '#']).replace(' ', ""), &rows)?;
        }
    }

    #[test]
    fn a_row_that_lost_a_cell_is_never_passed_over(
        mut rows in boards(&['.', '#']).prop_filter("room", |rows| rows.len() > 1 && rows[0].len() > 3),
        which: prop::sample::Index,
    ) {
        which.get_mut(&mut rows).pop();
        // With no floor left, the row would count as trimmed.
        prop_assume!(rows.concat().contains(&'.'));
        for symbols in [['.', '#'], ['0', '1']] {
            for text in as_lines(&rows, symbols).into_iter().chain(as_literals(&rows, symbols)) {
                prop_assert!(text.parse::<TextBoard>().is_err(), "\n{}", text);
            }
        }
    }

    #[test]
    fn a_text_board_keeps_its_meaning(
        mut rows in boards(&['.', '#']),
        pieces in prop::collection::vec((prop::sample::select(&['K', 'n', 's', 'T']), any::<prop::sample::Index>()), 0..4),
        gaps in prop::collection::vec(prop::sample::select(&["", "", "", " ", "  ", "\t", "\u{3000}"]), 64),
    ) {
        let width = rows[0].len();
        for (letter, place) in pieces {
            let place = place.index(width * rows.len());
            if !rows.concat().contains(&letter) {
                rows[place / width][place % width] = letter;
            }
        }
        let clean = joined(&rows, "\n");
        let mut texts = vec![clean.clone(), format!("\n{}\n ", write(&rows, ["  ", "", "\n"], ["", "", " "], ['.', '#']))];
        if clean.contains('.') {
            texts.push(clean.chars().zip(gaps).flat_map(|(letter, gap)| gap.chars().chain([letter])).collect());
        }
        for text in texts {
            prop_assert!(text.parse::<TextBoard>().unwrap().is_plain(), "\n{}", text);
            prop_assert_eq!(text.parse().map(|grid: TextBoard| drawn(&grid)), Ok(joined(&rows, "/").to_uppercase()), "\n{}", text);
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
    let legend = [(".", knightwave::Role::Open)];
    assert!(!TextBoard::read("S.T", &legend).unwrap().is_plain());
}
