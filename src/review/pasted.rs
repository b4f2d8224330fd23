//! Logs that a program in any language printed: lines such as `take 2 3` and `add 2 4`.

use std::collections::HashMap;

use super::{
    moves::{PIECES, Pair, step},
    recording::{FAR, Limit, Log, MAX_EVENTS, MAX_SEARCHES, MAX_SHEETS, Recording},
};

struct Event {
    is_take: bool,
    /// Its state's words, with a comma and a space between them.
    name: String,
    square: Option<Pair>,
}

/// A state's number, in order of first appearance.
fn number(numbers: &mut HashMap<String, u32>, name: &str) -> usize {
    let count = numbers.len() as u32;
    *numbers.entry(name.into()).or_insert(count) as usize
}

fn event(line: &str) -> Option<Event> {
    let is_gap = |it: char| it.is_whitespace() || ",:()[]\u{feff}".contains(it);
    let mut words = line.split(is_gap).filter(|word| !word.is_empty());
    let word = words.next()?;
    let is_take = word.eq_ignore_ascii_case("take");
    let parts: Vec<_> = words.collect();
    let number = |at: usize| {
        parts
            .get(at)?
            .parse()
            .ok()
            .filter(|it: &i32| it.unsigned_abs() < FAR)
    };
    ((is_take || word.eq_ignore_ascii_case("add")) && !parts.is_empty()).then(|| Event {
        is_take,
        name: parts.join(", "),
        square: number(0).zip(number(1)),
    })
}

/// The piece that makes most of the adds.
fn piece_of(events: &[Event]) -> Option<&'static [Pair]> {
    let mut in_hand = None;
    let mut steps = Vec::new();
    for event in events {
        if event.is_take {
            in_hand = event.square;
        } else if let Some((from, to)) = in_hand.zip(event.square) {
            steps.push(step(from, to));
        }
    }
    let made = |piece: &[Pair]| steps.iter().filter(|it| piece.contains(it)).count();
    PIECES
        .into_iter()
        .find(|piece| 4 * made(piece) > 3 * steps.len())
}

fn log_of(events: &[Event]) -> Log {
    let mut log = Log {
        counts: true,
        leaves: true,
        watched: u32::MAX,
        ..Log::default()
    };
    let has_squares = events.iter().all(|event| event.square.is_some());
    let mut numbers = HashMap::new();
    // For each state: the places of its adds, and how many of them were taken.
    let mut states: Vec<(Vec<i32>, usize)> = Vec::new();
    // A start's add is often not printed.
    let is_start = |event: &&Event| {
        let known = numbers.len();
        number(&mut numbers, &event.name) == known && event.is_take
    };
    let starts: Vec<_> = events
        .iter()
        .filter(is_start)
        .map(|event| (event, false))
        .collect();
    numbers.clear();
    for (event, is_take) in starts
        .into_iter()
        .chain(events.iter().map(|it| (it, it.is_take)))
    {
        let (turn, state) = (
            log.takes.0.len() as i32 / 2,
            number(&mut numbers, &event.name),
        );
        if state == states.len() {
            states.push((Vec::new(), 0));
            name(&mut log, event, has_squares);
        }
        let (places, taken) = &mut states[state];
        if !is_take || *taken == places.len() {
            places.push(log.adds.0.len() as i32 / 3);
            log.adds.0.extend([state as i32, turn, 0]);
        }
        if is_take {
            log.takes.0.extend([places[*taken], 0]);
            *taken += 1;
        }
    }
    log.names.pop();
    if log.sheets.len() > MAX_SHEETS {
        (log.squares.0, log.sheets) = (Vec::new(), Vec::new());
    }
    log
}

fn name(log: &mut Log, event: &Event, has_squares: bool) {
    let (open, close) = if event.name.contains(',') {
        ("(", ")\n")
    } else {
        ("", "\n")
    };
    log.names.extend([open, &event.name, close]);
    if let Some((a, b)) = event
        .square
        .filter(|_| has_squares && log.sheets.len() <= MAX_SHEETS)
    {
        let rest = event.name.splitn(3, ", ").nth(2).unwrap_or_default();
        let sheet = log.sheets.iter().position(|sheet| sheet == rest);
        log.squares
            .0
            .extend([a, b, sheet.unwrap_or(log.sheets.len()) as i32]);
        log.sheets.extend(sheet.is_none().then(|| rest.into()));
    }
}

/// Where each search begins: at a take of what never waited, once the starts are past, or at an add
/// that is no move and is all that waits or is taken at once.
fn beginnings(events: &[Event]) -> Vec<usize> {
    let piece = piece_of(events);
    let mut beginnings = vec![0];
    let mut numbers = HashMap::new();
    // For each state: in which search it last waited, and how many times over.
    let mut waiting = vec![(0, 0); events.len()];
    let (mut in_hand, mut count, mut is_past_starts) = (None, 0, false);
    for (place, event) in events.iter().enumerate() {
        let (search, copies) = &mut waiting[number(&mut numbers, &event.name)];
        let waits = *search == beginnings.len() && *copies > 0;
        let leap = in_hand.zip(event.square).zip(piece);
        let is_leap = leap.is_some_and(|((from, to), piece)| !piece.contains(&step(from, to)));
        let is_next = events
            .get(place + 1)
            .is_some_and(|it| it.is_take && it.name == event.name);
        let begins = if event.is_take {
            !waits && (is_past_starts || count == 0)
        } else {
            is_leap && (count == 0 || is_next)
        };
        if begins && place > 0 {
            beginnings.push(place);
            (in_hand, count, is_past_starts) = (None, 0, false);
        }
        is_past_starts |= event.is_take && waits;
        let change = if event.is_take { -i32::from(waits) } else { 1 };
        if *search != beginnings.len() {
            (*search, *copies) = (beginnings.len(), 0);
        }
        *copies += change;
        count += change;
        if event.is_take {
            in_hand = event.square;
        }
    }
    beginnings
}

/// The other lines are its output.
pub(super) fn read(text: &str) -> Option<Recording> {
    let mut recording = Recording::default();
    let mut events = Vec::new();
    for line in text.split(['\n', '\r']) {
        match event(line) {
            Some(_) if events.len() == MAX_EVENTS => recording.limit = Some(Limit::Events),
            Some(event) => events.push(event),
            None => recording.printed.extend([line, "\n"]),
        }
    }
    // Among squares, a line such as "Add a number" is prose.
    let squares = events.iter().filter(|event| event.square.is_some()).count();
    if 2 * squares > events.len() {
        events.retain(|event| event.square.is_some());
    }
    events.first()?;
    let mut cuts = beginnings(&events);
    cuts.push(events.len());
    let searches = cuts.windows(2).take(MAX_SEARCHES);
    recording.searches = searches
        .map(|cut| log_of(&events[cut[0]..cut[1]]))
        .collect();
    Some(recording)
}
