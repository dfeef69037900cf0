//! The tutorial's code is the code that is built and played here.

use std::fs;

use crate::device::{Device, file};

on_every_calculator!(Build::example("snake", "dot") => the_first_step_looks_as_the_tutorial_shows);

fn the_first_step_looks_as_the_tutorial_shows(mut device: Device) {
    device.keys("RIGHT RIGHT DOWN").assert_shows("dot");
}

#[test]
fn the_tutorial_s_listings_are_the_snake_s_files() {
    let read = |path: &str| fs::read_to_string(file(path)).unwrap();
    let tutorial = read("docs/your-own-add-in.md");
    let listings = tutorial.split("```rust\n").skip(1);
    let listings: Vec<_> = listings
        .filter_map(|rest| rest.split("```").next())
        .collect();
    let files = [
        "examples/dot.rs",
        "src/snake.rs",
        "src/draw.rs",
        "src/main.rs",
    ];
    let files = files.map(|name| read(&format!("crates/examples/snake/{name}")));
    assert_eq!(listings, files);
}
