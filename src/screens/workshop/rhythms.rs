//! Editing the doors' cycles, as strips of steps.

use gfx::{Canvas, Ink, Point, Rect};
use rules::{Condition, Cycle, CycleLine, Direction, KeyId, Tile, Turn};

use super::parts::{self, F1, F2, F3, F4, F5, F6};
use super::{Answer, Desk};
use crate::input::Command;
use crate::screens::widgets::{LINE, draw_heading, left_aligned};
use crate::session::{Bench, MAX_CYCLES, Project, Session};
use crate::text::Text;

const ROWS_ON_SHOW: usize = 5;
const STEPS_ON_SHOW: u8 = 10;
const FIRST_STEP: i32 = 26;

/// The cursor, which an undo may leave past the last row or step.
pub struct Rhythms {
    row: usize,
    step: u8,
}

/// The index of each cycle of a door on the map, letter by letter.
fn rows(bench: &Bench) -> heapless::Vec<u8, MAX_CYCLES> {
    let mut rows = heapless::Vec::new();
    for door in bench.doors().iter() {
        for (line, index) in bench.plan().cycles.iter().zip(0..) {
            if line.door == door {
                _ = rows.push(index);
            }
        }
    }
    rows
}

impl Rhythms {
    /// Begins at the door under the cursor. A room with no door has none.
    pub fn new(bench: &Bench) -> Option<Self> {
        let (plan, rows) = (bench.plan(), rows(bench));
        let is_under_cursor = |&index: &u8| {
            plan.tile(bench.cursor) == Some(Tile::Door(plan.cycles[usize::from(index)].door))
        };
        let row = rows.iter().position(is_under_cursor).unwrap_or(0);
        (!rows.is_empty()).then_some(Self { row, step: 0 })
    }

    pub fn answer(&mut self, command: Command, session: &mut Session) -> Answer {
        let mut answer = Answer::Stay;
        session.edit(&mut |bench| {
            answer = self.edit(command, bench);
            // An undo may have taken the last door away.
            if self.keep_inside(bench).is_none() {
                answer = Answer::Go(Desk::Editor);
            }
        });
        answer
    }

    /// Gives the index of the cursor's cycle.
    fn keep_inside(&mut self, bench: &Bench) -> Option<usize> {
        let rows = rows(bench);
        self.row = self.row.min(rows.len().checked_sub(1)?);
        let index = usize::from(rows[self.row]);
        self.step = self.step.min(bench.plan().cycles[index].cycle.length() - 1);
        Some(index)
    }

    fn edit(&mut self, command: Command, bench: &mut Bench) -> Answer {
        let Some(index) = self.keep_inside(bench) else {
            return Answer::Stay;
        };
        let line = bench.plan().cycles[index];
        let mut reshape = |length: u8, flipped: u8| {
            let step = |step: u8| {
                step < line.cycle.length()
                    && line.cycle.is_closed(Turn(step.into())) != (step == flipped)
            };
            if let Some(cycle) = Cycle::new((0..length).map(step)) {
                bench.replace(index, CycleLine { cycle, ..line });
            }
        };
        match command {
            Command::Confirm => reshape(line.cycle.length(), self.step),
            F2 => reshape(line.cycle.length() - 1, u8::MAX),
            F3 => reshape(line.cycle.length() + 1, u8::MAX),
            F4 => return self.next_condition(index, line, bench),
            F5 if line.when == Condition::Always => return Answer::Say(Text::WorkshopPlain),
            F5 => bench.remove(index),
            F1 => bench.undo(),
            F6 => return Answer::Play,
            Command::Back => return Answer::Go(Desk::Editor),
            Command::Move(Direction::Up) => self.row = self.row.saturating_sub(1),
            Command::Move(Direction::Down) => self.row += 1,
            Command::Move(Direction::Left) => self.step = self.step.saturating_sub(1),
            Command::Move(Direction::Right) => self.step += 1,
            _ => {}
        }
        Answer::Stay
    }

    /// Adds a cycle for a key or the plates under a plain one, or gives such a cycle the next of them.
    fn next_condition(&mut self, index: usize, line: CycleLine, bench: &mut Bench) -> Answer {
        let plan = bench.plan();
        let is_taken = |when| {
            plan.cycles
                .iter()
                .any(|it| it.door == line.door && it.when == when)
        };
        let is_free = |&when: &Condition| !is_taken(when) && plan.can_meet(when);
        // The keys in their order, then the plates, going round.
        let numbered = |number| KeyId::new(number).map_or(Condition::Plate, Condition::Key);
        let next = match line.when {
            Condition::Key(key) => key.index() + 1,
            _ => 0,
        };
        let Some(when) = (next..next + 9).map(|it| numbered(it % 9)).find(is_free) else {
            return Answer::Say(Text::WorkshopNoCondition);
        };
        if line.when != Condition::Always {
            bench.replace(index, CycleLine { when, ..line });
            return Answer::Stay;
        }
        let added = bench.insert(
            index + 1,
            CycleLine {
                when,
                cycle: Cycle::OPEN,
                ..line
            },
        );
        self.row += usize::from(added.is_ok());
        added.map_or_else(Answer::Refuse, |()| Answer::Stay)
    }

    pub fn draw(&self, project: &Project, session: &Session, canvas: &mut Canvas) {
        let (bench, first_row) = (&project.bench, self.row.saturating_sub(ROWS_ON_SHOW - 1));
        let first_step = self.step.saturating_sub(STEPS_ON_SHOW - 2);
        let corner = |row: usize, step: u8| {
            Point::new(
                FIRST_STEP + parts::CELL * i32::from(step - first_step),
                11 + LINE * (row - first_row) as i32,
            )
        };
        for (row, &index) in rows(bench)
            .iter()
            .enumerate()
            .skip(first_row)
            .take(ROWS_ON_SHOW)
        {
            let (line, top) = (
                bench.plan().cycles[usize::from(index)],
                corner(row, first_step).y,
            );
            parts::draw_tile(canvas, Tile::Door(line.door), Point::new(1, top));
            if line.when != Condition::Always {
                left_aligned(canvas, b"+", 10, top - 1);
            }
            match line.when {
                Condition::Key(key) => {
                    parts::draw_tile(canvas, Tile::Key(key), Point::new(15, top))
                }
                Condition::Plate => parts::draw_tile(canvas, Tile::Plate, Point::new(15, top)),
                Condition::Power => parts::draw_tile(canvas, Tile::Generator, Point::new(15, top)),
                Condition::Always => {}
            }
            for step in first_step..line.cycle.length().min(first_step + STEPS_ON_SHOW) {
                let square = Rect::new(corner(row, step).x + 1, top + 1, 5, 5);
                canvas.fill(square, Ink::Dark);
                if !line.cycle.is_closed(Turn(step.into())) {
                    canvas.fill(square.inset(1), Ink::Light);
                }
            }
        }
        if rows(bench).len() <= 3 {
            let legend = session
                .text(Text::WorkshopRhythmLegend)
                .split(|&byte| byte == b'\n');
            legend
                .zip([39, 47])
                .for_each(|(line, y)| left_aligned(canvas, line, 1, y));
        }
        let cursor = corner(self.row, self.step);
        canvas.outline(Rect::new(cursor.x - 1, cursor.y - 1, 9, 9), Ink::Dark);
        draw_heading(canvas, session.text(Text::WorkshopRhythms));
        parts::draw_in_panel(canvas, &parts::verdict(project, session), 28);
        parts::draw_function_keys(canvas, session.text(Text::WorkshopRhythmKeys));
    }
}
