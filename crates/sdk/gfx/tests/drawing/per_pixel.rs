//! Every function draws what a per-pixel renderer does, on noise, under any clip, on screen or off.

use gfx::{
    Backdrop, Canvas, Font, Frame, Glyph, Image, Ink, Pattern, Point, Rect, Sheet, SpriteRow,
    Square, Tileset,
};
use proptest::collection::vec;
use proptest::prelude::*;

/// What is on the screen before drawing, and the clip.
#[derive(Debug)]
struct Stage {
    seed: u32,
    clip: Rect,
}

impl Stage {
    /// Checks that `draw` inks each pixel of the clip as `expected` says, and no other.
    fn check(&self, draw: impl FnOnce(&mut Canvas), expected: impl Fn(Point) -> Option<Ink>) {
        let mut before = Frame::new();
        before.canvas().draw_image(&noisy_image(self.seed));
        let mut after = before.clone();
        draw(&mut after.clipped(self.clip));
        for point in (0..64).flat_map(|y| (0..128).map(move |x| Point::new(x, y))) {
            let dark = match self.clip.contains(point).then(|| expected(point)).flatten() {
                Some(Ink::Dark) => true,
                Some(Ink::Light) => false,
                Some(Ink::Invert) => !before.is_dark(point),
                None => before.is_dark(point),
            };
            assert_eq!(after.is_dark(point), dark, "at {point:?}");
        }
    }
}

fn noise(seed: u32, index: usize) -> u32 {
    let mixed = (seed ^ index as u32).wrapping_mul(0x9E37_79B9);
    (mixed ^ mixed >> 15)
        .wrapping_mul(0x85EB_CA6B)
        .rotate_left(13)
}

fn noisy_image(seed: u32) -> Image {
    Image(std::array::from_fn(|y| {
        std::array::from_fn(|word| noise(seed, 4 * y + word))
    }))
}

/// Pixel `x` of a row of `width` pixels whose rightmost is bit 0.
fn bit(row: impl Into<i64>, width: i32, x: i32) -> bool {
    (0..width).contains(&x) && row.into() >> (width - 1 - x) & 1 == 1
}

fn opaque(dark: bool) -> Option<Ink> {
    Some(if dark { Ink::Dark } else { Ink::Light })
}

fn point() -> impl Strategy<Value = Point> {
    (-40..140, -24..72).prop_map(|(x, y)| Point::new(x, y))
}

fn rect() -> impl Strategy<Value = Rect> {
    (point(), -2..170, -2..90).prop_map(|(at, width, height)| Rect::new(at.x, at.y, width, height))
}

fn stage() -> impl Strategy<Value = Stage> {
    let clip = prop_oneof![
        Just(Rect::SCREEN),
        Just(Rect::new(0, 0, 96, 64)),
        Just(Rect::new(0, 9, 128, 46)),
        Just(Rect::new(96, 3, 32, 56)),
        rect(),
        rect()
    ];
    (any::<u32>(), clip).prop_map(|(seed, clip)| Stage { seed, clip })
}

fn ink() -> impl Strategy<Value = Ink> {
    prop_oneof![Just(Ink::Dark), Just(Ink::Light), Just(Ink::Invert)]
}

/// The tiles in a set. The bytes past them must draw something harmless.
const COUNT: usize = 170;

fn check_tiles(stage: &Stage, columns: usize, lines: usize, at: Point) {
    check_size::<8>(stage, columns, lines, at);
    check_size::<9>(stage, columns, lines, at);
    check_size::<10>(stage, columns, lines, at);
}

fn check_size<const SIZE: usize>(stage: &Stage, columns: usize, lines: usize, at: Point) {
    let rows: Vec<i16> = (0..(SIZE - 1) * COUNT + 256)
        .map(|index| (noise(!stage.seed, index) >> (32 - SIZE)) as i16)
        .collect();
    let set = Tileset::<SIZE>::new(&rows);
    let tiles: Vec<u8> = (0..columns * lines)
        .map(|index| noise(stage.seed, index) as u8)
        .collect();
    let area = Rect::new(at.x, at.y, (columns * SIZE) as i32, (lines * SIZE) as i32);
    stage.check(
        |canvas| canvas.draw_tiles(&set, &tiles, columns, at),
        |point| {
            area.contains(point).then_some(())?;
            let (x, y) = ((point.x - at.x) as usize, (point.y - at.y) as usize);
            let tile = usize::from(tiles[y / SIZE * columns + x / SIZE]);
            let row = rows[y % SIZE * COUNT + tile];
            opaque(bit(row, SIZE as i32, (x % SIZE) as i32))
        },
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn clearing_matches(stage in stage()) {
        stage.check(|canvas| canvas.clear(), |_| Some(Ink::Light));
    }

    #[test]
    fn fills_match(stage in stage(), area in rect(), ink in ink()) {
        stage.check(|canvas| canvas.fill(area, ink), |point| area.contains(point).then_some(ink));
    }

    #[test]
    fn patterns_match(stage in stage(), area in rect(), rows: [u8; 4], ink in ink()) {
        stage.check(
            |canvas| canvas.fill_pattern(area, Pattern::new(rows), ink),
            |point| (area.contains(point) && bit(rows[point.y as usize % 4], 8, point.x % 8)).then_some(ink),
        );
    }

    #[test]
    fn outlines_match(stage in stage(), area in rect(), ink in ink()) {
        stage.check(
            |canvas| canvas.outline(area, ink),
            |point| (area.contains(point) && !area.inset(1).contains(point)).then_some(ink),
        );
    }

    #[test]
    fn plots_match(stage in stage(), at in point(), ink in ink()) {
        stage.check(|canvas| canvas.plot(at, ink), |point| (point == at).then_some(ink));
    }

    #[test]
    fn stencils_match(stage in stage(), at in point(), rows in vec(any::<u32>(), 0..30), ink in ink()) {
        stage.check(
            |canvas| canvas.draw_bits(at, &rows, ink),
            |point| bit(*rows.get((point.y - at.y) as usize)?, 32, point.x - at.x).then_some(ink),
        );
    }

    #[test]
    fn images_match(stage in stage(), seed: u32) {
        let image = noisy_image(seed);
        stage.check(
            |canvas| canvas.draw_image(&image),
            |point| opaque(bit(image.0[point.y as usize][point.x as usize / 32], 32, point.x % 32)),
        );
    }

    #[test]
    fn sprites_match(
        stage in stage(),
        width in prop_oneof![1..16i32, 1..50i32],
        height in 1..20,
        frame in 0..4,
        at in point(),
    ) {
        const FRAMES: i32 = 3;
        let strips = (width + Sheet::STRIP - 1) / Sheet::STRIP;
        let strip_width = |strip: i32| (width - strip * Sheet::STRIP).min(Sheet::STRIP);
        let rows: Vec<_> = (0..FRAMES * strips * height)
            .map(|index| {
                let bits = noise(!stage.seed, index as usize);
                let opaque = (bits >> (32 - strip_width(index / height % strips))) as i16;
                SpriteRow { opaque, light: opaque & bits as i16 }
            })
            .collect();
        let sheet = Sheet::new(width as u8, height as u8, &rows);
        stage.check(
            |canvas| canvas.draw_sprite(&sheet, frame as usize, at),
            |point| {
                Rect::new(at.x, at.y, width, height).contains(point).then_some(())?;
                let Point { x, y } = point - at;
                let (strip, x) = (x / Sheet::STRIP, x % Sheet::STRIP);
                let row = rows.get(((frame * strips + strip) * height + y) as usize)?;
                bit(row.opaque, strip_width(strip), x).then_some(())?;
                opaque(!bit(row.light, strip_width(strip), x))
            },
        );
    }

    #[test]
    fn a_backdrop_shows_each_cell_where_it_was_put(stage in stage(), x in -500..1300, y in -500..1300) {
        let (image, corner) = (noisy_image(!stage.seed), Point::new(x, y));
        let mut backdrop = Backdrop::BLANK;
        for (column, row) in (0..14).flat_map(|column| (0..8).map(move |row| (column, row))) {
            let (x, y) = (x.div_euclid(10) + column, y.div_euclid(10) + row);
            let mut square = Square::BLANK;
            square.copy_image(&image, Point::new(10 * x, 10 * y) - corner);
            backdrop.put(x, y, &square);
        }
        stage.check(
            |canvas| canvas.draw_backdrop(&backdrop, corner),
            |Point { x, y }| opaque(bit(image.0[y as usize][x as usize / 32], 32, x % 32)),
        );
    }

    #[test]
    fn a_square_matches(stage in stage(), from in point(), at in point()) {
        let mut square = Square::BLANK;
        square.copy_image(&noisy_image(!stage.seed), from);
        stage.check(
            |canvas| canvas.draw_square(&square, at),
            |point| Rect::new(at.x, at.y, 10, 10).contains(point).then(|| opaque(square.is_dark(point - at)))?,
        );
    }

    #[test]
    fn small_grids_of_tiles_match(stage in stage(), columns in 0..20usize, lines in 0..12usize, at in point()) {
        check_tiles(&stage, columns, lines, at);
    }

    #[test]
    fn the_largest_maps_match(stage in stage(), x in -1290..10, y in -1290..10) {
        check_tiles(&stage, 128, 128, Point::new(x, y));
    }

    #[test]
    fn text_matches(stage in stage(), text in vec(28..50u8, 0..40), at in point(), ink in ink()) {
        let glyphs: Vec<_> = (0..14)
            .map(|index| {
                let width = index % 7 + 1;
                let rows = std::array::from_fn(|y| (noise(!stage.seed, 8 * index + y) >> (32 - width)) as i8);
                Glyph { rows, advance: width as i8 + 1 }
            })
            .collect();
        let columns: Vec<(&Glyph, i32)> = text
            .iter()
            .filter_map(|byte| glyphs.get(usize::from(byte.checked_sub(Font::FIRST)?)))
            .flat_map(|glyph| (0..i32::from(glyph.advance)).map(move |x| (glyph, x)))
            .collect();
        stage.check(
            |canvas| assert_eq!(canvas.draw_text(&Font(&glyphs), &text, at, ink), at.x + columns.len() as i32),
            |point| {
                let (glyph, x) = *columns.get((point.x - at.x) as usize)?;
                let row = *glyph.rows.get((point.y - at.y) as usize)?;
                bit(row, i32::from(glyph.advance) - 1, x).then_some(ink)
            },
        );
    }
}
