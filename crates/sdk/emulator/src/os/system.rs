//! The calls about the calculator itself: versions, settings, power, and the add-in's life.

use super::call::{Answer, Call, Cost::*, Service, Unfinished, succeed};
use super::menu::Place;
use super::rom;
use crate::layout::{self, RAM, STACK, STATIC_RAM, USER_RAM};
use crate::time::Time;

pub const CALLS: &[Service] = &[
    Service(0x013, Quick, |_| Ok(1)), // GlibAddinAplExecutionCheck
    Service(0x014, Quick, library_info),
    Service(0x015, Quick, version),
    Service(0x018, Quick, succeed), // MMU_FlushCache
    Service(0x236, Quick, replace), // RebootOS
    Service(0x2ee, Quick, |call| {
        call.store_string(call.arg(0), rom::version_text(call.os.model).as_bytes())
    }),
    Service(0x3ed, Quick, succeed), // Interrupt_SetOrClrStatusFlags
    Service(0x3f4, Wait, power_off),
    Service(0x3fa, Quick, map_more_ram),
    Service(0x3fe, Quick, |call| Ok(call.cpu.stack_pointer())),
    Service(0x3ff, Quick, succeed), // MMU_FlushCache
    Service(0x462, Quick, app_name),
    Service(0x476, Quick, |_| Ok(0)), // Battery_IsLow
    Service(0x477, Quick, |call| let_menu_open(call, true)),
    Service(0x478, Quick, |call| let_menu_open(call, false)),
    Service(0x47f, Quick, set_auto_off),
    Service(0x480, Quick, |call| Ok(call.os.settings.auto_off_minutes)),
    Service(0x492, Quick, |_| Ok(0)), // Battery_IsLow
    Service(0x494, Quick, set_quit_handler),
    Service(0x49c, Quick, |_| Ok(FRESH_BATTERIES)),
    Service(0x4dc, Quick, |call| {
        Ok(call.os.settings.setup[call.arg(0) as u8 as usize].into())
    }),
    Service(0x4dd, Quick, |call| set_setup(call, call.args())),
    Service(0x90b, Quick, |call| {
        set_setup(call, [MODIFIERS, call.arg(0)])
    }),
    Service(0x90e, Quick, |call| set_setup(call, [MODIFIERS, 0])),
    Service(0x91b, Quick, |call| {
        Ok((*call.os.settings.modifiers()).into())
    }),
    Service(0xccb, Quick, |_| Ok(RAM.len() as u32)),
    // The built-in applications.
    Service(0x985, Quick, replace),
    Service(0x998, Quick, replace),
    Service(0x9df, Quick, replace),
    Service(0x9e2, Quick, replace),
    Service(0x9f5, Quick, replace),
    Service(0xa00, Quick, replace),
    Service(0xa48, Quick, replace),
    Service(0xa4a, Quick, replace),
    Service(0xa6b, Quick, replace),
    Service(0xa75, Quick, replace),
    Service(0xaae, Quick, replace),
    Service(0xac6, Quick, replace),
    Service(0xac8, Quick, replace),
];

/// The setup entry that holds the state of SHIFT and ALPHA.
const MODIFIERS: u32 = 0x14;
/// In hundredths of a volt.
const FRESH_BATTERIES: u32 = 600;

/// What the player can set in the OS, and an add-in too.
pub struct Settings {
    /// Whether GetKey opens the menu on MENU.
    pub menu_opens: bool,
    auto_off_minutes: u32,
    setup: [u8; 256],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            menu_opens: true,
            auto_off_minutes: 10,
            setup: [0; _],
        }
    }
}

impl Settings {
    pub fn auto_off_delay(&self) -> Time {
        Time::from_millis(60_000) * self.auto_off_minutes.into()
    }

    pub fn modifiers(&mut self) -> &mut u8 {
        &mut self.setup[MODIFIERS as usize]
    }
}

fn set_setup(call: &mut Call, [entry, value]: [u32; 2]) -> Answer {
    call.os.settings.setup[usize::from(entry as u8)] = value as u8;
    Ok(0)
}

fn let_menu_open(call: &mut Call, opens: bool) -> Answer {
    call.os.settings.menu_opens = opens;
    Ok(0)
}

fn set_auto_off(call: &mut Call) -> Answer {
    let [minutes] = call.args();
    call.os.settings.auto_off_minutes = minutes.max(1);
    Ok(0)
}

fn set_quit_handler(call: &mut Call) -> Answer {
    let [handler] = call.args();
    call.os.quit_handler = (handler != 0).then_some(handler);
    Ok(0)
}

fn replace(_: &mut Call) -> Answer {
    Err(Unfinished::Replaced)
}

/// Returns on waking, with the LCD blank.
fn power_off(call: &mut Call) -> Answer {
    if call.is_fresh {
        call.leave_for(Place::Off);
    }
    call.await_return()?;
    call.redraw_or_spoil(false);
    Ok(0)
}

fn app_name(call: &mut Call) -> Answer {
    let [buffer] = call.args();
    let name = call.os.add_in.internal_name.as_str().to_owned();
    call.store_string(buffer, name.as_bytes())
}

/// The SDK's library asks which series it runs on, which is zero, and for a version.
fn library_info(call: &mut Call) -> Answer {
    call.store_results([0, 1, 1])
}

fn version(call: &mut Call) -> Answer {
    let (major, minor, release) = call.os.model.os_version();
    let addresses = call.args::<4>();
    call.store::<1>(addresses[0], major)?;
    call.store::<1>(addresses[1], minor)?;
    call.store::<2>(addresses[2], release)?;
    call.store::<2>(addresses[3], 0u16)?;
    Ok(1)
}

/// Hmem_SetMMU, with which the SDK's start-up code has an SH3 map the RAM up to the stack.
fn map_more_ram(call: &mut Call) -> Answer {
    let mapped = layout::static_ram_size(call.os.model);
    let is_new = call.bus.memory.slice(STATIC_RAM + mapped, 1).is_err();
    if call.os.model.is_sh3() && is_new {
        let end = STATIC_RAM + (STACK.start - USER_RAM.start);
        call.bus.memory.mirror(STATIC_RAM..end, USER_RAM.start);
    }
    Ok(0)
}
