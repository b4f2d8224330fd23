//! The judge reader: its spellings, its errors and its limits.

use std::fmt::Write;

use knightwave::{
    Format::{self, Infinite, Path, Rescue},
    Judge,
    text::MAX_BYTES,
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
fn judged(format: Format, input: impl AsRef<[u8]>) -> String {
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

#[track_caller]
fn assert_judged(format: Format, table: &[(&str, &str)]) {
    for (input, expected) in table {
        assert_eq!(judged(format, input), *expected, "{input:?}");
    }
}

fn full_width(text: &str) -> String {
    let widen = |digit: char| char::from_u32(digit as u32 + 0xfee0).unwrap();
    text.chars()
        .map(|c| if c.is_ascii_digit() { widen(c) } else { c })
        .collect()
}

fn spellings(clean: &str) -> Vec<String> {
    let wrapped = |open: &str, close: &str| {
        let lines = clean.lines().map(|line| [open, line, close, "\n"].concat());
        lines.collect::<String>()
    };
    let mut texts = vec![
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
        format!("{clean}\u{1a}"),
        format!("{}\u{1a}", clean.trim_end()),
        full_width(clean),
        format!("```text\n{clean}```\n"),
        wrapped("\"", "\"").replace(' ', "\",\""),
        wrapped("+", "").replace(' ', " +"),
    ];
    let line_ends = ["\r\n", "\r", "\r\r\n", "\n \n\n", "\u{2028}", " ", ";"];
    texts.extend(line_ends.map(|end| clean.replace('\n', end)));
    let spaces = [
        "\t", "   ", "\u{a0}", "\u{3000}", ",", ", ", ";", "，", "；", "、",
    ];
    texts.extend(spaces.map(|space| clean.replace(' ', space)));
    let brackets = [
        ("(", ")"),
        ("[", "],"),
        ("{", "}"),
        ("（", "）"),
        ("【", "】"),
    ];
    texts.extend(brackets.map(|(open, close)| wrapped(open, close)));
    let titles = [
        "Sample Input 1",
        "样例输入",
        "【样例输入 1】",
        "POJ 1915\n\n输入 #1\n---",
    ];
    texts.extend(titles.map(|title| format!("{title}\n{clean}")));
    texts
}

#[test]
fn every_spelling_of_a_sample_gives_its_output() {
    for (format, clean, output) in SAMPLES {
        assert_eq!(judged(format, clean), output);
        for text in spellings(clean) {
            assert_eq!(judged(format, &text), output, "{text:?}");
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let marked = format!("\u{feff}{text}");
                let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
                assert_eq!(judged(format, bytes), output, "{text:?} in UTF-16");
            }
        }
        // 样例输入 in GBK, as Notepad saves it in China.
        let title = b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\r\n";
        assert_eq!(judged(format, [title, clean.as_bytes()].concat()), output);
    }
    assert_eq!(judged(Infinite, "−1 －2 -7 –9"), "5\n");
}

#[test]
fn lines_are_counted_alike_for_every_line_end() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        assert_eq!(
            judged(Infinite, ["Input", "", "1 2 7 9", "1 2 x"].join(end)),
            "5\n[line 4, column 5, case 2: expected a whole number for xs, not \"x\"]"
        );
    }
}

#[test]
fn thousands_separators_are_never_read_as_several_numbers() {
    for (format, input, before, place, number) in [
        (
            Infinite,
            "1,000,000 5",
            "",
            "line 1, column 1, case 1",
            "1,000,000",
        ),
        (
            Infinite,
            "1 2 7 9\n0 0 0 -1,000",
            "5\n",
            "line 2, column 7, case 2",
            "-1,000",
        ),
        (
            Infinite,
            "0 1,0000 5",
            "",
            "line 1, column 3, case 1",
            "1,0000",
        ),
        (
            Infinite,
            "0 0 0 1,234",
            "",
            "line 1, column 7, case 1",
            "1,234",
        ),
        (
            Infinite,
            "1,234 5,678 2,345 6,789",
            "",
            "line 1, column 1, case 1",
            "1,234",
        ),
        (
            Infinite,
            "0 0 0 1,234\n0 0 1,000",
            "",
            "line 1, column 7, case 1",
            "1,234",
        ),
        (
            Path,
            "1\n1,500\n0 0\n1 2",
            "",
            "line 2, column 1, case 1",
            "1,500",
        ),
        (
            Rescue,
            "1\n１，０００ 9 9\n1 1\n2 2",
            "",
            "line 2, column 1, case 1",
            "1,000",
        ),
        (
            Path,
            &format!("1,200\n{}", "8 0 0 1 2\n".repeat(1200)),
            "",
            "line 1, column 1",
            "1,200",
        ),
    ] {
        let cause = "seems to have thousands separators; remove the commas";
        assert_eq!(
            judged(format, input),
            format!("{before}[{place}: \"{number}\" {cause}]")
        );
    }
    assert_eq!(
        judged(Infinite, "100,200,101,202\n100,200 101,202"),
        "1\n1\n"
    );
    assert_eq!(judged(Path, "1\n300\n100,200\n101,202"), "1\n");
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
            let (asked_name, meant_name) = (name(asked), name(meant));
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
    assert!(judged(Infinite, "2 7 9\n1 2 7 9\n1 2 7 9").ends_with("the input ends]"));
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
        judged(Path, vec![0; MAX_BYTES + 1]),
        "[line 1: the text is over the limit of 64 MiB]"
    );
}
