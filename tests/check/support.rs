//! Starts a check, and reads its report.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const KNIGHTWAVE: &str = env!("CARGO_BIN_EXE_knightwave");

#[derive(Debug)]
pub struct Report {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Report {
    pub fn of(mut command: Command) -> Self {
        let result = command.output().unwrap();
        Self {
            status: result.status.code(),
            output: String::from_utf8(result.stdout).unwrap(),
            errors: String::from_utf8(result.stderr).unwrap(),
        }
    }

    /// The lines under a title, joined by ` / `.
    #[track_caller]
    pub fn section(&self, title: &str) -> String {
        let mut lines = self.output.lines();
        assert!(lines.any(|line| line == format!("{title}:")), "{self:#?}");
        let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        lines.join(" / ")
    }

    #[track_caller]
    pub fn assert_fails_with(&self, words: &str) {
        assert_eq!(self.status, Some(1), "{self:#?}");
        assert!(self.output.contains(words), "{self:#?}");
    }
}

/// The program can get right answers from `$KNIGHTWAVE`.
pub fn command(options: &[&str], program: &[&str]) -> Command {
    let mut command = Command::new(KNIGHTWAVE);
    command.env("KNIGHTWAVE", KNIGHTWAVE);
    command.arg("check").args(options).arg("--").args(program);
    command
}

pub fn check(options: &[&str], program: &[&str]) -> Report {
    Report::of(command(options, program))
}

pub fn check_script(options: &[&str], script: &str) -> Report {
    check(options, &["sh", "-c", script])
}

/// Checks `solution.py`, unless there is no Python.
pub fn check_python(format: &str, cases: &str, mistake: &str) -> Option<Report> {
    if Command::new("python3").arg("--version").output().is_err() {
        eprintln!("skipped: python3 is not installed");
        return None;
    }
    Some(check(
        &[format, "--cases", cases, "--time-limit", "600"],
        &["python3", "-S", "tests/check/solution.py", format, mistake],
    ))
}

/// A path at which there is no file yet.
pub fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("check-{name}"));
    let _ = fs::remove_file(&path);
    path
}
