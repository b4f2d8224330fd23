//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER NAME`.
//!
//! As a workspace member it shares `Cargo.lock`, so its version always matches the crate's.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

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
    let mut output = Bindgen::new()
        .input_module(name, module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    // An import's name ends in a hash, which gzip cannot shrink. Its last digits tell them apart.
    let mut renamed = BTreeMap::new();
    for import in output.wasm_mut().imports.iter_mut() {
        let long = import.name.clone();
        if let Some((stem, hash)) = long.rsplit_once('_').filter(|(_, hash)| hash.len() == 16) {
            import.name = format!("{stem}_{}", &hash[12..]);
            if renamed.insert(import.name.clone(), long).is_some() {
                return Err(format!("two imports are named {}", import.name).into());
            }
        }
    }
    output.emit(folder)?;
    let path = Path::new(folder).join(format!("{name}.js"));
    let mut glue = fs::read_to_string(&path)?;
    for (short, long) in &renamed {
        glue = glue.replace(long, short);
    }
    Ok(fs::write(path, glue)?)
}
