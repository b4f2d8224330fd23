//! What the element's wasm holds only in the larger build, which loads on demand: the infinite
//! board, and what the teaching tools ask.

mod contrast;
mod inquiry;
mod plane;
mod search;
mod trace;
mod tree;
