//! Every command that the program lists must show here what each limit does to it.

use super::{assert_stops_at, class};
use crate::run::{Folder, searchlab};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Limit {
    Time,
    Nodes,
    Memory,
}
use Limit::{Memory, Nodes, Time};

const ALL: &[Limit] = &[Time, Nodes, Memory];

impl Limit {
    fn name(self) -> &'static str {
        match self {
            Time => "time",
            Nodes => "nodes",
            Memory => "memory",
        }
    }

    /// So little that it stops any work that looks at it.
    fn tightest(self) -> &'static str {
        match self {
            Time => "--time-limit 0",
            Nodes => "--max-nodes 1",
            Memory => "--max-memory 1",
        }
    }
}

struct Case {
    arguments: &'static str,
    limits: &'static [Limit],
    stops: bool,
}

const fn stops(arguments: &'static str, limits: &'static [Limit]) -> Case {
    Case {
        arguments,
        limits,
        stops: true,
    }
}

/// The best answer so far will do, or the work takes none of what is limited.
const fn answers(arguments: &'static str, limits: &'static [Limit]) -> Case {
    Case {
        arguments,
        limits,
        stops: false,
    }
}

const CASES: &[Case] = &[
    stops("puzzle", ALL),
    stops("puzzle --algo all", ALL),
    stops("puzzle --steps", ALL),
    stops("puzzle --audit", ALL),
    stops("puzzle --batch boards.txt --algo astar", ALL),
    answers("puzzle --random --size 6x6", ALL),
    stops("graph romania", ALL),
    stops("graph romania --space", ALL),
    stops("graph romania --algo bfs --check Arad,Sibiu,Zerind", ALL),
    stops("maze --random", ALL),
    stops("maze --random --all-solutions", ALL),
    stops("riddle", ALL),
    stops("klotski", ALL),
    stops("tree", ALL),
    stops("tree --algo minimax,alphabeta", ALL),
    stops("tree --check 10,6", ALL),
    answers("game play --human none", ALL),
    answers("game best gomoku", ALL),
    answers("game match auto child --board 3x3 --games 2", ALL),
    stops("game train --games 2 --out learned.weights --force", ALL),
    stops("game count", ALL),
    // A game's table shrinks to fit the memory.
    stops("game solve 4x4 --k 3", &[Time, Nodes]),
    answers("game solve", &[Memory]),
    stops("game techniques", &[Time]),
    answers("game techniques --depth-limit 2", &[Nodes, Memory]),
    stops("go solve bulky-five", ALL),
    stops("go solve bulky-five --algo proof-number", ALL),
    answers("gomocup < moves.txt", ALL),
    answers("xiangqi play --human none --level child", ALL),
    answers("xiangqi best", ALL),
    answers("xiangqi match child child --games 1", ALL),
    stops("xiangqi count", ALL),
    stops("xiangqi solve horse-v-advisor", ALL),
    stops("xiangqi mate pawn-v-king", ALL),
    stops("xiangqi ending KNvKA", ALL),
    stops("tables build KNvKA", ALL),
    stops("csp zebra", ALL),
    stops("csp zebra --algo backtrack", ALL),
    stops("csp zebra --algo ac3", ALL),
    stops("csp zebra --algo min-conflicts", ALL),
    stops("csp --check WA=red,NT=red", ALL),
    answers("checkers play --human none --level child", ALL),
    answers("checkers best", ALL),
    answers("checkers match child child --games 1", ALL),
    answers("checkers engine < position.txt", ALL),
    answers("checkers train --games 2", ALL),
    stops("checkers count", ALL),
    stops("checkers solve B:WK6:BK5,18", ALL),
    stops("checkers endings", ALL),
    stops("queens", ALL),
    stops("queens 100 --algo genetic", ALL),
    stops("queens --algo hill --runs 10", &[Time, Memory]),
    stops("queens --count", &[Time, Nodes]),
    stops("sudoku empty.txt", &[Time, Nodes]),
    stops("sudoku empty.txt --algo mrv", &[Time, Nodes]),
    stops("sudoku --batch empty.txt", &[Time, Nodes]),
    answers("sudoku empty.txt", &[Memory]),
    stops("exercise graph --class class.csv --out week", &[Time]),
    answers("exercise graph", &[Nodes, Memory]),
    stops("mark answers.csv --graph romania", ALL),
    stops("tables build 4x4", &[Time, Memory]),
    stops("tables list", &[Memory]),
];

/// Where a command has nothing to limit, and is too slow or too plain to try.
const UNAFFECTED: &[(&str, &[Limit])] = &[
    ("tables build", &[Nodes]),
    ("tables list", &[Time, Nodes]),
    ("tables remove", ALL),
    ("completions", ALL),
    ("man", ALL),
];

/// The commands and verbs under `parent`, as its help lists them.
fn commands(parent: &str) -> Vec<String> {
    let help = searchlab(&format!("{parent} --help")).exits(0).out;
    let Some((_, list)) = help.split_once("\nCommands:\n") else {
        return vec![parent.trim().to_owned()];
    };
    let mut found = Vec::new();
    for line in list.lines().take_while(|line| !line.is_empty()) {
        // A description that wraps goes on further in.
        let name = line[2..].split(' ').next().unwrap();
        if !["", "help"].contains(&name) {
            found.extend(commands(&format!("{parent} {name}")));
        }
    }
    found
}

#[test]
fn every_command_has_a_case_for_every_limit() {
    for command in commands("") {
        let is_it = |arguments: &str| format!("{arguments} ").starts_with(&format!("{command} "));
        let tried = CASES.iter().map(|case| (case.arguments, case.limits));
        let covered: Vec<Limit> = tried
            .chain(UNAFFECTED.iter().copied())
            .filter(|(arguments, _)| is_it(arguments))
            .flat_map(|(_, limits)| limits.iter().copied())
            .collect();
        for limit in ALL {
            let flag = limit.tightest();
            assert!(
                covered.contains(limit),
                "add '{command}' under {flag} to CASES"
            );
        }
    }
}

fn folder_of_inputs() -> Folder {
    let folder = Folder::new();
    folder.write("boards.txt", "867254301\n647850321\n");
    folder.write("empty.txt", &".".repeat(81));
    folder.write("moves.txt", "START 15\nTURN 7,7\nEND\n");
    folder.write("position.txt", "B:W21-32:B1-12 11-15\n");
    folder.write("class.csv", &class(5000));
    folder.write("answers.csv", "name,bfs\nstudent,Arad Sibiu Zerind\n");
    folder.run("mkdir cache; echo junk > cache/5x5.tables");
    folder
}

fn try_cases(limit: Limit) {
    let folder = folder_of_inputs();
    for case in CASES.iter().filter(|case| case.limits.contains(&limit)) {
        let arguments = case.arguments;
        let flag = limit.tightest();
        let run = folder.run(&format!("searchlab {arguments} {flag} --seed 1 --json"));
        if case.stops {
            assert_stops_at(limit.name(), run);
        } else {
            run.exits(0);
        }
    }
}

#[test]
fn the_time_limit_holds() {
    try_cases(Time);
}

#[test]
fn the_node_limit_holds() {
    try_cases(Nodes);
}

#[test]
fn the_memory_limit_holds() {
    try_cases(Memory);
}
