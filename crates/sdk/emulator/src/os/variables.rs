//! The calculator's variables A to Z, through which add-ins trade numbers with BASIC programs.

use std::collections::BTreeMap;

use super::call::{Answer, Call, Cost::*, Service};

pub const CALLS: &[Service] = &[
    Service(0x4df, Quick, get),
    Service(0x4e0, Quick, set),
    Service(0x4e1, Quick, clear),
    Service(0x869, Quick, clear),
];

/// A complex number in the OS's decimal format, in which all zeros is zero.
const ZERO: [u8; 24] = [0; _];

/// The variables that were set, by their letters.
pub type Variables = BTreeMap<u8, Vec<u8>>;

fn get(call: &mut Call) -> Answer {
    let [letter, buffer] = call.args();
    let value = call.os.variables.get(&(letter as u8)).cloned();
    call.store_bytes(buffer, value.as_deref().unwrap_or(&ZERO))?;
    Ok(buffer)
}

fn set(call: &mut Call) -> Answer {
    let [letter, buffer] = call.args();
    let value = call.bytes(buffer, ZERO.len() as u32)?;
    call.os.variables.insert(letter as u8, value);
    Ok(buffer)
}

fn clear(call: &mut Call) -> Answer {
    call.os.variables.clear();
    Ok(0)
}
