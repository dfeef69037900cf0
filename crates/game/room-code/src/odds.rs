//! The chance of a yes to each question, in 256.
//!
//! These were counted over the built-in rooms and 300 endless ones, and kept from the extremes so
//! that an unusual room has a short code too. They are part of version 1, and never change.

/// Is the side the longest, or one less, and so on?
pub static SMALLER: [u8; 2] = [244, 40];

/// Is a cell of the border a wall? By its mirror cell (no wall, wall, not known), and the one before.
pub static BORDER: [[u8; 2]; 3] = [[51, 85], [192, 250], [85, 250]];

/// Is another cell a wall? By its mirror cell, whether its row is odd, and the walls among the three
/// cells above it and the one on its left.
pub static WALL: [[[u8; 16]; 2]; 3] = [
    [
        [
            46, 32, 26, 20, 20, 199, 20, 199, 20, 45, 20, 20, 20, 60, 20, 102,
        ],
        [
            67, 137, 20, 20, 20, 192, 20, 219, 20, 76, 20, 20, 20, 194, 20, 111,
        ],
    ],
    [
        [
            236, 236, 236, 195, 224, 236, 236, 236, 128, 219, 43, 43, 219, 236, 219, 236,
        ],
        [
            236, 236, 230, 236, 217, 236, 236, 236, 85, 236, 51, 108, 207, 236, 212, 236,
        ],
    ],
    [
        [
            197, 174, 20, 20, 28, 64, 20, 128, 20, 20, 20, 20, 20, 203, 24, 155,
        ],
        [
            151, 154, 143, 66, 59, 236, 76, 236, 20, 79, 20, 20, 20, 154, 22, 140,
        ],
    ],
];

/// Does the ice, crack or mud beside a cell go on? By whether it is on both sides.
pub static SAME_GROUND: [u8; 2] = [115, 185];

/// Is a cell floor? By whether a door is beside it, and three times the walls above and below plus
/// those on its left and right.
pub static FLOOR: [[u8; 9]; 2] = [
    [205, 226, 105, 218, 196, 140, 130, 192, 128],
    [226, 230, 124, 234, 170, 28, 176, 38, 128],
];

/// If not, is it a door? By the same walls.
pub static DOOR: [u8; 9] = [56, 56, 236, 56, 56, 56, 227, 56, 128];

/// Is the door vertical? By the same walls.
pub static VERTICAL: [u8; 9] = [128, 128, 20, 128, 128, 128, 236, 128, 128];

/// Is its letter a, or b, and so on?
pub static LETTER: [u8; 7] = [96, 120, 120, 100, 90, 90, 128];

/// If it is no door, is it a key?
pub static KEY: u8 = 67;

/// Is it this key? By whether that was met.
pub static WHICH_KEY: [u8; 2] = [170, 2];

/// If it is no key, is it this thing? By whether one was met, and which.
pub static THING: [[u8; 6]; 2] = [[138, 177, 52, 59, 56, 167], [17, 47, 167, 171, 179, 94]];

/// Have a letter's two doors the same cycles?
pub static SAME_DOORS: u8 = 236;

/// Has a door one more cycle? By how many it has had, and whether the map has a key.
pub static ANOTHER_LINE: [[u8; 2]; 3] = [[254, 254], [15, 131], [26, 6]];

/// Is the first a plain one?
pub static PLAIN: u8 = 254;

/// Is its condition the plates? By whether the map has one.
pub static ON_PLATE: [u8; 2] = [6, 247];

/// Is it this key? By whether the map has it.
pub static ON_KEY: [u8; 2] = [128, 198];

/// Is a cycle the last one, shifted? By whether it has a condition.
pub static SHIFTED: [u8; 2] = [206, 211];

/// By one step, or two, and so on?
pub static SHIFT: [u8; 4] = [69, 206, 190, 128];

/// If not, has it one step, or two, and so on? By whether it has a condition.
pub static LENGTH: [[u8; 10]; 2] = [
    [74, 57, 169, 190, 90, 90, 90, 90, 90, 12],
    [190, 14, 190, 190, 90, 90, 90, 90, 90, 12],
];

/// Is a step closed?
pub static CLOSED: u8 = 140;

/// Are the settings all at their default?
pub static NO_SETTING: u8 = 250;

/// If not, is this one?
pub static DEFAULT: u8 = 200;
