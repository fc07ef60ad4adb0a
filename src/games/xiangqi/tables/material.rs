//! The pieces of an ending, such as `KRvKAAEE`.

use crate::adversarial::Side;
use crate::games::xiangqi::piece::{BLACK, Kind, Piece, RED, side_name};
use crate::games::xiangqi::position::Position;
use crate::notation::{Result, bail, excerpt, normalize};

/// How many there are of each piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Material([u8; Piece::COUNT]);

impl Material {
    pub fn of(position: &Position) -> Self {
        let mut counts = [0; Piece::COUNT];
        for piece in Piece::all() {
            counts[piece.index()] = position.points_of(piece).count_ones() as u8;
        }
        Self(counts)
    }

    pub fn read(text: &str) -> Result<Self> {
        let name = normalize(text).trim().to_ascii_uppercase();
        let Some((red, black)) = name.split_once('V') else {
            bail!(
                "'{}' is no ending; write Red's pieces, v and Black's, as in KRvKAAEE",
                excerpt(text)
            );
        };
        let mut material = Self([0; Piece::COUNT]);
        material.read_side(red, RED)?;
        material.read_side(black, BLACK)?;
        Ok(material)
    }

    fn read_side(&mut self, letters: &str, side: Side) -> Result<()> {
        let name = side_name(side);
        for letter in letters.chars() {
            let Some(kind) = Kind::from_letter(letter) else {
                bail!("'{letter}' is no piece; use K, R, C, N, P, A or E", letter);
            };
            let count = &mut self.0[Piece::new(side, kind).index()];
            if u32::from(*count) == kind.most() {
                bail!(
                    "{name} has too many {}s: a side starts with {count}",
                    Piece::new(side, kind).name(),
                    name,
                    count
                );
            }
            *count += 1;
        }
        if self.count(Piece::new(side, Kind::King)) == 0 {
            bail!(
                "{name} has no king; begin each side with K, as in KRvKAAEE",
                name
            );
        }
        Ok(())
    }

    pub fn count(self, piece: Piece) -> usize {
        self.0[piece.index()].into()
    }

    /// The pieces that it has, other than the kings.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::all().filter(move |piece| piece.kind != Kind::King && self.count(*piece) > 0)
    }

    pub fn without(mut self, piece: Piece) -> Self {
        self.0[piece.index()] -= 1;
        self
    }

    /// With the colours changed.
    pub fn flipped(mut self) -> Self {
        self.0.rotate_left(Kind::ALL.len());
        self
    }

    /// Whether captures can lead from this ending to `other`.
    pub fn includes(self, other: Self) -> bool {
        Piece::all().all(|piece| self.count(piece) >= other.count(piece))
    }

    /// The rules against perpetual checks and chases can matter only then.
    pub fn both_sides_attack(self) -> bool {
        let attacks = |side| {
            self.pieces()
                .any(|piece| piece.side == side && piece.kind.is_attacker())
        };
        attacks(RED) && attacks(BLACK)
    }

    /// Every ending that it includes, each after those that it includes in turn. It is the last.
    pub fn with_sub_endings(self) -> Vec<Self> {
        let mut endings = vec![self];
        for piece in self.pieces() {
            for index in 0..endings.len() {
                let mut smaller = endings[index];
                while smaller.count(piece) > 0 {
                    smaller = smaller.without(piece);
                    endings.push(smaller);
                }
            }
        }
        endings.sort();
        endings
    }
}

impl std::fmt::Display for Material {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let letters = |side| -> String {
            let repeated =
                |kind: Kind| std::iter::repeat_n(kind.letter(), self.count(Piece::new(side, kind)));
            Kind::ALL.into_iter().flat_map(repeated).collect()
        };
        f.pad(&format!("{}v{}", letters(RED), letters(BLACK)))
    }
}
