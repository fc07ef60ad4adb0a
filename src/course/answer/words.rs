//! The words that people put round a list, in lower case.

/// They may stand anywhere, and say nothing.
const JOINING: &str = "and then to next first second third last finally lastly followed by \
    afterwards step steps the is are was were be would will start goal node nodes state states \
    cell cells rightarrow longrightarrow 和 然后 再 到 接着 最后 及";

/// They say that the list after them is the one asked for.
const ORDER: &str = "order sequence trace expanded expansion expansions expands visited visits \
    taken takes explored traversal closed popped leaves leaf read reads evaluated 顺序 序列 扩展 访问 叶";

const PATH: &str = "path route solution 路径";

/// Other words that may end a label.
const LABEL: &str = "answer ans result search list follows get gives think my bfs dfs ucs ids \
    iddfs dls greedy gbfs astar star a* ida* idastar bnb beam hill climbing alphabeta beta β \
    minimax 答 结果 搜索";

/// Other words that may begin a remark.
const REMARK: &str = "cost total length final because since so thus therefore hence giving which \
    with where note assuming using ties found reached done stop stops end loop loops forever \
    infinite repeats etc pruned prune cut cuts skipped value best thanks 代价 因为 所以 剪枝 循环 结束";

const NO_ANSWER: [&str; 20] = [
    "",
    "n/a",
    "n.a",
    "na",
    "none",
    "nil",
    "blank",
    "skip",
    "skipped",
    "no answer",
    "not answered",
    "no idea",
    "not sure",
    "idk",
    "dont know",
    "do not know",
    "无",
    "不会",
    "不知道",
    "未作答",
];

/// Chinese has no spaces, so there a word of the list may be part of a longer run.
fn is_among(list: &str, word: &str) -> bool {
    let mut known = list.split(' ');
    known.any(|known| known == word || (!known.is_ascii() && word.contains(known)))
}

pub(super) fn is_joining(word: &str) -> bool {
    JOINING.split(' ').any(|known| known == word)
}

pub(super) fn names_order(word: &str) -> bool {
    is_among(ORDER, word)
}

pub(super) fn names_path(word: &str) -> bool {
    is_among(PATH, word)
}

pub(super) fn may_end_label(word: &str) -> bool {
    is_among(LABEL, word) || names_order(word) || names_path(word)
}

pub(super) fn is_known(word: &str) -> bool {
    may_end_label(word) || is_among(REMARK, word)
}

pub(super) fn means_no_answer(text: &str) -> bool {
    let text = text.replace(['\'', '’'], "");
    NO_ANSWER.contains(&text.strip_prefix("i ").unwrap_or(&text))
}
