//! The macro that makes an add-in of a function.

/// Makes `run` the add-in's entry point, and gives it its state in static RAM.
///
/// The stack is too small for a frame and a game, and there is no heap. The state is built once,
/// at start-up, so the file holds no image of it. `run` never returns: the OS cannot start an
/// add-in that has returned until another application has run.
///
/// ```no_run
/// #![cfg_attr(target_os = "none", no_std, no_main)]
/// #![forbid(unsafe_code)]
///
/// use casio::{Calculator, Event, Pixels};
///
/// casio::entry!(run, Pixels = [[0; 4]; 64]);
///
/// fn run(calculator: &mut impl Calculator, pixels: &'static mut Pixels) -> ! {
///     loop {
///         while let Some(event) = calculator.next_event() {
///             if event == Event::Leaving {
///                 calculator.suspend();
///             }
///         }
///         calculator.show(pixels, 0..64);
///         calculator.wait_tick();
///     }
/// }
/// ```
///
/// On the host the same source is type-checked, and its `main` only says where it runs.
#[macro_export]
macro_rules! entry {
    ($run:path, $State:ty = $initial:expr) => {
        #[cfg_attr(not(target_os = "none"), allow(dead_code))]
        fn casio_entry(
            calculator: &mut impl $crate::Calculator,
            memory: &'static mut ::core::mem::MaybeUninit<$State>,
        ) -> ! {
            // Should the state pass through the stack, that frame is gone before `run` starts.
            #[inline(never)]
            fn build(memory: &mut ::core::mem::MaybeUninit<$State>) -> &mut $State {
                memory.write($initial)
            }
            $run(calculator, build(memory))
        }

        #[cfg(target_os = "none")]
        const _: () = {
            #[unsafe(no_mangle)]
            extern "C" fn main() -> ! {
                use ::core::mem::MaybeUninit;
                static mut MEMORY: MaybeUninit<$State> = MaybeUninit::zeroed();
                // SAFETY: only the start-up code can name `main`, and it calls it once.
                let (mut calculator, memory) =
                    unsafe { ($crate::runtime::start(), &mut *&raw mut MEMORY) };
                casio_entry(&mut calculator, memory)
            }
        };

        #[cfg(not(target_os = "none"))]
        fn main() -> ::std::process::ExitCode {
            eprintln!("This is a calculator add-in: build its .g1a, and play it with `myst run`.");
            ::std::process::ExitCode::FAILURE
        }
    };
}
