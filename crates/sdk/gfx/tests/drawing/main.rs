//! The drawing functions, against pictures and against a plain per-pixel renderer.

mod draw_target;
mod per_pixel;
mod pictures;
