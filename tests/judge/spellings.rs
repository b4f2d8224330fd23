use knightwave::Format::{Infinite, Path, Rescue};

use crate::{SAMPLES, judged};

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
        }
        // 样例输入 in GBK, as Notepad saves it in China.
        let title = b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\r\n";
        assert_eq!(
            judged(format, String::from_utf8_lossy(title) + clean),
            output
        );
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
    let cause = "seems to have thousands separators; remove the commas";
    for (format, input, line, column, number) in [
        (Infinite, "1,000,000 5", 1, 1, "1,000,000"),
        (Infinite, "0 1,0000 5", 1, 3, "1,0000"),
        (Infinite, "0 0 0 1,234", 1, 7, "1,234"),
        (Infinite, "1,234 5,678 2,345 6,789", 1, 1, "1,234"),
        (Infinite, "0 0 0 1,234\n0 0 1,000", 1, 7, "1,234"),
        (Path, "1\n1,500\n0 0\n1 2", 2, 1, "1,500"),
        (Rescue, "1\n１，０００ 9 9\n1 1\n2 2", 2, 1, "1,000"),
    ] {
        assert_eq!(
            judged(format, input),
            format!("[line {line}, column {column}, case 1: \"{number}\" {cause}]")
        );
    }
    assert_eq!(
        judged(Infinite, "1 2 7 9\n0 0 0 -1,000"),
        format!("5\n[line 2, column 7, case 2: \"-1,000\" {cause}]")
    );
    assert_eq!(
        judged(Path, format!("1,200\n{}", "8 0 0 1 2\n".repeat(1200))),
        format!("[line 1, column 1: \"1,200\" {cause}]")
    );
}

#[test]
fn commas_that_give_the_right_count_of_numbers_separate_them() {
    assert_eq!(
        judged(Infinite, "100,200,101,202\n100,200 101,202"),
        "1\n1\n"
    );
    assert_eq!(judged(Path, "1\n300\n100,200\n101,202"), "1\n");
}
