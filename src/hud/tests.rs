//! Each part of the HUD, held to its place.

use super::*;
use crate::art::fonts::LABEL;
use crate::gfx::testing::{is_black, pixels, widened};
use crate::gfx::{Rect, SCREEN, Step, Tone, rect};
use crate::layout::{CLEAR_AREA, CUT_FLAG, PROMPT_FLAG, RESULT_FLAG};
use crate::physics::Loft;
use crate::world::pieces::{Kind, Layout};
use crate::world::pitch::Side;

/// The box round all the black that these values put on a white screen.
fn inked(values: &Values) -> Rect {
    let (mut hud, mut screen) = (Hud::new(), Layer::new());
    hud.update(values, &LABEL, &mut Damage::default());
    screen.canvas().fill(SCREEN, Tone::White);
    hud.show(&mut screen.canvas());
    let ink = Rect::from_points(pixels(SCREEN).filter(|&at| is_black(screen.frame(), at)));
    Rect::new(ink.min, ink.max + Step::one())
}

#[test]
fn each_part_fills_its_rectangle() {
    let pips = Pips { kind: Kind::Kubb, thrown: 3, total: 10 };
    let rail = Rail {
        pennant: 0,
        wind: None,
        score: None,
        name: text!("ASH"),
        pips,
        count: text!("5 BASE"),
    };
    let map = Minimap::new(Side::A, &Layout::EMPTY, |_| false, None);
    let callout = Callout { headline: "IN", detail: text!("NEAR") };
    for (values, expected) in [
        (Values { rail: Some(rail), ..Values::HIDDEN }, rect(0, 0, 400, 14)),
        (
            Values { prompt: Some(Flag::new(&PROMPT_FLAG, "FLICK")), ..Values::HIDDEN },
            rect(316, 158, 70, 15),
        ),
        (
            Values { gauge: Some(Gauge::new(0.0, None)), ..Values::HIDDEN },
            rect(346 - 27, 205 - 27, 54, 54),
        ),
        (Values { loft: Some(LoftPlaque(Loft::High)), ..Values::HIDDEN }, rect(250, 199, 62, 34)),
        (
            Values { cut: Some(Flag::new(&CUT_FLAG, "CUT →")), ..Values::HIDDEN },
            rect(250, 182, 62, 15),
        ),
        (Values { minimap: Some(map), ..Values::HIDDEN }, rect(4, 162, 49, 76)),
        (
            Values { chip: Some(PowerChip::new(1.0, Some(1.0))), ..Values::HIDDEN },
            rect(318, 203, 76, 32),
        ),
        (
            Values { result: Some(Flag::new(&RESULT_FLAG, "SHORT")), ..Values::HIDDEN },
            rect(318, 185, 76, 15),
        ),
        (Values { callout: Some(callout), ..Values::HIDDEN }, rect(59, 185, 234, 48)),
    ] {
        assert_eq!(inked(&values), expected, "{values:?}");
    }
}

#[test]
fn a_long_flag_widens_to_the_left_and_stays_out_of_the_clear_area() {
    let values = Values { prompt: Some(Flag::new(&PROMPT_FLAG, "HELICOPTERED")), ..Values::HIDDEN };
    let area = inked(&values);
    assert_eq!((area.max, area.min.y), (PROMPT_FLAG.max, PROMPT_FLAG.min.y));
    assert!(area.min.x < PROMPT_FLAG.min.x);
    assert!(CLEAR_AREA.iter().all(|clear| !clear.intersects(&area.inflate(1, 1))));
}

#[test]
fn the_crank_prompt_is_on_the_side_of_the_crank_and_out_of_the_clear_area() {
    for upside_down in [false, true] {
        let area = inked(&Values {
            crank_prompt: Some(CrankPrompt::after(0, upside_down)),
            ..Values::HIDDEN
        });
        assert_eq!(area.max.x < 200, upside_down);
        assert!(CLEAR_AREA.iter().all(|clear| !clear.intersects(&area.inflate(1, 1))));
    }
}

#[test]
fn type_is_set_only_when_a_value_changes() {
    let prompt = Some(Flag::new(&PROMPT_FLAG, "WIND BACK"));
    let mut values = Values { prompt, loft: Some(LoftPlaque(Loft::Low)), ..Values::HIDDEN };
    let (mut hud, mut screen) = (Hud::new(), Layer::new());
    let mut lines_set = |values: &Values| {
        let before = crate::gfx::LINES_SET.get();
        hud.update(values, &LABEL, &mut Damage::default());
        hud.show(&mut screen.canvas());
        crate::gfx::LINES_SET.get() - before
    };
    assert_eq!(lines_set(&values), 2);
    for arm in 0..120 {
        values.gauge = Some(Gauge::new(arm as f32, Some((0.6, 0.7))));
        assert_eq!(lines_set(&values), 0);
    }
    values.loft = Some(LoftPlaque(Loft::High));
    assert_eq!(lines_set(&values), 1);
}

#[test]
fn the_fullest_rail_has_room_for_everything() {
    let score = TeamScore { felled: 2, standing: 3, has_a_game: true };
    for count in ["10 FIELD", "2ND TRY", "PUNISH", "THROW"] {
        let rail = Rail {
            pennant: 1,
            name: text!("WWWWWWWW"),
            pips: Pips { kind: Kind::Kubb, thrown: 4, total: 10 },
            score: Some(Scoreboard([score; 2])),
            count: text!("{count}"),
            wind: Vane::new((-6.0, 4.0).into(), Side::A),
        };
        let (mut hud, values) = (Hud::new(), Values { rail: Some(rail), ..Values::HIDDEN });
        hud.update(&values, &widened(&LABEL), &mut Damage::default());
        // A black column parts the name, the pips, the score, the wind and the count.
        for x in [137, 199, 284, 331] {
            assert!(pixels(rect(x, 0, 1, 14)).all(|at| is_black(hud.layer.frame(), at)), "{x}");
        }
    }
}

#[test]
fn the_minimap_is_whole_again_once_a_face_or_a_goal_has_covered_it() {
    let map = Minimap::new(Side::A, &Layout::EMPTY, |_| false, None);
    let alone = Values { minimap: Some(map), ..Values::HIDDEN };
    let goal = Some(GoalCall { picture: 0, name: "A", task: "B" });
    let by_goal = Values { goal, ..alone.clone() };
    let by_face = Values { cameo: Some(Cameo(&crate::art::TITLE)), ..alone.clone() };
    let last_picture = |steps: &[&Values]| {
        let (mut hud, mut screen) = (Hud::new(), Layer::new());
        for values in steps {
            hud.update(values, &crate::art::fonts::LABEL, &mut Damage::default());
        }
        hud.show(&mut screen.canvas());
        screen
    };
    for covered in [&by_face, &by_goal] {
        assert!(
            last_picture(&[&alone, covered, &alone]).frame() == last_picture(&[&alone]).frame()
        );
    }
}
