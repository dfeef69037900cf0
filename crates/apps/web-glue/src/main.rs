//! `web-glue MODULE.wasm FOLDER`: wasm-bindgen's last step.
//!
//! The `wasm-bindgen` command must have the very version of the library that the module was built
//! with. Calling it as a library leaves that to `Cargo.lock`, and nothing has to be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: web-glue MODULE.wasm FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?)
}
