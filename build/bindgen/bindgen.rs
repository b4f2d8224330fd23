//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER`.
//!
//! As a workspace member it shares `Cargo.lock`, so its version always matches the crate's.

mod panics;

use std::{env, error::Error, fs, path::Path};

use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (Some(input), Some(folder)) = (arguments.next(), arguments.next()) else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER".into());
    };
    let mut module = ModuleConfig::new().parse_file(input)?;
    panics::strip(&mut module);
    // The crate is compiled without reference types, which makes the bindings smaller, but the
    // precompiled standard library still declares them.
    module.customs.remove_raw("target_features");
    module.customs.add(RawCustomSection {
        name: "target_features".into(),
        data: vec![0],
    });
    Bindgen::new()
        .input_module("knightwave", module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(&folder)?;
    slim(Path::new(&folder))
}

/// Numbers the imports and exports, in the wasm and in the glue, which both spell each name out.
/// Writes the wasm twice: whole for the package root, and without what no figure calls.
fn slim(folder: &Path) -> Result<(), Box<dyn Error>> {
    let (wasm_file, glue_file) = (
        folder.join("knightwave_bg.wasm"),
        folder.join("knightwave.js"),
    );
    let mut module = ModuleConfig::new().parse_file(&wasm_file)?;
    let mut glue = fs::read_to_string(&glue_file)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        if !glue.contains(&key) {
            return Err(format!("the glue lacks the import {}", import.name).into());
        }
        (import.module, import.name) = ("a".into(), number.to_string());
        glue = glue.replacen(&key, &format!(" {number}:"), 1);
    }
    let unused_by_figures: Vec<_> = module
        .exports
        .iter()
        .filter(|export| export.name.contains("judge_") || export.name == "run_new")
        .map(walrus::Export::id)
        .collect();
    for (number, export) in module.exports.iter_mut().enumerate() {
        if export.name != "memory" {
            // An export is called, or passed on as an argument.
            for next in ['(', ',', ')'] {
                let short = format!("wasm.f{number}{next}");
                glue = glue.replace(&format!("wasm.{}{next}", export.name), &short);
            }
            export.name = format!("f{number}");
        }
    }
    glue = glue.replace("\"./knightwave_bg.js\":", "a:");
    module.emit_wasm_file(folder.join("solvers_bg.wasm"))?;
    for export in unused_by_figures {
        module.exports.delete(export);
    }
    module.emit_wasm_file(wasm_file)?;
    Ok(fs::write(glue_file, glue)?)
}
