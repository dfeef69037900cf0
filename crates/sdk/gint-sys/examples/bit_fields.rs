//! An add-in on gint alone, which darkens the screen if Rust reads bit fields where GCC put them.

#![cfg_attr(target_os = "none", no_std, no_main)]
#![allow(unsafe_code)]

#[cfg(target_os = "none")]
mod addin {
    use gint_sys::*;

    #[unsafe(no_mangle)]
    extern "C" fn main() -> ! {
        // SAFETY: the samples are constants, and gint has started by the time it calls `main`.
        unsafe {
            let (image, font) = (&shim_sample_image, &shim_sample_font);
            let agree = (image.gray(), image.profile()) == (1, 3)
                && (image.width(), image.height()) == (0x123, 0x456)
                && (font.bold(), font.italic(), font.prop()) == (0, 1, 1)
                && (font.line_height, font.glyph_count) == (7, 95);
            dclear(if agree { C_BLACK } else { C_WHITE });
            dupdate();

            // Then light again: EXE, 100 ms later.
            while shim_getkey() != KEY_EXE {}
            shim_sleep_ms(100);
            dclear(C_WHITE);
            dupdate();
            loop {
                sleep();
            }
        }
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        loop {}
    }
}

#[cfg(not(target_os = "none"))]
fn main() {
    eprintln!("This is a calculator add-in: tests/gint.rs builds it and runs it.");
}
