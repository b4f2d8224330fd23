//! Grids as a figure and the paste dialog read and write them.

use knightwave::{
    Piece, Square, TextBoard,
    figure::packing::pack,
    text::{self, Pieces, Problem, Reading, Role},
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::Squares,
    board::Board,
    failure::Fallible,
    objects,
    results::typed,
    text::{Legend, read_text},
};

/// A board read from text, as a figure's attributes take it.
#[derive(Serialize, Tsify)]
pub struct Drawing {
    width: u32,
    height: u32,
    walls: String,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "String::is_empty")]
    mud: String,
    pieces: Placed,
    /// Both are absent from a plain text board, which only places its letters.
    #[tsify(type = r#""path" | "rescue" | "escape" | undefined"#)]
    scene: Option<&'static str>,
    piece: Option<&'static str>,
    notes: Vec<Note>,
}

/// The squares of each attribute that places something.
#[derive(Default, Serialize, Tsify)]
pub struct Placed {
    king: Vec<Square>,
    knight: Vec<Square>,
    from: Vec<Square>,
    to: Vec<Square>,
    fire: Vec<Square>,
}

/// A sentence in English, with the values to say it in another language.
#[derive(Serialize, Tsify)]
pub struct Note {
    message: String,
    #[tsify(type = "NoteValues")]
    values: text::Note,
}

#[derive(Serialize, Tsify)]
pub struct Question {
    message: String,
    #[tsify(type = "GridQuestion")]
    values: text::Question,
}

/// What a dialog needs in order to ask about a grid.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Preview {
    Clear(Box<Choice>),
    /// The likeliest answer is first.
    Ambiguous {
        question: Question,
        answers: Vec<Answer>,
    },
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    label: Note,
    preview: Preview,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    drawing: Drawing,
    /// In order of first appearance. One with no role is drawn as a wall.
    symbols: Vec<GridSymbol>,
    /// Whether the text is a FEN.
    chess: bool,
}

#[derive(Serialize, Tsify)]
pub struct GridSymbol {
    symbol: String,
    role: Option<Role>,
    count: u32,
}

/// Every way to read a grid. A symbol may have no role yet.
#[wasm_bindgen]
pub fn preview(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Record<string, Role>")] legend: &JsValue,
) -> Fallible<Ts<Preview>> {
    let legend = Legend::read(legend)?;
    let reading = Reading::preview(&read_text("text", text)??, &legend.entries())?;
    let preview = Preview::of(reading)?;
    Ok(typed(&preview))
}

#[wasm_bindgen]
impl Board {
    /// The text board, with the squares of each attribute that places something.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Placed>")] pieces: &JsValue,
    ) -> Fallible<String> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Given {
            king: Squares,
            knight: Squares,
            from: Squares,
            to: Squares,
            fire: Squares,
        }
        let given: Given = objects::read("pieces", pieces)?;
        let board = &self.0;
        let pieces = Pieces {
            king: &given.king.on(board, "king")?,
            knight: &given.knight.on(board, "knight")?,
            from: &given.from.on(board, "from")?,
            to: &given.to.on(board, "to")?,
            fire: &given.fire.on(board, "fire")?,
        };
        Ok(TextBoard::write(board, pieces)?)
    }
}

impl Drawing {
    /// As a `<pre>` means it.
    pub fn in_figure(read: &TextBoard) -> Fallible<Self> {
        let mut drawing = Self::of(read)?;
        if read.is_plain() {
            (drawing.scene, drawing.piece) = (None, None);
            drawing.pieces = Placed::by_role(read);
            drawing.notes.clear();
        }
        Ok(drawing)
    }

    fn of(read: &TextBoard) -> Fallible<Self> {
        let (width, height) = (read.board.width(), read.board.height());
        let mut pieces = Placed::default();
        let (scene, piece) = match read.problem() {
            Some(Problem::Rescue(rescue)) => {
                (pieces.king, pieces.knight) = (vec![rescue.king], vec![rescue.knight]);
                ("rescue", Piece::FOUR_NEIGHBOURS)
            }
            Some(Problem::Escape(escape)) => {
                pieces.from = vec![escape.runner];
                (pieces.fire, pieces.to) = (escape.fire, escape.exits);
                ("escape", escape.piece)
            }
            Some(Problem::Path(path)) => {
                (pieces.from, pieces.to) = (path.starts, path.targets);
                ("path", path.piece)
            }
            None => {
                pieces = Placed::by_role(read);
                ("path", Piece::FOUR_NEIGHBOURS)
            }
        };
        let muddy = read.squares(Role::Mud).iter().copied();
        Ok(Self {
            width,
            height,
            walls: pack(&read.board),
            mud: pack(&knightwave::Board::with_walls(width, height, muddy)?),
            pieces,
            scene: Some(scene),
            piece: Some(name_of(&piece).unwrap_or("0,1")),
            notes: read.notes().iter().map(Note::of).collect(),
        })
    }
}

/// A grid's only other piece is the four neighbours.
pub fn name_of(piece: &Piece) -> Option<&'static str> {
    let named = [("king", Piece::KING), ("knight", Piece::KNIGHT)];
    let found = named.into_iter().find(|(_, named)| named == piece);
    found.map(|(name, _)| name)
}

impl Placed {
    fn by_role(read: &TextBoard) -> Self {
        Self {
            king: read.squares(Role::King).to_vec(),
            knight: read.squares(Role::Knight).to_vec(),
            from: read.squares(Role::Start).to_vec(),
            to: read.squares(Role::Target).to_vec(),
            fire: read.squares(Role::Fire).to_vec(),
        }
    }
}

impl Note {
    pub fn of(note: &text::Note) -> Self {
        Self {
            message: note.to_string(),
            values: note.clone(),
        }
    }
}

impl Preview {
    fn of(reading: Reading) -> Fallible<Self> {
        let ambiguity = match reading {
            Reading::Clear(board) => return Ok(Self::Clear(Choice::of(&board)?.into())),
            Reading::Ambiguous(ambiguity) => ambiguity,
        };
        let mut answers = Vec::new();
        for answer in ambiguity.answers {
            answers.push(Answer {
                label: Note::of(&answer.label),
                preview: Self::of(answer.reading)?,
            });
        }
        let question = Question {
            message: ambiguity.question.to_string(),
            values: ambiguity.question,
        };
        Ok(Self::Ambiguous { question, answers })
    }
}

impl Choice {
    fn of(read: &TextBoard) -> Fallible<Self> {
        let symbols = read.symbols().iter().map(|each| GridSymbol {
            symbol: each.symbol.clone(),
            role: each.role,
            count: each.count,
        });
        Ok(Self {
            drawing: Drawing::of(read)?,
            symbols: symbols.collect(),
            chess: read.is_fen(),
        })
    }
}
