//! The bound on the stack that the call graph gives.

use cargo_casio::{Build, Runtime};
use mystnb::catalog::{Campaign, Catalog};

use crate::calculator::{Calculator, MAX_STACK, id_of};

on_both_runtimes!(the_call_graph_bounds_the_stack);

fn the_call_graph_bounds_the_stack(runtime: Runtime) {
    let bound =
        cargo_casio::stack_bound(&Build::package("mystnb").runtime(runtime).run().unwrap().elf)
            .unwrap();
    assert!(bound.bytes() <= MAX_STACK, "{bound}");

    // Hints and saves go deepest.
    for index in Campaign.rooms()..Campaign.count() {
        let mut calculator = Calculator::at_level(runtime, index);
        calculator.keys("RIGHT DOWN LEFT UP UP F3 3000ms MENU EXE");
        let measured = calculator.stats().max_stack;
        assert!(measured <= bound.bytes(), "{}: {measured}", id_of(index));
    }
}
