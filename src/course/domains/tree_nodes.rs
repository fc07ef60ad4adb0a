//! Exercises on a tree's named nodes: what is pruned, expectimax, tuples and an unknown leaf.

use crate::adversarial::{Score, Strategy};
use crate::budget::Budget;
use crate::course::trees::condition::{self, ConditionDiagnosis};
use crate::course::trees::pruned::{self, PrunedDiagnosis};
use crate::course::trees::values::{self, ValuesDiagnosis};
use crate::course::{
    Diagnosis, Difficulty, Draft, Exercise, Halt, Heading, Question, Terms, Variation,
};
use crate::games::tree::{Analysis, Backups, Cases, Interval, Solution, Tree, Worth, random};
use crate::notation::{self, Named, Result, bail, named_enum};
use crate::random::Random;
use crate::session::domains::tree::TreeTask;
use crate::session::{Configurable, Opening, Setting, setting};
use std::sync::Arc;

/// A kind of exercise, which asks one question of its tree.
pub(crate) trait TreeKind: Named {
    const TOPIC: &'static str;
    const RULES: &'static [&'static str];
    /// What may head its column, split by bars.
    const HEADINGS: &'static str;

    /// What the solution holds.
    type Answer: Send + Sync;
    type Key: PartialEq + Send + Sync;
    type Diagnosis: Diagnosis + Send;

    fn draw(difficulty: Difficulty, random: &mut Random) -> Result<Tree>;

    /// Sets what the kind itself fixes.
    fn prepare(_task: &mut TreeTask) {}

    /// Refuses a tree of another kind.
    fn answer(solution: &Solution) -> Result<Arc<Self::Answer>>;

    fn is_fit(answer: &Self::Answer) -> bool;

    fn key(answer: &Self::Answer) -> Result<Vec<Self::Key>>;

    fn check(answer: &Arc<Self::Answer>, given: &str, budget: &Budget) -> Checked<Self>;
}

type Checked<K> = std::result::Result<<K as TreeKind>::Diagnosis, Halt>;

impl<K: TreeKind> Question for K {
    const ARE_ALGORITHMS: bool = false;

    fn read_list(_list: &str) -> Result<Vec<Self>> {
        Ok(Self::ALL.to_vec())
    }

    fn named_in(heading: &mut Heading) -> Option<Self> {
        heading.take(K::HEADINGS).then_some(Self::ALL[0])
    }
}

pub(crate) struct NodeExercise<K: TreeKind> {
    pub task: TreeTask,
    pub solution: Solution,
    pub answer: Arc<K::Answer>,
}

impl<K: TreeKind> NodeExercise<K> {
    fn new(tree: Tree, terms: &Terms<Self>) -> Result<Self> {
        let settings = Self::rules();
        let mut task = TreeTask::new(tree, terms.course()?);
        setting::restore(&settings, &mut task, &terms.rules_among(&settings)?)?;
        K::prepare(&mut task);
        task.check()?;
        let solution = task.solve();
        let answer = K::answer(&solution)?;
        Ok(Self {
            task,
            solution,
            answer,
        })
    }
}

impl<K: TreeKind> Exercise for NodeExercise<K> {
    const NAME: &'static str = K::TOPIC;

    type Question = K;
    type Diagnosis = K::Diagnosis;
    type Key = Vec<K::Key>;
    type Task = TreeTask;

    fn usual_questions() -> Vec<K> {
        K::ALL.to_vec()
    }

    fn rules() -> Vec<Setting<TreeTask>> {
        let mut rules = TreeTask::settings();
        rules.retain(|rule| K::RULES.contains(&rule.key));
        rules
    }

    fn load(argument: &str, _: &Terms<Self>) -> Result<String> {
        let tree = notation::parse(argument, |text| Tree::parse(text, None))?;
        Ok(tree.to_string())
    }

    fn read(problem: &str, terms: &Terms<Self>) -> Result<Self> {
        Self::new(Tree::parse(problem, None)?, terms)
    }

    fn problem(&self) -> String {
        self.task.tree.to_string()
    }

    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<Self> {
        Self::new(K::draw(draft.difficulty, random)?, terms)
    }

    fn is_fit(&self, _: Draft) -> Result<bool> {
        Ok(K::is_fit(&self.answer))
    }

    fn keys(&self) -> Result<Vec<Self::Key>> {
        Ok(vec![K::key(&self.answer)?])
    }

    fn length(key: &Self::Key) -> usize {
        key.len()
    }

    fn variations() -> Vec<Variation<K>> {
        Variation::all_of(&["cut"], &Self::rules())
    }

    fn check(&self, _: K, given: &str, budget: &Budget) -> Checked<K> {
        K::check(&self.answer, given, budget)
    }

    fn opening(&self) -> Opening {
        Opening::new(self.task.clone())
    }
}

fn plain_tree(difficulty: Difficulty, random: &mut Random) -> Result<Tree> {
    Tree::random(difficulty.pick(3, 4, 3), difficulty.pick(2, 2, 3), random)
}

#[derive(PartialEq)]
pub(crate) struct NodeValue {
    pub name: String,
    pub worth: Worth,
}

fn worths(backups: &Backups) -> Vec<NodeValue> {
    let value = |node: &usize| NodeValue {
        name: backups.name(*node),
        worth: backups.worths[*node].clone(),
    };
    backups.order.iter().map(value).collect()
}

named_enum! {
    pub(crate) enum Pruning { Pruned = "pruned" }
}

impl TreeKind for Pruning {
    const TOPIC: &str = "pruning";
    const HEADINGS: &str = "pruned|剪";
    const RULES: &[&str] = &["root", "cut"];

    type Answer = Analysis;
    type Key = String;
    type Diagnosis = PrunedDiagnosis;

    fn draw(difficulty: Difficulty, random: &mut Random) -> Result<Tree> {
        plain_tree(difficulty, random)
    }

    fn prepare(task: &mut TreeTask) {
        task.rules.strategy = Strategy::AlphaBeta;
    }

    fn answer(solution: &Solution) -> Result<Arc<Analysis>> {
        match solution {
            Solution::Search(analysis) => Ok(analysis.clone()),
            _ => bail!("this tree has x; set it as an exercise of the kind 'unknown'"),
        }
    }

    /// It prunes both a leaf and a whole subtree.
    fn is_fit(analysis: &Analysis) -> bool {
        let pruned = analysis.pruned();
        let leaves = pruned.iter().filter(|node| analysis.tree.is_leaf(**node));
        (1..pruned.len()).contains(&leaves.count())
    }

    fn key(analysis: &Analysis) -> Result<Vec<String>> {
        Ok(analysis
            .pruned()
            .into_iter()
            .map(|node| analysis.name(node))
            .collect())
    }

    fn check(analysis: &Arc<Analysis>, given: &str, _: &Budget) -> Checked<Self> {
        Ok(pruned::check(analysis, given)?)
    }
}

named_enum! {
    pub(crate) enum Expectimax { Values = "values" }
}

impl TreeKind for Expectimax {
    const TOPIC: &str = "expectimax";
    const HEADINGS: &str = "values|节点的值|倒推值";
    const RULES: &[&str] = &["root", "levels"];

    type Answer = Backups;
    type Key = NodeValue;
    type Diagnosis = ValuesDiagnosis;

    fn draw(difficulty: Difficulty, random: &mut Random) -> Result<Tree> {
        random::with_chance(difficulty.pick(2, 3, 4), difficulty.pick(3, 2, 2), random)
    }

    fn prepare(task: &mut TreeTask) {
        task.rules.strategy = Strategy::Expectimax;
    }

    fn answer(solution: &Solution) -> Result<Arc<Backups>> {
        Ok(solution.backups().expect("expectimax backs values up"))
    }

    /// Every value is exact to two decimals, so that nobody has to round.
    fn is_fit(backups: &Backups) -> bool {
        let is_short = |value: &Score| ((value * 100.0).round() - value * 100.0).abs() < 1e-9;
        backups.worths.iter().flatten().all(is_short)
    }

    fn key(backups: &Backups) -> Result<Vec<NodeValue>> {
        Ok(worths(backups))
    }

    fn check(backups: &Arc<Backups>, given: &str, _: &Budget) -> Checked<Self> {
        Ok(values::check(backups, given)?)
    }
}

named_enum! {
    pub(crate) enum Utilities { Tuples = "tuples" }
}

impl TreeKind for Utilities {
    const TOPIC: &str = "utilities";
    const HEADINGS: &str = "tuples|元组";
    const RULES: &[&str] = &[];

    type Answer = Backups;
    type Key = NodeValue;
    type Diagnosis = ValuesDiagnosis;

    fn draw(difficulty: Difficulty, random: &mut Random) -> Result<Tree> {
        random::with_tuples(difficulty.pick(2, 3, 4), difficulty.pick(2, 3, 3), random)
    }

    /// The first tuple says how many play.
    fn prepare(task: &mut TreeTask) {
        let tree = &task.tree;
        let tuple = tree
            .leaves()
            .next()
            .and_then(|leaf| tree.nodes[leaf].parent);
        let size = tuple.map_or(0, |tuple| tree.nodes[tuple].children.len());
        task.tree.players = Some(size.clamp(2, Tree::MOST_PLAYERS));
    }

    fn answer(solution: &Solution) -> Result<Arc<Backups>> {
        Ok(solution.backups().expect("tuples are backed up"))
    }

    /// No player is torn between equals.
    fn is_fit(backups: &Backups) -> bool {
        let has_tie = |node: &usize| {
            let owner = backups.owner(*node).unwrap_or(0);
            let is_best =
                |child: &&usize| backups.worths[**child][owner] == backups.worths[*node][owner];
            backups.tree.nodes[*node]
                .children
                .iter()
                .filter(is_best)
                .count()
                > 1
        };
        !backups.order.iter().any(has_tie)
    }

    fn key(backups: &Backups) -> Result<Vec<NodeValue>> {
        Ok(worths(backups))
    }

    fn check(backups: &Arc<Backups>, given: &str, _: &Budget) -> Checked<Self> {
        Ok(values::check(backups, given)?)
    }
}

named_enum! {
    pub(crate) enum UnknownLeaf { Condition = "condition" }
}

impl TreeKind for UnknownLeaf {
    const TOPIC: &str = "unknown";
    const HEADINGS: &str = "condition|条件";
    const RULES: &[&str] = &["root", "cut"];

    type Answer = Cases;
    type Key = Interval;
    type Diagnosis = ConditionDiagnosis;

    fn draw(difficulty: Difficulty, random: &mut Random) -> Result<Tree> {
        let mut tree = Tree::random(difficulty.pick(2, 3, 4), difficulty.pick(3, 2, 2), random)?;
        let leaves: Vec<usize> = tree.leaves().collect();
        tree.set_leaf(leaves[random.below(leaves.len())], "x")?;
        Ok(tree)
    }

    fn answer(solution: &Solution) -> Result<Arc<Cases>> {
        match solution {
            Solution::Unknown(cases) => Ok(cases.clone()),
            _ => bail!("this tree has no unknown leaf; write x in place of one"),
        }
    }

    fn is_fit(cases: &Cases) -> bool {
        condition::usual_node(cases).is_ok()
    }

    fn key(cases: &Cases) -> Result<Vec<Interval>> {
        Ok(cases.ranges_that_prune(condition::usual_node(cases)?))
    }

    fn check(cases: &Arc<Cases>, given: &str, budget: &Budget) -> Checked<Self> {
        // The sheet chooses the node, so an answer that names another must not change it.
        let name = cases.name(condition::usual_node(cases)?);
        let (_, given) = given.rsplit_once([':', '：']).unwrap_or(("", given));
        condition::check(cases, &format!("{name}: {given}"), budget)
    }
}
