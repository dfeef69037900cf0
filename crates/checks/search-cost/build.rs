//! Gives the program the bytes of the built-in levels, and of those in `levels` that are made to be dear.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = Vec::new();
    for folder in ["../../../assets-fx/map", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
        let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = files.collect::<Result<Vec<_>, std::io::Error>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
        paths.sort();
        for path in paths {
            let text = levels::decode_text(&fs::read(&path)?);
            let parsed = levels::level::parse(&text)
                .map_err(|errors| levels::Report::new(&path, &text, &errors))?;
            let proof = levels::proof::prove(&parsed, &mut |_| {})?;
            levels.push(format!("&{:?}", proof.bytes));
        }
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("levels.rs");
    Ok(fs::write(out, format!("&[{}]", levels.join(",")))?)
}
