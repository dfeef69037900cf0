//! A Tiled map is the same level as its text, however it was saved.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use proptest::prelude::*;
use rules::Tile;

use super::*;
use crate::level::{file_text, parse, parse_file};

const ROOM: &str = include_str!("../../../../../assets-fx/examples/room.tmx");
const OURS: &str = r#"<tileset firstgid="1" source="../elsewhere/mystnb.tsx"/>"#;
const THEIRS: &str = r#"<tileset firstgid="41" name="mine" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <image source="mine.png" width="32" height="16"/>
    <tile id="0"><properties><property name="symbol" type="int" value="5"/></properties></tile>
    </tileset>"#;

/// A map of one row of four cells.
fn map(body: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="4" height="1" tilewidth="10" tileheight="10">{body}</map>"#
    )
}

fn layer(format: &str, data: &str) -> String {
    format!(r#"<layer name="one" width="4" height="1"><data {format}>{data}</data></layer>"#)
}

fn csv(data: &str) -> String {
    layer(r#"encoding="csv""#, data)
}

fn text(body: &str) -> Result<String, String> {
    bytes_to_text(map(body).as_bytes()).map_err(|error| error.message)
}

fn zlib(bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    layer(
        r#"encoding="base64" compression="zlib""#,
        &BASE64_STANDARD.encode(encoder.finish().unwrap()),
    )
}

#[test]
fn the_example_is_level_1_from_a_file_and_from_bytes_saved_on_windows() {
    let assets_fx = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets-fx");
    let bytes = |text: &str| parse(text).unwrap().built.into_bytes();
    let tiles = |text: &str| parse(text).unwrap().draft.tiles;
    let level_1 = std::fs::read_to_string(assets_fx.join("map/lv1.txt")).unwrap();
    let from_file = file_text(&assets_fx.join("examples/room.tmx")).unwrap();
    assert_eq!(tiles(&from_file), tiles(&level_1));
    assert_eq!(bytes(&from_file), bytes(&level_1));
    let saved = format!("\u{FEFF}{}", ROOM.replace('\n', "\r\n"));
    assert_eq!(bytes_to_text(saved.as_bytes()).unwrap(), from_file);
}

#[test]
fn our_tileset_has_every_tile_at_its_code() {
    for tile in Tile::all() {
        let row = text(&format!(
            "{OURS}{}",
            csv(&format!("{},2,2,2", tile.code() + 1))
        ))
        .unwrap();
        assert_eq!(Tile::from_symbol(row.chars().next().unwrap()), Some(tile));
    }
}

#[test]
fn every_layer_format_gives_the_same_row_and_flips_do_not_matter() {
    let tiles = [3, 0, 2 | 1 << 31, 4].map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&tiles).unwrap();
    for layer in [
        csv("3,0,2147483650,4"),
        layer(r#"encoding="base64""#, &BASE64_STANDARD.encode(&tiles)),
        layer(
            r#"encoding="base64" compression="gzip""#,
            &BASE64_STANDARD.encode(gzip.finish().unwrap()),
        ),
        zlib(&tiles),
    ] {
        assert_eq!(text(&format!("{OURS}{layer}")).unwrap(), "~ #@\n\n");
    }
}

#[test]
fn higher_layers_cover_lower_ones_unless_they_are_hidden() {
    let (walls, start, exits) = (csv("2,2,2,0"), csv("3,1,0,0"), csv("4,4,4,4"));
    let body = format!(r#"{OURS}{walls}<group>{start}</group><group visible="0">{exits}</group>"#);
    assert_eq!(text(&body).unwrap(), "~ #_\n\n");
}

#[test]
fn a_first_column_of_floor_is_no_indent() {
    let level = text(&format!("{OURS}{}", csv("1,3,4,2"))).unwrap();
    assert_eq!(parse_file(&level).unwrap().draft.width, 4);
}

#[test]
fn tiles_that_tiled_shows_elsewhere_or_not_at_all_are_refused() {
    let with =
        |attributes: &str, data| csv(data).replace("<layer", &format!("<layer {attributes}"));
    let (ground, exit) = (csv("3,1,1,1"), csv("0,0,0,4"));
    let moved_tileset = THEIRS.replace("<image", r#"<tileoffset x="0" y="10"/><image"#);
    for (layers, cause) in [
        (with(r#"offsetx="-10""#, "0,0,0,4"), "offset"),
        (with(r#"x="1""#, "0,0,4,0"), "offset"),
        (
            format!(r#"<group offsety="4"><group offsety="4">{exit}</group></group>"#),
            "offset",
        ),
        (format!("{moved_tileset}{}", csv("0,41,0,0")), "offset"),
        (format!(r#"<group opacity="0">{exit}</group>"#), "opacity"),
        (with(r##"tintcolor="#00ff0000""##, "0,0,0,4"), "opacity"),
    ] {
        let error = text(&format!("{OURS}{ground}{layers}")).unwrap_err();
        assert!(error.contains(cause) && error.contains("`one`"), "{error}");
    }
    // These look like the plain map.
    for layers in [
        format!(
            "{ground}{}",
            with(r#"offsety="-2" opacity="0.5""#, "0,0,0,4")
        ),
        format!(r#"<group offsetx="30">{ground}{exit}</group>"#),
        format!("{}{ground}{exit}", with(r#"opacity="0""#, "2,2,2,2")),
        format!(
            "{ground}{exit}{}",
            with(r#"opacity="0" offsetx="10""#, "0,0,0,0")
        ),
    ] {
        assert_eq!(text(&format!("{OURS}{layers}")).unwrap(), "~  @\n\n");
    }
}

#[test]
fn any_tileset_works_through_its_symbols() {
    assert_eq!(
        text(&format!("{OURS}{THEIRS}{}", csv("3,41,4,2"))).unwrap(),
        "~5@#\n\n"
    );
}

#[test]
fn a_separate_tileset_is_read_beside_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.tmx");
    let body = format!(
        r#"<tileset firstgid="1" source="mine.tsx"/>{}"#,
        csv("1,0,0,1")
    );
    std::fs::write(&file, map(&body)).unwrap();
    assert!(file_text(&file).unwrap_err().message.contains("mine.tsx"));
    std::fs::write(folder.path().join("mine.tsx"), THEIRS).unwrap();
    assert_eq!(file_text(&file).unwrap(), "5  5\n\n");
    assert!(text(&body).unwrap_err().contains("Embed Tileset"));
}

#[test]
fn properties_become_settings() {
    let properties = "<properties><property name=\"settings\">a+1: .\na+0: #</property>\
        <property name=\"name\" value=\"Clé &amp; &lt;b&gt;\"/>\
        <property name=\"fog\" type=\"int\" value=\"2\"/></properties>";
    let level = text(&format!("{properties}{OURS}{}", csv("3,17,18,4"))).unwrap();
    assert_eq!(level, "~01@\n\nfog: 2\nname: Clé & <b>\na+1: .\na+0: #\n");
}

#[test]
fn what_cannot_be_a_level_is_refused_with_its_cause() {
    let property = |rest: &str| format!("<properties><property name=\"fog\" {rest}/></properties>");
    for (body, cause) in [
        (
            format!("{OURS}{THEIRS}{}", csv("3,4,42,2")),
            "x=2, y=0 (number 1 of the tileset `mine`)",
        ),
        (csv("3,4,2"), "does not have the 4 tiles"),
        (zlib(&vec![0; 1 << 22]), "does not have the 4 tiles"),
        (layer("", "<tile gid=\"1\"/>"), "Tile Layer Format"),
        (
            layer(r#"encoding="base64" compression="zstd""#, "AAAA"),
            "Tile Layer Format",
        ),
        (csv("0,0,0,0").replace("\"4\"", "\"129\""), "129x1"),
        (csv("0,0,0,0").repeat(65), "over 64 layers"),
        (OURS.repeat(17), "over 16 tilesets"),
        (
            THEIRS.replace("tilecount=\"2", "tilecount=\"4294967295"),
            "over 16384 tiles",
        ),
        ("<group>".repeat(10_000), "32 deep"),
        (" ".repeat(MAX_BYTES), "larger than 1024 KiB"),
        (
            property(r#"type="bool" value="true""#),
            "a string or an int",
        ),
        (property(r#"value="1&#10;a: #""#), "on one line"),
        (
            format!(r#"{OURS}<objectgroup><object gid="3" x="0" y="0"/></objectgroup>"#),
            "placed as objects",
        ),
        (
            r#"<objectgroup><object template="door.tx"/></objectgroup>"#.to_owned(),
            "Detach",
        ),
    ] {
        let error = text(&body).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    for (from, to) in [
        ("infinite=\"0\"", "infinite=\"1\""),
        ("orthogonal", "isometric"),
    ] {
        let error = bytes_to_text(ROOM.replace(from, to).as_bytes()).unwrap_err();
        assert!(
            error.message.contains(to.split('=').next().unwrap()),
            "{error}"
        );
    }
}

proptest! {
    #[test]
    fn a_damaged_map_never_panics(
        damage in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4usize, "[0-9,<>/\"= ]{0,3}|.|4294967295"),
            1..4,
        ),
    ) {
        let mut file = ROOM.replace("</map>", "").replace("<layer id=\"1\"", &format!("{THEIRS}<layer")).into_bytes();
        file.extend(b"</map>");
        for (place, length, with) in damage {
            let start = place.index(file.len() - length);
            file.splice(start..start + length, with.bytes());
        }
        if let Ok(text) = bytes_to_text(&file) {
            prop_assert!(text.contains("\n\n"));
        }
    }
}
