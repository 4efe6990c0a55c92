//! A game with made-up outcomes in place of the physics. A attacks unless a test says otherwise.

pub use crate::base::space::Spot;
use crate::base::space::{self, Vector};
pub use crate::rules::*;
pub use crate::world::pieces::{Kind, Outcome, Piece, PieceSet, Pose};
pub use crate::world::pitch::Side::{self, A, B};

use super::invariants;

pub const KING: Piece = Piece::KING;
pub const ACROSS: f32 = 0.0;
pub const ALONG: f32 = 90.0;

pub fn lying(x: f32, y: f32, degrees: f32) -> Pose {
    Pose::lying(Kind::Kubb, Spot::new(x, y), degrees.to_radians())
}

pub fn standing(x: f32, y: f32) -> Pose {
    Pose::standing(Kind::Kubb, Spot::new(x, y), 0.0)
}

pub fn baton_at(x: f32, y: f32, degrees: f32) -> Pose {
    Pose::lying(Kind::Baton, Spot::new(x, y), degrees.to_radians())
}

pub fn millimetres(spot: Spot) -> (i32, i32) {
    ((spot.x * 1000.0).round() as i32, (spot.y * 1000.0).round() as i32)
}

pub fn set<const N: usize>(pieces: [Piece; N]) -> PieceSet {
    pieces.into_iter().collect()
}

pub struct Table {
    pub game: Game,
    pub record: Record,
    pub survey: Survey,
}

impl Table {
    pub fn start(options: Options, first: Option<Side>) -> Self {
        let mut game = Game::new();
        game.start(options, first);
        Self { game, record: Record::new(), survey: Survey::NONE }
    }

    pub fn new() -> Self {
        Self::start(Options::TOURNAMENT, Some(A))
    }

    /// A has one base kubb, at (0, 0), and B `base`.
    pub fn with(options: Options, base: u8, field: &[(f32, f32)], in_hand: u8) -> Self {
        let field: Vec<Spot> = field.iter().map(|&spot| spot.into()).collect();
        let position = Position {
            options,
            base_kubbs: PerSide([1, base]),
            field_kubbs: &field,
            in_hand,
            ..Position::BARE
        };
        let mut table = Self::new();
        table.game.arrange(&position).unwrap();
        table
    }

    pub fn arranged(base: u8, field: &[(f32, f32)], in_hand: u8) -> Self {
        Self::with(Options::TOURNAMENT, base, field, in_hand)
    }

    pub fn at(&self, x: f32, y: f32) -> Piece {
        let there =
            |(_, pose): &(Piece, &Pose)| millimetres(pose.spot()) == millimetres((x, y).into());
        self.game.layout().placed().find(there).expect("no piece is there").0
    }

    pub fn pose(&self, piece: Piece) -> Pose {
        self.game.layout()[piece].expect("the piece is not on the ground")
    }

    pub fn spot(&self, piece: Piece) -> (i32, i32) {
        millimetres(self.pose(piece).spot())
    }

    #[track_caller]
    pub fn assert_stands(&self, piece: Piece, x: f32, y: f32) {
        assert_eq!(self.spot(piece), millimetres(Spot::new(x, y)));
        assert!(self.pose(piece).long_axis().z > 0.9999, "{piece:?} is not upright");
    }

    /// The turn so far, as on a sheet.
    pub fn line(&self) -> String {
        self.game.turn_so_far().to_string()
    }

    /// A throw that lands far off the pitch and does nothing, until it is told otherwise.
    pub fn throw(&mut self) -> StagedThrow<'_> {
        let piece = self.game.piece_to_throw().expect("no throw is due");
        let mut outcome = Outcome { rest: *self.game.layout(), ..Outcome::NOTHING };
        outcome.rest[piece] =
            Some(Pose::lying(piece.kind(), Spot::new(5.0, piece.index() as f32), 0.0));
        StagedThrow { table: self, piece, outcome, legality: Legality::Legal, clock: 1.0 }
    }

    /// Throws the next piece to rest in a pose, and names it.
    pub fn land(&mut self, pose: Pose) -> Piece {
        let throw = self.throw().lands(pose);
        let piece = throw.piece;
        throw.judge();
        piece
    }

    pub fn miss(&mut self) -> Verdict {
        self.throw().judge()
    }

    /// One baton fells the first few live targets.
    pub fn fell(&mut self, count: usize) -> Verdict {
        let targets = self.game.targets();
        targets.iter().take(count).fold(self.throw(), StagedThrow::fells).judge()
    }

    pub fn end_turn(&mut self) {
        while self.game.phase() != Phase::TurnOver {
            self.miss();
        }
        self.game.next_turn().unwrap();
        invariants::hold(&self.game);
    }

    /// Lands every kubb in hand upright, in a row a metre short of the far baseline.
    pub fn throw_in_all(&mut self) {
        while let Phase::ThrowIn { kubb, .. } = self.game.phase() {
            let x = kubb.index() as f32 * 0.4 - 1.9;
            self.land(standing(x, if self.game.attacker() == A { 7.0 } else { 1.0 }));
        }
    }

    pub fn raise_all(&mut self) {
        while let Some((kubb, end)) = self.game.suggest_raising() {
            self.game.raise(kubb, end).unwrap();
            invariants::hold(&self.game);
        }
    }
}

pub struct StagedThrow<'a> {
    table: &'a mut Table,
    pub piece: Piece,
    pub outcome: Outcome,
    legality: Legality,
    clock: f32,
}

impl StagedThrow<'_> {
    pub fn lands(self, pose: Pose) -> Self {
        let piece = self.piece;
        self.moves(piece, pose)
    }

    pub fn moves(mut self, piece: Piece, pose: Pose) -> Self {
        self.outcome.rest[piece] = Some(pose);
        self
    }

    /// Each piece goes level a tenth of a second after the last.
    pub fn levels(mut self, piece: Piece) -> Self {
        self.clock += 0.1;
        self.outcome.levelled[piece] = Some(self.clock);
        self
    }

    pub fn fells(self, piece: Piece) -> Self {
        let spot = self.table.pose(piece).spot() + space::Offset::new(0.0, 0.2);
        self.levels(piece).moves(piece, Pose::lying(piece.kind(), spot, ALONG.to_radians()))
    }

    /// Leaves a piece on its spot, tipped towards +x.
    pub fn tilts(self, piece: Piece, degrees: f32) -> Self {
        let rotation = space::turn_about(Vector::new(0.0, 1.0, 0.0), degrees.to_radians());
        let pose = Pose { rotation, ..self.table.pose(piece) };
        self.moves(piece, pose)
    }

    pub fn touches(mut self, piece: Piece) -> Self {
        self.outcome.touched.insert(piece);
        self
    }

    pub fn ruled(self, legality: Legality) -> Self {
        Self { legality, ..self }
    }

    pub fn judge(self) -> Verdict {
        let Table { game, record, survey } = self.table;
        let preview = game.preview(&self.outcome, self.legality).unwrap();
        let from = Spot::new(0.0, game.attacker().baseline());
        let verdict = survey.judge(game, from, &self.outcome, self.legality).unwrap();
        assert_eq!((preview.counted, preview.mark), (verdict.counted, verdict.mark));
        invariants::explained(&verdict);
        invariants::hold(game);
        record.note(game);
        verdict
    }
}
