//! Makes GCC's assembly smaller, with what only a view of the whole program shows.
//!
//! GCC compiles a function at a time. So it calls through a register, not knowing what is near,
//! and gives each function its own constants and its own way out. Here it is asked for plain
//! code, with empty delay slots, and the last steps of compiling are done for all functions at once.

mod item;
mod layout;
mod liveness;
mod lower;
mod operation;
mod order;
mod outline;
mod parse;
mod pool;
mod tails;
mod tidy;

/// What makes GCC write code that [`program`] can read.
pub const GCC_FLAGS: &[&str] = &[
    "-fno-delayed-branch",
    "-fno-jump-tables",
    "-fno-function-cse",
    "-ffunction-sections",
    // Instructions left in their natural order repeat more often.
    "-fno-schedule-insns2",
];

/// Assembly that does the same as `assembly`. A function with anything unknown in it is left as it is.
pub fn program(assembly: &str) -> String {
    let parse::Program {
        functions,
        verbatim,
    } = parse::program(assembly);
    let functions = functions.into_iter().map(tidy::function).collect();
    let mut labels = item::Labels::default();
    let mut items = order::functions(functions).concat();
    for share in [tails::merge, outline::repeats] {
        let addresses = layout::lay_out(items.clone(), &mut labels).addresses;
        items = share(items, &addresses, &mut labels);
    }
    verbatim
        + "\t.section .text.compact, \"ax\"\n\t.balign 4\n"
        + &layout::lay_out(items, &mut labels).text
}
