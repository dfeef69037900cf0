//! What an add-in may ask of the calculator.

use core::ops::Range;

use crate::Key;

/// The time between two ticks.
pub const TICK_MS: u32 = 25;

/// The 128x64 screen: four words a row, the top bit leftmost, 1 for dark.
pub type Pixels = [[u32; 4]; 64];

/// The name of an item in the add-in's own folder of main memory, padded with zeros.
pub type ItemName = [u8; 8];

/// Something the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key went down. A held key does not repeat.
    Pressed(Key),
    /// A key came up. Several can be down at once.
    Released(Key),
    /// After MENU, SHIFT then AC, or ten minutes with no key. The add-in may never run again, so
    /// it saves what it must, then calls [`Calculator::suspend`].
    Leaving,
}

/// Why main memory refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryError {
    /// There is no such item.
    Missing,
    /// There is no room for the item.
    Full,
    /// The OS reported another error.
    Failed,
}

/// A calculator, as an add-in sees it.
pub trait Calculator {
    /// Sleeps until the next tick. After work that outlasted a tick, returns at once, and only once.
    fn wait_tick(&mut self);

    /// Looks at the keys, and queues what moved. [`wait_tick`](Self::wait_tick) does so while it
    /// waits; work that is longer than 100,000 instructions calls this every 25,000 or so, or a tap
    /// could come and go unseen. A call takes about 100, or on an SH3 500 once in 8 ms.
    fn watch_keys(&mut self) {}

    /// The oldest event not yet taken.
    fn next_event(&mut self) -> Option<Event>;

    /// Shows `pixels`, of which only `rows` may differ from the last call's. The LCD is left alone
    /// if no pixel changed.
    fn show(&mut self, pixels: &Pixels, rows: Range<usize>);

    /// Does what the last [`Event::Leaving`] announced: opens the calculator's menu or switches
    /// off. Returns when the player is back, with every key released. The next
    /// [`show`](Self::show) must cover every row, and always reaches the LCD.
    fn suspend(&mut self);

    /// Reads as much of an item as fits in `buffer`, and returns the item's whole length.
    fn read_item(&mut self, name: &ItemName, buffer: &mut [u8]) -> Result<usize, MemoryError>;

    /// Creates or replaces an item. The length of `bytes` is a multiple of four. A power cut may
    /// damage this item, and no other.
    fn write_item(&mut self, name: &ItemName, bytes: &[u8]) -> Result<(), MemoryError>;
}
