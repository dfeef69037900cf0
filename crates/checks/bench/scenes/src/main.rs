//! An add-in that draws the scene that its main memory asks for, sleeps, then shows it.
//!
//! Up to that first sleep, a run that draws and one that does not differ only by the scene.

#![cfg_attr(target_os = "none", no_std, no_main)]

use bytemuck::Zeroable;
use casio::Calculator;
use gfx::{Frame, Rect};
use scenes::{REQUEST_ITEM, Request};

casio::entry!(run, Frame = Frame::new());

fn run(calculator: &mut impl Calculator, frame: &'static mut Frame) -> ! {
    let mut request = Request::zeroed();
    let read = calculator.read_item(REQUEST_ITEM, bytemuck::bytes_of_mut(&mut request));
    if read.is_ok() && request.wanted != 0 {
        request.draw(frame);
    }
    loop {
        calculator.wait_tick();
        calculator.show(frame.pixels(), Rect::SCREEN.rows());
    }
}
