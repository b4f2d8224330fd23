//! The link that opens a case as a figure.

use knightwave::Format;

use super::case::Case;

/// Where `npm start` serves the page, unless that port is taken.
pub const LOCAL_SITE: &str = "http://127.0.0.1:8123/";

pub fn link(site: &str, case: &Case) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    let whole = page.contains('?') || [".html", "/"].iter().any(|end| page.ends_with(end));
    let slash = if whole { "" } else { "/" };
    format!("{page}{slash}#v=2&{}&end", attributes(case))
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
