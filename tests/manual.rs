//! The Rust examples of `docs/api.md`, as they stand there.

use std::{error::Error, fs};

/// Runs an example, and gives its text.
macro_rules! example {
    ($($code:tt)*) => {{
        $($code)*
        stringify!($($code)*)
    }};
}

#[test]
fn the_manuals_examples_run() -> Result<(), Box<dyn Error>> {
    let first = example! {
        use knightwave::{Goal, Layers, Path, Piece, TextBoard};

        let TextBoard { board, .. } = "....\n.#..\n....".parse()?;
        for layer in Layers::new(board.clone(), Piece::KNIGHT, "a1".parse()?)?.take(3) {
            println!("{:?}", layer?);
        }
        let path = Path::solve(board, Piece::KNIGHT, "a1".parse()?, Goal::TwoWay("d3".parse()?))?;
        assert_eq!(path.outcome().moves(), Some(3));
    };
    let second = example! {
        use knightwave::{Algorithm, Board, Path, Piece};

        let (starts, targets) = (["a1".parse()?, "h1".parse()?], ["d8".parse()?]);
        let piece = Piece::new(&[(1, 2), (-1, 2), (0, 1)])?;
        let path = Path::new(Board::new(8, 8)?, piece, &starts).to(&targets);
        let search = path.by(Algorithm::AStar).search()?;
        assert_eq!(search.route().len(), 5);
    };

    let packed = |code: &str| code.split_whitespace().collect::<String>();
    let manual = fs::read_to_string("docs/api.md")?;
    let blocks = manual.split("```").filter_map(|it| it.strip_prefix("rust"));
    assert_eq!(
        blocks.map(packed).collect::<Vec<_>>(),
        [first, second].map(packed)
    );
    Ok(())
}
