//! The pieces that the screens are made of.

mod abandon;
mod banner;
mod label;
mod menu;
mod score;

pub use abandon::AbandonGuard;
pub use banner::{Banner, draw_message};
pub use label::{LINE, centred, draw_heading, draw_lines, highlight, left_aligned};
pub use menu::{Entry, Menu};
pub use score::{draw_score, par_line};
