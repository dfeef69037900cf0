//! Painting the room.

use gfx::{Canvas, Point};
use rules::{Cell, Tile};

use super::parts::{self, F1, F2, F3, F4, F5, F6, PANEL};
use super::rhythms::Rhythms;
use super::{Answer, Desk};
use crate::input::Command;
use crate::session::{Bench, Project, Session};
use crate::text::Text;

pub fn answer(command: Command, session: &mut Session) -> Answer {
    let mut answer = Answer::Stay;
    session.edit(&mut |bench| answer = edit(command, bench));
    answer
}

fn edit(command: Command, bench: &mut Bench) -> Answer {
    let cursor = on_the_map(bench);
    bench.cursor = cursor;
    let tile = match command {
        Command::Confirm if bench.plan().tile(cursor) != Some(bench.brush) => bench.brush,
        Command::Confirm | F4 => Tile::Floor,
        Command::Move(direction) => {
            let next = cursor.step(direction);
            bench.cursor = bench.plan().tile(next).map_or(cursor, |_| next);
            return Answer::Stay;
        }
        F1 => {
            bench.undo();
            return Answer::Stay;
        }
        F2 => return Answer::Go(Desk::Palette),
        F3 => {
            return Rhythms::new(bench).map_or(Answer::Say(Text::WorkshopNoDoor), |it| {
                Answer::Go(Desk::Rhythms(it))
            });
        }
        F5 => return Answer::Go(Desk::Code(true)),
        F6 => return Answer::Play,
        Command::Back => return Answer::Go(Desk::SHELF),
        _ => return Answer::Stay,
    };
    bench
        .paint(tile)
        .map_or_else(Answer::Refuse, |()| Answer::Stay)
}

/// The cursor begins inside the walls, where a very small room has no cell.
fn on_the_map(bench: &Bench) -> Cell {
    bench
        .plan()
        .tile(bench.cursor)
        .map_or(Cell::default(), |_| bench.cursor)
}

pub fn draw(project: &Project, session: &Session, canvas: &mut Canvas) {
    let bench = &project.bench;
    parts::draw_plan(canvas, bench);
    parts::draw_cursor(canvas, parts::corner_of(on_the_map(bench)));
    parts::draw_in_panel(canvas, b"EXE:", 0);
    parts::draw_tile(canvas, bench.brush, Point::new(PANEL - 4, 10));
    parts::draw_in_panel(canvas, &parts::verdict(project, session), 28);
    parts::draw_function_keys(canvas, session.text(Text::WorkshopEditorKeys));
}
