//! The eight slots: what to do with a room, and what to begin one from.

use gfx::{Canvas, Ink, Rect, WIDTH};
use room_code::{MAX_HEIGHT, MAX_WIDTH};
use rules::{Direction, Tile};
use save::Shelf;
use search::{Code, Difficulty};

use super::code::Typing;
use super::{Answer, Desk, parts};
use crate::input::Command;
use crate::screens::widgets::{Entry, LINE, Menu, centred, draw_heading, highlight};
use crate::session::{Bench, Project, Session, Source};
use crate::text::{Text, append};

const SLOT_PITCH: i32 = WIDTH / Shelf::SLOTS as i32;
const MENU_AREA: Rect = Rect::new(56, 20, 72, 4 * LINE);
/// The side of a cell in the room's thumbnail.
const DOT: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Edit,
    ShowCode,
    Delete,
    Blank,
    TypeCode,
    Solved,
    Endless,
}

impl Entry for Choice {
    fn label(self, session: &Session) -> &'static [u8] {
        session.text(match self {
            Self::Play => Text::TitlePlay,
            Self::Edit => Text::WorkshopEdit,
            Self::ShowCode => Text::WorkshopShowCode,
            Self::Delete => Text::WorkshopDelete,
            Self::Blank => Text::WorkshopBlank,
            Self::TypeCode => Text::WorkshopTypeCode,
            Self::Solved => Text::WorkshopFromSolved,
            Self::Endless => Text::WorkshopFromEndless,
        })
    }
}

fn entries(slot: usize, session: &Session) -> &'static [Choice; 4] {
    use Choice::{Blank, Delete, Edit, Endless, Play, ShowCode, Solved, TypeCode};
    match session.shelf().is_used(slot) {
        true => &[Play, Edit, ShowCode, Delete],
        false => &[Blank, TypeCode, Solved, Endless],
    }
}

pub struct ShelfMenu {
    menu: Menu,
    /// Whether the banner asks if the room may be deleted.
    is_asking: bool,
}

impl ShelfMenu {
    pub const NEW: Self = Self {
        menu: Menu::TOP,
        is_asking: false,
    };

    pub fn answer(&mut self, command: Command, slot: &mut usize, session: &mut Session) -> Answer {
        let has_asked = core::mem::take(&mut self.is_asking);
        let chosen = match command {
            Command::Back => return Answer::Leave,
            Command::Move(Direction::Left) => Some(*slot + Shelf::SLOTS - 1),
            Command::Move(Direction::Right) => Some(*slot + 1),
            Command::Digit(digit @ 1..=8) => Some(usize::from(digit) - 1),
            _ => None,
        };
        if let Some(chosen) = chosen {
            (*slot, self.menu) = (chosen % Shelf::SLOTS, Menu::TOP);
            session.open_room(*slot);
        }
        let (slot, is_open) = (*slot, session.project().is_some_and(Project::is_open));
        Answer::Go(match self.menu.choose(command, entries(slot, session)) {
            None => return Answer::Stay,
            Some(Choice::Delete) if has_asked => {
                session.delete_room(slot);
                Desk::SHELF
            }
            Some(Choice::Delete) => {
                self.is_asking = true;
                return Answer::Say(Text::WorkshopDeleting);
            }
            Some(Choice::Play | Choice::Edit | Choice::ShowCode) if !is_open => {
                return Answer::Say(Text::WorkshopNewer);
            }
            Some(Choice::Play) => return Answer::Play,
            Some(Choice::Edit) => Desk::Editor,
            Some(Choice::ShowCode) => Desk::Code(false),
            Some(Choice::TypeCode) => Desk::Typing(Typing::new()),
            Some(Choice::Blank) => {
                session.begin_room(slot, Source::Blank, true);
                Desk::Editor
            }
            Some(Choice::Endless) => {
                session.generate_model(Code::pick(session.ticks, Difficulty::Medium), slot);
                Desk::Generating
            }
            Some(Choice::Solved) => match show_solved(0, 1, slot, session) {
                Some(index) => Desk::Solved(index),
                None => return Answer::Say(Text::WorkshopNoneSolved),
            },
        })
    }

    pub fn draw(
        &self,
        slot: usize,
        project: Option<&Project>,
        session: &Session,
        canvas: &mut Canvas,
    ) {
        draw_heading(canvas, session.text(Text::WorkshopShelf));
        for index in 0..Shelf::SLOTS {
            let tab = Rect::new(2 + SLOT_PITCH * index as i32, 10, SLOT_PITCH - 3, LINE);
            centred(canvas, &[b'1' + index as u8], tab.left + 7, tab.top);
            if index == slot {
                highlight(canvas, tab);
            } else if session.shelf().is_used(index) {
                canvas.outline(tab, Ink::Dark);
            }
        }
        self.menu
            .draw(canvas, MENU_AREA, entries(slot, session), session);
        let Some(project) = project.filter(|_| session.shelf().is_used(slot)) else {
            return parts::draw_footer(canvas, session.text(Text::WorkshopShelfKeys));
        };
        for (cell, tile) in project
            .bench
            .plan()
            .cells()
            .filter(|it| it.1 != Tile::Floor)
        {
            let dot = Rect::new(
                2 + DOT * i32::from(cell.x),
                24 + DOT * i32::from(cell.y),
                DOT,
                DOT,
            );
            canvas.fill(dot.inset((tile != Tile::Wall).into()), Ink::Dark);
        }
        let mut line = parts::verdict(project, session);
        line.iter_mut()
            .filter(|byte| **byte == b'\n')
            .for_each(|byte| *byte = b' ');
        if let Some(best) = session.own_best() {
            append(&mut line, b"    ");
            append(
                &mut line,
                &session.language().fill(Text::ScoreBest, best, 1),
            );
        }
        parts::draw_footer(canvas, &line);
    }
}

/// Puts on the bench the first solved room from `index` on, going round by `step`.
fn show_solved(mut index: usize, step: usize, slot: usize, session: &mut Session) -> Option<usize> {
    let count = session.catalog.rooms();
    for _ in 0..count {
        if index >= count {
            index -= count;
        }
        if session.scores().is_solved(index)
            && let level = session.listing(index).level
            && usize::from(level.width()) <= MAX_WIDTH
            && usize::from(level.height()) <= MAX_HEIGHT
        {
            session.begin_room(slot, Source::Level(level), false);
            return Some(index);
        }
        index += step;
    }
    None
}

pub fn choose_solved(
    command: Command,
    index: &mut usize,
    slot: usize,
    session: &mut Session,
) -> Answer {
    let step = match command {
        Command::Move(Direction::Left | Direction::Up) => session.catalog.rooms() - 1,
        Command::Move(_) => 1,
        Command::Confirm => {
            session.begin_room(slot, Source::Level(session.listing(*index).level), true);
            return Answer::Go(Desk::Editor);
        }
        _ => return Answer::Stay,
    };
    *index = show_solved(*index + step, step, slot, session).unwrap_or(*index);
    Answer::Stay
}

pub fn draw_solved(index: usize, bench: &Bench, session: &Session, canvas: &mut Canvas) {
    parts::draw_plan(canvas, bench);
    parts::draw_in_panel(canvas, session.text(Text::WorkshopSolvedKeys), 4);
    parts::draw_footer(canvas, session.listing(index).name);
}

pub fn draw_wait(session: &Session, canvas: &mut Canvas) {
    centred(canvas, session.text(Text::EndlessBuilding), WIDTH / 2, 18);
    let bar = Rect::new(12, 31, 104, 8);
    canvas.outline(bar, Ink::Dark);
    canvas.fill(
        Rect::new(bar.left + 2, bar.top + 2, session.room_percent().into(), 4),
        Ink::Dark,
    );
    parts::draw_footer(canvas, session.text(Text::WorkshopBack));
}
