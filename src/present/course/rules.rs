//! Each rule as a statement, for sheets and feedback.

use crate::adversarial::{CutRule, Fail};
use crate::search::{DfsChild, Duplicates, GoalTest, Meaning, Ties};
use crate::session::paths::{ChildOrder, Rule};

pub(super) fn of_search(rule: &Rule) -> String {
    let statement = match rule {
        Rule::GoalTest(GoalTest::Expand) => phrase!("the goal is tested when a node is taken"),
        Rule::GoalTest(GoalTest::Generate) => phrase!("the goal is tested on generation"),
        Rule::Means(Meaning::DfsByH) => {
            phrase!("it is DFS with the children by h, and then by name")
        }
        Rule::Means(Meaning::Ucs) => phrase!("it is UCS: the cheapest path is extended first"),
        Rule::FirstParent => phrase!("a state keeps the first path that reaches it"),
        Rule::Duplicates(rule) => of_duplicates(*rule),
        Rule::Ties(Ties::Fifo) => phrase!("ties go to the oldest node"),
        Rule::Ties(Ties::Lifo) => phrase!("ties go to the newest node"),
        Rule::Ties(Ties::Name) => phrase!("ties go to the smallest name"),
        Rule::Ties(Ties::Path) => phrase!("ties go to the smallest path"),
        Rule::Ties(Ties::LowH) => phrase!("ties go to the lowest h"),
        Rule::DfsChild(DfsChild::First) => phrase!("the first child is explored first"),
        Rule::DfsChild(DfsChild::Last) => phrase!("the last child is explored first"),
        Rule::ChildOrder(ChildOrder::AsWritten) => {
            phrase!("children come in the order that their edges are listed")
        }
        Rule::ChildOrder(ChildOrder::ByName) => phrase!("children come in alphabetical order"),
        Rule::ChildOrder(ChildOrder::ByDirection(order)) => {
            return tr!("moves are tried in the order {order}", order);
        }
        Rule::Heuristic(formula) => return tr!("the heuristic h is {formula}", formula),
        _ => return tr!("{rule} is {value}", rule = rule.key(), value = rule.value()),
    };
    statement.into()
}

fn of_duplicates(rule: Duplicates) -> &'static str {
    match rule {
        Duplicates::Reached => {
            phrase!(
                "a child whose state was added before is dropped, unless a search by priority finds \
             it cheaper"
            )
        }
        Duplicates::Lazy => {
            phrase!(
                "a child whose state was added before is dropped, unless a search by priority finds \
             it cheaper; the dearer node then stays, and is expanded in its turn"
            )
        }
        Duplicates::Seen => {
            phrase!(
                "a child whose state was added before is dropped, unless it is cheaper and the state \
             is not yet expanded"
            )
        }
        Duplicates::Closed => {
            phrase!(
                "every child is added, and a node is dropped on its turn if its state was expanded"
            )
        }
        Duplicates::Path => phrase!("only a child on its own path is dropped"),
        Duplicates::None => phrase!("no repeated state is dropped"),
    }
}

pub(super) fn of_cut(rule: CutRule) -> &'static str {
    match rule {
        CutRule::Equal => phrase!("the search cuts when α ≥ β"),
        CutRule::Strict => phrase!("the search cuts only when α > β (strict)"),
    }
}

pub(super) fn of_fail(rule: Fail) -> &'static str {
    match rule {
        Fail::Soft => phrase!("a node may return a value outside its window (fail soft)"),
        Fail::Hard => phrase!("a node's value is clamped to its window (fail hard)"),
    }
}
