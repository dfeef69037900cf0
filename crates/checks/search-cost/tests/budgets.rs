//! Hints and generation keep to their budgets on an SH3, and give the rooms that the host does.

use std::collections::BTreeMap;

use emulator::{Model, Program};
use rules::{Level, Slice};
use search::Code;

/// The most instructions that one kind of search took, in all and in one slice, and where.
#[derive(Debug, Default)]
struct Worst {
    whole: (u64, u32),
    slice: (u64, u32),
    searches: usize,
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn no_slice_passes_its_budget_nor_a_hint_4_million_instructions_nor_a_room_25() {
    let built = addin::Build::bin("search-cost", "search-cost").run();
    let elf = std::fs::read(built.unwrap().elf).unwrap();
    let mut program = Program::from_elf(&elf, Model::Sh3).unwrap();
    assert_eq!(program.run(u64::MAX).unwrap(), 0);

    let mut costs: BTreeMap<char, Worst> = BTreeMap::new();
    let (mut kind, mut level, mut began, mut last) = (' ', 0, 0, 0);
    let records = program.output().as_chunks::<5>().0;
    for (&[letter, number @ ..], &now) in records.iter().zip(program.instructions_at_writes()) {
        let number = u32::from_be_bytes(number);
        if letter.is_ascii_uppercase() {
            (kind, level, began, last) = (letter.into(), number, now, now);
            costs.entry(kind).or_default().searches += 1;
        }
        let worst = costs.get_mut(&kind).unwrap();
        worst.whole = worst.whole.max((now - began, level));
        worst.slice = worst.slice.max((now - last, level));
        last = now;
        if (kind, letter) == ('G', b'e') {
            let on_host = solver::generate(Code::new(level).unwrap());
            assert_eq!(Level::open(&on_host).unwrap().fingerprint(), number);
        }
    }

    for (kind, worst) in &costs {
        println!("{kind}: {worst:?}");
    }
    for (kind, max) in [('G', 25), ('H', 4), ('X', 4), ('R', 4)] {
        let worst = &costs[&kind];
        assert!(
            worst.searches >= 24 && worst.whole.0 <= max * 1_000_000,
            "{kind}"
        );
        assert!(worst.slice.0 <= Slice::MAX_INSTRUCTIONS.into(), "{kind}");
    }
}
