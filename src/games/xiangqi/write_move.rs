//! A move as players write it: the piece, its file, the direction, and how far or to which file.

use super::geometry::{FILES, Point, each};
use super::piece::{BLACK, Kind, Piece, RED};
use super::position::{Move, Position};
use crate::adversarial::Side;
use crate::language::Language;
use crate::notation::named_enum;
use std::cmp::{Ordering, Reverse};

pub(super) const NUMERALS: [char; FILES] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

named_enum! {
    /// How the console writes moves. All are read.
    pub(crate) enum Notation { Iccs = "iccs", Wxf = "wxf", Chinese = "chinese" }
}

/// Each side counts the files from its own right, from 1.
pub(super) fn file_number(side: Side, point: Point) -> usize {
    match side {
        RED => FILES - point.file(),
        BLACK => point.file() + 1,
    }
}

/// The like pieces on each file that has any, from the side's right, and each file from the front.
pub(super) fn files_of(position: &Position, piece: Piece) -> Vec<Vec<Point>> {
    let mut points: Vec<Point> = each(position.points_of(piece)).collect();
    points.sort_by_key(|point| {
        (
            file_number(piece.side, *point),
            Reverse(point.seen_by(piece).rank()),
        )
    });
    let files = points.chunk_by(|one, other| one.file() == other.file());
    files.map(<[Point]>::to_vec).collect()
}

/// The last two signs of a move.
#[derive(PartialEq)]
pub(super) struct Motion {
    /// `Greater` is forward, and `Equal` sideways.
    pub direction: Ordering,
    pub number: usize,
}

impl Motion {
    pub fn of(piece: Piece, Move { from, to }: Move) -> Self {
        let direction = to.seen_by(piece).rank().cmp(&from.seen_by(piece).rank());
        let number = if from.file() == to.file() {
            from.rank().abs_diff(to.rank())
        } else {
            file_number(piece.side, to)
        };
        Self { direction, number }
    }
}

/// A move's piece among its like.
struct Mover {
    piece: Piece,
    file: usize,
    /// From the front of its file, from 0.
    place: usize,
    /// How many on its file it must be told from, itself included.
    on_file: usize,
    /// Whether pawns are doubled on another file too.
    needs_file: bool,
}

impl Mover {
    fn of(position: &Position, from: Point) -> Option<Self> {
        let piece = position.at(from)?;
        let files = files_of(position, piece);
        let own = files.iter().find(|file| file.contains(&from))?;
        // Of two guards on a file, one can only advance and the other only retreat.
        let is_guard = matches!(piece.kind, Kind::Advisor | Kind::Elephant);
        Some(Self {
            piece,
            file: file_number(piece.side, from),
            place: own.iter().position(|point| *point == from)?,
            on_file: if is_guard { 1 } else { own.len() },
            needs_file: files.iter().filter(|file| file.len() > 1).count() > 1,
        })
    }
}

impl Notation {
    /// The one that readers of the thread's language expect.
    pub fn usual() -> Self {
        if Language::current().is_chinese() {
            Self::Chinese
        } else {
            Self::Iccs
        }
    }
}

impl Position {
    /// A move in the usual notation.
    pub fn move_name(&self, chosen: Move) -> String {
        self.write_move(chosen, Notation::usual())
    }

    /// Legal moves that follow one another from here, in the usual notation.
    pub fn write_line(&self, line: &[Move]) -> String {
        let mut position = self.clone();
        let mut names = Vec::new();
        for &chosen in line {
            names.push(position.move_name(chosen));
            position.play(chosen);
        }
        names.join(" ")
    }

    /// A move whose first point is empty can only be written in ICCS.
    pub fn write_move(&self, chosen: Move, notation: Notation) -> String {
        match (Mover::of(self, chosen.from), notation) {
            (Some(mover), Notation::Wxf) => wxf(&mover, &Motion::of(mover.piece, chosen)),
            (Some(mover), Notation::Chinese) => chinese(&mover, &Motion::of(mover.piece, chosen)),
            (None, _) | (_, Notation::Iccs) => chosen.to_string(),
        }
    }
}

fn wxf(mover: &Mover, motion: &Motion) -> String {
    let letter = match mover.piece.kind {
        Kind::Horse => 'H',
        kind => kind.letter(),
    };
    let who = match mover.on_file {
        1 => format!("{letter}{}", mover.file),
        2 if !mover.needs_file => format!("{letter}{}", ['+', '-'][mover.place]),
        _ => format!("{}{}", mover.place + 1, mover.file),
    };
    let direction = match motion.direction {
        Ordering::Greater => '+',
        Ordering::Equal => '=',
        Ordering::Less => '-',
    };
    format!("{who}{direction}{}", motion.number)
}

fn chinese(mover: &Mover, motion: &Motion) -> String {
    let numeral = |number: usize| match mover.piece.side {
        RED => NUMERALS[number - 1],
        BLACK => char::from(b'0' + number as u8),
    };
    let name = mover.piece.character();
    let place = match mover.on_file {
        2 => ['前', '后'][mover.place],
        3 => ['前', '中', '后'][mover.place],
        _ => NUMERALS[mover.place],
    };
    let [first, second] = match mover.on_file {
        1 => [name, numeral(mover.file)],
        _ if mover.needs_file => [place, numeral(mover.file)],
        _ => [place, name],
    };
    let direction = match motion.direction {
        Ordering::Greater => '进',
        Ordering::Equal => '平',
        Ordering::Less => '退',
    };
    String::from_iter([first, second, direction, numeral(motion.number)])
}
