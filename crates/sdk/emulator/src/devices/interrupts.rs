//! The interrupt controller: each source's event code, priority and mask.

use crate::Model;
use crate::time::Time;

/// What can interrupt.
#[derive(Clone, Copy)]
pub enum Source {
    /// A TMU channel, from 0, or an extra timer, from 3.
    Timer(usize),
    Rtc,
    /// The OS's own; the emulated OS acts on it directly.
    Keyboard,
}

/// An interrupt that is raised, or will be.
#[derive(Clone, Copy)]
pub struct Request {
    pub at: Time,
    pub event: u32,
    pub priority: u8,
}

/// How a source is wired: its event code; its priority's register, counted in 16-bit words, and
/// place there; its mask's register and bit.
struct Wiring(u32, (usize, u32), (usize, u8));

const UNMASKABLE: (usize, u8) = (0, 0);

const SH3_TIMERS: &[Wiring] = &[
    Wiring(0x400, (1, 12), UNMASKABLE),
    Wiring(0x420, (1, 8), UNMASKABLE),
    Wiring(0x440, (1, 4), UNMASKABLE),
    Wiring(0xf00, (8, 0), UNMASKABLE),
];
const SH3_RTC: Wiring = Wiring(0x4a0, (1, 0), UNMASKABLE);
const SH3_KEYBOARD: Wiring = Wiring(0x700, (6, 12), UNMASKABLE);

const SH4_TIMERS: &[Wiring] = &[
    Wiring(0x400, (0, 12), (4, 0x10)),
    Wiring(0x420, (0, 8), (4, 0x20)),
    Wiring(0x440, (0, 4), (4, 0x40)),
    Wiring(0x9e0, (18, 12), (6, 0x08)),
    Wiring(0xc20, (12, 8), (5, 0x02)),
    Wiring(0xc40, (12, 4), (5, 0x04)),
    Wiring(0x900, (8, 4), (2, 0x01)),
    Wiring(0xd00, (16, 12), (6, 0x10)),
    Wiring(0xfa0, (22, 12), (8, 0x02)),
];
const SH4_RTC: Wiring = Wiring(0xaa0, (20, 12), (10, 0x02));
const SH4_KEYBOARD: Wiring = Wiring(0xbe0, (10, 12), (5, 0x80));

const OS_PRIORITY: u16 = 13;

/// The controller's registers.
pub struct Controller {
    model: Model,
    priorities: [u16; 24],
    pub masks: [u8; 13],
}

impl Controller {
    /// Only the OS's own source is let through.
    pub fn new(model: Model) -> Self {
        let mut controller = Self {
            model,
            priorities: [0; _],
            masks: [0xff; _],
        };
        let &Wiring(_, (register, shift), (mask, bit)) = controller.wiring(Source::Keyboard);
        controller.priorities[register] = OS_PRIORITY << shift;
        controller.masks[mask] &= !bit;
        controller
    }

    fn wiring(&self, source: Source) -> &'static Wiring {
        match (self.model, source) {
            (Model::Sh3 | Model::Slim, Source::Timer(channel)) => &SH3_TIMERS[channel],
            (Model::Sh3 | Model::Slim, Source::Rtc) => &SH3_RTC,
            (Model::Sh3 | Model::Slim, Source::Keyboard) => &SH3_KEYBOARD,
            (_, Source::Timer(channel)) => &SH4_TIMERS[channel],
            (_, Source::Rtc) => &SH4_RTC,
            (_, Source::Keyboard) => &SH4_KEYBOARD,
        }
    }

    /// Two neighbouring priority registers.
    pub fn priorities(&self, first: u32) -> u32 {
        let first = first as usize;
        u32::from(self.priorities[first]) << 16 | u32::from(self.priorities[first + 1])
    }

    pub fn set_priorities(&mut self, first: u32, word: u32) {
        self.priorities[first as usize..][..2].copy_from_slice(&[(word >> 16) as u16, word as u16]);
    }

    /// A source's priority, which is zero while it is masked.
    pub fn priority(&self, source: Source) -> u8 {
        let &Wiring(_, (register, shift), (mask, bit)) = self.wiring(source);
        if self.masks[mask] & bit == 0 {
            (self.priorities[register] >> shift) as u8 & 15
        } else {
            0
        }
    }

    pub fn request(&self, source: Source, at: Time) -> Option<Request> {
        let priority = self.priority(source);
        (priority > 0).then(|| Request {
            at,
            event: self.wiring(source).0,
            priority,
        })
    }
}
