//! From the movements of keys to events: the keys that leave the add-in, and auto-off.

use super::matrix::{Button, Transition};
use crate::{Event, Key, TICK_MS};

const TICKS_A_SECOND: u32 = 1000 / TICK_MS;

/// The OS's own default, for a setting that makes no sense. Its menu offers 10 and 60.
const DEFAULT_AUTO_OFF_MINUTES: u32 = 10;

/// The OS may be counting too, and would switch off with no chance to save.
const LEAD_ON_THE_OS: u32 = 2 * TICKS_A_SECOND;

const SWITCH_OFF: [Button; 2] = [Button::Key(Key::Shift), Button::Ac];

/// Where [`Event::Leaving`] leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Menu,
    Off,
}

/// What must be remembered from one key to the next.
pub struct Events {
    last_presses: [Button; 2],
    departure: Departure,
    idle_ticks: u32,
    auto_off_ticks: u32,
}

impl Events {
    pub fn new(auto_off_minutes: u32) -> Self {
        let minutes = match auto_off_minutes {
            1..=60 => auto_off_minutes,
            _ => DEFAULT_AUTO_OFF_MINUTES,
        };
        Self {
            last_presses: [Button::Other; 2],
            departure: Departure::Menu,
            idle_ticks: 0,
            auto_off_ticks: minutes * 60 * TICKS_A_SECOND - LEAD_ON_THE_OS,
        }
    }

    /// Lets time pass.
    pub fn pass(&mut self, ticks: u32) {
        self.idle_ticks += ticks;
    }

    /// The next event, taking as many transitions as that needs.
    pub fn next(&mut self, mut transitions: impl FnMut() -> Option<Transition>) -> Option<Event> {
        while let Some(Transition { button, down }) = transitions() {
            self.idle_ticks = 0;
            if down {
                self.last_presses = [self.last_presses[1], button];
            }
            match button {
                Button::Key(key) if down => return Some(Event::Pressed(key)),
                Button::Key(key) => return Some(Event::Released(key)),
                Button::Menu if down => return self.leave(Departure::Menu),
                // AC also switches on, so it must be up first.
                Button::Ac if !down && self.last_presses == SWITCH_OFF => {
                    return self.leave(Departure::Off);
                }
                _ => {}
            }
        }
        if self.idle_ticks < self.auto_off_ticks {
            return None;
        }
        self.idle_ticks = 0;
        self.leave(Departure::Off)
    }

    /// What the last [`Event::Leaving`] announced.
    pub fn departure(&self) -> Departure {
        self.departure
    }

    fn leave(&mut self, departure: Departure) -> Option<Event> {
        self.departure = departure;
        Some(Event::Leaving)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIFT: Button = Button::Key(Key::Shift);

    fn departure_after(events: &mut Events, taps: &[Button]) -> Option<Departure> {
        let mut transitions = taps
            .iter()
            .flat_map(|&button| [true, false].map(|down| Transition { button, down }));
        core::iter::from_fn(|| events.next(|| transitions.next()))
            .any(|event| event == Event::Leaving)
            .then(|| events.departure())
    }

    #[test]
    fn ac_switches_off_only_straight_after_shift() {
        let after = |taps: &[Button]| departure_after(&mut Events::new(10), taps);
        assert_eq!(after(&[SHIFT, Button::Ac]), Some(Departure::Off));
        assert_eq!(after(&[Button::Ac]), None);
        assert_eq!(after(&[SHIFT, Button::Other, Button::Ac]), None);
        assert_eq!(after(&[Button::Menu]), Some(Departure::Menu));
    }

    #[test]
    fn auto_off_follows_the_setting_unless_it_is_nonsense() {
        for (setting, minutes) in [(10, 10), (60, 60), (0, 10), (u32::MAX, 10)] {
            let mut events = Events::new(setting);
            events.pass((minutes * 60 - 3) * TICKS_A_SECOND);
            assert_eq!(departure_after(&mut events, &[]), None);
            events.pass(TICKS_A_SECOND);
            assert_eq!(departure_after(&mut events, &[]), Some(Departure::Off));
            assert_eq!(departure_after(&mut events, &[]), None);
        }
    }

    #[test]
    fn any_key_puts_auto_off_back() {
        let mut events = Events::new(10);
        events.pass(600 * TICKS_A_SECOND);
        assert_eq!(departure_after(&mut events, &[Button::Other]), None);
    }
}
