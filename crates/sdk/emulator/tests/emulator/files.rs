//! Storage memory, on both file systems.

use emulator::{Model, Reading};

use crate::assembler::{Asm, SCRATCH, results};

const HANDLE: u32 = 0x0100_0000;

fn path(asm: &mut Asm, name: &str) -> u32 {
    asm.data(
        &format!(r"\\fls0\{name}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>(),
    )
}

fn create(asm: &mut Asm, name: &str, size: u32) -> u32 {
    let (path, size) = (path(asm, name), asm.data_words(&[size]));
    asm.call(0x434, &[path, 1, size]);
    path
}

fn with_open_file(size: u32) -> Asm {
    let mut asm = Asm::add_in();
    let path = create(&mut asm, "Save.dat", size);
    asm.call(0x42c, &[path, 3, 0]);
    asm
}

#[test]
fn only_a_giii_overwrites_and_lengthens_files() {
    let mut asm = with_open_file(4);
    let [first, second] = [[0xf0; 4], [0x3c; 4]].map(|bytes| asm.data(&bytes));
    asm.call(0x435, &[HANDLE, first, 4])
        .call(0x431, &[HANDLE, 2])
        .call(0x435, &[HANDLE, second, 2])
        .record();
    asm.call(0x435, &[HANDLE, second, 2])
        .record()
        .call(0x42f, &[HANDLE])
        .record();
    asm.call(0x432, &[HANDLE, SCRATCH, 4, 0])
        .load(4, SCRATCH)
        .record();
    assert_eq!(asm.results(Model::Sh4), [4, -4i32 as u32, 4, 0xf0f0_3030]);
    assert_eq!(asm.results(Model::Giii), [2, 2, 6, 0xf0f0_3c3c]);
}

#[test]
fn reading_and_seeking_follow_the_chosen_reading() {
    let counts = |model, readings| {
        let mut asm = with_open_file(10);
        asm.call(0x431, &[HANDLE, 2]).call(0x431, &[HANDLE, 4]);
        results(
            &asm.call(0x432, &[HANDLE, SCRATCH, 8, u32::MAX])
                .record()
                .play(model, readings, ""),
        )[0]
    };
    assert_eq!(counts(Model::Sh3, &[]), 6);
    assert_eq!(counts(Model::Sh3, &[Reading::RelativeSeek]), 4);
    assert_eq!(counts(Model::Sh3, &[Reading::ReadReturnsRest]), 0);
    assert_eq!(counts(Model::Giii, &[]), 8);
}

#[test]
fn a_search_ignores_letter_case_and_ends_in_either_way() {
    for (readings, end) in [(&[][..], -16), (&[Reading::SearchEndsNotFound], -1)] {
        let mut asm = Asm::add_in();
        create(&mut asm, "a.txt", 2);
        create(&mut asm, "b.Lvl", 6);
        let (pattern, name, info) = (path(&mut asm, "*.lVL"), SCRATCH + 64, SCRATCH + 32);
        asm.call(0x43b, &[pattern, SCRATCH, name, info])
            .record()
            .load(2, name)
            .record()
            .load(4, info + 4)
            .record();
        let machine =
            asm.call(0x43c, &[HANDLE, name, info])
                .record()
                .play(Model::Sh4, readings, "");
        assert_eq!(results(&machine), [0, b'b'.into(), 6, end as u32]);
        assert_eq!(machine.leftovers(), ["an open file or search"]);
    }
}

#[test]
fn a_fifth_open_file_and_a_missing_one_are_refused() {
    let mut asm = Asm::add_in();
    let (present, missing) = (create(&mut asm, "a", 2), path(&mut asm, "b"));
    for path in [missing, present, present, present, present, present] {
        asm.call(0x42c, &[path, 1, 0]).record();
    }
    let refused: Vec<_> = asm
        .results(Model::Sh4)
        .into_iter()
        .map(|result| (result as i32) < 0)
        .collect();
    assert_eq!(refused, [true, false, false, false, false, true]);
}

#[test]
fn every_change_to_storage_is_logged() {
    let mut asm = with_open_file(4);
    let path = path(&mut asm, "Save.dat");
    asm.call(0x435, &[HANDLE, SCRATCH, 2])
        .call(0x42d, &[HANDLE])
        .call(0x439, &[path, 0]);
    let machine = asm.play(Model::Giii, &[], "");
    assert_eq!(
        machine.storage_writes(),
        ["create Save.dat", "write Save.dat", "delete Save.dat"]
    );
}
