//! The largest grids, and what lies just past them.

use knightwave::{Role, TextBoard, text::MAX_BYTES};

use crate::fault;

fn size(text: &str) -> Result<(u32, u32), String> {
    let grid: TextBoard = text.parse().map_err(|error| fault(&error))?;
    Ok((grid.board.width(), grid.board.height()))
}

#[test]
fn a_side_is_at_most_4096_in_every_shape() {
    let shapes: [fn(usize, usize) -> String; 7] = [
        |width, height| vec![".".repeat(width); height].join("\n"),
        |width, height| vec!["0 ".repeat(width); height].join("\n"),
        |width, height| vec![vec!["0"; width].join(","); height].join("\n"),
        |width, height| vec!["|.".repeat(width) + "|"; height].join("\n"),
        |width, height| format!("{:?}", vec![vec![0; width]; height]),
        |width, height| format!("{:?}", vec![".".repeat(width); height]),
        |width, height| vec![width.to_string(); height].join("/"),
    ];
    for (index, shape) in shapes.into_iter().enumerate() {
        assert_eq!(size(&shape(4096, 8)), Ok((4096, 8)), "shape {index}");
        assert_eq!(size(&shape(8, 4096)), Ok((8, 4096)), "shape {index}");
        for (width, height) in [(4097, 8), (8, 4097), (8, 20_000)] {
            let refusal = size(&shape(width, height)).unwrap_err();
            assert!(
                refusal.starts_with("boardTooLarge"),
                "shape {index}: {refusal}"
            );
        }
    }
}

#[test]
fn a_long_text_is_refused() {
    assert_eq!(
        size(&".".repeat(MAX_BYTES + 1)),
        Err("textTooLarge 1:0".into())
    );
}

#[test]
fn a_grid_is_found_below_other_lists_of_up_to_4_mib() {
    let below = |bytes: usize| {
        size(&format!(
            "x = [{}]\ng = [[0, 1, 0], [0, 0, 0]]",
            "0,".repeat(bytes / 2)
        ))
    };
    assert_eq!(below((4 << 20) - 100), Ok((3, 2)));
    assert!(below(4 << 20).unwrap_err().starts_with("boardTooLarge"));
}

#[test]
fn symbols_and_notes_are_few() {
    let names: Vec<_> = (1000..1101).map(|number| number.to_string()).collect();
    let legend: Vec<_> = names
        .iter()
        .map(|name| (name.as_str(), Role::Open))
        .collect();
    let text = format!("{0}\n{0}", names[..100].join(" "));
    assert_eq!(
        TextBoard::read(&text, &legend[..100])
            .unwrap()
            .symbols()
            .len(),
        100
    );
    let refusal = |text: &str, legend| fault(&TextBoard::read(text, legend).unwrap_err());
    assert_eq!(refusal(&text, &legend), "tooManySymbols 0:0");
    assert_eq!(
        refusal(&(text.replacen("1000", "#", 1)), &legend[..100]),
        "tooManySymbols 2:1"
    );

    let prose = "Some words\n".repeat(1000);
    let grid: TextBoard = format!("{prose}S.\n.T\n{prose}").parse().unwrap();
    assert_eq!(grid.notes().len(), 10);
    assert_eq!(
        grid.notes()[9].to_string(),
        "Lines 1007 to 2002 are left out."
    );
}

#[test]
fn any_number_of_squares_may_be_starts() {
    let grid: TextBoard = vec!["S".repeat(300); 300].join("\n").parse().unwrap();
    assert_eq!(grid.squares(Role::Start).len(), 90_000);
}
