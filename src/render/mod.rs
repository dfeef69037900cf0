//! The world, drawn. Nothing here changes the game.
//!
//! A frame is drawn whole, as a function of the world. What is dear to work out for each frame is
//! kept in one cache, the [`View`].
//!
//! The layers are, from the ground up: the cells, the weather, the counters, the units, then the
//! hint's arrow and the cursor. Only what matters to the puzzle has detail, and whatever stops a
//! step is black, each with an outline of its own: a wall is a mass, a door an arch and a pit a
//! disc.
//!
//! | In `assets-fx/img` | Holds |
//! |---|---|
//! | `things.10x10` | A picture for each tile, named as in the table of tiles, and the doors' other states |
//! | `grounds.10x10` | Under each chapter's name, two frames of masonry and two ornaments; `other` serves the rest. Also the floors and the fog |
//! | `units.10x10` | The explorer, the twin who waits, carriers and the crate |
//! | `footings.10x10` | What is drawn over a unit to show its tile |
//! | `signs.5x5` | A door's letters, and the shapes of the keys, the power and the plates |
//! | `workshop.8x8` | Each tile of the workshop, named by its key in the table of tiles |
//! | The other folders | The hint's arrow, the cursor, and the icons of the map, the panel, the F keys, the castle and a win |
//!
//! In a room's background, cell (0, 0) of a 13x7 room is at pixel (-1, -3). To leave room for text,
//! `title.png` is white from x=78 and y=23, `ending.png` from y=40, and each `story-CHAPTER.png`
//! from y=46.

mod badge;
mod board;
mod chart;
pub mod effects;
mod ground;
pub(crate) mod label;
mod layout;
pub mod look;
mod map_page;
mod minimap;
mod mosaic;
mod panel;
mod rhythms;
mod sprites;
mod squares;
mod supposition;
mod view;

pub use board::Options;
pub use layout::{explorer_on_screen, viewport};
pub use map_page::{MapPage, has_more_to_show};
pub(crate) use sprites::draw_unit_on;
pub(crate) use supposition::Supposition;
pub use view::{View, draw_level};
