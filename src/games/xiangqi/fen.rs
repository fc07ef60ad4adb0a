//! A position as one line: the ranks from Black's end, and the side to move.

use super::geometry::{FILES, Point, RANKS};
use super::piece::{BLACK, Piece, RED};
use super::position::Position;
use crate::notation::{Result, bail, excerpt};

pub(super) const OPENING: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

pub(super) struct Fen {
    pub position: Position,
    /// The plies since the last capture.
    pub quiet_plies: u16,
}

pub(super) fn read(text: &str) -> Result<Fen> {
    let mut fields = text.split_whitespace();
    let ranks: Vec<&str> = fields.next().unwrap_or_default().split('/').collect();
    if ranks.len() != RANKS {
        let count = ranks.len();
        bail!(
            "a FEN has {RANKS} ranks with / between them, and this one has {count}",
            RANKS,
            count
        );
    }
    let mut position = Position::empty();
    for (rank, row) in ranks.into_iter().rev().enumerate() {
        read_rank(row, rank, &mut position)?;
    }
    match fields.next().unwrap_or("w") {
        "w" | "W" | "r" | "R" => {}
        "b" | "B" => position.pass_turn(),
        other => bail!("'{}' is no side to move; write w or b", excerpt(other)),
    }
    position.check()?;
    Ok(Fen {
        position,
        quiet_plies: fields.find_map(|field| field.parse().ok()).unwrap_or(0),
    })
}

fn read_rank(row: &str, rank: usize, position: &mut Position) -> Result<()> {
    let mut file = 0;
    for symbol in row.chars() {
        if let Some(gap) = symbol.to_digit(10) {
            file += gap as usize;
            continue;
        }
        let Some(piece) = Piece::from_letter(symbol) else {
            bail!(
                "'{symbol}' in '{}' is no piece; use K, A, B, N, R, C or P",
                excerpt(row),
                symbol
            );
        };
        if file < FILES {
            position.put(Point::new(file, rank), Some(piece));
        }
        file += 1;
    }
    if file != FILES {
        bail!(
            "rank {rank} ('{}') must have {FILES} points, not {file}",
            excerpt(row),
            rank,
            FILES,
            file
        );
    }
    Ok(())
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows: Vec<String> = (0..RANKS).rev().map(|rank| row(self, rank)).collect();
        let side = match self.to_move() {
            RED => 'w',
            BLACK => 'b',
        };
        write!(f, "{} {side}", rows.join("/"))
    }
}

fn row(position: &Position, rank: usize) -> String {
    let pieces: Vec<_> = (0..FILES)
        .map(|file| position.at(Point::new(file, rank)))
        .collect();
    let mut row = String::new();
    for run in pieces.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match run[0] {
            Some(piece) => row.push(piece.letter()),
            None => row += &run.len().to_string(),
        }
    }
    row
}
