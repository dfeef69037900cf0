//! The rules of the game. They know nothing of keys or pixels.

use gfx::{Point, Rect};
use heapless::Deque;

/// Where the snake may go, in cells.
const FIELD: Rect = Rect::new(0, 0, 21, 9);
const CELLS: usize = (FIELD.width() * FIELD.height()) as usize;

pub struct Snake {
    /// The head comes first.
    pub body: Deque<Point, CELLS>,
    pub heading: Point,
    pub apple: Point,
    pub score: u8,
    pub is_alive: bool,
    /// Turns not yet made, so that two quick keys make a U-turn.
    turns: Deque<Point, 2>,
}

impl Snake {
    pub fn new() -> Self {
        let body = [4, 3, 2].map(|x| Point::new(x, 4));
        Self {
            body: Deque::try_from(body).unwrap_or_default(),
            heading: Point::new(1, 0),
            apple: Point::new(14, 4),
            score: 0,
            is_alive: true,
            turns: Deque::new(),
        }
    }

    /// Going straight on or straight back is no turn.
    pub fn turn(&mut self, to: Point) {
        let from = *self.turns.back().unwrap_or(&self.heading);
        if to != from && to + from != Point::ORIGIN {
            let _ = self.turns.push_back(to);
        }
    }

    /// Moves one cell. `chance` chooses the next apple's place.
    pub fn step(&mut self, chance: usize) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = *self.body.front().unwrap() + self.heading;
        // The tail moves out of the way.
        let mut staying = self.body.iter().take(self.body.len() - 1);
        if !FIELD.contains(head) || staying.any(|&cell| cell == head) {
            self.is_alive = false;
            return;
        }
        if head != self.apple {
            self.body.pop_back();
        }
        let _ = self.body.push_front(head);
        if head == self.apple {
            self.score += 1;
            self.is_alive = self.place_apple(chance).is_some();
        }
    }

    /// Fails once the snake fills the field.
    fn place_apple(&mut self, chance: usize) -> Option<()> {
        let cell = |index| Point::new(index % FIELD.width(), index / FIELD.width());
        let is_free = |cell: &Point| !self.body.iter().any(|taken| taken == cell);
        let mut free = (0..CELLS as i32).map(cell).filter(is_free);
        self.apple = free.nth(chance.checked_rem(CELLS - self.body.len())?)?;
        Some(())
    }
}
