//! The card before a turn or a change of hands: who is called, the score, and what there is to do.

use heapless::Vec;

use super::contest::scoreboard;
use super::hand_off::HandOff;
use super::{call_picture, childs_cards};
use crate::art::HANDOFF;
use crate::art::fonts::READING;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of};
use crate::hud::{Hint, Key, Vane, draw_hints};
use crate::layout::match_cards::{HEADING, HINTS, MIDDLE_LINE, SCORE_CAPTION, SCOREBOARD};
use crate::rules::{Game, Mark, MatchLength, Phase, Pick, PieceRole, Target};
use crate::screens::card::{draw_heading, draw_lines};

/// One each for the last turn, the advantage, the job, the short game and the wind.
type Briefing = Vec<Sentence, 5>;
const LINES_UNDER_CAPTION: usize = 3;
/// At each end of the name.
const ARROWS_ROOM: i32 = 13;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, session: &Session, card: HandOff, can_replay: bool) {
    let called = session.needed().unwrap_or(session.thrower());
    let (name, pen) =
        (&session.seat(called).name, |font| Pen::new(font, Tone::White, Align::Centre));
    canvas.sprite(&HANDOFF, Pixel::zero());
    let is_child = session.seat(called).is_child();
    if is_child || session.is_shared() || session.has_teams() {
        call_picture::draw(canvas, font, session, called);
    }
    let arrows = if card.offers_choice { ARROWS_ROOM } else { 0 };
    draw_heading(
        canvas,
        &kicker(session, card),
        name,
        [HEADING[0], HEADING[1].inflate(-arrows, 0)],
    );
    if card.offers_choice {
        let y = centre_of(HEADING[1]).y;
        for (x, way) in [(HEADING[1].min.x, -1), (HEADING[1].max.x - 1, 1)] {
            canvas.arrowhead(Pixel::new(x, y), Step::new(way, 0), 10, Tone::White);
        }
    }
    scoreboard(&session.series).draw_at(canvas, SCOREBOARD, 2);
    if is_child {
        let needs_crank = card.is_crank_docked && wants_crank(session) == Some(true);
        childs_cards::draw_job(canvas, session, needs_crank);
    } else {
        draw_briefing(canvas, font, session, card);
    }
    let mut hints: Vec<Hint, 3> = [(Key::A, "READY")].into_iter().collect();
    hints.extend(card.offers_choice.then_some((Key::Pad, "WHO?")));
    hints.extend(can_replay.then_some((Key::B, "REPLAY")));
    draw_hints(canvas, &hints, HINTS, pen(font));
}

fn draw_briefing(canvas: &mut Canvas, font: &Font, session: &Session, card: HandOff) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    let mut briefing = if card.opens_turn { briefing(session) } else { errand(session) };
    if let Some(advice) = crank_advice(session, card) {
        _ = briefing.push(text!("{advice}"));
    }
    if briefing.len() <= LINES_UNDER_CAPTION {
        canvas.label("BASE KUBBS FELLED", SCORE_CAPTION, pen(font));
    }
    draw_lines(canvas, &briefing, MIDDLE_LINE, pen(&READING));
}

/// The small line over the name.
fn kicker(session: &Session, card: HandOff) -> Words {
    let game = session.game();
    let is_passed = session.needed().is_some_and(|it| !session.is_held_by(it));
    let stage: Words = match (game.phase(), session.series.length()) {
        _ if card.offers_choice => return text!("WHO THROWS IN?"),
        _ if !card.opens_turn => {
            return text!("{}", if is_passed { "PASS TO" } else { "YOUR THROW" });
        }
        (Phase::Toss { .. }, _) if is_passed => text!("TOSS"),
        (Phase::Toss { .. }, _) => text!("KING TOSS"),
        (_, MatchLength::BestOfThree) if game.turn() == 1 => {
            text!("GAME {}{}", session.series.game_number(), if is_passed { "" } else { " OF 3" })
        }
        _ => text!("TURN {}", game.turn()),
    };
    text!("{stage}{}", if is_passed { ": PASS TO" } else { "" })
}

/// What somebody is called for in the middle of a turn.
#[inline(never)]
fn errand(session: &Session) -> Briefing {
    let game = session.game();
    let standing = game.targets().len() as u8;
    let lines: [Sentence; 2] = match game.phase() {
        Phase::ChooseAfterToss { pick, .. } => match pick {
            Pick::OrderOrEnd => [text!("You won the toss."), text!("Pick the order or an end.")],
            Pick::Order => [text!("They picked an end."), text!("Pick who throws first.")],
            Pick::End => [text!("They picked the order."), text!("Pick your end.")],
        },
        Phase::Raise => {
            let kubbs = counted(game.to_raise().len() as u8, "kubb");
            [text!("Stand {kubbs} up."), text!("You pick which end.")]
        }
        Phase::Punish { .. } => {
            let kubbs = counted(game.with_role(PieceRole::Punishment).len() as u8, "kubb");
            [text!("{kubbs} went out twice."), text!("Pick a spot to punish them.")]
        }
        Phase::Baton { target: Target::Field, .. } => {
            [job(session), text!("{} to fell.", counted(standing, "field kubb"))]
        }
        Phase::Baton { target: Target::Base, .. } => {
            [job(session), text!("{} to fell.", counted(standing, "base kubb"))]
        }
        _ => return [job(session)].into_iter().collect(),
    };
    lines.into_iter().collect()
}

/// Whether the next thrower wants the crank out, or put away. One who has chosen the buttons can
/// use them either way.
fn wants_crank(session: &Session) -> Option<bool> {
    let seat = session.game().piece_to_throw().map(|_| session.seat(session.thrower()))?;
    match seat.prefers_docked {
        Some(docked) => (!docked).then_some(true),
        None => seat.was_docked.filter(|_| session.is_shared()).map(|docked| !docked),
    }
}

/// For a thrower who finds the crank other than as they want it.
fn crank_advice(session: &Session, card: HandOff) -> Option<&'static str> {
    match (wants_crank(session)?, card.is_crank_docked) {
        (true, true) => Some("Take the crank out."),
        (false, false) => Some("Put the crank away."),
        _ => None,
    }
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
        lines.extend([job(session)]);
        lines.extend(short_game_note(game, felled.map_or(0, |(field, _)| field)));
    }
    lines.extend(Vane::new(session.wind, game.attacker()).map(Vane::in_words));
    lines
}

/// The field kubbs and the base kubbs. `None` in the first turn.
fn felled_last_turn(session: &Session) -> Option<(u8, u8)> {
    let last = session.record.turn(session.game().turn() - 1)?;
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

/// The next thrower's own share.
fn job(session: &Session) -> Sentence {
    let game = session.game();
    let batons = counted(session.batons_in_hand(), "baton");
    match (game.phase(), game.kubbs().total - game.kubbs().thrown) {
        (Phase::Baton { target: Target::King, .. }, _) => text!("{batons} at the king."),
        (Phase::Baton { .. }, _) => text!("Throw {batons}."),
        (_, kubbs) if session.bench(game.attacker()).size() > 1 => {
            text!("{} to throw in.", counted(kubbs, "kubb"))
        }
        (_, kubbs) => {
            text!("{} in, then {}.", counted(kubbs, "kubb"), counted(game.batons().total, "baton"))
        }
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
    use crate::career::people::People;
    use crate::career::profile::Setup;
    use crate::career::session::Purpose;
    use crate::gfx::Layer;
    use crate::rules::{Options, Position};

    #[test]
    fn the_wind_keeps_its_line_on_the_fullest_card() {
        let mut session = Box::new(Session::new(Setup::STANDARD));
        session.start_against_computer(Purpose::Quick, Setup::STANDARD, &People::new(), 0);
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
        draw(&mut Layer::new().canvas(), &LABEL, &session, HandOff::OPENING, true);
        for felled in [(0, 0), (10, 0), (0, 5), (9, 1)] {
            assert!(READING.width(&news(felled)) <= MIDDLE_LINE.width(), "{felled:?}");
        }
    }
}
