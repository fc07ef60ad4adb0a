//! Chinese round an answer: its signs, its step numbers, and its words, which no spaces part.

use super::scan::OPENING;
use super::words;
use crate::notation::{is_ideograph, normalize};

/// Signs that are left after normalizing. An answer has no titles, so its marks are brackets.
const SIGNS: [(&str, &str); 9] = [
    ("》", ">"),
    ("《", "<"),
    ("【", "["),
    ("】", "]"),
    ("≦", "≤"),
    ("≧", "≥"),
    ("⩽", "≤"),
    ("⩾", "≥"),
    ("负无穷", "-∞"),
];
const NUMERALS: &str = "一二三四五六七八九十";

/// Words, and the notation that says the same.
type Glossary = [(&'static str, &'static str)];

const FILLERS: &str = "答 答案 结果 所以 的 了 节点 结点 叶 叶子 根 依次 分别 顺序 如下";
const PRUNED: &str = "被 会 将 剪 剪掉 剪去 剪枝 剪除 发生";
const NOTHING: &str = "无 没有 无解 不存在 空集";

pub(crate) const NODES: &Glossary = &[
    (FILLERS, ""),
    (PRUNED, ""),
    ("和 与 及 以及 还有 是 为 有 都 均 任何 其 子树", ""),
    (NOTHING, "none"),
];

pub(crate) const VALUES: &Glossary = &[
    (FILLERS, ""),
    ("各 值 效用 元组 期望 倒推 和 然后 最后", ""),
    ("是 为 等于 约", "="),
];

pub(crate) const CONDITION: &Glossary = &[
    (FILLERS, ""),
    (PRUNED, ""),
    (
        "当 仅当 当且仅当 若 如果 则 时 条件 是 为 取 值 实数 这样 都",
        "",
    ),
    ("大于", ">"),
    ("小于", "<"),
    ("等于", "="),
    ("大于等于 大于或等于 不小于", ">="),
    ("小于等于 小于或等于 不大于 不超过", "<="),
    ("或 或者", "or"),
    ("且 并且", "and"),
    ("任意 任何 所有 一切 全体 总是 总 恒成立", "any"),
    (NOTHING, "never"),
    ("从不 永不 不会 不可能", "never"),
];

/// Of a constraint problem.
pub(crate) const TRACE: &Glossary = &[
    (FILLERS, ""),
    (
        "是 为 尝试 赋值 修订 修正 过 值 弧 失败 成功 冲突 回溯 重新 入队 结束",
        "",
    ),
    ("先 首先 然后 再 接着 最后 和", ","),
];

/// Normalized, with the usual signs, and with a new line for each step's number.
pub(super) fn plain(answer: &str) -> String {
    let mut text = normalize(&without_line_numbers(&without_circled_numbers(answer)));
    if text.is_ascii() {
        return text;
    }
    for (sign, usual) in SIGNS {
        text = text.replace(sign, usual);
    }
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        if let Some(after) = after_step_label(rest) {
            plain.push('\n');
            rest = after;
            continue;
        }
        rest = &rest[first.len_utf8()..];
        let is_minus = first == '负' && rest.starts_with(|c: char| c.is_ascii_digit());
        plain.push(if is_minus { '-' } else { first });
    }
    plain
}

/// What follows `第 2 步：`, `第二步，` or `步骤 2：`.
fn after_step_label(text: &str) -> Option<&str> {
    fn after_number(text: &str) -> Option<&str> {
        let text = text.trim_start_matches(' ');
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || NUMERALS.contains(c));
        (after.len() < text.len()).then(|| after.trim_start_matches(' '))
    }
    let after = match text.strip_prefix('第') {
        Some(number) => after_number(number)?.strip_prefix('步')?,
        None => after_number(text.strip_prefix("步骤")?)?,
    };
    Some(after.trim_start_matches([':', ',']))
}

/// In `①S ②A` they number the steps, but in `①→③` they are nodes.
fn without_circled_numbers(text: &str) -> String {
    let is_circled = |c: char| ('①'..='⑳').contains(&c);
    let begins_item = |c: char| c.is_ascii_alphanumeric() || OPENING.contains(&c) || c == '（';
    let numbers_a_step = |(at, number): (usize, &str)| {
        let after = text[at + number.len()..].trim_start_matches(' ');
        after.starts_with(begins_item)
    };
    if text.match_indices(is_circled).all(numbers_a_step) {
        text.replace(is_circled, "\n")
    } else {
        text.to_owned()
    }
}

/// Takes `1、`, `2、` and so on from the front of the lines, if every line has its own.
fn without_line_numbers(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let unnumbered = lines
        .zip(1..)
        .map(|(line, number)| line.strip_prefix(&format!("{number}、")))
        .collect::<Option<Vec<_>>>();
    match unnumbered {
        Some(lines) if lines.len() > 1 => lines.join("\n"),
        _ => text.to_owned(),
    }
}

/// The answer with notation in place of its words. A run of characters stays as it is if the
/// `problem` has it, as a name, or if the glossary lacks any part of it.
pub(crate) fn in_notation(answer: &str, glossary: &Glossary, problem: &impl ToString) -> String {
    if answer.is_ascii() {
        return answer.to_owned();
    }
    let problem = problem.to_string();
    let text = plain(answer).replace('。', " ");
    let mut notation = String::new();
    let mut rest = text.as_str();
    while let Some(at) = rest.find(is_ideograph) {
        notation += &rest[..at];
        let after = rest[at..].trim_start_matches(is_ideograph);
        let run = &rest[at..rest.len() - after.len()];
        rest = after;
        match glossed(run, glossary).filter(|_| !problem.contains(run)) {
            Some(signs) => {
                notation += &format!(" {} ", signs.join(" "));
                rest = rest.trim_start_matches(':');
            }
            None => notation += run,
        }
    }
    notation + rest
}

/// What the words of a run stand for, taking the longest word each time.
fn glossed(mut run: &str, glossary: &Glossary) -> Option<Vec<&'static str>> {
    let mut signs = Vec::new();
    while !run.is_empty() {
        let meanings = glossary
            .iter()
            .filter_map(|(list, sign)| Some((words::longest_at_front(list, run)?.len(), *sign)));
        let (length, sign) = meanings.max()?;
        signs.extend((!sign.is_empty()).then_some(sign));
        run = &run[length..];
    }
    Some(signs)
}
