//! What a program is given.

use std::fs;

use crate::support::{check_python, check_script, scratch};

/// The cases of each run that a right program gets.
fn runs(name: &str, options: &[&str]) -> Vec<Vec<Vec<i64>>> {
    let format = options[0];
    let log = scratch(name);
    let script = format!(
        r#"tee -a '{0}' | "$KNIGHTWAVE" {format} && echo end >> '{0}'"#,
        log.display()
    );
    let report = check_script(options, &script);
    assert_eq!(report.status, Some(0), "{report:#?}");
    let cases = |run: &str| {
        let mut numbers: Vec<i64> = run.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let (count, length) = match format {
            "rescue" => (numbers.remove(0), 7),
            "path" => (numbers.remove(0), 5),
            _ => (1, 4),
        };
        assert!((1..=50).contains(&count) && numbers.len() == count as usize * length);
        numbers.chunks(length).map(<[_]>::to_vec).collect()
    };
    let log = fs::read_to_string(log).unwrap();
    log.split_terminator("end\n").map(cases).collect()
}

#[test]
fn independent_solutions_pass() {
    for (format, cases) in [("rescue", "200"), ("path", "40"), ("infinite", "40")] {
        let Some(report) = check_python(format, cases, "none") else {
            return;
        };
        let passed = format!("Passed: all {cases} cases agree (seed 1).\n");
        assert_eq!((report.status, report.output), (Some(0), passed));
    }
}

#[test]
fn rescues_stay_in_range_and_reach_its_ends() {
    let runs = runs("rescues", &["rescue"]);
    assert!(runs.iter().any(|run| run.len() == 50));
    assert!(runs.iter().any(|run| run.len() == 2 && run[0] == run[1]));
    let cases = runs.concat();
    assert_eq!(cases.len(), 1000);
    for case in &cases {
        let [rows, columns, deadline, king_x, king_y, x, y] = case[..] else {
            unreachable!()
        };
        let on_board = |x, y| (1..=rows).contains(&x) && (1..=columns).contains(&y);
        let leaps = |dx: i64| (-2..=2).any(|dy| (dx * dy).abs() == 2 && on_board(x + dx, y + dy));
        assert!((2..=1000).contains(&rows) && (2..=1000).contains(&columns));
        assert!((1..=200).contains(&deadline), "{case:?}");
        assert!(on_board(king_x, king_y) && on_board(x, y), "{case:?}");
        assert!(
            (king_x, king_y) != (x, y) && (-2..=2).any(leaps),
            "{case:?}"
        );
    }
    let (small, full) = cases.split_at(990);
    assert!(small.iter().all(|case| case[0].max(case[1]) <= 60));
    assert!(full.iter().any(|case| case[..3] == [1000, 1000, 200]));
}

#[test]
fn paths_stay_in_range_and_reach_its_ends() {
    let cases = runs("paths", &["path"]).concat();
    for case in &cases {
        assert!((4..=300).contains(&case[0]));
        assert!(case[1..].iter().all(|at| (0..case[0]).contains(at)));
    }
    assert_eq!(cases[0], [4, 0, 0, 0, 0]);
    assert!(cases[988..].contains(&vec![300, 0, 0, 299, 299]));
}

#[test]
fn infinite_coordinates_stay_in_range_and_reach_its_ends() {
    let numbers = runs("offsets", &["infinite"]).concat().concat();
    assert_eq!(numbers.len(), 200 * 4);
    assert_eq!(numbers.iter().min(), Some(&-9_999_999));
    assert_eq!(numbers.iter().max(), Some(&9_999_999));
}

#[test]
fn the_count_of_cases_is_exact() {
    for format in ["rescue", "path", "infinite"] {
        for count in [1, 2, 3, 4, 17] {
            let runs = runs("count", &[format, "--cases", &count.to_string()]);
            assert_eq!(runs.concat().len(), count);
        }
    }
}

#[test]
fn the_seed_decides_the_inputs() {
    let with_seed = |seed| runs("seed", &["path", "--cases", "30", "--seed", seed]);
    assert_eq!(with_seed("7"), with_seed("7"));
    assert_ne!(with_seed("7"), with_seed("8"));
}
