use knightwave::{
    Format::{self, Infinite, Path, Rescue},
    Judge,
};

use crate::judged;

/// How many numbers stand on each line of a case.
const LAYOUTS: [(Format, &[usize]); 8] = [
    (Rescue, &[7]),
    (Rescue, &[3, 2, 2]),
    (Rescue, &[3, 4]),
    (Path, &[5]),
    (Path, &[1, 2, 2]),
    (Path, &[1, 4]),
    (Infinite, &[4]),
    (Infinite, &[2, 2]),
];

fn numbers(format: Format, case: usize) -> Vec<usize> {
    match format {
        Rescue => vec![30, 20, 9, 1, 2, 3 + 2 * case, 4],
        Path => vec![30, 0, 1, 2 + 3 * case, 7],
        Infinite => vec![1, 2, 7 + 3 * case, 9],
    }
}

/// The lines of a right input, each with its case. T belongs to case 0.
fn laid_out(format: Format, layout: &[usize], cases: usize) -> Vec<(usize, Vec<usize>)> {
    let mut lines = vec![(0, vec![cases]); usize::from(format != Infinite)];
    for case in 1..=cases {
        let mut rest = numbers(format, case).into_iter();
        for &count in layout {
            lines.push((case, rest.by_ref().take(count).collect()));
        }
    }
    lines
}

fn written(lines: &[(usize, Vec<usize>)]) -> String {
    let line = |(_, numbers): &(_, Vec<_>)| format!("{numbers:?}\n").replace(['[', ']', ','], "");
    lines.iter().map(line).collect()
}

#[test]
fn a_line_with_a_number_missing_or_added_is_blamed_and_no_answer_is_shifted() {
    for ((format, layout), cases) in LAYOUTS.into_iter().flat_map(|each| [(each, 2), (each, 5)]) {
        let clean = laid_out(format, layout, cases);
        let text = written(&clean);
        let right: Vec<_> = Judge::new(format, &text).collect();
        for place in (0..clean.len()).filter(|&place| clean[place].0 > 0) {
            for added in [false, true] {
                let mut lines = clean.clone();
                let (case, line) = &mut lines[place];
                if added {
                    line.insert(0, 3);
                } else {
                    line.remove(0);
                }
                // A line that lost its only number is blank, so the next line is blamed.
                let blamed = place + 1 + usize::from(line.is_empty());
                let cases_before = *case - 1;
                let text = written(&lines);
                let mut items: Vec<_> = Judge::new(format, &text).collect();
                let error = items.pop().unwrap().unwrap_err();
                assert_eq!(error.line() as usize, blamed, "{text}{error}");
                assert_eq!(items, right[..cases_before], "{text}");
            }
        }
    }
}

#[test]
fn the_message_gives_both_counts() {
    assert_eq!(
        judged(Infinite, "1 2 7 9\n0 0 1\n0 0 2 2\n0 0 3 3\n"),
        "5\n[line 2, case 2: too few numbers on this line: 3, where the layout calls for 4]"
    );
    assert_eq!(
        judged(Rescue, "1\n3 2 1\n1 1 1\n3 1\n"),
        "[line 3, case 1: too many numbers on this line: 3, where the layout calls for 2]"
    );
}

#[test]
fn a_missing_count_is_named() {
    for (format, layout) in LAYOUTS.into_iter().filter(|each| each.0 != Infinite) {
        for cases in [1, 3] {
            assert_eq!(
                judged(format, written(&laid_out(format, layout, cases)[1..])),
                "[line 1: T, the number of cases, seems to be missing before this line]"
            );
        }
    }
}

#[test]
fn an_input_with_all_its_numbers_may_break_its_lines_anywhere() {
    for (format, layout) in LAYOUTS {
        let clean = written(&laid_out(format, layout, 5));
        let right = judged(format, &clean);
        assert!(!right.contains('['), "{right}");
        for (at, blank) in clean.match_indices([' ', '\n']) {
            let other = if blank == " " { "\n" } else { " " };
            let text = [&clean[..at], other, &clean[at + 1..]].concat();
            assert_eq!(judged(format, &text), right, "{text}");
        }
    }
}

#[test]
fn no_line_is_blamed_when_the_lines_follow_no_pattern() {
    for (format, input, ending) in [
        (Path, "1\n8\n0\n0\n1", "the input ends, and T is 1]"),
        (Infinite, "1 2 7\n9 1 2\n7 9 1\n2", "but the input ends]"),
        (Path, "3\n8 0 0\n1 2\n8 0 0 1 2", "ends, and T is 3]"),
        (Infinite, "1 2 7 9 ok\n1 2 7 9", "for xp, not \"ok\"]"),
    ] {
        let output = judged(format, input);
        assert!(output.ends_with(ending), "{output}");
    }
}
