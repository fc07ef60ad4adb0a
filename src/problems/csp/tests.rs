//! The language and the searches, against brute force and figures worked out by hand.

use super::Problem;
use crate::budget::Budget;
use crate::csp::{ArcBack, Choice, Csp, Propagation, ValueOrder, VariableOrder, Wanted};
use crate::notation::Named;
use crate::random::Random;
use crate::session::domains::csp::{CspTask, Detail, Ending, Method, Report};
use crate::text::joined;

const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
const FORMS: [&str; 17] = [
    "@ != @",
    "@ < @",
    "@ = @ + #",
    "abs(@ - @) != #",
    "@ + @ = @",
    "2 * @ - @ * 3 <= @ - #",
    "@ * @ >= @ + #",
    "@ / @ = @ / 2",
    "(@ + @) % @ = #",
    "alldiff(@, @, @)",
    "alldiff(@ + 1, @, -@)",
    "@ < @ <= @",
    "@ = # or @ > @",
    "not (min(@, @) = max(@, #))",
    "@ != @ and @ + @ > #",
    "(@ = #) + (@ < @) = 1",
    "@ != #",
];

fn task(text: &str) -> CspTask {
    let problem = Problem::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    CspTask {
        wanted: Wanted::Count,
        ..CspTask::new(problem, Method::Auto, None)
    }
}

fn run(task: &CspTask) -> Report {
    task.record(Detail::default(), &Budget::default())
}

fn count(text: &str) -> u64 {
    run(&task(text)).solutions.unwrap()
}

/// A third of them colour a map, which has the symmetry that the fast solver uses.
fn random_task(random: &mut Random) -> CspTask {
    let is_map = random.below(3) == 0;
    let mut text = String::new();
    for name in NAMES {
        let mut values = vec![-1, 0, 1, 2, 3];
        if !is_map {
            random.shuffle(&mut values);
        }
        let size = if is_map { 4 } else { random.between(2, 4) };
        text += &format!("{name}: {}\n", joined(&values[..size], " "));
    }
    for _ in 0..random.between(1, 5) {
        let map_forms = ["@ != @", "@ != @", "alldiff(@, @, @)", "@ != #"];
        let forms = if is_map { &map_forms[..] } else { &FORMS };
        let mut names = NAMES;
        random.shuffle(&mut names);
        let mut distinct = names.into_iter();
        for symbol in random.pick(forms).unwrap().chars() {
            match symbol {
                '@' if random.chance(0.05) => text += names[0],
                '@' => text += distinct.next().unwrap(),
                '#' => text += &random.below(3).to_string(),
                _ => text.push(symbol),
            }
        }
        text.push('\n');
    }
    let mut task = task(&text);
    if random.chance(0.3) {
        let variable = random.below(NAMES.len());
        task.given.push(Choice { variable, value: 1 });
    }
    task
}

fn every_assignment(csp: &Csp) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    for variable in &csp.variables {
        let mut longer = Vec::new();
        for start in &all {
            longer.extend((0..variable.values.len()).map(|it| [&start[..], &[it]].concat()));
        }
        all = longer;
    }
    all
}

fn brute_force(task: &CspTask) -> Vec<Vec<usize>> {
    let csp = &task.problem.csp;
    let mut solutions = every_assignment(csp);
    solutions.retain(|values| {
        let keeps_given = task.given.iter().all(|it| values[it.variable] == it.value);
        keeps_given && csp.is_solution(values)
    });
    solutions
}

#[test]
fn every_search_counts_what_brute_force_does() {
    let mut random = Random::new(1);
    for _ in 0..400 {
        let fast = random_task(&mut random);
        let solutions = brute_force(&fast);
        let mut tasks = vec![fast.clone()];
        for &propagation in Propagation::ALL {
            let mut textbook = fast.by(Method::Backtrack);
            textbook.rules.propagation = propagation;
            textbook.rules.variables = *random.pick(VariableOrder::ALL).unwrap();
            textbook.rules.values = *random.pick(ValueOrder::ALL).unwrap();
            tasks.push(textbook);
        }
        for mut task in tasks {
            let case = format!("{}{} {:?}", task.problem.text, task.method, task.rules);
            assert_eq!(run(&task).solutions, Some(solutions.len() as u64), "{case}");
            task.wanted = Wanted::First;
            match run(&task).solution {
                Some(values) => assert!(solutions.contains(&values), "{case}"),
                None => assert!(solutions.is_empty(), "{case}"),
            }
        }
    }
}

/// Removes unsupported values by looking at every assignment, until there are none.
fn arc_consistent_values(task: &CspTask) -> Vec<Choice> {
    let csp = &task.problem.csp;
    let mut possible = every_assignment(csp);
    possible.retain(|values| task.given.iter().all(|it| values[it.variable] == it.value));
    loop {
        let before = possible.len();
        for constraint in csp.unary.iter().chain(&csp.constraints) {
            let mut supported = [[false; 4]; NAMES.len()];
            for values in &possible {
                let codes: Vec<i64> = (0..NAMES.len()).map(|v| csp.code(v, values[v])).collect();
                for (variable, &value) in values.iter().enumerate() {
                    supported[variable][value] |= constraint.holds(&codes);
                }
            }
            possible.retain(|values| (0..NAMES.len()).all(|v| supported[v][values[v]]));
        }
        if possible.len() == before {
            break;
        }
    }
    let mut left = Vec::new();
    for values in possible {
        left.extend(
            (0..)
                .zip(values)
                .map(|(variable, value)| Choice { variable, value }),
        );
    }
    left.sort();
    left.dedup();
    left
}

#[test]
fn ac3_leaves_exactly_the_values_with_support() {
    let mut random = Random::new(2);
    for _ in 0..150 {
        let mut task = random_task(&mut random).by(Method::Ac3);
        task.rules.arc_back = *random.pick(ArcBack::ALL).unwrap();
        let report = run(&task);
        let mut left = Vec::new();
        if report.ending != Ending::Unsolvable {
            let domains = report.domains.unwrap();
            for variable in 0..NAMES.len() {
                left.extend(
                    domains
                        .values(variable)
                        .map(|value| Choice { variable, value }),
                );
            }
        }
        assert_eq!(left, arc_consistent_values(&task), "{}", task.problem.text);
    }
}

#[test]
fn min_conflicts_ends_only_on_a_real_solution() {
    let mut random = Random::new(3);
    let mut solved = 0;
    for seed in 0..100 {
        let task = CspTask {
            seed,
            max_steps: 100,
            ..random_task(&mut random).by(Method::MinConflicts)
        };
        if let Some(values) = run(&task).solution {
            assert!(
                brute_force(&task).contains(&values),
                "{}",
                task.problem.text
            );
            solved += 1;
        }
    }
    assert!(solved > 40, "{solved}");
}

#[test]
fn expressions_mean_what_the_manual_says() {
    for (text, solutions) in [
        ("A, B: -2..2; A + B = 0", 5),
        ("A, B, C: 0..6; A + A + B == C", 16),
        ("A: 1..9; A / 2 = 2", 1),
        ("A: 1..9; A / 3 + A / 6 = A / 2", 9),
        ("A: -3..3; A % 3 = 2", 2),
        ("A: -3..3; A % -3 = -1", 2),
        ("A: -2..2; 4 / A < 0", 2),
        ("A: 0..2; not 2 / A = 1", 1),
        ("A: 0..2; A = 0 or 2 / A = 1", 2),
        ("A: 0..9; 10 - A - 2 = 2 + 2 * 3 - A * A", 2),
        ("A, B, C: 1..4; A < B < C", 4),
        ("A, B: red green 3; A = red or B = 3; A ≠ B", 3),
        ("'New York', B: 1 2 # a comment\n'New York' > B", 1),
        ("A, B, C: 1..200; A + B = C; A * A = B", 13),
        (
            "A, B: 1..300; C: 2..301; alldiff(A, B, C); A + B < 4",
            2 * 299,
        ),
    ] {
        assert_eq!(count(text), solutions, "{text}");
    }
}

#[test]
fn known_problems_have_their_published_counts() {
    let rows = |offset: &str| joined((1..=8).map(|it| format!("q{it} {offset} {it}")), ", ");
    let names = joined((1..=8).map(|it| format!("q{it}")), ", ");
    let queens = format!(
        "{names}: 1..8; alldiff({names}); alldiff({}); alldiff({})",
        rows("+"),
        rows("-")
    );
    let magic_square = "a b c d e f g h i: 1..9; alldiff(a, b, c, d, e, f, g, h, i)
        a + b + c = 15; d + e + f = 15; g + h + i = 15; a + d + g = 15
        b + e + h = 15; c + f + i = 15; a + e + i = 15; c + e + g = 15";
    for (text, solutions) in [
        ("australia", 18),
        ("zebra", 1),
        ("SEND+MORE=MONEY", 1),
        ("two + two = four", 7),
        ("ABCDEF+GHIJK=LMNOPQ", 0),
        (&queens, 92),
        (magic_square, 8),
    ] {
        assert_eq!(count(text), solutions, "{text}");
    }
}

#[test]
fn a_count_that_overflows_says_so() {
    let names = joined((0..70).map(|it| format!("x{it}")), " ");
    assert_eq!(count(&format!("{names}: 0 1")), u64::MAX);
    assert_eq!(count(&format!("{names}: 0 1; alldiff(x1, x2, x3)")), 0);
}

#[test]
fn a_refusal_gives_the_line_and_the_cause() {
    let deep = format!("{}A{} = 1", "(".repeat(500), ")".repeat(500));
    for (line, cause) in [
        ("A < Z", "'Z'"),
        ("A < ", "ends too soon"),
        ("A + B", "a comparison is missing"),
        ("A B = 1", "'B' cannot stand here"),
        ("A ^ 2 = B", "'^' has no meaning"),
        ("W + 1 = A", "'W' is not a number"),
        ("aldiff(A, B)", "did you mean 'alldiff'"),
        ("A = 1.5", "no whole number"),
        ("1 = 2", "names no variable"),
        ("A: 1 2", "declared twice"),
        ("C:", "no values"),
        ("C: 4..1", "holds no value"),
        ("C: 1-4", "write a range as 1..4"),
        ("C: 1..999999999999", "limit of 4096 values"),
        ("A * 999999999999999999 * 999999999999999999 = B", "10^36"),
        (&deep, "nested"),
    ] {
        let text = format!("A, B: 1..3; W: red green\n{line}");
        let message = Problem::parse(&text).unwrap_err().to_string();
        assert!(message.starts_with("line 2: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn damaged_text_is_read_or_refused_and_never_panics() {
    let mut random = Random::new(4);
    let symbols: Vec<char> = "AB19-+*/%=<>!(),.:;'\"# \n≤红".chars().collect();
    let mut read = 0;
    for _ in 0..1500 {
        let mut text: Vec<char> = random_task(&mut random).problem.text.chars().collect();
        for _ in 0..random.between(1, 2) {
            let place = random.below(text.len());
            text[place] = *random.pick(&symbols).unwrap();
        }
        if let Ok(problem) = Problem::parse(&String::from_iter(text)) {
            let fast = task(&problem.text);
            assert_eq!(
                run(&fast).solutions,
                run(&fast.by(Method::Backtrack)).solutions
            );
            read += 1;
        }
    }
    assert!(read > 50, "{read}");
}
