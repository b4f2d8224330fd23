//! What 0.1.0 offered. Programs were written against it, so add to this file and change nothing.
//! Much of it is checked by compiling.

use std::{
    borrow::Cow,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

use knightwave::{
    Board, Case, Discipline, Error, Flood, Format, Goal, Judge, Never, Outcome, Path, Piece,
    Rescue, Square, TextError, Trace, Turn, Verdict,
    infinite::{Leg, MAX_COORDINATE, Point, knight_distance, knight_route},
};
use serde::Serialize;
use serde_json::{json, to_value};

type Refusable<T> = Result<T, Error>;
type Squares = Refusable<Vec<Square>>;
type Tried = Vec<(Square, Verdict)>;

const A1: Square = Square::new(0, 0);

const _: u32 = Board::MAX_SIDE;
const _: u32 = Rescue::MAX_DEADLINE;
const _: u32 = Trace::MAX_SQUARES;
const _: i64 = MAX_COORDINATE;
// A limit may rise.
const _: () = assert!(Board::MAX_SIDE >= 4096);
const _: () = assert!(Rescue::MAX_DEADLINE >= 1_000_000_000);
const _: () = assert!(Trace::MAX_SQUARES >= 90_000);
const _: () = assert!(MAX_COORDINATE >= 1_000_000_000_000_000);

const _: fn(u32, u32) -> Square = Square::new;

const _: fn(u32, u32) -> Refusable<Board> = Board::new;
const _: fn(u32, u32, Vec<Square>) -> Refusable<Board> = Board::with_walls;
const _: fn(u32, u32, Option<Square>) -> Refusable<Board> = Board::with_walls;
const _: fn(u32, u32, &[u8]) -> Refusable<Board> = Board::from_mask;
const _: [fn(&Board) -> u32; 3] = [Board::width, Board::height, Board::open_count];
const _: fn(&Board, Square) -> u32 = Board::index;
const _: fn(&Board, Square) -> bool = Board::is_open;
const _: fn(&mut Board, Square, bool) -> Refusable<()> = Board::set_wall;
const _: fn(&Board, Piece, Square) -> Option<Square> =
    |board, piece, from| Board::moves(board, piece, from).next();

const _: [Piece; 2] = [Piece::KING, Piece::KNIGHT];
const _: fn(u32, u32) -> Refusable<Piece> = Piece::leaper;
const _: fn(Piece) -> Option<(i8, i8)> = |piece| Piece::moves(piece).next();

const _: fn(&Flood) -> Piece = Flood::piece;
const _: fn(&Flood) -> Square = Flood::start;
const _: fn(&Flood, Square) -> Option<u32> = Flood::distance;
const _: fn(&Flood) -> Option<u32> = |flood| Flood::layer_sizes(flood).next();
const _: fn(&Flood, u32) -> Refusable<&[Square]> = Flood::layer;

const _: fn(Outcome) -> Option<u32> = Outcome::moves;

const _: fn(Board, Piece, Square, Goal) -> Refusable<Path> = Path::solve;
const _: fn(&Path) -> Outcome = Path::outcome;
const _: fn(&Path) -> &Flood = Path::forward;
const _: fn(&Path) -> Option<&Flood> = Path::backward;
const _: fn(&Path) -> Squares = Path::route;

const _: fn(Board, Square, Square, Option<u32>) -> Refusable<Rescue> = Rescue::solve;
const _: fn(&Rescue) -> Outcome = Rescue::outcome;
const _: fn(&Rescue) -> Option<Never> = Rescue::never;
const _: [fn(&Rescue) -> &Flood; 2] = [Rescue::king, Rescue::knight];
const _: [fn(&Rescue) -> Squares; 2] = [Rescue::king_route, Rescue::knight_route];
const _: [fn(&Rescue, u32) -> Squares; 2] = [Rescue::king_reachable, Rescue::knight_reachable];

const _: fn(&Rescue) -> Refusable<Trace> = Trace::of_rescue;
const _: fn(&Path, Discipline) -> Refusable<Trace> = Trace::of_path;
const _: fn(&Trace) -> u32 = Trace::turns;
const _: fn(&Trace) -> &[u32] = Trace::round_ends;
const _: fn(&Trace) -> Outcome = Trace::outcome;
const _: fn(&Trace, u32) -> Option<Turn> = Trace::turn;
const _: fn(&Trace, usize, u32) -> Vec<(Square, u32)> = Trace::queue;
const _: fn(&Trace) -> Vec<Square> = Trace::route;

const _: fn(i64, i64) -> Refusable<Point> = Point::new;
const _: fn(Point) -> (i64, i64) = Point::coordinates;
const _: fn(Point, Point) -> u64 = knight_distance;
const _: fn(Point, Point) -> Refusable<Vec<Leg>> = knight_route;

const _: fn(Format, &[u8]) -> Judge<'_> = |format, bytes| Judge::new(format, bytes);
const _: fn(Format, Vec<u8>) -> Judge<'static> = Judge::new;
const _: fn(Format, Cow<'static, [u8]>) -> Judge<'static> = Judge::new;
const _: fn(&Case) -> u32 = Case::line;
const _: fn(&Case) -> Result<Option<u64>, &TextError> = Case::moves;
const _: fn(&TextError) -> u32 = TextError::line;

// These matches have no wildcard, so a new variant or field breaks them as it would a user's.
const _: fn(Outcome) -> Option<(u32, Square)> = |outcome| match outcome {
    Outcome::Found { moves, meeting } | Outcome::Late { moves, meeting } => Some((moves, meeting)),
    Outcome::Impossible | Outcome::Flooded => None,
};
const _: fn(Goal) -> Option<Square> = |goal| match goal {
    Goal::OneWay(target) | Goal::TwoWay(target) => Some(target),
    Goal::Flood => None,
};
const _: fn(Never) = |(Never::KingStuck | Never::KnightStuck | Never::Apart | Never::OutOfStep)| ();
const _: fn(Discipline) = |(Discipline::Queue | Discipline::Alternate | Discipline::Stack)| ();
const _: fn(Verdict) = |(Verdict::New | Verdict::Seen | Verdict::Blocked)| ();
const _: fn(Format) = |(Format::Rescue | Format::Path | Format::Infinite)| ();

const _: fn(u32, u32) -> Square = |x, y| Square { x, y };
const _: fn((i8, i8), i64) -> Leg = |step, times| Leg { step, times };
const _: fn(usize, Square, u32, Tried) -> Turn = |side, square, distance, moves| Turn {
    side,
    square,
    distance,
    moves,
};

macro_rules! implement {
    ([$($bounds:tt)+]: $($item:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$item>();)+
        };
    };
}

implement!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    Board, Case, Discipline, Error, Flood, Format, Goal, Judge<'static>, Leg, Never, Outcome, Path,
    Piece, Point, Rescue, Square, TextError, Trace, Turn, Verdict);
implement!([Copy + Eq]: Discipline, Format, Goal, Leg, Never, Outcome, Piece, Point, Square, Verdict);
implement!([Clone + Eq]: Board, Case, Error, TextError, Turn);
implement!([Serialize]: Error, Leg, Never, Outcome, Square, TextError, Turn, Verdict);
implement!([std::error::Error]: Error, TextError);
implement!([Display]: Case);
implement!([Hash]: Square);
implement!([From<Square>]: (u32, u32));
implement!([Iterator<Item = Result<Case, TextError>>]: Judge<'static>);

/// A later release may add fields.
#[track_caller]
fn assert_serialized_with(value: impl Serialize, fields: &serde_json::Value) {
    let found = to_value(value).unwrap();
    for (name, expected) in fields.as_object().unwrap() {
        assert_eq!(&found[name], expected, "{name} in {found}");
    }
}

/// The text board of the docs, where the king stands on f2 and the knight on a1.
fn detour() -> Board {
    let walls = [(3, 2), (2, 1), (3, 1), (4, 1)].map(|(x, y)| Square::new(x, y));
    Board::with_walls(6, 3, walls).unwrap()
}

#[test]
fn a_board_counts_from_the_bottom_left() {
    let mut board = Board::from_mask(3, 2, &[0, 7, 0, 0, 0, 0]).unwrap();
    assert_eq!((board.width(), board.height()), (3, 2));
    assert_eq!((board.open_count(), board.index(Square::new(1, 1))), (5, 4));
    assert!(board.is_open(A1) && !board.is_open(Square::new(3, 0)));
    let moves: Vec<(u32, u32)> = board.moves(Piece::KING, A1).map(Into::into).collect();
    assert_eq!(moves, [(0, 1), (1, 1)]);
    board.set_wall(Square::new(1, 0), false).unwrap();
    assert_eq!(board, Board::new(3, 2).unwrap());
}

#[test]
fn a_rescue_and_its_trace() {
    let (moves, meeting, king) = (4, Square::new(2, 0), Square::new(5, 1));
    let rescue = Rescue::solve(detour(), king, A1, Some(3)).unwrap();
    assert_eq!(rescue.outcome(), Outcome::Late { moves, meeting });
    assert_eq!(rescue.never(), None);
    let wave = rescue.king();
    assert_eq!((wave.piece(), wave.start()), (Piece::KING, king));
    assert_eq!(wave.distance(meeting), Some(3));
    assert_eq!(wave.layer_sizes().collect::<Vec<_>>(), [1, 4, 1, 1, 2]);
    assert_eq!(wave.layer(2).unwrap(), [Square::new(3, 0)]);
    assert_eq!(wave.layer(5).unwrap(), []);

    let trace = Trace::of_rescue(&rescue).unwrap();
    assert_eq!(trace.outcome(), Outcome::Late { moves, meeting });
    assert_eq!(trace.round_ends(), [0, 2, 7, 13, 17]);
    assert_eq!(trace.queue(1, 2), [(Square::new(1, 2), 1)]);
    assert_eq!([trace.turn(0), trace.turn(trace.turns() + 1)], [None, None]);
    assert_serialized_with(
        trace.turn(2),
        &json!({ "side": 1, "square": [0, 0], "distance": 0, "moves": [[[1, 2], "new"], [[2, 1], "blocked"]] }),
    );
}

#[test]
fn each_discipline_on_each_goal() {
    use Discipline::{Alternate, Queue, Stack};
    let name = |Square { x, y }| format!("{}{}", char::from(b'a' + x as u8), y + 1);
    let (from, to) = (Square::new(4, 0), Square::new(1, 3));
    let (one_way, two_way) = (Goal::OneWay(to), Goal::TwoWay(to));
    for (discipline, goal, turns, rounds, ending, route) in [
        (Queue, one_way, 9, 3, "b4", "e1 d2 c3 b4"),
        (Queue, two_way, 5, 3, "c3", "e1 d2 c3 b4"),
        (Queue, Goal::Flood, 20, 5, "Flooded", ""),
        (Alternate, one_way, 9, 9, "b4", "e1 d2 c3 b4"),
        (Alternate, two_way, 4, 4, "d3", "e1 e2 d3 c4 b4"),
        (Alternate, Goal::Flood, 20, 20, "Flooded", ""),
        (Stack, one_way, 3, 3, "b4", "e1 d2 c3 b4"),
        (Stack, two_way, 3, 3, "c3", "e1 d2 c3 b4"),
        (Stack, Goal::Flood, 20, 20, "Flooded", ""),
    ] {
        let path = Path::solve(Board::new(5, 4).unwrap(), Piece::KING, from, goal).unwrap();
        let trace = Trace::of_path(&path, discipline).unwrap();
        let walked: Vec<_> = trace.route().into_iter().map(name).collect();
        let ended = match trace.outcome() {
            Outcome::Found { moves, meeting } => {
                assert_eq!(moves as usize + 1, walked.len());
                name(meeting)
            }
            other => format!("{other:?}"),
        };
        assert_eq!(
            (trace.turns(), trace.round_ends().len() - 1),
            (turns, rounds),
            "{discipline:?}, {goal:?}"
        );
        assert_eq!([ended, walked.join(" ")], [ending, route]);
    }
}

#[test]
fn results_keep_their_serialized_form() {
    let (moves, meeting) = (3, Square::new(3, 2));
    let joined = |status| json!({ "status": status, "moves": 3, "meeting": [3, 2] });
    assert_serialized_with(Outcome::Found { moves, meeting }, &joined("found"));
    assert_serialized_with(Outcome::Late { moves, meeting }, &joined("late"));
    assert_serialized_with(Outcome::Impossible, &json!({ "status": "impossible" }));
    assert_serialized_with(Outcome::Flooded, &json!({ "status": "flooded" }));
    let reasons = [
        Never::KingStuck,
        Never::KnightStuck,
        Never::Apart,
        Never::OutOfStep,
    ];
    assert_eq!(
        to_value((reasons, Verdict::Seen)).unwrap(),
        json!([["kingStuck", "knightStuck", "apart", "outOfStep"], "seen"])
    );
    let [from, to] = [(-2, 0), (18, 10)].map(|(x, y)| Point::new(x, y).unwrap());
    assert_eq!(from.coordinates(), (-2, 0));
    let legs = knight_route(from, to).unwrap();
    assert_serialized_with(legs[0], &json!({ "move": [2, 1], "times": 10 }));
}

#[test]
#[rustfmt::skip]
fn errors_keep_their_variants_and_codes() {
    let path = |from| Path::solve(detour(), Piece::KNIGHT, from, Goal::Flood).unwrap_err();
    let (field, width, height, max) = ("from", 6u32, 3u32, i64::from(Board::MAX_SIDE));
    for (found, expected, code) in [
        (Board::new(0, 1).unwrap_err(), Error::OutOfRange { field: "width", min: 1i64, max, value: 0i64 }, "outOfRange"),
        (path(Square::new(6, 0)), Error::OffBoard { field, x: 6i64, y: 0i64, width, height }, "offBoard"),
        (path(Square::new(2, 1)), Error::OnWall { field, x: 2u32, y: 1u32 }, "onWall"),
        (Board::from_mask(2, 2, &[0]).unwrap_err(), Error::MaskLength { expected: 4u32, found: 1u32 }, "maskLength"),
        (Piece::leaper(0, 0).unwrap_err(), Error::MotionlessPiece, "motionlessPiece"),
    ] {
        assert_eq!(found, expected);
        assert_serialized_with(found, &json!({ "code": code }));
    }
    for (error, fields) in [
        (Error::DamagedWalls { width, height }, json!({ "code": "damagedWalls", "width": 6, "height": 3 })),
        (Error::TooLargeToTrace { width, height }, json!({ "code": "tooLargeToTrace", "width": 6, "height": 3 })),
        (Error::OutOfMemory, json!({ "code": "outOfMemory" })),
    ] {
        assert_serialized_with(error, &fields);
    }
}

#[test]
fn a_judge_gives_cases_and_then_the_error_that_stops_it() {
    let text = b"4\n8 0 0 7 0\n3 0 0 1 1\n8 0 0 9 9\n8 0 x";
    let mut judge = Judge::new(Format::Path, &text[..]);
    for (line, moves, output) in [
        (2, Ok(Some(5)), "5\n"),
        (3, Ok(None), "-1\n"),
        (4, Err(json!("caseOffBoard")), "error\n"),
    ] {
        let case = judge.next().unwrap().unwrap();
        let code = |error| to_value(error).unwrap()["code"].take();
        assert_eq!((case.line(), case.moves().map_err(code)), (line, moves));
        assert_eq!(case.to_string(), output);
    }
    let error = judge.next().unwrap().unwrap_err();
    assert_eq!((error.line(), judge.next()), (5, None));
    assert_serialized_with(
        error,
        &json!({ "code": "notWhole", "line": 5, "column": 5, "case": 4, "found": "x" }),
    );
}
