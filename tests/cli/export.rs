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
