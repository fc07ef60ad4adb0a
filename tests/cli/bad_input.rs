use crate::run::{Folder, searchlab, with_input};

#[test]
fn a_fault_is_named_with_its_place() {
    let faults = [
        (
            "puzzle '1 2 3/4 5 6/7 7 0'",
            "",
            "7 appears twice and 8 is missing",
        ),
        ("puzzle '1 2 3/4 5/6 7 8 0'", "", "row 2"),
        (
            "puzzle -",
            "two,8,3\n1,0,4\n7,6,5",
            "'two,8,3' was read as a title",
        ),
        ("puzzle 283104765 --goal '1 2/3 0'", "", "goal"),
        ("puzzle --algo astr", "", "did you mean 'astar'"),
        ("puzzle --course aima5", "", "did you mean"),
        ("puzzle missing.txt", "", "cannot open"),
        (
            "graph - --algo ucs",
            "start: S\nS -> A 1\nA -> G -2\n",
            "line 3: the cost -2 is negative",
        ),
        ("graph -", "start: S\nS -> A two\n", "line 2"),
        ("graph romania --to Bukarest", "", "'Bucharest'"),
        ("maze -", "..G\n", "no start"),
        ("maze -", "S.G\n.?.\n", "line 2, column 2"),
        ("tree '[[1,2],[3'", "", "never closed"),
        ("game best XXX/X../...", "", "4 X and 0 O"),
        (
            "game best -",
            "Piskvorky 9x9, 11:11, 0\n5,5,0\n5,5,0\n",
            "line 3",
        ),
        ("klotski BAAC/BAAC/DFFE/DGHE/B..J", "", "row 5, column 1"),
        ("sudoku 123", "", "3 cells"),
        ("", "", "needs a terminal"),
    ];
    for (arguments, input, words) in faults {
        assert_eq!(with_input(arguments, input).exits(2).says(words).out, "");
    }
}

#[test]
fn endless_or_enormous_input_is_refused_within_a_memory_cap() {
    let folder = Folder::new();
    let refused = |arguments: &str, input: &str| {
        let line = format!("ulimit -v 3000000; searchlab {arguments}");
        folder.run_with_input(&line, input).exits(2)
    };
    let readers = [
        "puzzle",
        "graph",
        "maze",
        "tree",
        "sudoku",
        "klotski",
        "game best",
    ];
    for command in readers {
        refused(&format!("{command} /dev/zero"), "").says("limit");
        for bracket in ["[", "(", "{"] {
            refused(&format!("{command} -"), &bracket.repeat(1_000_000));
        }
    }
    refused("puzzle --batch /dev/zero", "").says("limit");
    refused("mark --tree '[1]' /dev/zero", "").says("limit");
    refused("graph -", &format!("digraph {}", "{".repeat(1_000_000)));
    for arguments in [
        "puzzle --random --size 99999x99999",
        "maze --random --size 99999x99999",
        "game best 99999x99999",
        "tree --random --depth 99 --branching 99",
        "queens 99999999999",
        "queens 99 --count",
        "gomocup < /dev/zero",
        "game play < /dev/zero",
    ] {
        refused(arguments, "");
    }
}

#[test]
fn a_closed_pipe_is_silent() {
    let run = searchlab("puzzle 867254301 --algo bfs --trace | head -n 1").exits(0);
    assert_eq!(run.err, "");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let graph = "start: S\nS -> \"\u{1b}[2J\u{9b}\u{7}\" 1\n";
    for arguments in [
        "graph - --steps --space",
        "graph - --trace --json",
        "graph - --to \"$(printf '\\033x')\"",
        "graph - --format \"$(printf '\\033x')\"",
        "\"$(printf '\\033x')\"",
    ] {
        let run = with_input(arguments, graph);
        let printed = run.out + &run.err;
        let is_control = |c: char| c.is_control() && c != '\n';
        assert!(!printed.contains(is_control), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_as_it_was() {
    let status_of = |arguments: &str| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let folder = Folder::new();
        let mut command = folder.shell(&format!("searchlab {arguments}"));
        command.stdout(writer).output().unwrap().status.code()
    };
    assert_eq!(
        status_of("graph romania --algo bfs --check Arad,Iasi"),
        Some(1)
    );
    assert_eq!(
        status_of("puzzle --algo bfs,dfs --max-nodes 1 --json"),
        Some(3)
    );
    assert_eq!(status_of("game play --human none"), Some(0));
}
