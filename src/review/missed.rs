//! Open neighbours that a search never added.
//!
//! Right programs pass over squares too, for fire, keys or heights. But they look a square up
//! first. So a miss is a finding only where the run shows why it happened.

use super::{
    course::{Course, NEVER},
    finding::{Basis, Cause, Finding},
    ground::{Target, Walls},
    map::Map,
    moves::{Moves, Pair},
    recording::{Log, Numbers},
};

#[derive(Clone, Copy)]
pub(super) struct Miss {
    turn: u32,
    pub square: u32,
    pub step: Pair,
    /// Whether the program looked the square up in that turn, and the last line that did.
    looked: bool,
    line: i32,
}

pub(super) struct Misses<'a> {
    pub log: &'a Log,
    pub course: &'a Course,
    pub map: &'a Map,
    pub walls: &'a Walls,
    pub moves: &'a Moves,
    pub target: Option<Target>,
    pub mark_sets: &'a [Numbers],
    /// The searches before this one, and whether there is any other.
    pub earlier: &'a [Log],
    pub is_alone: bool,
    /// Whether the user has said what the moves or the walls are.
    pub is_told: bool,
    pub was_cut_short: bool,
}

impl Misses<'_> {
    pub fn all(&self) -> Vec<Miss> {
        let (log, course) = (self.log, self.course);
        let is_lost = self.is_lost();
        let ran_dry = course.waiting_at_end() == 0 && !self.was_cut_short;
        let is_barren =
            course.entries().len() == 1 && self.is_alone && self.target.is_none_or(|_| is_lost);
        // The search's own end is no miss.
        let is_whole = ran_dry && (is_lost || (!log.leaves && (is_barren || course.turns() > 1)));
        let last = course.turns().saturating_sub(u32::from(!is_whole));
        let mut seen = vec![false; course.states.len()];
        let mut misses = Vec::new();
        for turn in 1..=last.min(log.watched) {
            let Some(entry) = course.taken(turn) else {
                break;
            };
            let is_expanded = course.expanded[turn as usize] || log.is_pasted() || is_barren;
            let is_astray = course
                .square(log, entry.node)
                .is_none_or(|at| self.walls.mask[at as usize] > 0);
            if is_astray || !is_expanded || std::mem::replace(&mut seen[entry.node as usize], true)
            {
                continue;
            }
            let (a, b) = course.pair(log, entry.node);
            let goal = self
                .target
                .filter(|_| !is_lost)
                .map(|it| self.map.pair(it.node));
            let is_goal = |step: &Pair| Some((a + step.0, b + step.1)) == goal;
            if is_goal(&(0, 0)) || self.moves.piece.iter().any(is_goal) {
                continue;
            }
            for &step in &self.moves.piece {
                let to = (a + step.0, b + step.1);
                if let Some(square) = self.map.index(to)
                    && self.walls.mask[square as usize] == 0
                    && course.reached[square as usize] > turn
                {
                    let look = log.looks_in(turn).iter().rfind(|it| (it[1], it[2]) == to);
                    misses.push(Miss {
                        turn,
                        square,
                        step,
                        looked: look.is_some(),
                        line: look.map_or(0, |look| look[4]),
                    });
                }
            }
        }
        misses
    }

    pub fn finding(&self, all: &[Miss]) -> Option<Finding> {
        let (own, lacking): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| self.moves.own.contains(&it.step));
        if self.log.sheets.len() > 1 && !self.is_told {
            return self.by_break(&own);
        }
        let is_plain =
            self.log.is_pasted() && self.map.basis == Basis::Input && self.moves.has_most();
        let is_crossed = self.log.grid.as_ref().is_some_and(|table| table.crossed);
        let is_stuck = self.course.entries().len() == 1
            && self.is_alone
            && self.is_lost()
            && self.has_few_symbols(2)
            && all.iter().all(|miss| self.map.symbol(miss.square) == ".");
        self.by_break(&own)
            .or_else(|| self.by_bounds(&own))
            .or_else(|| self.by_symbol(&own))
            .or_else(|| self.by_earlier(&own))
            .or_else(|| self.by_one_add(all))
            .or_else(|| self.by_move(&lacking))
            .or_else(|| self.by_untried_move(&own))
            .or_else(|| {
                self.told(all, Cause::Missed, all.first()?.line)
                    .filter(|_| self.is_told || is_plain || is_crossed || is_stuck)
            })
    }

    fn told(&self, misses: &[Miss], cause: Cause, line: i32) -> Option<Finding> {
        let first = misses.first()?;
        let (from, area) = (
            self.course.taken(first.turn)?.node,
            self.map.cells.len() as u32,
        );
        let nodes = [from - from % area + first.square, from];
        Some(Finding::new(
            cause,
            first.turn,
            line.max(0) as u32,
            &nodes,
            misses.len(),
        ))
    }

    fn marks(&self, turn: u32) -> &[i32] {
        self.log.marks_in(turn, self.mark_sets)
    }

    fn is_lost(&self) -> bool {
        self.target.is_some_and(|target| target.reached.is_none())
    }

    fn by_break(&self, misses: &[Miss]) -> Option<Finding> {
        let broke = |turn| self.marks(turn).iter().find(|&mark| mark % 4 == 1);
        let always = misses.iter().all(|miss| broke(miss.turn).is_some());
        let cut = those(misses, &|it| {
            broke(it.turn).is_some() && (always || !it.looked)
        });
        let (first, last) = (cut.first()?.turn, cut.last()?.turn);
        // One alone may be how it leaves on finding a target that did not show.
        let is_habit = self.target.is_some()
            || (1..=self.course.turns())
                .filter(|&it| broke(it).is_some())
                .count()
                > 1;
        self.told(&cut, Cause::Break, broke(first)? / 4)
            .filter(|_| is_habit || first != last)
    }

    /// All that it passed over unseen lies beyond all that it ever indexed or added.
    fn by_bounds(&self, misses: &[Miss]) -> Option<Finding> {
        let (mut low, mut high) = ((i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
        let indexed = self
            .log
            .looks
            .rows::<5>()
            .iter()
            .filter(|look| look[3] == 1);
        let added = self.log.squares.rows::<3>().iter().map(|it| (it[0], it[1]));
        for (a, b) in indexed.map(|look| (look[1], look[2])).chain(added) {
            if self
                .map
                .index((a, b))
                .is_some_and(|at| self.course.reached[at as usize] > 0)
            {
                (low, high) = ((low.0.min(a), low.1.min(b)), (high.0.max(a), high.1.max(b)));
            }
        }
        let is_outside = |square| {
            let (a, b) = self.map.pair(square);
            a < low.0 || b < low.1 || a > high.0 || b > high.1
        };
        let is_beyond = |miss: &Miss| is_outside(miss.square);
        // Where the board's size did not show, it reaches at least to the target.
        let needs_more = self.is_lost() && self.target.is_some_and(|it| is_outside(it.node));
        // Each of many small floods may be shut in by rules that its symbols stand for.
        let is_shut_in = !self.is_alone && !self.has_few_symbols(3);
        if is_shut_in
            || !(self.map.is_sized || needs_more)
            || misses.iter().any(|it| !it.looked && !is_beyond(it))
        {
            return None;
        }
        let beyond = those(misses, &is_beyond);
        self.told(&beyond, Cause::Bounds, self.guard(&beyond)? % (1 << 20) / 4)
    }

    /// The comparison whose outcome best tells the turns with these misses from the others.
    fn guard(&self, misses: &[Miss]) -> Option<i32> {
        let mut has_miss = vec![false; self.course.expanded.len()];
        for miss in misses {
            has_miss[miss.turn as usize] = true;
        }
        let share = |mark: &i32, missed: bool| {
            let turns = (1..=self.course.turns()).filter(|&it| has_miss[it as usize] == missed);
            let with = turns.clone().filter(|&it| self.marks(it).contains(mark));
            (100 * with.count() / turns.count().max(1)) as i32
        };
        let guards = self
            .marks(misses.first()?.turn)
            .iter()
            .filter(|&mark| mark % 4 > 1);
        let scored = guards
            .take(64)
            .map(|mark| (share(mark, true) - share(mark, false), *mark));
        // On a small board a knight meets an edge in every turn.
        let is_knight = self.moves.piece.contains(&(1, 2));
        scored
            .max()
            .filter(|&(score, _)| score > 10 || is_knight)
            .map(|(_, mark)| mark)
    }

    /// It refused the target for its symbol, or every square for comparing text with a number.
    fn by_symbol(&self, misses: &[Miss]) -> Option<Finding> {
        let is_sought =
            |it: &Target| it.basis != Basis::Input || (self.is_alone && self.log.counts);
        let goal = self
            .target
            .filter(|it| it.reached.is_none() && is_sought(it));
        let refused = those(misses, &|miss| {
            let symbol = &self.walls.symbols[self.map.cells[miss.square as usize]];
            let mut tests = self
                .log
                .tests
                .iter()
                .filter(|test| test.symbol == symbol.symbol);
            // A target may be given on a wall, and the map may have no other.
            let is_letter = symbol.symbol.starts_with(char::is_alphabetic);
            let is_named = is_letter && !symbol.symbol.eq_ignore_ascii_case("x");
            let is_goal = goal.is_some_and(|it| it.node == miss.square) && symbol.count == 1;
            (is_goal && is_named) || tests.any(|test| test.mistyped || (is_goal && test.in_hand))
        });
        // A program that passes over other squares too may have its reasons for this one.
        let symbol = self.map.symbol(refused.first()?.square);

        let is_only = refused.len() == misses.len() && self.has_few_symbols(3);
        let cause = Cause::Symbol {
            symbol: symbol.into(),
        };
        self.told(&refused, cause, refused[0].line)
            .filter(|_| is_only)
    }

    /// It kept the marks of a search for another target. Floods share theirs on purpose.
    fn by_earlier(&self, misses: &[Miss]) -> Option<Finding> {
        misses
            .first()
            .and(self.target)
            .filter(|it| it.basis != Basis::Input)?;
        let mut marked = vec![false; self.map.cells.len()];
        for log in self.earlier.iter().filter(|log| log.target.is_some()) {
            let squares = log.squares.rows::<3>().iter();
            for index in squares.filter_map(|it| self.map.index((it[0], it[1]))) {
                marked[index as usize] = true;
            }
        }
        let is_stale = |miss: &Miss| {
            let square = miss.square as usize;
            miss.looked && marked[square] && self.course.reached[square] == NEVER
        };
        let takes_none = (0..marked.len())
            .all(|it| !marked[it] || [0, NEVER].contains(&self.course.reached[it]));
        self.told(misses, Cause::Earlier, misses[0].line)
            .filter(|_| takes_none && misses.iter().all(is_stale))
    }

    /// As a chain of `elif` does.
    fn by_one_add(&self, misses: &[Miss]) -> Option<Finding> {
        let adds = |turn| self.course.added_in(turn).len();

        let is_chain = (1..=self.course.turns()).all(|turn| adds(turn) <= 1)
            && misses
                .iter()
                .all(|miss| !miss.looked && adds(miss.turn) == 1);
        let is_sure =
            self.has_few_symbols(2) && is_chain && self.moves.has_most() && self.map.is_sized;
        self.told(misses, Cause::OneAdd, 0).filter(|_| is_sure)
    }

    /// Its list has a move that it never tried, as when a loop stops short.
    fn by_untried_move(&self, misses: &[Miss]) -> Option<Finding> {
        let unseen = those(misses, &|miss| !miss.looked);
        let step = unseen.first()?.step;
        let is_untried = unseen
            .iter()
            .all(|miss| !self.moves.tried.contains(&miss.step));
        let has_tried_most = 2 * self.moves.tried.len() >= self.moves.piece.len();
        let is_sure = is_untried && has_tried_most && self.has_few_symbols(2) && self.map.is_sized;
        self.told(&unseen, Cause::Move { step }, 0)
            .filter(|_| is_sure && !self.log.is_pasted())
    }

    /// On a map of many symbols, such as arrows or pipes, each may have moves of its own.
    fn has_few_symbols(&self, common: usize) -> bool {
        let counts = self.walls.symbols.iter().map(|it| it.count);
        counts.clone().filter(|&it| it > 1).count() <= common
            && counts.filter(|&it| it > 0).count() <= common + 2
    }

    fn by_move(&self, misses: &[Miss]) -> Option<Finding> {
        let step = misses.first()?.step;
        let is_sure =
            self.moves.has_slip || (self.moves.has_most() && self.is_lost() && self.map.is_sized);
        self.told(misses, Cause::Move { step }, 0)
            .filter(|_| is_sure)
    }
}

fn those(misses: &[Miss], test: &dyn Fn(&Miss) -> bool) -> Vec<Miss> {
    misses.iter().copied().filter(test).collect()
}
