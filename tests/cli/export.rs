use crate::run::{Folder, searchlab, with_input};

const AWKWARD: &str = r#"start: "a \"b\" \\N"
goal: "=cmd|x"
"a \"b\" \\N" -> "<b>&amp;_%$#{~^}" 1
"<b>&amp;_%$#{~^}" -> "北京 Iași ```" 2
"北京 Iași ```" -- "=cmd|x" 3
"=cmd|x" -> "=cmd|x"
"=cmd|x" -> "[x]\\"
"#;

#[test]
fn names_stay_text_in_csv() {
    let csv = with_input("graph - --algo bfs --steps --format csv", AWKWARD)
        .exits(0)
        .out;
    let mut cells = Vec::new();
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        cells.extend(row.unwrap().iter().map(String::from));
    }
    assert!(cells.contains(&"'=cmd|x".into()), "{csv}");
    assert!(cells.contains(&"a \"b\" \\N".into()), "{csv}");
    assert!(!cells.iter().any(|cell| cell.starts_with('=')), "{csv}");
}

#[test]
fn names_stay_text_in_markdown() {
    let run = with_input("graph - --algo bfs --steps --format markdown", AWKWARD);
    let markdown = run.exits(0).says("\\<b\\>\\&amp;").out;
    for row in markdown.lines().filter(|line| line.starts_with('|')) {
        let without_escapes = row.replace("\\\\", "").replace("\\|", "");
        assert_eq!(without_escapes.matches('|').count(), 6, "{row}");
    }
}

#[test]
fn names_stay_text_in_html_and_svg() {
    for format in ["html", "svg"] {
        let command = format!("graph - --algo bfs --steps --tree --format {format}");
        let page = with_input(&command, AWKWARD)
            .exits(0)
            .says("&lt;b&gt;&amp;amp;_%$#{~^}")
            .out;
        assert!(!page.contains("<b>"), "{page}");
    }
}

#[test]
fn a_page_needs_no_other_file() {
    let page = searchlab("exercise maze --seed 1 --key --format html")
        .exits(0)
        .says("<svg")
        .out;
    for reference in ["src=", "href=", "url(", "@import", "<script"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn one_report_has_the_boards_and_each_searchs_moves_counts_and_rules() {
    let command = "puzzle --algo bfs,dfs,ucs,greedy,astar --depth-limit 5 --format markdown";
    let report = searchlab(command)
        .says("2 8 3    1 2 3")
        .says("| BFS | optimal | 4 | 4 | 25 | 68 |")
        .out;
    assert_eq!(report.matches("Moves: Up Left Down Right").count(), 5);
    assert_eq!(report.matches("Rules: goal-test expand").count(), 5);
}

#[test]
fn a_search_trees_edges_have_their_moves_or_costs() {
    searchlab("puzzle --tree 1 --format csv")
        .says(",Left\n")
        .says(",Down\n");
    searchlab("graph romania --tree 1 --format dot").says("n0 -> n1 [label=\"140\"");
    searchlab("maze S3G --tree --format dot").says("label=\"Right 3\"");
    searchlab("maze S3G --algo bfs --backward --tree --format dot").says("label=\"Right 3\"");
    searchlab("riddle jugs --tree 1 --format dot").says("label=\"fill(B)\"");
    searchlab("klotski --algo bfs --tree 1 --format dot").says("label=\"G Down\"");
}

#[test]
fn heuristics_are_compared_as_if_each_ran_alone() {
    let command = "puzzle '8 6 7/2 5 4/3 0 1' --max-nodes 30000 --json";
    let heuristics = ["linear-conflict", "max(misplaced, manhattan)"];
    let list = heuristics.join(",");
    let compared = searchlab(&format!("{command} --heuristic '{list}'")).objects();
    assert_eq!(compared.len(), 2);
    for (heuristic, result) in heuristics.iter().zip(&compared) {
        let alone = searchlab(&format!("{command} --algo astar --heuristic '{heuristic}'"));
        assert_eq!(result["heuristic"], *heuristic);
        assert_eq!(result["expanded"], alone.objects()[0]["expanded"]);
    }
    let graph = "graph romania --algo bfs,greedy --heuristic Arad=1 --heuristic Sibiu=9 --json";
    assert_eq!(searchlab(graph).objects().len(), 3);
}

#[test]
fn minimax_is_compared_with_alpha_beta() {
    searchlab("tree --algo minimax,alphabeta --format csv")
        .says("minimax,10,8,0,10 6 100 8 1 2 20 4")
        .says("alphabeta,10,5,2,10 6 100 1 2");
}

#[test]
#[ignore = "needs pdflatex"]
fn a_table_of_steps_prints_nothing_over_its_neighbours() {
    let long_names = format!("start: S\nS {}\nS {}", "W".repeat(90), "M".repeat(60));
    let folder = Folder::new();
    for problem in [
        "graph romania",
        "graph -",
        "puzzle --random --size 4x4 --seed 1",
    ] {
        let options = "--algo astar --steps 20 --max-nodes 20 --format latex";
        folder.run_with_input(
            &format!("searchlab {problem} {options} > page.tex"),
            &long_names,
        );
        let log = folder
            .run("pdflatex -interaction=nonstopmode page.tex")
            .exits(0)
            .out;
        let table_faults = log.lines().filter(|line| line.starts_with("Overfull"));
        assert_eq!(table_faults.count(), 0, "{problem}: {log}");
    }
}

#[test]
fn an_edge_in_latex_bends_round_a_node_in_its_way() {
    let page = searchlab("exercise graph --seed 3 --format latex").out;
    let bent: Vec<&str> = page
        .lines()
        .filter(|line| line.contains("bend right"))
        .collect();
    assert_eq!(bent.len(), 1, "{page}");
    assert!(bent[0].contains("{6}"), "{page}");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_every_figure_with_its_names_intact() {
    let drawn = |arguments: &str| {
        with_input(
            &format!("{arguments} --format dot > figure.dot && dot -Tsvg figure.dot"),
            AWKWARD,
        )
        .exits(0)
    };
    for arguments in ["graph - --space", "graph - --algo bfs"] {
        drawn(arguments)
            .says("a &quot;b&quot; \\N")
            .says("&lt;b&gt;&amp;amp;_%$#{~^}")
            .says("北京 Iași");
    }
    for arguments in [
        "tree",
        "puzzle --algo bfs,astar",
        "riddle farmer --space",
        "exercise graph",
    ] {
        drawn(arguments).says("</svg>");
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn latex_compiles() {
    let folder = Folder::new();
    let commands = [
        "graph - --algo bfs,astar --steps --tree --space",
        "tree --steps",
        "tree --random --depth 7 --seed 1",
        "puzzle --algo all --max-nodes 999",
        "puzzle --steps --trace --tree",
        "riddle farmer --space --all-solutions",
        "exercise graph --key",
        "exercise maze --key",
        "exercise puzzle --key",
        "exercise tree --key",
        "game techniques",
    ];
    for command in commands {
        let write = format!("searchlab {command} --format latex > page.tex");
        folder.run_with_input(&write, AWKWARD);
        folder
            .run("pdflatex -interaction=nonstopmode -halt-on-error page.tex")
            .exits(0);
    }
}

#[test]
fn a_table_keeps_its_columns_in_ascii() {
    searchlab("tree '[[5,7],[x,6]]' --ascii")
        .says("x <= 5  B ")
        .says("x > 5   C ");
}
