//! The card before a turn: the score, what has changed, and what there is to do.

use heapless::Vec;

use super::contest::scoreboard;
use crate::art::HANDOFF;
use crate::art::fonts::READING;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone};
use crate::hud::{Key, Vane, draw_hints};
use crate::layout::match_cards::{HEADING, HINTS, MIDDLE_LINE, SCORE_CAPTION, SCOREBOARD};
use crate::rules::{Game, Mark, MatchLength, Phase, Target};
use crate::screens::card::{draw_heading, draw_lines};

/// One each for the last turn, the advantage, the job, the short game and the wind.
type Briefing = Vec<Sentence, 5>;
const LINES_UNDER_CAPTION: usize = 3;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, session: &Session, can_replay: bool) {
    let game = session.game();
    let kicker: Words = match (game.phase(), session.series.length()) {
        (Phase::Toss { .. }, _) => text!("KING TOSS"),
        (_, MatchLength::BestOfThree) if game.turn() == 1 => {
            text!("GAME {} OF 3", session.series.game_number())
        }
        _ => text!("TURN {}", game.turn()),
    };
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.sprite(&HANDOFF, Pixel::zero());
    draw_heading(canvas, &kicker, &session.seat(session.thrower()).name, HEADING);
    scoreboard(&session.series).draw_at(canvas, SCOREBOARD, 2);
    let briefing = briefing(session);
    if briefing.len() <= LINES_UNDER_CAPTION {
        canvas.label("BASE KUBBS FELLED", SCORE_CAPTION, pen(font));
    }
    draw_lines(canvas, &briefing, MIDDLE_LINE, pen(&READING));
    let hints = [(Key::A, "READY"), (Key::B, "REPLAY")];
    draw_hints(canvas, &hints[..1 + usize::from(can_replay)], HINTS, pen(font));
}

fn counted(count: u8, noun: &str) -> Words {
    text!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[inline(never)]
fn briefing(session: &Session) -> Briefing {
    let (game, mut lines) = (session.game(), Briefing::new());
    if matches!(game.phase(), Phase::Toss { .. }) {
        lines.extend([text!("Land nearest the king."), text!("Do not knock him over.")]);
    } else {
        let felled = felled_last_turn(session);
        lines.extend([match felled {
            Some(felled) => news(felled),
            None if session.series.game_number() > 1 => text!("You have changed ends."),
            None => text!(
                "Fell {}, then the king.",
                counted(game.tally().base_kubbs(game.defender()), "kubb")
            ),
        }]);
        if game.advantage_line().is_some() {
            let left = game.tally().field_kubbs(game.attacker());
            lines.extend([text!("They left {left} up. Step closer!")]);
        }
        lines.extend([job(game)]);
        lines.extend(short_game_note(game, felled.map_or(0, |(field, _)| field)));
    }
    lines.extend(Vane::new(session.wind, game.attacker()).map(Vane::in_words));
    lines
}

/// The field kubbs and the base kubbs. `None` in the first turn.
fn felled_last_turn(session: &Session) -> Option<(u8, u8)> {
    let last = session.record.turns().get(usize::from(session.game().turn()).checked_sub(2)?)?;
    Some(last.marks().map(Mark::kubbs).fold((0, 0), |sum, hit| (sum.0 + hit.0, sum.1 + hit.1)))
}

fn news(felled: (u8, u8)) -> Sentence {
    match felled {
        (0, 0) => text!("They felled nothing."),
        (0, base) => text!("They felled {}.", counted(base, "base kubb")),
        (field, 0) => text!("They felled {}.", counted(field, "field kubb")),
        (field, base) => text!("They felled {field} field, {base} base."),
    }
}

fn job(game: &Game) -> Sentence {
    let batons = counted(game.batons().total, "baton");
    match (game.kubbs().total, game.tally().target()) {
        (0, Target::King) => text!("{batons} at the king."),
        (0, _) => text!("Throw {batons}."),
        (kubbs, _) => text!("{} in, then {batons}.", counted(kubbs, "kubb")),
    }
}

/// Why there are fewer kubbs to throw in than fell, or else a warning that there will be.
fn short_game_note(game: &Game, field_felled: u8) -> Option<Sentence> {
    match field_felled {
        _ if !game.options().short_game => None,
        0 => (game.kubbs().total > 0).then(|| text!("A kubb comes back only once.")),
        gone => Some(text!("{} gone for good.", counted(gone, "kubb"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fonts::LABEL;
    use crate::base::space::{Offset, Spot};
    use crate::career::profile::Setup;
    use crate::gfx::Layer;
    use crate::rules::{Options, Position};

    #[test]
    fn the_wind_keeps_its_line_on_the_fullest_card() {
        let mut session = Box::new(Session::new(Setup::STANDARD));
        let options = Options { short_game: true, ..Options::TOURNAMENT };
        let field_kubbs = &[Spot::new(1.0, 3.0)];
        let position = Position { options, field_kubbs, in_hand: 2, batons: 6, ..Position::BARE };
        session.series.game_mut().arrange(&position).unwrap();
        session.wind = Offset::new(0.0, -4.0);
        assert_eq!(
            briefing(&session)[1..],
            [
                "They left 1 up. Step closer!",
                "2 kubbs in, then 6 batons.",
                "A kubb comes back only once.",
                "Wind: 4 m/s in your face.",
            ]
        );
        draw(&mut Layer::new().canvas(), &LABEL, &session, true);
        for felled in [(0, 0), (10, 0), (0, 5), (9, 1)] {
            assert!(READING.width(&news(felled)) <= MIDDLE_LINE.width(), "{felled:?}");
        }
    }
}
