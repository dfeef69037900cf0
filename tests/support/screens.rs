//! Compares a screen with its reference image in `tests/screens`.
//!
//! A missing reference is written and fails the test, so that someone looks at it first. To accept
//! a change, delete the image and run the test twice.

use std::fs;
use std::path::{Path, PathBuf};

use gfx::{HEIGHT, Pixels, WIDTH};
use pictures::{Bitmap, Pixel};

/// Fails unless `pixels` are those of `tests/screens/NAME.png`.
#[track_caller]
pub fn assert_screen(name: &str, pixels: &Pixels) {
    let file = format!("{name}.png");
    let reference = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/screens")
        .join(&file);
    if !reference.exists() {
        write(&reference, pixels);
        panic!(
            "{} was missing: look at it, then run the test again",
            reference.display()
        );
    }
    if read(&reference) != *pixels {
        let actual = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(file);
        write(&actual, pixels);
        panic!(
            "the screen, in {}, is not {}",
            actual.display(),
            reference.display()
        );
    }
}

fn read(path: &Path) -> Pixels {
    let bitmap = Bitmap::open(path).unwrap();
    let mut pixels = [[0; 4]; 64];
    for (y, row) in pixels.iter_mut().enumerate() {
        for x in 0..WIDTH as usize {
            row[x / 32] |= u32::from(bitmap.pixel(x, y) == Pixel::Black) << (31 - x % 32);
        }
    }
    pixels
}

fn write(path: &Path, pixels: &Pixels) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut png = png::Encoder::new(fs::File::create(path).unwrap(), WIDTH as u32, HEIGHT as u32);
    png.set_depth(png::BitDepth::One);
    let words = pixels.as_flattened().iter();
    let bytes: Vec<u8> = words.flat_map(|dark| (!dark).to_be_bytes()).collect();
    png.write_header()
        .unwrap()
        .write_image_data(&bytes)
        .unwrap();
}
