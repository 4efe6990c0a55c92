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
use crate::gfx::{Canvas, Damage, Font, Layer, Pixel, Rect, SCREEN};
use crate::hud::{self, Hud, Minimap};
use crate::layout::RAIL;
use crate::layout::collection::HANGING_PENNANT;
use crate::view::{Burst, Cel, DrawOrder, Lens, Overlay, Scene, Sight, Traces, Trail};
use crate::world::livery::Livery;
use crate::world::pieces::PieceSet;
use crate::world::pitch::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Painted {
    /// The screen shows something else, or an effect that must be wiped.
    Stale,
    OnScreen,
    /// On the screen, with the backdrop cached. Filling a layer is dear, so each has its own frame.
    HalfCached,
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
    /// The physics has taken a slice of this frame, so the minimap waits for another.
    is_busy: bool,
    minimap_is_stale: bool,
    /// How many frames running have shown the scene of the one before.
    frames_at_rest: u8,
    painted_scene: Scene,
    painted_trail: Option<Trail>,
    painted_sight: Option<(Sight, [Rect; 3])>,
    /// Of the painted scene.
    lens: Option<Lens>,
    order: DrawOrder,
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
            is_busy: false,
            minimap_is_stale: true,
            frames_at_rest: 0,
            painted_scene: Scene::EMPTY,
            painted_trail: None,
            painted_sight: None,
            lens: None,
            order: DrawOrder::EMPTY,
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

    pub const fn is_scene_held(&self) -> bool {
        self.scene_is_held
    }

    /// Has this frame paint no more than it must.
    pub const fn hurry(&mut self) {
        self.is_busy = true;
    }

    /// Whether the scene has held still for long enough to be cached, so that a frame has time to spare.
    pub fn is_at_rest(&self) -> bool {
        self.frames_at_rest >= 2 && self.scene == self.painted_scene
    }

    /// Call when something else has drawn on the screen.
    pub fn invalidate(&mut self) {
        self.painted = Painted::Stale;
    }

    /// Call in place of [`Self::paint`], to draw the HUD's parts now and show it all next time.
    #[inline(never)]
    pub fn prepare(&mut self, font: &Font) {
        (self.scene_is_held, self.minimap_is_stale) = (false, true);
        self.update_hud(font, &mut Damage::default());
        self.invalidate();
    }

    /// Brings the screen up to date, and says how much that takes with the caches on.
    #[inline(never)]
    pub fn paint(&mut self, canvas: &mut Canvas, font: &Font) -> FrameKind {
        if self.traces.take_change() {
            self.invalidate();
        }
        self.ambience.direct(&mut self.cast, self.scene.ground);
        let is_held = core::mem::take(&mut self.scene_is_held);
        debug_assert!(
            !is_held || self.painted == Painted::Stale || self.scene == self.painted_scene
        );
        let has_moved = !is_held && self.scene != self.painted_scene;
        self.frames_at_rest = if has_moved { 0 } else { self.frames_at_rest.saturating_add(1) };
        let repaint = self.painted == Painted::Stale || has_moved || self.burst.is_some();
        let sight_moved = self.sight != self.painted_sight.map(|(sight, _)| sight);
        self.minimap_is_stale |= repaint || sight_moved || !self.caching;
        let mut damage = Damage::default();
        self.update_hud(font, &mut damage);

        // A replay can be stopped with speed lines showing, and only then do they stay.
        let redraws_trail = self.trail != self.painted_trail
            || self.trail.is_some()
                && (sight_moved || self.cast.has_changed() || !damage.areas().is_empty());
        if repaint || redraws_trail {
            self.paint_all(canvas);
            self.painted = if self.burst.is_some() { Painted::Stale } else { Painted::OnScreen };
            return FrameKind::CameraMove;
        }
        if self.cast.has_changed() {
            self.update_actors(&mut damage);
        }
        if sight_moved {
            let before = self.sight_bounds();
            self.place_sight();
            damage.add(before.union(&self.sight_bounds()));
        }
        // A scene is worth caching once it has held still for a frame.
        let is_settling = self.painted != Painted::Cached && self.trail.is_none();
        if is_settling {
            let is_last = self.painted == Painted::HalfCached;
            self.painted = if is_last { Painted::Cached } else { Painted::HalfCached };
        }
        match (self.caching, is_settling) {
            (false, _) => self.paint_all(canvas),
            (_, true) => self.fill_layer(canvas, &damage),
            _ => self.repair(canvas, &damage),
        }
        match (is_settling, damage.areas()) {
            (true, _) => FrameKind::CameraMove,
            (_, []) => FrameKind::Still,
            _ => FrameKind::Aiming,
        }
    }

    fn update_hud(&mut self, font: &Font, damage: &mut Damage) {
        if !core::mem::take(&mut self.is_busy) && core::mem::take(&mut self.minimap_is_stale) {
            self.update_minimap();
        }
        if self.values.take_touched() {
            self.hud.update(&self.values, font, damage);
        }
        if !self.caching {
            self.redraw_hud(font);
        }
    }

    #[inline(never)]
    fn redraw_hud(&mut self, font: &Font) {
        self.hud.forget();
        self.hud.update(&self.values, font, &mut Damage::default());
    }

    /// Places the actors that changed, and draws them again in the cached layer.
    #[inline(never)]
    fn update_actors(&mut self, on_screen: &mut Damage) {
        let Some(lens) = &self.lens else { return };
        let mut damage = Damage::default();
        self.cast.find_damage(lens, &mut damage, on_screen);
        if self.painted != Painted::Cached || !self.caching {
            return;
        }
        for &area in damage.areas() {
            self.layer.canvas().within(area, |canvas| {
                canvas.copy(&self.backdrop, area);
                draw_what_stands(canvas, lens, (&self.scene, &self.order), &self.cast);
            });
        }
    }

    /// The screen is in fast memory and the layers are not, so they are drawn there.
    #[inline(never)]
    fn fill_layer(&mut self, screen: &mut Canvas, damage: &Damage) {
        let Some(lens) = &self.lens else { return };
        screen.unmarked(|canvas| {
            if self.painted == Painted::Cached {
                canvas.copy(&self.backdrop, SCREEN);
                draw_what_stands(canvas, lens, (&self.scene, &self.order), &self.cast);
                canvas.copy_to(&mut self.layer);
            } else {
                draw_backdrop(canvas, lens, &self.scene, &self.traces);
                canvas.copy_to(&mut self.backdrop);
                draw_what_stands(canvas, lens, (&self.scene, &self.order), &self.cast);
            }
            if let Some(sight) = &self.sight {
                sight.draw(canvas, lens, &self.scene.layout);
            }
            self.cast.draw_front(canvas, lens);
            self.hud.show(canvas);
        });
        damage.areas().iter().for_each(|&area| screen.mark_changed(area));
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
        self.values.keep(|values| &mut values.minimap, Some(map));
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
        self.order = self.scene.order(lens);
        self.cast.place_all(lens);
        let top = if self.values.rail.is_some() { RAIL.max.y } else { 0 };
        canvas.within(Rect::new(Pixel::new(0, top), SCREEN.max), |canvas| {
            draw_backdrop(canvas, lens, &self.scene, &self.traces);
        });
        draw_what_stands(canvas, lens, (&self.scene, &self.order), &self.cast);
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
        self.painted_trail = self.trail;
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
fn draw_what_stands(
    canvas: &mut Canvas,
    lens: &Lens,
    (scene, order): (&Scene, &DrawOrder),
    cast: &Cast,
) {
    let mut next = 0;
    let mut draw_beyond =
        |canvas: &mut Canvas, depth| cast.draw_beyond(canvas, lens, &mut next, depth);
    draw_beyond(canvas, Metres::MAX);
    scene.draw_pieces(canvas, lens, order, &mut draw_beyond);
    draw_beyond(canvas, Metres::MIN);
}

#[cfg(test)]
mod tests;
