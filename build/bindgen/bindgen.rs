//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER NAME`.
//!
//! As a workspace member it shares `Cargo.lock`, so its version always matches the crate's.

use std::{env, error::Error};

use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER NAME".into());
    };
    let mut module = ModuleConfig::new().parse_file(input)?;
    // The crate is compiled without reference types, which makes the bindings smaller, but the
    // precompiled standard library still declares them.
    module.customs.remove_raw("target_features");
    module.customs.add(RawCustomSection {
        name: "target_features".into(),
        data: vec![0],
    });
    Bindgen::new()
        .input_module(name, module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
