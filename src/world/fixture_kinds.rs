//! The table of what can stand on the lawn. docs/architecture.md says how to add a kind.

use crate::base::sound::Sound;
use crate::base::space::Metres;
use crate::world::pitch;

/// All that the physics, the sound and the picture know of a fixture.
#[derive(Debug, PartialEq)]
pub struct FixtureKind {
    /// That of its constant.
    pub name: &'static str,
    pub form: FixtureForm,
    /// Its usual size. Of a gate or a pane, the length and height are the opening's.
    pub length: Metres,
    pub width: Metres,
    pub height: Metres,
    pub material: Material,
    /// Of a soft knock, and of a hard one.
    pub sounds: [Sound; 2],
    pub carving: Carving,
}

impl FixtureKind {
    pub const ALL: [&Self; 10] = [
        Self::STAKE,
        Self::WALL,
        Self::PLANK_WALL,
        Self::FENCE,
        Self::GATE,
        Self::BARREL,
        Self::STUMP,
        Self::TABLE,
        Self::BALE,
        Self::PANE,
    ];

    pub const STAKE: &Self = &Self {
        name: "STAKE",
        form: FixtureForm::Whole(FixtureShape::Post),
        length: 2.0 * pitch::STAKE_RADIUS,
        width: 2.0 * pitch::STAKE_RADIUS,
        height: pitch::STAKE_HEIGHT,
        material: Material::WOOD,
        sounds: [Sound::StakeSoft, Sound::StakeHard],
        carving: Carving::Timber,
    };
    pub const WALL: &Self = &Self {
        name: "WALL",
        form: FixtureForm::Whole(FixtureShape::Box),
        length: 1.2,
        width: 0.12,
        height: 0.45,
        material: Material { friction: 0.45, restitution: 0.7, banks: true },
        sounds: [Sound::StoneSoft, Sound::StoneHard],
        carving: Carving::Stones,
    };
    pub const PLANK_WALL: &Self = &Self {
        name: "PLANK_WALL",
        form: FixtureForm::Whole(FixtureShape::Box),
        length: 1.6,
        width: 0.06,
        height: 0.7,
        material: Material { friction: 0.35, restitution: 0.88, banks: true },
        sounds: PLANK,
        carving: Carving::Planks,
    };
    /// Its pickets are too close for a baton, so to the physics it is a board.
    pub const FENCE: &Self = &Self {
        name: "FENCE",
        form: FixtureForm::Whole(FixtureShape::Box),
        length: 1.6,
        width: 0.04,
        height: 0.5,
        material: Material { friction: 0.5, restitution: 0.25, banks: false },
        sounds: [Sound::PicketSoft, Sound::PicketHard],
        carving: Carving::Pickets,
    };
    pub const GATE: &Self = &Self {
        name: "GATE",
        form: FixtureForm::Gate,
        length: 0.7,
        width: 0.07,
        height: 0.7,
        material: Material::TIMBER,
        sounds: PLANK,
        carving: Carving::Timber,
    };
    pub const BARREL: &Self = &Self {
        name: "BARREL",
        form: FixtureForm::Whole(FixtureShape::Cylinder),
        length: 0.44,
        width: 0.44,
        height: 0.6,
        material: Material { friction: 0.4, restitution: 0.75, banks: true },
        sounds: [Sound::BarrelSoft, Sound::BarrelHard],
        carving: Carving::Staves,
    };
    pub const STUMP: &Self = &Self {
        name: "STUMP",
        form: FixtureForm::Whole(FixtureShape::Cylinder),
        length: 0.4,
        width: 0.4,
        height: 0.25,
        material: Material { friction: 0.5, restitution: 0.35, banks: false },
        sounds: [Sound::StumpSoft, Sound::StumpHard],
        carving: Carving::Bark,
    };
    pub const TABLE: &Self = &Self {
        name: "TABLE",
        form: FixtureForm::Table,
        length: 0.9,
        width: 0.5,
        height: 0.45,
        material: Material::TIMBER,
        sounds: PLANK,
        carving: Carving::Timber,
    };
    pub const BALE: &Self = &Self {
        name: "BALE",
        form: FixtureForm::Whole(FixtureShape::Box),
        length: 0.8,
        width: 0.4,
        height: 0.4,
        material: Material { friction: 0.9, restitution: 0.02, banks: false },
        sounds: [Sound::StrawSoft, Sound::StrawHard],
        carving: Carving::Straw,
    };
    /// The material and the sounds are its frame's.
    pub const PANE: &Self = &Self {
        name: "PANE",
        form: FixtureForm::Pane,
        length: 0.6,
        width: 0.04,
        height: 0.6,
        material: Material::TIMBER,
        sounds: [Sound::PicketSoft, Sound::PicketHard],
        carving: Carving::Timber,
    };
}

const PLANK: [Sound; 2] = [Sound::PlankSoft, Sound::PlankHard];

/// The parts that a fixture is put together from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureForm {
    Whole(FixtureShape),
    /// Two posts and a bar.
    Gate,
    /// The same, with glass between them.
    Pane,
    /// Four legs and a top.
    Table,
}

/// Of one part. Every shape is upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureShape {
    Box,
    /// Flat on top, so that things can stand on it.
    Cylinder,
    /// A thin cylinder with a round head. It is drawn black, with a painted cap.
    Post,
}

/// Friction and bounce, for a piece that hits it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub friction: f32,
    pub restitution: f32,
    /// Whether its side throws a piece back as if it had come flat on, whichever end came first.
    pub banks: bool,
}

impl Material {
    pub const WOOD: Self = Self { friction: 0.25, restitution: 0.72, banks: false };
    const TIMBER: Self = Self { friction: 0.45, restitution: 0.45, banks: false };
}

/// How a part is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carving {
    Timber,
    Stones,
    Planks,
    Pickets,
    Straw,
    Glass,
    Staves,
    Bark,
}
