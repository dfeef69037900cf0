//! Which device answers at which address, on each CPU. The addresses are those of gint's drivers.

use std::ops::Range;

/// What answers at an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The word that starts the three TMU channels.
    TimerStart,
    Timers,
    ExtraTimers,
    Rtc,
    Watchdog,
    /// Interrupt priorities: this many 16-bit registers come before the first one here.
    Priorities(u32),
    MaskSet,
    MaskClear,
    /// The code of the latest interrupt.
    InterruptEvent,
    KeyPorts,
    KeyRegisters,
    LcdSelect,
    LcdData,
    TlbAddresses,
    TlbData,
    /// Registers that keep what is written and do nothing, with a name for the fault on the other CPU.
    Plain(&'static str),
    /// Registers that read as a constant, whatever is written.
    Constant(u32),
    /// The word that starts a DMA transfer, when it is not zero.
    DmaControl,
}

impl Device {
    /// What to call the device in a fault on a model that lacks it.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeyPorts => "the SH3's keyboard ports",
            Self::KeyRegisters => "the SH4's key scanner",
            Self::TimerStart | Self::Timers | Self::ExtraTimers => "the other CPU's timers",
            Self::Plain(name) => name,
            _ => "a device of the other CPU",
        }
    }
}

/// Addresses and their devices. The first match wins.
pub type Map = &'static [(Range<u32>, Device)];

const fn at(start: u32, length: u32) -> Range<u32> {
    start..start.saturating_add(length)
}

pub const SH3: Map = &[
    (at(0xb400_0000, 1), Device::LcdSelect),
    (at(0xb401_0000, 1), Device::LcdData),
    (at(0xa400_0100, 0x40), Device::KeyPorts),
    (at(0xffff_fe90, 4), Device::TimerStart),
    (at(0xffff_fe94, 36), Device::Timers),
    (at(0xa44c_0030, 0x20), Device::ExtraTimers),
    (at(0xffff_fec0, 0x20), Device::Rtc),
    (at(0xffff_ff84, 4), Device::Watchdog),
    (at(0xffff_fee0, 8), Device::Priorities(0)),
    (at(0xa400_0014, 8), Device::Priorities(4)),
    (at(0xa408_0000, 8), Device::Priorities(8)),
    (at(0xa400_0000, 4), Device::InterruptEvent),
    (at(0xffff_ffd8, 4), Device::InterruptEvent),
    (at(0xf200_0000, 0x2_0000), Device::TlbAddresses),
    (at(0xf300_0000, 0x2_0000), Device::TlbData),
    (
        at(0xa400_0004, 0x10),
        Device::Plain("the SH3's interrupt controller"),
    ),
    (at(0xa400_0140, 0x20), Device::Plain("the SH3's ports")),
    (at(0xa405_0100, 0x80), Device::Plain("the SH3's ports")),
    (at(0xa441_0000, 0x30), Device::Plain("the serial port")),
    (
        at(0xa4fd_0000, 0x60),
        Device::Plain("the SH3's bus controller"),
    ),
    (
        at(0xffff_ff80, 0x10),
        Device::Plain("the SH3's clock generator"),
    ),
    (
        at(0xffff_ffd0, 0x30),
        Device::Plain("the SH3's exception and MMU registers"),
    ),
];

pub const SH4: Map = &[
    (at(0xb400_0000, 1), Device::LcdSelect),
    (at(0xb401_0000, 1), Device::LcdData),
    (at(0xa44b_0000, 0x20), Device::KeyRegisters),
    (at(0xff00_0028, 4), Device::InterruptEvent),
    (at(0xa44d_0030, 6 * 0x20), Device::ExtraTimers),
    (at(0xa449_0004, 4), Device::TimerStart),
    (at(0xa449_0008, 36), Device::Timers),
    (at(0xa413_fec0, 0x20), Device::Rtc),
    (at(0xa408_0000, 0x30), Device::Priorities(0)),
    (at(0xa408_0080, 0x34), Device::MaskSet),
    (at(0xa408_00c0, 0x34), Device::MaskClear),
    (at(0xf600_0000, 0x4000), Device::TlbAddresses),
    (at(0xf700_0000, 0x4000), Device::TlbData),
    (at(0xff00_0030, 4), Device::Constant(0x1030_0b00)), // the CPU's version
    (at(0xff00_0044, 4), Device::Constant(0x0000_2c00)), // the product: SH7305
    (at(0xa415_0060, 4), Device::Constant(0)),           // the clocks have settled
    // The SH3's registers that add-ins try in order to tell the CPUs apart.
    (at(0xa400_0114, 2), Device::Constant(0)),
    (at(0xa400_0128, 1), Device::Constant(0)),
    (at(0xffff_ff80, 8), Device::Constant(0)),
    // The SH3's clock, which add-ins that are known to run on an SH4 read for a random seed.
    (at(0xffff_fec0, 0x20), Device::Constant(0)),
    (at(0xfe00_802c, 4), Device::DmaControl),
    (at(0xfe00_803c, 4), Device::DmaControl),
    (at(0xfe00_804c, 4), Device::DmaControl),
    (at(0xfe00_805c, 4), Device::DmaControl),
    (at(0xfe00_807c, 4), Device::DmaControl),
    (at(0xfe00_808c, 4), Device::DmaControl),
    (
        at(0xfe00_8020, 0x70),
        Device::Plain("the SH4's DMA controller"),
    ),
    (at(0xa405_0100, 0x100), Device::Plain("the SH4's ports")),
    (
        at(0xa414_0000, 0x100),
        Device::Plain("the SH4's interrupt controller"),
    ),
    (
        at(0xa415_0000, 0x60),
        Device::Plain("the SH4's clock generator"),
    ),
    (at(0xa441_0000, 0x30), Device::Plain("the serial port")),
    (
        at(0xa470_0000, 4),
        Device::Plain("the SH4's interrupt controller"),
    ),
    (
        at(0xa4d8_0000, 0x100),
        Device::Plain("the SH4's USB controller"),
    ),
    (
        at(0xfe2f_fc00, 0x400),
        Device::Plain("the SH4's sound processor"),
    ),
    (
        at(0xfe3f_fd00, 0x300),
        Device::Plain("the SH4's sound processor"),
    ),
    (
        at(0xfec1_0000, 0x6000),
        Device::Plain("the SH4's bus controller"),
    ),
    (
        at(0xff00_0000, 0x80),
        Device::Plain("the SH4's exception and MMU registers"),
    ),
    (at(CPU_MODE, 4), Device::Plain("the SH4's operating mode")),
];

/// CPUOPM, whose bit 3 makes an interrupt mask those of its own priority and under.
pub const CPU_MODE: u32 = 0xff2f_0000;

/// The device at `address`, and how far into its registers the address is.
pub fn find(map: Map, address: u32) -> Option<(Device, u32)> {
    let (addresses, device) = map
        .iter()
        .find(|(addresses, _)| addresses.contains(&address))?;
    Some((*device, address - addresses.start))
}
