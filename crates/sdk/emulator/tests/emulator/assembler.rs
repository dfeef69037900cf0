//! Just enough of an assembler to write tests with no SuperH toolchain.

use std::time::Duration;

use emulator::{Cause, Config, Machine, Model, Reading};
use g1a::{AddIn, ENTRY_ADDRESS, Icon};

pub const NOP: u16 = 0x0009;
pub const RTS: u16 = 0x000b;
pub const RTE: u16 = 0x002b;
pub const SLEEP: u16 = 0x001b;
pub const PUSH_PR: u16 = 0x4f22;
pub const POP_PR: u16 = 0x4f26;

/// Static RAM for a test's own use.
pub const SCRATCH: u32 = 0x0810_0000;
/// Where the next result goes, followed by the results so far.
const RESULTS: u32 = 0x0810_1000;

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// Code, and the address that it will have.
pub struct Asm {
    origin: u32,
    bytes: Vec<u8>,
}

impl Asm {
    pub fn at(origin: u32) -> Self {
        Self {
            origin,
            bytes: Vec::new(),
        }
    }

    /// An add-in that has emptied its list of results.
    pub fn add_in() -> Self {
        let mut asm = Self::at(ENTRY_ADDRESS);
        asm.store(4, RESULTS, RESULTS + 4);
        asm
    }

    pub fn here(&self) -> u32 {
        self.origin + self.bytes.len() as u32
    }

    pub fn words(&mut self, words: &[u16]) -> &mut Self {
        self.bytes
            .extend(words.iter().flat_map(|word| word.to_be_bytes()));
        self
    }

    pub fn align(&mut self) -> &mut Self {
        if self.here().is_multiple_of(4) {
            self
        } else {
            self.words(&[NOP])
        }
    }

    /// Loads a constant, in twelve aligned bytes that leave T alone.
    pub fn set(&mut self, register: u16, value: u32) -> &mut Self {
        let load = 0xd001 | register << 8;
        self.align()
            .words(&[load, 0xa003, NOP, NOP, (value >> 16) as u16, value as u16])
    }

    /// Emits something that the code jumps over, and returns its address.
    fn aside(&mut self, emit: impl FnOnce(&mut Self)) -> u32 {
        let branch = self.align().bytes.len();
        let start = self.words(&[0, NOP]).here();
        emit(self);
        let distance = (self.here() - start) as u16 / 2;
        self.bytes[branch..][..2].copy_from_slice(&(0xa000 | distance).to_be_bytes());
        start
    }

    /// Bytes in flash, followed by zeros.
    pub fn data(&mut self, bytes: &[u8]) -> u32 {
        self.aside(|asm| {
            asm.bytes.extend(bytes);
            asm.bytes
                .resize((asm.bytes.len() + 2).next_multiple_of(4), 0);
        })
    }

    pub fn data_words(&mut self, words: &[u32]) -> u32 {
        self.data(
            &words
                .iter()
                .flat_map(|word| word.to_be_bytes())
                .collect::<Vec<_>>(),
        )
    }

    pub fn function(&mut self, body: impl FnOnce(&mut Self) -> &mut Self) -> u32 {
        self.aside(|asm| _ = body(asm.words(&[PUSH_PR])).words(&[POP_PR, RTS, NOP]))
    }

    /// Makes `body` the handler of every interrupt.
    pub fn handle_interrupts(&mut self, body: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let handler = self.aside(|asm| _ = body(asm).words(&[RTE, NOP]));
        self.set(0, handler - 0x600).words(&[0x402e]) // ldc r0,vbr
    }

    pub fn store(&mut self, size: u16, address: u32, value: u32) -> &mut Self {
        self.set(1, address)
            .set(0, value)
            .words(&[0x2100 | (size / 2)])
    }

    /// Reads into r0, with zeros above.
    pub fn load(&mut self, size: u16, address: u32) -> &mut Self {
        let extend = [0x600c, 0x600d, NOP][usize::from(size / 2)];
        self.set(1, address).words(&[0x6010 | (size / 2), extend])
    }

    pub fn jump_to_subroutine(&mut self, address: u32) -> &mut Self {
        self.set(2, address).words(&[0x420b, NOP])
    }

    /// Calls the OS. The registers of the arguments that are not given keep their values.
    pub fn call(&mut self, number: u32, arguments: &[u32]) -> &mut Self {
        let (in_registers, on_stack) = arguments.split_at(arguments.len().min(4));
        for &argument in on_stack.iter().rev() {
            self.set(0, argument).words(&[0x2f06]); // mov.l r0,@-r15
        }
        for (register, &argument) in (4..).zip(in_registers) {
            self.set(register, argument);
        }
        self.set(0, number).jump_to_subroutine(0x8001_0070);
        self.words(&[0x7f00 | (4 * on_stack.len() as u16)]) // add #n,r15
    }

    /// Starts one of the OS's timers.
    pub fn timer(
        &mut self,
        millis: u32,
        handler: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let handler = self.function(handler);
        self.call(0x118, &[6, handler, millis]).call(0x11a, &[6])
    }

    pub fn sleep_ms(&mut self, millis: u32) -> &mut Self {
        self.call(0x420, &[millis])
    }

    /// Adds r0 to the results.
    pub fn record(&mut self) -> &mut Self {
        // mov.l @r1,r2; mov.l r0,@r2; add #4,r2; mov.l r2,@r1
        self.set(1, RESULTS)
            .words(&[0x6212, 0x2202, 0x7204, 0x2122])
    }

    pub fn forever(&mut self, body: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.here();
        let back = start.wrapping_sub(body(self).here() + 4) as u16;
        self.words(&[0xa000 | (back >> 1 & 0xfff), NOP])
    }

    pub fn halt(&mut self) -> &mut Self {
        self.forever(|asm| asm.words(&[SLEEP]))
    }

    /// The `.g1a` file, which halts at the end of the code.
    pub fn file(&mut self) -> Vec<u8> {
        let (name, internal_name) = ("Test".parse().unwrap(), "@TEST".parse().unwrap());
        AddIn::new(name, internal_name, Icon::BLANK, self.halt().bytes.clone())
            .to_bytes()
            .unwrap()
    }

    pub fn machine(&mut self, model: Model, readings: &[Reading]) -> Machine {
        let readings = readings.iter().copied().collect();
        Machine::new(
            &self.file(),
            Config {
                model,
                readings,
                ..Config::default()
            },
        )
        .unwrap()
    }

    /// The machine after start-up and a script.
    pub fn play(&mut self, model: Model, readings: &[Reading], script: &str) -> Machine {
        let mut machine = self.machine(model, readings);
        play(&mut machine, script);
        machine
    }

    /// What was recorded during start-up.
    pub fn results(&mut self, model: Model) -> Vec<u32> {
        results(&self.play(model, &[], ""))
    }

    pub fn cause(&mut self, model: Model) -> Option<Cause> {
        self.play(model, &[], "")
            .fault()
            .map(|fault| fault.cause.clone())
    }

    /// An ELF file with the code, and with `zeros` as writable memory.
    pub fn elf(&self, zeros: std::ops::Range<u32>) -> Vec<u8> {
        const PAGE: u32 = 0x1000;
        let (code, size) = (self.origin, self.bytes.len() as u32);
        let header = [
            0x7f45_4c46,
            0x0102_0100,
            0,
            0,
            0x0002_002a,
            1,
            code,
            52,
            0,
            9,
            0x0034_0020,
            0x0002_0000,
            0,
        ];
        let text = [1, PAGE, code, code, size, size, 5, PAGE];
        let bss = [
            1,
            0,
            zeros.start,
            zeros.start,
            0,
            zeros.len() as u32,
            6,
            PAGE,
        ];
        let mut file: Vec<u8> = [&header[..], &text, &bss]
            .concat()
            .into_iter()
            .flat_map(u32::to_be_bytes)
            .collect();
        file.resize(PAGE as usize, 0);
        [file, self.bytes.clone()].concat()
    }
}

pub fn play(machine: &mut Machine, script: &str) {
    machine.play(&script.parse().unwrap());
}

/// What the add-in has recorded. It must not have faulted.
pub fn results(machine: &Machine) -> Vec<u32> {
    assert_eq!(machine.fault(), None);
    let word = |address| u32::from_be_bytes(machine.peek(address, 4).unwrap().try_into().unwrap());
    (RESULTS + 4..word(RESULTS)).step_by(4).map(word).collect()
}
