//! Which of a square's possible parents it is seen to come from.

/// A square, on a board or on the plane.
pub(super) type Point = (i64, i64);

/// How much the direction from the start counts. It only has to break ties.
const PULL_OF_START: f64 = 0.2;

/// The parent from which the move runs most squarely across the front, so that the whole front is
/// seen to move outwards. The mean of all the moves that arrive stands for that direction.
pub(super) fn outward(parents: &[Point], square: Point, start: Point) -> Option<Point> {
    let arrow = |from: Point| ((square.0 - from.0) as f64, (square.1 - from.1) as f64);
    let length = |(x, y): (f64, f64)| (x * x + y * y).sqrt().max(1.0);
    let away = arrow(start);
    let pull = PULL_OF_START / length(away);
    let mut across = (away.0 * pull, away.1 * pull);
    for &parent in parents {
        let (x, y) = arrow(parent);
        across = (across.0 + x / length((x, y)), across.1 + y / length((x, y)));
    }
    // A straight step beats a diagonal one that is only a little truer.
    let merit = |parent: &Point| {
        let (x, y) = arrow(*parent);
        (x * across.0 + y * across.1) / (x * x + y * y)
    };
    let best = parents.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)));
    best.copied()
}
