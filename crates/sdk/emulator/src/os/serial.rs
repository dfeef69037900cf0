//! The serial and USB links, with no cable plugged in: what is sent is lost, and nothing arrives.

use super::call::{Answer, Call, Cost::*, Service, succeed};

pub const CALLS: &[Service] = &[
    Service(0x28d, Work, |call| {
        set(
            call,
            if call.arg(0) & USB != 0 {
                Link::Usb
            } else {
                Link::Serial
            },
        )
    }),
    Service(0x28e, Work, |call| set(call, Link::Closed)),
    Service(0x28f, Work, |_| Ok(COMM_TIMED_OUT)), // Comm_WaitForAnyBuffer
    Service(0x290, Quick, |_| Ok(COMM_EMPTY)),    // Comm_ReadOneByte
    Service(0x291, Quick, succeed),               // Comm_TransmitOneByte
    Service(0x292, Work, |_| Ok(COMM_TIMED_OUT)), // Comm_WaitForAndReadNBytes
    Service(0x293, Work, succeed),                // Comm_TransmitNBytes
    Service(0x294, Quick, succeed),               // Comm_ClearReceiveBuffer
    Service(0x295, Quick, succeed),               // Comm_ClearTransmitBuffer
    Service(0x296, Quick, |_| Ok(COMM_EMPTY)),    // Comm_IsValidPacketAvailable
    Service(0x298, Quick, |call| {
        Ok((call.os.link != Link::Closed).into())
    }),
    Service(0x299, Quick, |call| Ok((call.os.link == Link::Usb).into())),
    Service(0x2ab, Work, |call| set(call, Link::Serial)),
    Service(0x2af, Quick, |_| Ok(COMM_EMPTY)), // Comm_Spy0thByte
    Service(0x40c, Quick, |_| Ok(SERIAL_EMPTY)), // Serial_ReadOneByte
    Service(0x40d, Quick, read_bytes),
    Service(0x40e, Quick, succeed),   // Serial_BufferedTransmitOneByte
    Service(0x40f, Work, succeed),    // Serial_BufferedTransmitNBytes
    Service(0x410, Quick, succeed),   // Serial_DirectTransmitOneByte
    Service(0x411, Quick, |_| Ok(0)), // Serial_GetReceivedBytesAvailable
    Service(0x412, Quick, |_| Ok(256)), // Serial_GetFreeTransmitSpace
    Service(0x413, Quick, succeed),   // Serial_ClearReceiveBuffer
    Service(0x414, Quick, succeed),   // Serial_ClearTransmitBuffer
    Service(0x418, Work, |call| set(call, Link::Serial)),
    Service(0x419, Work, |call| set(call, Link::Closed)),
    Service(0x422, Quick, |_| Ok(SERIAL_EMPTY)), // Serial_SpyNthByte
    Service(0x425, Quick, |call| {
        Ok(if call.os.link == Link::Serial {
            1
        } else {
            SERIAL_CLOSED
        })
    }),
];

/// In Comm_Open's argument.
const USB: u32 = 0x20;
const COMM_TIMED_OUT: u32 = 6;
const COMM_EMPTY: u32 = 0x18;
const SERIAL_EMPTY: u32 = 1;
const SERIAL_CLOSED: u32 = 3;

/// Which port is open.
#[derive(Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    Closed,
    Serial,
    Usb,
}

fn set(call: &mut Call, link: Link) -> Answer {
    call.os.link = link;
    Ok(0)
}

fn read_bytes(call: &mut Call) -> Answer {
    let [_, _, count] = call.args();
    call.store::<2>(count, 0u16)?;
    Ok(SERIAL_EMPTY)
}
