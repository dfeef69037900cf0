//! The bindings against a real gint, in the emulator.

use cargo_casio::{Build, Runtime};
use emulator::{Config, Machine};

#[test]
#[ignore = "needs gint"]
fn rust_reads_the_bit_fields_of_gint_where_gcc_put_them() {
    let build = Build::example("gint-sys", "bit_fields").runtime(Runtime::Gint);
    let addin = std::fs::read(build.run().unwrap().g1a).unwrap();
    let mut machine = Machine::new(&addin, Config::default()).unwrap();

    machine.play(&"100ms".parse().unwrap());
    assert_eq!(machine.screen().bytes(), &[0xff; 1024]);
    machine.play(&"EXE".parse().unwrap());
    assert_eq!(machine.screen().bytes(), &[0; 1024]);
}
