//! What a picture of a search needs beyond its answer: editing and packing walls, the state and the
//! colour of each square at a step, and the reasons behind the teaching tools' replies.

mod after_turn;
pub mod edit;
pub mod generate;
mod graded;
mod layer_check;
mod lens;
mod luck;
mod moment;
mod outward;
pub mod packing;
pub mod paint;
mod plane;
mod ramp;
mod round;
mod rows;

pub use after_turn::AfterTurn;
pub use graded::Graded;
pub use layer_check::LayerCheck;
pub use lens::Lens;
pub use luck::Luck;
pub(crate) use moment::sample_squares;
pub use moment::{Moment, Presence, Row, SquareState};
pub use plane::Plane;
pub use round::Round;
