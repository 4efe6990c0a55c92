//! How a match stands, in white on black, for the pause image and the saved games.

use crate::art::PENNANTS;
use crate::base::text;
use crate::base::words::Words;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Placement, Tone, centre_of, rect};
use crate::hud::Minimap;
use crate::rules::{Ending, Phase};

pub const PLATE_HEIGHT: i32 = 14;
const PENNANT_ROOM: i32 = 15;

/// Such as `TURN 3`.
pub fn stage_of(session: &Session) -> Words {
    match session.game().phase() {
        Phase::Toss { .. } | Phase::ChooseAfterToss { .. } => text!("KING TOSS"),
        Phase::Over { ending: Ending::Awarded, .. } => text!("CALLED"),
        Phase::Over { ending: Ending::Resigned, .. } => text!("RESIGNED"),
        Phase::Over { .. } => text!("KING DOWN"),
        _ => text!("TURN {}", session.game().turn()),
    }
}

/// The pitch with the thrower at the bottom, and each team's name at its end.
#[inline(never)]
pub fn draw_pitch(canvas: &mut Canvas, font: &Font, session: &Session, place: Placement) {
    let game = session.game();
    let down = game.down();
    let fallen = |piece| down.contains(piece);
    let map = Minimap::new(game.attacker(), game.layout(), fallen, game.advantage_line());
    let frame = map.draw_at(canvas, place);
    for (side, y) in
        [(game.defender(), frame.min.y - PLATE_HEIGHT - 3), (game.attacker(), frame.max.y + 3)]
    {
        let name = &session.bench(side).name();
        let width = font.width(name);
        let left = centre_of(frame).x - (width + PENNANT_ROOM) / 2;
        canvas.sprite(&PENNANTS[session.series.team(side) as usize], Pixel::new(left, y + 2));
        let plate = rect(left + PENNANT_ROOM, y, width, PLATE_HEIGHT);
        canvas.label(name, plate, Pen::new(font, Tone::White, Align::Left));
    }
}
