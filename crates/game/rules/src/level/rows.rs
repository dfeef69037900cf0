//! The cells in a level's bytes: one byte each, a row at a time.
//!
//! The rows simply follow one another, unless they share bytes. The part then holds its own size,
//! the offset of each row in it, and a pool in which equal rows are one and a row's end may be
//! another's beginning. A large map that is mostly rock shrinks to a third, and a row is still
//! one slice of flash.

use super::Level;
use super::layout::{SHARED_ROWS, Writer, header, read_u16};
use crate::{Cell, CellByte};

/// The size of the part's size, and of each row's offset.
const FIELD: usize = 2;

impl<'a> Level<'a> {
    /// The number of cells.
    #[inline]
    pub fn area(&self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    /// Every [`CellByte`] of a classic level, row by row. Those never share rows.
    #[inline]
    pub fn cells(&self) -> &'a [u8] {
        self.part(header::SIZE, self.area())
    }

    /// The [`CellByte`]s of one row; none below the map.
    #[inline]
    pub fn row(&self, y: u8) -> &'a [u8] {
        if y >= self.height() {
            return &[];
        }
        self.part(self.row_offset(y), self.width().into())
    }

    /// A cell's byte; a wall outside the map.
    pub fn at(&self, cell: Cell) -> CellByte {
        if cell.x >= self.width() || cell.y >= self.height() {
            return CellByte::OUTSIDE;
        }
        let byte = self
            .bytes
            .get(self.row_offset(cell.y) + usize::from(cell.x));
        byte.map_or(CellByte::OUTSIDE, |&byte| CellByte(byte))
    }

    /// Copies the level into `buffer` with its rows in `pool`, each at its offset there.
    ///
    /// Returns `None` if the level is classic, if those are not its rows, or if the buffer is too
    /// small.
    pub fn share_rows<'b>(
        &self,
        pool: &[u8],
        offsets: &[usize],
        buffer: &'b mut [u8],
    ) -> Option<Level<'b>> {
        let table_size = FIELD * (1 + offsets.len());
        let rest = self.bytes.get(self.cells_end()..)?;
        let mut head = *self.header;
        head[header::FLAGS] |= SHARED_ROWS;
        let mut out = Writer::new(buffer);
        out.push(&head);
        for offset in [pool.len()].iter().chain(offsets) {
            out.push(&u16::try_from(table_size + offset).ok()?.to_be_bytes());
        }
        out.push(pool);
        out.push(rest);
        let shared = Level::view(out.finish()?).ok()?;
        (0..self.height())
            .all(|y| shared.row(y) == self.row(y))
            .then_some(shared)
    }

    #[inline]
    pub(super) const fn shares_rows(&self) -> bool {
        self.header[header::FLAGS] & SHARED_ROWS != 0
    }

    pub(super) fn cells_end(&self) -> usize {
        self.offset(0, self.height())
    }

    #[inline]
    fn row_offset(&self, y: u8) -> usize {
        self.offset(1 + usize::from(y), y)
    }

    /// What a field of the table says, or without a table, where so many rows end.
    #[inline]
    fn offset(&self, field: usize, rows: u8) -> usize {
        header::SIZE
            + if self.shares_rows() {
                read_u16(self.bytes, header::SIZE + FIELD * field).into()
            } else {
                usize::from(rows) * usize::from(self.width())
            }
    }
}
