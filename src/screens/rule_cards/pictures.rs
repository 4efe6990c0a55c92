//! Each rule's picture: wood laid out on the pitch, and drawn as the game draws it.

use core::f32::consts::FRAC_PI_2;

use super::Rule;
use crate::base::space::{self, Metres, Point, Radians, Spot, Vector};
use crate::gfx::{
    Align, Canvas, Font, Pen, Placement, Rect, ScreenVector, Step, Tone, centre_of, nearest_pixel,
};
use crate::hud::Gauge;
use crate::layout::RULE_PICTURE;
use crate::view::{Camera, FootprintMark, KeepOut, KeepOutZone, Marking, Scene, Sight};
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch::{self, Side};

/// Places are x and y in metres.
#[derive(Clone, Copy)]
struct Picture {
    /// What is in the middle of the picture.
    focus: (Metres, Metres),
    /// Where the eye is from there: to the right, back, and up.
    eye: (Metres, Metres, Metres),
    focal_length: f32,
    /// How far below the middle the focus shows.
    drop: f32,
    standing: &'static [(Metres, Metres, Radians)],
    lying: &'static [(Metres, Metres, Radians)],
    batons: &'static [(Metres, Metres, Radians)],
    in_air: Option<(Piece, Point)>,
    /// A word, and the point that its tag is tied to.
    tags: &'static [(&'static str, Point)],
}

const LOW: Picture = Picture {
    focus: (0.0, 4.0),
    eye: (0.5, 3.2, 0.6),
    focal_length: 620.0,
    drop: 48.0,
    standing: &[],
    lying: &[],
    batons: &[],
    in_air: None,
    tags: &[],
};
const HIGH: Picture = Picture { eye: (0.0, 5.0, 2.2), focal_length: 900.0, drop: 22.0, ..LOW };

const fn baton_at(x: Metres, y: Metres, z: Metres) -> Option<(Piece, Point)> {
    Some((Piece::baton(5), Point::new(x, y, z)))
}

const fn picture(rule: Rule) -> Picture {
    const BASE: &[(Metres, Metres, Radians)] =
        &[(-2.0, 8.0, 0.0), (-1.0, 8.0, 0.0), (0.0, 8.0, 0.0), (1.0, 8.0, 0.0), (2.0, 8.0, 0.0)];
    match rule {
        Rule::Game => Picture {
            focus: (-0.1, 4.0),
            eye: (0.4, 3.9, 0.85),
            focal_length: 640.0,
            drop: 54.0,
            standing: BASE,
            in_air: baton_at(-0.85, 4.3, 0.2),
            tags: &[const { ("BASE KUBBS", Point::new(1.0, 8.0, 0.17)) }],
            ..LOW
        },
        Rule::Aiming => {
            Picture { focus: (0.5, 8.0), eye: (0.0, 6.0, 1.5), drop: 14.0, standing: BASE, ..HIGH }
        }
        Rule::Swing => Picture {
            focus: (0.5, 8.0),
            eye: (1.0, 3.0, 0.55),
            drop: 40.0,
            standing: BASE,
            in_air: baton_at(0.0, 7.55, 0.26),
            ..LOW
        },
        Rule::ThrowIn => Picture {
            focus: (1.7, 4.3),
            eye: (0.2, 3.2, 1.0),
            drop: 30.0,
            lying: &[(1.85, 4.35, 0.4), (2.02, 4.5, 1.2), (1.8, 4.58, 2.8)],
            in_air: Some((Piece::kubb(9), Point::new(1.42, 4.2, 0.3))),
            ..LOW
        },
        Rule::Raising => Picture {
            focus: (1.5, 4.4),
            eye: (0.0, 2.7, 5.4),
            focal_length: 1900.0,
            drop: 8.0,
            standing: &[(1.12, 4.42, 0.3)],
            lying: &[(1.5, 4.4, 0.3), (1.92, 4.4, 1.9)],
            ..LOW
        },
        Rule::FieldFirst => Picture {
            focus: (1.35, 4.5),
            eye: (0.0, 3.4, 0.8),
            drop: 52.0,
            standing: &[
                (0.0, 8.0, 0.0),
                (1.0, 8.0, 0.0),
                (2.0, 8.0, 0.0),
                (1.45, 4.5, 0.2),
                (1.58, 4.72, 1.3),
            ],
            tags: &[
                const { ("FIRST", Point::new(1.55, 4.7, 0.17)) },
                const { ("THEN", Point::new(1.0, 8.0, 0.17)) },
            ],
            ..LOW
        },
        Rule::Punishment => Picture {
            focus: (0.0, 4.15),
            eye: (1.6, 4.0, 2.0),
            standing: &[(0.0, 4.42, 0.0)],
            ..HIGH
        },
        Rule::Advantage => Picture {
            focus: (0.5, 3.3),
            eye: (0.0, 5.0, 1.5),
            drop: 28.0,
            standing: &[(1.1, 3.0, 0.2)],
            tags: &[const { ("THROW FROM HERE", Point::new(-0.1, 3.0, 0.0)) }],
            ..HIGH
        },
        Rule::King => Picture {
            eye: (1.0, 2.9, 0.5),
            lying: &[(0.7, 4.5, 0.3), (-1.1, 5.2, 2.6)],
            in_air: baton_at(-0.2, 3.55, 0.3),
            ..LOW
        },
        Rule::Toss => Picture {
            eye: (0.0, 3.4, 1.1),
            drop: 30.0,
            batons: &[(-0.26, 3.9, 0.4), (0.75, 4.2, 2.7)],
            tags: &[const { ("NEARER", Point::new(-0.36, 3.86, 0.06)) }],
            ..LOW
        },
    }
}

fn marking(rule: Rule) -> Marking {
    match rule {
        Rule::Raising => Marking::Footprints([(-1.0, true), (1.0, false)].map(|(way, chosen)| {
            let (sin, cos) = crate::base::math::rough_sin_cos(0.3);
            let spot = Spot::new(1.5 - way * 0.11 * cos, 4.4 - way * 0.11 * sin);
            FootprintMark { standing: Pose::standing(Kind::Kubb, spot, 0.3), allowed: true, chosen }
        })),
        Rule::Punishment => {
            let half_side = (pitch::KING_SIDE + pitch::KUBB_SIDE) / 2.0;
            let round_king =
                KeepOutZone { centre: pitch::CENTRE, half_side, margin: pitch::BATON_LENGTH };
            Marking::KeepOut(KeepOut {
                half: Side::A,
                zones: [Some(round_king), None, None, None, None],
            })
        }
        _ => Marking::None,
    }
}

#[inline(never)]
fn arrange(scene: &mut Scene, picture: &Picture) {
    let focus = Point::new(picture.focus.0, picture.focus.1, 0.0);
    let (right, back, up) = picture.eye;
    scene.camera = Camera {
        eye: focus + Vector::new(right, -back, up),
        focus,
        anchor: centre_of(RULE_PICTURE).to_f32() + ScreenVector::new(0.0, picture.drop),
        focal_length: picture.focal_length,
        ground_beyond: pitch::LENGTH + 1.5 - focus.y,
        far_share: 1.0,
    };
    scene.layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
    let standing = picture
        .standing
        .iter()
        .map(|&(x, y, turn)| Pose::standing(Kind::Kubb, Spot::new(x, y), turn));
    let lying = |kind, places: &'static [(Metres, Metres, Radians)]| {
        places.iter().map(move |&(x, y, turn)| Pose::lying(kind, Spot::new(x, y), turn))
    };
    for (kubb, pose) in Piece::kubbs().zip(standing.chain(lying(Kind::Kubb, picture.lying))) {
        scene.layout[kubb] = Some(pose);
    }
    for (number, pose) in lying(Kind::Baton, picture.batons).enumerate() {
        scene.layout[Piece::baton(number)] = Some(pose);
    }
    if let Some((piece, centre)) = picture.in_air {
        let rotation = space::turn_about(Vector::new(0.6, -0.8, 0.0), FRAC_PI_2 / 2.0);
        (scene.layout[piece], scene.flying) = (Some(Pose { centre, rotation }), Some(piece));
    }
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, rule: Rule) {
    let (picture, mut scene) = (picture(rule), Scene::EMPTY);
    arrange(&mut scene, &picture);
    scene.marking = marking(rule);
    scene.advantage_line = (rule == Rule::Advantage).then(|| picture.standing[0].1);
    let lens = scene.camera.lens();
    scene.draw(canvas, &lens);

    match rule {
        Rule::Aiming => Sight::on_ground(Some(Spot::zero()), Spot::new(1.0, 8.0)).draw(
            canvas,
            &lens,
            &scene.layout,
        ),
        Rule::Swing => {
            Gauge::new(62.0, Some((0.69, 0.79))).draw_at(canvas, Placement::new(336.0, 66.0, 2.0))
        }
        _ => {}
    }
    for (word, tied) in picture.tags {
        let Some(tip) = lens.project(*tied).map(nearest_pixel) else { continue };
        let middle = tip - Step::new(0, 14);
        let tag = Rect::new(middle, middle).inflate(font.width(word) / 2 + 5, 8);
        canvas.fill(tag.inflate(2, 2), Tone::White);
        canvas.arrowhead(tip + Step::new(0, 1), Step::new(0, 1), 8, Tone::White);
        canvas.arrowhead(tip - Step::new(0, 1), Step::new(0, 1), 6, Tone::Black);
        canvas.fill(tag, Tone::Black);
        canvas.label(word, tag, Pen::new(font, Tone::White, Align::Centre));
    }
}
