//! The team that is not throwing stands at the far end, and watches.

use super::Tick;
use super::crowd::Crowd;
use super::news::News;
use crate::art::FarFigure;
use crate::base::time::Millis;
use crate::gfx::{Flipbook, Rect, Step};
use crate::layout::characters::WAITING_COLUMNS;
use crate::stage::{Role, Stage};
use crate::view::{Actor, Bystander, Camera, FarPose, Hit, Lens, piece_boxes};
use crate::world::pieces::{Kind, Piece};

/// A reaction is held this long into the next aim.
const REACTION_TIME: Millis = 1400;
const JUMPING: Flipbook<FarPose> = Flipbook::new(&[(FarPose::Crouch, 170), (FarPose::Leap, 330)]);
/// In the players' beats.
const FIDGET_EVERY: u32 = 8;
/// So much of an onlooker may be hidden, in pixels.
const SHOULDER: i32 = 9;
const SLIGHT_ZOOM: f32 = 0.05;
const MOST: usize = Role::RIVALS as usize;
const BEST_PLACES: [u8; MOST] = [0, 1, 2, 3, 4, 5];
/// Each of a team jumps this much later than the one before.
const JUMP_STAGGER: Millis = 140;

pub struct Waiting {
    figures: [Option<&'static FarFigure>; MOST],
    /// Each one's place in [`WAITING_COLUMNS`].
    places: [u8; MOST],
    /// The view that the places were chosen for.
    camera: Camera,
    pose: FarPose,
    fidgeter: Option<u32>,
    /// Of the pose.
    age: Millis,
}

impl Waiting {
    pub const NOBODY: Self = Self {
        figures: [None; MOST],
        places: BEST_PLACES,
        camera: Camera::UNSET,
        pose: FarPose::Wait,
        fidgeter: None,
        age: 0,
    };

    pub fn bring_on(
        &mut self,
        stage: &mut Stage,
        figure: &dyn Fn(usize) -> Option<&'static FarFigure>,
    ) {
        let figures = core::array::from_fn(figure);
        let address = |figure: Option<&'static FarFigure>| figure.map(core::ptr::from_ref);
        if figures.map(address) != self.figures.map(address) {
            *self = Self { figures, ..Self::NOBODY };
        }
        (self.count() as u8..Role::RIVALS).for_each(|it| stage.cast.hide(Role::Rival(it)));
        (self.camera, self.fidgeter) = (Camera::UNSET, None);
        self.show(stage, self.pose);
    }

    /// Steps aside from any kubb or king that would stand before them in this view.
    pub fn stand_clear(&mut self, stage: &mut Stage, camera: &Camera, crowd: &Crowd) {
        if let Some(figure) = self.figures[0].filter(|_| self.camera != *camera) {
            // A new view is composed afresh, and one that only slides keeps them where they are.
            let zoom =
                core::mem::replace(&mut self.camera, *camera).focal_length / camera.focal_length;
            if (zoom - 1.0).abs() > SLIGHT_ZOOM {
                self.places = BEST_PLACES;
            }
            let (lens, scene) = (camera.lens(), &stage.scene);
            let stands = |piece: Piece| piece.kind() != Kind::Baton && !scene.shows_fallen(piece);
            let pieces = piece_boxes(&lens, &scene.layout, stands);
            let count = self.count();
            let places = &mut self.places[..count];
            find_room(figure, &lens, pieces, crowd.places(stage, &lens), places);
            self.show(stage, self.pose);
        }
    }

    /// A frame between throws.
    pub fn idle(&mut self, tick: &Tick, stage: &mut Stage) {
        let has_reacted = tick.age(&mut self.age) > REACTION_TIME;
        if let Some(beat) = stage.ambience.players_beat(tick.elapsed).filter(|_| has_reacted) {
            // One of a team fidgets for one beat, and the others' turns pass with no work.
            let turn = beat / 4 % FIDGET_EVERY;
            let is_seen = |number| stage.cast.is_in_view(Role::Rival(number));
            let fidgeter = Some(turn).filter(|&turn| turn < MOST as u32 && is_seen(turn as u8));
            let calms_down = self.pose != FarPose::Wait && (0..Role::RIVALS).any(is_seen);
            if calms_down || self.fidgeter != fidgeter {
                (self.pose, self.fidgeter) = (FarPose::Wait, fidgeter);
                self.show_each(stage, |number| {
                    if Some(number) == fidgeter { FarPose::Fidget } else { FarPose::Wait }
                });
            }
        }
    }

    /// A frame of a throw, live or replayed. They know no more than the picture shows.
    pub fn watch(&mut self, tick: &Tick, stage: &mut Stage, at_king: bool) {
        tick.age(&mut self.age);
        let pose = match (stage.burst.map(|burst| burst.hit), self.pose) {
            (Some(Hit::Clean), _) => FarPose::Wince,
            (Some(Hit::Double { .. } | Hit::King), _) => FarPose::Aghast,
            (Some(Hit::EarlyKing), _) => FarPose::Laugh,
            (None, _) if stage.trail.is_some() => FarPose::Watch,
            (None, _) if at_king && stage.scene.shows_fallen(Piece::KING) => FarPose::Beaten,
            (None, FarPose::Beaten) => FarPose::Watch,
            (None, pose) => pose,
        };
        self.strike(stage, pose);
    }

    pub fn react(&mut self, stage: &mut Stage, news: News) {
        self.age = 0;
        let pose = match news {
            News::Routine => FarPose::Wait,
            News::Miss | News::Out => FarPose::Pleased,
            News::Hit | News::Tight => FarPose::Wince,
            News::Double => FarPose::Aghast,
            News::Blunder => FarPose::Laugh,
            News::Win => FarPose::Beaten,
            News::Disaster => FarPose::Leap,
        };
        self.strike(stage, pose);
    }

    /// A frame in which a reaction is kept up.
    pub fn hold(&mut self, tick: &Tick, stage: &mut Stage) {
        if self.pose == FarPose::Leap {
            let age = tick.age(&mut self.age);
            self.show_each(stage, |number| JUMPING.looped(age.wrapping_add(number * JUMP_STAGGER)));
        }
    }

    fn strike(&mut self, stage: &mut Stage, pose: FarPose) {
        if self.pose != pose {
            (self.pose, self.age) = (pose, 0);
        }
        self.show(stage, pose);
    }

    fn count(&self) -> usize {
        self.figures.iter().flatten().count()
    }

    fn show(&self, stage: &mut Stage, pose: FarPose) {
        self.show_each(stage, |_| pose);
    }

    fn show_each(&self, stage: &mut Stage, pose: impl Fn(u32) -> FarPose) {
        for (number, (figure, place)) in (0..).zip(self.figures.iter().flatten().zip(self.places)) {
            let (cel, column) =
                (pose(number.into()).of(figure), WAITING_COLUMNS[usize::from(place)]);
            stage.cast.show(Role::Rival(number), Bystander { cel, column });
        }
    }
}

/// Everyone keeps their place unless a free one is clearer. Standing behind a piece is worse than
/// hiding an onlooker.
#[inline(never)]
fn find_room(
    figure: &'static FarFigure,
    lens: &Lens,
    pieces: impl Iterator<Item = Rect>,
    onlookers: impl Iterator<Item = Rect>,
    places: &mut [u8],
) {
    let body = Bystander { cel: FarPose::Wait.of(figure), column: 0 }.bounds(lens);
    let meets = |column: i32, other: &Rect| body.translate(Step::new(column, 0)).intersects(other);
    let mut clutter = WAITING_COLUMNS.map(|column| (0u8, 0u8, column));
    for piece in pieces {
        clutter.iter_mut().for_each(|it| it.0 += u8::from(meets(it.2, &piece)));
    }
    for onlooker in onlookers.map(|it| it.inflate(-SHOULDER, 0)) {
        clutter.iter_mut().for_each(|it| it.1 += u8::from(meets(it.2, &onlooker)));
    }
    let cost = |&place: &u8| (clutter[usize::from(place)].0, clutter[usize::from(place)].1);
    for own in 0..places.len() {
        let free = (0..clutter.len() as u8).filter(|place| !places.contains(place));
        places[own] = [places[own]].into_iter().chain(free).min_by_key(cost).unwrap_or(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::base::space::Spot;
    use crate::layout::{BASELINE_ROW, RAIL};
    use crate::opponent::Character;
    use crate::rules::{Game, Options, PerSide};
    use crate::view::framing;
    use crate::world::pitch::{self, Side};

    #[test]
    fn everybody_stands_whole_behind_the_baseline_and_clear_of_the_pieces_in_every_aim_view() {
        let mut random = Random::new(1);
        for (character, kubbs) in Character::all().cycle().zip((1..=5).cycle()).take(260) {
            let mut game = Game::new();
            game.start(
                Options { base_kubbs: PerSide([kubbs; 2]), ..Options::default() },
                Some(Side::A),
            );
            let (layout, figure) = (game.layout(), character.looks.far);
            let stance = Spot::new(random.between(-2.4, 2.4), 0.0);
            let aim = Spot::new(random.between(-2.4, 2.4), random.between(4.0, pitch::LENGTH));
            for camera in [
                framing::aim(Side::A, stance, layout, game.targets(), aim),
                framing::throw_in(Side::A, stance, layout, aim),
                framing::close_look(Side::A, stance, layout, aim),
            ] {
                let lens = camera.lens();
                let pieces = || piece_boxes(&lens, layout, |_| true);
                let mut places = [9];
                find_room(figure, &lens, pieces(), [].into_iter(), &mut places);
                let column = WAITING_COLUMNS[usize::from(places[0])];
                let body = Bystander { cel: FarPose::Wait.of(figure), column }.bounds(&lens);
                assert!(!pieces().any(|piece| piece.intersects(&body)), "{camera:?}");
                assert!(body.min.y >= RAIL.max.y && body.max.y <= BASELINE_ROW, "{body:?}");
                assert!((32..=60).contains(&body.height()), "{}", character.name);
            }
        }
    }
}
