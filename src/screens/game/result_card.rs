//! The card that ends a game: who won and how, both sides' figures, and the best throw.

use heapless::Vec;

use super::{best_thrower, childs_cards, rating_plate};
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{EARLY_KING, LOSS, PENNANTS, WINNER};
use crate::base::platform::{Button, Buttons};
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::session::{Purpose, Session};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::match_cards::{
    BEST_THROW, CAMEO, FIGURE, HEADING, HINTS, HOW, NAMES, SPEECH, SPEECH_LINE, VERDICT,
};
use crate::opponent::{Character, Rival};
use crate::rules::{Ending, Felling, MatchLength, Summary, Team};
use crate::screens::card::{draw_bubble, draw_heading, draw_lines};
use crate::screens::figures::Scale;

const SPEECH_LINES: usize = 3;

/// How the game ended for the people playing. It picks the card's picture and sting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Win,
    Loss,
    /// A person felled the king too soon.
    Disaster,
}

impl Fortune {
    pub fn of(session: &Session) -> Self {
        match session.game().tally().result() {
            Some((winner, Ending::EarlyKing)) if !session.is_computer(winner.other()) => {
                Self::Disaster
            }
            Some((winner, _)) if session.is_computer(winner) => Self::Loss,
            _ => Self::Win,
        }
    }

    pub const fn sting(self) -> Sound {
        match self {
            Self::Win => Sound::Win,
            Self::Loss => Sound::Loss,
            Self::Disaster => Sound::EarlyKing,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    NextGame,
    Rematch,
    Leave,
    Replay,
    Throwers,
}

/// What each key does. A is whatever most people want next, and the d-pad, which is easily nudged,
/// only ever shows something.
fn offers(session: &Session, can_replay: bool) -> impl Iterator<Item = (Hint, Sequel)> {
    use Sequel::*;
    let offers: &[(&str, Sequel)] = match session.series.winner() {
        None => &[("NEXT GAME", NextGame)],
        // A tie of the season or of a knock-out is played once.
        _ if matches!(session.purpose, Purpose::Season(..) | Purpose::KnockOut(_)) => {
            &[("NEXT", Leave)]
        }
        Some(Team::One) if session.purpose.host().is_some() => {
            &[("NEXT", Leave), ("REMATCH", Rematch)]
        }
        Some(_) => &[("REMATCH", Rematch), ("DONE", Leave)],
    };
    let keyed = [Key::A, Key::B].into_iter().zip(offers);
    keyed.map(|(key, &(word, sequel))| ((key, word), sequel)).chain(match session.has_teams() {
        true => Some(((Key::Pad, "TEAMS"), Throwers)),
        false => can_replay.then_some(((Key::Pad, "REPLAY"), Replay)),
    })
}

/// The rival, if this is a match of the tour and the player has won it.
pub fn beaten_rival(session: &Session) -> Option<Rival> {
    match (session.purpose, session.series.winner()) {
        (Purpose::Tour(rival), Some(Team::One)) => Some(rival),
        _ => None,
    }
}

/// The word beside A.
pub fn first_offer(session: &Session) -> &'static str {
    offers(session, true).next().map_or("", |((_, word), _)| word)
}

pub fn chosen(pushed: Buttons, session: &Session, can_replay: bool) -> Option<Sequel> {
    let is_pushed = |key| match key {
        Key::A => pushed.has(Button::A),
        Key::B => pushed.has(Button::B),
        _ => [Button::Up, Button::Down, Button::Left, Button::Right]
            .iter()
            .any(|&way| pushed.has(way)),
    };
    offers(session, can_replay).find(|&((key, _), _)| is_pushed(key)).map(|(_, sequel)| sequel)
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, session: &Session, can_replay: bool) {
    let fortune = Fortune::of(session);
    let board = match fortune {
        Fortune::Win => &WINNER,
        Fortune::Loss => &LOSS,
        Fortune::Disaster => &EARLY_KING,
    };
    canvas.sprite(board, Pixel::zero());
    match session.rivals_leader() {
        Some(rival) => draw_last_word(canvas, session, fortune, rival),
        None => draw_winners_name(canvas, session, fortune),
    }
    if session.has_teams() {
        best_thrower::draw_in_wreath(canvas, font, session);
    } else if session.has_child() {
        childs_cards::draw_winner(canvas, session);
    } else {
        rating_plate::draw(canvas, font, session);
    }
    draw_names(canvas, font, session);
    if session.has_child() {
        childs_cards::draw_hauls(canvas, session);
    } else {
        draw_figures(canvas, font, session);
        draw_best_throw(canvas, session);
    }

    let hints: Vec<Hint, 3> = offers(session, can_replay).map(|(hint, _)| hint).collect();
    draw_hints(canvas, &hints, HINTS, Pen::new(font, Tone::White, Align::Centre));
}

fn called_after(session: &Session) -> Sentence {
    text!("Called after {} turns.", session.game().turn())
}

fn draw_winners_name(canvas: &mut Canvas, session: &Session, fortune: Fortune) {
    let (series, Some(winner)) = (&session.series, session.game().winner()) else { return };
    let [won, lost] = [winner, winner.other()].map(|side| series.wins(series.team(side)));
    let (kicker, how): (Words, Sentence) = match fortune {
        Fortune::Disaster => (text!("A GIFT FOR"), text!("The king fell too soon.")),
        _ if session.record.was_called() => (text!("WINNER"), called_after(session)),
        _ if let Some(loser) = session.record.resigner() => {
            (text!("WINNER"), text!("{} resigned.", session.bench(loser).name()))
        }
        _ => (text!("WINNER"), text!("The king fell in turn {}.", session.game().turn())),
    };
    let kicker = match series.length() {
        MatchLength::OneGame => kicker,
        _ if series.winner().is_some() => text!("WINNER, {won}-{lost}"),
        _ => text!("GAME {} TO", series.game_number()),
    };
    draw_heading(canvas, &kicker, &session.bench(winner).name(), HEADING);
    canvas.label(&how, HOW, Pen::new(&READING, Tone::White, Align::Centre));
}

/// Against the computer: the result, and the rival's face as they take it.
fn draw_last_word(canvas: &mut Canvas, session: &Session, fortune: Fortune, rival: &Character) {
    let (series, has_won) = (&session.series, fortune == Fortune::Win);
    let people = if session.benches[0].has_people() { Team::One } else { Team::Two };
    let [own, theirs] = [people, people.other()].map(|team| series.wins(team));
    let verdict: Words = match (series.length(), series.winner(), fortune) {
        (MatchLength::OneGame, ..) if session.record.resigner().is_some() => text!("RESIGNED"),
        (MatchLength::OneGame, _, Fortune::Win) => text!("YOU WIN!"),
        (MatchLength::OneGame, _, Fortune::Loss) => text!("YOU LOSE"),
        (MatchLength::OneGame, _, Fortune::Disaster) => text!("EARLY KING"),
        (_, Some(_), _) => text!("{} {own}-{theirs}", if has_won { "WON" } else { "LOST" }),
        (_, None, _) => text!("GAME {}", if has_won { "WON" } else { "LOST" }),
    };
    canvas.label(&verdict, VERDICT, Pen::new(&DISPLAY, Tone::White, Align::Centre));
    let Some(line) = rival.last_word(!has_won) else { return };
    let portrait = rival.portrait(line.face);
    let corner = centre_of(CAMEO) - Step::new(portrait.width.into(), portrait.height.into()) / 2;
    canvas.within(CAMEO, |canvas| canvas.sprite(portrait, corner));
    canvas.frame(CAMEO, 3, Tone::Black);
    canvas.frame(CAMEO, 2, Tone::White);
    draw_bubble(canvas, SPEECH);
    let words =
        if session.record.was_called() { called_after(session) } else { text!("{}", line.words) };
    let lines: Vec<&str, SPEECH_LINES> =
        READING.wrap(&words, SPEECH_LINE.width()).take(SPEECH_LINES).collect();
    draw_lines(canvas, &lines, SPEECH_LINE, Pen::new(&READING, Tone::Black, Align::Centre));
}

/// The first team is on the left, as on the rail.
#[inline(never)]
fn draw_names(canvas: &mut Canvas, font: &Font, session: &Session) {
    canvas.fill(NAMES, Tone::White);
    let [one, two] = [(Team::One, Align::Left), (Team::Two, Align::Right)].map(|(team, align)| {
        let name = session.benches[team as usize].name();
        canvas.label(&name, NAMES.inflate(-3, 0), Pen::new(font, Tone::Black, align))
    });
    if !session.has_teams() {
        let mut gap = NAMES;
        (gap.min.x, gap.max.x) = (one.max.x + 2, two.min.x - 2);
        best_thrower::draw_pointer(canvas, font, session, gap);
    }
}

/// Draws both teams' figures, under their names.
#[inline(never)]
fn draw_figures(canvas: &mut Canvas, font: &Font, session: &Session) {
    let (stats, summaries) = (session.record.stats(), Summary::of(&session.record));
    let row = |number: i32| FIGURE.translate(Step::new(0, number * FIGURE.height()));
    for (number, caption) in (0..).zip(["KUBBS FELLED", "BATONS THAT HIT", "HITS FROM 8 M"]) {
        canvas.label(caption, row(number), Pen::new(font, Tone::White, Align::Centre));
    }
    for (team, align) in Team::BOTH.into_iter().zip([Align::Left, Align::Right]) {
        let side = session.series.side(team);
        let figures = [
            text!("{}", summaries[side].kubbs_felled),
            Scale::Percent.show(summaries[side].hits),
            text!("{}", stats[side].eight_metres.hits),
        ];
        for (number, figure) in (0..).zip(&figures) {
            canvas.label(figure, row(number), Pen::new(&READING, Tone::White, align));
        }
    }
    canvas.fill(rect(NAMES.min.x, row(3).min.y + 2, NAMES.width(), 1), Tone::White);
}

/// Names the best throw by a person, with their pennant if two played.
fn draw_best_throw(canvas: &mut Canvas, session: &Session) {
    let people = Team::BOTH.map(|team| (team, session.series.side(team)));
    let people = people.iter().filter(|(_, side)| !session.is_computer(*side));
    let bests = people.clone().flat_map(|&(team, side)| {
        let each = session.bench(side).people();
        each.filter_map(move |(number, _)| {
            Some((Summary::by(&session.record, side, number).best?, team))
        })
    });
    let best = bests.max_by_key(|&(best, _)| best);
    let sentence: Sentence = match best {
        None => text!("Your best is yet to come."),
        Some(((Felling::King, _), _)) => text!("Best throw: the king."),
        Some(((Felling::Several(2), turn), _)) => text!("Best: a double in turn {turn}."),
        Some(((Felling::Several(3), turn), _)) => text!("Best: a triple in turn {turn}."),
        Some(((Felling::Several(kubbs), turn), _)) => text!("Best: {kubbs} at once, turn {turn}."),
        Some(((Felling::BaseKubb, turn), _)) => text!("Best: a base kubb, turn {turn}."),
        Some(((Felling::FieldKubb, turn), _)) => text!("Best: a field kubb, turn {turn}."),
    };
    let set = canvas.label(&sentence, BEST_THROW, Pen::new(&READING, Tone::White, Align::Centre));
    if let Some((_, team)) = best.filter(|_| people.count() > 1) {
        canvas.sprite(&PENNANTS[team as usize], Pixel::new(set.min.x - 15, centre_of(set).y - 5));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fonts::LABEL;
    use crate::career::profile::{Profile, Setup};
    use crate::gfx::{Layer, testing::widened};
    use crate::opponent::Level;
    use crate::rules::Options;
    use crate::world::pieces::{Kind, Outcome, Piece, Pose};
    use crate::world::pitch::CENTRE;

    #[test]
    fn every_card_of_an_early_king_fits_a_wider_font() {
        let (font, people) = (widened(&LABEL), Profile::new().people);
        let mut session = Box::new(Session::new(Setup::STANDARD));
        for (length, first) in [MatchLength::OneGame, MatchLength::BestOfThree]
            .into_iter()
            .flat_map(|length| Team::BOTH.map(|team| (length, team)))
        {
            session.start_against_computer(
                Purpose::Tour(Rival::ALL[0]),
                Setup::STANDARD,
                &people,
                0,
            );
            session.series.start(Options::TOURNAMENT, length, Some(first));
            let mut outcome = Outcome { rest: *session.game().layout(), ..Outcome::NOTHING };
            outcome.rest[Piece::KING] = Some(Pose::lying(Kind::King, CENTRE, 0.0));
            outcome.levelled[Piece::KING] = Some(1.0);
            session.judge(&outcome);
            let expected = if first == Team::One { Fortune::Disaster } else { Fortune::Win };
            assert_eq!(Fortune::of(&session), expected);
            draw(&mut Layer::new().canvas(), &font, &session, true);
        }
    }

    #[test]
    fn every_last_word_fits_its_bubble() {
        for character in
            Rival::ALL.map(Rival::character).into_iter().chain(Level::ALL.map(Level::character))
        {
            for has_won in [true, false] {
                let words = character.last_word(has_won).unwrap().words;
                assert!(
                    READING.wrap(words, SPEECH_LINE.width()).count() <= SPEECH_LINES,
                    "{words}"
                );
            }
        }
    }
}
