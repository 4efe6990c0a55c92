//! The pitch on screen. Screens say what should show, and the stage paints only what changed.
//!
//! The draw order is: backdrop, ground, lines and traces; actors in the scenery; shadows; pieces and
//! figures by depth; the aim line; actors in front; effects; the HUD.

mod ambience;
mod cast;
mod frame_kind;

pub use ambience::Ambience;
pub use cast::{Cast, Role};
pub use frame_kind::FrameKind;

use crate::art::HANGING_PENNANTS;
use crate::base::space::Metres;
use crate::base::watched::Watched;
use crate::gfx::{Canvas, Damage, Font, Layer, Rect, SCREEN};
use crate::hud::{self, Hud, Minimap};
use crate::layout::collection::HANGING_PENNANT;
use crate::view::{Burst, Cel, Lens, Overlay, Scene, Sight, Traces, Trail};
use crate::world::livery::Livery;
use crate::world::pieces::PieceSet;
use crate::world::pitch::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Painted {
    /// The screen shows something else, or an effect that must be wiped.
    Stale,
    OnScreen,
    /// On the screen, and in the cached layers too.
    Cached,
}

pub struct Stage {
    pub scene: Scene,
    /// Whose end is at the bottom of the minimap.
    pub side: Side,
    pub cast: Cast,
    pub ambience: Ambience,
    pub traces: Traces,
    pub sight: Option<Sight>,
    pub trail: Option<Trail>,
    pub burst: Option<Burst>,
    /// The stage fills in the minimap itself.
    pub values: Watched<hud::Values>,
    /// Off for the benchmark's baseline, which paints every frame from scratch.
    pub caching: bool,

    painted: Painted,
    scene_is_held: bool,
    /// The last frame showed the scene of the one before.
    stood_still: bool,
    painted_scene: Scene,
    painted_sight: Option<(Sight, [Rect; 3])>,
    /// Of the painted scene.
    lens: Option<Lens>,
    /// The scenery, the ground and the lines.
    backdrop: Layer,
    /// The backdrop with all that stands on it.
    layer: Layer,
    hud: Hud,
}

impl Stage {
    pub const fn new() -> Self {
        Self {
            scene: Scene::EMPTY,
            side: Side::A,
            cast: Cast::new(),
            ambience: Ambience::new(),
            traces: Traces::new(),
            sight: None,
            trail: None,
            burst: None,
            values: Watched::new(hud::Values::HIDDEN),
            caching: true,
            painted: Painted::Stale,
            scene_is_held: false,
            stood_still: false,
            painted_scene: Scene::EMPTY,
            painted_sight: None,
            lens: None,
            backdrop: Layer::new(),
            layer: Layer::new(),
            hud: Hud::new(),
        }
    }

    /// Takes down all but the scene and those in it, the rail and the minimap.
    pub fn clear(&mut self) {
        (self.sight, self.trail, self.burst) = (None, None, None);
        self.cast.hide(Role::Arm);
        self.traces.settle_puff();
        self.values.clear_plaques();
        (self.scene.hidden, self.scene.splinters) = (PieceSet::EMPTY, None);
        self.cast.hide(Role::AimArc);
        self.cast.hide(Role::Pointer);
    }

    /// Paints and dresses the set, and hangs up its pennant.
    pub fn dress(&mut self, livery: Livery) {
        self.scene_is_held &= self.scene.livery == livery;
        self.scene.livery = livery;
        match livery.pennant.map(|pennant| Cel(&HANGING_PENNANTS[pennant as usize])) {
            Some(cel) => self.cast.show(Role::Pennant, Overlay { cel, at: HANGING_PENNANT }),
            None => self.cast.hide(Role::Pennant),
        }
    }

    /// Promises that the scene is as last painted, which spares this frame the comparison.
    pub const fn hold_scene(&mut self) {
        self.scene_is_held = true;
    }

    /// Whether the scene has held still for long enough to be cached, so that a frame has time to spare.
    pub fn is_at_rest(&self) -> bool {
        self.stood_still && self.scene == self.painted_scene
    }

    /// Call when something else has drawn on the screen.
    pub fn invalidate(&mut self) {
        self.painted = Painted::Stale;
    }

    /// Brings the screen up to date, and says how much that takes with the caches on.
    #[inline(never)]
    pub fn paint(&mut self, canvas: &mut Canvas, font: &Font) -> FrameKind {
        if self.traces.take_change() {
            self.invalidate();
        }
        self.ambience.direct(&mut self.cast, self.scene.ground);
        let is_held = core::mem::take(&mut self.scene_is_held);
        debug_assert!(!is_held || self.scene == self.painted_scene);
        self.stood_still = is_held || self.scene == self.painted_scene;
        let repaint = self.painted == Painted::Stale || !self.stood_still;
        let sight_moved = self.sight != self.painted_sight.map(|(sight, _)| sight);
        if repaint || sight_moved || !self.caching {
            self.update_minimap();
        }
        let mut damage = Damage::default();
        if self.values.take_touched() {
            self.hud.update(&self.values, font, &mut damage);
        }
        if !self.caching {
            self.redraw_hud(font);
        }

        if repaint || self.trail.is_some() || self.burst.is_some() {
            self.paint_all(canvas);
            return FrameKind::CameraMove;
        }
        // A scene is worth caching once it has held still for a frame.
        let settling = self.painted != Painted::Cached;
        if settling || self.cast.has_changed() {
            self.update_layers(canvas, &mut damage);
        }
        if sight_moved {
            let before = self.sight_bounds();
            self.place_sight();
            damage.add(before.union(&self.sight_bounds()));
        }
        if self.caching {
            self.repair(canvas, &damage);
        } else {
            self.paint_all(canvas);
            self.painted = Painted::Cached;
        }
        match (settling, damage.areas()) {
            (true, _) => FrameKind::CameraMove,
            (_, []) => FrameKind::Still,
            _ => FrameKind::Aiming,
        }
    }

    #[inline(never)]
    fn redraw_hud(&mut self, font: &Font) {
        self.hud.forget();
        self.hud.update(&self.values, font, &mut Damage::default());
    }

    /// Draws the cached layers if they are not yet, and otherwise only where an actor changed.
    #[inline(never)]
    fn update_layers(&mut self, screen: &mut Canvas, on_screen: &mut Damage) {
        let Some(lens) = &self.lens else { return };
        let mut damage = Damage::default();
        self.cast.find_damage(lens, &mut damage, on_screen);
        if !self.caching {
            return;
        }
        if self.painted != Painted::Cached {
            // The screen is in fast memory and the layers are not, so they are drawn there.
            screen.unmarked(|canvas| {
                draw_backdrop(canvas, lens, &self.scene, &self.traces);
                canvas.copy_to(&mut self.backdrop);
                draw_what_stands(canvas, lens, &self.scene, &self.cast);
                canvas.copy_to(&mut self.layer);
                if let Some(sight) = &self.sight {
                    sight.draw(canvas, lens, &self.scene.layout);
                }
                self.cast.draw_front(canvas, lens);
                self.hud.show(canvas);
            });
            self.painted = Painted::Cached;
            return;
        }
        for &area in damage.areas() {
            self.layer.canvas().within(area, |canvas| {
                canvas.copy(&self.backdrop, area);
                draw_what_stands(canvas, lens, &self.scene, &self.cast);
            });
        }
    }

    #[inline(never)]
    fn update_minimap(&mut self) {
        let scene = &self.scene;
        let mut map = Minimap::new(
            self.side,
            &scene.layout,
            |piece| scene.shows_fallen(piece),
            scene.advantage_line,
        );
        map.point_out(self.sight.and_then(|sight| sight.from), self.sight.map(|sight| sight.at));
        self.values.minimap = Some(map);
    }

    fn place_sight(&mut self) {
        self.painted_sight =
            self.sight.map(|sight| (sight, sight.bounds(&self.scene.camera.lens())));
    }

    fn sight_bounds(&self) -> Rect {
        self.painted_sight
            .iter()
            .flat_map(|(_, bounds)| bounds)
            .fold(Rect::zero(), |all, part| all.union(part))
    }

    #[inline(never)]
    fn paint_all(&mut self, canvas: &mut Canvas) {
        let lens = &*self.lens.insert(self.scene.camera.lens());
        self.cast.place_all(lens);
        draw_backdrop(canvas, lens, &self.scene, &self.traces);
        draw_what_stands(canvas, lens, &self.scene, &self.cast);
        if let Some(sight) = &self.sight {
            sight.draw(canvas, lens, &self.scene.layout);
        }
        self.cast.draw_front(canvas, lens);
        if let Some(trail) = &self.trail {
            trail.draw(canvas, lens);
        }
        if let Some(burst) = &self.burst {
            burst.draw(canvas, lens);
        }
        self.hud.show(canvas);
        if self.burst.is_some_and(|burst| burst.inverts_screen()) {
            canvas.invert(SCREEN);
        }
        self.place_sight();
        self.painted_scene.clone_from(&self.scene);
        self.painted = if self.trail.is_some() || self.burst.is_some() {
            Painted::Stale
        } else {
            Painted::OnScreen
        };
    }

    #[inline(never)]
    fn repair(&self, canvas: &mut Canvas, damage: &Damage) {
        let Some(lens) = &self.lens else { return };
        for &area in damage.areas() {
            canvas.within(area, |canvas| {
                canvas.copy(&self.layer, area);
                if let Some((sight, _)) = self
                    .painted_sight
                    .filter(|(_, bounds)| bounds.iter().any(|part| part.intersects(&area)))
                {
                    sight.draw(canvas, lens, &self.scene.layout);
                }
                self.cast.draw_front(canvas, lens);
                self.hud.show(canvas);
            });
        }
    }
}

fn draw_backdrop(canvas: &mut Canvas, lens: &Lens, scene: &Scene, traces: &Traces) {
    scene.draw_backdrop(canvas, lens);
    traces.draw(canvas, lens, scene.ground.surface());
}

/// All between the backdrop and the aim line.
fn draw_what_stands(canvas: &mut Canvas, lens: &Lens, scene: &Scene, cast: &Cast) {
    let mut next = 0;
    let mut draw_beyond =
        |canvas: &mut Canvas, depth| cast.draw_beyond(canvas, lens, &mut next, depth);
    draw_beyond(canvas, Metres::MAX);
    scene.draw_pieces(canvas, lens, &mut draw_beyond);
    draw_beyond(canvas, Metres::MIN);
}

#[cfg(test)]
mod tests;
