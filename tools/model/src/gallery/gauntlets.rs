//! What takes weeks to reach: every twist, a month of dailies and a full table of endless.

use anyhow::{Result, anyhow};
use kubb::probe::challenge::{DailyRun, Day, EndlessRun};
use kubb::probe::saves::Profile;
use kubb::probe::twist::{Gauntlet, Haul, RoundClose, Twist};
use kubb_script::Button;

use super::Gallery;
use crate::{Hand, Player};

/// 2026-03-01, whose month has six weeks.
const FIRST_DAY: u16 = 9556;
const DAYS_PLAYED: u16 = 24;
const NAMES: [&str; 4] = ["MORMOR", "GÖSTA", "MAXIMILIAN", "BO"];

fn haul(kubbs: u8, close: Option<RoundClose>) -> Haul {
    Haul { kubbs, by_knack: 0, close }
}

fn regular() -> Result<Box<Profile>> {
    let mut profile = Box::new(Profile::new());
    let Profile { dailies, endless, bests, people, .. } = &mut *profile;
    for number in (0..DAYS_PLAYED).filter(|number| ![5, 11].contains(number)) {
        let mut run = DailyRun::on(Day(FIRST_DAY + number));
        while !run.is_over() {
            let form = (number * 7 % 5) as u8;
            run.count(haul(0, None));
            run.count(haul(form.min(1), None));
            let close =
                if form < 2 { RoundClose::Spoilt } else { RoundClose::Cleared { spare: 2 } };
            run.count(haul(form, Some(close)));
        }
        dailies.keep(&run, bests);
    }
    let guests = NAMES.map(|name| people.add(name));
    for (number, guest) in (0..10).zip(guests.into_iter().cycle()) {
        endless.thrower = guest.map_err(|refusal| anyhow!("{refusal:?}"))?;
        let mut run = EndlessRun::new(0);
        (0..4 + number * 2).for_each(|_| run.count(haul(4 + number / 3, Some(RoundClose::Spent))));
        run.give_up();
        endless.keep(&run, people);
    }
    profile.lesson_offered = true;
    Ok(profile)
}

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let mut player = Player::with_profile(&*regular()?, Hand::FLAWLESS)?;
    player.wake_on(Day(FIRST_DAY + DAYS_PLAYED))?;
    player.wait_until(|player| player.observe().prize.is_none())?;
    player.still_shot("title-regular")?;
    player.open("DAILY")?;
    player.still_shot("daily-streak")?;
    player.press(Button::Down)?;
    player.press(Button::Left)?;
    player.still_shot("calendar-month")?;
    player.press(Button::A)?;
    player.still_shot("daily-past")?;
    player.open("ENDLESS")?;
    player.still_shot("endless-best-ten")?;
    player.choose("WHO THROWS?")?;
    player.still_shot("endless-who")?;
    for day in (FIRST_DAY + DAYS_PLAYED..).take(Twist::COUNT.into()).map(Day) {
        player.wake_on(day)?;
        player.open("DAILY")?;
        player.press(Button::A)?;
        let name = day.twist().name().to_lowercase().replace(' ', "-").replace('\'', "");
        player.shot_after(3.7, &format!("twist-{name}"))?;
    }
    gallery.add_shots(&player)?;
    gallery.add_shots(&late_in_endless()?)
}

/// In round 10, where a miss first costs more.
fn late_in_endless() -> Result<Player> {
    let (mut profile, mut run) = (Box::new(Profile::new()), EndlessRun::new(0));
    (1..10).for_each(|_| run.count(haul(3, Some(RoundClose::Cleared { spare: 0 }))));
    profile.endless.keep(&run, &profile.people);
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.open("ENDLESS")?;
    player.choose("RESUME")?;
    player.wait_for(0.5)?;
    player.press(Button::Right)?;
    player.press(Button::A)?;
    player.shot_after(3.7, "endless-late")?;
    Ok(player)
}
