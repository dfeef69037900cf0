//! Auto-tiled walls and plateaus.

use std::collections::HashSet;

use rules::{Cell, Direction, Shape};

use crate::support::level;

/// The shape of the middle of a 3x3 block of `symbol`, of which only these neighbours are there.
fn middle_shape(symbol: char, neighbours: u8) -> Shape {
    let mut rows = [['_'; 3]; 3];
    rows[1][1] = symbol;
    for (bit, (dx, dy)) in Shape::OFFSETS.into_iter().enumerate() {
        if neighbours >> bit & 1 != 0 {
            rows[(1 + dy) as usize][(1 + dx) as usize] = symbol;
        }
    }
    let text = rows.map(String::from_iter).join("\n") + "\n~@";
    level(&text).at(Cell::new(1, 1)).shape().unwrap()
}

#[test]
fn all_256_neighbourhoods_give_the_shape_with_their_sides_and_whole_corners() {
    let corners = [
        (Shape::NE, Shape::N | Shape::E),
        (Shape::SE, Shape::S | Shape::E),
        (Shape::SW, Shape::S | Shape::W),
        (Shape::NW, Shape::N | Shape::W),
    ];
    for symbol in ['#', '^'] {
        let mut shapes = HashSet::new();
        for neighbours in 0..=u8::MAX {
            let lone = corners
                .iter()
                .filter(|&&(_, sides)| neighbours & sides != sides);
            let expected = lone.fold(neighbours, |bits, (corner, _)| bits & !corner);
            let shape = middle_shape(symbol, neighbours);
            assert_eq!(shape.neighbours(), expected);
            shapes.insert(shape);
        }
        assert_eq!(shapes, Shape::all().collect());
    }
}

#[test]
fn a_wall_is_joined_to_the_outside_and_a_plateau_to_its_ramp() {
    let level = level("#~  @\n  ^/\n_");
    let neighbours = |x, y| level.at(Cell::new(x, y)).shape().unwrap().neighbours();
    assert_eq!(neighbours(0, 0), Shape::N | Shape::NW | Shape::W);
    assert_eq!(neighbours(2, 1), Shape::E);
}

#[test]
fn a_ramp_climbs_toward_the_plateau_even_when_it_is_cut_into_it() {
    let level = level("~^^\n /^\n@^^");
    assert_eq!(level.at(Cell::new(1, 1)).uphill(), Some(Direction::Right));
}
