//! Options, exit statuses and progress.

use std::fs;

use crate::support::{check, check_script, scratch};

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    for (options, cause) in [
        (&["paths"][..], "'path'"),
        (&["path", "--cases", "0"], "--cases"),
        (&["path", "--seed", "x"], "--seed"),
        (&["path", "--time-limit", "0"], "seconds"),
        (&["path", "--time-limit", "NaN"], "seconds"),
        (&["path", "--time-limit", "1e99"], "seconds"),
        (&["path", "--site", ""], "address"),
    ] {
        let report = check(options, &["true"]);
        assert_eq!((report.status, &*report.output), (Some(2), ""));
        assert!(report.errors.contains(cause), "{report:#?}");
    }
    assert_eq!(check(&["path"], &[]).status, Some(2));
}

#[test]
fn a_command_that_cannot_start_exits_2() {
    for (program, hint) in [
        ("no-such-program", "No such file"),
        ("sh solution.sh", "no shell"),
        ("Cargo.toml", "`./Cargo.toml`"),
        ("tests/check/solution.py", "interpreter"),
    ] {
        let report = check(&["path"], &[program]);
        assert_eq!((report.status, &*report.output), (Some(2), ""));
        assert!(report.errors.contains(&format!("cannot start `{program}`")));
        assert!(report.errors.contains(hint), "{report:#?}");
    }
}

#[test]
fn only_a_failing_input_is_saved() {
    let path = scratch("saved.in");
    let options = ["path", "--cases", "3", "--save", path.to_str().unwrap()];
    assert_eq!(
        check_script(&options, r#""$KNIGHTWAVE" path"#).status,
        Some(0)
    );
    assert!(!path.exists());
    check(&options, &["true"]).assert_fails_with("is saved in");
    assert_eq!(fs::read_to_string(&path).unwrap(), "1\n4\n0 0\n0 0\n");
}

#[test]
fn a_failed_save_still_prints_the_input() {
    let report = check(&["infinite", "--save", "no-such-folder/a.in"], &["true"]);
    assert_eq!(
        (report.status, &*report.section("Input")),
        (Some(1), "0 0 0 0")
    );
    assert!(
        report
            .errors
            .contains("cannot save the input in no-such-folder/a.in: ")
    );
}

#[test]
fn the_link_counts_from_0_and_follows_the_site() {
    let fragment = "#v=2&scene=rescue&board=2x3&axes=x-y-1&deadline=1&king=1,1&knight=2,1&end\n";
    check(&["rescue"], &["true"]).assert_fails_with(&format!("http://127.0.0.1:8123/{fragment}"));
    for (site, page) in [
        ("https://example.org/kw", "https://example.org/kw/"),
        ("https://example.org/#old", "https://example.org/"),
        ("dist/site/index.html", "dist/site/index.html"),
    ] {
        check(&["rescue", "--site", site], &["true"])
            .assert_fails_with(&format!("\n{page}{fragment}"));
    }
}

#[test]
fn the_link_of_a_python_file_opens_it_with_its_input() {
    let file = scratch("linked.py");
    // The link does not depend on what runs the file.
    let program = ["true", "-u", file.to_str().unwrap()];
    fs::write(&file, "print(1 + 2 & 3)  # é%\n").unwrap();
    let fragment = "#v=2&program=print%281+%2B+2+%26+3%29++%23+%C3%A9%25%0A\
                    &input=1%0A2+3+1%0A1+1%0A2+1%0A&end\n";
    for (site, page) in [
        ("https://example.org", "https://example.org/check.html"),
        (
            "https://example.org/kw/#old",
            "https://example.org/kw/check.html",
        ),
        (
            "https://example.org/kw/index.html",
            "https://example.org/kw/check.html",
        ),
        (
            "https://example.org/kw?a=/b",
            "https://example.org/kw/check.html?a=/b",
        ),
        ("index.html", "check.html"),
    ] {
        check(&["rescue", "--site", site], &program)
            .assert_fails_with(&format!("\n{page}{fragment}"));
    }

    for (text, link) in [
        (vec![b'#'; 100_000], "/check.html#v=2&program="),
        (vec![b'#'; 100_001], "/#v=2&scene=rescue"),
        (vec![0xff], "/#v=2&scene=rescue"),
    ] {
        fs::write(&file, text).unwrap();
        check(&["rescue"], &program).assert_fails_with(link);
    }
}

#[test]
fn a_log_gets_a_few_whole_lines_of_progress() {
    let report = check_script(&["path"], r#""$KNIGHTWAVE" path"#);
    assert!(
        report
            .errors
            .starts_with("Checking: 0 of 1000 cases passed\n")
    );
    assert!((2..=10).contains(&report.errors.lines().count()));
    assert!(!report.errors.contains('\r'));
}
