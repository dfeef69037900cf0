//! The cycles in a level's bytes, and whether a door is closed.
//!
//! Each letter on the map has a group: its index, the size of its records, then the records. A
//! record is a condition, a length and the steps, one a bit. The records run from the file's last
//! `+` line back to the plain one, so the first whose condition holds is the one in force.

use super::Level;
use crate::cycle::is_closed_at;
use crate::{Condition, Conditions, Cycle, CycleLine, Door, Doors, Moment, Turn, limits};

/// Set beside a record's condition when its cycle has no open step.
const LOCKED: u8 = 0x80;
const CONDITION: u8 = 0x0F;
/// The most bytes of a letter that may share a lead: one long cycle, or eight short ones.
const MAX_COMPARED: usize = 24;

/// What the doors of one letter are about to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// Bit `n` is set if they are closed `n` turns from now, for `n` below [`Outlook::TURNS`].
    pub closed: u8,
    /// Whether they stay closed until the keys, the power or the plates change.
    pub locked: bool,
    /// What would put another cycle in force if it changed: a missing key, the power or the plates.
    pub triggers: Conditions,
}

impl Outlook {
    /// How many turns an outlook covers, this one included.
    pub const TURNS: u32 = 4;
}

/// One cycle of one door, in place.
#[derive(Clone, Copy)]
struct Record<'a> {
    flags: u8,
    length: u8,
    steps: &'a [u8],
}

impl Record<'_> {
    fn is_closed(self, turn: Turn) -> bool {
        is_closed_at(self.length, self.steps, turn)
    }

    /// Which of the [`Outlook::TURNS`] turns from `turn` on it is closed, one a bit.
    fn closed_from(self, turn: Turn) -> u8 {
        let byte = |index: u32| {
            self.steps
                .get(index as usize)
                .map_or(0, |&it| u32::from(it))
        };
        let (step, length) = (turn.phase(self.length), u32::from(self.length));
        let rest = (byte(step / 8) | byte(step / 8 + 1) << 8) >> (step % 8);
        // After its last step the cycle begins again, and a short one several times.
        let mut again = byte(0);
        if length < Outlook::TURNS {
            again |= again << length;
            again |= again << (2 * length);
        }
        let left = length.wrapping_sub(step).min(Outlook::TURNS);
        ((rest | again << left) % (1 << Outlook::TURNS)) as u8
    }

    fn cycle(self) -> Option<Cycle> {
        Cycle::new((0..self.length).map(|step| self.is_closed(Turn(step.into()))))
    }
}

/// The records of one group.
#[derive(Clone, Copy)]
struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    fn in_force(mut self, moment: Moment) -> Option<Record<'a>> {
        let conditions = moment.conditions();
        self.find(|record| conditions >> (record.flags & CONDITION) & 1 != 0)
    }

    fn outlook(self, moment: Moment) -> Outlook {
        const PASSING: u16 = 1 << Condition::Power.code() | 1 << Condition::Plate.code();
        let (conditions, mut triggers) = (moment.conditions() as u16, 0);
        for record in self {
            let bit = 1 << (record.flags & CONDITION);
            if conditions & bit != 0 {
                return Outlook {
                    closed: record.closed_from(moment.turn),
                    locked: record.flags & LOCKED != 0,
                    triggers: Conditions(triggers | bit & PASSING),
                };
            }
            triggers |= bit;
        }
        Outlook::default()
    }

    fn has(mut self, condition: Condition) -> bool {
        self.any(|record| record.flags & CONDITION == condition.code())
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    #[inline]
    fn next(&mut self) -> Option<Record<'a>> {
        let (&[flags, length], rest) = self.0.split_first_chunk()?;
        let steps;
        (steps, self.0) = rest.split_at_checked(usize::from(length).div_ceil(8))?;
        Some(Record {
            flags,
            length,
            steps,
        })
    }
}

impl<'a> Level<'a> {
    /// Whether a door's cycle says that it is closed. Someone may still be holding it open.
    pub fn is_closed(&self, door: Door, moment: Moment) -> bool {
        self.in_force(door, moment)
            .is_none_or(|record| record.is_closed(moment.turn))
    }

    /// What each of some doors is about to do, if only the turn changes. It reads the cycles once,
    /// where asking door by door would read them for each.
    pub fn outlooks(
        &self,
        doors: Doors,
        moment: Moment,
    ) -> impl Iterator<Item = (Door, Outlook)> + use<'a> {
        self.groups().filter_map(move |(index, records)| {
            let door = Door::new(index).filter(|&door| doors.contains(door))?;
            Some((door, records.outlook(moment)))
        })
    }

    /// What one door is about to do.
    pub fn outlook_of(&self, door: Door, moment: Moment) -> Outlook {
        self.records(door).outlook(moment)
    }

    /// Whether a door stays closed until the keys, the power or the plates change.
    pub fn is_locked(&self, door: Door, moment: Moment) -> bool {
        self.in_force(door, moment)
            .is_none_or(|record| record.flags & LOCKED != 0)
    }

    /// The cycle that a door follows, given the keys, the power and the plates.
    pub fn cycle(&self, door: Door, moment: Moment) -> Cycle {
        self.in_force(door, moment)
            .and_then(Record::cycle)
            .unwrap_or(Cycle::CLOSED)
    }

    /// A door's cycles, the one that takes precedence first.
    pub fn cycle_lines(&self, door: Door) -> impl Iterator<Item = CycleLine> + use<'a> {
        self.records(door).filter_map(move |record| {
            let when = Condition::all().find(|when| when.code() == record.flags & CONDITION)?;
            Some(CycleLine {
                door,
                when,
                cycle: record.cycle()?,
            })
        })
    }

    /// Whether a door has a cycle for this condition: a lock has one for its key.
    pub fn responds_to(&self, door: Door, condition: Condition) -> bool {
        self.records(door).has(condition)
    }

    /// Whether some cycle has both an open step and a closed one.
    pub fn has_timed_door(&self) -> bool {
        let is_timed =
            |record: Record| record.flags & LOCKED == 0 && record.steps.iter().any(|&it| it != 0);
        self.groups().any(|(_, mut records)| records.any(is_timed))
    }

    /// For each [`Door::index`], the first letter on the map with the very same cycles, which that
    /// door moves with.
    ///
    /// Comparing every two letters could take several ticks. So each new lead notes a byte that
    /// tells it from the earlier one that it was mistaken for, and those bytes leave any later
    /// letter only one to be compared with. A letter with several long cycles leads itself.
    // Inlined, its table would stay on the stack under the first sight.
    #[inline(never)]
    pub fn leads(&self) -> [Door; 16] {
        let mut leads = core::array::from_fn(|index| Door(index as u8));
        // Each lead, its records, the lead that it was mistaken for, and where they differ.
        let (mut forks, mut count) = ([(0, &[][..], 0, 0); 16], 0);
        for (index, Records(own)) in self.groups().take(forks.len()) {
            if own.len() > MAX_COMPARED {
                continue;
            }
            let mut likely = 0;
            for (fork, &(_, records, parent, at)) in forks[..count].iter().enumerate() {
                if parent == likely && records.get(at) == own.get(at) {
                    likely = fork;
                }
            }
            let (lead, records, ..) = forks[likely];
            let at = own.iter().zip(records).take_while(|(a, b)| a == b).count();
            if at == own.len() && at == records.len() {
                leads[usize::from(index) % 16] = Door(lead % 16);
            } else {
                (forks[count], count) = ((index, own, likely, at), count + 1);
            }
        }
        leads
    }

    pub(super) fn cycles_are_sound(&self) -> bool {
        let fits = |record: Record| (1..=limits::CYCLE).contains(&record.length.into());
        let sound =
            |door| self.responds_to(door, Condition::Always) && self.records(door).all(fits);
        self.doors().iter().all(sound)
    }

    fn in_force(&self, door: Door, moment: Moment) -> Option<Record<'a>> {
        self.records(door).in_force(moment)
    }

    fn records(&self, door: Door) -> Records<'a> {
        let group = self.groups().find(|&(index, _)| index == door.index());
        group.map_or(Records(&[]), |(_, records)| records)
    }

    fn groups(&self) -> impl Iterator<Item = (u8, Records<'a>)> + use<'a> {
        let mut groups = self.part(self.cells_end(), self.cycles_size());
        core::iter::from_fn(move || {
            let (&[index, size], rest) = groups.split_first_chunk()?;
            let records;
            (records, groups) = rest.split_at_checked(size.into())?;
            Some((index, Records(records)))
        })
    }
}

/// Gives the bytes of one letter's group to `push`.
pub(super) fn write_group(door: Door, lines: &[CycleLine], push: &mut dyn FnMut(&[u8])) {
    let lines = lines.iter().rev().filter(|line| line.door == door);
    let size: usize = lines
        .clone()
        .map(|line| 2 + line.cycle.packed_steps().len())
        .sum();
    push(&[door.index(), size as u8]);
    for plain in [false, true] {
        for line in lines
            .clone()
            .filter(|line| (line.when == Condition::Always) == plain)
        {
            let locked = if line.cycle.ever_opens() { 0 } else { LOCKED };
            push(&[line.when.code() | locked, line.cycle.length()]);
            push(line.cycle.packed_steps());
        }
    }
}
