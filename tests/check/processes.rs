//! Programs that misbehave.

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::support::{check_script, command, scratch};

/// Starts a grandchild that would outlast the tests, and notes its id and the child's.
fn with_grandchild(ids: &Path, prefix: &str, rest: &str) -> String {
    format!(
        "{prefix} sleep 600 & echo $$ $! >> '{}'; {rest}",
        ids.display()
    )
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[track_caller]
fn assert_all_ended(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    assert!(!ids.is_empty());
    for id in ids.split_whitespace() {
        assert!(eventually(|| !signal("0", id)), "{id} still runs");
    }
}

fn signal(name: &str, id: &str) -> bool {
    let script = format!("kill -{name} {id} 2> /dev/null");
    let status = Command::new("sh").args(["-c", &script]).status();
    status.unwrap().success()
}

#[test]
fn a_hang_is_ended_with_all_that_it_started() {
    let ids = scratch("hang");
    let script = with_grandchild(&ids, "trap '' TERM INT;", "wait");
    let report = check_script(&["path", "--time-limit", "2"], &script);
    report.assert_fails_with("still running at the time limit of 2 s");
    report.assert_fails_with("never read its input");
    assert_eq!(report.section("Input"), "1 / 4 / 0 0 / 0 0");
    assert_all_ended(&ids);
}

#[test]
fn a_grandchild_that_holds_the_pipes_does_not_fail_a_right_program() {
    let ids = scratch("holder");
    let script = with_grandchild(&ids, "", r#""$KNIGHTWAVE" path"#);
    let report = check_script(&["path", "--cases", "5"], &script);
    assert_eq!(report.status, Some(0));
    assert_all_ended(&ids);
}

#[test]
#[cfg(target_os = "linux")]
fn a_grandchild_that_leaves_the_group_is_ended_too() {
    let ids = scratch("stray");
    let script = with_grandchild(&ids, "setsid", r#"sleep 0.2; "$KNIGHTWAVE" path"#);
    let report = check_script(&["path", "--cases", "1"], &script);
    assert_eq!(report.status, Some(0));
    assert_all_ended(&ids);
}

#[test]
fn an_interrupted_check_leaves_nothing_running() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let ids = scratch("interrupted");
        let script = with_grandchild(&ids, "", "wait");
        let mut check = command(&["path", "--time-limit", "600"], &["sh", "-c", &script])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        assert!(eventually(
            || fs::read(&ids).is_ok_and(|ids| !ids.is_empty())
        ));
        assert!(signal(name, &check.id().to_string()));
        assert_eq!(check.wait().unwrap().signal(), Some(number));
        assert_all_ended(&ids);
    }
}

#[test]
fn endless_output_is_cut_off() {
    for script in ["yes", r"yes | tr -d '\n'"] {
        let report = check_script(&["path", "--time-limit", "600"], script);
        report.assert_fails_with("printed over 1 MiB");
        assert!(report.output.len() < 1000);
    }
}

#[test]
fn unread_input_is_mentioned_only_when_the_answer_is_wrong() {
    let report = check_script(&["path", "--cases", "1"], "exec <&-; echo 0");
    assert_eq!(report.status, Some(0));
    check_script(&["path"], "echo 0").assert_fails_with("never read its input");
    let report = check_script(&["path"], "read count");
    report.assert_fails_with("expected `0`, but the output ends");
    assert!(!report.output.contains("never read"));
}

#[test]
fn a_crash_shows_its_cause_and_the_end_of_standard_error() {
    let script = r#""$KNIGHTWAVE" path; yes noise | head -n 500000 >&2; echo boom >&2; exit 7"#;
    let report = check_script(&["path"], script);
    report.assert_fails_with("ended with exit status 7");
    assert!(report.section("Standard error").ends_with("noise / boom"));
    assert!(report.output.len() < 1000);
    check_script(&["path"], "ulimit -c 0; kill -SEGV $$")
        .assert_fails_with("killed by signal 11 (SIGSEGV)");
}

#[test]
fn control_characters_are_spelled_out() {
    let script = r"say() { printf '\033[2J\007\377\r\302\233'; }; say; say >&2";
    let report = check_script(&["path"], script);
    report.assert_fails_with(r"\u{1b}[2J\u{7}");
    assert!(!report.output.replace('\n', "").contains(char::is_control));
}

#[test]
#[cfg(target_os = "linux")]
fn standard_input_is_a_file_that_has_a_size_and_can_be_opened_again() {
    let script = r#"[ -f /dev/stdin ] && head -c "$(stat -Lc %s /dev/stdin)" /dev/stdin | "$KNIGHTWAVE" path"#;
    let report = check_script(&["path", "--cases", "20"], script);
    assert_eq!(report.status, Some(0), "{report:#?}");
}
