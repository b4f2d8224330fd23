//! A run of someone's own program, and the review of each of its searches.

use knightwave::{
    figure::{Lens, SquareState},
    review::{self, Finding, Overview, Recording, Remark, Sheet, Step, Summary, Unreadable},
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Moves, read, read_as},
    failure::{Failure, Fallible},
    objects::get,
    paint::{self, Field, Tiles},
    results::typed,
    trace::{Entries, Queue, entries_of, queue_of},
};

#[wasm_bindgen(typescript_custom_section)]
const CORRECTIONS: &str = r#"/** What the user knows better than a review. */
export interface Corrections {
  board?: false;
  moves?: "king" | "knight" | "horse" | readonly [number, number] | { moves: readonly (readonly [number, number])[] };
  walls?: string[];
  target?: string | null;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Corrections")]
    pub type Corrections;
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Findings(Vec<Finding>);

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Remarks(Vec<Remark>);

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct SearchOverviews(Vec<Overview>);

#[derive(Serialize, Tsify)]
pub struct OffBoard(i32, i32);

fn corrections_of(given: &JsValue) -> Fallible<review::Corrections> {
    let [board, moves, walls, target] =
        ["board", "moves", "walls", "target"].map(|key| get(given, &key.into()));
    let moves: Option<Moves> = read("moves", &moves)?;
    Ok(review::Corrections {
        no_board: board == false,
        moves: moves.map(|moves| moves.piece("moves")).transpose()?,
        walls: read_as("walls", "a list of symbols", &walls)?,
        target: target.as_string().or(target.is_null().then(String::new)),
    })
}

#[wasm_bindgen]
pub struct Run(review::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(recording: Ts<Recording>, input: &str) -> Fallible<Run> {
        let read = serde_wasm_bindgen::from_value(recording.js_value());
        let run = read.or(Err(Unreadable::DamagedRecording));
        let run = run.and_then(|recording| review::Run::new(recording, input));
        run.map(Self).map_err(|fault| Failure::new(&fault))
    }

    /// From output with lines such as `take 2 3` and `add 2 4`.
    pub fn read(printed: &str, input: &str) -> Fallible<Run> {
        let run = review::Run::read(printed, input);
        run.map(Self).map_err(|fault| Failure::new(&fault))
    }

    pub fn searches(&self) -> Ts<SearchOverviews> {
        typed(&SearchOverviews(self.0.searches()))
    }

    /// Those that belong to no search.
    pub fn findings(&self) -> Ts<Findings> {
        typed(&Findings(self.0.findings()))
    }

    pub fn review(&self, index: u32, corrections: Option<Corrections>) -> Fallible<Review> {
        let corrections = corrections_of(&corrections.into())?;
        let review = self.0.review(index as usize, &corrections);
        review.map(Review).ok_or_else(|| absent("index", index))
    }
}

fn absent(field: &str, value: u32) -> Failure {
    Failure::wrong(field, "one that there is", &value.into())
}

#[wasm_bindgen]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    pub fn summary(&self) -> Ts<Summary> {
        typed(self.0.summary())
    }

    pub fn findings(&self) -> Ts<Findings> {
        typed(&Findings(self.0.findings().to_vec()))
    }

    pub fn remarks(&self) -> Ts<Remarks> {
        typed(&Remarks(self.0.remarks().to_vec()))
    }

    pub fn name(&self, node: u32) -> String {
        self.0.name(node).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = offBoard)]
    pub fn off_board(&self, node: u32) -> Option<Ts<OffBoard>> {
        self.0.off_board(node).map(|(x, y)| typed(&OffBoard(x, y)))
    }

    pub fn entries(&self) -> Ts<Entries> {
        entries_of(self.0.trace(), 0)
    }

    pub fn queue(&self, turn: u32) -> Ts<Queue> {
        queue_of(&self.0.queue(turn))
    }

    pub fn turns(&self) -> u32 {
        self.0.trace().turns()
    }

    pub fn turn(&self, n: u32) -> Fallible<Ts<Step>> {
        self.0
            .turn(n)
            .as_ref()
            .map(typed)
            .ok_or_else(|| absent("n", n))
    }

    pub fn tiles(&self, turn: u32, sheet: u32, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
        paint::tiles(&self.sheet(turn, sheet)?, lens)
    }

    pub fn field(&self, turn: u32, sheet: u32, lens: Ts<Lens>) -> Fallible<Field> {
        paint::field(&self.sheet(turn, sheet)?, lens)
    }

    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, turn: u32, sheet: u32, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let moment = self.sheet(turn, sheet)?;
        let square = moment.square(x.into(), y.into())?;
        Ok(typed(&SquareState::at(&moment, square)))
    }
}

impl Review {
    fn sheet(&self, turn: u32, sheet: u32) -> Fallible<Sheet<'_>> {
        self.0
            .sheet(turn, sheet)
            .ok_or_else(|| absent("sheet", sheet))
    }
}
