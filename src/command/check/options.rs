//! The subcommand's arguments.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use knightwave::Format;

#[derive(Args)]
pub struct Options {
    /// The contest that the program solves
    #[arg(value_parser = formats())]
    pub format: Format,
    /// How many cases to try [default: 1000, or 200 for infinite]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The address of the knightwave page, for the link [default: that of `npm start`]
    #[arg(long, value_name = "URL", value_parser = address)]
    pub site: Option<String>,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Options {
    pub fn cases(&self) -> usize {
        match (self.cases, self.format) {
            (Some(cases), _) => cases as usize,
            // Each of these costs a run of its own.
            (None, Format::Infinite) => 200,
            (None, _) => 1000,
        }
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["rescue", "path", "infinite"]).map(|name| match &*name {
        "rescue" => Format::Rescue,
        "path" => Format::Path,
        _ => Format::Infinite,
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds from 0.001 to 86400")
}

fn address(text: &str) -> Result<String, &'static str> {
    if text.is_empty() || text.contains(char::is_control) {
        return Err("expected an address, such as https://example.org/knightwave/");
    }
    Ok(text.replace(' ', "%20"))
}
