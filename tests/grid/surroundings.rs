//! A board among other text is read as itself or refused, and never as another board.

use knightwave::{TextBoard, text::Reading};
use proptest::{prelude::*, sample::select};

use crate::{
    drawn,
    support::seeded,
    writing::{Rows, SYMBOLS, boards, every_shape, joined},
};

/// `{size}`, `{rule}` and `{stars}` are made to fit the board.
const TITLES: &[&str] = &[
    "",
    "Map\n",
    "MAP\n",
    "BFS\n",
    "Case #1:\n",
    "# My maze\n",
    "Maze\n{rule}\n",
    "{stars}\n",
    "```text\n",
    "### 样例输入 #1\n\n",
    "Input:\n",
    "$ cat maze.txt\n",
    "12/25/2026\n",
    "dirs = [(0, 1), (1, 0)]\n",
    "dx = [0, 1, 0, -1]\n",
    "// S = start, # = wall\n",
];
const NUMBERS: &[&str] = &[
    "",
    "",
    "{size}\n",
    "1\n{size}\n",
    "{size}\n1 1\n{size}\n",
    "{size} 9\n",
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
    "\nOutput: 101",
    "\n\nS = start\n# = wall",
    "\npath = [(0, 0), (1, 0)]",
    "\nstart = [0, 0]",
    "\n[Finished in 0.1s]",
];

fn fitted(text: &str, rows: &Rows) -> String {
    let width = rows[0].len();
    text.replace("{size}", &format!("{} {width}", rows.len()))
        .replace("{rule}", &"-".repeat(width.max(3)))
        .replace("{stars}", &"*".repeat(width.max(3)))
}

/// A board of two digits is a pair of numbers like any other, so three squares is the least.
fn mazes() -> impl Strategy<Value = (Vec<Vec<char>>, [char; 2])> {
    let any = prop_oneof![
        (boards(".#"), Just(['0', '1'])),
        (boards("...##ST"), select(SYMBOLS))
    ];
    any.prop_filter("three squares", |(rows, _)| rows.concat().len() > 2)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_board_is_read_as_itself_or_refused(
        (rows, symbols) in mazes(),
        title in select(TITLES),
        numbers in select(NUMBERS),
        below in select(BELOW),
    ) {
        let is_slim = rows.len().min(rows[0].len()) < 3;
        for grid in every_shape(&rows, symbols) {
            let text = fitted(&[title, numbers, &grid, below].concat(), &rows);
            match text.parse::<TextBoard>() {
                Ok(board) => prop_assert_eq!(drawn(&board), joined(&rows, "/"), "\n{}", text),
                Err(error) => prop_assert!(is_slim, "\n{}\n{}", text, error),
            }
        }
    }

    #[test]
    fn the_first_of_two_boards_is_read_or_offered(
        (rows, symbols) in mazes().prop_filter("two rows", |(rows, _)| rows.len() > 1 && rows[0].len() > 1),
        title in select(TITLES),
    ) {
        for grid in every_shape(&rows, symbols) {
            let text = fitted(&[title, &grid, "\n\n2 3\n.#.\n..."].concat(), &rows);
            let Ok(reading) = Reading::of(&text, &[]) else { continue };
            let boards = match &reading {
                Reading::Clear(board) => vec![drawn(board)],
                Reading::Ambiguous(ambiguity) => {
                    let answers = ambiguity.answers.iter();
                    answers.map(|answer| drawn(answer.reading.likeliest())).collect()
                }
            };
            prop_assert!(boards.contains(&joined(&rows, "/")), "\n{}\n{:?}", text, boards);
        }
    }
}
