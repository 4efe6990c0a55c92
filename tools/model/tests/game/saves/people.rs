//! Results belong to people.

use kubb::pitch::Side;

use super::*;

fn records(player: &mut Player) -> Result<Vec<String>> {
    player.wait_until_saved()?;
    let people = report(data(player))?["people"].take();
    let line = |it: &Value| {
        format!("{} {}/{}", it["name"].as_str().unwrap_or("?"), it["wins"], it["games"])
    };
    Ok(people.as_array().context("no people")?.iter().map(line).collect())
}

fn open_people(player: &mut Player) -> Result<()> {
    player.choose("CLUBHOUSE")?;
    player.choose("PEOPLE")
}

#[test]
fn each_person_gets_their_own_result_whichever_side_they_take() -> Result<()> {
    let mut player = player(1)?;
    player.pick_teams(&["BIRCH"], &["ASH"])?;
    player.choose("START")?;
    player.play_to("winner")?;
    let first_won = u8::from(player.game()?.winner() == Some(Side::A));
    assert!(sheet(&mut player, 1)?.contains("[Team A \"BIRCH\"]"));
    assert_eq!(
        records(&mut player)?,
        [format!("ASH {}/1", 1 - first_won), format!("BIRCH {first_won}/1")]
    );
    Ok(())
}

#[test]
fn a_match_follows_a_new_name_and_outlasts_its_people() -> Result<()> {
    let mut player = player(2)?;
    player.start_pass_and_play()?;
    throw_once(&mut player)?;
    player.leave_pitch()?;
    open_people(&mut player)?;
    player.choose("BIRCH")?;
    player.choose("RENAME")?;
    player.spell("BO")?;
    player.choose("DONE")?;
    player.choose("DELETE")?;
    player.press(Button::A)?;
    assert_eq!(records(&mut player)?, ["ASH 0/0", "BO 0/0"]);
    player.choose("DELETE")?;
    player.choose("DELETE THEM")?;
    player.add_person("BO")?;
    player.wait_until_saved()?;

    let mut player = launch(data(&mut player))?;
    resume(&mut player)?;
    player.play_to("winner")?;
    let text = sheet(&mut player, 1)?;
    assert!(text.contains("[Team B \"BO\"]") && text.contains("[Team B Players \"BO (b)\"]"));
    let found = records(&mut player)?;
    assert!(found[0].ends_with("/1") && found[1] == "BO 0/0", "{found:?}");
    Ok(())
}

#[test]
fn a_name_that_is_taken_is_refused_and_the_owner_cannot_be_deleted() -> Result<()> {
    let mut player = launch(&released_folder("full")?)?;
    open_people(&mut player)?;
    look_at(&player, "people")?;
    player.add_person("OLLE")?;
    assert_eq!(player.screen(), "name");
    look_at(&player, "name-taken")?;
    player.back_to("PEOPLE")?;
    player.choose("ÅSA")?;
    look_at(&player, "owner")?;
    assert!(player.find("DELETE").is_err());
    assert_eq!(records(&mut player)?.len(), 6);
    Ok(())
}

#[test]
fn forty_eight_people_are_kept() -> Result<()> {
    let mut player = player(3)?;
    open_people(&mut player)?;
    let names = ('A'..='G').flat_map(|one| ('A'..='G').map(move |two| format!("{one}{two}")));
    names.take(47).try_for_each(|name| player.add_person(&name))?;
    player.choose("ADD SOMEONE")?;
    assert_eq!(player.screen(), "PEOPLE");
    look_at(&player, "people-full")?;
    assert_eq!(records(&mut player)?.len(), 48);
    Ok(())
}

#[test]
fn each_person_cranks_their_own_way() -> Result<()> {
    let mut player = player(4)?;
    player.choose("PASS & PLAY")?;
    player.press(Button::B)?;
    open_people(&mut player)?;
    player.choose("BIRCH")?;
    player.set("CRANK", "REVERSED")?;
    restart(&mut player)?;
    player.start_pass_and_play()?;
    for (turn, reversed) in [(1, false), (2, true), (3, false)] {
        player.play_until(|it| {
            it.screen() == "aiming" && it.game().is_ok_and(|it| it.turn() == turn)
        })?;
        player.cranks_reversed = reversed;
        player.throw()?;
        assert_eq!(player.screen(), "flight", "turn {turn}");
    }
    Ok(())
}

#[test]
fn a_guest_has_a_sensitivity_of_their_own() -> Result<()> {
    let mut player = player(4)?;
    player.choose("PASS & PLAY")?;
    player.press(Button::B)?;
    open_people(&mut player)?;
    player.choose("BIRCH")?;
    player.set("SENSITIVITY", "HIGH")?;
    restart(&mut player)?;
    open_people(&mut player)?;
    for (name, expected) in [("BIRCH", "HIGH"), ("ASH", "NORMAL")] {
        player.choose(name)?;
        player.find("SENSITIVITY")?;
        look_at(&player, &format!("sensitivity-{name}"))?;
        assert_eq!(player.observe().row.context("no row")?.1, expected);
        player.press(Button::B)?;
    }
    Ok(())
}
