//! A position as PDN writes it: `B:W21-32:B1-12`.

use super::position::Position;
use super::squares::{BLACK, Square, Squares, WHITE, crowning_row, each, side_name};
use crate::adversarial::Side;
use crate::notation::{Result, bail, error, excerpt};
use crate::text::joined;

const MOST_PIECES: u32 = 12;

fn form() -> &'static str {
    phrase!("write the side to move and each side's squares, as B:W21,K22:B1-4")
}

pub(super) fn read(text: &str) -> Result<Position> {
    let text = text.split_whitespace().collect::<String>().to_uppercase();
    let parts: Vec<&str> = text.trim_end_matches('.').split(':').collect();
    let (mover, white, black) = match parts[..] {
        [mover, white, black] if white.starts_with('W') && black.starts_with('B') => {
            (mover, white, black)
        }
        [mover, black, white] if white.starts_with('W') && black.starts_with('B') => {
            (mover, white, black)
        }
        _ => bail!("'{}' is not a FEN; {form}", excerpt(&text), form = form()),
    };
    let mut position = Position {
        own: 0,
        other: 0,
        kings: 0,
        mover: BLACK,
    };
    position.other = read_pieces(&white[1..], WHITE, &mut position)?;
    position.own = read_pieces(&black[1..], BLACK, &mut position)?;
    match mover {
        "B" => Ok(position),
        "W" => Ok(position.passed()),
        _ => bail!("'{}' is not B or W; {form}", excerpt(mover), form = form()),
    }
}

pub(super) fn read_square(text: &str) -> Result<Square> {
    let square = text.parse().ok().and_then(Square::numbered);
    square.ok_or_else(|| error!("'{}' is not a square; they are 1 to 32", excerpt(text)))
}

/// Gives the side's squares, and marks its kings in `position`.
fn read_pieces(list: &str, side: Side, position: &mut Position) -> Result<Squares> {
    let name = side_name(side);
    let mut pieces = 0;
    for item in list.split(',').filter(|item| !item.is_empty()) {
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let first = read_square(first)?;
        let last = read_square(last)?;
        if last.index() < first.index() {
            bail!(
                "{first}-{last} runs backward; write {last}-{first}",
                first,
                last
            );
        }
        for square in (first.index()..=last.index()).map(Square::nth) {
            if (pieces | position.other) & square.bit() != 0 {
                bail!("square {square} is given twice; remove one of them", square);
            }
            if item.starts_with('K') {
                position.kings |= square.bit();
            } else if crowning_row(side) & square.bit() != 0 {
                bail!(
                    "{name}'s man on {square} would have been crowned; write K{square}",
                    name,
                    square
                );
            }
            pieces |= square.bit();
        }
    }
    let count = pieces.count_ones();
    if count > MOST_PIECES {
        bail!(
            "{name} has {count} pieces, and a side has at most {MOST_PIECES}",
            name,
            count,
            MOST_PIECES
        );
    }
    Ok(pieces)
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let piece = |square: Square| match self.kings & square.bit() {
            0 => square.to_string(),
            _ => format!("K{square}"),
        };
        let list = |side| joined(each(self.pieces_of(side)).map(piece), ",");
        let mover = if self.mover == BLACK { 'B' } else { 'W' };
        write!(f, "{mover}:W{}:B{}", list(WHITE), list(BLACK))
    }
}
