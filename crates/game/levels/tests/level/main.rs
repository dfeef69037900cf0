//! The level text format: the files in `tests/cases`, each fault's place, and writing back.

mod cases;
mod expeditions;
mod faults;
mod indent;
mod writing;
