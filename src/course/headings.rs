//! What a column's heading says of its answers.

use super::roster::folded;
use crate::search::Algorithm;

/// Each algorithm's names, split by bars. A name comes before any shorter one that it holds.
const NAMES: [(Algorithm, &str); 11] = [
    (
        Algorithm::IdaStar,
        "iterative deepening a*|iterative deepening a star|ida*|ida star|idastar|迭代加深 a*",
    ),
    (
        Algorithm::Iddfs,
        "iterative deepening depth first|iterative deepening dfs|depth first iterative deepening|\
         iterative deepening|id dfs|iddfs|dfid|ids|\
         迭代加深深度优先|迭代加深的深度优先|迭代加深",
    ),
    (
        Algorithm::Bnb,
        "depth first branch and bound|branch and bound|branch & bound|b&b|bnb|\
         深度优先分支限界|深度优先分支定界|分支限界|分支定界",
    ),
    (
        Algorithm::Bidir,
        "bidirectional bfs|bidirectional ucs|bidirectional|bi directional|bidir|\
         双向宽度优先|双向广度优先|双向一致代价|双向",
    ),
    (Algorithm::AStar, "a*|a star|astar|a 星"),
    (
        Algorithm::Ucs,
        "uniform cost|lowest cost first|least cost first|dijkstra|ucs|一致代价|代价一致|统一代价|等代价",
    ),
    (
        Algorithm::Greedy,
        "greedy best first|greedy bfs|greedy|gbfs|贪婪|贪心",
    ),
    (
        Algorithm::Bfs,
        "breadth first|bfs|广度优先|宽度优先|廣度優先",
    ),
    (
        Algorithm::Dfs,
        "depth first|depth limited|dfs|dls|深度受限|深度优先|深度優先",
    ),
    (Algorithm::Beam, "beam|束搜索"),
    (Algorithm::Hill, "hill|爬山"),
];

const ASKS_FOR_ORDER: &str = "order|sequence|trace|list the states|list the nodes|顺序|次序|序列";
const ASKS_FOR_OTHER: &str = "cost|length|path|route|how many|number of|count|optimal|why|explain|\
    moves|time|score|points|grade|mark|comment|value|pruned|代价|路径|长度|得分|分数|多少|个数|最优|为什么|解释|评语";

/// How sure it is that a column holds the order, and not something else about the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// It asks for something else, such as the path's cost.
    Other,
    Plain,
    Order,
}

/// A heading as words with a space on each side of each, so that phrases can be looked for.
pub(crate) struct Heading(String);

impl Heading {
    pub fn new(heading: &str) -> Self {
        let mut text = String::from(" ");
        let mut was_ascii = true;
        for c in folded(heading).replace('∗', "*").chars() {
            if c.is_ascii() != was_ascii {
                text.push(' ');
            }
            was_ascii = c.is_ascii();
            let is_kept = c.is_alphanumeric() || "*&".contains(c);
            text.push(if is_kept { c } else { ' ' });
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        Self(format!(" {} ", words.join(" ").replace(" *", "*")))
    }

    /// Takes out these phrases, which are split by bars, and says whether it had any.
    pub fn take(&mut self, phrases: &str) -> bool {
        let Self(text) = self;
        let length = text.len();
        for phrase in phrases.split('|') {
            // Chinese has no spaces between its words.
            *text = if phrase.is_ascii() {
                text.replace(&format!(" {phrase} "), " ")
            } else {
                text.replace(phrase, " ")
            };
        }
        text.len() < length
    }

    /// The one algorithm that it names.
    pub(super) fn take_algorithm(&mut self) -> Option<Algorithm> {
        let named = NAMES.into_iter().filter(|(_, names)| self.take(names));
        match named.collect::<Vec<_>>()[..] {
            [(algorithm, _)] => Some(algorithm),
            _ => None,
        }
    }

    /// Judged on what is left once the question's own name is taken out.
    pub(super) fn fit(mut self) -> Fit {
        if self.take(ASKS_FOR_ORDER) {
            Fit::Order
        } else if self.take(ASKS_FOR_OTHER) {
            Fit::Other
        } else {
            Fit::Plain
        }
    }
}

#[test]
fn a_heading_names_its_algorithm_in_any_usual_way() {
    use Algorithm::*;
    for (text, algorithm, fit) in [
        ("Breadth-first search", Some(Bfs), Fit::Plain),
        ("Iterative deepening DFS", Some(Iddfs), Fit::Plain),
        ("Uniform-cost search (UCS)", Some(Ucs), Fit::Plain),
        ("UCS path cost", Some(Ucs), Fit::Other),
        (
            "4711: In what order does A* take the states?",
            Some(AStar),
            Fit::Order,
        ),
        ("A*算法的扩展顺序", Some(AStar), Fit::Order),
        ("深度优先搜索", Some(Dfs), Fit::Plain),
        ("双向宽度优先搜索（2 分）", Some(Bidir), Fit::Plain),
        ("贪婪最佳优先搜索扩展了多少节点", Some(Greedy), Fit::Other),
        ("Compare BFS with DFS", None, Fit::Plain),
        ("Is this a valid tree?", None, Fit::Plain),
    ] {
        let mut heading = Heading::new(text);
        assert_eq!(heading.take_algorithm(), algorithm, "{text}");
        assert_eq!(heading.fit(), fit, "{text}");
    }
}
