//! The actors on the stage, and where each was last painted.

use crate::base::space::Metres;
use crate::gfx::{Canvas, Damage, Rect, SCREEN, rect};
use crate::view::{self, Actor, Lens, Plane};

macro_rules! kinds_of_actor {
    ($($kind:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum AnyActor {
            $($kind(view::$kind),)*
        }

        impl AnyActor {
            fn actor(&self) -> &dyn Actor {
                match self {
                    $(Self::$kind(actor) => actor,)*
                }
            }
        }

        $(impl From<view::$kind> for AnyActor {
            fn from(actor: view::$kind) -> Self {
                Self::$kind(actor)
            }
        })*
    };
}

kinds_of_actor! {
    Prop,
    Figure,
    Forearm,
    Bystander,
    Onlooker,
    Overlay,
    AimArc,
    Pointer,
}

/// Each role is played by one actor at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Numbered from 0, below [`Role::AMBIENT`].
    Ambient(u8),
    /// Numbered from 0, below [`Role::ONLOOKERS`].
    Onlooker(u8),
    /// Whoever waits at the far end. Numbered from 0, below [`Role::RIVALS`].
    Rival(u8),
    AimArc,
    Pointer,
    /// The computer player, at the near end.
    Thrower,
    /// The owner's own, which hangs from the rail.
    Pennant,
    Arm,
}

const ROLES: usize = Role::Arm.index() + 1;

impl Role {
    pub const AMBIENT: u8 = 6;
    pub const ONLOOKERS: u8 = 8;
    pub const RIVALS: u8 = 6;
    const NUMBERED: u8 = Self::AMBIENT + Self::ONLOOKERS + Self::RIVALS;

    const fn index(self) -> usize {
        (match self {
            Self::Ambient(number) => {
                debug_assert!(number < Self::AMBIENT);
                number % Self::AMBIENT
            }
            Self::Onlooker(number) => {
                debug_assert!(number < Self::ONLOOKERS);
                Self::AMBIENT + number % Self::ONLOOKERS
            }
            Self::Rival(number) => Self::AMBIENT + Self::ONLOOKERS + number % Self::RIVALS,
            Self::AimArc => Self::NUMBERED,
            Self::Pointer => Self::NUMBERED + 1,
            Self::Thrower => Self::NUMBERED + 2,
            Self::Pennant => Self::NUMBERED + 3,
            Self::Arm => Self::NUMBERED + 4,
        }) as usize
    }
}

#[derive(Clone, Copy)]
struct Casting {
    actor: Option<AnyActor>,
    /// As last placed.
    bounds: Rect,
    plane: Plane,
}

impl Casting {
    /// The farthest is drawn first.
    fn depth(&self) -> Metres {
        match self.plane {
            Plane::Scenery => Metres::INFINITY,
            Plane::Standing(depth) => depth,
            Plane::Front => Metres::NEG_INFINITY,
        }
    }
}

pub struct Cast {
    members: [Casting; ROLES],
    /// The members that are on the screen, as last placed.
    far_to_near: heapless::Vec<u8, ROLES>,
    /// A bit for each of those.
    in_view: u32,
    /// The same for the roles that are played, and those changed since they were placed.
    played: u32,
    changed: u32,
}

impl Cast {
    pub(super) const fn new() -> Self {
        let absent = Casting { actor: None, bounds: rect(0, 0, 0, 0), plane: Plane::Front };
        Self {
            members: [absent; _],
            far_to_near: heapless::Vec::new(),
            in_view: 0,
            played: 0,
            changed: 0,
        }
    }

    /// An actor stays until it is replaced or hidden. Showing an equal one repaints nothing.
    pub fn show(&mut self, role: Role, actor: impl Into<AnyActor>) {
        self.set(role, Some(actor.into()));
    }

    pub fn hide(&mut self, role: Role) {
        self.set(role, None);
    }

    /// Sends off whoever an earlier screen left on the stage.
    pub fn dismiss_people(&mut self) {
        let onlookers = (0..Role::ONLOOKERS).map(Role::Onlooker);
        onlookers
            .chain((0..Role::RIVALS).map(Role::Rival))
            .chain([Role::Thrower])
            .for_each(|role| self.hide(role));
    }

    fn set(&mut self, role: Role, actor: Option<AnyActor>) {
        let member = &mut self.members[role.index()];
        if member.actor != actor {
            member.actor = actor;
            self.changed |= 1 << role.index();
            self.played =
                self.played & !(1 << role.index()) | u32::from(actor.is_some()) << role.index();
        }
    }

    /// As last painted. Moving an actor who is not would cost a still frame much, for nothing.
    pub const fn is_in_view(&self, role: Role) -> bool {
        self.in_view >> role.index() & 1 == 1
    }

    pub(super) fn is_played_by(&self, role: Role, actor: impl Into<AnyActor>) -> bool {
        self.members[role.index()].actor == Some(actor.into())
    }

    pub(super) fn has_changed(&self) -> bool {
        self.changed != 0
    }

    /// Places every actor for a new lens.
    #[inline(never)]
    pub(super) fn place_all(&mut self, lens: &Lens) {
        self.changed |= self.played;
        self.place_changed(lens, &mut |_, _| {});
    }

    /// Adds what the changed actors covered or cover to `screen`, and to `scene` unless in front.
    #[inline(never)]
    pub(super) fn find_damage(&mut self, lens: &Lens, scene: &mut Damage, screen: &mut Damage) {
        self.place_changed(lens, &mut |area, in_front| {
            screen.add(area);
            if !in_front {
                scene.add(area);
            }
        });
    }

    fn place_changed(&mut self, lens: &Lens, damaged: &mut dyn FnMut(Rect, bool)) {
        for index in numbers_in(core::mem::take(&mut self.changed)) {
            let member = &mut self.members[usize::from(index)];
            let before = (member.bounds, member.plane == Plane::Front);
            (member.bounds, member.plane) = member
                .actor
                .as_ref()
                .map(AnyActor::actor)
                .map_or((Rect::zero(), member.plane), |actor| {
                    (actor.bounds(lens), actor.plane(lens))
                });
            let after = (member.bounds, member.plane == Plane::Front);
            if before.1 == after.1 && before.0.intersects(&after.0) {
                damaged(before.0.union(&after.0), after.1);
            } else {
                damaged(before.0, before.1);
                damaged(after.0, after.1);
            }
        }
        self.far_to_near.clear();
        self.in_view = 0;
        for index in numbers_in(self.played) {
            let member = &self.members[usize::from(index)];
            if !member.bounds.is_empty() && member.bounds.intersects(&SCREEN) {
                self.in_view |= 1 << index;
                let is_behind =
                    |&other: &u8| self.members[usize::from(other)].depth() >= member.depth();
                let _has_room =
                    self.far_to_near.insert(self.far_to_near.partition_point(is_behind), index);
            }
        }
    }

    /// Draws, from far to near, the actors from the `next` on that stand farther than `depth`.
    #[inline(never)]
    pub(super) fn draw_beyond(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        next: &mut usize,
        depth: Metres,
    ) {
        while let Some(&index) = self.far_to_near.get(*next)
            && let member = &self.members[usize::from(index)]
            && member.depth() > depth
        {
            Self::draw(member, canvas, lens);
            *next += 1;
        }
    }

    pub(super) fn draw_front(&self, canvas: &mut Canvas, lens: &Lens) {
        let members = self.far_to_near.iter().map(|&index| &self.members[usize::from(index)]);
        for member in members.filter(|member| member.plane == Plane::Front) {
            Self::draw(member, canvas, lens);
        }
    }

    fn draw(member: &Casting, canvas: &mut Canvas, lens: &Lens) {
        if let Some(actor) = &member.actor {
            canvas.within(member.bounds, |canvas| actor.actor().draw(canvas, lens));
        }
    }
}

fn numbers_in(mut set: u32) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
