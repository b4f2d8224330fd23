//! Wrong programs, and the inputs that they shrink to.

use std::fs;

use crate::support::{check_python, check_script, scratch};

/// A program that is right, except that it runs `action` if `awk` finds `condition` on a line.
fn right_unless(format: &str, condition: &str, action: &str) -> String {
    format!(
        r#"input=$(cat)
        echo "$input" | awk '{condition} {{ exit 1 }}' || {{ {action}; }}
        echo "$input" | "$KNIGHTWAVE" {format}"#
    )
}

#[test]
fn usual_mistakes_shrink_to_their_smallest_case() {
    for (format, mistake, input, expected, actual) in [
        ("path", "no-edges", "1 / 4 / 0 0 / 1 1", "4", "2"),
        ("infinite", "no-exception", "0 0 2 2", "4", "2"),
        (
            "rescue",
            "stops-early",
            "1 / 2 3 1 / 1 2 / 1 1",
            "1",
            "OH,NO!",
        ),
        (
            "rescue",
            "king-waits",
            "1 / 2 3 1 / 1 1 / 2 3",
            "OH,NO!",
            "1",
        ),
    ] {
        let Some(report) = check_python(format, "200", mistake) else {
            return;
        };
        report.assert_fails_with(&format!("expected `{expected}`, but got `{actual}`"));
        assert_eq!(report.section("Input"), input, "{mistake}");
        assert!(report.section("Expected output").ends_with(expected));
        assert!(report.section("Actual output").ends_with(actual));
        assert!(!report.output.contains("not reset"));
    }
}

#[test]
fn state_that_is_not_reset_needs_two_cases() {
    let Some(report) = check_python("path", "200", "not-reset") else {
        return;
    };
    report.assert_fails_with("so something is not reset between them");
    assert!(report.section("Input").starts_with("2 / 4 / "));
}

#[test]
fn a_failure_at_full_size_shrinks_to_its_threshold() {
    for (format, condition, input) in [
        ("path", "NF == 1 && $1 > 100", "1 / 101 / 0 0 / 0 0"),
        ("rescue", "NF == 3 && $2 > 512", "1 / 2 513 1 / 1 2 / 1 1"),
        ("infinite", "$3 < -32768", "0 0 -32769 0"),
    ] {
        let report = check_script(&[format], &right_unless(format, condition, "exit 3"));
        report.assert_fails_with("exit status 3");
        assert_eq!(report.section("Input"), input);
    }
}

#[test]
fn a_failure_that_needs_many_cases_keeps_just_enough() {
    let script = right_unless("path", "NR == 1 && $1 > 3", "exit 1");
    let input = check_script(&["path"], &script).section("Input");
    assert_eq!(input, format!("4{}", " / 4 / 0 0 / 0 0".repeat(4)));
}

#[test]
fn labels_are_explained_and_not_blamed_on_state() {
    for (edit, label, count) in [
        ("/Case/d", "Case #1:", "1"),
        ("s/#//", "Case #1:", "1"),
        ("s/#[0-9]*/#1/", "Case #2:", "2"),
    ] {
        let script = format!(r#""$KNIGHTWAVE" rescue | sed '{edit}'"#);
        let report = check_script(&["rescue"], &script);
        report.assert_fails_with(&format!("expected the label `{label}`"));
        assert!(report.section("Input").starts_with(count));
        assert!(!report.output.contains("not reset"));
    }
}

#[test]
fn answers_that_run_together_are_not_blamed_on_state() {
    let report = check_script(&["path"], r#""$KNIGHTWAVE" path | tr -d '\n'"#);
    report.assert_fails_with("Only the spacing differs");
    assert!(!report.output.contains("not reset"));
}

#[test]
fn only_tokens_are_compared() {
    let script = r#""$KNIGHTWAVE" rescue | tr '\n' '\t'; printf '\r\n\n'"#;
    assert_eq!(check_script(&["rescue"], script).status, Some(0));
    check_script(&["path"], r#""$KNIGHTWAVE" path; echo done"#)
        .assert_fails_with("expected nothing after the last answer, but got `done`");
}

#[test]
fn a_failure_that_does_not_repeat_is_not_blamed_on_state() {
    let mark = scratch("failed-once");
    let action = format!("[ -e '{0}' ] || {{ : > '{0}'; exit 1; }}", mark.display());
    let report = check_script(&["path"], &right_unless("path", "NR == 7", &action));
    report.assert_fails_with("passed this same input when run again");
    assert!(!report.output.contains("not reset"));
}

#[test]
fn shrinking_gives_up_after_twelve_timeouts() {
    let log = scratch("timeouts");
    let action = format!("echo >> '{}'; sleep 600", log.display());
    let script = right_unless("infinite", "$1 < -9000 && $4 > 9000", &action);
    let report = check_script(
        &["infinite", "--cases", "8", "--time-limit", "0.4"],
        &script,
    );
    report.assert_fails_with("Timeout");
    assert!(fs::read_to_string(log).unwrap_or_default().len() <= 1 + 12);
}

#[test]
fn a_timeout_on_a_small_board_counts_its_squares() {
    let script = right_unless("path", "NR > 1 && NF == 1 && $1 > 4", "sleep 600");
    let report = check_script(&["path", "--time-limit", "2"], &script);
    report.assert_fails_with("still running at the time limit of 2 s");
    report.assert_fails_with("squares, and BFS takes each of them once");
    assert!(!report.output.contains("raise --time-limit"), "{report:#?}");
}
