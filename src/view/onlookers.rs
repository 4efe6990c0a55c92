//! Who watches at each ground. They stand before the scenery, and pan with it.

use super::{Actor, Cel, Lens, Plane, scenery};
use crate::art;
use crate::base::space::Metres;
use crate::gfx::{Canvas, Pixel, Rect, Sprite, Step};
use crate::world::ground::Ground;
use crate::world::pitch::Side;

/// Behind whoever waits at the far end.
const FAR_OFF: Metres = 200.0;
const FEET_BELOW_HORIZON: i32 = 4;

/// In the order of an onlooker's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlookerPose {
    Rest,
    Fidget,
    Left,
    Right,
    Up,
    Cheer,
    Leap,
    Gasp,
}

/// A person or an animal that comes to a ground.
pub struct Regular {
    sheet: &'static [Sprite<'static>; 8],
    /// From the middle of the view. The landmark is within 70, and the waiting player near 116.
    right: i32,
    /// They come once this many rivals have been beaten.
    fame: u8,
}

const fn at(right: i32, sheet: &'static [Sprite<'static>; 8], fame: u8) -> Regular {
    Regular { sheet, right, fame }
}

/// In the order of [`Ground::ALL`].
#[rustfmt::skip]
static REGULARS: [&[Regular]; Ground::ALL.len()] = {
    use art::*;
    [
        &[at(-128, &ONLOOKER_PICKER, 0), at(-92, &ONLOOKER_HEN, 0), at(172, &ONLOOKER_DOG, 2),
          at(-168, &ONLOOKER_CHILD, 5)],
        &[at(-118, &ONLOOKER_FARMOR, 0), at(-88, &ONLOOKER_CAT, 0), at(170, &ONLOOKER_NEIGHBOUR, 3),
          at(-166, &ONLOOKER_HEN, 6)],
        &[at(-104, &ONLOOKER_NUN, 0), at(-128, &ONLOOKER_MONK, 0), at(170, &ONLOOKER_GOOSE, 0),
          at(-168, &ONLOOKER_FARMOR, 6)],
        &[at(-106, &ONLOOKER_BATHER, 0), at(168, &ONLOOKER_SAILOR, 0), at(-168, &ONLOOKER_SEAL, 0),
          at(62, &ONLOOKER_CHILD, 6)],
        &[at(-104, &ONLOOKER_FIDDLER, 0), at(-132, &ONLOOKER_FORESTER, 0), at(174, &ONLOOKER_BEAR, 0),
          at(-172, &ONLOOKER_FOX, 0), at(-72, &ONLOOKER_HARE, 7)],
        &[at(-112, &ONLOOKER_ANGLER, 0), at(-138, &ONLOOKER_SKATER, 0), at(174, &ONLOOKER_REINDEER, 0),
          at(-174, &ONLOOKER_DOG, 0), at(64, &ONLOOKER_FOX, 7)],
        &[at(-100, &ONLOOKER_STUDENT, 0), at(-124, &ONLOOKER_PROFESSOR, 0),
          at(-172, &ONLOOKER_REPORTER, 0), at(160, &ONLOOKER_STUDENT, 0),
          at(182, &ONLOOKER_SQUIRREL, 0)],
        &[at(-96, &ONLOOKER_FIDDLER, 0), at(-120, &ONLOOKER_FARMOR, 0), at(-148, &ONLOOKER_VIKING, 0),
          at(-180, &ONLOOKER_REPORTER, 0), at(-62, &ONLOOKER_RAM, 0), at(156, &ONLOOKER_CHILD, 0),
          at(184, &ONLOOKER_SAILOR, 0)],
        &[at(-120, &ONLOOKER_DOG, 0), at(168, &ONLOOKER_NEIGHBOUR, 1), at(-152, &ONLOOKER_CHILD, 3),
          at(-88, &ONLOOKER_CAT, 5), at(-182, &ONLOOKER_REPORTER, 8)],
        &[at(172, &ONLOOKER_HARE, 0)],
    ]
};

impl Regular {
    pub fn of(ground: Ground, fame: u8) -> impl Iterator<Item = &'static Self> {
        REGULARS[ground as usize].iter().filter(move |regular| regular.fame <= fame)
    }

    pub fn is_dog(&self) -> bool {
        core::ptr::eq(self.sheet, &art::ONLOOKER_DOG)
    }

    /// They go round to whichever end `side` throws at.
    pub const fn posing(&self, pose: OnlookerPose, side: Side) -> Onlooker {
        let end = if matches!(side, Side::A) { 0 } else { scenery::TURN / 2 };
        Onlooker { cel: Cel(&self.sheet[pose as usize]), along: self.right + end }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Onlooker {
    cel: Cel,
    /// From the panorama's pivot.
    along: i32,
}

impl Onlooker {
    pub fn feet(&self, lens: &Lens) -> Pixel {
        scenery::place(lens, Step::new(self.along, FEET_BELOW_HORIZON))
    }
}

impl Actor for Onlooker {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Standing(FAR_OFF)
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.cel.0.bounds(self.feet(lens))
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        canvas.sprite(self.cel.0, self.feet(lens));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::SCREEN;
    use crate::layout::TARGET_AREA;
    use crate::view::piece_boxes;
    use crate::view::tests::opening_camera_of;
    use crate::world::pieces::{Kind, Layout, Piece, Pose};
    use crate::world::pitch::LENGTH;

    #[test]
    fn every_ground_is_watched_from_behind_the_kubbs_and_the_tour_draws_more_and_more() {
        let mut layout = Layout::EMPTY;
        layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, (0.0, LENGTH).into(), 0.0));
        let lens = opening_camera_of(Side::A).lens();
        let kubb_top = piece_boxes(&lens, &layout, |_| true).next().unwrap().min.y;
        assert!(kubb_top > TARGET_AREA.min.y);
        for (ground, side) in Ground::ALL.into_iter().flat_map(|it| Side::BOTH.map(|by| (it, by))) {
            let lens = opening_camera_of(side).lens();
            assert_ne!(Regular::of(ground, 0).count(), 0);
            for regular in Regular::of(ground, u8::MAX) {
                let feet = regular.posing(OnlookerPose::Rest, side).feet(&lens);
                assert!(SCREEN.contains(feet) && feet.y < kubb_top, "{ground:?}: {feet:?}");
            }
        }
        let on_arrival: Vec<_> =
            (0..8).map(|won| Regular::of(Ground::ALL[usize::from(won)], won).count()).collect();
        assert!(on_arrival.is_sorted() && on_arrival[7] > 3 * on_arrival[0], "{on_arrival:?}");
    }
}
