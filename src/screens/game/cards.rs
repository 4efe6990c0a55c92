//! The hand-off and winner cards.

use crate::art::{HANDOFF, WINNER};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::session::Session;
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key, Vane};
use crate::rules::{Ending, MatchLength, Phase, Target, Team};
use crate::screens::card::Card;

fn counted(count: u8, noun: &str) -> Words {
    text!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn hints(confirm: &'static str, can_replay: bool) -> heapless::Vec<Hint, 2> {
    [(Key::A, confirm), (Key::B, "REPLAY")].into_iter().take(1 + usize::from(can_replay)).collect()
}

/// What the turn holds, a sentence to a line.
fn briefing(session: &Session) -> heapless::Vec<Sentence, 3> {
    let game = session.game();
    if matches!(game.phase(), Phase::Toss { .. }) {
        return [text!("Land nearest the king."), text!("Do not knock him over.")]
            .into_iter()
            .collect();
    }
    let (kubbs, batons) = (game.kubbs().total, counted(game.batons().total, "baton"));
    let throw_in = (kubbs > 0).then(|| text!("Throw in {}.", counted(kubbs, "kubb")));
    let throw = match game.tally().target() {
        _ if kubbs > 0 => text!("Then throw {batons}."),
        Target::King => text!("{batons} at the king."),
        _ => text!("Throw {batons}."),
    };
    let advantage = game.advantage_line().map(|_| text!("The advantage line is up."));
    let wind = Vane::new(session.wind, game.attacker()).map(Vane::in_words);
    let short =
        (game.options().short_game && game.turn() <= 2).then(|| text!("Felled twice is out."));
    [throw_in, Some(throw), advantage, short, wind].into_iter().flatten().take(3).collect()
}

#[inline(never)]
pub fn draw_hand_off(canvas: &mut Canvas, font: &Font, session: &Session, can_replay: bool) {
    let game = session.game();
    let kicker: Words = match (game.phase(), session.series.length()) {
        (Phase::Toss { .. }, _) => text!("KING TOSS"),
        (_, MatchLength::BestOfThree) if game.turn() == 1 => {
            text!("GAME {} OF 3", session.series.game_number())
        }
        _ => text!("TURN {}", game.turn()),
    };
    let briefing = briefing(session);
    let lines: heapless::Vec<&str, 3> = briefing.iter().map(Sentence::as_str).collect();
    let name = &session.seat(game.attacker()).name;
    Card {
        board: &HANDOFF,
        kicker: &kicker,
        name,
        lines: &lines,
        hints: &hints("READY", can_replay),
    }
    .draw(canvas, font);
}

#[inline(never)]
pub fn draw_winner(canvas: &mut Canvas, font: &Font, session: &Session, can_replay: bool) {
    let series = &session.series;
    let Phase::Over { winner, ending } = session.game().phase() else { return };
    let team = series.team(winner);
    let how =
        if ending == Ending::EarlyKing { "The king fell too soon." } else { "The king is down." };
    let tally: Sentence = match series.length() {
        MatchLength::OneGame => {
            text!("It took {}.", counted(session.game().turn().min(255) as u8, "turn"))
        }
        MatchLength::BestOfThree => {
            let [won, lost] = [team, team.other()].map(|team: Team| series.wins(team));
            text!("Games: {won} to {lost}.")
        }
    };
    let (kicker, next) =
        if series.winner().is_some() { ("WINNER", "DONE") } else { ("GAME TO", "NEXT") };
    let name = &session.seat(winner).name;
    Card { board: &WINNER, kicker, name, lines: &[how, &tally], hints: &hints(next, can_replay) }
        .draw(canvas, font);
}
