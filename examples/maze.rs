//! `cargo run --example maze`: a knight's layers on a drawn board, and its shortest route.

use std::error::Error;

use knightwave::{Goal, Layers, Path, Piece, Square, TextBoard, text::Pieces};

const DRAWING: &str = "
    ..##...T
    ..##.#..
    ..##.#..
    ..#..#..
    S....#..";

fn names(squares: &[Square]) -> String {
    let names: Vec<_> = squares.iter().map(Square::to_string).collect();
    names.join(" ")
}

fn main() -> Result<(), Box<dyn Error>> {
    let drawing: TextBoard = DRAWING.parse()?;
    let pieces = Pieces {
        from: drawing.from.as_slice(),
        to: drawing.to.as_slice(),
        ..Pieces::default()
    };
    print!("{}", TextBoard::write(&drawing.board, pieces)?);
    let start = drawing.from.ok_or("the drawing has no S")?;
    let target = drawing.to.ok_or("the drawing has no T")?;

    // Layers are lazy, so those beyond the target are never searched.
    for (moves, layer) in Layers::new(drawing.board.clone(), Piece::KNIGHT, start)?.enumerate() {
        let layer = layer?;
        println!("layer {moves}: {}", names(&layer));
        if layer.contains(&target) {
            break;
        }
    }

    let path = Path::solve(drawing.board, Piece::KNIGHT, start, Goal::TwoWay(target))?;
    match path.outcome().moves() {
        Some(moves) => println!("{moves} moves: {}", names(&path.route())),
        None => println!("there is no route"),
    }
    Ok(())
}
