//! The OS's copies of C's string functions, and its conversions between text and numbers.

use super::call::{Answer, Call, Cost::*, Service};
use super::font::{characters, is_lead};

pub const CALLS: &[Service] = &[
    Service(0x15f, Work, atoi),
    Service(0x160, Work, long_to_text),
    Service(0x161, Work, long_to_hex),
    Service(0x162, Quick, |call| {
        Ok(byte(call).to_ascii_uppercase().into())
    }),
    Service(0x163, Quick, |call| {
        Ok(byte(call).to_ascii_lowercase().into())
    }),
    Service(0x2a9, Quick, strlen),
    Service(0x2aa, Work, memmove),
    Service(0x35f, Work, memset),
    Service(0x44e, Work, memmove),
    Service(0x44f, Work, memcmp),
    Service(0x467, Work, long_to_hex),
    Service(0x531, Quick, |call| Ok(is_lead(byte(call)).into())),
    Service(0x533, Quick, count_characters),
    Service(0x534, Quick, strlen),
    Service(0x536, Work, |call| append(call, u32::MAX)),
    Service(0x538, Work, strcpy),
    Service(0xace, Work, memcmp),
    Service(0xacf, Work, memmove),
    Service(0xad0, Work, memset),
    Service(0xad4, Work, |call| append(call, u32::MAX)),
    Service(0xad5, Quick, |call| compare(call, u32::MAX)),
    Service(0xad6, Quick, strlen),
    Service(0xad7, Work, |call| append(call, call.arg(2))),
    Service(0xad8, Quick, |call| compare(call, call.arg(2))),
    Service(0xad9, Work, strncpy),
    Service(0xada, Quick, |call| {
        find_byte(call, |text, byte| text.iter().rposition(|&b| b == byte))
    }),
    Service(0xe6c, Work, memmove),
    Service(0xe6e, Quick, |call| {
        find_byte(call, |text, byte| text.iter().position(|&b| b == byte))
    }),
    Service(0xe6f, Work, strstr),
];

fn byte(call: &Call) -> u8 {
    call.arg(0) as u8
}

fn memmove(call: &mut Call) -> Answer {
    let [to, from, length] = call.args();
    call.store_bytes(to, &call.bytes(from, length)?)?;
    Ok(to)
}

fn memset(call: &mut Call) -> Answer {
    let [to, byte, length] = call.args();
    call.bus.memory.slice_mut(to, length)?.fill(byte as u8);
    Ok(to)
}

fn memcmp(call: &mut Call) -> Answer {
    let [left, right, length] = call.args();
    Ok(call.bytes(left, length)?.cmp(&call.bytes(right, length)?) as u32)
}

fn strlen(call: &mut Call) -> Answer {
    let [text] = call.args();
    Ok(call.string(text)?.len() as u32)
}

fn count_characters(call: &mut Call) -> Answer {
    let [text] = call.args();
    Ok(characters(&call.string(text)?).count() as u32)
}

fn strcpy(call: &mut Call) -> Answer {
    let [to, from] = call.args();
    call.store_string(to, &call.string(from)?)
}

fn strncpy(call: &mut Call) -> Answer {
    let [to, from, length] = call.args();
    let text = call.string_up_to(from, length)?;
    call.bus.memory.slice_mut(to, length)?.fill(0);
    call.store_bytes(to, &text)?;
    Ok(to)
}

fn append(call: &mut Call, limit: u32) -> Answer {
    let [to, from] = call.args();
    call.store_string(
        to,
        &[call.string(to)?, call.string_up_to(from, limit)?].concat(),
    )
}

fn compare(call: &mut Call, limit: u32) -> Answer {
    let [left, right] = call.args();
    Ok(call
        .string_up_to(left, limit)?
        .cmp(&call.string_up_to(right, limit)?) as u32)
}

fn find_byte(call: &mut Call, find: fn(&[u8], u8) -> Option<usize>) -> Answer {
    let [text, byte] = call.args();
    let with_end = [call.string(text)?, vec![0]].concat();
    Ok(find(&with_end, byte as u8).map_or(0, |index| text + index as u32))
}

fn strstr(call: &mut Call) -> Answer {
    let [address, needle] = call.args();
    let (text, needle) = (call.string(address)?, call.string(needle)?);
    let found = memchr::memmem::find(&text, &needle);
    Ok(found.map_or(0, |index| address + index as u32))
}

fn atoi(call: &mut Call) -> Answer {
    let [text] = call.args();
    let text = call.string(text)?;
    let (sign, digits) = match text.trim_ascii_start() {
        [b'-', digits @ ..] => (-1i32, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let digits = digits
        .iter()
        .map_while(|&digit| char::from(digit).to_digit(10));
    let number = digits.fold(0u32, |number, digit| {
        number.wrapping_mul(10).wrapping_add(digit)
    });
    Ok(number.wrapping_mul(sign as u32))
}

fn long_to_text(call: &mut Call) -> Answer {
    let [number, buffer] = call.ints();
    call.store_string(buffer as u32, number.to_string().as_bytes())
}

fn long_to_hex(call: &mut Call) -> Answer {
    let [number, buffer, digits] = call.args();
    call.store_string(
        buffer,
        &format!("{number:08X}").as_bytes()[8 - digits.min(8) as usize..],
    )
}
