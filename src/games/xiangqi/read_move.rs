//! Reading a move in ICCS (`h2e2`), WXF (`C2=5`) or Chinese (`炮二平五`).

use super::geometry::{GEOMETRY, Point, each};
use super::piece::{Kind, Piece};
use super::position::{Move, Position};
use super::write_move::{Motion, NUMERALS, file_number, files_of};
use crate::notation::{Result, bail, excerpt, normalize};
use std::cmp::Ordering;

/// What one of the four signs of a move says, in either script.
#[derive(Clone, Copy)]
enum Sign {
    Piece(Kind),
    Number(usize),
    /// Forward, sideways or back; or the front, middle or rear piece.
    Way(Ordering),
}

fn sign(symbol: char) -> Option<Sign> {
    if let Some(index) = NUMERALS.iter().position(|numeral| *numeral == symbol) {
        return Some(Sign::Number(index + 1));
    }
    Some(match symbol {
        '1'..='9' => Sign::Number(symbol as usize - '0' as usize),
        '+' | '进' | '進' | '前' => Sign::Way(Ordering::Greater),
        '=' | '.' | '平' | '中' => Sign::Way(Ordering::Equal),
        '-' | '退' | '后' | '後' => Sign::Way(Ordering::Less),
        '帅' | '帥' | '将' | '將' => Sign::Piece(Kind::King),
        '车' | '車' | '俥' => Sign::Piece(Kind::Rook),
        '炮' | '砲' | '包' => Sign::Piece(Kind::Cannon),
        '马' | '馬' | '傌' => Sign::Piece(Kind::Horse),
        '兵' | '卒' => Sign::Piece(Kind::Pawn),
        '仕' | '士' => Sign::Piece(Kind::Advisor),
        '相' | '象' => Sign::Piece(Kind::Elephant),
        letter => Sign::Piece(Kind::from_letter(letter)?),
    })
}

fn iccs(text: &str) -> Option<Move> {
    let point = |file: u8, rank: u8| {
        let is_on_board = (b'a'..=b'i').contains(&file) && rank.is_ascii_digit();
        is_on_board.then(|| Point::new((file - b'a').into(), (rank - b'0').into()))
    };
    match *text.to_ascii_lowercase().as_bytes() {
        [file, rank, to_file, to_rank] | [file, rank, b'-', to_file, to_rank] => Some(Move {
            from: point(file, rank)?,
            to: point(to_file, to_rank)?,
        }),
        _ => None,
    }
}

/// A move in WXF or Chinese.
struct Described {
    piece: Piece,
    /// The pieces that fit its first two signs.
    points: Vec<Point>,
    motion: Motion,
}

impl Position {
    /// Gives only a legal move.
    pub fn read_move(&self, text: &str) -> Result<Move> {
        let text = normalize(text);
        let text = text.trim().trim_end_matches(['!', '?', '#', '+']);
        if let Some(chosen) = iccs(text) {
            self.check_move(chosen)?;
            return Ok(chosen);
        }
        let Some(Described {
            piece,
            points,
            motion,
        }) = self.describe(text)
        else {
            bail!(
                "'{}' is not a move; write one as h2e2, C2=5 or 炮二平五",
                excerpt(text)
            );
        };
        let mut fitting = Vec::new();
        for from in points {
            let moves = each(GEOMETRY.reach(piece, from)).map(|to| Move { from, to });
            fitting.extend(moves.filter(|chosen| Motion::of(piece, *chosen) == motion));
        }
        let Some(&first) = fitting.first() else {
            bail!(
                "{text} does not fit {piece}: none stands there that can go that way",
                text,
                piece
            );
        };
        fitting.retain(|chosen| self.check_move(*chosen).is_ok());
        match fitting[..] {
            [] => self.check_move(first).map(|()| first),
            [only] => Ok(only),
            [one, other, ..] => bail!(
                "{text} could be {one} or {other}; write one of those",
                text,
                one,
                other
            ),
        }
    }

    fn describe(&self, text: &str) -> Option<Described> {
        let [first, second, way, number] = text.chars().collect::<Vec<_>>()[..] else {
            return None;
        };
        let (Sign::Way(direction), Sign::Number(number)) = (sign(way)?, sign(number)?) else {
            return None;
        };
        // WXF's `Pa` to `Pe` are the first to the fifth pawn.
        let lettered = "abcde".find(second.to_ascii_lowercase());
        let signs = match lettered.filter(|_| first.eq_ignore_ascii_case(&'p')) {
            Some(index) => [Sign::Number(index + 1), Sign::Piece(Kind::Pawn)],
            None => [sign(first)?, sign(second)?],
        };
        let kind = match signs {
            [Sign::Piece(kind), _] | [_, Sign::Piece(kind)] => kind,
            _ => Kind::Pawn,
        };
        let piece = Piece::new(self.to_move(), kind);
        Some(Described {
            piece,
            points: self.points_named(piece, signs)?,
            motion: Motion { direction, number },
        })
    }

    fn points_named(&self, piece: Piece, signs: [Sign; 2]) -> Option<Vec<Point>> {
        let files = files_of(self, piece);
        let doubled = files.iter().filter(|file| file.len() > 1);
        let numbered = |number| {
            files
                .iter()
                .filter(move |file| file_number(piece.side, file[0]) == number)
        };
        Some(match signs {
            [Sign::Piece(_), Sign::Number(file)] => numbered(file).flatten().copied().collect(),
            [Sign::Piece(_), Sign::Way(end)] | [Sign::Way(end), Sign::Piece(_)] => {
                doubled.filter_map(|file| at_end(file, end)).collect()
            }
            [Sign::Way(end), Sign::Number(file)] => numbered(file)
                .filter_map(|file| at_end(file, end))
                .collect(),
            [Sign::Number(place), Sign::Number(file)] => numbered(file)
                .filter_map(|file| file.get(place - 1))
                .copied()
                .collect(),
            [Sign::Number(place), Sign::Piece(_)] => doubled
                .flatten()
                .nth(place - 1)
                .copied()
                .into_iter()
                .collect(),
            [Sign::Piece(_), Sign::Piece(_)] | [Sign::Way(_) | Sign::Number(_), Sign::Way(_)] => {
                return None;
            }
        })
    }
}

/// The front, middle or rear piece of a file.
fn at_end(file: &[Point], end: Ordering) -> Option<Point> {
    match (end, file) {
        (Ordering::Greater, [front, ..]) => Some(*front),
        (Ordering::Equal, [_, middle, _]) => Some(*middle),
        (Ordering::Less, [.., rear]) => Some(*rear),
        _ => None,
    }
}
