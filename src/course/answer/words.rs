//! The words that people put round a list, in lower case.

/// They may stand anywhere, and say nothing.
const JOINING: &str = "and then to next first second third last finally lastly followed by \
    afterwards step steps the is are was were be would will start goal node nodes state states \
    cell cells rightarrow longrightarrow 和 然后 再 到 接着 最后 及";

/// Chinese runs them together, as in 然后是 and 向右到. A move may stand between two states.
const JOINING_PARTS: &str = "和 与 及 以及 先 首先 然后 再 接着 接下来 之后 随后 其次 最后 最终 是 为 从 \
    到 到达 经过 出发 开始 起点 终点 初始 目标 节点 结点 状态 格子 空格 向 往 上 下 左 右 移 移动 走";
/// These join only after one of those, as in 再扩展.
const TAKING: &str = "扩展 访问 取出 读取";

/// They say that the list after them is the one asked for.
const ORDER: &str = "order sequence trace expanded expansion expansions expands visited visits \
    taken takes explored traversal closed popped leaves leaf read reads evaluated \
    顺序 次序 序列 扩展 访问 取出 读取 遍历 叶";

const PATH: &str = "path route solution 路径 路线";

/// Other words that may end a label.
const LABEL: &str = "answer ans result search list follows get gives think my bfs dfs ucs ids \
    iddfs dls greedy gbfs astar star a* ida* idastar bnb beam hill climbing alphabeta beta β \
    minimax 答 结果 搜索 算法 优先 一致代价 贪婪 贪心 加深 限界 爬山 依次 如下";

/// Other words that may begin a remark.
const REMARK: &str = "cost total length final because since so thus therefore hence giving which \
    with where note assuming using ties found reached done stop stops end loop loops forever \
    infinite repeats etc pruned prune cut cuts skipped value best thanks \
    代价 长度 共 因为 所以 因此 其中 找到 剪 循环 结束 停止 无解 失败 值 最优 谢谢";

const NONE: [&str; 4] = ["none", "无", "没有", "无解"];

const NO_ANSWER: [&str; 25] = [
    "",
    "n/a",
    "n.a",
    "na",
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
    "略",
    "不会",
    "不会做",
    "没做",
    "不清楚",
    "不确定",
    "未答",
    "跳过",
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

pub(super) fn longest_at_front<'a>(list: &'a str, run: &str) -> Option<&'a str> {
    let at_front = list.split(' ').filter(|word| run.starts_with(word));
    at_front.max_by_key(|word| word.len())
}

pub(super) fn is_joining_run(run: &str) -> bool {
    let mut rest = run;
    while let Some(word) = longest_at_front(JOINING_PARTS, rest)
        .or_else(|| longest_at_front(TAKING, rest).filter(|_| rest != run))
    {
        rest = &rest[word.len()..];
    }
    rest.is_empty()
}

/// It offers a second answer.
pub(super) fn is_or(word: &str) -> bool {
    word == "or" || word.starts_with('或') || word.starts_with("还是")
}

pub(super) fn means_none(text: &str) -> bool {
    NONE.contains(&text)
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
    let without_subject = text.strip_prefix("i ").or(text.strip_prefix('我'));
    NO_ANSWER.contains(&without_subject.unwrap_or(&text))
}
