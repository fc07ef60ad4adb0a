//! Iterative deepening with principal variation search, in negamax form.
//!
//! [`Search::value`] lists the techniques in the order in which they apply. Some prune by guesswork
//! (see `selectivity`), so wins and losses found here only guide the choice and are never claimed.

use super::fours;
use super::knowledge::Knowledge;
use super::ordering::{Candidate, Experience, MoveList, worth_trying};
use super::position::Position;
use super::score::{self, DRAW, MAX_ESTIMATE, WIN};
use super::selectivity::{PLY, Situation};
use super::spots::Spot;
use super::table::{Bound, Entry, Table};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::games::mnk::Choice;

/// The deepest iteration, in plies.
const MAX_DEPTH: u32 = 60;
/// The longest line, with its extensions and forced moves.
const MAX_PLIES: usize = 100;
const MAX_PLIES_SHOWN: usize = 12;
const VISITS_BETWEEN_CHECKS: u64 = 128;
const ASPIRATION_FROM: u32 = 4;
const ASPIRATION_MARGIN: i32 = 43;
/// Only the first few moves that fail before a cutoff are blamed for it.
const MAX_BLAMED: usize = 8;

/// What a search knows before it begins, and what it leaves for the next.
pub(super) struct Searcher<'a> {
    knowledge: &'a Knowledge,
    table: Table,
    experience: Experience,
    /// One for each ply, so that no node allocates.
    lists: Vec<MoveList>,
    /// It goes no deeper once the score is above this.
    pub enough: i32,
}

impl<'a> Searcher<'a> {
    pub fn new(knowledge: &'a Knowledge, table: Table) -> Self {
        Self {
            knowledge,
            table,
            experience: Experience::new(),
            lists: (0..MAX_PLIES).map(|_| MoveList::default()).collect(),
            enough: score::DECIDED,
        }
    }

    /// Chooses a move. The count of nodes goes on from `nodes`.
    pub fn choose(
        &mut self,
        position: &mut Position,
        depth_limit: Option<u32>,
        meter: &mut Meter,
        nodes: u64,
    ) -> Result<Choice, Limit> {
        let end = position.forced_end();
        let unsearched_choice = match end {
            Some(end) => position.move_towards(end),
            None => self.list_moves(position, 0).take_best().map(|it| it.spot),
        };
        let has_options = worth_trying(position).iter().nth(1).is_some();
        let mut search = Search {
            position,
            searcher: self,
            meter,
            nodes,
            visits: 0,
            best: None,
            activity: Activity::Searching,
        };
        let mut choice = Choice::default();
        if has_options && end.is_none() {
            choice = search.deepen(depth_limit.unwrap_or(MAX_DEPTH).min(MAX_DEPTH))?;
        }
        choice.line = search.principal_variation();
        choice.nodes = search.nodes;
        choice.chosen = match search.best.or(unsearched_choice) {
            Some(spot) => Some(position.cell(spot)),
            None => nearest_centre(position),
        };
        Ok(choice)
    }

    fn list_moves(&mut self, position: &Position, ply: usize) -> &mut MoveList {
        let list = &mut self.lists[ply];
        list.fill(position, self.knowledge.policy(position), &self.experience);
        list
    }
}

fn nearest_centre(position: &Position) -> Option<usize> {
    let grid = position.grid;
    let cells = position.empty.iter().map(|spot| position.cell(spot));
    cells.min_by_key(|cell| grid.distance(*cell, grid.centre()))
}

/// What is asked of one position: its value to `depth`, if that is between α and β.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The distance from the root.
    ply: usize,
    expects_cutoff: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Asks only whether the value is above α, which prunes far more.
    fn with_null_window(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    fn bound_of(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

struct Best {
    score: i32,
    /// `None` if no move was better than α.
    spot: Option<Spot>,
}

/// What is to be done with the best move of an earlier search of a position.
#[derive(Clone, Copy)]
enum Hint {
    None,
    TryFirst { spot: Spot, is_singular: bool },
    LeaveOut(Spot),
}

impl Hint {
    fn is_singular(self) -> bool {
        matches!(self, Self::TryFirst { is_singular, .. } if is_singular)
    }
}

struct Search<'a, 'k> {
    position: &'a mut Position,
    searcher: &'a mut Searcher<'k>,
    meter: &'a mut Meter,
    /// Every position seen, those of the threat searches included.
    nodes: u64,
    /// Calls of [`Self::value`].
    visits: u64,
    /// The best move at the root so far.
    best: Option<Spot>,
    activity: Activity,
}

impl Search<'_, '_> {
    /// Iterative deepening: a move is ready whenever time runs out, and each search orders the
    /// moves of the next. Gives the depth and the score of the last search that finished.
    fn deepen(&mut self, deepest: u32) -> Result<Choice, Limit> {
        let mut choice = Choice::default();
        let mut score = 0;
        for depth in 1..=deepest {
            score = match self.aspire(depth, score) {
                Ok(score) => score,
                Err(Limit::Cancelled) => return Err(Limit::Cancelled),
                Err(_) => break,
            };
            choice.depth = Some(depth);
            choice.score = Some(score.into());
            self.activity = Activity::Deepening {
                depth,
                score: Some(score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE).into()),
            };
            if score::is_decided(score) || score > self.searcher.enough {
                break;
            }
        }
        Ok(choice)
    }

    /// Aspiration windows: the score is probably near the `last`, and a narrow window prunes more.
    /// It is widened until the score falls inside it.
    fn aspire(&mut self, depth: u32, last: i32) -> Result<i32, Limit> {
        let mut margin = ASPIRATION_MARGIN;
        let mut root = Node {
            depth: depth as i32 * PLY,
            alpha: -WIN,
            beta: WIN,
            ply: 0,
            expects_cutoff: false,
        };
        if depth >= ASPIRATION_FROM && last.abs() < MAX_ESTIMATE {
            (root.alpha, root.beta) = (last - margin, last + margin);
        }
        loop {
            let score = self.value(root)?;
            margin = (2 * margin).min(WIN);
            match root.bound_of(score) {
                Bound::Exact => return Ok(score),
                Bound::AtMost if score::is_hopeless(score) => root.alpha = -WIN,
                Bound::AtMost => root.alpha = (score - margin).max(-WIN),
                Bound::AtLeast if score::is_hopeless(-score) => root.beta = WIN,
                Bound::AtLeast => root.beta = (score + margin).min(WIN),
            }
        }
    }

    /// The position's value for the player to move.
    fn value(&mut self, node: Node) -> Result<i32, Limit> {
        self.count_visit()?;
        if let Some(score) = self.forced_score(node) {
            return Ok(score);
        }
        if node.ply >= MAX_PLIES {
            return Ok(self.estimate());
        }
        if let Some(block) = self.position.forced_block() {
            return self.block_four(block, node);
        }
        let situation = self.situation(node);
        if situation.is_at_horizon() {
            return Ok(self.value_at_horizon(node));
        }
        let known = self.searcher.table.get(self.position.key);
        if let Some(score) = table_cutoff(known, node) {
            return Ok(score);
        }
        let estimate = corrected(self.estimate(), known);
        if situation.is_safely_above(node.beta, estimate) {
            return Ok(estimate);
        }
        // A position that is in the table has been through this before.
        if known.is_none()
            && let Some(score) = self.win_by_fours(node)
        {
            return Ok(score);
        }
        if situation.is_far_below(node.alpha, estimate) {
            return Ok(estimate);
        }
        let hint = self.hint(known, node, situation)?;
        let situation = match hint {
            Hint::None => situation.without_hint(),
            _ => situation,
        };
        let Some(best) = self.try_moves(node, situation, hint)? else {
            return Ok(DRAW);
        };
        self.store(node, best.score, best.spot.or(known.and_then(|it| it.spot)));
        Ok(best.score)
    }

    fn estimate(&mut self) -> i32 {
        self.position.evaluate(&self.searcher.knowledge.network)
    }

    /// A win by fours could only raise the estimate, so one that reaches β needs no such search.
    fn value_at_horizon(&mut self, node: Node) -> i32 {
        let estimate = self.estimate();
        if estimate >= node.beta {
            return estimate;
        }
        self.win_by_fours(node).unwrap_or(estimate)
    }

    /// The best move of a shallower search is usually best again. If a search without it does
    /// much worse, it is *singular*: all depends on it, so it is searched deeper.
    fn hint(
        &mut self,
        known: Option<Entry>,
        node: Node,
        situation: Situation,
    ) -> Result<Hint, Limit> {
        let stored = known.and_then(|entry| entry.spot);
        let Some(spot) = (if situation.is_root { self.best } else { stored }) else {
            return Ok(Hint::None);
        };
        let mut is_singular = false;
        if let Some(entry) = known.filter(|entry| entry.bound != Bound::AtMost)
            && let Some(beta) = situation.singular_bound(entry.score.into(), entry.depth.into())
        {
            let test = Node {
                depth: node.depth / 2,
                alpha: beta - 1,
                beta,
                ..node
            };
            let others = self.try_moves(test, self.situation(test), Hint::LeaveOut(spot))?;
            is_singular = others.is_none_or(|best| best.score < beta);
        }
        Ok(Hint::TryFirst { spot, is_singular })
    }

    /// The α-β loop. Gives `None` if there is no move.
    fn try_moves(
        &mut self,
        mut node: Node,
        situation: Situation,
        hint: Hint,
    ) -> Result<Option<Best>, Limit> {
        let mut best = Best {
            score: -WIN,
            spot: None,
        };
        let mut failed = [0; MAX_BLAMED];
        let mut tried = 0;
        while let Some(candidate) = self.next_move(hint, tried, node.ply) {
            if situation.prunes(candidate, tried, best.score) {
                best.score = score::after_pruning(best.score);
                break;
            }
            let is_singular = tried == 0 && hint.is_singular();
            let depth = situation.depth_after_move(is_singular);
            let reduction = situation.reduction(candidate, tried);
            let spot = candidate.spot;
            let score = self.after(spot, depth, |search| match tried {
                0 => search.reply(node, depth, !node.is_principal() && !node.expects_cutoff),
                _ => search.reply_to_later_move(node, depth, reduction),
            })?;
            best.score = best.score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best.spot = Some(spot);
                // Once all is lost, the move that shallower searches liked is hardest to refute.
                if situation.is_root && !(score::is_hopeless(score) && self.best.is_some()) {
                    self.best = best.spot;
                }
            }
            if node.alpha >= node.beta {
                let failed = &failed[..tried.min(MAX_BLAMED)];
                let experience = &mut self.searcher.experience;
                experience.learn(self.position, spot, failed, node.depth);
                break;
            }
            if let Some(place) = failed.get_mut(tried) {
                *place = spot;
            }
            tried += 1;
        }
        Ok((best.score > -WIN).then_some(best))
    }

    /// The hinted move often causes a cutoff, so the others are not listed until it has failed.
    fn next_move(&mut self, hint: Hint, tried: usize, ply: usize) -> Option<Candidate> {
        let (hinted, tried_unlisted) = match hint {
            Hint::TryFirst { spot, .. } if tried == 0 => {
                return Some(Candidate { spot, shortfall: 0 });
            }
            Hint::TryFirst { spot, .. } => (Some(spot), 1),
            Hint::LeaveOut(spot) => (Some(spot), 0),
            Hint::None => (None, 0),
        };
        if tried == tried_unlisted {
            self.searcher.list_moves(self.position, ply);
        }
        let list = &mut self.searcher.lists[ply];
        std::iter::from_fn(|| list.take_best()).find(|next| Some(next.spot) != hinted)
    }

    /// Runs `search` on the position after a move, where `depth` will be left.
    fn after(
        &mut self,
        spot: Spot,
        depth: i32,
        search: impl FnOnce(&mut Self) -> Result<i32, Limit>,
    ) -> Result<i32, Limit> {
        if depth > 0 {
            self.searcher.table.prefetch(self.position.key_after(spot));
        }
        self.position.play(spot);
        let score = search(self);
        self.position.undo();
        score
    }

    /// Principal variation search: the first move is probably the best, so a later one gets cheap
    /// searches that can only dismiss it. It is searched again in full if it passes them.
    fn reply_to_later_move(
        &mut self,
        node: Node,
        depth: i32,
        reduction: i32,
    ) -> Result<i32, Limit> {
        let narrow = node.with_null_window();
        if reduction > 0 {
            let score = self.reply(narrow, depth - reduction, true)?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        let score = self.reply(narrow, depth, !node.expects_cutoff)?;
        if score <= node.alpha || score >= node.beta {
            return Ok(score);
        }
        self.reply(node, depth, false)
    }

    /// The value of the move just made at `node`, for the player who made it.
    fn reply(&mut self, node: Node, depth: i32, expects_cutoff: bool) -> Result<i32, Limit> {
        let child = Node {
            depth,
            alpha: -node.beta,
            beta: -node.alpha,
            ply: node.ply + 1,
            expects_cutoff,
        };
        Ok(-self.value(child)?)
    }

    fn count_visit(&mut self) -> Result<(), Limit> {
        self.nodes += 1;
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CHECKS) {
            let progress = || Progress::new(self.nodes, self.activity.clone());
            self.meter.check(self.nodes, 0, progress)?;
        }
        Ok(())
    }

    /// The position's counts of threats show the last few plies of a game without any search.
    fn forced_score(&self, node: Node) -> Option<i32> {
        let win_in = |plies| score::win_in(node.ply as i32 + plies);
        if let Some(end) = self.position.forced_end() {
            let win = win_in(end.plies());
            return Some(if end.is_win() { win } else { -win });
        }
        // The root must name its move, which this does not.
        let plies = fours::win_at_sight(self.position).filter(|_| node.ply > 0)?;
        Some(win_in(plies))
    }

    /// A four leaves one reply, which widens the tree not at all and so costs no depth.
    fn block_four(&mut self, block: Spot, node: Node) -> Result<i32, Limit> {
        let expects_cutoff = !node.is_principal() && !node.expects_cutoff;
        self.after(block, node.depth, |search| {
            search.reply(node, node.depth, expects_cutoff)
        })
    }

    /// Threat search at every node, leaves included, sees wins far beyond the horizon.
    fn win_by_fours(&mut self, node: Node) -> Option<i32> {
        if node.ply == 0 {
            return None;
        }
        let plies = fours::find_win(self.position, &mut self.nodes)?;
        Some(score::win_in(node.ply as i32 + plies))
    }

    fn situation(&self, node: Node) -> Situation {
        Situation {
            depth: node.depth,
            is_root: node.ply == 0,
            is_principal: node.is_principal(),
            expects_cutoff: node.expects_cutoff,
            is_threatened: self.position.is_threatened(),
        }
    }

    fn store(&mut self, node: Node, score: i32, spot: Option<Spot>) {
        let entry = Entry {
            score: score::to_stored(score, node.ply),
            depth: node.depth as i16,
            bound: node.bound_of(score),
            spot,
        };
        self.searcher.table.put(self.position.key, entry);
    }

    /// The cells of the expected line of play, read from the table.
    fn principal_variation(&mut self) -> Vec<usize> {
        let mut line = Vec::new();
        let mut next = self.best;
        while let Some(spot) = next
            && line.len() < MAX_PLIES_SHOWN
        {
            line.push(self.position.cell(spot));
            self.position.play(spot);
            next = self.expected_move();
        }
        for _ in &line {
            self.position.undo();
        }
        line
    }

    fn expected_move(&self) -> Option<Spot> {
        if self.position.forced_end().is_some() {
            return None;
        }
        let stored = || self.searcher.table.get(self.position.key)?.spot;
        self.position.forced_block().or_else(stored)
    }
}

/// The table probe: a position that was searched deep enough before needs no second search.
/// The principal variation is always searched, so that its line stays whole.
fn table_cutoff(known: Option<Entry>, node: Node) -> Option<i32> {
    let entry = known?;
    if node.is_principal() || node.ply == 0 {
        return None;
    }
    let score = score::from_stored(entry.score, node.ply);
    let is_final = match entry.bound {
        Bound::Exact => score::is_decided(score),
        Bound::AtLeast => score > score::DECIDED,
        Bound::AtMost => score < -score::DECIDED,
    };
    let is_deep_enough = i32::from(entry.depth) >= node.depth || is_final;
    let settles_it = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= node.beta,
        Bound::AtMost => score < node.beta,
    };
    (is_deep_enough && settles_it).then_some(score)
}

/// Even a search that was too shallow for a cutoff knows better than the `estimate`.
fn corrected(estimate: i32, known: Option<Entry>) -> i32 {
    let Some(entry) = known else {
        return estimate;
    };
    let score = i32::from(entry.score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
    match entry.bound {
        Bound::Exact => score,
        Bound::AtLeast => estimate.max(score),
        Bound::AtMost => estimate.min(score),
    }
}
