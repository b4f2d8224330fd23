//! The boundary with JavaScript, and the only place that names `JsValue`.
//!
//! What a package's user passes arrives as `unknown` and is checked in `arguments`, because a
//! numeric parameter would silently coerce it. Plain numbers come only from our own TypeScript.

#![allow(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen passes typed objects by value"
)]

mod arguments;
#[cfg(feature = "wasm-extended")]
mod extended;
#[cfg(feature = "wasm-figure")]
mod figure;
#[cfg(feature = "wasm-grid")]
mod grid;
#[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
mod infinite;
#[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
mod layers;
#[cfg(any(feature = "wasm-grid", feature = "wasm-solvers"))]
mod legend;
#[cfg(any(feature = "wasm-figure", feature = "wasm-solvers"))]
mod problem;
mod results;
#[cfg(any(feature = "wasm-figure", feature = "wasm-solvers"))]
mod search;
#[cfg(feature = "wasm-solvers")]
mod solvers;
#[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
mod trace;

/// A third of the default allocator's size, and like it, merges freed blocks.
#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
