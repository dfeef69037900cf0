//! A picture in black, white and transparent, whatever file it came from.

use std::path::Path;

use crate::Error;
use crate::formats::{self, Rgba};

/// One pixel of a [`Bitmap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    /// Dark on the LCD.
    Black,
    /// Light on the LCD.
    White,
    /// Shows what is behind.
    Transparent,
}

/// A picture in black, white and transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    /// Reads a PNG, Aseprite or PCX file.
    pub fn open(file: &Path) -> Result<Self, Error> {
        std::fs::read(file)
            .map_err(|error| error.to_string())
            .and_then(|bytes| Self::decode(&bytes))
            .map_err(|error| Error::new(file, error))
    }

    /// Decodes a PNG, Aseprite or PCX file. An Aseprite file's frames go from top to bottom.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let (width, colours) = formats::decode(bytes)?;
        let pixel = |(index, colour): (usize, Rgba)| match colour {
            [_, _, _, 0] => Ok(Pixel::Transparent),
            [0, 0, 0, u16::MAX] => Ok(Pixel::Black),
            [u16::MAX, u16::MAX, u16::MAX, u16::MAX] => Ok(Pixel::White),
            _ => Err(format!(
                "the pixel at x={}, y={} is {}, which is neither black, white nor transparent",
                index % width,
                index / width,
                hex(colour)
            )),
        };
        let pixels = colours
            .into_iter()
            .enumerate()
            .map(pixel)
            .collect::<Result<_, _>>()?;
        Ok(Self { width, pixels })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The pixel at (`x`, `y`) from the top left. Those outside the picture are transparent.
    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        if x < self.width && y < self.height() {
            self.pixels[y * self.width + x]
        } else {
            Pixel::Transparent
        }
    }
}

/// A colour as a paint program shows it, in 16 bits a channel only where 8 would hide the fault.
fn hex(colour: Rgba) -> String {
    let deep = colour.iter().any(|channel| channel % 0x101 != 0);
    let digits = colour.map(|channel| match deep {
        true => format!("{channel:04x}"),
        false => format!("{:02x}", channel >> 8),
    });
    format!("#{}", digits.concat())
}
