use knightwave::{
    Format::{self, Infinite, Path, Rescue},
    TextBoard,
    text::MAX_BYTES,
};

use crate::{PATH, SAMPLES, judged};

#[track_caller]
fn assert_judged(format: Format, table: &[(&str, &str)]) {
    for (input, expected) in table {
        assert_eq!(judged(format, input), *expected, "{input:?}");
    }
}

#[test]
fn an_invalid_case_answers_error_and_the_rest_go_on() {
    assert_judged(
        Path,
        &[
            (
                "2\n8\n0 0\n9 0\n8\n0 0\n1 1",
                "error\n[line 4, column 1, case 1: target (9, 0) is off the 8×8 board]4\n",
            ),
            (
                "2\n0 0 0 0 0\n3 0 0 1 1",
                "error\n[line 2, column 1, case 1: L must be at least 1, not 0]-1\n",
            ),
            (
                "1\n1000000001 0 0 0 0",
                "error\n[line 2, column 1, case 1: L is over the limit of 1000000000: 1000000001]",
            ),
            ("1\n1000000000 0 0 1 2", "1\n"),
        ],
    );
    assert_judged(
        Rescue,
        &[
            (
                "1\n3 2 1\n1 3\n3 1",
                "Case #1:\nerror\n[line 3, column 1, case 1: king (1, 3) is off the 3×2 board]",
            ),
            (
                "1\n3 2 -1\n1 1\n3 1",
                "Case #1:\nerror\n[line 2, column 5, case 1: K must be at least 0, not -1]",
            ),
            ("1\n1 1 0\n1 1\n1 1", "Case #1:\n0\n"),
        ],
    );
}

#[test]
fn unreadable_text_keeps_the_answers_before_it() {
    assert_judged(
        Path,
        &[
            (
                "2\n8 0 0 1 2\n8 0 0.5 1 2",
                "1\n[line 3, column 5, case 2: expected a whole number for start y, not \"0.5\"]",
            ),
            (
                "2\n8 0 0 1 2\n8 0 0\n\n",
                "1\n[line 3, case 2: expected a whole number for target x, but the input ends, and T is 2]",
            ),
            (
                "1\n8 0 0 1 2\n8 0 0 1 2",
                "1\n[line 3, column 1: expected the input to end, as T is 1, but found \"8\"]",
            ),
            (
                "1\n8 0 0 1 2\nOutput",
                "1\n[line 3, column 1: expected the input to end, as T is 1, but found \"Output\"]",
            ),
            (
                "",
                "[line 1: expected a whole number for T, but the input ends]",
            ),
            (
                "hello",
                "[line 1, column 1: expected a whole number for T, not \"hello\"]",
            ),
            ("-1", "[line 1, column 1: T must be at least 0, not -1]"),
            ("0", ""),
        ],
    );
    assert_judged(
        Infinite,
        &[
            (
                "",
                "[line 1, case 1: expected a whole number for xp, but the input ends]",
            ),
            (
                "1 2 7 9\n1 2",
                "5\n[line 2, case 2: expected a whole number for xs, but the input ends]",
            ),
            (
                "1 2 7-9",
                "[line 1, column 5, case 1: expected a whole number for xs, not \"7-9\"]",
            ),
        ],
    );
}

#[test]
fn a_mistyped_first_line_is_not_taken_for_a_title() {
    assert_judged(
        Infinite,
        &[
            (
                "l 2 7 9\n1 2 7 9",
                "[line 1, column 1, case 1: expected a whole number for xp, not \"l\"]",
            ),
            (
                "1e3 x\n1 2 7 9",
                "[line 1, column 1, case 1: expected a whole number for xp, not \"1e3\"]",
            ),
        ],
    );
}

#[test]
fn input_for_another_format_is_named() {
    let name = |format: Format| format!("{format:?}").to_lowercase();
    for (meant, input, _) in SAMPLES {
        for (asked, ..) in SAMPLES.into_iter().filter(|sample| sample.0 != meant) {
            let asked_name = name(asked);
            let meant_name = name(meant);
            assert_eq!(
                judged(asked, input),
                format!(
                    "[line 1: this is not the {asked_name} format; it looks like the {meant_name} format]"
                )
            );
        }
    }
    assert!(judged(Rescue, PATH.replace('\n', " ")).ends_with("it looks like the path format]"));
    assert_eq!(
        judged(Infinite, "2\n1 2 7 9\n0 0 1 1"),
        "[line 1: this looks like the infinite format, which has no T; remove this line]"
    );
    // These two are cut short at exactly the length of a path file.
    assert_eq!(
        judged(Infinite, "2 7 9\n1 2 7 9\n1 2 7 9"),
        "[line 1, case 1: too few numbers on this line: 3, where the layout calls for 4]"
    );
    assert_eq!(
        judged(Rescue, "2\n3 2 1\n1 1\n3 1\n3 3 1"),
        "Case #1:\n1\n[line 5, case 2: expected a whole number for king x, but the input ends, and T is 2]"
    );
}

#[test]
fn counting_from_the_wrong_number_is_suggested() {
    let suggestion = |format, input| judged(format, input).split_once("; ").unwrap().1.to_owned();
    assert_eq!(
        suggestion(Path, "1\n8\n1 1\n8 8"),
        "this format counts from 0, and the input may count from 1]"
    );
    assert_eq!(
        suggestion(Rescue, "1\n8 8 9\n0 0\n7 7"),
        "this format counts from 1, and the input may count from 0]"
    );
}

#[test]
fn a_binary_file_is_said_not_to_be_text() {
    let message = "line 1: this looks like a binary file; if it is text, save it as UTF-8";
    let files: [&[u8]; 7] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x08",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"\x7fELF\x02\x01\x01\0",
        b"PK\x03\x04\x14\0",
        b"%PDF-1.4\n1 0 obj\nstream\nx\x9c\x03\0",
        b"\x02\0\0\0\x08\0\0\0",
        b"1\0\0\0 \0\0\x002\0\0\0",
    ];
    for file in files.map(String::from_utf8_lossy) {
        for format in [Rescue, Path, Infinite] {
            assert_eq!(judged(format, &file), format!("[{message}]"), "{file:?}");
        }
        let error = TextBoard::read(&file, &[]).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(serde_json::to_value(error).unwrap()["code"], "notText");
    }
    // A control character does not make readable input a binary file.
    assert_eq!(judged(Infinite, "Input\x07\n1 2 7 9"), "5\n");
    assert!(judged(Infinite, "1 2 7 9\n\0").starts_with("5\n[line 2, column 1"));
}

#[test]
fn huge_numbers_and_texts_are_refused() {
    let forty = "1234567890".repeat(4);
    assert_judged(
        Path,
        &[
            (
                "1000000000",
                "[line 1, case 1: expected a whole number for L, but the input ends, and T is 1000000000]",
            ),
            (
                &forty,
                "[line 1, column 1: T is over the limit of 1000000000: 123456789012345678901234…]",
            ),
        ],
    );
    assert_judged(
        Infinite,
        &[
            (
                &format!("0 0 0 -{forty}"),
                "error\n[line 1, column 7, case 1: ys must be at least -1000000000000000, not -12345678901234567890123…]",
            ),
            (
                "0 0 0 1000000000000001",
                "error\n[line 1, column 7, case 1: ys is over the limit of 1000000000000000: 1000000000000001]",
            ),
            (
                "-1000000000000000 0 1000000000000000 0",
                "1000000000000000\n",
            ),
        ],
    );
    assert_eq!(
        judged(Path, "\0".repeat(MAX_BYTES + 1)),
        "[line 1: the text is over the limit of 64 MiB]"
    );
}
