//! The calls that have not returned, noted as they are made: an add-in has no frame pointers.

/// Deeper calls are not noted. A stack of 16 KiB has no room for them.
const MAX_DEPTH: usize = 4096;

struct Frame {
    return_address: u32,
    stack_pointer: u32,
}

/// Outermost first.
#[derive(Default)]
pub struct CallStack(Vec<Frame>);

impl CallStack {
    #[inline(always)]
    pub fn enter(&mut self, return_address: u32, stack_pointer: u32) {
        // A caller has saved its own return address, so its callers' stack pointers are higher.
        // Any other frame was left without a return, as by `longjmp`.
        while (self.0.last()).is_some_and(|frame| frame.stack_pointer <= stack_pointer) {
            self.0.pop();
        }
        if self.0.len() < MAX_DEPTH {
            self.0.push(Frame {
                return_address,
                stack_pointer,
            });
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, return_address: u32) {
        self.0
            .pop_if(|frame| frame.return_address == return_address);
    }

    /// The address of each call instruction, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = u32> {
        let frames = self.0.iter().rev();
        frames.map(|frame| frame.return_address.wrapping_sub(4))
    }
}
