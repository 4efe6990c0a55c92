//! The cards that show a round, say who throws, and crown the winner.

use heapless::Vec;

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::art::{
    BIG_PARTY_MARKS, PARTY_MARKS, PARTY_PASS, PARTY_WINNER, SEASON_CARD, UPRIGHT_BATON,
};
use crate::base::text;
use crate::base::words::{Sentence, Words, capitals};
use crate::career::party::{GuestNumber, Party, TossLie};
use crate::career::profile::Profile;
use crate::challenge::puzzle::Try;
use crate::challenge::stunt::{PartyPoints, Stunt, StuntKind};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::party::{
    BRIEF_PRICES, BRIEF_ROUND, BRIEF_TIP, CARD_PICTURE, PASS_FACE, PASS_LINE, PASS_MARKS,
    PASS_PICTURE, PASS_TASK, WINNER_CROWN, WINNER_FACE, WINNER_HINTS, WINNER_LINE, WINNER_NAME,
};
use crate::layout::tricks::PANEL;
use crate::screens::card::Card;
use crate::screens::crops::{draw_roundel, white};
use crate::screens::figures::{draw_baton, draw_kubb};
use crate::screens::tricks;
use crate::world::pieces::Piece;

const BATON_PITCH: i32 = 13;

pub fn round_name(party: &Party) -> Words {
    match party.stunt().kind() {
        StuntKind::Toss => text!("A DEAD HEAT"),
        StuntKind::Ransom => text!("THE LAST ROUND"),
        _ => text!("ROUND {} OF {}", party.round() + 1, party.rounds()),
    }
}

/// Under the picture of the set-up, which is on `lawn`.
#[inline(never)]
pub fn draw_briefing(canvas: &mut Canvas, font: &Font, party: &Party, lawn: &Try) {
    let stunt = party.stunt();
    tricks::draw_banner(canvas, &capitals::<32>(stunt.name()));
    canvas.fill(PANEL.inflate(0, 1), Tone::White);
    canvas.fill(PANEL, Tone::Black);
    canvas.label(&round_name(party), BRIEF_ROUND, white(&DISPLAY));
    canvas.label(stunt.tip, BRIEF_TIP, white(&READING));
    let prices = prices(party, lawn);
    let width = BRIEF_PRICES.width() / 3;
    for (number, &(points, what)) in (0..).zip(&prices) {
        let left = centre_of(BRIEF_PRICES).x + (2 * number - prices.len() as i32) * width / 2;
        let plate = rect(left, BRIEF_PRICES.min.y, width, BRIEF_PRICES.height()).inflate(-2, 0);
        let ink = if number == 0 { Tone::Black } else { Tone::White };
        canvas.fill(plate, ink.contrast());
        canvas.frame(plate, 1, Tone::White);
        let figure: Words = points.map_or(text!("CLOSEST"), |points| text!("{points:+}"));
        let pen = |font| Pen::new(font, ink, Align::Centre);
        canvas.label(&figure, rect(left, plate.min.y + 3, width, 22), pen(&DISPLAY));
        canvas.label(what, rect(left, plate.min.y + 24, width, 14), pen(font));
    }
    draw_hints(canvas, &[(Key::A, "WHO IS FIRST?")], PAGE_FOOTER, white(font));
}

/// The greatest prize comes first.
fn prices(party: &Party, lawn: &Try) -> Vec<(Option<PartyPoints>, &'static str), 3> {
    let (stunt, yard) = (party.stunt(), lawn.layout().yard);
    let each = |what| (Some(stunt.each.into()), what);
    let (target, with_one) = match lawn.targets() {
        targets if targets.len() > 1 => ("EACH ONE DOWN", "ALL AT ONCE"),
        targets if targets.contains(Piece::KING) => ("THE KING", "IF FIRST TIME"),
        _ => ("FOR THE HIT", "IF FIRST TIME"),
    };
    let has_heart = !lawn.spared().is_empty() || yard.fixtures().any(|(_, it)| it.is_spared);
    let all = match stunt.kind() {
        StuntKind::Toss => [Some((None, "WINS THE PARTY")), None, None],
        StuntKind::Ransom => [Some((Some(party.ransom()), "THE KING")), Some(each("A KUBB")), None],
        StuntKind::Drill | StuntKind::Trick => [
            Some(each(target)),
            Some((Some(Stunt::SPARE_BATON), with_one)),
            has_heart.then_some((Some(Stunt::FORFEIT), "BROKEN HEART")),
        ],
    };
    all.into_iter().flatten().collect()
}

#[inline(never)]
pub fn draw_pass(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    number: GuestNumber,
    is_docked: bool,
) {
    let (party, stunt) = (&profile.party, profile.party.stunt());
    let (member, table) = (&party.guests()[number].member, party.standings(party.round()));
    let hints = &[(Key::A, "I HAVE IT")];
    Card { board: &SEASON_CARD, kicker: "PASS TO", name: &member.name, lines: &[], hints }
        .draw(canvas, font);
    canvas.sprite(&PARTY_PASS, CARD_PICTURE);
    let person = profile.people.at(member.occupant.person());
    draw_roundel(canvas, member.likeness.portrait(), PASS_FACE);
    let is_caught = party.round() + 1 >= party.rounds() && party.needed_by(number) > 0;
    // A child is not shown off with the spoon.
    let marks =
        [table.has_crown(number) && !is_caught, table.has_spoon(number) && !person.is_child];
    if let Some(mark) = marks.iter().position(|&is_worn| is_worn) {
        canvas.sprite(&BIG_PARTY_MARKS[mark], PASS_MARKS[mark]);
    }
    let batons = if stunt.kind() == StuntKind::Toss { 1 } else { Stunt::BATONS };
    let batons = batons - party.bookmark.batons_thrown().min(batons - 1);
    if person.is_child {
        draw_pictured_task(canvas, batons, stunt.kind() == StuntKind::Toss);
    } else {
        draw_task(canvas, font, batons, &capitals::<32>(stunt.name()), PASS_TASK);
    }
    let line = match person.docked {
        Some(false) if is_docked => text!("Take the crank out."),
        _ if person.is_child => return,
        _ => outlook(party, number),
    };
    canvas.label(&line, PASS_LINE, white(&READING));
}

/// The batons, and what they are for.
fn draw_task(canvas: &mut Canvas, font: &Font, batons: u8, name: &str, area: Rect) {
    let (middle, wood) = (centre_of(area), i32::from(batons) * BATON_PITCH);
    let gap = 6;
    let left = middle.x - (wood + gap + font.width(name)) / 2;
    for x in (left + BATON_PITCH / 2..left + wood).step_by(BATON_PITCH as usize) {
        canvas.sprite(&UPRIGHT_BATON, Pixel::new(x, middle.y));
    }
    let words = Rect::new(Pixel::new(left + wood + gap, area.min.y), area.max);
    canvas.label(name, words, Pen::new(font, Tone::White, Align::Left));
}

/// The same with no words: the batons, an arrow, and kubbs or the king's crown.
fn draw_pictured_task(canvas: &mut Canvas, batons: u8, is_at_king: bool) {
    let middle = centre_of(PASS_PICTURE);
    let foot = |across| Pixel::new(middle.x + across, PASS_PICTURE.max.y - 5);
    canvas.fill(PASS_PICTURE, Tone::White);
    canvas.frame(PASS_PICTURE.inflate(-1, -1), 1, Tone::Black);
    (0..batons.into()).for_each(|it: i32| draw_baton(canvas, foot(-40 - it * BATON_PITCH)));
    canvas.fill(rect(middle.x - 24, middle.y - 1, 20, 3), Tone::Black);
    canvas.arrowhead(Pixel::new(middle.x + 2, middle.y), Step::new(1, 0), 7, Tone::Black);
    if is_at_king {
        let plate = rect(middle.x + 20, middle.y - 13, 34, 26);
        canvas.fill(plate, Tone::Black);
        canvas.sprite(&PARTY_MARKS[0], centre_of(plate));
    } else {
        [14, 29, 44].into_iter().for_each(|across| draw_kubb(canvas, foot(across)));
    }
}

/// What a guest is throwing for.
fn outlook(party: &Party, number: GuestNumber) -> Sentence {
    let (needed, is_last) = (party.needed_by(number), party.to_throw().len() == 1);
    match party.stunt().kind() {
        StuntKind::Toss => {
            let table = party.standings(party.rounds());
            match table.leaders().filter_map(|it| party.guests()[it].toss()).min() {
                Some(TossLie::Centimetres(0)) => text!("Only a touch will do."),
                Some(TossLie::Centimetres(gap)) => text!("Get inside {gap} cm."),
                Some(TossLie::Void) => text!("Just leave him standing."),
                None => text!("Set the mark."),
            }
        }
        StuntKind::Ransom => match (needed, is_last) {
            (..=0, true) => text!("It is yours. Take a bow."),
            (..=0, false) => text!("Make it safe."),
            (_, true) => text!("You need {needed} to win!"),
            (_, false) => text!("You need {needed} to lead."),
        },
        StuntKind::Drill | StuntKind::Trick => {
            let goes = party.guests().iter().filter_map(|guest| guest.goes().get(party.round()));
            match goes.map(|go| go.points).max() {
                None => text!("Show them how."),
                Some(..=0) => text!("Nobody has scored yet."),
                Some(best) => text!("The best so far is {best}."),
            }
        }
    }
}

#[inline(never)]
pub fn draw_winner(canvas: &mut Canvas, font: &Font, party: &Party, number: GuestNumber) {
    let (guest, before) = (&party.guests()[number], party.standings(party.rounds() - 1));
    canvas.sprite(&PARTY_WINNER, Pixel::zero());
    draw_roundel(canvas, guest.member.likeness.portrait(), WINNER_FACE);
    canvas.sprite(&BIG_PARTY_MARKS[0], WINNER_CROWN);
    let name = &guest.member.name;
    let face =
        if DISPLAY_LARGE.width(name) <= WINNER_NAME.width() { &DISPLAY_LARGE } else { &DISPLAY };
    canvas.label(name, WINNER_NAME, Pen::new(face, Tone::Black, Align::Centre));
    let line: Sentence = match 1 - party.needed_by(number) {
        ..=0 => text!("Wins on the king toss!"),
        _ if before.has_spoon(number) => text!("From last place to first!"),
        _ if before.place(number) > 1 => text!("Steals it in the last round!"),
        1 => text!("Wins by a single point!"),
        margin => text!("Wins the party by {margin} points."),
    };
    canvas.label(&line, WINNER_LINE, white(&READING));
    draw_hints(canvas, &[(Key::A, "HONOURS")], WINNER_HINTS, white(font));
}
