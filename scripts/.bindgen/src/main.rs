//! wasm-bindgen's own generator, behind just the two calls that wasm-pack makes.
//!
//! The makers' program also holds a test runner with a web server, and takes over twice as long to
//! compile. This one is for machines that cannot download theirs.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--version"] => println!("wasm-bindgen {}", wasm_bindgen_shared::version()),
        [wasm, "--out-dir", folder, "--typescript", "--target", "web"] => Bindgen::new()
            .input_path(wasm)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .generate(folder)?,
        _ => return Err(format!("only the makers' wasm-bindgen takes {words:?}").into()),
    }
    Ok(())
}
