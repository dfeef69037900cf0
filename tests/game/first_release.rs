//! The saves and the progress codes of release 1.0, whose levels came in another order.

use casio::host::Host;
use mystnb::catalog::{Campaign, Catalog};
use save::{Entry, Progress, Record, Score};

use crate::support::player::Player;
use crate::support::script;

#[track_caller]
fn assert_opens(player: &Player, rooms: usize, expeditions: usize) {
    let session = player.game.session();
    let rooms = (1..=rooms.min(32)).map(|number| format!("lv{number}"));
    for id in rooms.chain((1..=expeditions.min(8)).map(|number| format!("ex{number}"))) {
        let index = session.catalog.find(id.as_bytes(), 0).unwrap();
        assert!(session.is_open(index, session.reach()), "{id}");
    }
    assert_eq!(session.reach().expeditions > 0, expeditions > 0);
}

#[test]
fn a_code_of_six_digits_opens_all_that_it_did() {
    for (rooms, expeditions) in (1..=34).map(|rooms| (rooms, rooms / 10 * 3)) {
        let code = ((expeditions * 64 + rooms) * 300_005 + 271_828) % (1 << 19);
        let mut player = Player::new();
        player.keys(&format!(
            "OPTN UP EXE {} EXE",
            script::digits_of(code as u32)
        ));
        assert_opens(&player.restarted(), rooms, expeditions);
    }
}

#[test]
fn a_save_opens_all_that_it_did_and_goes_on_doing_so() {
    for last in 1..=32 {
        let (mut host, mut buffer, mut record) = (Host::new(), [0; _], save::PROGRESS);
        let mut progress = Progress::new(Record::payload_mut(&mut buffer), 0);
        let id = format!("lv{last}");
        let score = Score::new(99, false);
        assert!(progress.put(Entry {
            id: id.as_bytes(),
            fingerprint: 0,
            score
        }));
        let len = progress.payload_len();
        record.store_in(&mut host, &mut buffer, len).unwrap();

        let mut player = Player::start(&Campaign, host);
        let reach = player.game.session().reach();
        let again = player.keys("OPTN EXE").restarted();
        assert_opens(&again, last + 2, usize::from(last >= 8));
        assert_eq!(again.game.session().reach(), reach);
    }
}

#[test]
fn a_save_of_today_is_not_taken_for_one_of_them() {
    let mut player = Player::new();
    for _ in 0..Campaign.chapter(0).levels.len() + 4 {
        player.keys("EXE").win();
    }
    assert_eq!(
        player.restarted().game.session().reach(),
        player.game.session().reach()
    );
}
