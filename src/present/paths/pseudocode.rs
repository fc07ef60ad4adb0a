//! Each path search as a textbook writes it, under the rules in force.

use crate::search::observer::{Fate, Round};
use crate::search::{Algorithm, Cost, DfsChild, Duplicates, GoalTest, Rules};
use crate::session::paths::{Happening, Moment, Trace};

/// What a line is for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    FirstRound,
    NextRound,
    Start,
    TestStart,
    Loop,
    Pop,
    SkipClosed,
    SkipOverBound,
    TestNode,
    DepthLimit,
    KeepChild,
    TestChild,
    Meet,
    Push,
    Narrow,
    End,
}

#[derive(Default)]
pub(crate) struct Pseudocode {
    /// With their indents.
    pub lines: Vec<String>,
    roles: Vec<Role>,
    /// Of the next line to be added.
    level: usize,
}

impl Pseudocode {
    pub fn of(rules: &Rules) -> Self {
        let mut code = Self::default();
        match rules.algorithm {
            Algorithm::Iddfs => code.iterative_deepening(rules),
            Algorithm::IdaStar => code.ida_star(rules),
            Algorithm::Bidir => code.bidirectional(),
            Algorithm::Beam => code.beam(rules),
            Algorithm::Hill => code.hill_climbing(rules),
            Algorithm::Bnb => {
                code.frontier_loop(rules);
                code.add(Role::End, phrase!("return best, or failure if none"));
            }
            _ => {
                code.frontier_loop(rules);
                code.add(Role::End, phrase!("return failure"));
            }
        }
        code
    }

    /// The index of the line that has just run.
    pub fn lit<State>(&self, trace: &Trace<State>, moment: &Moment) -> Option<usize> {
        let role = match moment.happening {
            Happening::NewRound(Round::Cost(_)) if moment.round > 0 => Role::NextRound,
            Happening::NewRound(_) => Role::FirstRound,
            Happening::Started => Role::Start,
            Happening::Skipped(dropped) if dropped.fate == Fate::Closed => Role::SkipClosed,
            Happening::Skipped(_) => Role::SkipOverBound,
            Happening::Taken(_) => Role::Pop,
            Happening::GoalTested { node, .. } if moment.in_hand(trace) == Some(node) => {
                Role::TestNode
            }
            Happening::GoalTested { node, .. } => match trace.nodes[node].parent {
                Some(_) => Role::TestChild,
                None => Role::TestStart,
            },
            Happening::AtDepthLimit(_) => Role::DepthLimit,
            Happening::Generated(_) => Role::KeepChild,
            Happening::Met(_) => Role::Meet,
            Happening::Pushed(_) => Role::Push,
            Happening::Narrowed(_) => Role::Narrow,
            Happening::Ended => Role::End,
        };
        self.line_for(role)
    }

    /// The index of the line that chooses the next node.
    pub fn pop_line(&self) -> Option<usize> {
        self.line_for(Role::Pop)
    }

    fn line_for(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|it| *it == role)
    }

    fn add(&mut self, role: Role, text: impl AsRef<str>) {
        let indent = "  ".repeat(self.level);
        self.lines.push(format!("{indent}{}", text.as_ref()));
        self.roles.push(role);
    }

    /// Adds a line, and then `body` one level in.
    fn block(&mut self, role: Role, text: impl AsRef<str>, body: impl FnOnce(&mut Self)) {
        self.add(role, text);
        self.level += 1;
        body(self);
        self.level -= 1;
    }

    fn iterative_deepening(&mut self, rules: &Rules) {
        let rounds = match rules.depth_limit {
            Some(last) => tr!("for limit ← 0 to {last}", last),
            None => phrase!("for limit ← 0, 1, 2 and so on").into(),
        };
        self.block(Role::FirstRound, rounds, |code| code.frontier_loop(rules));
        self.add(Role::End, phrase!("return failure"));
    }

    fn ida_star(&mut self, rules: &Rules) {
        let first = origin(rules);
        self.add(Role::FirstRound, tr!("limit ← h of {first}", first));
        self.block(
            Role::Loop,
            phrase!("repeat until a round skips nothing"),
            |code| {
                code.frontier_loop(rules);
                code.add(
                    Role::NextRound,
                    phrase!("limit ← the lowest g + h over limit"),
                );
            },
        );
        self.add(Role::End, phrase!("return failure"));
    }

    /// The one loop of BFS, DFS, UCS, greedy search and A*, and of the searches under a bound.
    fn frontier_loop(&mut self, rules: &Rules) {
        let first = origin(rules);
        let container = super::steps::container(rules.algorithm);
        self.add(
            Role::Start,
            tr!("frontier ← {first}, in a {container}", first, container),
        );
        let tests_early = rules.goal_test == GoalTest::Generate;
        if tests_early {
            self.add(Role::TestStart, goal_test(rules, first));
        }
        self.block(
            Role::Loop,
            phrase!("while the frontier is not empty"),
            |code| {
                code.add(Role::Pop, pop(rules));
                if rules.duplicates == Duplicates::Closed {
                    code.add(
                        Role::SkipClosed,
                        phrase!("if its state was expanded, skip it"),
                    );
                }
                if let Some(line) = bound_test(rules) {
                    code.add(Role::SkipOverBound, line);
                }
                if !tests_early {
                    code.add(Role::TestNode, goal_test(rules, phrase!("node")));
                }
                if let Some(line) = depth_test(rules) {
                    code.add(Role::DepthLimit, line);
                }
                code.block(Role::Loop, for_each_child(rules), |code| {
                    code.add(Role::KeepChild, reached_test(rules));
                    if tests_early {
                        code.add(Role::TestChild, goal_test(rules, phrase!("child")));
                    }
                });
                code.add(Role::Push, push(rules));
            },
        );
    }

    fn bidirectional(&mut self) {
        self.add(Role::Start, phrase!("two frontiers ← the start; the goal"));
        self.block(
            Role::Loop,
            phrase!("while their lowest g's sum < best's cost"),
            |code| {
                code.add(Role::Pop, phrase!("node ← the lowest g of either side"));
                code.block(Role::Loop, phrase!("for each child of node"), |code| {
                    code.add(
                        Role::KeepChild,
                        phrase!("keep child if it is new or cheaper"),
                    );
                    code.add(Role::Meet, phrase!("if both sides have it, update best"));
                });
                code.add(Role::Push, phrase!("add the kept children to node's side"));
            },
        );
        self.add(Role::End, phrase!("return best, or failure if none"));
    }

    fn beam(&mut self, rules: &Rules) {
        self.add(Role::Start, tr!("beam ← {}", origin(rules)));
        self.block(Role::Loop, phrase!("while the beam is not empty"), |code| {
            code.block(Role::Pop, phrase!("for each node in the beam"), |code| {
                code.add(Role::TestNode, goal_test(rules, phrase!("node")));
                code.block(Role::Loop, for_each_child(rules), |code| {
                    code.add(Role::KeepChild, phrase!("keep child if its state is new"));
                });
                code.add(Role::Push, phrase!("the kept children are candidates"));
            });
            let width = rules.width;
            code.add(
                Role::Narrow,
                tr!("beam ← the {width} of them with lowest h", width),
            );
        });
        self.add(Role::End, phrase!("return failure"));
    }

    fn hill_climbing(&mut self, rules: &Rules) {
        self.add(Role::Start, tr!("next ← {}", origin(rules)));
        self.block(Role::Loop, phrase!("while there is a next"), |code| {
            code.add(Role::Pop, phrase!("node ← next"));
            code.add(Role::TestNode, goal_test(rules, phrase!("node")));
            code.block(Role::Loop, for_each_child(rules), |code| {
                code.add(Role::KeepChild, phrase!("work out child's h"));
            });
            code.add(Role::Push, phrase!("next ← the lowest h, if below node's"));
        });
        self.add(Role::End, phrase!("return failure: a local optimum"));
    }
}

fn origin(rules: &Rules) -> &'static str {
    if rules.backward {
        phrase!("the goal")
    } else {
        phrase!("the start")
    }
}

fn pop(rules: &Rules) -> String {
    match rules.algorithm {
        Algorithm::Bfs => phrase!("node ← the frontier's oldest").into(),
        Algorithm::Ucs => phrase!("node ← the frontier's lowest g").into(),
        Algorithm::Greedy => phrase!("node ← the frontier's lowest h").into(),
        algorithm if algorithm.uses_stack() => phrase!("node ← the top of the stack").into(),
        _ if rules.weight == Cost::ONE => phrase!("node ← the frontier's lowest f = g + h").into(),
        _ => tr!("node ← the lowest f = g + {}·h", rules.weight),
    }
}

fn goal_test(rules: &Rules, subject: &str) -> String {
    match (rules.algorithm, rules.backward) {
        (Algorithm::Bnb, false) => tr!("if {subject} is a goal, update best", subject),
        (Algorithm::Bnb, true) => tr!("if {subject} is the start, update best", subject),
        (_, false) => tr!("if {subject} is a goal, return its path", subject),
        (_, true) => tr!("if {subject} is the start, return its path", subject),
    }
}

fn bound_test(rules: &Rules) -> Option<String> {
    match (rules.algorithm, rules.bound) {
        (Algorithm::IdaStar, _) => Some(phrase!("if its g + h > limit, skip it").into()),
        (Algorithm::Bnb, None) => Some(phrase!("if its g + h ≥ best's cost, skip it").into()),
        (Algorithm::Bnb, Some(bound)) => Some(tr!("if g + h > {bound} or ≥ best, skip it", bound)),
        _ => None,
    }
}

fn depth_test(rules: &Rules) -> Option<String> {
    if rules.algorithm == Algorithm::Iddfs {
        return Some(phrase!("if its depth is limit, skip the rest").into());
    }
    let limit = rules.depth_limit?;
    Some(tr!("if its depth is {limit}, skip the rest", limit))
}

fn for_each_child(rules: &Rules) -> &'static str {
    if rules.backward {
        phrase!("for each child that leads to node")
    } else {
        phrase!("for each child of node")
    }
}

fn reached_test(rules: &Rules) -> &'static str {
    let compares_costs = rules.algorithm.uses_priority() && !rules.keeps_first_parent;
    match rules.duplicates {
        Duplicates::Reached | Duplicates::Lazy if compares_costs => {
            phrase!("keep child if it is new or cheaper")
        }
        Duplicates::Seen if compares_costs => phrase!("keep it if new, or cheaper and open"),
        Duplicates::Reached | Duplicates::Lazy | Duplicates::Seen => {
            phrase!("keep child if its state is new")
        }
        Duplicates::Path => phrase!("keep it unless it is on its path"),
        Duplicates::Closed | Duplicates::None => phrase!("keep child"),
    }
}

fn push(rules: &Rules) -> &'static str {
    match rules.dfs_child {
        _ if !rules.algorithm.uses_stack() => phrase!("add the kept children to the frontier"),
        DfsChild::First => phrase!("push those kept, the first on top"),
        DfsChild::Last => phrase!("push those kept, the last on top"),
    }
}
