//! How far into the campaign a player may go.

/// A win opens this many levels after it, so that one hard level never stops a player.
const OPENED_BY_A_WIN: usize = 2;
/// Solving this room, the last of the first chapter, or any later one opens the expeditions.
const ROOM_BEFORE_EXPEDITIONS: usize = 7;

/// How many levels of each kind are open, counted from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The open rooms.
    pub rooms: u8,
    /// The open expeditions.
    pub expeditions: u8,
}

impl Reach {
    /// What is open once these are the last room and the last expedition solved, counted from 0.
    pub fn after(room: Option<usize>, expedition: Option<usize>) -> Self {
        let opened = |last: usize| (last + 1 + OPENED_BY_A_WIN).min(u8::MAX.into()) as u8;
        let opens_expeditions = room >= Some(ROOM_BEFORE_EXPEDITIONS);
        Self {
            rooms: room.map_or(1, opened),
            expeditions: expedition.map_or(opens_expeditions.into(), opened),
        }
    }

    /// Everything that either opens.
    pub fn union(self, other: Self) -> Self {
        Self {
            rooms: self.rooms.max(other.rooms),
            expeditions: self.expeditions.max(other.expeditions),
        }
    }
}

/// A [`Reach`] in the order of release 1.0, where the rooms were `lv1` to `lv32` and the
/// expeditions `ex1` to `ex8`. Its saves and its progress codes count in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstReach(pub Reach);

impl FirstReach {
    /// What wins on the levels with these ids opened.
    pub fn after<'a>(ids: impl Iterator<Item = &'a [u8]>) -> Self {
        let (mut room, mut expedition) = (None, None);
        for id in ids {
            (room, expedition) = (room.max(as_room(id)), expedition.max(as_expedition(id)));
        }
        Self(Reach::after(room, expedition))
    }

    /// Whether the level with this id is open.
    pub fn opens(self, id: &[u8]) -> bool {
        as_room(id).is_some_and(|place| place < self.0.rooms.into())
            || as_expedition(id).is_some_and(|place| place < self.0.expeditions.into())
    }
}

fn as_room(id: &[u8]) -> Option<usize> {
    place(id.strip_prefix(b"lv")?, 32)
}

fn as_expedition(id: &[u8]) -> Option<usize> {
    place(id.strip_prefix(b"ex")?, 8)
}

fn place(number: &[u8], count: usize) -> Option<usize> {
    let number = match *number {
        [units @ b'1'..=b'9'] => units - b'0',
        [tens @ b'1'..=b'9', units @ b'0'..=b'9'] => 10 * (tens - b'0') + (units - b'0'),
        _ => return None,
    };
    Some(usize::from(number) - 1).filter(|&place| place < count)
}
