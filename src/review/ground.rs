//! The walls and the target, as far as the run shows them.

use serde::Serialize;

use super::{
    course::{Course, NEVER},
    finding::Basis,
    map::{Map, numbers_in},
    moves::{Moves, step},
    recording::Log,
};
use crate::{Piece, trace::Node};

/// What the user knows better.
#[derive(Clone, Debug, Default)]
pub struct Corrections {
    /// The states are no squares.
    pub no_board: bool,
    /// The moves that the search should have.
    pub moves: Option<Piece>,
    /// The symbols that are walls.
    pub walls: Option<Vec<String>>,
    /// The target, as typed. Empty for none.
    pub target: Option<String>,
}

/// One of a map's symbols.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MapSymbol {
    /// As the program has it.
    pub symbol: String,
    /// Whether it is taken for a wall.
    pub wall: bool,
    /// Its number of squares.
    pub count: u32,
}

/// What a search did with the squares of one symbol.
#[derive(Clone, Copy, Default)]
struct Fate {
    count: u32,
    starts: u32,
    /// Added, and then expanded or left waiting.
    walked: u32,
    /// Added, and dropped on being taken.
    dropped: u32,
    /// Looked at, and not added by then.
    refused: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub node: Node,
    pub basis: Basis,
    /// The turn that reached it, and its distance.
    pub reached: Option<(u32, u32)>,
    /// Whether it is only where the search met some terrain, such as another island.
    pub is_terrain: bool,
}

impl Target {
    pub fn of(log: &Log, course: &Course, moves: &Moves, typed: Option<&str>) -> Option<Self> {
        let named = |name: &str| {
            if let Some(map) = &course.map {
                let mut numbers = numbers_in(name);
                return map.index((numbers.next()?, numbers.next()?));
            }
            let bare = |text: &str| text.replace([' ', '(', ')', '[', ']', '"', '\''], "");
            let name = bare(name);
            let sighted = log.target.as_deref().filter(|_| log.sighted);
            let mut names = log.names.split('\n').chain(sighted);
            Some(names.position(|own| bare(own) == name)? as Node)
        };
        let found = |node, basis| Self {
            node,
            basis,
            reached: arrival(log, course, moves, node),
            is_terrain: false,
        };
        if let Some(typed) = typed {
            return Some(found(named(typed)?, Basis::User));
        }
        if let Some(node) = log.target.as_deref().and_then(named) {
            return Some(found(node, Basis::Run));
        }
        let map = course.map.as_ref()?;
        let only = |symbol: &str| {
            let place = map.symbols.iter().position(|own| own == symbol)?;
            let mut squares = (0..).zip(&map.cells).filter(|(_, cell)| **cell == place);
            let (index, _) = squares.next().filter(|_| squares.next().is_none())?;
            Some(index).filter(|&index| course.reached[index as usize] > 0 && symbol != "#")
        };
        let sighted = last_sight(log, course, map);
        let mut asked = log.tests.iter().take(16).filter_map(|test| {
            let is_sighted = sighted.filter(|&it| map.symbol(it) == test.symbol);
            let one = only(&test.symbol);
            let mut target = found(one.or(is_sighted)?, Basis::Run);
            let is_last = |(turn, _)| turn == course.turns() && course.waiting_at_end() > 0;
            let is_letter = test.symbol.starts_with(char::is_alphabetic);
            let is_number = test.symbol.starts_with(|it: char| it.is_ascii_digit());
            target.is_terrain = one.is_none() || (is_number && !test.in_hand);
            let is_end = |at| is_letter || is_sighted.is_some() || is_last(at);
            (test.in_hand || target.reached.is_some_and(is_end)).then_some(target)
        });
        if let Some(first) = asked.next() {
            return asked.all(|other| other.node == first.node).then_some(first);
        }
        let is_untested = |symbol: &&str| log.tests.iter().all(|test| test.symbol != *symbol);
        let lettered = ["T", "G", "E"]
            .into_iter()
            .filter(is_untested)
            .find_map(only);
        let has_start = map.symbols.iter().any(|symbol| symbol == "S");
        Some(found(
            map.target.or(lettered.filter(|_| has_start))?,
            Basis::Input,
        ))
    }
}

/// The square that it looked at just before it left, if it had met no other with that symbol.
fn last_sight(log: &Log, course: &Course, map: &Map) -> Option<u32> {
    let looks = log.looks.rows::<5>();
    let &[turn, a, b, _, _] = looks.last()?;
    let square = map.index((a, b))?;
    let is_like = |other: u32| map.cells[other as usize] == map.cells[square as usize];
    let is_earlier = |it: &&[i32; 5]| (it[0], it[1], it[2]) != (turn, a, b);
    let seen = looks.iter().filter(is_earlier).map(|it| (it[1], it[2]));
    let added = log.squares.rows::<3>().iter().map(|it| (it[0], it[1]));
    let mut met = seen.chain(added).filter_map(|it| map.index(it));
    let is_end = log.leaves && turn as u32 == course.turns() && map.symbol(square) != ".";
    (is_end && !met.any(is_like)).then_some(square)
}

/// Many programs stop on seeing the target, and never add it.
fn arrival(log: &Log, course: &Course, moves: &Moves, target: Node) -> Option<(u32, u32)> {
    let place = |node| {
        course
            .map
            .as_ref()
            .map_or(Some(node), |_| course.square(log, node))
    };
    let entries = course.entries().iter();
    let stays = entries.filter(|entry| place(entry.node) == Some(target));
    if let Some(entry) = stays.min_by_key(|entry| entry.taken) {
        return Some((entry.added, entry.distance));
    }
    let last = course.taken(course.turns())?;
    let next = (last.taken, last.distance + 1);
    // With no board, only a sighted target has a node and no entry.
    let Some(map) = &course.map else {
        return Some(next);
    };
    let symbol = map.symbol(target);
    let waits_for_it = log.tests.iter().any(|it| it.in_hand && it.symbol == symbol);
    let step = step(course.pair(log, last.node), map.pair(target));
    let sees_it =
        moves.piece.contains(&step) && log.leaves && !log.waits && !waits_for_it && symbol != "#";
    sees_it.then_some(next)
}

#[derive(Debug)]
pub(super) struct Walls {
    /// In the order of the map's.
    pub symbols: Vec<MapSymbol>,
    /// For each square.
    pub mask: Vec<u8>,
    pub basis: Basis,
}

impl Walls {
    pub fn of(
        log: &Log,
        course: &Course,
        map: &Map,
        target: Option<Target>,
        given: Option<&[String]>,
    ) -> Self {
        let mut refused = vec![false; map.cells.len()];
        for &[turn, a, b, _, _] in log.looks.rows() {
            if let Some(index) = map.index((a, b)) {
                refused[index as usize] |= course.reached[index as usize] > turn as u32;
            }
        }
        let by_symbol = fates(log, course, map, &refused);
        let goal = target.map(|target| map.cells[target.node as usize]);
        let trodden = trodden_wall(log, map, &by_symbol, goal);
        let is_terrain = target.is_some_and(|it| it.is_terrain);
        let is_blank = map.basis == Basis::Unknown;
        let is_wall = |place: usize| {
            let (symbol, fate) = (&map.symbols[place], by_symbol[place]);
            let is_goal = Some(place) == goal && (fate.count == 1 || is_terrain);
            let is_meant_open = log
                .tests
                .iter()
                .any(|it| it.mistyped && it.symbol == *symbol);
            let is_shunned = fate.refused + fate.dropped > 0 || symbol == "#";
            match given {
                Some(walls) => walls.contains(symbol) || (symbol.is_empty() && !is_blank),
                None if map.basis == Basis::Input => place == 1,
                None if symbol.is_empty() => !is_blank,
                None if Some(place) == trodden => true,
                None => {
                    let is_open = is_goal || is_meant_open || symbol == ".";
                    is_shunned && fate.walked == 0 && !is_open && !may_open(log, map, symbol)
                }
            }
        };
        let symbol = |place: usize| MapSymbol {
            symbol: map.symbols[place].clone(),
            wall: is_wall(place),
            count: by_symbol[place].count,
        };
        let symbols: Vec<_> = (0..by_symbol.len()).map(symbol).collect();
        let blocks = |(index, &cell): (usize, &usize)| {
            let is_goal =
                target.is_some_and(|it| it.node as usize == index && it.reached.is_some());
            let is_wall = symbols[cell].wall
                || (is_blank && refused[index] && course.reached[index] == NEVER && !is_goal);
            u8::from(is_wall && course.reached[index] > 0)
        };
        Self {
            mask: map.cells.iter().enumerate().map(blocks).collect(),
            symbols,
            basis: given.map_or(map.basis, |_| Basis::User),
        }
    }
}

/// Whether a letter may be a key or a door: the map has it in both cases, or states hold more than a
/// square and walls have a symbol of their own.
fn may_open(log: &Log, map: &Map, symbol: &str) -> bool {
    if !matches!(symbol.as_bytes(), [letter] if letter.is_ascii_alphabetic()) {
        return false;
    }
    let is_partner = |other: &String| other != symbol && other.eq_ignore_ascii_case(symbol);
    let mut known = map
        .symbols
        .iter()
        .chain(log.tests.iter().map(|it| &it.symbol));
    let holds_more = log.sheets.iter().any(|label| !label.is_empty());
    map.symbols.iter().any(is_partner) || (holds_more && known.any(|it| it == "#"))
}

fn fates(log: &Log, course: &Course, map: &Map, refused: &[bool]) -> Vec<Fate> {
    let mut by_symbol = vec![Fate::default(); map.symbols.len()];
    for (&cell, &refused) in map.cells.iter().zip(refused) {
        by_symbol[cell].count += 1;
        by_symbol[cell].refused += u32::from(refused);
    }
    let mut waiting = vec![0; by_symbol.len()];
    for entry in course.entries() {
        if let Some(index) = course.square(log, entry.node) {
            let cell = map.cells[index as usize];
            if course.reached[index as usize] == 0 {
                by_symbol[cell].starts += u32::from(entry.added == 0);
            } else if course.was_expanded(entry) {
                by_symbol[cell].walked += 1;
            } else if entry.taken < course.turns() {
                by_symbol[cell].dropped += 1;
            } else {
                waiting[cell] += 1;
            }
        }
    }
    for (fate, waiting) in by_symbol.iter_mut().zip(waiting) {
        if fate.dropped == 0 {
            fate.walked += waiting;
        }
    }
    by_symbol
}

/// A symbol that the search walked on, though everything else says that it is a wall.
fn trodden_wall(log: &Log, map: &Map, by_symbol: &[Fate], goal: Option<usize>) -> Option<usize> {
    let table = log.grid.as_ref()?;
    let starts: u32 = by_symbol.iter().map(|fate| fate.starts).sum();
    if log.sheets.len() > 1 || log.relaxes || !log.is_unweighted() {
        return None;
    }
    let common = |&place: &usize| by_symbol[place].count > 1 && !map.symbols[place].is_empty();
    let [one, other] = (0..by_symbol.len()).filter(common).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_wall = |&(wall, floor): &(usize, usize)| {
        let (symbol, fate) = (&map.symbols[wall], by_symbol[wall]);
        let tests_of = |place: usize| {
            log.tests
                .iter()
                .filter(move |it| it.symbol == map.symbols[place])
        };
        let is_mistyped = tests_of(wall).any(|test| test.mistyped);
        let is_ignored = tests_of(wall)
            .chain(tests_of(floor))
            .all(|test| test.mistyped);
        let is_floor = map.symbols[floor] == "." || by_symbol[floor].starts > 0;
        // One start, and a target that stands on the floor or has a symbol of its own.
        let is_maze =
            starts == 1 && goal.is_some_and(|goal| goal == floor || by_symbol[goal].count == 1);
        let is_meant = match symbol.as_str() {
            "#" => is_maze || (starts == 1 && is_ignored),
            _ => is_maze && is_ignored && is_floor && by_symbol[floor].walked > 0,
        };
        let is_unchecked = is_meant && table.given && fate.refused == 0;
        let is_suspect = is_mistyped || is_unchecked || (table.crossed && is_floor);
        fate.walked > 0 && fate.starts == 0 && is_suspect
    };
    let found = [(one, other), (other, one)].into_iter().find(is_wall);
    found.map(|(wall, _)| wall)
}
