//! The figure's reader of grids. It is a wasm of its own, so a board leaves it as packed walls.

use crate::board::Board;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{failure::Fallible, results::to_js, text};
use knightwave::{
    Grid, Piece, Role, Square, Task, figure::packing::pack, text::grid::released_reading,
};
pub struct Legend(Vec<(String, Role)>);
impl Legend {
    pub fn new(value: &JsValue) -> Fallible<Self> {
        let mut l = Vec::new();
        if !value.is_undefined() {
            for k in crate::objects::keys("legend", value)? { let v = crate::objects::get(value, &k.as_str().into());
                let r = Role::ALL
                    .into_iter()
                    .find(|r| v == r.name())
                    .ok_or_else(|| {
                        crate::failure::Failure::wrong(
                            &format!("legend[\"{k}\"]"),
                            "open, wall, start, target, king, knight, fire or mud",
                            &v,
                        )
                    })?;
                l.push((k, r));
            }
        }
        Ok(Self(l))
    }
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
    pub fn read(&self, bytes: &[u8], asking: bool) -> Fallible<Grid> {
        let e: Vec<_> = self.0.iter().map(|(s, r)| (s.as_str(), *r)).collect();
        Ok(Grid::parse(bytes, &e, asking)?)
    }
}
#[wasm_bindgen]
impl Board {
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, Square[]>")] pieces: &JsValue,
    ) -> Fallible<String> {
        use knightwave::text::drawing;
        let mut lists = [const { Vec::new() }; 5];
        for (list, (name, _)) in lists.iter_mut().zip(drawing::PIECES) {
            let v = js_sys::Reflect::get(pieces, &name.into()).unwrap();
            if !v.is_undefined() {
                *list = crate::arguments::read::<crate::arguments::Squares>(name, &v)?
                    .on(&self.0, name)?;
            }
        }
        Ok(drawing::write(
            &self.0,
            lists.each_ref().map(Vec::as_slice),
        )?)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "/** A guess, or a part of the text that was left out. */
export type Note = NoteValues & { message: string };
export type Preview = Drawing & SymbolSurvey;";

/// The squares that a text marks.
#[derive(Default, Serialize, Tsify)]
pub struct DrawnPieces<'a> {
    king: &'a [Square],
    knight: &'a [Square],
    from: &'a [Square],
    to: &'a [Square],
    fire: &'a [Square],
}

/// A board read from text.
#[derive(Serialize, Tsify)]
pub struct Drawing<'a> {
    width: u32,
    height: u32,
    /// As the `walls` attribute takes them.
    walls: String,
    /// Likewise, where there is any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    mud: Option<String>,
    pieces: DrawnPieces<'a>,
    /// Absent from a text board of `. # K N S T`, whose pieces are just its letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = r#""path" | "rescue" | "escape""#, optional)]
    scene: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    piece: Option<&'static str>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Note[]")]
    notes: JsValue,
}

/// What a dialog needs in order to ask about a grid's symbols.
#[derive(Serialize, Tsify)]
pub struct SymbolSurvey<'a> {
    /// In order of first appearance.
    symbols: Vec<GridSymbol<'a>>,
    /// Whether the text is a FEN.
    chess: bool,
}

#[derive(Serialize, Tsify)]
pub struct GridSymbol<'a> {
    symbol: &'a str,
    /// A symbol with none is drawn as a wall.
    role: Option<Role>,
    count: u32,
}

#[derive(Serialize)]
struct Message {
    message: String,
}

/// The board of a `<pre>`. With no legend, a text board keeps its released meaning.
#[wasm_bindgen(js_name = readDrawing, unchecked_return_type = "Drawing")]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Record<string, Role>")] legend: &JsValue,
) -> Fallible<JsValue> {
    let (legend, bytes) = (
        Legend::new(legend)?,
        text::read("text", text)??.into_bytes(),
    );
    let Some(read) = legend
        .is_empty()
        .then(|| released_reading(&bytes))
        .flatten()
    else {
        return drawing(&legend.read(&bytes, false)?);
    };
    Ok(to_js(&Drawing {
        width: read.board.width(),
        height: read.board.height(),
        walls: pack(&read.board),
        mud: None,
        pieces: DrawnPieces {
            king: read.king.as_slice(),
            knight: read.knight.as_slice(),
            from: read.from.as_slice(),
            to: read.to.as_slice(),
            fire: &[],
        },
        scene: None,
        piece: None,
        notes: js_sys::Array::new().into(),
    }))
}

/// A grid as `readGrid` takes it, except that a symbol may have no role yet.
#[wasm_bindgen(unchecked_return_type = "Preview")]
pub fn preview(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Record<string, Role>")] legend: &JsValue,
) -> Fallible<JsValue> {
    let grid = Legend::new(legend)?.read(&text::read("text", text)??.into_bytes(), true)?;
    let symbols = grid.symbols.iter().map(|(symbol, role, count)| GridSymbol {
        symbol,
        role: *role,
        count: *count,
    });
    let survey = SymbolSurvey {
        symbols: symbols.collect(),
        chess: grid.is_chess,
    };
    Ok(assign(&drawing(&grid)?, &to_js(&survey)))
}

#[wasm_bindgen]
extern "C" {
    /// Joins two objects. Serde's `flatten` would weigh far more.
    #[wasm_bindgen(js_namespace = Object)]
    fn assign(target: &JsValue, source: &JsValue) -> JsValue;
}

fn drawing(grid: &Grid) -> Fallible<JsValue> {
    let (task, mut pieces) = (grid.task(), DrawnPieces::default());
    let (scene, piece) = match &task {
        Some(Task::Rescue { king, knight }) => {
            pieces.king = std::slice::from_ref(king);
            pieces.knight = std::slice::from_ref(knight);
            ("rescue", None)
        }
        Some(Task::Escape {
            from,
            fire,
            to,
            piece,
        }) => {
            (pieces.from, pieces.fire, pieces.to) = (std::slice::from_ref(from), fire, to);
            ("escape", Some(piece.clone()))
        }
        Some(Task::Path { from, to, piece }) => {
            (pieces.from, pieces.to) = (from, to);
            ("path", Some(piece.clone()))
        }
        None => {
            (pieces.fire, pieces.to) = (grid.squares(Role::Fire), grid.squares(Role::Target));
            ("path", None)
        }
    };
    let notes = js_sys::Array::new();
    for note in grid.notes() {
        let message = note.to_string();
        notes.push(&assign(&to_js(note), &to_js(&Message { message })));
    }
    let (width, height) = (grid.board().width(), grid.board().height());
    let mud = match grid.squares(Role::Mud) {
        [] => None,
        muddy => Some(pack(&knightwave::Board::with_walls(
            width,
            height,
            muddy.iter().copied(),
        )?)),
    };
    Ok(to_js(&Drawing {
        width,
        height,
        walls: pack(grid.board()),
        mud,
        pieces,
        scene: Some(scene),
        piece: Some(match piece {
            Some(p) if p == Piece::KING => "king",
            Some(p) if p == Piece::KNIGHT => "knight",
            _ => "0,1",
        }),
        notes: notes.into(),
    }))
}
