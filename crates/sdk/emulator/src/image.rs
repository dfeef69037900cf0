//! Screens as PNG and GIF files, in memory: black on white, each pixel a square.

use std::iter::repeat_n;
use std::ops::Range;
use std::time::Duration;

use crate::Screen;

/// Browsers slow down a GIF's frames that are shorter than this, in hundredths of a second.
const SHORTEST_DELAY: u128 = 2;
/// Ten minutes of constant change.
const MAX_FRAMES: usize = 30_000;
const IN_MEMORY: &str = "a valid image encodes into memory";

/// A rectangle of the screen.
struct Region {
    columns: Range<usize>,
    rows: Range<usize>,
}

const WHOLE: Region = Region {
    columns: 0..Screen::WIDTH,
    rows: 0..Screen::HEIGHT,
};

impl Screen {
    /// A PNG file, `scale` times the screen's size (at least once).
    pub fn to_png(&self, scale: u8) -> Vec<u8> {
        let (width, height) = scaled_size(scale);
        let shades = self.enlarged(&WHOLE, scale, [255, 0]);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
        encoder.set_color(png::ColorType::Grayscale);
        let mut writer = encoder.write_header().expect(IN_MEMORY);
        writer.write_image_data(&shades).expect(IN_MEMORY);
        writer.finish().expect(IN_MEMORY);
        file
    }

    /// A byte for each pixel of the enlarged area: the first of `shades` for light, or the second.
    fn enlarged(&self, area: &Region, scale: u8, shades: [u8; 2]) -> Vec<u8> {
        let scale = usize::from(scale.max(1));
        let row = |y| {
            let shade = |x| shades[usize::from(self.pixel(x, y))];
            let pixels = area.columns.clone().map(shade);
            let row: Vec<_> = pixels.flat_map(|shade| repeat_n(shade, scale)).collect();
            row.repeat(scale)
        };
        area.rows.clone().map(row).collect::<Vec<_>>().concat()
    }

    /// The smallest area that holds every pixel in which two screens differ, if they do.
    fn difference(&self, other: &Self) -> Option<Region> {
        let row = |screen: &Self, y: usize| u128::from_be_bytes(screen.0.as_chunks().0[y]);
        let changes: [u128; Self::HEIGHT] = std::array::from_fn(|y| row(self, y) ^ row(other, y));
        let is_changed = |&bits: &u128| bits != 0;
        let any = changes.iter().fold(0, |any, bits| any | bits);
        Some(Region {
            rows: changes.iter().position(is_changed)?..changes.iter().rposition(is_changed)? + 1,
            columns: any.leading_zeros() as usize..Self::WIDTH - any.trailing_zeros() as usize,
        })
    }
}

fn scaled(pixels: usize, scale: u8) -> u16 {
    pixels as u16 * u16::from(scale.max(1))
}

fn scaled_size(scale: u8) -> (u16, u16) {
    (scaled(Screen::WIDTH, scale), scaled(Screen::HEIGHT, scale))
}

fn centiseconds(time: Duration) -> u128 {
    time.as_millis() / 10
}

/// Frames and their times, gathered for a GIF.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    frames: Vec<(Duration, Screen)>,
}

impl Recording {
    /// A recording with no frame yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds what the LCD shows from `at` on. It replaces the last frame if that was too brief
    /// for a GIF, or is the 30,000th.
    pub fn push(&mut self, at: Duration, screen: &Screen) {
        let is_full = self.frames.len() == MAX_FRAMES;
        match self.frames.last_mut() {
            Some((_, last)) if last == screen => {}
            Some((since, last))
                if is_full || centiseconds(at) < centiseconds(*since) + SHORTEST_DELAY =>
            {
                last.clone_from(screen);
            }
            _ => self.frames.push((at, screen.clone())),
        }
    }

    /// A looping GIF whose last frame lasts until `end`. It is blank if nothing was recorded.
    pub fn to_gif(&self, end: Duration, scale: u8) -> Vec<u8> {
        let blank = [(end, Screen::default())];
        let frames = if self.frames.is_empty() {
            &blank[..]
        } else {
            &self.frames
        };
        let (width, height) = scaled_size(scale);
        let white_and_black = [255, 255, 255, 0, 0, 0];
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &white_and_black).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        let ends = frames.iter().skip(1).map(|(at, _)| *at).chain([end]);
        let mut last = None;
        for ((start, screen), end) in frames.iter().zip(ends) {
            // A frame is drawn over the last, so it need only hold what changed.
            let changed = last
                .replace(screen)
                .and_then(|last| last.difference(screen));
            let area = changed.unwrap_or(WHOLE);
            let delay = centiseconds(end).saturating_sub(centiseconds(*start));
            let frame = gif::Frame {
                left: scaled(area.columns.start, scale),
                top: scaled(area.rows.start, scale),
                width: scaled(area.columns.len(), scale),
                height: scaled(area.rows.len(), scale),
                delay: delay.clamp(SHORTEST_DELAY, u16::MAX.into()) as u16,
                buffer: screen.enlarged(&area, scale, [0, 1]).into(),
                ..gif::Frame::default()
            };
            encoder.write_frame(&frame).expect(IN_MEMORY);
        }
        encoder.into_inner().expect(IN_MEMORY)
    }
}
