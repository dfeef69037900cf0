//! Works out when a key comes up, which the OS never says.
//!
//! The OS reports a press once, and a held arrow again and again. So a key is down until it has
//! been silent for a moment. The first repeat comes late enough that a tap is always a single
//! report, and is never mistaken for part of a hold; the price is that a hold starts as a tap, and
//! goes on as a second press.

use core::mem;

use heapless::Deque;

use crate::Key;
use crate::runtime::matrix::{Button, Transition};

/// The ticks from a press to its first repeat, and from one repeat to the next.
pub const FIRST_REPEAT: u32 = 10;
pub const NEXT_REPEAT: u32 = 1;

/// The most ticks between two reports of one hold: a repeat may slip into the next tick.
const LONGEST_GAP: u32 = NEXT_REPEAT + 1;

/// A press and a release for each of the 16 keys that the OS queues.
const CAPACITY: usize = 32;

/// The key that is down.
#[derive(Clone, Copy)]
struct Held {
    button: Button,
    /// The tick of its last report.
    heard: u32,
    /// The most ticks until a report that is a repeat, and not a new press. Only once it has been
    /// repeated faster than a finger can tap is a repeat allowed to slip.
    patience: u32,
}

/// Turns reports into transitions.
#[derive(Default)]
pub struct Holds {
    held: Option<Held>,
    transitions: Deque<Transition, CAPACITY>,
}

impl Holds {
    /// Takes a report that the OS queued on some tick from `earliest` to `now`.
    pub fn report(&mut self, button: Button, earliest: u32, now: u32) {
        // Dated early, a first report leaves room for a second tap within one very long tick.
        let mut heard = earliest;
        if let Some(held) = &mut self.held
            && let Button::Key(Key::Up | Key::Down | Key::Left | Key::Right) = button
            && held.button == button
        {
            if now.wrapping_sub(mem::replace(&mut held.heard, now)) <= held.patience {
                held.patience = LONGEST_GAP;
                return;
            }
            heard = now;
        }

        self.release();
        // An add-in that takes no events loses presses, never the release of one that it will see.
        if self.transitions.len() + 2 <= CAPACITY {
            self.push(button, true);
            self.held = Some(Held {
                button,
                heard,
                patience: NEXT_REPEAT,
            });
        }
    }

    /// Releases the key that is down if it has been silent for too long.
    pub fn expire(&mut self, now: u32) {
        if let Some(held) = &self.held
            && now.wrapping_sub(held.heard) > LONGEST_GAP
        {
            self.release();
        }
    }

    /// The oldest transition not yet taken.
    pub fn next(&mut self) -> Option<Transition> {
        self.transitions.pop_front()
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.push(held.button, false);
        }
    }

    fn push(&mut self, button: Button, down: bool) {
        // `report` has kept room for it.
        let _ = self.transitions.push_back(Transition { button, down });
    }
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;

    const UP: Button = Button::Key(Key::Up);

    /// `v` for each key going down and `^` for each coming up.
    fn taken(holds: &mut Holds) -> String {
        core::iter::from_fn(|| holds.next())
            .map(|transition| if transition.down { 'v' } else { '^' })
            .collect()
    }

    /// A tick at a time: `!` is a report of one arrow, and `-` is no transition.
    fn timeline(reports: &str) -> String {
        let mut holds = Holds::default();
        let ticks = (0..).zip(reports.chars()).map(|(tick, report)| {
            if report == '!' {
                holds.report(UP, tick, tick);
            }
            holds.expire(tick + 1);
            std::format!("{:-<1}", taken(&mut holds))
        });
        ticks.collect()
    }

    #[test]
    fn taps_50_ms_apart_are_all_presses() {
        assert_eq!(timeline("!-!-!---"), "v-^v-^v-^-");
        assert_eq!(timeline("!--!--!---"), "v-^v-^v-^-");
    }

    #[test]
    fn repeats_hold_a_key_down_even_when_one_slips() {
        assert_eq!(timeline("!---------!!-!!!---"), "v-^-------v------^-");
    }

    #[test]
    fn only_an_arrow_can_be_repeating() {
        let mut holds = Holds::default();
        (0..3).for_each(|_| holds.report(Button::Key(Key::Exe), 0, 0));
        assert_eq!(taken(&mut holds), "v^v^v");
    }

    #[test]
    fn another_key_ends_a_hold() {
        let mut holds = Holds::default();
        holds.report(UP, 0, 0);
        holds.report(Button::Menu, 0, 0);
        assert_eq!(taken(&mut holds), "v^v");
    }

    #[test]
    fn a_long_tick_keeps_a_double_tap_and_makes_no_burst_of_a_hold() {
        for reports in [2, 16] {
            let mut holds = Holds::default();
            (0..reports).for_each(|_| holds.report(UP, 0, 30));
            assert_eq!(taken(&mut holds), "v^v");
        }
    }

    #[test]
    fn a_full_queue_leaves_no_key_down() {
        let mut holds = Holds::default();
        for tick in (0..1000).step_by(10) {
            holds.report(UP, tick, tick);
            holds.expire(tick + 9);
        }
        assert_eq!(taken(&mut holds), "v^".repeat(CAPACITY / 2));
    }
}
