//! The real add-in, on an emulated calculator.

use casio_test::Calculator;

fn squares(calculator: &Calculator) -> usize {
    let is_drawn = |square: &usize| calculator.screen().pixel(4 + 6 * square, 40);
    (0..20).filter(is_drawn).count()
}

#[test]
fn the_arrows_count_and_the_count_is_saved() {
    let mut calculator = Calculator::start();
    calculator.keys("RIGHT RIGHT RIGHT LEFT");
    assert_eq!(squares(&calculator), 2);

    calculator.keys("MENU").restart();
    assert_eq!(squares(&calculator), 2);
}
