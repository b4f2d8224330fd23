//! Removes panic messages. In a browser a panic traps and prints nothing, yet stable Rust still
//! links the code that words it. Every check stays, and still traps.

use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// Parts of the names of the standard library's functions that only ever panic or abort.
const PANICKING: [&str; 9] = [
    "4core9panicking",
    "3std9panicking",
    "7raw_vec12handle_error",
    "7raw_vec17capacity_overflow",
    "13expect_failed",
    "13unwrap_failed",
    "16slice_index_fail",
    "18handle_alloc_error",
    "22panic_already_borrowed",
];

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICKING.iter().any(|part| name.contains(part)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for segment in segments {
        let data = module.data.get_mut(segment);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = data.kind
        {
            blank_locations(&mut data.value, address as usize);
        }
    }
}

/// Zeroes each `Location`, and the source path that it names. One is four words: the path's
/// address and length, a line and a column.
fn blank_locations(bytes: &mut [u8], address: usize) {
    let original = bytes.to_vec();
    let (words, _) = original.as_chunks::<4>();
    for (place, location) in words.windows(4).enumerate() {
        let [start, length] = [0, 1].map(|word| u32::from_le_bytes(location[word]) as usize);
        let Some(start) = start.checked_sub(address) else {
            continue;
        };
        let path = start..start.saturating_add(length);
        let is_path = |text: &[u8]| {
            text.strip_suffix(b".rs\0")
                .is_some_and(|stem| !stem.contains(&0))
        };
        if original.get(path.start..=path.end).is_some_and(is_path) {
            bytes[path].fill(0);
            bytes[4 * place..][..16].fill(0);
        }
    }
}
