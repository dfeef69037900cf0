//! No long job keeps a player waiting. Emulated time is exact, so a test can hold it.

#[test]
#[ignore = "needs the SuperH toolchain: make test"]
fn on_sh4_a_par_a_hint_and_an_endless_room_each_come_within_half_a_second() {
    let waits = bench::waits::measure().unwrap();
    println!("{waits:?}");
    for wait in [waits.par, waits.hint, waits.endless_room] {
        // Anything much quicker would mean that the keys never began the job.
        assert!((0.12..0.5).contains(&wait), "{waits:?}");
    }
    assert!(waits.catacomb < 0.12, "{waits:?}");
}
