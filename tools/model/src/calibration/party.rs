//! How long a party lasts, how often its last round turns it, and how each stunt is scored.

use anyhow::{Context, Result};
use kubb::physics::{Conditions, Cut, Launch, Simulation};
use kubb::pieces::Kind;
use kubb::probe::party::{Go, GoMark, Party, PartyPoints, PartyStep, Stakes, Stunt, StuntKind};
use kubb::probe::puzzle::Try;
use kubb::probe::throw::{Attempt, Habit};
use kubb::space::Seconds;

use super::{Criterion, Measure, Table, Unit, median, share};
use crate::Player;
use crate::hand::{Control, Hand, HandMemory};

/// Assumed: passing the device and reading its card, looking before a swing that is already lined
/// up, and showing a round's card or the table to everyone.
const PASSING: Seconds = 4.0;
const LOOKING: Seconds = 2.0;
const SHOWING: Seconds = 6.0;
const LONGEST_PARTY: f32 = 10.0;
/// Often enough that nobody gives up, and not so often that the other rounds are for nothing.
const TURNED: Criterion = Criterion::Between(0.25, 0.65);

#[derive(Default)]
struct PartyLawn {
    lawn: Try,
    simulation: Box<Simulation>,
}

impl PartyLawn {
    /// With no screen, and with the aim that each baton opens with.
    fn go(&mut self, stunt: &Stunt, stakes: Stakes, wanted: PartyPoints, by: (&Hand, u32)) -> Go {
        let (Self { lawn, simulation }, mut thrower) = (self, HandMemory::new(by.1));
        stunt.lay_out(lawn);
        let (arrangement, mut habit) = (*lawn.arrangement(), Habit::SETTLED);
        let conditions =
            Conditions { surface: arrangement.ground.surface(), wind: arrangement.wind };
        let mut stance = arrangement.stance;
        while let (None, Some(lineup)) = (stunt.finished(lawn, stakes), lawn.lineup()) {
            stunt.line_up(lawn, wanted - stunt.score(lawn, stakes).points, &mut stance);
            let meant = Attempt::plain(stance.aim(&lineup), Kind::Baton);
            let swung = thrower.throw(by.0, &meant, Cut::Straight, Control::Crank, &mut habit);
            let Some(throw) = swung else { continue };
            let launch = Launch::onto(&throw.delivery, lawn.layout().aim_height(meant.aim.to));
            simulation.start(lawn.layout(), lineup.piece, &launch, conditions);
            simulation.finish();
            lawn.judge(simulation.outcome(), throw.legality());
        }
        stunt.score(lawn, stakes)
    }

    /// Up to the end of the last round. The hands go round the guests in the order of the first.
    fn party(&mut self, guests: usize, hands: &[Hand], seed: u32) -> Result<Party> {
        let mut party = Player::profile_at_party(guests, seed)?.party;
        for turn in seed << 8.. {
            match party.step().context("no party")? {
                _ if party.round() == party.rounds() => break,
                PartyStep::Go(guest) => {
                    let stakes = Stakes { ransom: party.ransom(), is_forgiven: false };
                    let by = (&hands[guest % hands.len()], turn);
                    party.count(self.go(party.stunt(), stakes, party.wanted_by(guest), by));
                }
                _ => party.move_on(),
            }
        }
        Ok(party)
    }
}

/// From START to the winner's card at the real screens, with nothing skipped.
fn minutes(guests: usize, hand: Hand, seed: u32) -> Result<f32> {
    let mut player = Player::among(guests, hand)?;
    player.open("PARTY")?;
    player.start_seeded("START", seed)?;
    while player.screen() != "party winner" {
        player.wait_for(match player.screen() {
            "party pass" => PASSING,
            "aiming" => LOOKING,
            "party round" | "party table" => SHOWING,
            _ => 0.0,
        })?;
        player.act_at_party()?;
    }
    Ok(player.seconds() / 60.0)
}

/// Five parties of each size at the usual 500 throws, by the novice and the practised hand in turn.
pub fn length(throws: usize) -> Table {
    let mut rows = Vec::new();
    for guests in 2..=8 {
        let play =
            |seed: usize| minutes(guests, [Hand::NOVICE, Hand::PRACTISED][seed % 2], seed as u32);
        let parties = (0..throws.div_ceil(100)).map(play).collect::<Result<Vec<_>>>();
        let parties = parties.expect("a party is played to its end");
        let name = format!("{guests} guests, the longest (median {:.1})", median(parties.clone()));
        let longest = parties.into_iter().fold(0.0, f32::max);
        rows.push(Measure::new(name, longest, Unit::Number, Criterion::AtMost(LONGEST_PARTY)));
    }
    Table { title: "Minutes that a party lasts, with passing", rows }
}

/// 100 parties a row at the usual 500 throws.
pub fn drama(throws: usize) -> Table {
    let (mut lawn, mut rows) = (PartyLawn::default(), Vec::new());
    let (novice, practised) = (Hand::NOVICE, Hand::PRACTISED);
    for (name, guests, hands, turned) in [
        ("2 novices", 2, &[novice][..], TURNED),
        ("2 practised", 2, &[practised], TURNED),
        ("8 novices", 8, &[novice], TURNED),
        ("8 practised", 8, &[practised], TURNED),
        ("1 practised and 3 novices", 4, &[practised, novice, novice, novice], Criterion::None),
    ] {
        let seeds = 0..throws.div_ceil(5) as u32;
        let parties = seeds.map(|seed| lawn.party(guests, hands, seed)).collect::<Result<Vec<_>>>();
        let parties = parties.expect("a party is played to its end");
        let winner = |party: &Party| {
            let table = party.standings(party.rounds());
            table.order().next().filter(|&first| table.has_crown(first))
        };
        let turns = |party: &Party| {
            winner(party).is_some_and(|it| party.standings(party.rounds() - 1).place(it) > 1)
        };
        let mut add = |what: &str, is: &dyn Fn(&Party) -> bool, target| {
            let share = share(parties.iter().map(is));
            rows.push(Measure::new(format!("{name}: {what}"), share, Unit::Share, target));
        };
        add("won from behind in the last round", &turns, turned);
        add("a dead heat", &|party| winner(party).is_none(), Criterion::None);
        if hands.len() > 1 {
            let is_best = |party: &Party| winner(party) == Some(0);
            add("won by the practised hand", &is_best, Criterion::Between(0.4, 0.85));
        }
    }
    Table { title: "How parties end", rows }
}

/// 100 goes by each hand at the usual 500 throws.
pub fn stunts(throws: usize) -> Table {
    let (mut lawn, stakes) = (PartyLawn::default(), Stakes { ransom: 10, is_forgiven: false });
    let row = |stunt: &Stunt| {
        let [novice, practised] = [Hand::NOVICE, Hand::PRACTISED].map(|hand| {
            let seeds = 0..throws.div_ceil(5) as u32;
            seeds.map(|seed| lawn.go(stunt, stakes, 0, (&hand, seed))).collect::<Vec<_>>()
        });
        let mean = |goes: &[Go]| {
            goes.iter().map(|go| f32::from(go.points)).sum::<f32>() / goes.len() as f32
        };
        let spoilt = 100.0 * share(novice.iter().map(|go| go.mark == GoMark::Spoilt));
        let name = format!(
            "{}: {:.1} and {:.1} points, {spoilt:.0}% spoilt",
            stunt.id,
            mean(&novice),
            mean(&practised)
        );
        let least = if stunt.kind() == StuntKind::Ransom { 0.6 } else { 0.35 };
        let scores = share(novice.iter().map(|go| go.points > 0));
        Measure::new(name, scores, Unit::Share, Criterion::AtLeast(least))
    };
    Table {
        title: "Goes in which the novice scores, with the novice's and the practised hand's means",
        rows: Stunt::ALL.iter().map(row).collect(),
    }
}
