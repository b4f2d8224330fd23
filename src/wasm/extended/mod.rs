//! What the element's wasm holds only in the larger build, which loads on demand: reading text
//! boards, the infinite board, and what the teaching tools ask.

mod plane;
mod search;
mod text;
mod trace;
