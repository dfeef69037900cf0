//! A Tiled map's layers as the grid of a level.

use std::collections::BTreeMap;

use tiled::{Layer, LayerTile, LayerType, Map, Orientation, TileLayer};

use crate::Diagnostic;
use crate::level::Problem;

/// How a layer is drawn, its groups included.
#[derive(Default)]
struct Look {
    name: String,
    /// In pixels.
    offset: [f32; 2],
    is_transparent: bool,
}

/// The rows of the grid. In each cell, the highest visible layer that has a tile there wins.
///
/// A map is refused where Tiled shows something else: a tile that is transparent, or drawn nearer to
/// another cell than its own, may be a sketch or may be meant.
pub fn text(map: &Map) -> Result<String, Diagnostic> {
    if map.orientation != Orientation::Orthogonal {
        return Err(Problem::TiledOrientation.with(&[&map.orientation]));
    }
    let mut layers = Vec::new();
    collect_layers(map.layers(), &Look::default(), &mut layers)?;
    // The layers whose tiles are moved, by how many cells. Moving them all alike changes nothing.
    let mut shifts = BTreeMap::new();
    let mut text = String::new();
    for y in 0..map.height as i32 {
        for x in 0..map.width as i32 {
            let mut top = None;
            for (layer, look) in &layers {
                if let Some(tile) = layer.get_tile(x, y) {
                    shifts.insert(shift(map, &tile, look), &look.name);
                    top = Some((tile, look));
                }
            }
            text.push(match top {
                None => ' ',
                Some((_, look)) if look.is_transparent => {
                    return Err(Problem::TiledOpacity.with(&[&look.name]));
                }
                Some((tile, _)) => symbol(&tile).ok_or_else(|| {
                    Problem::TiledSymbol.with(&[&x, &y, &tile.id(), &tile.get_tileset().name])
                })?,
            });
        }
        // Level text drops trailing spaces and blank rows, which would change the map's size.
        if text.ends_with(' ') {
            text.pop();
            text.push('_');
        }
        text.push('\n');
    }
    match shifts.iter().find(|(shift, _)| **shift != [0, 0]) {
        Some((_, layer)) if shifts.len() > 1 => Err(Problem::TiledOffset.with(&[layer])),
        _ => Ok(text),
    }
}

/// How many cells from its own a tile is drawn, to the nearest.
fn shift(map: &Map, tile: &LayerTile, look: &Look) -> [i32; 2] {
    let tileset = tile.get_tileset();
    let x = (look.offset[0] + tileset.offset_x as f32) / map.tile_width as f32;
    let y = (look.offset[1] + tileset.offset_y as f32) / map.tile_height as f32;
    [x, y].map(|cells| cells.round() as i32)
}

/// Gathers the visible tile layers from the bottom up, through groups.
fn collect_layers<'a>(
    layers: impl Iterator<Item = Layer<'a>>,
    group: &Look,
    found: &mut Vec<(TileLayer<'a>, Look)>,
) -> Result<(), Diagnostic> {
    for layer in layers.filter(|layer| layer.visible) {
        let is_transparent =
            layer.opacity == 0.0 || layer.tint_color.is_some_and(|it| it.alpha == 0);
        let look = Look {
            name: layer.name.clone(),
            offset: [
                group.offset[0] + layer.offset_x,
                group.offset[1] + layer.offset_y,
            ],
            is_transparent: group.is_transparent || is_transparent,
        };
        match layer.layer_type() {
            LayerType::Tiles(tiles) => found.push((tiles, look)),
            LayerType::Group(group) => collect_layers(group.layers(), &look, found)?,
            LayerType::Objects(objects) if objects.objects().any(|o| o.get_tile().is_some()) => {
                return Err(Problem::TiledObjects.with(&[&layer.name]));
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
