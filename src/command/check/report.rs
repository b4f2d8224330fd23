//! The words of the result.

use std::{process::ExitStatus, time::Duration};

use super::{
    compare::Difference,
    excerpt::{head, printable, tail},
    link::{LOCAL_SITE, figure_link, program_link, python_source},
    options::Options,
    process::MAX_OUTPUT_MIB,
    shrink::Finding,
    trial::{Failure, Fault},
};

const SPARE_OUTPUT_LINES: usize = 10;
const ERROR_LINES: usize = 15;
/// A BFS of so many squares takes a moment in any language.
const FEW_SQUARES: i64 = 10_000;

pub fn success(options: &Options) -> String {
    let seed = options.seed;
    match options.cases() {
        1 => format!("Passed: the 1 case agrees (seed {seed}).\n"),
        cases => format!("Passed: all {cases} cases agree (seed {seed}).\n"),
    }
}

pub fn failure(finding: &Finding, options: &Options) -> String {
    let Failure { input, run, .. } = &finding.failure;
    let expected = input.expected();
    let output_lines = expected.lines().count() + SPARE_OUTPUT_LINES;
    let mut summary = vec![headline(&finding.failure, options)];
    if finding.failure.timed_out() && run.read_input {
        summary.push(why_slow(&finding.failure));
    }
    summary.extend(hints(finding).into_iter().map(String::from));
    let mut paragraphs = vec![
        summary.join("\n"),
        section("Input", &input.text()),
        section("Expected output", &expected),
        section("Actual output", &head(&run.output, output_lines)),
    ];
    if !run.errors.is_empty() {
        paragraphs.push(section("Standard error", &tail(&run.errors, ERROR_LINES)));
    }
    paragraphs.push(link(&finding.failure, options));
    paragraphs.join("\n\n") + "\n"
}

fn section(title: &str, text: &str) -> String {
    match text.trim_end() {
        "" => format!("{title}:\n(nothing)"),
        text => format!("{title}:\n{text}"),
    }
}

fn headline(failure: &Failure, options: &Options) -> String {
    match &failure.fault {
        Fault::Wrong(difference) => wrong_output(difference),
        Fault::Crash(status) => format!("Crash: the program {}.", death(*status)),
        Fault::Timeout(waited) => timeout(*waited, options.time_limit),
        Fault::Flood => {
            format!("Too much output: the program printed over {MAX_OUTPUT_MIB} MiB.")
        }
    }
}

fn timeout(waited: Duration, limit: Duration) -> String {
    let headline = format!(
        "Timeout: the program was still running at the time limit of {} s.",
        limit.as_secs_f64()
    );
    if waited == limit {
        return headline;
    }
    let waited = waited.as_millis() as f64 / 1000.0;
    format!("{headline}\nOn the smaller input below, it was stopped after {waited} s.")
}

fn why_slow(failure: &Failure) -> String {
    let cases = &failure.input.cases;
    let squares: i64 = cases.iter().map(|case| case.size[0] * case.size[1]).sum();
    if !(1..=FEW_SQUARES).contains(&squares) {
        return "If it is only slow, raise --time-limit.".into();
    }
    let boards = if cases.len() == 1 {
        "That board has"
    } else {
        "Those boards have"
    };
    format!(
        "{boards} only {squares} squares, and BFS takes each of them once. Look for a loop that \
         never ends, and mark a square when it joins the queue, not when it leaves."
    )
}

fn wrong_output(difference: &Difference) -> String {
    let case = difference.case + 1;
    let actual = difference.actual.as_ref().map_or_else(
        || "the output ends".into(),
        |token| format!("got `{}`", printable(&String::from_utf8_lossy(token))),
    );
    match &difference.expected {
        None => format!("Wrong output: expected nothing after the last answer, but {actual}."),
        Some(_) if difference.in_label => format!(
            "Wrong output: expected the label `Case #{case}:`, but {actual}.\n\
             Each answer needs the line `Case #i:` above it, with i counted from 1."
        ),
        Some(token) => format!("Wrong answer in case {case}: expected `{token}`, but {actual}."),
    }
}

fn death(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("was killed by signal {signal} ({name})"),
            None => format!("was killed by signal {signal}"),
        };
    }
    match status.code() {
        // Windows gives its exceptions as negative codes, which are known by their hexadecimal.
        Some(code) if code < 0 => format!("ended with exit status {code:#X}"),
        Some(code) => format!("ended with exit status {code}"),
        None => format!("ended with {status}"),
    }
}

fn hints(finding: &Finding) -> Vec<&'static str> {
    let failure = &finding.failure;
    let mut hints = Vec::new();
    if !failure.run.read_input && !matches!(failure.fault, Fault::Crash(_)) {
        hints.push("It never read its input, which comes on standard input.");
    }
    if matches!(&failure.fault, Fault::Wrong(difference) if difference.only_spacing) {
        hints.push("Only the spacing differs: a space or a line break is missing, or is extra.");
    } else if finding.flaky {
        hints.push(
            "It passed this same input when run again. Look for memory that is never set, or \
             for randomness.",
        );
    } else if finding.each_passes_alone {
        hints.extend(why_several_cases(failure));
    }
    if finding.cut_short {
        hints.push("Shrinking stopped early, so a smaller input may fail too.");
    }
    hints
}

fn why_several_cases(failure: &Failure) -> Option<&'static str> {
    Some(match &failure.fault {
        Fault::Wrong(difference) if difference.answers_agree => return None,
        Fault::Timeout(_) => {
            "Each case passes alone. Either their times add up, or something is not reset \
             between them."
        }
        Fault::Wrong(Difference { actual: None, .. }) => {
            "Each case passes alone. Either something is not reset between them, or it does not \
             print a line for each of the T cases."
        }
        _ if failure.input.cases.len() > 2 => {
            "Each case passes alone. Either something is not reset between them, or an array is \
             too small for this many cases."
        }
        _ => {
            "Each case passes alone, so something is not reset between them. Look at the visited \
             marks, the distances, the queue and any counter."
        }
    })
}

fn link(failure: &Failure, options: &Options) -> String {
    let (site, note) = match &options.site {
        Some(site) => (site.as_str(), ""),
        None => (LOCAL_SITE, " (while `npm start` runs; or give --site)"),
    };
    if let Some(program) = python_source(&options.command) {
        let link = program_link(site, &program, &failure.input.text());
        return format!("Watch your program on this input{note}:\n{link}");
    }
    let suspect = failure.suspect();
    let title = match failure.input.cases.len() {
        1 => "Figure".into(),
        _ => format!("Figure of case {}", suspect + 1),
    };
    let link = figure_link(site, &failure.input.cases[suspect]);
    format!("{title}{note}:\n{link}")
}
