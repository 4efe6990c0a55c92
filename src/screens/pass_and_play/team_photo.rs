//! One team at a glance: its rating, its names, and its players standing in a row.

use crate::art::PENNANTS;
use crate::art::fonts::READING;
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::layout::pass_and_play::{BANNER_HEIGHT, FIGURE_HEIGHT, FIGURES_APART, NAME_HEIGHTS};
use crate::rules::Team;
use crate::view::FarPose;

/// With more names than this, they are set in the label font.
const LARGE_NAMES: usize = 3;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, team: Team, area: Rect) {
    let members = profile.roster.squad(team).members();
    let banner = rect(area.min.x, area.min.y, area.width(), BANNER_HEIGHT);
    draw_banner(canvas, font, profile, team, banner);
    let (font, height) = match members.len() {
        ..=LARGE_NAMES => (&READING, NAME_HEIGHTS[0]),
        _ => (font, NAME_HEIGHTS[1]),
    };
    let line = |number| rect(area.min.x, banner.max.y + 2 + number * height, area.width(), height);
    for (number, member) in (0..).zip(members) {
        canvas.label(&member.name, line(number), Pen::new(font, Tone::Black, Align::Centre));
    }

    // A long list leaves room only for their heads and shoulders.
    let count = members.len() as i32;
    let feet = (line(count).min.y + FIGURE_HEIGHT).max(area.max.y - 7);
    let apart = FIGURES_APART.min((area.width() - 10) / count.max(1));
    canvas.within(area, |canvas| {
        canvas.fill(rect(area.min.x, feet - 12, area.width(), 1), Tone::Black);
        for (number, member) in (0..).zip(members) {
            let x = centre_of(area).x + (2 * number + 1 - count) * apart / 2;
            canvas.sprite(FarPose::Wait.of(member.figure()).0, Pixel::new(x, feet));
        }
    });
    canvas.frame(area, 2, Tone::Black);
}

/// A black strip with the team's pennant and rating.
pub fn draw_banner(canvas: &mut Canvas, font: &Font, profile: &Profile, team: Team, area: Rect) {
    let squad = profile.roster.squad(team);
    let rating: Words = match squad.members() {
        [] => text!("NOBODY"),
        _ => text!("RATED {}", squad.rating(&profile.people)),
    };
    canvas.fill(area, Tone::Black);
    canvas.sprite(&PENNANTS[team as usize], area.min + Step::new(6, 3));
    canvas.label(&rating, area.inflate(-6, 0), Pen::new(font, Tone::White, Align::Right));
}
