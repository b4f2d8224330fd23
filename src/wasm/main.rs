//! The engine behind the package, the element and the site: the crate's public API, for JavaScript.
//!
//! What a package's user passes arrives as a `JsValue` and is read in `arguments`, because a numeric
//! parameter would silently turn 1.5 into 1. Plain numbers come only from our own TypeScript.

#![allow(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen passes typed objects by value"
)]

mod arguments;
mod board;
mod diagnose;
mod drawing;
mod drawing_reader;
mod failure;
mod graph_text;
mod grid;
mod infinite;
mod judge;
mod limits;
mod network;
mod objects;
mod paint;
mod problem;
mod results;
#[cfg(feature = "wasm-review")]
mod review;
mod search;
mod survey;
mod text;
mod trace;

/// A third of the default allocator's size, and like it, merges freed blocks.
#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Runs as the module starts. Without this hook, a panic would say only "unreachable".
fn main() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&format!("knightwave {panic}").into());
    }));
}
