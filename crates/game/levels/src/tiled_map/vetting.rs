//! The checks that the `tiled` crate leaves out.
//!
//! It panics on a layer with too few tiles, inflates data of any size, makes as many tiles as a
//! tileset claims, and recurses without limit through groups and templates. In a browser none of
//! these can be caught, so they are refused first.

use std::error::Error;
use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use crate::level::Problem;

const MAX_SIDE: usize = rules::limits::SIDE;
const MAX_LAYERS: usize = 64;
const MAX_TILESETS: usize = 16;
const MAX_TILESET_TILES: u64 = 16_384;
const MAX_DEPTH: usize = 32;
/// The bytes of one tile in binary data.
const TILE_BYTES: u64 = 4;

type Checked<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// A map or a tileset as it is safe to load, or why it is not.
pub fn vet(xml: &str) -> Checked<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.expand_empty_elements(true);
    let (mut depth, mut layers, mut cells, mut tilesets) = (0, 0, 0, 0);
    let mut safe = xml.to_owned();
    loop {
        let start = reader.buffer_position();
        match reader.read_event()? {
            Event::Start(tag) if tag.local_name().as_ref() == b"data" => {
                let text = reader.read_text(tag.name())?;
                if count_tiles(&tag, &text, cells)? != cells {
                    return Err(Problem::TiledLayerSize.with(&[&cells]).into());
                }
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.local_name().as_ref() {
                    b"map" if attribute(&tag, "infinite")? == "1" => {
                        return Err(Problem::TiledInfinite.with(&[]).into());
                    }
                    b"map" => drop(size(&tag)?),
                    b"layer" if has_position(&tag)? => {
                        return Err(Problem::TiledOffset
                            .with(&[&attribute(&tag, "name")?])
                            .into());
                    }
                    b"layer" => (layers, cells) = (layers + 1, size(&tag)?),
                    b"tileset" => {
                        tilesets += 1;
                        let tiles = attribute(&tag, "tilecount")?;
                        if tilesets > MAX_TILESETS || tiles.parse().unwrap_or(0) > MAX_TILESET_TILES
                        {
                            let limits: [&dyn ToString; _] = [&MAX_TILESETS, &MAX_TILESET_TILES];
                            return Err(Problem::TiledTilesets.with(&limits).into());
                        }
                        // The format does without the count and the crate does not. Any will do, as
                        // the tiles that have a symbol are all listed.
                        if tiles.is_empty() {
                            let name = xml[start..].find("tileset").unwrap_or_default();
                            let end = safe.len() - xml.len() + start + name + "tileset".len();
                            safe.insert_str(end, r#" tilecount="0""#);
                        }
                    }
                    b"object" if !attribute(&tag, "template")?.is_empty() => {
                        return Err(Problem::TiledTemplate.with(&[]).into());
                    }
                    _ => {}
                }
                if layers > MAX_LAYERS || depth > MAX_DEPTH {
                    return Err(Problem::TiledLayers.with(&[&MAX_LAYERS, &MAX_DEPTH]).into());
                }
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(safe),
            _ => {}
        }
    }
}

/// Whether a layer has the offset in cells of old maps, which Tiled obeys and the crate does not.
fn has_position(layer: &BytesStart) -> Checked<bool> {
    let position = [attribute(layer, "x")?, attribute(layer, "y")?];
    Ok(position.iter().any(|it| !matches!(&**it, "" | "0")))
}

/// An attribute's value, empty if it is absent.
fn attribute(tag: &BytesStart, name: &str) -> Checked<String> {
    let mut value = String::new();
    for attribute in tag.attributes() {
        let attribute = attribute?;
        if attribute.key.local_name().as_ref() == name.as_bytes() {
            value = attribute.unescape_value()?.into_owned();
        }
    }
    Ok(value)
}

/// The number of cells in a map or a layer.
fn size(tag: &BytesStart) -> Checked<usize> {
    let (width, height) = (attribute(tag, "width")?, attribute(tag, "height")?);
    match (width.parse::<usize>(), height.parse::<usize>()) {
        (Ok(width @ 1..=MAX_SIDE), Ok(height @ 1..=MAX_SIDE)) => Ok(width * height),
        _ => Err(Problem::TiledSize
            .with(&[&width, &height, &MAX_SIDE])
            .into()),
    }
}

/// The number of tiles in a layer's data, counted no further than just past `expected`.
fn count_tiles(data: &BytesStart, text: &str, expected: usize) -> Checked<usize> {
    let unreadable = Problem::TiledLayerFormat.with(&[]);
    match &*attribute(data, "encoding")? {
        _ if text.contains('<') => Err(unreadable.into()),
        "csv" => Ok(text.split(',').count()),
        "base64" => {
            let bytes = BASE64_STANDARD.decode(text.trim())?;
            let inflated: Box<dyn Read> = match &*attribute(data, "compression")? {
                "" => Box::new(&*bytes),
                "zlib" => Box::new(ZlibDecoder::new(&*bytes)),
                "gzip" => Box::new(GzDecoder::new(&*bytes)),
                _ => return Err(unreadable.into()),
            };
            let limit = (expected as u64 + 1) * TILE_BYTES;
            Ok((io::copy(&mut inflated.take(limit), &mut io::sink())? / TILE_BYTES) as usize)
        }
        _ => Err(unreadable.into()),
    }
}
