//! What a tick costs in each of the game's own levels, walked at the pace of a held arrow.

use std::time::Duration;

use anyhow::Result;
use mystnb::catalog::{Campaign, Catalog};
use mystnb::text::Language;
use pack::PackLevel;

use crate::script;
use crate::walks::{STEP_FRAMES, open};

/// One level's instructions a tick on an SH4, from its first move to its last but one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Played {
    /// The mean of its ticks.
    pub tick: u64,
    /// The level.
    pub id: String,
    /// Whether it has rain or snow.
    pub has_weather: bool,
}

/// Every level, from the cheapest.
pub fn measure(player: &[u8]) -> Result<Vec<Played>> {
    const HELD: Duration = Duration::from_millis(60);
    let mut all = Vec::new();
    for index in 0..Campaign.count() {
        let listing = Campaign.listing(index, Language::FIRST);
        let level = PackLevel {
            id: String::from_utf8_lossy(listing.id).into(),
            bytes: listing.level.as_bytes().to_vec(),
            name: None,
            hint: None,
        };
        let mut machine = open(&pack::add_in(player, "Walk", std::slice::from_ref(&level))?)?;
        let keys = script::winning_keys(&listing.level);
        let mut ticks = 0;
        // The last would begin the celebration.
        let mut keys = keys.split_whitespace();
        keys.next_back();
        for key in keys {
            machine.press(key.parse()?);
            machine.run_for(HELD);
            machine.release(key.parse()?);
            machine.run_for(crate::game::TICK * STEP_FRAMES - HELD);
            ticks += u64::from(STEP_FRAMES);
        }
        all.push(Played {
            tick: machine.stats().instructions / ticks,
            id: level.id,
            has_weather: listing.level.weather() != rules::Weather::Clear,
        });
    }
    all.sort();
    Ok(all)
}
