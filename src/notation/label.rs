//! What a title or a variable's name says about the data beside it.

const START: &[&str] = &[
    "start", "starting", "initial", "init", "begin", "source", "src", "origin", "entrance",
];
const GOAL: &[&str] = &[
    "goal",
    "goals",
    "target",
    "final",
    "end",
    "finish",
    "destination",
    "dest",
    "dst",
    "exit",
    "solved",
];
const CHINESE_START: [&str; 4] = ["起点", "初始", "起始", "入口"];
const CHINESE_GOAL: [&str; 4] = ["终点", "目标", "最终", "出口"];

/// One end of a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

/// The end that a label such as `Goal state` or `startNode` names.
pub(crate) fn end_named(label: &str) -> Option<End> {
    let is_start = mentions(label, START) || CHINESE_START.iter().any(|word| label.contains(word));
    let is_goal = mentions(label, GOAL) || CHINESE_GOAL.iter().any(|word| label.contains(word));
    match (is_start, is_goal) {
        (true, false) => Some(End::Start),
        (false, true) => Some(End::Goal),
        _ => None,
    }
}

/// Whether one of a label's words is among `wanted`, which are in lower case.
pub(crate) fn mentions(label: &str, wanted: &[&str]) -> bool {
    words(label).iter().any(|word| wanted.contains(&&**word))
}

/// The words of `Goal state`, `goal_state` or `goalState`, in lower case.
pub(crate) fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in label.chars() {
        if !c.is_alphabetic() || (c.is_uppercase() && follows_lower_case) {
            spaced.push(' ');
        }
        if c.is_alphabetic() {
            spaced.extend(c.to_lowercase());
        }
        follows_lower_case = c.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
