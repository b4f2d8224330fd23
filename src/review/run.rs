//! A run's searches, and how each becomes a review.

use std::rc::Rc;

use serde::Serialize;

use super::{
    answer::answer,
    compare::is_fair,
    course::Course,
    finding::{Basis, Cause, Finding, Remark},
    ground::{Corrections, Target, Walls},
    map::{MAX_AREA, Map, boards_in, numbers_in},
    missed::Misses,
    moves::Moves,
    order, pasted,
    recording::{Holder, Log, Recording, Unreadable},
    reviewed::{Assumed, BoardSummary, Review, Summary},
    sheet::Stays,
    trespass,
};
use crate::{Board, TextBoard, figure::packing};

/// A search in a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Overview {
    /// The name of its first start.
    pub start: String,
    /// Its turns.
    pub takes: u32,
    /// How many findings it has, uncorrected.
    pub findings: u32,
}

/// One run of a program, with its input.
#[derive(Debug)]
pub struct Run {
    recording: Rc<Recording>,
    /// The grids that the input may hold, and its first numbers.
    boards: Vec<TextBoard>,
    sizes: Vec<i32>,
    /// Each search lays its board out anew, so many searches get no large one.
    max_area: usize,
    /// The numbers that it printed.
    answers: Vec<i32>,
}

impl Run {
    /// A run as a recorder saw it.
    pub fn new(recording: Recording, input: &str) -> Result<Self, Unreadable> {
        if !recording.is_sound() {
            return Err(Unreadable::DamagedRecording);
        }
        let lacks_map = |log: &Log| log.grid.is_none() && !log.squares.0.is_empty();
        let needs_input = recording.searches.iter().any(lacks_map);
        let max_area = 2 * MAX_AREA / recording.searches.len().max(1);
        let mut boards = boards_in(if needs_input { input } else { "" });
        boards.retain(|text| text.board.area() as usize <= max_area);
        Ok(Self {
            boards,
            max_area,
            sizes: numbers_in(input).take(1000).collect(),
            answers: numbers_in(&recording.printed).collect(),
            recording: Rc::new(recording),
        })
    }

    /// A run from its output, in which lines such as `take 2 3` and `add 2 4` are the log.
    pub fn read(printed: &str, input: &str) -> Result<Self, Unreadable> {
        Self::new(pasted::read(printed).ok_or(Unreadable::NoLog)?, input)
    }

    /// In the order that they began.
    pub fn searches(&self) -> Vec<Overview> {
        let reviews = (0..).map_while(|index| self.review(index, &Corrections::default()));
        let overview = |review: Review| Overview {
            start: review
                .name(review.course.entries()[0].node)
                .unwrap_or_default(),
            takes: review.course.turns(),
            findings: review.findings.len() as u32,
        };
        reviews.map(overview).collect()
    }

    /// Those that belong to no search, because there was none.
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.recording.searches.is_empty() {
            findings.extend(self.shared_rows(0));
            findings.extend(self.ending(0, &|_| None));
        }
        findings
    }

    fn shared_rows(&self, index: usize) -> Option<Finding> {
        let &[search, line] = self.recording.shared_rows.as_ref()?.rows().first()?;
        let finding = Finding::new(Cause::SharedRows, 0, line.max(0) as u32, &[], 1);
        (search as usize == index).then_some(finding)
    }

    /// `in_hand` gives the state that was being handled on a line.
    fn ending(&self, turn: u32, in_hand: &dyn Fn(u32) -> Option<u32>) -> Option<Finding> {
        if let Some(limit) = self.recording.limit {
            return Some(Finding::new(Cause::Endless { limit }, turn, 0, &[], 1));
        }
        let crash = self.recording.crash.as_ref()?;
        let (message, line) = (crash.message.clone(), crash.line.unwrap_or(0));
        let node = in_hand(line);
        Some(Finding::new(
            Cause::Crash { message },
            turn,
            line,
            node.as_slice(),
            1,
        ))
    }

    /// Pairs of numbers are squares if they move like a piece's, or over a map that was given.
    fn map(&self, log: &Log, moves: &Moves) -> Option<Map> {
        let moves_like_a_piece = !moves.piece.is_empty();
        match &log.grid {
            Some(table) if table.given || moves_like_a_piece => {
                Map::of_table(log, table, &self.sizes)
            }
            _ if moves_like_a_piece => {
                Map::of_input(log, &self.boards).or_else(|| Map::around(log, self.max_area))
            }
            _ if log.is_pasted() => Map::of_input(log, &self.boards),
            _ => None,
        }
    }

    fn course(&self, log: &Log, corrections: &Corrections) -> (Course, Moves) {
        if log.squares.0.is_empty() || corrections.no_board {
            return (Course::new(log, None), Moves::default());
        }
        let mut moves = Moves::of(log);
        let told = corrections.moves.as_ref();
        let map = self
            .map(log, &moves)
            .or_else(|| told.and_then(|_| Map::around(log, self.max_area)));
        if let Some((piece, map)) = told.zip(map.as_ref()) {
            let step = |&(x, y): &(i16, i16)| map.step((x.into(), y.into()));
            moves.piece = piece.moves().iter().map(step).collect();
            moves.has_slip = true;
        }
        (Course::new(log, map), moves)
    }

    /// Reviews one search, if there are that many.
    pub fn review(&self, index: usize, corrections: &Corrections) -> Option<Review> {
        let recording = &*self.recording;
        let log = recording.searches.get(index)?;
        let (course, moves) = self.course(log, corrections);
        let target = Target::of(log, &course, &moves, corrections.target.as_deref());
        let holder = order::holder(log, &course);
        let names = log.names.match_indices('\n').map(|(at, _)| at + 1);
        let mut review = Review {
            recording: self.recording.clone(),
            index,
            board: None,
            summary: Summary {
                holder,
                adds: course.entries().len() as u32,
                takes: course.turns(),
                target: target.map(|target| target.node),
                reached_in: target.and_then(|target| Some(target.reached?.1)),
                board: None,
                assumed: Assumed {
                    board: if corrections.no_board {
                        Basis::User
                    } else {
                        Basis::Unknown
                    },
                    moves: Basis::Unknown,
                    walls: Basis::Unknown,
                    target: match (target, corrections.target.as_deref()) {
                        (Some(target), _) => target.basis,
                        (None, Some("")) => Basis::User,
                        (None, _) => Basis::Unknown,
                    },
                },
                comparable: false,
            },
            findings: self.shared_rows(index).into_iter().collect(),
            remarks: Vec::new(),
            stays: Stays::of(&course),
            names: std::iter::once(0).chain(names).collect(),
            course,
        };
        self.check_board(&mut review, &moves, target, corrections);
        self.check_order(&mut review, &moves, target);
        review.summary.comparable = review.summary.comparable && is_fair(log, &review);
        Some(review)
    }

    /// The recording, if it ended by a crash or a limit in or after this search.
    fn cut_short(&self, index: usize) -> Option<&Recording> {
        let recording = &*self.recording;
        let was_cut = recording.crash.is_some() || recording.limit.is_some();
        (was_cut && index + 1 == recording.searches.len()).then_some(recording)
    }

    fn check_board(
        &self,
        review: &mut Review,
        moves: &Moves,
        target: Option<Target>,
        told: &Corrections,
    ) -> Option<()> {
        let (searches, index) = (&self.recording.searches, review.index);
        let (log, course) = (&searches[index], &review.course);
        let map = course.map.as_ref()?;
        let walls = Walls::of(log, course, map, target, told.walls.as_deref());
        let board = Board::from_mask(map.columns as u32, map.rows as u32, &walls.mask).ok()?;
        let misses = Misses {
            log,
            course,
            map,
            walls: &walls,
            moves,
            target,
            mark_sets: &self.recording.mark_sets,
            earlier: &searches[..index],
            is_alone: searches.len() == 1,
            is_told: told.moves.is_some() || told.walls.is_some(),
            was_cut_short: self.cut_short(index).is_some(),
        };
        let all = misses.all();
        let finding = misses.finding(&all);
        let is_whole =
            finding.is_some() || told.moves.is_some() || moves.lacking().next().is_none();
        let steps = if is_whole { &moves.piece } else { &moves.own };
        let refused = all
            .iter()
            .filter(|miss| finding.is_none() && steps.contains(&miss.step));
        let count = refused.clone().count() as u32;
        let has_reasons = count > 0 || log.sheets.len() > 1 || log.relaxes;
        let remarks = &mut review.remarks;
        remarks.extend(refused.take(1).map(|miss| Remark::Refused {
            node: miss.square,
            count,
        }));
        let unmade = all
            .iter()
            .find(|miss| !steps.contains(&miss.step) && moves.has_most());
        remarks.extend(unmade.map(|miss| Remark::NeverMoves { step: miss.step }));
        review.findings.extend(trespass::off_board(
            log,
            course,
            &self.recording.mark_sets,
            self.cut_short(index),
        ));
        review
            .findings
            .extend(trespass::into_wall(log, course, &walls));
        review.findings.extend(finding);

        let summary = &mut review.summary;
        let knows_moves = !moves.piece.is_empty();
        summary.assumed.board = map.basis;
        summary.assumed.walls = walls.basis;
        summary.assumed.moves = match told.moves {
            Some(_) => Basis::User,
            None if knows_moves => Basis::Run,
            None => Basis::Unknown,
        };
        summary.comparable = knows_moves
            && !has_reasons
            && map.basis != Basis::Unknown
            && !matches!(summary.holder, Holder::Heap | Holder::BothEnds);
        let starts = course
            .added_in(0)
            .iter()
            .filter_map(|it| course.square(log, it.node));
        let shown = walls
            .symbols
            .into_iter()
            .filter(|it| it.count > 0 && !it.symbol.is_empty());
        summary.board = Some(BoardSummary {
            width: board.width(),
            height: board.height(),
            axes: map.axes(),
            walls: packing::pack(&board),
            sheets: log.sheets.clone(),
            starts: starts.map(|index| board.square_at(index)).collect(),
            targets: target.iter().map(|it| board.square_at(it.node)).collect(),
            moves: steps
                .iter()
                .filter(|_| knows_moves)
                .map(|&it| map.offset(it))
                .collect(),
            symbols: shown.collect(),
        });
        review.board = Some(board);
        Some(())
    }

    fn check_order(&self, review: &mut Review, moves: &Moves, target: Option<Target>) {
        let (searches, index) = (&self.recording.searches, review.index);
        let (log, course, holder) = (&searches[index], &review.course, review.summary.holder);
        let (findings, remarks) = (&mut review.findings, &mut review.remarks);
        let cut_short = self.cut_short(index);
        let printed = (self.answers.len() == searches.len()).then(|| self.answers[index]);
        let excess = |(printed, moves)| i64::from(printed) - i64::from(moves);
        let excess = printed.zip(review.summary.reached_in).map(excess);
        let prints_distance = matches!(excess, Some(0 | 1)) && printed > Some(1);
        match order::not_oldest(log, course, moves, holder, prints_distance) {
            Some(finding) => findings.push(finding),
            None if matches!(holder, Holder::Queue | Holder::Layers) => {}
            None => {
                review.summary.comparable = false;
                remarks.insert(0, Remark::Holder { holder });
            }
        }
        let was_stopped = cut_short.is_some_and(|recording| recording.limit.is_some());
        let is_plain = matches!(holder, Holder::Queue | Holder::Layers)
            && !log.relaxes
            && log.sheets.len() <= 1;
        let printed = printed.filter(|_| is_plain && cut_short.is_none());
        for result in [
            order::requeued(log, course, holder, target, was_stopped),
            answer(log, course, target, printed),
        ] {
            match result {
                Ok(finding) => findings.push(finding),
                Err(remark) => remarks.extend(remark),
            }
        }
        let count = course.waiting_at_end() as u32;
        if cut_short.is_some() {
            let marks = log.marks_in(course.turns(), &self.recording.mark_sets);
            let ran = |line: u32| marks.iter().any(|&mark| mark as u32 / 4 == line);
            let in_hand = |line| Some(course.taken(course.turns()).filter(|_| ran(line))?.node);
            findings.extend(self.ending(course.turns(), &in_hand));
        } else if count > 0 && target.is_some_and(|it| it.reached.is_none()) {
            remarks.push(Remark::LeftWaiting { count });
        }
        // There are a few at most, and those of one turn keep their order.
        for place in 1..findings.len() {
            let earlier = findings[..place].partition_point(|it| it.turn <= findings[place].turn);
            findings[earlier..=place].rotate_right(1);
        }
    }
}
