//! The rules, tested through levels written as text.

mod bytes;
mod carriers;
mod doors;
mod history;
mod mechanics;
mod regions;
mod shapes;
mod sight;
mod supplies;
mod support;
mod turns;
mod units;
