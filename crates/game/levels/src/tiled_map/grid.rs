//! A Tiled map's layers as the grid of a level.

use tiled::{Layer, LayerTile, LayerType, Map, Orientation, TileLayer};

use crate::Diagnostic;

/// The rows of the grid. In each cell, the highest visible layer that has a tile there wins.
pub fn text(map: &Map) -> Result<String, Diagnostic> {
    if map.orientation != Orientation::Orthogonal {
        let message = format!("the map is {}, and a level is orthogonal", map.orientation);
        return Err(Diagnostic::error(message));
    }
    let mut layers = Vec::new();
    collect_layers(map.layers(), &mut layers)?;
    let mut text = String::new();
    for y in 0..map.height as i32 {
        for x in 0..map.width as i32 {
            text.push(
                match layers.iter().rev().find_map(|layer| layer.get_tile(x, y)) {
                    None => ' ',
                    Some(tile) => symbol(&tile).ok_or_else(|| {
                        Diagnostic::error(format!(
                            "the tile at x={x}, y={y} (number {} of the tileset \"{}\") needs a \
                         `symbol` property: its one character in a level's text",
                            tile.id(),
                            tile.get_tileset().name
                        ))
                    })?,
                },
            );
        }
        // Level text drops trailing spaces and blank rows, which would change the map's size.
        if text.ends_with(' ') {
            text.pop();
            text.push('_');
        }
        text.push('\n');
    }
    Ok(text)
}

/// Gathers the visible tile layers from the bottom up, through groups.
fn collect_layers<'a>(
    layers: impl Iterator<Item = Layer<'a>>,
    found: &mut Vec<TileLayer<'a>>,
) -> Result<(), Diagnostic> {
    for layer in layers.filter(|layer| layer.visible) {
        match layer.layer_type() {
            LayerType::Tiles(tiles) => found.push(tiles),
            LayerType::Group(group) => collect_layers(group.layers(), found)?,
            LayerType::Objects(objects) if objects.objects().any(|o| o.get_tile().is_some()) => {
                return Err(Diagnostic::error(format!(
                    "the layer \"{}\" has tiles placed as objects: paint them on a tile layer",
                    layer.name
                )));
            }
            LayerType::Objects(_) | LayerType::Image(_) => {}
        }
    }
    Ok(())
}

fn symbol(tile: &LayerTile) -> Option<char> {
    let symbol = super::settings::value(tile.get_tile()?.properties.get("symbol")?)?;
    // These two would make the row a comment or a setting.
    let fits_a_grid = |c: &char| !c.is_control() && !matches!(c, ';' | ':');
    symbol
        .parse()
        .ok()
        .filter(fits_a_grid)
        .map(|c| if c == '_' { ' ' } else { c })
}
