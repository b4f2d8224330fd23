//! The command, run as a user runs it.

#![cfg(feature = "cli")]

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

fn start(arguments: &[&str], input: &[u8]) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_knightwave"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child
}

/// The exit status, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    finish(start(arguments, input.as_bytes()))
}

fn success(output: &str) -> (i32, String, String) {
    (0, output.into(), String::new())
}

#[test]
fn with_no_file_or_a_dash_it_reads_standard_input() {
    assert_eq!(run(&["infinite"], "1 2 7 9"), success("5\n"));
    assert_eq!(run(&["path", "-"], "1\n8\n0 0\n7 0\n"), success("5\n"));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let text = "\u{feff}样例输入\r\n1 2 7 9\r\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(finish(start(&["infinite"], &bytes)), success("5\n"));
    }
    assert_eq!(run(&["infinite"], text), success("5\n"));
    let (status, _, error) = finish(start(&["infinite"], b"1\0 \x002\0"));
    assert!(status == 1 && error.contains("binary file"), "{error}");
}

#[test]
fn the_generated_files_match_byte_for_byte() {
    for format in ["rescue", "path", "infinite"] {
        let expected = fs::read_to_string(format!("tests/data/{format}.out")).unwrap();
        assert_eq!(
            run(&[format, &format!("tests/data/{format}.in")], ""),
            success(&expected)
        );
    }
}

#[test]
#[ignore = "needs the public data"]
fn real_judge_data_gives_412_answers_and_one_error() {
    let folder = env::var_os("KNIGHTWAVE_PUBLIC_DATA")
        .map_or_else(|| "../shared/cases/public".into(), PathBuf::from)
        .join("knight-moves");
    assert!(folder.exists(), "{} is missing", folder.display());
    let mut equal = 0;
    let mut errors = String::new();
    for number in 1..=5 {
        let input = folder.join(format!("a{number}.in"));
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let (status, output, error) = run(&["path", input.to_str().unwrap()], "");
        assert_eq!(status, i32::from(number == 3));
        equal += output
            .lines()
            .zip(expected.lines())
            .filter(|(a, b)| a == b)
            .count();
        errors += &error;
    }
    assert_eq!((equal, errors.lines().count()), (412, 1));
    assert!(
        errors.contains("line 10, column 1, case 3: target (300, 299) is off the 300×300 board")
    );
}

#[test]
fn errors_go_to_standard_error_with_status_1() {
    let (status, output, error) = run(&["path"], "2\n8 0 0 9 9\n8 0 0 1 2");
    assert_eq!((status, &*output), (1, "error\n1\n"));
    assert_eq!(
        error,
        "knightwave: line 2, column 7, case 1: target (9, 9) is off the 8×8 board\n"
    );
    for unreadable in ["no-such-file.in", "tests"] {
        let (status, _, error) = run(&["path", unreadable], "");
        assert_eq!(status, 1);
        assert!(error.starts_with(&format!("knightwave: cannot read {unreadable}: ")));
    }
}

#[test]
fn input_past_the_limit_is_refused() {
    const LENGTH: usize = (64 << 20) + 1;
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("too-large.in");
    fs::File::create(&path)
        .unwrap()
        .set_len(LENGTH as u64)
        .unwrap();
    let results = [
        run(&["path", path.to_str().unwrap()], ""),
        finish(start(&["path"], &vec![0; LENGTH])),
    ];
    fs::remove_file(path).unwrap();
    for (status, output, error) in results {
        assert_eq!((status, &*output), (1, ""));
        assert!(error.ends_with("over the limit of 64 MiB\n"), "{error}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = start(&["infinite"], &b"0 0 0 99999999\n".repeat(50_000));
    drop(child.stdout.take());
    assert_eq!(finish(child), success(""));
}

#[test]
fn every_format_has_help_and_a_version() {
    let version = env!("CARGO_PKG_VERSION");
    for format in ["rescue", "path", "infinite"] {
        for (flag, expected) in [
            ("-h", format),
            ("--help", format),
            ("-V", version),
            ("--version", version),
        ] {
            for arguments in [&[flag][..], &[format, flag]] {
                let (status, output, _) = run(arguments, "");
                assert!(status == 0 && output.contains(expected), "{arguments:?}");
            }
        }
    }
    assert_eq!(
        run(&["--version"], ""),
        success(&format!("knightwave {version}\n"))
    );
    assert!(run(&["rescue", "--help"], "").1.contains("N M K"));
}

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&[][..], "Usage"),
        (&["paths"], "'path'"),
        (&["path", "--no-such-flag"], "--no-such-flag"),
    ] {
        let (status, output, error) = run(arguments, "");
        assert_eq!((status, &*output), (2, ""));
        assert!(error.contains(cause), "{error}");
    }
}
