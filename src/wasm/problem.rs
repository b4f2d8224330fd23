//! A caller's problem becomes a query.

use knightwave::{
    Algorithm, Board, Error, Escape, Method, Mud, Path, Piece, Query, Rescue, Square,
};
use serde::{Deserialize, Deserializer, de::Error as _};
use serde_wasm_bindgen::{from_value, preserve};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Ground, Moves, Pair, Squares, Whole, read_as},
    failure::{Failure, Fallible, complaint},
    objects,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Scene {
    Rescue,
    Path,
    Escape,
}

/// A graph has no query, and never comes here.
const SCENES: &str = r#""rescue", "path", "escape" or "graph""#;

/// A figure keeps its board between searches, so its problems have no size and no walls.
pub fn query(problem: &JsValue, board: Option<&Board>) -> Fallible<Query> {
    objects::keys("problem", problem)?;
    let scene = objects::get(problem, &"scene".into());
    match read_as("scene", SCENES, &scene)? {
        Scene::Rescue => objects::read::<RescueProblem>("rescue", problem)?.query(board),
        Scene::Path => objects::read::<PathProblem>("path", problem)?.query(board),
        Scene::Escape => objects::read::<EscapeProblem>("escape", problem)?.query(board),
    }
}

/// Refuses a call that only another scene has.
pub fn expect_scene(query: &Query, wanted: &str, call: &str) -> Fallible<()> {
    let scene = match query.method() {
        Method::Lockstep => "rescue",
        Method::Escape => "escape",
        Method::Flood | Method::OneWay | Method::TwoWay => "path",
    };
    if scene == wanted {
        return Ok(());
    }
    let expected = format!("\"{wanted}\" for {call}");
    Err(Failure::wrong("scene", &expected, &scene.into()))
}

#[derive(Deserialize)]

struct RescueProblem {
    #[serde(rename = "scene")]
    _scene: Scene,
    width: Option<Whole>,
    height: Option<Whole>,
    walls: Option<Ground>,
    king: Pair,
    knight: Pair,
    deadline: Option<Whole>,
}

impl RescueProblem {
    fn query(self, kept: Option<&Board>) -> Fallible<Query> {
        let board = board(kept, self.width, self.height, self.walls)?;
        let deadline = |last: Whole| last.within("deadline", 0, Rescue::MAX_DEADLINE);
        let rescue = Rescue {
            king: self.king.on(&board, "king")?,
            knight: self.knight.on(&board, "knight")?,
            deadline: self.deadline.map(deadline).transpose()?,
            board,
        };
        Ok(rescue.query()?)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PathProblem {
    #[serde(rename = "scene")]
    _scene: Scene,
    width: Option<Whole>,
    height: Option<Whole>,
    walls: Option<Ground>,
    from: Squares,
    to: Option<Squares>,
    piece: Option<Moves>,
    #[serde(default, deserialize_with = "algorithm")]
    search: Algorithm,
    mud: Option<Ground>,
    mud_cost: Option<Whole>,
}

impl PathProblem {
    fn query(self, kept: Option<&Board>) -> Fallible<Query> {
        let board = board(kept, self.width, self.height, self.walls)?;
        let starts = self.from.on(&board, "from")?;
        let targets = targets(self.to, &board)?;
        let piece = piece(self.piece, "piece", &Piece::KNIGHT)?;
        let cost = self.mud_cost.unwrap_or(Whole(Mud::USUAL_COST.into()));
        let cost = cost.within("mudCost", Mud::MIN_COST, Mud::MAX_COST)?;
        let mut path = Path::new(board, piece, &starts)
            .to(&targets)
            .by(self.search);
        if let Some(mud) = self.mud {
            let patches = mud.board("mud", path.board.width(), path.board.height())?;
            path = path.through(Mud::of_walls(patches, cost)?);
        }
        Ok(path.query()?)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EscapeProblem {
    #[serde(rename = "scene")]
    _scene: Scene,
    width: Option<Whole>,
    height: Option<Whole>,
    walls: Option<Ground>,
    from: Pair,
    fire: Squares,
    to: Option<Squares>,
    piece: Option<Moves>,
    fire_piece: Option<Moves>,
}

impl EscapeProblem {
    fn query(self, kept: Option<&Board>) -> Fallible<Query> {
        let board = board(kept, self.width, self.height, self.walls)?;
        let runs = piece(self.piece, "piece", &Piece::FOUR_NEIGHBOURS)?;
        let escape = Escape {
            runner: self.from.on(&board, "from")?,
            fire: self.fire.on(&board, "fire")?,
            exits: targets(self.to, &board)?,
            fire_piece: piece(self.fire_piece, "firePiece", &runs)?,
            piece: runs,
            board,
        };
        Ok(escape.query()?)
    }
}

pub const ALGORITHMS: &str = r#""one-way", "two-way", "depth-first", "dijkstra" or "a-star""#;

fn algorithm<'de, D: Deserializer<'de>>(input: D) -> Result<Algorithm, D::Error> {
    let value: JsValue = preserve::deserialize(input)?;
    from_value(value.clone()).map_err(|_| D::Error::custom(complaint(ALGORITHMS, &value)))
}

fn board(
    kept: Option<&Board>,
    width: Option<Whole>,
    height: Option<Whole>,
    walls: Option<Ground>,
) -> Fallible<Board> {
    if let Some(board) = kept {
        return Ok(board.clone());
    }
    let side = |field, side: Option<Whole>| -> Fallible<u32> {
        let side = side.ok_or_else(|| Failure::wrong(field, "given", &JsValue::UNDEFINED))?;
        Ok(side.within(field, 1, Board::MAX_SIDE)?)
    };
    let walls = walls.unwrap_or(Ground::Listed(Vec::new()));
    walls.board("walls", side("width", width)?, side("height", height)?)
}

/// Leaving `to` out means something, so an empty list is more likely a slip.
fn targets(to: Option<Squares>, board: &Board) -> Result<Vec<Square>, Error> {
    match to.map(|to| to.on(board, "to")).transpose()? {
        Some(targets) if targets.is_empty() => Err(Error::EmptyList { field: "to" }),
        targets => Ok(targets.unwrap_or_default()),
    }
}

fn piece(moves: Option<Moves>, field: &'static str, default: &Piece) -> Result<Piece, Error> {
    moves.map_or_else(|| Ok(default.clone()), |moves| moves.piece(field))
}
