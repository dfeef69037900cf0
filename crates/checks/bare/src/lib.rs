//! The least that a test program needs to run on the host, under `qemu-sh4eb` and in the emulator:
//! an entry and an output. On SuperH it is a Linux program, not an add-in.
//!
//! ```
//! #![cfg_attr(target_os = "none", no_std, no_main)]
//! bare::main!(run);
//!
//! fn run() {
//!     bare::write(b"hello\n");
//! }
//! ```

#![cfg_attr(target_os = "none", no_std)]

use core::fmt;

/// Makes a `fn()` the program's entry.
#[macro_export]
macro_rules! main {
    ($run:path) => {
        #[cfg(not(target_os = "none"))]
        fn main() {
            $run()
        }

        #[cfg(target_os = "none")]
        #[unsafe(no_mangle)]
        extern "C" fn main() {
            $run()
        }
    };
}

/// Writes to standard output. On SuperH this is exactly one system call, even for no bytes.
pub fn write(bytes: &[u8]) {
    #[cfg(target_os = "none")]
    linux::write_out(bytes);
    #[cfg(not(target_os = "none"))]
    std::io::Write::write_all(&mut std::io::stdout(), bytes).expect("standard output is open");
}

/// Writes a line of formatted text.
pub fn write_line(line: fmt::Arguments) {
    struct Output;
    impl fmt::Write for Output {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            write(text.as_bytes());
            Ok(())
        }
    }
    fmt::write(&mut Output, format_args!("{line}\n")).expect("the output never fails");
}

#[cfg(target_os = "none")]
#[allow(unsafe_code)]
mod linux {
    const STANDARD_OUTPUT: u32 = 1;
    /// As on the host.
    const PANIC_STATUS: u32 = 101;

    unsafe extern "C" {
        fn write(file: u32, bytes: *const u8, length: usize);
        safe fn exit(status: u32) -> !;
    }

    pub fn write_out(bytes: &[u8]) {
        // SAFETY: the call only reads the slice.
        unsafe { write(STANDARD_OUTPUT, bytes.as_ptr(), bytes.len()) }
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        exit(PANIC_STATUS)
    }
}
