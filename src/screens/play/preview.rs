//! Looking ahead: the doors on another turn, or with a key that is not yet held, while nobody moves.

use gfx::{Canvas, HEIGHT, Ink, Point, Rect, WIDTH};
use rules::{Conditions, Direction, Moment, Turn};

use crate::art::glyph;
use crate::render::Supposition;
use crate::render::label::{self, Label};
use crate::session::Session;
use crate::simulation::World;
use crate::text::Text;

const BAR: Rect = Rect::new(0, HEIGHT - 7, WIDTH, 7);

#[derive(Clone, Copy, Default)]
pub struct Preview {
    /// The turns from now, which may be fewer than none.
    ahead: i32,
    supposition: Option<Supposition>,
}

impl Preview {
    /// Left and right go through the turns, up and down through what would change a door.
    pub fn steer(&mut self, direction: Direction, world: &mut World) {
        match direction {
            Direction::Left if self.moment(world).turn.0 > 0 => self.ahead -= 1,
            Direction::Left => {}
            Direction::Right => self.ahead += 1,
            Direction::Up | Direction::Down => {
                let choices = choices(world);
                let place = choices
                    .iter()
                    .position(|&it| it == self.supposition)
                    .unwrap_or(0);
                let step = if direction == Direction::Up {
                    1
                } else {
                    choices.len() - 1
                };
                self.supposition = choices[(place + step) % choices.len()];
            }
        }
        world.show_doors(self.moment(world));
    }

    fn moment(self, world: &World) -> Moment {
        let now = world.state().moment();
        Moment {
            turn: Turn(now.turn.0.wrapping_add_signed(self.ahead)),
            ..Supposition::moment(self.supposition, world)
        }
    }

    /// Draws a bar with the turn and the keys that change it.
    pub fn draw(self, session: &Session, canvas: &mut Canvas) {
        let (world, top, label) = (&*session.world, BAR.top + 1, &mut Label::new());
        canvas.fill(BAR, Ink::Light);
        label.text(&[glyph::LEFT, glyph::RIGHT, b' ']);
        label.text(
            &session
                .language()
                .fill(Text::PreviewTurn, self.moment(world).turn.0, 1),
        );
        match self.ahead {
            0 => label.push(b' ').text(session.text(Text::PreviewNow)),
            ahead => label
                .text(if ahead < 0 { b" (-" } else { b" (+" })
                .number(ahead.unsigned_abs())
                .push(b')'),
        };
        label.flush(canvas, 1, top, Ink::Dark);
        let at = Point::new(WIDTH - 18, top);
        if let Some(supposition) = self.supposition {
            supposition.draw(canvas, world.state().moment(), at);
        } else if choices(world).len() > 1 {
            label::write(canvas, &[b' ', glyph::KEY, b'?'], at.x, top);
        } else {
            return canvas.fill(BAR, Ink::Invert);
        }
        label::write(canvas, &[glyph::UP, glyph::DOWN], at.x - 12, top);
        canvas.fill(BAR, Ink::Invert);
    }
}

/// Nothing, then each thing that would now change some door.
fn choices(world: &World) -> heapless::Vec<Option<Supposition>, 12> {
    let level = world.level();
    let outlooks = level.outlooks(level.doors(), world.state().moment());
    let triggers = outlooks.flat_map(|(_, outlook)| outlook.triggers.iter());
    Supposition::all(triggers.fold(Conditions::NONE, Conditions::with)).collect()
}
