//! The links that open a failure: in Check my code, or as a figure.

use std::{ffi::OsString, fmt::Write, fs, path::Path};

use knightwave::Format;

use super::case::Case;

/// Where `npm start` serves the page, unless that port is taken.
pub const LOCAL_SITE: &str = "http://127.0.0.1:8123/";

/// The most that Check my code takes.
const MAX_PROGRAM_BYTES: u64 = 100_000;

pub fn figure_link(site: &str, case: &Case) -> String {
    format!("{}#v=2&{}&end", main_page(site), attributes(case))
}

pub fn program_link(site: &str, program: &str, input: &str) -> String {
    let page = main_page(site);
    let (path, query) = page.split_at(page.find('?').unwrap_or(page.len()));
    let folder = match Path::new(path).extension() {
        Some(kind) if kind == "html" => &path[..path.rfind(['/', '\\']).map_or(0, |at| at + 1)],
        _ => path,
    };
    let slash = if folder.is_empty() || folder.ends_with(['/', '\\']) {
        ""
    } else {
        "/"
    };
    let [program, input] = [program, input].map(encoded);
    format!("{folder}{slash}check.html{query}#v=2&program={program}&input={input}&end")
}

/// The text of the first Python file that a command names, if Check my code can take it.
pub fn python_source(command: &[OsString]) -> Option<String> {
    let is_python = |path: &&Path| {
        path.extension()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("py"))
    };
    let path = command.iter().map(Path::new).find(is_python)?;
    // Opening a pipe of that name would wait for ever.
    let about = fs::metadata(path).ok()?;
    let fits = about.is_file() && (1..=MAX_PROGRAM_BYTES).contains(&about.len());
    fits.then(|| fs::read_to_string(path).ok())?
}

fn main_page(site: &str) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    let whole = page.contains('?') || [".html", "/"].iter().any(|end| page.ends_with(end));
    format!("{page}{}", if whole { "" } else { "/" })
}

/// As `URLSearchParams` reads it. Terminals end a link at most other signs.
fn encoded(text: &str) -> String {
    let mut written = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => written.push('+'),
            _ if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) => {
                written.push(byte.into());
            }
            _ => write!(written, "%{byte:02X}").expect("a string takes any text"),
        }
    }
    written
}

fn attributes(case: &Case) -> String {
    let [from, to] = [case.from, case.to].map(|[x, y]| format!("{x},{y}"));
    let board = format!("{}x{}", case.size[0], case.size[1]);
    let deadline = case.deadline;
    match case.format {
        // The axes name each square as the input does.
        Format::Rescue => {
            let [king, knight] = [case.from, case.to].map(|[x, y]| format!("{},{}", x + 1, y + 1));
            format!(
                "scene=rescue&board={board}&axes=x-y-1&deadline={deadline}&king={king}&knight={knight}"
            )
        }
        Format::Path => {
            format!("scene=path&board={board}&axes=x-y&from={from}&to={to}&search=one-way")
        }
        Format::Infinite => format!("scene=infinite&from={from}&to={to}"),
    }
}
