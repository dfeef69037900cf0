//! Places the constants. An instruction reads its constant from a little further on, so each is
//! put as late as it can be, where the most instructions share it.

use super::item::Constant;
use super::lower::{Kind, Line};
use super::operation::name;

/// How far past the instruction a constant of each kind can be.
const SHORT_REACH: u32 = 510;
const LONG_REACH: u32 = 1020;
/// The most that is added between two chances to place a pool, with a jump over it and padding.
const STEP: u32 = 16;

/// The program's text, and the address of each line.
pub fn place(lines: &[Line]) -> (String, Vec<u32>) {
    let mut writer = Writer::default();
    let mut addresses = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        // A jump can count on the instruction that follows its label.
        let follows_label = index > 0 && matches!(lines[index - 1].kind, Kind::Mark(_));
        if !follows_label && !matches!(line.kind, Kind::Gap(_)) && writer.any_expires_within(STEP) {
            writer.text += "\tbra\t1f\n\tnop\n";
            writer.address += 4;
            writer.flush(u32::MAX / 2);
            writer.text += "1:\n";
        }
        addresses.push(writer.address);
        match &line.kind {
            Kind::Mark(text) => writer.text.extend([text, "\n"]),
            Kind::Code(code) => code
                .iter()
                .for_each(|it| writer.text.extend(["\t", it, "\n"])),
            Kind::Load(register, constant) => writer.load(&name(*register), constant),
            Kind::Gap(is_end) => writer.flush(distance_to_gap(&lines[index + 1..], *is_end) + STEP),
        }
        writer.address += line.kind.size();
    }
    writer.flush(u32::MAX / 2);
    (writer.text, addresses)
}

/// The bytes, new constants included, up to the next gap that is as good. One inside a function
/// is worse than one at its end: a pool there lengthens the branches that cross it.
fn distance_to_gap(lines: &[Line], is_end: bool) -> u32 {
    let mut distance = 0;
    for line in lines {
        match line.kind {
            Kind::Gap(next_is_end) if next_is_end || !is_end => break,
            Kind::Load(..) => distance += 6,
            _ => distance += line.kind.size(),
        }
        if distance > LONG_REACH {
            break;
        }
    }
    distance
}

/// A constant that is wanted and not yet placed.
struct Pending<'a> {
    constant: &'a Constant,
    label: u32,
    last_address: u32,
}

#[derive(Default)]
struct Writer<'a> {
    text: String,
    address: u32,
    pending: Vec<Pending<'a>>,
    labels: u32,
}

impl<'a> Writer<'a> {
    fn load(&mut self, register: &str, constant: &'a Constant) {
        let (mnemonic, reach) = match constant {
            Constant::Short(_) => ("mov.w", SHORT_REACH),
            Constant::Long(_) => ("mov.l", LONG_REACH),
        };
        let label = self
            .pending
            .iter()
            .find(|it| it.constant == constant)
            .map(|it| it.label);
        let label = label.unwrap_or_else(|| {
            self.labels += 1;
            self.pending.push(Pending {
                constant,
                label: self.labels,
                last_address: self.address + reach,
            });
            self.labels
        });
        self.text += &format!("\t{mnemonic}\t.Lk{label},{register}\n");
    }

    /// The address after a pool of everything pending, placed that many bytes from here.
    fn limit(&self, bytes: u32) -> u32 {
        let size = |it: &Pending| {
            if matches!(it.constant, Constant::Short(_)) {
                2
            } else {
                4
            }
        };
        self.address + bytes + self.pending.iter().map(size).sum::<u32>()
    }

    fn any_expires_within(&self, bytes: u32) -> bool {
        let limit = self.limit(bytes);
        self.pending.iter().any(|it| it.last_address < limit)
    }

    /// Places the constants that cannot wait for that many more bytes.
    fn flush(&mut self, bytes: u32) {
        let limit = self.limit(bytes);
        let mut due: Vec<_> = self
            .pending
            .extract_if(.., |it| it.last_address < limit)
            .collect();
        due.sort_by_key(|it| matches!(it.constant, Constant::Long(_)));
        for Pending {
            constant, label, ..
        } in due
        {
            let (size, directive, value) = match constant {
                Constant::Short(value) => (2, ".short", value),
                Constant::Long(value) => (4, ".long", value),
            };
            self.text += &format!("\t.balign\t{size}\n.Lk{label}:\n\t{directive}\t{value}\n");
            self.address = self.address.next_multiple_of(size) + size;
        }
    }
}
