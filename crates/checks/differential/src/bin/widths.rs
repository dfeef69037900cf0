//! Runs each of LLVM's operations at each width, on the edges of that width.

#![cfg_attr(target_os = "none", no_std, no_main)]

use differential::Digest;
use differential::operations::{Form, Operands};

bare::main!(run);

// `CASES`: each operation's place in `OPERATIONS`, its name, its form and a width.
include!(concat!(env!("OUT_DIR"), "/widths.rs"));

fn run() {
    for (case, &(_, name, form, width)) in CASES.iter().enumerate() {
        let max = u128::MAX >> (128 - width);
        let edges = [
            0,
            1,
            5,
            32,
            max / 2,
            max / 2 + 1,
            max - 1,
            max,
            0xf39c_c060_5ced_c834_9e37_79b9_7f4a_7c15,
        ]
        .map(|edge| edge & max);
        Digest::report(format_args!("{name} i{width}"), |digest| {
            for (a, b) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
                let b = match form {
                    Form::Shift => b % u128::from(width),
                    Form::Division if b == 0 || b == max => continue,
                    _ => b,
                };
                digest.add(compute(
                    case,
                    Operands {
                        width,
                        values: [a, b, (a ^ b >> 1) & max],
                    },
                ));
            }
        });
    }
}

#[cfg(not(target_os = "none"))]
fn compute(case: usize, operands: Operands) -> u128 {
    let (_, form, meaning) = differential::operations::OPERATIONS[CASES[case].0];
    meaning(operands) as u128 & u128::MAX >> (128 - form.result_width(operands.width))
}

#[cfg(target_os = "none")]
#[allow(unsafe_code)]
fn compute(
    case: usize,
    Operands {
        values: [a, b, c], ..
    }: Operands,
) -> u128 {
    #[link(name = "widths.ll", kind = "static", modifiers = "-bundle,+verbatim")]
    unsafe extern "C" {
        /// Written by the build script. An unknown case gives zero.
        safe fn run_case(case: usize, a: u128, b: u128, c: u128) -> u128;
    }
    run_case(case, a, b, c)
}
