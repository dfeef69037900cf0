//! Every function draws what a per-pixel renderer does, on noise, under any clip, on screen or off.

use gfx::{
    Backdrop, Canvas, Flip, Font, Frame, Glyph, Image, Ink, Pattern, Point, Rect, Sheet, SpriteRow,
    Square, Tileset, Typeface,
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

/// Three frames of noise.
struct Frames {
    width: i32,
    height: i32,
    rows: Vec<SpriteRow>,
}

impl Frames {
    fn new(seed: u32, width: i32, height: i32) -> Self {
        let mut frames = Self {
            width,
            height,
            rows: Vec::new(),
        };
        for index in 0..3 * frames.strips() * height {
            let bits = noise(!seed, index as usize);
            let opaque =
                (bits >> (32 - frames.strip_width(index / height % frames.strips()))) as i16;
            frames.rows.push(SpriteRow {
                opaque,
                light: opaque & bits as i16,
            });
        }
        frames
    }

    fn strips(&self) -> i32 {
        (self.width + Sheet::STRIP - 1) / Sheet::STRIP
    }

    fn strip_width(&self, strip: i32) -> i32 {
        (self.width - strip * Sheet::STRIP).min(Sheet::STRIP)
    }

    fn sheet(&self) -> Sheet<'_> {
        Sheet::of_any_size(self.width as u16, self.height as u16, &self.rows)
    }

    fn ink(&self, frame: i32, at: Point) -> Option<Ink> {
        Rect::new(0, 0, self.width, self.height)
            .contains(at)
            .then_some(())?;
        let (strip, x) = (at.x / Sheet::STRIP, at.x % Sheet::STRIP);
        let row = self
            .rows
            .get(((frame * self.strips() + strip) * self.height + at.y) as usize)?;
        bit(row.opaque, self.strip_width(strip), x).then_some(())?;
        opaque(!bit(row.light, self.strip_width(strip), x))
    }
}

/// A point near the screen, or anywhere at all.
fn any_point() -> impl Strategy<Value = Point> {
    prop_oneof![
        point(),
        point(),
        any::<(i32, i32)>().prop_map(|(x, y)| Point::new(x, y))
    ]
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
    fn streaks_match(stage in stage(), top in point(), length in -2..90, ink in ink()) {
        stage.check(
            |canvas| canvas.streak(top, length, ink),
            |point| Rect::new(top.x, top.y, 1, length).contains(point).then_some(ink),
        );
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
        width in prop_oneof![1..16i32, 1..50i32, 250..400i32],
        height in 1..20,
        frame in 0..4,
        at in point(),
        flip in prop::sample::select(&[Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]),
    ) {
        let frames = Frames::new(stage.seed, width, height);
        let at = at - Point::new((width - 128).max(0), 0);
        stage.check(
            |canvas| canvas.draw_flipped(&frames.sheet(), frame as usize, at, flip),
            |point| {
                let Point { x, y } = point - at;
                frames.ink(frame, match flip {
                    Flip::None => Point::new(x, y),
                    Flip::Horizontal => Point::new(width - 1 - x, y),
                    Flip::Vertical => Point::new(x, height - 1 - y),
                    Flip::Both => Point::new(width - 1 - x, height - 1 - y),
                })
            },
        );
    }

    #[test]
    fn maps_match(
        stage in stage(),
        (width, height) in (4..=16, 4..=16),
        columns in 0..40,
        tiles in vec(0..5u8, 0..600),
        at in point(),
    ) {
        let frames = Frames::new(stage.seed, width, height);
        stage.check(
            |canvas| canvas.draw_map(&frames.sheet(), &tiles, columns as usize, at),
            |point| {
                let Point { x, y } = point - at;
                (y >= 0 && (0..columns * width).contains(&x)).then_some(())?;
                let tile = *tiles.get((y / height * columns + x / width) as usize)?;
                frames.ink(tile.into(), Point::new(x % width, y % height))
            },
        );
    }

    #[test]
    fn lines_match(stage in stage(), from in any_point(), to in any_point(), ink in ink()) {
        let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let along = |it: Point| if is_steep { [it.y, it.x] } else { [it.x, it.y] }.map(i128::from);
        let ([x0, y0], [x1, y1]) = (along(from).min(along(to)), along(from).max(along(to)));
        let run = (x1 - x0).max(1);
        stage.check(
            |canvas| canvas.line(from, to, ink),
            |point| {
                let [x, y] = along(point);
                let climb = ((x - x0) * (y1 - y0).abs() + run / 2) / run;
                ((x0..=x1).contains(&x) && y == y0 + climb * (y1 - y0).signum()).then_some(ink)
            },
        );
    }

    #[test]
    fn text_in_a_typeface_matches(stage in stage(), text in "[aéΩ]{0,20}", at in point(), ink in ink()) {
        let widths = [('a', 3), ('é', 16), ('Ω', 9)];
        let rows: Vec<_> = (0..33).map(|index| noise(!stage.seed, index) as u16).collect();
        let typeface = Typeface::new(11, &widths, &rows);
        let glyphs = text.chars().map(|it| widths.iter().position(|glyph| glyph.0 == it).unwrap());
        let columns: Vec<_> = glyphs.flat_map(|glyph| (0..=widths[glyph].1).map(move |x| (glyph, x))).collect();
        assert_eq!(typeface.width(&text), (columns.len() as i32 - 1).max(0));
        stage.check(
            |canvas| assert_eq!(canvas.print_fmt_in(&typeface, format_args!("{text}"), at, ink), at.x + columns.len() as i32),
            |point| {
                let (glyph, x) = *columns.get((point.x - at.x) as usize)?;
                let row = *rows[11 * glyph..][..11].get((point.y - at.y) as usize)?;
                (x < widths[glyph].1 && bit(row, 16, x.into())).then_some(ink)
            },
        );
    }

    #[test]
    fn a_backdrop_shows_each_cell_where_it_was_put(stage in stage(), x in -500..1300, y in -500..1300, shift in 0..32) {
        let (image, corner) = (noisy_image(!stage.seed), Point::new(x, y));
        let mut backdrop = Backdrop::BLANK;
        for (column, row) in (0..14).flat_map(|column| (0..8).map(move |row| (column, row))) {
            let (x, y) = (x.div_euclid(10) + column, y.div_euclid(10) + row);
            let mut square = Square::BLANK;
            square.copy_image(&image, Point::new(10 * x, 10 * y) - corner);
            backdrop.put_shifted(x, y, shift, &square);
        }
        stage.check(
            |canvas| canvas.draw_backdrop(&backdrop, corner + Point::new(shift, 0)),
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
