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
fn a_refusal_says_where_the_limit_is_passed() {
    let refusal = |text: String| text.parse::<TextBoard>().unwrap_err().to_string();
    assert_eq!(
        refusal("#".repeat(4097)),
        "line 1, column 4097: a board has at most 4096 squares a side"
    );
    assert_eq!(
        refusal("#\n".repeat(4097)),
        "line 4097, column 1: a board has at most 4096 squares a side"
    );
    assert_eq!(
        refusal("\0".repeat(MAX_BYTES + 1)),
        "line 1: the text is over the limit of 64 MiB"
    );
}

#[test]
fn a_grid_is_found_below_other_lists_of_up_to_4_mib() {
    let below = |bytes: usize| {
        let list = "0,".repeat(bytes / 2);
        size(&format!("x = [{list}]\ng = [[0, 1, 0], [0, 0, 0]]"))
    };
    assert_eq!(below((4 << 20) - 100), Ok((3, 2)));
    assert!(below(4 << 20).unwrap_err().starts_with("boardTooLarge"));
}

#[test]
fn a_grid_and_its_legend_have_at_most_100_symbols() {
    let names: Vec<_> = (1000..1101).map(|number| number.to_string()).collect();
    let legend: Vec<_> = names
        .iter()
        .map(|name| (name.as_str(), Role::Open))
        .collect();
    let text = format!("{0}\n{0}", names[..100].join(" "));
    let grid = TextBoard::read(&text, &legend[..100]).unwrap();
    assert_eq!(grid.symbols().len(), 100);
    let refusal = |text: &str, legend| fault(&TextBoard::read(text, legend).unwrap_err());
    assert_eq!(refusal(&text, &legend), "tooManySymbols 0:0");
    let one_more = text.replacen("1000", "#", 1);
    assert_eq!(refusal(&one_more, &legend[..100]), "tooManySymbols 2:1");
}

#[test]
fn many_lines_of_prose_give_few_notes() {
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
