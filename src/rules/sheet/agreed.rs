//! What a sheet's header says about how its game was played.

use super::faults::{Cause, SheetError};
use super::header::{Header, same_words};
use super::lines::Lines;
use super::tokens::{self, Token};
use super::{MOST_BASE_KUBBS, MOST_BATONS};
use crate::rules::{Opening, Options, PerSide};
use crate::world::pitch::Side;

pub const TEAM_KEYS: PerSide<&str> = PerSide(["Team A", "Team B"]);
pub const PLAYERS_KEYS: PerSide<&str> = PerSide(["Team A Players", "Team B Players"]);
/// Our own keys. The first two hold a handicap, which the notation's keys cannot.
pub const BASE_KUBBS_BY_TEAM: &str = "Kubb:base kubbs";
pub const BATONS_BY_TEAM: &str = "Kubb:batons";
pub const RESURRECTION_KING: &str = "Kubb:resurrection king";
pub const SHORT_GAME: &str = "Kubb:short game";

/// The batons of each of the first turns, and then zeros.
type OpeningTurns = [u8; 12];

#[derive(Clone, Copy)]
pub struct Agreed {
    /// Its opening is only the nearest of ours: [`Self::batons`] has the counts.
    pub options: Options,
    pub first: Side,
    pub winner: Option<Side>,
    opening: OpeningTurns,
}

impl Agreed {
    pub fn read<'a>(header: &Header<'a>, turns: Lines) -> Result<Self, SheetError<'a>> {
        let (mut names, mut first, mut winner) = (PerSide([None; 2]), None, None);
        let (mut opening, mut base_kubbs, mut batons) = (None, None, None);
        let (mut base_kubbs_by_team, mut batons_by_team) = (None, None);
        let mut options = Options::TOURNAMENT;
        for line in header.lines() {
            let (is, value) = (|key| same_words(line.key, key), line.value);
            let refusal = |expected| {
                let cause = Cause::BadValue { key: line.key, value, expected };
                SheetError { line: line.number, turn: None, cause }
            };
            let kubb_counts = || counts(value, MOST_BASE_KUBBS).ok_or(refusal("1 to 10"));
            let baton_counts = || counts(value, MOST_BATONS).ok_or(refusal("1 to 24"));
            let flag = || yes_or_no(value).ok_or(refusal("Yes or No"));
            if is("Notation") && !matches!(value, "1" | "2") {
                return Err(refusal("1 or 2, the versions that we know"));
            } else if let Some(side) = Side::BOTH.into_iter().find(|&side| is(TEAM_KEYS[side])) {
                names[side].get_or_insert(value);
            } else if is("First") {
                first.get_or_insert((value, refusal("Team A or Team B")));
            } else if is("Win") {
                winner.get_or_insert(value);
            } else if is("Opening") {
                let refusal = refusal("the batons of the first turns, such as 2-4-6 or 6");
                opening.get_or_insert(opening_turns(value).ok_or(refusal)?);
            } else if is("Base kubbs") {
                base_kubbs.get_or_insert(kubb_counts()?);
            } else if is("Batons") {
                batons.get_or_insert(baton_counts()?);
            } else if is(BASE_KUBBS_BY_TEAM) {
                base_kubbs_by_team.get_or_insert(kubb_counts()?);
            } else if is(BATONS_BY_TEAM) {
                batons_by_team.get_or_insert(baton_counts()?);
            // Release 0.1.0 wrote these two keys with no prefix.
            } else if is(RESURRECTION_KING) || is("Resurrection king") {
                options.resurrection_king = flag()?;
            } else if is(SHORT_GAME) || is("Short game") {
                options.short_game = flag()?;
            }
        }
        let opening = opening.unwrap_or_else(|| opening_shown_by(turns));
        options.opening = if opening[1] == 0 { Opening::Six } else { Opening::TwoFourSix };
        options.base_kubbs = base_kubbs_by_team.or(base_kubbs).unwrap_or(options.base_kubbs);
        let fullest = opening.into_iter().fold(Options::MOST_BATONS, u8::max);
        options.batons = batons_by_team.or(batons).unwrap_or(PerSide::both(fullest));
        let first = match first {
            Some((value, refusal)) => team(value, names).ok_or(refusal)?,
            None => Side::A,
        };
        Ok(Self { options, first, winner: winner.and_then(|value| team(value, names)), opening })
    }

    /// Turns count from 1.
    pub fn batons(&self, turn: usize, side: Side) -> u8 {
        let opening = self.opening.get(turn - 1).filter(|&&batons| batons > 0);
        self.options.batons[side].min(*opening.unwrap_or(&MOST_BATONS))
    }
}

/// The team that a value means, by its letter or else by its name.
fn team(value: &str, names: PerSide<Option<&str>>) -> Option<Side> {
    let named = |names: PerSide<Option<&str>>| {
        Side::BOTH.into_iter().find(|&side| names[side].is_some_and(|name| same_words(value, name)))
    };
    [PerSide(TEAM_KEYS.0.map(Some)), PerSide([Some("A"), Some("B")]), names]
        .into_iter()
        .find_map(named)
}

fn yes_or_no(value: &str) -> Option<bool> {
    let words = [("yes", true), ("true", true), ("no", false), ("false", false)];
    words.into_iter().find(|(word, _)| same_words(value, word)).map(|(_, flag)| flag)
}

fn count(text: &str, most: u8) -> Option<u8> {
    text.trim().parse().ok().filter(|count| (1..=most).contains(count))
}

/// One count for both teams, or A's and B's as `5-3`.
fn counts(value: &str, most: u8) -> Option<PerSide<u8>> {
    let (a, b) = value.split_once(tokens::DASHES).unwrap_or((value, value));
    Some(PerSide([count(a, most)?, count(b, most)?]))
}

fn opening_turns(value: &str) -> Option<OpeningTurns> {
    let spellings = [("246", "2-4-6"), ("666", "6"), ("six", "6")];
    let spelled = spellings.into_iter().find(|(word, _)| same_words(value, word));
    let counts = spelled.map_or(value, |(_, counts)| counts);
    let counts = counts.split(|letter: char| !letter.is_alphanumeric());
    let mut turns = OpeningTurns::default();
    for (turn, batons) in counts.filter(|batons| !batons.is_empty()).enumerate() {
        *turns.get_mut(turn)? = count(batons, MOST_BATONS)?;
    }
    (turns[0] > 0).then_some(turns)
}

/// Two batons and then four, if the first two turns fit that. Otherwise every turn is a full one.
fn opening_shown_by(turns: Lines) -> OpeningTurns {
    let batons = |line| {
        let tokens = tokens::tokens(tokens::split_number(line).1);
        tokens.filter(|token| matches!(token, Ok((Token::Baton(_), _)))).count()
    };
    let mut opening = OpeningTurns::default();
    if turns.zip([2, 4]).all(|((_, line), most)| batons(line) <= most) {
        opening[..2].copy_from_slice(&[2, 4]);
    }
    opening
}
