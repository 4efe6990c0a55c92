//! The ratings that the computer's characters are given, beside those that their games earn.

use kubb::probe::career::{Points, Purpose, SeasonRound, Setup};
use kubb::probe::opponent::{Character, Level, Rival};

use super::meetings::{Deputy, Meetings};
use super::{Criterion, Measure, Table, Unit};

/// About three standard errors, at the usual number of games.
const TOLERANCE: f32 = 100.0;
/// A return match must be this much harder than the same rival's ordinary game.
const HARDER_BY: f32 = 50.0;

/// The rating that the computer earns in these games against a character whose own is taken as
/// given.
fn earned(yardstick: &Character, purpose: Purpose, level: Level, games: usize) -> f32 {
    let mut meetings = Meetings::new(Deputy::Computer(yardstick.skill), 1);
    meetings.profile.setup = Setup { level, short_game: true, ..Setup::STANDARD };
    let (mut won, mut lost) = (0, 0);
    while won + lost < games {
        let [owners, computers] = meetings.play(purpose).games.map(usize::from);
        (won, lost) = (won + computers, lost + owners);
    }
    f32::from(yardstick.rating) + 400.0 * ((won as f32 + 0.5) / (lost as f32 + 0.5)).log10()
}

fn row(name: String, earned: f32, given: Points) -> Measure {
    let given = f32::from(given);
    Measure::new(
        name,
        earned,
        Unit::Count,
        Criterion::Between(given - TOLERANCE, given + TOLERANCE),
    )
}

/// Garden is 1000 by definition. Each other level plays the next one towards it, and each rival
/// the nearest level: 125 games at the usual 500 throws.
pub fn table(throws: usize) -> Table {
    let (games, mut rows) = (throws.div_ceil(4), Vec::new());
    for level in Level::ALL.into_iter().filter(|&level| level != Level::Garden) {
        let yardstick = Level::ALL[(level as usize).checked_sub(1).unwrap_or(1)].character();
        let earned = earned(yardstick, Purpose::Friendly, level, games);
        rows.push(row(format!("{level:?} level"), earned, level.character().rating));
    }
    let mut gains = Vec::new();
    for rival in Rival::ALL {
        let season = Purpose::Season(rival, SeasonRound { season: 0, round: 0 });
        let matches = [
            (season, "", rival.character().rating),
            (Purpose::Return(rival), ", return match", rival.return_rating()),
        ];
        let [first, second] = matches.map(|(purpose, which, given)| {
            let levels = Level::ALL.map(Level::character).into_iter();
            let nearest = levels.min_by_key(|level| level.rating.abs_diff(given));
            let earned = earned(nearest.expect("there are levels"), purpose, Level::Garden, games);
            rows.push(row(format!("{}{which}", rival.name()), earned, given));
            earned
        });
        gains.push(second - first);
    }
    let least = gains.into_iter().fold(f32::MAX, f32::min);
    let name = "The least that a return match adds";
    rows.push(Measure::new(name, least, Unit::Count, Criterion::AtLeast(HARDER_BY)));
    Table { title: "Ratings earned", rows }
}
