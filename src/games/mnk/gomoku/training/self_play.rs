//! Games that the engine plays against itself, for the sake of their positions.

use super::examples::Example;
use crate::budget::{Budget, Limit, Meter};
use crate::games::mnk::gomoku::knowledge::Knowledge;
use crate::games::mnk::gomoku::ordering::{Experience, MoveList};
use crate::games::mnk::gomoku::position::Position;
use crate::games::mnk::gomoku::search::Searcher;
use crate::games::mnk::gomoku::spots::Spot;
use crate::games::mnk::gomoku::table::Table;
use crate::games::mnk::gomoku::{fours, openings, score};
use crate::games::mnk::{Board, Variant};
use crate::random::Random;

const SIDE: usize = 15;
const NODES_A_SEARCH: u64 = 1500;
const TABLE_MEMORY: u64 = 1 << 20;
const MAX_STONES: usize = 110;
/// An opening that is more one-sided than this is drawn again, up to a point.
const MAX_OPENING_POINTS: i32 = 150;
const MAX_OPENING_DRAWS: usize = 10;
const MAX_DETOUR: usize = 3;
/// A detour's move is one of the policy's first few, or now and then of its first many.
const FEW_MOVES: usize = 6;
const MANY_MOVES: usize = 30;
const CHANCE_OF_MANY: f64 = 0.3;

struct Game<'a> {
    position: Position,
    knowledge: &'a Knowledge,
    searcher: Searcher<'a>,
    budget: Budget,
    random: &'a mut Random,
    examples: Vec<Example>,
    nodes: u64,
}

/// The examples from one game, and the nodes that were searched for them.
pub(super) fn game(
    knowledge: &Knowledge,
    random: &mut Random,
) -> Result<(Vec<Example>, u64), Limit> {
    let variant = Variant::new((SIDE, SIDE), None, false).expect("the usual board");
    let budget = Budget {
        nodes: Some(NODES_A_SEARCH),
        memory: TABLE_MEMORY,
        ..Budget::default()
    };
    let mut game = Game {
        position: Position::new(&Board::new(variant)),
        knowledge,
        searcher: Searcher::new(knowledge, Table::new(&budget)),
        budget,
        random,
        examples: Vec::new(),
        nodes: 0,
    };
    game.open();
    while game.position.stone_count < MAX_STONES
        && let Some(spot) = game.study()?
    {
        game.detour()?;
        game.position.play(spot);
    }
    Ok((game.examples, game.nodes))
}

impl Game<'_> {
    fn open(&mut self) {
        for _ in 0..MAX_OPENING_DRAWS {
            self.undo_to(0);
            for cell in openings::scattered(self.position.grid, self.random) {
                self.position.play(self.position.spot(cell));
            }
            if self.position.evaluate(&self.knowledge.network).abs() <= MAX_OPENING_POINTS {
                return;
            }
        }
    }

    /// Makes an example of the position, and gives the move to play unless the game is decided.
    /// A position that the search would settle without its evaluation teaches nothing.
    fn study(&mut self) -> Result<Option<Spot>, Limit> {
        let position = &mut self.position;
        if position.forced_end().is_some() {
            return Ok(None);
        }
        if let Some(block) = position.forced_block() {
            return Ok(Some(block));
        }
        if fours::win_at_sight(position).is_some() || fours::find_win(position, &mut 0).is_some() {
            return Ok(None);
        }
        let mut meter = Meter::start(&self.budget);
        let choice = self.searcher.choose(position, None, &mut meter, 0)?;
        self.nodes += choice.nodes;
        let best = choice.chosen.map(|cell| position.spot(cell));
        let (Some(spot), Some(points)) = (best, choice.score) else {
            return Ok(best);
        };
        let points = points as i32;
        self.examples.push(Example::new(position, points, spot));
        Ok(best.filter(|_| !score::is_decided(points)))
    }

    /// Studies a position one to three random moves away. Most of what a search evaluates comes
    /// after a mistake, and weights that have seen only good play misjudge it.
    fn detour(&mut self) -> Result<(), Limit> {
        let stones = self.position.stone_count;
        for _ in 0..self.random.between(1, MAX_DETOUR) {
            if let Some(spot) = self.random_move() {
                self.position.play(spot);
            }
        }
        self.study()?;
        self.undo_to(stones);
        Ok(())
    }

    fn random_move(&mut self) -> Option<Spot> {
        if self.position.forced_end().is_some() {
            return None;
        }
        let mut list = MoveList::default();
        let policy = self.knowledge.policy(&self.position);
        list.fill(&self.position, policy, &Experience::new());
        let is_wide = self.random.chance(CHANCE_OF_MANY);
        let width = if is_wide { MANY_MOVES } else { FEW_MOVES };
        let first: Vec<_> = std::iter::from_fn(|| list.take_best())
            .take(width)
            .collect();
        self.random.pick(&first).map(|candidate| candidate.spot)
    }

    fn undo_to(&mut self, stones: usize) {
        while self.position.stone_count > stones {
            self.position.undo();
        }
    }
}
