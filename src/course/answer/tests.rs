use super::scan::Lexicon;
use super::*;
use crate::budget::Budget;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::domains::riddle::RiddleDomain;
use crate::session::paths::{Domain, Region, Solvable};
use crate::text::joined;
use std::fmt::Display;

const GRAPH: &str = "start: S\ngoal: G\nS A\nS B\nA G\nB G\nB F\nF D";

fn names(graph: &str) -> Names<GraphDomain> {
    let problem = GraphDomain::read(graph, None).unwrap();
    Names::new(problem.named_states(), problem.solver(None).unwrap())
}

fn assert_all_read<L: Lexicon<Item: Clone + Display>>(lexicon: &L, answers: &[&str], as_: &str) {
    let mut misread = Vec::new();
    for answer in answers {
        let items = read(lexicon, answer).map(|list| joined(list.items, "|"));
        if items.as_deref() != Ok(as_) {
            misread.push(format!("{answer:?}: {items:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn names_are_read_as_a_person_would() {
    let answers = [
        "s a b g",
        "[S, A, B, G]",
        "['S', 'A', 'B', 'G']",
        "<S, A, B, G>",
        "{S,A,B,G}",
        "S-A-B-G",
        "S – A – B – G",
        "S—A—B—G",
        "S => A ==> B ➔ G",
        "S/A/B/G",
        "S | A | B | G",
        "S. A. B. G.",
        "SABG",
        "sabg",
        "Ｓ，Ａ，Ｂ，Ｇ",
        "S\r\nA\r\nB\r\nG\r\n",
        "Order: S, A, B, G",
        "BFS order = S A B G",
        "DFS S A B G",
        "A*: S A B G",
        "A* expands S, A, B and G.",
        "The order is S, then A, then B, and finally G",
        "Using a queue: S A B G",
        "Q1: SABG",
        "a) S A B G",
        "1. S 2. A 3. B 4. G",
        "Step 1: S\nStep 2: A\nStep 3: B\nStep 4: G",
        "(1) S (2) A (3) B (4) G",
        "- S\n- A\n- B\n- G",
        "S(0), A(1), B(2), G(3)",
        "S(0+0=0), A(1+0=1), B(2+0=2), G(3+0=3)",
        "S [f=0] A [f=1.5] B [f=2] G [f=3]",
        "(S,0) (A,1) (B,2) (G,3)",
        "(S, g=0), (A, g=1), (B, g=2), (G, g=3)",
        "S:0, A:1, B:2, G:3",
        "Order: S: 0, A: 1, B: 2, G: 3",
        "**S** **A** **B** **G**",
        "$S \\to A \\rightarrow B \\to G$",
        "<p>S -&gt; A -&gt; B -&gt; G</p>",
        "<ol><li>S</li><li><b>A</b></li><li>B<s>F</s></li><li>G&nbsp;</li></ol>",
        "<p dir=\"ltr\" style=\"text-align: left;\">S &#8594; A<br />B &rarr; G</p>",
        "S A B G (path: S B G)",
        "S A B G, path S B G, cost 3",
        "SABG, path S B G",
        "Path: S B G. Order: S A B G",
        "S A B G I hope this is right",
        "扩展顺序：S、A、B、G",
        "S然后A然后B最后G。路径是S B G",
    ];
    assert_all_read(&names(GRAPH), &answers, "S|A|B|G");
}

#[test]
fn a_word_that_may_be_a_misspelt_state_is_never_skipped() {
    let answers = [
        "S A X B G",
        "S A X",
        "X A B G",
        "The order is X A B G",
        "S A B G or S B A G",
        "S, SA, SB, SBG",
        "see the attached photo",
    ];
    for answer in answers {
        assert!(read(&names(GRAPH), answer).is_err(), "{answer}");
    }
    let cut_short = read(&names(GRAPH), "S A. After that it takes B, G").unwrap();
    assert!(cut_short.doubt.is_some());
}

#[test]
fn a_name_may_hold_what_parts_other_names() {
    let graph = r#"digraph { start -> "a;b" -> "c->d" -> "e, f" -> "New York" -> New }"#;
    let mut problem = GraphDomain::read(graph, None).unwrap();
    std::sync::Arc::make_mut(&mut problem.graph).start = Some(0);
    let names = Names::new(problem.named_states(), problem.solver(None).unwrap());
    let answers = [
        "start a;b c->d e, f New York New",
        "start; a;b; c->d; e, f; new  york; New",
        "start->a;b->c->d->e, f->New York->New",
    ];
    assert_all_read(&names, &answers, "start|a;b|c->d|e, f|New York|New");
}

#[test]
fn numbered_nodes_are_told_from_step_numbers_and_costs() {
    let names = names("start: 1\ngoal: 4\n1 -> 3\n3 -> 2\n2 -> 4");
    let answers = [
        "1 3 2 4",
        "1-3-2-4",
        "1. 1 2. 3 3. 2 4. 4",
        "1(0) 3(1) 2(2) 4(3)",
        "1:0 3:1 2:2 4:3",
    ];
    assert_all_read(&names, &answers, "1|3|2|4");
    assert!(read(&names, "1 3 9 4").is_err());
}

#[test]
fn cells_and_boards_are_read_as_a_person_would() {
    let maze = MazeDomain::read("S..\n..G", None)
        .unwrap()
        .solver(None)
        .unwrap();
    let answers = [
        "0,0 0,1 1,1",
        "(0,0)(0,1)(1,1)",
        "[(0, 0), (0, 1), (1, 1)]",
        "[[0,0],[0,1],[1,1]]",
        "S -> (0,1) -> (1,1)",
        "(0,0)-(0,1)-(1,1)",
        "1. (0,0) 2. (0,1) 3. (1,1)",
        "1 (0,0) 2 (0,1) 3 (1,1)",
        "(0,0):0+3=3, (0,1):1+2=3, (1,1):2+1=3",
        "Order: (0,0) (f=3), (0,1) (f=3) and (1,1) (3)",
    ];
    assert_all_read(&Written { solver: &*maze }, &answers, "(0,0)|(0,1)|(1,1)");
    assert!(read(&Written { solver: &*maze }, "(0,0) (9,9) (0,1)").is_err());

    let puzzle = PuzzleDomain::read("1 2/0 3", None)
        .unwrap()
        .solver(None)
        .unwrap();
    let answers = [
        "1203 1230",
        "1 1203 2 1230",
        "1 2/_ 3; 1 2/3 _",
        "1 2/0 3 1 2/3 0",
        "12_3 → 123_",
        "1 2\n0 3\n\n1 2\n3 0",
        "[[1,2],[0,3]], [[1,2],[3,0]]",
        "Greedy: 1) 1203 (h=1) 2) 1230 (h=0)",
    ];
    assert_all_read(&Written { solver: &*puzzle }, &answers, "1 2/0 3|1 2/3 0");
}

#[test]
fn a_riddles_states_are_read_as_they_are_printed() {
    for riddle in ["farmer", "monkey", "missionaries", "jugs"] {
        let solver = RiddleDomain::read(riddle, None)
            .unwrap()
            .solver(None)
            .unwrap();
        let graph = solver.state_graph(Region::Reachable, usize::MAX, &Budget::default());
        let states = graph.unwrap().states;
        let answers = [" ", ", ", " -> "].map(|between| joined(&states, between));
        let answers = answers.each_ref().map(String::as_str);
        assert_all_read(
            &Written { solver: &*solver },
            &answers,
            &joined(&states, "|"),
        );
    }
}

#[test]
fn leaves_are_read_as_a_person_would() {
    let answers = [
        "10 -6 1.5",
        "10, –6 and 1.5.",
        "10--6-1.5",
        "10, cut, -6, 1.5, β-cut",
        "10 - -6 - 1.5",
        "10 -> -6 -> 1.5",
        "[[10,-6],[1.5]]",
        "1. 10 2. -6 3. 1.5",
        "Question 2: 10 -6 1.5",
        "Leaves read: 10, -6 (8 is pruned), 1.5; value 10",
    ];
    assert_all_read(&Leaves, &answers, "10|-6|1.5");
}

#[test]
fn chinese_lists_are_read_as_a_person_would() {
    let answers = [
        "S、A、B、G。",
        "S——》A——》B——》G",
        "【S，A，B，G】",
        "①S ②A ③B ④G",
        "1、S\n2、A\n3、B\n4、G",
        "第一步：S，第二步：A，第 3 步：B，步骤4：G",
        "先扩展S，再扩展A，然后是B，最后到达目标G",
        "从起点 S 出发，经过 A、B，到达终点 G",
        "宽度优先 S A B G",
        "一致代价搜索依次取出 S、A、B、G，代价 12",
        "S 代价 0，A 代价为 1，B 代价：2，G 代价3",
        "S（0），A（1），B（2），G（3）",
        "S A B G，到达目标 G",
        "S A B G，共 4 个节点",
        "S A B G 希望没有写错",
        "路径：S B G；取出顺序：S A B G",
    ];
    assert_all_read(&names(GRAPH), &answers, "S|A|B|G");
    assert_all_read(&names(GRAPH), &["S、A、B，无解"], "S|A|B");
    for answer in ["S A B G 或者是 S B A G", "S A 北京 G", "见附件"] {
        assert!(read(&names(GRAPH), answer).is_err(), "{answer}");
    }

    let cities = names("start: 上海\ngoal: 下关\n上海 和田\n和田 下关");
    let answers = ["上海、和田、下关", "先上海再到和田最后是下关"];
    assert_all_read(&cities, &answers, "上海|和田|下关");
    let numbered = names("start: 1\ngoal: 2\n1 -> 3\n3 -> 2");
    assert_all_read(&numbered, &["①→③→②", "1、3、2", "１，３，２"], "1|3|2");

    let maze = MazeDomain::read("S..\n..G", None).unwrap();
    let solver = &*maze.solver(None).unwrap();
    let answers = [
        "（０，０）、（０，１）、（１，１）。",
        "(0,0) 右 (0,1) 下 (1,1)",
        "起点（0，0），向右到（0，1），再向下到（1，1）",
        "1、(0,0) 2、(0,1) 3、(1,1)",
    ];
    assert_all_read(&Written { solver }, &answers, "(0,0)|(0,1)|(1,1)");

    let answers = [
        "10、负6、1.5。",
        "10（剪枝），－6，（剪枝），1.5（β 剪枝）",
        "10，α剪枝，-6，剪枝，1.5",
        "读取的叶节点依次为 10，-6，1.5，根节点的值为 10",
        "1、10\n2、-6\n3、1.5",
    ];
    assert_all_read(&Leaves, &answers, "10|-6|1.5");
}

#[test]
fn words_for_no_answer_are_known() {
    for answer in [
        "",
        " , ",
        "-",
        "N/A",
        "n/a.",
        "<p><br></p>",
        "I don’t know",
        "?",
        "不会",
        "我不知道。",
        "没有",
    ] {
        assert!(is_no_answer(answer), "{answer}");
    }
    assert!(!is_no_answer("A"));
}
