//! An add-in for tests/runtimes, which uses `alloc` and shows the outcome as text in its screen's
//! bytes. EXE asks for more than the heap has.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::hint::black_box;

use casio::{Calculator, Event, Key, Pixels, system};

casio::entry!(run, Pixels = const { [[0; 4]; 64] });

#[repr(align(64))]
struct Aligned(u8);

fn run(calculator: &mut impl Calculator, pixels: &'static mut Pixels) -> ! {
    let room = system::largest_block();
    let outcome = exercise();
    let leaked = room - system::largest_block();
    let text = format!("{outcome:?} leaked {leaked}");
    for (index, byte) in text.bytes().enumerate() {
        pixels.as_flattened_mut()[index / 4] |= u32::from(byte) << (24 - index % 4 * 8);
    }
    loop {
        calculator.show(pixels, 0..64);
        calculator.wait_tick();
        if calculator.next_event() == Some(Event::Pressed(Key::Exe)) {
            black_box(vec![0_u8; 100_000]);
        }
    }
}

/// Two sums, and how many boxes are aligned.
fn exercise() -> (u32, u32, usize) {
    let mut grown = Vec::new();
    (1..=1000_u32).for_each(|number| black_box(&mut grown).push(number));
    let squares: BTreeMap<u32, u32> = (1..=100).map(|number| (number, number * number)).collect();
    let boxes: Vec<_> = (0..20).map(|index| Box::new(Aligned(index))).collect();
    let aligned = (0..).zip(&boxes).filter(|(index, boxed)| {
        black_box(&raw const ***boxed).addr().is_multiple_of(64) && boxed.0 == *index
    });
    (grown.iter().sum(), squares.values().sum(), aligned.count())
}
