//! `knightwave check`: tests someone's program against a judge format.

mod case;
mod compare;
mod edges;
mod excerpt;
mod generate;
mod input;
mod link;
mod options;
mod process;
mod progress;
mod report;
mod shrink;
mod trial;

use std::{
    fs,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

pub use options::Options;
use process::{Program, Stop};
use progress::Progress;
use trial::Failure;

const PROGRAM_FAILED: u8 = 1;
const CANNOT_CHECK: u8 = 2;

pub fn run(options: &Options) -> ExitCode {
    let program = match Program::new(&options.command, options.time_limit) {
        Ok(program) => program,
        Err(error) => {
            complain(&format!("cannot watch for Ctrl-C: {error}"));
            return CANNOT_CHECK.into();
        }
    };
    let status = match first_failure(&program, options) {
        Ok(None) => {
            print(&report::success(options));
            ExitCode::SUCCESS
        }
        Ok(Some(failure)) => {
            let finding = shrink::shrink(&program, failure);
            print(&report::failure(&finding, options));
            save(&finding.failure, options);
            PROGRAM_FAILED.into()
        }
        Err(stop) => {
            complain(&stop.to_string());
            CANNOT_CHECK.into()
        }
    };
    program.pass_on_interrupt();
    status
}

fn first_failure(program: &Program, options: &Options) -> Result<Option<Failure>, Stop> {
    let total = options.cases();
    let mut progress = Progress::new();
    let mut passed = 0;
    for input in generate::inputs(options.format, total, options.seed) {
        let status = format!("Checking: {passed} of {total} cases passed");
        progress.show(passed * 10 / total, &status);
        if let Some(failure) = trial::attempt(program, &input, program.time_limit)? {
            return Ok(Some(failure));
        }
        passed += input.cases.len();
    }
    Ok(None)
}

fn save(failure: &Failure, options: &Options) {
    let Some(path) = &options.save else { return };
    let name = path.display();
    match fs::write(path, failure.input.text()) {
        Ok(()) => print(&format!("The input is saved in {name}.\n")),
        Err(error) => complain(&format!("cannot save the input in {name}: {error}")),
    }
}

fn print(text: &str) {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the output: {error}"));
        }
        _ => {}
    }
}

fn complain(message: &str) {
    // If standard error is closed, the exit status is all that is left to say it.
    let _ = writeln!(io::stderr(), "knightwave: {message}");
}
