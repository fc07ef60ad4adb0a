//! Tree exercises: list the leaves that α-β reads.

use crate::adversarial::{Score, Strategy};
use crate::budget::Budget;
use crate::course::leaves::{self, LeafDiagnosis};
use crate::course::{Draft, Exercise, Halt, Heading, Question, Terms, Variation};
use crate::games::tree::{Analysis, Player, Tree};
use crate::notation::{self, Named, Result, bail, named_enum};
use crate::random::Random;
use crate::session::domains::tree::TreeTask;
use crate::session::{Configurable, Opening, Setting, setting};
use std::sync::Arc;

const RULES: [&str; 3] = ["root", "cut", "fail"];

named_enum! {
    pub(crate) enum TreeQuestion { Leaves = "leaves" }
}

impl Question for TreeQuestion {
    const ARE_ALGORITHMS: bool = false;

    /// A tree is always searched by α-β, whatever `--algo` says.
    fn read_list(_list: &str) -> Result<Vec<Self>> {
        Ok(vec![Self::Leaves])
    }

    fn named_in(heading: &mut Heading) -> Option<Self> {
        let names_leaves = heading.take("leaves|leaf|叶");
        let names_search = heading.take("alphabeta|alpha beta|α β|αβ");
        (names_leaves || names_search).then_some(Self::Leaves)
    }
}

pub(crate) struct TreeExercise {
    pub analysis: Arc<Analysis>,
}

impl TreeExercise {
    fn new(tree: Tree, terms: &Terms<Self>) -> Result<Self> {
        let settings = Self::rules();
        let mut task = TreeTask::new(tree, terms.course()?);
        setting::restore(&settings, &mut task, &terms.rules_among(&settings)?)?;
        if task.tree.has_unknown() {
            bail!("this tree has x; set it as an exercise of the kind 'unknown'");
        }
        if task.rules.strategy == Strategy::Expectimax {
            bail!("this tree has chance; set it as an exercise of the kind 'expectimax'");
        }
        task.rules.strategy = Strategy::AlphaBeta;
        Ok(Self {
            analysis: Arc::new(task.analyse()),
        })
    }
}

impl Exercise for TreeExercise {
    const NAME: &str = "tree";

    type Question = TreeQuestion;
    type Diagnosis = LeafDiagnosis;
    /// The leaves read.
    type Key = Vec<Score>;
    type Task = TreeTask;

    fn usual_questions() -> Vec<TreeQuestion> {
        vec![TreeQuestion::Leaves]
    }

    fn rules() -> Vec<Setting<TreeTask>> {
        let mut rules = TreeTask::settings();
        rules.retain(|rule| RULES.contains(&rule.key));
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
        self.analysis.tree.to_string()
    }

    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<Self> {
        let depth = draft.difficulty.pick(3, 4, 3);
        let branching = draft.difficulty.pick(2, 2, 3);
        Self::new(Tree::random(depth, branching, random)?, terms)
    }

    /// It has both an α-cut and a β-cut.
    fn is_fit(&self, _: Draft) -> Result<bool> {
        let tree = &self.analysis.tree;
        let cuts_at = |player: &Player| {
            let mut cuts = self.analysis.cuts();
            cuts.any(|cut| tree.player(cut.node) == *player)
        };
        Ok(Player::ALL.iter().all(cuts_at))
    }

    fn keys(&self) -> Result<Vec<Vec<Score>>> {
        Ok(vec![self.analysis.reads().map(|read| read.value).collect()])
    }

    fn length(leaves: &Vec<Score>) -> usize {
        leaves.len()
    }

    fn variations() -> Vec<Variation<TreeQuestion>> {
        Variation::all_of(&["cut", "fail"], &Self::rules())
    }

    fn check(
        &self,
        _: TreeQuestion,
        answer: &str,
        _: &Budget,
    ) -> std::result::Result<LeafDiagnosis, Halt> {
        Ok(leaves::check(&self.analysis, answer)?)
    }

    fn opening(&self) -> Opening {
        Opening::new(TreeTask {
            tree: self.analysis.tree.clone(),
            rules: self.analysis.settings,
        })
    }
}
