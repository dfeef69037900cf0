//! MystNB's own levels, which `build.rs` converts from `assets-fx/map`.

use rules::Level;

use super::{Catalog, Listing};
use crate::art::BACKGROUNDS;
use crate::text::{Language, Strings};

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

const _: () = assert!(
    COUNT <= pack::MAX_LEVELS,
    "assets-fx/map has too many levels"
);

/// The built-in rooms and expeditions.
pub struct Campaign;

impl Catalog for Campaign {
    fn count(&self) -> usize {
        COUNT
    }

    fn rooms(&self) -> usize {
        ROOMS
    }

    fn is_pack(&self) -> bool {
        false
    }

    #[inline(never)]
    fn listing(&self, index: usize, language: Language) -> Listing {
        let id = IDS.get(index);
        let Ok(level) = Level::open(LEVELS.get(index)) else {
            unreachable!()
        };
        let background = BACKGROUNDS.iter().find(|(of, _)| of.as_bytes() == id);
        Listing {
            id,
            name: NAMES[language as usize].get(index),
            intro: INTROS[language as usize].get(index),
            level,
            background: background.map(|(_, image)| *image),
        }
    }
}
