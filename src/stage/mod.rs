//! The pitch on screen. Screens say what should show, and the stage paints only what changed.

mod frame_kind;

pub use frame_kind::FrameKind;

use crate::gfx::{Canvas, Font, Layer, Rect, SCREEN};
use crate::hud::{self, Damage, Hud, Minimap};
use crate::view::{Burst, Scene, Sight, Trail};
use crate::world::pitch::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Painted {
    /// The screen shows something else, or an effect that must be wiped.
    Stale,
    OnScreen,
    /// On the screen, and in the cached layer too.
    Cached,
}

pub struct Stage {
    pub scene: Scene,
    /// Whose end is at the bottom of the minimap.
    pub side: Side,
    pub sight: Option<Sight>,
    pub trail: Option<Trail>,
    pub burst: Option<Burst>,
    /// The stage fills in the minimap itself.
    pub values: hud::Values,
    /// Off for the benchmark's baseline, which paints every frame from scratch.
    pub caching: bool,

    painted: Painted,
    painted_scene: Scene,
    painted_sight: Option<(Sight, [Rect; 3])>,
    layer: Layer,
    hud: Hud,
}

impl Stage {
    pub const fn new() -> Self {
        Self {
            scene: Scene::EMPTY,
            side: Side::A,
            sight: None,
            trail: None,
            burst: None,
            values: hud::Values::HIDDEN,
            caching: true,
            painted: Painted::Stale,
            painted_scene: Scene::EMPTY,
            painted_sight: None,
            layer: Layer::new(),
            hud: Hud::new(),
        }
    }

    /// Takes down all but the scene, the rail and the minimap.
    pub fn clear(&mut self) {
        (self.sight, self.trail, self.burst) = (None, None, None);
        self.values.clear_plaques();
    }

    /// Call when something else has drawn on the screen.
    pub fn invalidate(&mut self) {
        self.painted = Painted::Stale;
    }

    /// Brings the screen up to date, and says how much that took.
    #[inline(never)]
    pub fn paint(&mut self, canvas: &mut Canvas, font: &Font) -> FrameKind {
        if !self.caching {
            self.invalidate();
            self.hud.forget();
        }
        let repaint = self.painted == Painted::Stale || self.scene != self.painted_scene;
        let sight_moved = self.sight != self.painted_sight.map(|(sight, _)| sight);
        if repaint || sight_moved {
            self.update_minimap();
        }
        let mut damage = Damage::default();
        self.hud.update(&self.values, font, &mut damage);

        if repaint || self.trail.is_some() || self.burst.is_some() {
            self.paint_all(canvas);
            return FrameKind::CameraMove;
        }
        // A scene is worth caching once it has held still for a frame.
        let settling = self.painted != Painted::Cached;
        if settling {
            self.scene.draw(&mut self.layer.canvas(), &self.scene.camera.lens());
            self.painted = Painted::Cached;
        }
        if sight_moved {
            let before = self.sight_bounds();
            self.place_sight();
            damage.add(before.union(&self.sight_bounds()));
        }
        self.repair(canvas, &damage);
        match (settling, damage.areas()) {
            (true, _) => FrameKind::CameraMove,
            (_, []) => FrameKind::Still,
            _ => FrameKind::Aiming,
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
        let lens = self.scene.camera.lens();
        self.scene.draw(canvas, &lens);
        if let Some(sight) = &self.sight {
            sight.draw(canvas, &lens, &self.scene.layout);
        }
        if let Some(trail) = &self.trail {
            trail.draw(canvas, &lens);
        }
        if let Some(burst) = &self.burst {
            burst.draw(canvas, &lens);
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
        for &area in damage.areas() {
            canvas.within(area, |canvas| {
                canvas.copy(&self.layer, area);
                if let Some((sight, _)) = self
                    .painted_sight
                    .filter(|(_, bounds)| bounds.iter().any(|part| part.intersects(&area)))
                {
                    sight.draw(canvas, &self.scene.camera.lens(), &self.scene.layout);
                }
                self.hud.show(canvas);
            });
        }
    }
}
