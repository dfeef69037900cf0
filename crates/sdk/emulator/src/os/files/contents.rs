//! Opening, reading and writing a file.
//!
//! Before the GIII a file keeps the size that it was made with, and writing can only clear bits,
//! as in raw flash. The GIII has a real file system.

use super::{OpenFile, Outcome, Refusal, is_giii, path, slot, take_slot};
use crate::Reading;
use crate::os::Call;

/// In the mode that a file is opened with.
const WRITABLE: u32 = 2;

/// The file that the first argument is the handle of, and its bytes.
fn opened<'a>(call: &'a mut Call) -> Result<(&'a mut OpenFile, &'a mut Vec<u8>), Refusal> {
    let handle = call.arg(0);
    let file = slot(&mut call.os.files.files, handle)?
        .as_mut()
        .ok_or(Refusal::BadArgument)?;
    let bytes = call
        .lasting
        .storage
        .file(&file.path)
        .ok_or(Refusal::NotFound)?;
    Ok((file, bytes))
}

pub(super) fn open(call: &mut Call) -> Outcome {
    let (path, is_writable) = (path(call, 0)?, call.arg(1) & WRITABLE != 0);
    call.lasting.storage.file(&path).ok_or(Refusal::NotFound)?;
    take_slot(
        &mut call.os.files.files,
        OpenFile {
            path,
            position: 0,
            is_writable,
        },
    )
}

pub(super) fn close(call: &mut Call) -> Outcome {
    let handle = call.arg(0);
    slot(&mut call.os.files.files, handle)?
        .take()
        .ok_or(Refusal::BadArgument)?;
    Ok(0)
}

pub(super) fn size(call: &mut Call) -> Outcome {
    Ok(opened(call)?.1.len())
}

pub(super) fn seek(call: &mut Call) -> Outcome {
    let ([_, offset], is_giii) = (call.ints(), is_giii(call));
    let is_relative = !is_giii && call.has(Reading::RelativeSeek);
    let (file, bytes) = opened(call)?;
    let target = if is_relative { file.position } else { 0 }.checked_add_signed(offset as isize);
    file.position = target
        .filter(|&target| target <= bytes.len())
        .ok_or(Refusal::BadPosition)?;
    Ok(if is_giii {
        file.position
    } else {
        bytes.len() - file.position
    })
}

pub(super) fn read(call: &mut Call) -> Outcome {
    let [_, buffer, length, from] = call.args();
    let (is_giii, returns_rest) = (is_giii(call), call.has(Reading::ReadReturnsRest));
    let (file, bytes) = opened(call)?;
    let start = if (from as i32) < 0 {
        file.position
    } else {
        from as usize
    };
    let rest = bytes.get(start..).ok_or(Refusal::BadPosition)?;
    let (part, rest) = rest.split_at(rest.len().min(length as usize));
    let (part, left) = (part.to_vec(), rest.len());
    file.position = start + part.len();
    call.store_bytes(buffer, &part)?;
    Ok(match (is_giii, returns_rest) {
        (true, _) => length as usize,
        (false, true) => left,
        (false, false) => part.len(),
    })
}

pub(super) fn write(call: &mut Call) -> Outcome {
    let ([_, buffer, length], is_giii) = (call.args(), is_giii(call));
    let (new, free) = (call.bytes(buffer, length)?, call.lasting.storage.free());
    let path = opened(call)?.0.path.clone();
    call.lasting.storage.note("write", &path);
    let (file, bytes) = opened(call)?;
    let end = file.position + new.len();
    if !file.is_writable {
        return Err(Refusal::Denied.into());
    } else if end > bytes.len() + if is_giii { free } else { 0 } {
        return Err(Refusal::Full.into());
    }
    bytes.resize(end.max(bytes.len()), 0);
    for (old, new) in bytes[file.position..].iter_mut().zip(new) {
        *old = if is_giii { new } else { *old & new };
    }
    file.position = end;
    Ok(if is_giii { length as usize } else { end })
}
