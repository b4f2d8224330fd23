//! Texts that may mean several boards.

use knightwave::{Role, TextBoard, text::Reading};

use crate::{drawn, notes};

/// The question, and then each answer with its board.
fn asked(text: &str) -> Vec<String> {
    let Ok(Reading::Ambiguous(ambiguity)) = Reading::of(text, &[]) else {
        panic!("{text:?} raises no question");
    };
    let mut lines = vec![ambiguity.question.to_string()];
    for answer in ambiguity.answers {
        let board = answer.reading.likeliest();
        assert!(board.notes().contains(&answer.label));
        lines.push(format!("{} {}", answer.label, drawn(board)));
    }
    lines
}

#[test]
fn a_symbol_may_have_either_role() {
    assert_eq!(
        asked("3 4\n1101\n0111\n0001"),
        [
            "Line 2: what is \"1\"?",
            "1 is taken as a wall and 0 as open. ##.#/.###/...#",
            "0 is taken as a wall and 1 as open. ..#./#.../###.",
        ]
    );
    assert_eq!(
        asked("%%%%%\n%P  %\n% %.%\n%%%%%"),
        [
            "Line 3: what is \".\"?",
            "\".\" is taken as a target. #####/#S..#/#.#T#/#####",
            "\".\" is taken as open. #####/#S..#/#.#.#/#####",
        ]
    );
    let settled = Reading::of("110\n010", &[("1", Role::Open), ("0", Role::Wall)]);
    assert!(matches!(settled, Ok(Reading::Clear(board)) if drawn(&board) == "..#/#.#"));
}

#[test]
fn two_pairs_are_offered_as_the_ends_in_each_way_that_fits() {
    assert_eq!(
        asked("3 4\n1 1\n3 4\n....\n.##.\n...."),
        [
            "Line 2: are these the start and the target?",
            "The grid marks no start. ..../.##./....",
            "The start and the target are the pairs (row, column), counted from 1. S.../.##./...T",
        ]
    );
    assert_eq!(
        asked("..#\n...\n0 0 2 1")[2..],
        ["The start and the target are the pairs (column, row), counted from 0. S.#/..T",]
    );
}

#[test]
fn a_blank_line_may_end_the_grid() {
    assert_eq!(
        asked("S.#\n#.T\n\n...\n.#."),
        [
            "Line 3: which lines are the grid?",
            "The grid is taken from lines 1 to 2. S.#/#.T",
            "The grid is taken from lines 1 to 5. S.#/#.T/.../.#.",
            "The grid is taken from lines 4 to 5. .../.#.",
        ]
    );
}

#[test]
fn spaces_may_be_squares() {
    assert_eq!(
        asked("S #\n# T"),
        [
            "Line 1: is every space a square?",
            "Blanks around or between the squares are left out. S#/#T",
            "Blanks are taken as squares, and fill up short rows. S.#/#.T",
        ]
    );
}

#[test]
fn a_question_with_no_usual_answer_is_an_error_that_says_how_to_settle_it() {
    let declared = "int g[3][3] = {{0,1},{0,0},{1,0}};";
    assert_eq!(
        asked(declared),
        [
            "Line 1: is the grid as large as declared?",
            "The rows × columns are taken as 3×2. .#/../#.",
            "The rows × columns are taken as 3×3. .#./.../#..",
        ]
    );
    let refusal = |text: &str| text.parse::<TextBoard>().unwrap_err().to_string();
    assert_eq!(
        refusal(declared),
        "line 1, column 5: the array is declared 3×3 but holds 3×2; write every cell, or mend the declaration"
    );
    assert_eq!(
        refusal("S.#\n#.T\n\n.#."),
        "line 3: the grid may end here or go on; put its rows and columns on a line above it"
    );
    assert_eq!(
        drawn(&"3 3\nS.#\n#.T\n\n.#.".parse().unwrap()),
        "S.#/#.T/.#."
    );
    assert_eq!(drawn(&"2 3\nS.#\n#.T\n\n.#.".parse().unwrap()), "S.#/#.T");
}

#[test]
fn a_preview_draws_an_unknown_symbol_as_a_wall_and_leaves_its_role_open() {
    let board = Reading::preview("SwwT\n....", &[])
        .unwrap()
        .settle()
        .unwrap();
    assert_eq!(drawn(&board), "S##T/....");
    let unknown = &board.symbols()[1];
    assert_eq!(
        (&*unknown.symbol, unknown.role, unknown.count),
        ("w", None, 2)
    );
    let program = "import sys\nn = int(input())\nseen = [0] * n\nprint(seen[0])";
    assert!(Reading::preview(program, &[]).is_err());
}

#[test]
fn an_answer_may_lead_to_a_further_question() {
    let last_answer = |reading| match reading {
        Reading::Ambiguous(mut ambiguity) => ambiguity.answers.pop().unwrap().reading,
        Reading::Clear(_) => panic!("no question"),
    };
    let reading = Reading::of("2 4\n1 0 1 1\n1 1 1 0\n1 1\n1 4", &[]).unwrap();
    let board = last_answer(last_answer(reading)).settle().unwrap();
    assert_eq!(drawn(&board), "S#.T/...#");
    assert_eq!(
        notes(&board),
        [
            "0 is taken as a wall and 1 as open.",
            "The start and the target are the pairs (row, column), counted from 1."
        ]
    );
}

#[test]
fn a_line_that_holds_the_grid_is_not_said_to_be_left_out() {
    let board: TextBoard = "maze = [[0,1,0],[0,0,0]], k = 7\nAnswer".parse().unwrap();
    assert_eq!(
        notes(&board)[..2],
        [
            "The rest of line 1 is left out: \"k = 7\".",
            "Line 2 is left out: \"Answer\"."
        ]
    );
}
