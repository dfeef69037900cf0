//! PNG, Aseprite and PCX files as plain colours, told apart by their first bytes.

use std::error::Error;
use std::io::Cursor;

/// Red, green, blue and opacity, in 16 bits so that no PNG's nearly black passes for black.
pub type Rgba = [u16; 4];

/// A width, and the colours row after row.
type Colours = (usize, Vec<Rgba>);
type Decoded = Result<Colours, Box<dyn Error>>;

/// The most pixels in a picture, which is more than a whole add-in could hold.
const MAX_PIXELS: usize = 1024 * 1024;

pub fn decode(bytes: &[u8]) -> Result<Colours, String> {
    let (format, decoded) = match bytes {
        [0x89, b'P', b'N', b'G', ..] => ("PNG", png(bytes)),
        [_, _, _, _, 0xE0, 0xA5, ..] => ("Aseprite", aseprite(bytes)),
        [0x0A, ..] => ("PCX", pcx(bytes)),
        _ => return Err("this is not a PNG, Aseprite or PCX file".to_owned()),
    };
    decoded.map_err(|cause| format!("cannot read this {format} file: {cause}"))
}

fn check_size(width: usize, height: usize) -> Result<(), String> {
    match width.saturating_mul(height) {
        1..=MAX_PIXELS => Ok(()),
        _ => Err(format!(
            "it is {width}x{height}, and a picture has 1 to {MAX_PIXELS} pixels"
        )),
    }
}

fn deepen(channel: u8) -> u16 {
    u16::from(channel) * 0x101
}

/// The colours of samples that come in ones (grey), twos (with opacity), threes (RGB) or fours.
fn colours(samples: &[u16], channels: usize) -> Vec<Rgba> {
    let colour = |pixel: &[u16]| match channels {
        1 => [pixel[0], pixel[0], pixel[0], u16::MAX],
        2 => [pixel[0], pixel[0], pixel[0], pixel[1]],
        3 => [pixel[0], pixel[1], pixel[2], u16::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    };
    samples.chunks_exact(channels).map(colour).collect()
}

fn png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    check_size(width as usize, height as usize)?;
    let mut buffer = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let frame = reader.next_frame(&mut buffer)?;
    let buffer = &buffer[..frame.buffer_size()];
    let samples: Vec<u16> = if frame.bit_depth == png::BitDepth::Sixteen {
        buffer
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u16::from_be_bytes)
            .collect()
    } else {
        buffer.iter().copied().map(deepen).collect()
    };
    Ok((
        frame.width as usize,
        colours(&samples, frame.color_type.samples()),
    ))
}

fn aseprite(bytes: &[u8]) -> Decoded {
    // The crate trusts the sizes that a file states, and panics where they are wrong.
    std::panic::catch_unwind(|| {
        let file = asefile::AsepriteFile::read(&*hide_reference_layers(bytes))?;
        check_size(file.width(), file.height() * file.num_frames() as usize)?;
        let frames = (0..file.num_frames()).flat_map(|frame| file.frame(frame).image().into_raw());
        let samples: Vec<u16> = frames.map(deepen).collect();
        Ok((file.width(), colours(&samples, 4)))
    })
    .unwrap_or_else(|_| Err("it is damaged".into()))
}

/// Aseprite leaves the pictures that an artist traces over out of its exports. The crate would draw
/// them, and cannot be told to skip a layer.
fn hide_reference_layers(bytes: &[u8]) -> Vec<u8> {
    // After the file's header and the first frame's, a chunk is its size, its kind and its data.
    const FIRST_CHUNK: usize = 128 + 16;
    const LAYER: [u8; 2] = 0x2004_u16.to_le_bytes();
    const VISIBLE: u8 = 0x01;
    const REFERENCE: u8 = 0x40;
    let (mut bytes, mut at) = (bytes.to_vec(), FIRST_CHUNK);
    while let Some([a, b, c, d, kind @ .., flags]) = bytes.get_mut(at..at + 7) {
        if *kind == LAYER && *flags & REFERENCE != 0 {
            *flags &= !VISIBLE;
        }
        at += u32::from_le_bytes([*a, *b, *c, *d]).max(1) as usize;
    }
    bytes
}

fn pcx(bytes: &[u8]) -> Decoded {
    let mut reader = pcx::Reader::from_mem(bytes)?;
    let (width, height) = (usize::from(reader.width()), usize::from(reader.height()));
    check_size(width, height)?;
    let mut buffer = vec![0; width * height * 3];
    reader.read_rgb_pixels(&mut buffer)?;
    // The crate takes any two-colour file for black then white, whatever its palette says.
    if reader.palette_length() == Some(2) && reader.header.palette[..2] == [[0xFF; 3], [0; 3]] {
        buffer.iter_mut().for_each(|sample| *sample = !*sample);
    }
    let samples: Vec<u16> = buffer.into_iter().map(deepen).collect();
    Ok((width, colours(&samples, 3)))
}
