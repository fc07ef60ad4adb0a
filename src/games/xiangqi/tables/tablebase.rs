//! The tables of an ending and of all that its captures lead to.

use super::generator::Generator;
use super::layout::Layout;
use super::material::Material;
use super::steps;
use super::table::Table;
use crate::adversarial::retrograde::{self, Verdict};
use crate::budget::{Activity, Budget, Limit, Meter, Progress};
use crate::games::xiangqi::position::{Move, Position};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::sync::Arc;

/// Retrograde analysis numbers positions in 32 bits.
const LARGEST_TABLE: usize = u32::MAX as usize;

/// The room that an ending takes, with its sub-endings.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    pub tables: usize,
    /// With the lists of moves and of waiting positions.
    pub to_build: usize,
    pub can_be_numbered: bool,
}

impl Room {
    pub fn of(material: Material) -> Self {
        let layout = Layout::new(material);
        let can_be_numbered = layout.size() <= LARGEST_TABLE;
        let mut tables = layout.size();
        if can_be_numbered {
            let endings = material.with_sub_endings().into_iter();
            tables = endings.map(|ending| Layout::new(ending).size()).sum();
        }
        let steps: usize = layout.groups.iter().map(steps::bytes).sum();
        Self {
            tables,
            to_build: tables.saturating_add(layout.size()).saturating_add(steps),
            can_be_numbered,
        }
    }
}

/// A move, and what it is worth to the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RatedMove {
    pub chosen: Move,
    pub verdict: Verdict,
}

pub(crate) struct Tablebase {
    pub material: Material,
    pub(super) tables: FxHashMap<Material, Table>,
}

impl Tablebase {
    pub fn build(material: Material, threads: usize, budget: &Budget) -> Result<Self, Limit> {
        let room = Room::of(material);
        if !room.can_be_numbered {
            return Err(Limit::Memory);
        }
        budget.require(room.to_build)?;
        let whole = Meter::start(budget);
        let mut tables = FxHashMap::default();
        let mut built = 0;
        for ending in material.with_sub_endings() {
            let layout = Layout::new(ending);
            let mut budget = whole.remaining()?.beside(built);
            report_as_share(&mut budget, built, layout.size(), room.tables);
            let generator = Generator::new(&layout, |piece| &tables[&ending.without(piece)]);
            let bytes = retrograde::analyse(&generator, threads, &mut Meter::start(&budget))?;
            built += bytes.len();
            tables.insert(ending, Table { layout, bytes });
        }
        Ok(Self { material, tables })
    }

    /// The table of an ending that it includes.
    pub fn table(&self, material: Material) -> &Table {
        &self.tables[&material]
    }

    pub fn covers(&self, material: Material) -> bool {
        self.material.includes(material) || self.material.includes(material.flipped())
    }

    /// For a legal position that it covers.
    pub fn verdict(&self, position: &Position) -> Verdict {
        let material = Material::of(position);
        let verdict = match self.tables.get(&material) {
            Some(table) => table.verdict(position),
            None => self.tables[&material.flipped()].verdict(&position.flipped()),
        };
        verdict.expect("a table has every legal position")
    }

    /// The look one ply ahead: every move, the best first, and among equals the captures.
    pub fn rated_moves(&self, position: &Position) -> Vec<RatedMove> {
        let rate = |chosen| RatedMove {
            chosen,
            verdict: self.verdict(&position.after(chosen)).before_move(),
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(rate).collect();
        moves.sort_by_key(|rated| Reverse((rated.verdict, position.at(rated.chosen.to).is_some())));
        moves
    }

    /// Both sides' best moves to the mate; in a drawn position, one move that keeps the draw.
    pub fn best_line(&self, position: &Position) -> Vec<Move> {
        let mut position = position.clone();
        let mut line = Vec::new();
        while let Some(best) = self.rated_moves(&position).first() {
            line.push(best.chosen);
            position.play(best.chosen);
            if best.verdict == Verdict::Draw {
                break;
            }
        }
        line
    }
}

/// Turns the positions that one table's analysis has visited into a share of all the work.
fn report_as_share(budget: &mut Budget, built: usize, size: usize, total: usize) {
    /// About how often the analysis comes to each position.
    const VISITS: f64 = 3.0;

    let Some(listener) = budget.listener.take() else {
        return;
    };
    budget.listener = Some(Arc::new(move |progress: Progress| {
        let done = (progress.nodes as f64 / VISITS).min(size as f64);
        let share = (built as f64 + done) / total as f64;
        listener(Progress::share(share, Activity::BuildingTables));
    }));
}
