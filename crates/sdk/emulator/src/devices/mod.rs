//! The peripherals, and the routing of the CPU's accesses to them.
//!
//! A device shows its registers as aligned big-endian words, and a narrower access reads or changes
//! a part of one. Nothing ticks: a device works out its state from the time when it is asked.

mod interrupts;
mod keypad;
mod lcd;
mod map;
mod rtc;
mod timers;
mod tlb;
mod watchdog;

use std::collections::BTreeMap;

pub use interrupts::Request;
use interrupts::{Controller, Source};
pub use keypad::Keypad;
pub use lcd::Lcd;
use map::{Device, Map};
pub use rtc::Rtc;
use timers::Timers;
use watchdog::Watchdog;

use crate::time::Time;
use crate::{Access, Cause, Model, Reading, Readings};

/// The clock of the TMU and of the watchdog, which is the same on every model.
const PERIPHERAL_CYCLE: Time = Time::period(14_745_600);

/// What a write to a device means for the CPU.
pub enum Effect {
    None,
    /// The next interrupt or frame may now come sooner.
    Reschedule,
    /// The device is slow, and holds the CPU this long.
    Stall(Time),
}

/// All the devices of one calculator.
pub struct Devices {
    pub lcd: Lcd,
    pub keypad: Keypad,
    pub rtc: Rtc,
    model: Model,
    map: Map,
    /// The other CPU's map, to explain a fault.
    foreign_map: Map,
    timers: Timers,
    watchdog: Watchdog,
    controller: Controller,
    latest_event: u32,
    plain: BTreeMap<u32, u32>,
}

impl Devices {
    /// The devices as the OS leaves them to an add-in.
    pub fn new(model: Model, readings: Readings) -> Self {
        let (map, foreign_map) = match model {
            Model::Sh3 | Model::Slim => (map::SH3, map::SH4),
            Model::Sh4 | Model::Giii => (map::SH4, map::SH3),
        };
        Self {
            lcd: Lcd::new(model),
            keypad: Keypad::new(model, readings),
            rtc: Rtc::new(readings.has(Reading::Midnight)),
            model,
            map,
            foreign_map,
            timers: Timers::default(),
            watchdog: Watchdog::default(),
            controller: Controller::new(model),
            latest_event: 0,
            plain: clock_settings(model).iter().copied().collect(),
        }
    }

    /// Devices that nothing can address, for a bare program.
    pub fn none() -> Self {
        Self {
            map: &[],
            foreign_map: &[],
            ..Self::new(Model::default(), Readings::default())
        }
    }

    pub fn read(&mut self, access: Access, now: Time) -> Result<u32, Cause> {
        let (device, offset) = self.find(access)?;
        let (_, address) = access.size_and_address();
        Ok(self.read_word(device, offset & !3, address & !3, now) >> lane(access).0)
    }

    pub fn write(&mut self, access: Access, value: u32, now: Time) -> Result<Effect, Cause> {
        let (device, offset) = self.find(access)?;
        match device {
            Device::LcdSelect => return Ok(self.lcd.select(value as u8)),
            Device::LcdData => return self.lcd.write(value as u8, access, now),
            Device::Watchdog => self.watchdog.write(offset, value as u16, now),
            Device::KeyRegisters | Device::Constant(_) => {}
            _ => {
                let (offset, address) = (offset & !3, access.size_and_address().1 & !3);
                let (shift, mask) = lane(access);
                let word =
                    self.read_word(device, offset, address, now) & !mask | value << shift & mask;
                return self.write_word(device, offset, address, word, now);
            }
        }
        Ok(Effect::None)
    }

    fn find(&self, access: Access) -> Result<(Device, u32), Cause> {
        let (_, address) = access.size_and_address();
        map::find(self.map, address).ok_or_else(|| match map::find(self.foreign_map, address) {
            Some((device, _)) => Cause::MissingHardware(access, device.name()),
            None => Cause::Unmapped(access),
        })
    }

    fn read_word(&mut self, device: Device, offset: u32, address: u32, now: Time) -> u32 {
        match device {
            Device::TimerStart => u32::from(self.timers.started()) << self.timer_start_shift(),
            Device::Timers => self.timers.read(offset, now),
            Device::ExtraTimers => self.timers.read_extra(offset, now),
            Device::Rtc => self.rtc.read(offset, now),
            Device::Watchdog => self.watchdog.read(now),
            Device::Priorities(first) => self.controller.priorities(first + offset / 2),
            Device::MaskSet => u32::from(self.controller.masks[offset as usize / 4]) << 24,
            Device::MaskClear => 0,
            Device::InterruptEvent => self.latest_event,
            Device::KeyPorts => self.keypad.read_ports(offset, now),
            Device::KeyRegisters => self.keypad.read_registers(offset, now),
            Device::LcdSelect => u32::from(self.lcd.status()) << 24,
            Device::LcdData => u32::from(self.lcd.read()) << 24,
            Device::TlbAddresses => tlb::entry(self.model, offset).0,
            Device::TlbData => tlb::entry(self.model, offset).1,
            Device::Constant(value) => value,
            Device::Plain(_) | Device::DmaControl => self.plain.get(&address).copied().unwrap_or(0),
        }
    }

    fn write_word(
        &mut self,
        device: Device,
        offset: u32,
        address: u32,
        word: u32,
        now: Time,
    ) -> Result<Effect, Cause> {
        match device {
            Device::TimerStart => self
                .timers
                .start((word >> self.timer_start_shift()) as u8, now),
            Device::Timers => self.timers.write(offset, word, now),
            Device::ExtraTimers => self.timers.write_extra(offset, word, now),
            Device::Rtc => self.rtc.write(offset, word, now),
            Device::Priorities(first) => self.controller.set_priorities(first + offset / 2, word),
            Device::MaskSet => self.controller.masks[offset as usize / 4] |= (word >> 24) as u8,
            Device::MaskClear => self.controller.masks[offset as usize / 4] &= !(word >> 24) as u8,
            Device::InterruptEvent => self.latest_event = word,
            Device::KeyPorts => {
                self.keypad.write_ports(offset, word);
                return Ok(Effect::None);
            }
            Device::TlbAddresses | Device::TlbData => {
                return Err(Cause::NotEmulated("changing the TLB"));
            }
            Device::DmaControl if word & 1 != 0 => return Err(Cause::NotEmulated("DMA")),
            _ => _ = self.plain.insert(address, word),
        }
        Ok(Effect::Reschedule)
    }

    /// TSTR is the third byte of its word on an SH3, and the first on an SH4.
    fn timer_start_shift(&self) -> u32 {
        if self.model.is_sh3() { 8 } else { 24 }
    }

    /// The priority of the OS's own interrupts. A kernel such as gint sets it to zero to take over.
    pub fn os_priority(&self) -> u8 {
        self.controller.priority(Source::Keyboard)
    }

    /// Each interrupt that the controller lets through, and when it is next raised.
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        let timers = self
            .timers
            .interrupt_times()
            .map(|(channel, at)| (Source::Timer(channel), at));
        let rtc = self.rtc.interrupt_time().map(|at| (Source::Rtc, at));
        timers
            .chain(rtc)
            .filter_map(|(source, at)| self.controller.request(source, at))
    }

    /// Notes that the CPU takes an interrupt, and returns the mask that it then sets, if any.
    pub fn acknowledge(&mut self, request: Request) -> Option<u8> {
        self.latest_event = request.event;
        let masks_itself = self
            .plain
            .get(&map::CPU_MODE)
            .is_some_and(|mode| mode & 8 != 0);
        masks_itself.then_some(request.priority)
    }
}

/// The shift and the mask of an access's bytes in their word.
fn lane(access: Access) -> (u32, u32) {
    let (size, address) = access.size_and_address();
    let shift = 8 * (4 - size - address % 4);
    (shift, u32::MAX >> (32 - 8 * size) << shift)
}

/// The clock generator's registers, from which add-ins work out the frequencies. The values are
/// those of gint's table of default settings. Changing them does not change the emulator's speed.
fn clock_settings(model: Model) -> &'static [(u32, u32)] {
    const PLL_AND_FLL_ON: (u32, u32) = (0xa415_0024, 0x5000);
    const FLL: (u32, u32) = (0xa415_0050, 0x4384);
    match model {
        Model::Sh3 | Model::Slim => &[(0xffff_ff80, 0x1001_0000)],
        Model::Sh4 => &[(0xa415_0000, 0x0f20_2203), PLL_AND_FLL_ON, FLL],
        Model::Giii => &[(0xa415_0000, 0x0f11_2213), PLL_AND_FLL_ON, FLL],
    }
}
