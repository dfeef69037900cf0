//! Weather and transitions, drawn over a finished scene.
//!
//! Each is a function of a count of ticks. They hold no state, so they cost no RAM, and a frame
//! can be drawn again in part and still match the rest.

#[cfg(test)]
mod tests;
mod transitions;
mod weather;

pub use transitions::{FADE_STEPS, fade};
pub use weather::{Speck, WEATHER_PERIOD, lightning, rain, snow};
