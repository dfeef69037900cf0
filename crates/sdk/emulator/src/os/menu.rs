//! The player's time away from the add-in: in the main menu, or with the calculator off.
//!
//! Both happen inside a call that waits, which is how the add-in carries on afterwards.

use super::call::{Call, Unfinished};
use super::canvas::{Area, Canvas, Ink};
use super::font::{MINI, NORMAL, PLAIN, REVERSED, characters};
use super::key_queue::QueuedKey;
use crate::time::Time;
use crate::{Key, Reading, Screen};

/// Where the player can be, besides in the add-in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Menu,
    Off,
}

/// One stay away from the add-in.
pub struct Absence {
    /// Where the add-in was left for. Switching off from the menu leads back to the menu.
    first: Place,
    current: Place,
    shifted: bool,
    /// The key that ends the stay when it comes up.
    last_key: Option<Key>,
}

impl Absence {
    pub fn place(&self) -> Place {
        self.current
    }
}

impl Call<'_> {
    pub(super) fn leave_for(&mut self, place: Place) {
        let first = self
            .os
            .absence
            .as_ref()
            .map_or(place, |absence| absence.first);
        self.os.absence = Some(Absence {
            first,
            current: place,
            shifted: false,
            last_key: None,
        });
        self.os.key_queue.waiting.clear();
        self.os.key_queue.last_activity = self.now();
        self.os.mcs.forget_selection();
        self.bus.devices.lcd.show(match place {
            Place::Menu => menu_screen(self.os.add_in.name.as_str()),
            Place::Off => Screen::default(),
        });
    }

    /// Waits for the player to be back, and says from where. `None` if they were not away.
    pub(super) fn await_return(&mut self) -> Result<Option<Place>, Unfinished> {
        while let Some(Absence {
            first,
            current,
            shifted,
            last_key,
        }) = self.os.absence
        {
            if let Some(key) = last_key {
                return self.come_back(key).and(Ok(Some(first)));
            }
            let entry = match current {
                Place::Menu => self.next_entry(Time::NEVER)?,
                Place::Off => Some(
                    self.os
                        .key_queue
                        .waiting
                        .pop_front()
                        .ok_or(Unfinished::Waiting(Time::NEVER))?,
                ),
            };
            let Some(QueuedKey::Pressed(key)) = entry else {
                continue;
            };
            let absence = Absence {
                first,
                current,
                shifted: key == Key::Shift && !shifted,
                last_key,
            };
            match (current, key) {
                (Place::Menu, Key::Ac) if shifted => self.leave_for(Place::Off),
                (Place::Off, Key::Ac) if first == Place::Menu => self.leave_for(Place::Menu),
                (Place::Off, Key::Ac) | (Place::Menu, Key::Exe | Key::Menu) => {
                    self.os.absence = Some(Absence {
                        last_key: Some(key),
                        ..absence
                    });
                }
                _ => self.os.absence = Some(absence),
            }
        }
        Ok(None)
    }

    fn come_back(&mut self, key: Key) -> Result<(), Unfinished> {
        if self.has(Reading::ReturnKeyLingers) {
            // A MENU left in the queue would open the menu again, for ever.
            self.os
                .key_queue
                .waiting
                .extend((key != Key::Menu).then_some(QueuedKey::Pressed(key)));
        } else if self.bus.devices.keypad.is_down(key) {
            return Err(Unfinished::Waiting(Time::NEVER));
        }
        self.os.absence = None;
        self.os.key_queue.last_activity = self.now();
        Ok(())
    }

    /// Leaves the screen as a call other than GetKey does when the player is back.
    pub(super) fn redraw_or_spoil(&mut self, redraws: bool) {
        if self.has(Reading::NothingRedrawn) {
            let mut noise = self.lasting.noise.fork();
            noise.fill(self.vram_mut());
        } else if redraws {
            self.show_vram();
        }
    }
}

fn menu_screen(name: &str) -> Screen {
    let mut screen = Screen::default();
    let canvas = &mut Canvas(&mut screen.0);
    canvas.fill(Area::sized(0, 0, Screen::WIDTH as i32, 9), Ink::Dark);
    NORMAL.draw(canvas, 36, 1, characters(b"MAIN MENU"), REVERSED);
    canvas.outline(Area::sized(34, 22, 59, 17));
    NORMAL.draw(
        canvas,
        63 - 3 * name.len() as i32,
        27,
        characters(name.as_bytes()),
        PLAIN,
    );
    MINI.draw(
        canvas,
        10,
        56,
        characters(b"EXE: back    SHIFT AC: off"),
        PLAIN,
    );
    screen
}
