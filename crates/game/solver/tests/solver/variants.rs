//! The harder variants that the editor suggests.

use levels::level::{Draft, parse};
use rules::Tile;
use solver::harder_variants;

use crate::support::{replayed_par, rooms};

fn par(draft: &Draft) -> Option<u32> {
    replayed_par(&draft.build().unwrap().level())
}

#[test]
fn most_rooms_get_variants_with_the_same_walls_and_a_longer_par() {
    let walls = |draft: &Draft| Vec::from_iter(draft.plan().cells_of(Tile::Wall));
    let mut served = 0;
    for (number, room) in rooms() {
        let variants = harder_variants(&room.plan(), 1);
        served += usize::from(!variants.is_empty());
        assert!(variants.is_sorted_by_key(|variant| variant.wandering.wins));
        for variant in variants {
            let harder = Draft {
                tiles: variant.tiles,
                cycles: variant.cycles,
                ..room.clone()
            };
            assert_eq!(par(&harder), Some(variant.par), "lv{number}");
            assert!(par(&harder) > par(&room), "lv{number}");
            assert_eq!(walls(&harder), walls(&room));
        }
    }
    assert!(served >= 26, "{served}");
}

#[test]
fn a_room_with_no_door_yet_gets_some() {
    let room = parse("#######\n#~   @#\n#######").unwrap().draft;
    assert!(harder_variants(&room.plan(), 1)[0].par > 4);
}

#[test]
fn an_unsolvable_level_gets_none() {
    assert_eq!(harder_variants(&parse("~#@").unwrap().draft.plan(), 1), []);
}

#[test]
fn a_few_rounds_take_a_room_that_the_wanderer_always_wins_to_one_that_defeats_it() {
    let text = "#########\n#,      #\n##  # # #\n# @#  ~ #\n###,  ###\n#########";
    let room = parse(text).unwrap();
    let mut draft = room.draft;
    assert_eq!(
        solver::wander(&room.built.level(), par(&draft).unwrap()).wins,
        200
    );
    let is_defeated = (0..4).any(|seed| {
        let hardest = harder_variants(&draft.plan(), seed).remove(0);
        (draft.tiles, draft.cycles) = (hardest.tiles, hardest.cycles);
        hardest.wandering.is_defeated()
    });
    assert!(is_defeated);
}
