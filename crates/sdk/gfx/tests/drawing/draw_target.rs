//! embedded-graphics' own drawing, against its `MockDisplay`.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_15::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use embedded_graphics::text::Text;
use gfx::{Frame, Rect};

fn draw_scene(target: &mut impl DrawTarget<Color = BinaryColor, Error: std::fmt::Debug>) {
    let circle = Circle::new(Point::new(-9, 20), 50);
    let hole = Rectangle::new(Point::new(5, 35), Size::new(30, 9));
    let [on, off] = [BinaryColor::On, BinaryColor::Off].map(PrimitiveStyle::with_fill);
    circle.into_styled(on).draw(target).unwrap();
    hole.into_styled(off).draw(target).unwrap();
    let style = MonoTextStyle::new(&FONT_6X10, BinaryColor::On);
    let text = Text::new("mangées", Point::new(1, 9), style);
    text.draw(target).unwrap();
}

#[test]
fn a_frame_and_a_canvas_show_what_any_target_does() {
    let mut expected = MockDisplay::new();
    expected.set_allow_overdraw(true);
    expected.set_allow_out_of_bounds_drawing(true);
    draw_scene(&mut expected);

    let clip = Rect::new(7, 5, 30, 36);
    let (mut whole, mut part) = (Frame::new(), Frame::new());
    draw_scene(&mut whole);
    draw_scene(&mut part.clipped(clip));
    for point in expected.bounding_box().points() {
        let is_on = expected.get_pixel(point) == Some(BinaryColor::On);
        let point = point.into();
        assert_eq!(whole.is_dark(point), is_on, "{point:?}");
        assert_eq!(part.is_dark(point), is_on && clip.contains(point));
    }
}

#[test]
fn an_endless_rectangle_fills_the_screen() {
    let mut frame = Frame::new();
    let endless = Rectangle::new(Point::new(-1, 0), Size::new_equal(u32::MAX));
    frame.fill_solid(&endless, BinaryColor::On).unwrap();
    assert_eq!(frame.pixels(), &[[u32::MAX; 4]; 64]);
}
