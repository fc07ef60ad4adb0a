//! A problem as it is given, and the target and the region that it comes to.

use super::board::{Board, Colour, Point};
use super::points;
use super::rules::{Illegal, Move, Position, Terms};
use crate::notation::{Result, bail};

/// A space with no more empty points than this is an enclosure, even if the rest has fewer.
const SMALL_SPACE: usize = 30;
/// The liberties that take a string out of a ladder or a net.
const USUAL_ESCAPE: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Region {
    All,
    Points(Vec<Point>),
}

/// What is `None` is worked out from the board.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Problem {
    pub name: Option<String>,
    pub start: Position,
    pub target: Option<Point>,
    pub region: Option<Region>,
    pub escape: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum RegionKind {
    Given,
    /// All that the attacker's wall encloses.
    Enclosure,
    WholeBoard,
}

/// A problem with nothing left open.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fight {
    pub terms: Terms,
    pub start: Position,
    pub is_target_guessed: bool,
    pub region_kind: RegionKind,
}

impl Problem {
    pub fn new(board: Board, turn: Colour) -> Self {
        Self {
            name: None,
            start: Position {
                board,
                turn,
                ban: None,
            },
            target: None,
            region: None,
            escape: None,
        }
    }

    /// Plays a move of a record, which may be anywhere on the board.
    pub fn play(&mut self, chosen: Move) -> Result<()> {
        self.start = checked(&self.start, chosen, self.start.after(chosen))?;
        Ok(())
    }

    pub fn fight(&self) -> Result<Fight> {
        let board = &self.start.board;
        refuse_breathless(board)?;
        refuse_false_ban(&self.start)?;
        let target = match self.target {
            Some(target) => target,
            None => guess_target(board)?,
        };
        let Some(defender) = board.stones[target] else {
            let target = points::name(board.grid, target);
            bail!(
                "the target {target} is an empty point; choose a stone of the string to capture",
                target
            );
        };
        let (points, region_kind) = match (&self.region, enclosure(board, target)) {
            (Some(Region::Points(points)), _) => (points.clone(), RegionKind::Given),
            (None, Some(enclosure)) => (enclosure, RegionKind::Enclosure),
            (Some(Region::All), _) | (None, None) => {
                (board.points().collect(), RegionKind::WholeBoard)
            }
        };
        let mut region = vec![false; board.stones.len()];
        for point in points {
            region[point] = true;
        }
        // On an open board, a fight with no way to escape could not be read to its end.
        let is_open = region_kind == RegionKind::WholeBoard && enclosure(board, target).is_none();
        let liberties = board.liberties(&board.string(target)).len();
        let escape = self
            .escape
            .or(is_open.then_some(USUAL_ESCAPE.max(liberties + 1)));
        Ok(Fight {
            terms: Terms {
                target,
                defender,
                region,
                escape,
            },
            start: self.start.clone(),
            is_target_guessed: self.target.is_none(),
            region_kind,
        })
    }
}

impl Fight {
    /// The problem with nothing left to be worked out.
    pub fn problem(&self, position: &Position) -> Problem {
        let region = match self.region_kind {
            RegionKind::WholeBoard => Region::All,
            RegionKind::Given | RegionKind::Enclosure => Region::Points(self.region()),
        };
        Problem {
            name: None,
            start: position.clone(),
            target: Some(self.terms.target),
            region: Some(region),
            escape: self.terms.escape,
        }
    }

    /// The target's stones. There are none once it is captured.
    pub fn target_in(&self, position: &Position) -> Vec<Point> {
        let board = &position.board;
        if board.stones[self.terms.target] == Some(self.terms.defender) {
            board.string(self.terms.target)
        } else {
            Vec::new()
        }
    }

    pub fn region(&self) -> Vec<Point> {
        let points = self.start.board.points();
        points.filter(|point| self.terms.region[*point]).collect()
    }

    /// Plays a move that a person chose.
    pub fn try_move(&self, position: &Position, chosen: Move) -> Result<Position> {
        checked(position, chosen, self.terms.play(position, chosen))
    }
}

fn checked(
    position: &Position,
    chosen: Move,
    next: std::result::Result<Position, Illegal>,
) -> Result<Position> {
    let name = points::move_name(position.board.grid, chosen);
    match next {
        Ok(_) if position.is_retake(chosen) => {
            bail!(
                "{name} would retake the ko at once; play elsewhere or pass first",
                name
            )
        }
        Ok(next) => Ok(next),
        Err(Illegal::Occupied) => bail!("{name} has a stone on it; choose an empty point", name),
        Err(Illegal::OutsideRegion) => {
            bail!(
                "{name} is outside the region; play inside it, or widen it",
                name
            )
        }
        Err(Illegal::Suicide) => {
            bail!(
                "a stone on {name} would have no liberties; choose another point",
                name
            )
        }
    }
}

fn refuse_false_ban(position: &Position) -> Result<()> {
    let Some(ban) = position.ban else {
        return Ok(());
    };
    if !position
        .after(Move::Play(ban))
        .is_ok_and(|next| next.ban.is_some())
    {
        let place = points::name(position.board.grid, ban);
        bail!(
            "a ko is banned at {place}, but there is no ko to retake there; remove the ban",
            place
        );
    }
    Ok(())
}

fn refuse_breathless(board: &Board) -> Result<()> {
    for string in board.strings() {
        if board.liberties(&string).is_empty() {
            let place = points::name(board.grid, string[0]);
            bail!(
                "the string at {place} has no liberties; remove it, or a stone beside it",
                place
            );
        }
    }
    Ok(())
}

/// What a stone reaches through empty points and its own colour, with the opponent's strings whose
/// liberties all lie there. It is `None` if that is no enclosure but the open board.
fn enclosure(board: &Board, stone: Point) -> Option<Vec<Point>> {
    let attacker = board.stones[stone].map(Colour::other);
    let mut inside = board.flood(stone, |point| board.stones[point] != attacker);
    let room_inside = room(board, &inside);
    let room_outside = room(board, &Vec::from_iter(board.points())) - room_inside;
    if room_outside == 0 || room_inside > SMALL_SPACE.max(room_outside) {
        return None;
    }
    for string in board.strings() {
        let is_inside = board
            .liberties(&string)
            .iter()
            .all(|liberty| inside.contains(liberty));
        if board.stones[string[0]] == attacker && is_inside {
            inside.extend(string);
        }
    }
    inside.sort_unstable();
    Some(inside)
}

/// How many of the points are empty.
fn room(board: &Board, points: &[Point]) -> usize {
    let empty = points
        .iter()
        .filter(|point| board.stones[**point].is_none());
    empty.count()
}

/// A stone of the largest string of the one enclosed group.
fn guess_target(board: &Board) -> Result<Point> {
    struct Enclosed {
        string: Vec<Point>,
        enclosure: Vec<Point>,
    }
    let mut enclosed = Vec::new();
    for string in board.strings() {
        // On a small board the wall has an enclosure too, but with most of the room.
        if let Some(enclosure) = enclosure(board, string[0])
            && 2 * room(board, &enclosure) <= room(board, &Vec::from_iter(board.points()))
        {
            enclosed.push(Enclosed { string, enclosure });
        }
    }
    // The attacker's stones inside a group are enclosed too, but in less room.
    let Some(widest) = enclosed.iter().max_by_key(|each| each.enclosure.len()) else {
        bail!("no group is enclosed, so the target is in doubt; give --target POINT");
    };
    let name = |each: &Enclosed| points::name(board.grid, each.string[0]);
    let is_apart = |other: &&Enclosed| {
        !other
            .enclosure
            .iter()
            .any(|point| widest.enclosure.contains(point))
    };
    let mut group: Vec<&Enclosed> = enclosed
        .iter()
        .filter(|each| each.enclosure == widest.enclosure)
        .collect();
    group.sort_by_key(|each| std::cmp::Reverse(each.string.len()));
    let largest = group[0];
    let equal = group
        .get(1)
        .copied()
        .filter(|second| second.string.len() == largest.string.len());
    if let Some(rival) = enclosed.iter().find(is_apart).or(equal) {
        let [first, second] = [largest, rival].map(name);
        bail!(
            "the target may be the string at {first} or at {second}; give --target POINT",
            first,
            second
        );
    }
    Ok(largest.string[0])
}
