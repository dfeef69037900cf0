//! Gives the program the bytes of the built-in levels.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for (list, prefix, count) in [("rooms.rs", "lv", 32), ("expeditions.rs", "ex", 8)] {
        let mut levels = Vec::new();
        for number in 1..=count {
            let path = format!("../../../assets-fx/map/{prefix}{number}.txt");
            println!("cargo::rerun-if-changed={path}");
            let text = levels::decode_text(&fs::read(&path)?);
            let parsed = levels::level::parse(&text)
                .map_err(|errors| levels::Report::new(Path::new(&path), &text, &errors))?;
            let proof = levels::proof::prove(&parsed, &mut |_| {})?;
            levels.push(format!("&{:?}", proof.bytes));
        }
        let out = Path::new(&env::var("OUT_DIR")?).join(list);
        fs::write(out, format!("[{}]", levels.join(",")))?;
    }
    Ok(())
}
