//! Hints and generation keep to their budgets on an SH3, and give the rooms that the host does.

use std::collections::BTreeMap;

use emulator::{Model, Program};
use rules::Level;
use rules::search::Code;

/// The most instructions that one kind of search took, in all and in one slice.
#[derive(Debug, Default)]
struct Worst {
    whole: u64,
    slice: u64,
    searches: usize,
}

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn a_hint_takes_3_million_instructions_at_most_and_a_room_30() {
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
        (worst.whole, worst.slice) = (worst.whole.max(now - began), worst.slice.max(now - last));
        last = now;
        if (kind, letter) == ('G', b'e') {
            let on_host = solver::generate(Code::new(level).unwrap());
            assert_eq!(Level::open(&on_host).unwrap().fingerprint(), number);
        }
    }

    let [generation, room, expedition] = ['G', 'H', 'X'].map(|kind| &costs[&kind]);
    println!("generation: {generation:?}\nhint: {room:?}\nhint on an expedition: {expedition:?}");
    assert!(generation.searches == 24 && room.searches > 1_000);
    assert!(room.whole <= 3_000_000 && generation.whole <= 30_000_000);
    assert!(room.slice.max(generation.slice) <= 250_000);
    // Going back in the history replays up to 127 turns at one go, carriers and all.
    assert!(expedition.slice <= 1_400_000);
}
