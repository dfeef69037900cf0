//! What shows through the fog.

use proptest::prelude::*;
use rules::{Cell, Level, Sight};

use crate::support::{Game, any_level, level};

/// The map, with `.` for the floor in sight and `?` for whatever is out of sight.
fn picture(level: &Level, sight: &Sight) -> Vec<String> {
    let symbol = |cell| match level.tile(cell).symbol() {
        _ if !sight.contains(cell) => '?',
        ' ' => '.',
        symbol => symbol,
    };
    let row = |y| {
        (0..level.width())
            .map(|x| symbol(Cell::new(x, y)))
            .collect()
    };
    (0..level.height()).map(row).collect()
}

fn seen_after(text: &str, path: &str) -> Vec<String> {
    let mut game = Game::new(text);
    game.play(path);
    picture(
        &game.level,
        &Sight::of_explorer(&game.level, game.state.explorer()),
    )
}

#[test]
fn the_radius_is_the_larger_of_the_two_axes_distances() {
    let seen = seen_after("@\n_\n  ~   _\n_\n_\n\nfog: 1", "");
    assert_eq!(
        seen,
        ["???????", "?...???", "?.~.???", "?...???", "???????"]
    );
}

#[test]
fn a_room_shows_its_walls_and_corners_and_nothing_behind_them() {
    let seen = seen_after("@\n #####\n # ~ #\n #####\n______ _\n\nfog: 8", "");
    assert_eq!(
        seen,
        ["????????", "?#####??", "?#.~.#??", "?#####??", "????????"]
    );
}

#[test]
fn sight_passes_through_a_door_but_not_between_two_walls_that_touch_at_a_corner() {
    assert_eq!(seen_after("~a @\n\na: #\nfog: 8", ""), ["~a.@"]);
    assert_eq!(seen_after("~#\n# @\n\nfog: 8", ""), ["~#?", "#??"]);
}

#[test]
fn a_plateau_hides_from_below_and_from_its_top_one_sees_further_and_over_walls() {
    let text = "~/^^#     @\n\nfog: 3";
    assert_eq!(seen_after(text, ""), ["~/^????????"]);
    assert_eq!(seen_after(text, "RR"), ["~/^^#....??"]);
}

#[test]
fn a_lamp_shows_three_cells_around_it_over_walls() {
    let level = level("~   #*#    @");
    assert_eq!(
        picture(&level, &Sight::of_lamp(&level, Cell::new(5, 0))),
        ["??..#*#..???"]
    );
}

#[test]
fn in_the_open_the_whole_square_is_in_sight() {
    let level = level(&format!(
        "~@{}_\n{}\nfog: 8",
        " ".repeat(17),
        "_\n".repeat(19)
    ));
    assert_eq!(
        Sight::of_explorer(&level, Cell::new(9, 9)).rows,
        [0x1_FFFF; 17]
    );
}

proptest! {
    #[test]
    fn sight_holds_the_cells_beside_the_explorer_and_nothing_outside_the_map(draft in any_level()) {
        let built = draft.build().unwrap();
        let level = built.level();
        let cells: Vec<_> = draft.plan().cells().map(|(cell, _)| cell).collect();
        for &here in cells.iter().filter(|&&cell| level.fog() > 0 && !level.at(cell).is_solid()) {
            let sight = Sight::of_explorer(&level, here);
            let inside = cells.iter().filter(|&&cell| sight.contains(cell)).count() as u32;
            prop_assert_eq!(sight.rows.iter().map(|row| row.count_ones()).sum::<u32>(), inside);
            let mut beside = cells.iter().filter(|&&cell| cell == here || cell.touches(here));
            prop_assert!(beside.all(|&cell| sight.contains(cell)));
        }
    }
}

/// The ground that one ray crosses, of the 32 in a quarter, until something stops it.
fn along_a_ray(level: &Level, from: Cell, (x, y): (i8, i8), ray: i32) -> Vec<Cell> {
    let (rise, radius) = (2 * (ray % 16) + 1, i32::from(level.fog()));
    let quarter = (0..=radius).flat_map(|far| (0..=radius).map(move |aside| (far, aside)));
    let crossed = quarter.filter(|&(far, aside)| {
        rise * (2 * far + 1) > 32 * (2 * aside - 1) && rise * (2 * far - 1) < 32 * (2 * aside + 1)
    });
    crossed
        .map(|(far, aside)| if ray < 16 { (far, aside) } else { (aside, far) })
        .map(|(dx, dy)| from.offset(x * dx as i8, y * dy as i8))
        .take_while(|&cell| !level.at(cell).is_opaque())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn the_ground_in_sight_is_what_the_rays_cross_one_by_one(
        (width, mut cells) in (2..40_usize, 1..24_usize).prop_flat_map(|(width, height)| {
            (Just(width), prop::collection::vec(prop::sample::select(&b"______#^"[..]), width * height))
        }),
        fog in 1..=8,
    ) {
        cells[..2].copy_from_slice(b"~@");
        let rows = Vec::from_iter(cells.chunks(width).map(String::from_utf8_lossy));
        let level = level(&format!("{}\n\nfog: {fog}", rows.join("\n")));
        let all = (0..cells.len()).map(|index| Cell::new((index % width) as u8, (index / width) as u8));
        let ground = Vec::from_iter(all.filter(|&cell| !level.at(cell).is_opaque()));
        for &here in ground.iter().step_by(3) {
            let mut crossed = Vec::new();
            for quarter in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                crossed.extend((0..32).flat_map(|ray| along_a_ray(&level, here, quarter, ray)));
            }
            let sight = Sight::of_explorer(&level, here);
            for cell in &ground {
                prop_assert_eq!(sight.contains(*cell), crossed.contains(cell), "{:?} from {:?}", cell, here);
            }
        }
    }
}
