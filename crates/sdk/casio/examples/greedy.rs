//! An add-in for tests/runtimes, whose state is 44 KiB: more than some heaps have. It shows the end
//! of that state.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![forbid(unsafe_code)]

use casio::{Calculator, Pixels};

casio::entry!(run, [Pixels; 44] = const { [[[0; 4]; 64]; 44] });

fn run(calculator: &mut impl Calculator, [.., pixels]: &'static mut [Pixels; 44]) -> ! {
    pixels[0][0] |= u32::from_be_bytes(*b"ran\0");
    loop {
        calculator.show(pixels, 0..64);
        calculator.wait_tick();
    }
}
