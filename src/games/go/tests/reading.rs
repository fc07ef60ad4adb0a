use super::*;

const CORNER: &str = "(;SZ[5]AW[ab:db][da]AB[ac:ec][ea][eb]MA[da])";

fn refusal(text: &str) -> String {
    let first = read_problems(text, Selection::default()).and_then(|mut all| all.remove(0));
    first
        .and_then(|problem| problem.fight())
        .unwrap_err()
        .to_string()
}

#[test]
fn a_problem_is_the_same_however_it_was_saved() {
    let forms = [
        "Problem 1\n(;GM[1]FF[3]SiZe[5]C[a \\] and a (;B[aa\\])];AddWhite[ab][bb][cb][db][da][aa];AE[aa]AB[ac:ec]AB[ea:eb](;B[ba]MA[ea])(;B[tt]))",
        "...OX/OOOOX/XXXXX/...../.....",
        "$$ ----------\r\n$$ | . . . O X\r\n$$ | O O O O X\r\n$$ | X X X X X\r\n$$ | . , . . .\r\n$$ | . . . . .",
        "  A B C D E\n5 . . . o x 5\n4 o o o o x\n\n3 x x x x x\n2 . . . . .\n1 . . . . .",
    ];
    for form in forms {
        assert_eq!(problem(form).start, problem(CORNER).start, "{form}");
        assert_eq!(solve(&problem(form)), (Dead, "B5".into()), "{form}");
    }
}

#[test]
fn the_first_move_gives_the_turn_and_a_size_is_columns_first() {
    let read = problem("(;SZ[7:4]AB[aa];W[bb])");
    assert_eq!(read.start.turn, White);
    assert_eq!(read.start.board.grid, Grid::new(4, 7));
}

#[test]
fn what_is_written_reads_back() {
    for lesson in LESSONS {
        let mut lesson = lesson.problem();
        lesson.name = Some("a ] and a \\".into());
        assert_eq!(problem(&sgf::problem_text(&lesson)), lesson);
    }
    let mut ko = problem("(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc]MA[ca]XE[4]XR[all])");
    ko.play(Move::Play(6)).unwrap();
    assert_eq!(ko.start.ban, Some(5));
    assert_eq!(problem(&sgf::problem_text(&ko)), ko);
    assert!(
        ko.play(Move::Play(5))
            .unwrap_err()
            .to_string()
            .contains("retake")
    );
}

#[test]
fn a_refusal_names_the_place() {
    let refusals = [
        ("OX./X../...", "A3 has no liberties"),
        ("(;SZ[5]\nAB[af])", "line 2"),
        ("(;SZ[5]\n\nAB[aa", "line 3"),
        ("(;SZ[25])", "SZ[25]"),
        ("(;GM[4])", "another game"),
        ("XO./X.", "row 2"),
        ("ladderr", "did you mean 'ladder'"),
        (".../.X./...", "--target"),
    ];
    for (text, words) in refusals {
        assert!(refusal(text).contains(words), "{}", refusal(text));
    }
    let mut empty = problem(CORNER);
    empty.target = Some(0);
    assert!(
        empty
            .fight()
            .unwrap_err()
            .to_string()
            .contains("A5 is an empty point")
    );
}

#[test]
fn a_diagrams_heading_gives_the_turn() {
    let headings = [
        ("White to play", White),
        ("Problem 3: white to live", White),
        ("白先活", White),
        ("$$W", White),
        ("$$Wcm1 The corner", White),
        ("$$B", Black),
        ("Black to play and not allow White to live", Black),
        ("Kill the white group", Black),
    ];
    for (heading, turn) in headings {
        let read = problem(&format!("{heading}\n...OX/OOOOX/XXXXX/...../....."));
        assert_eq!(read.start.turn, turn, "{heading}");
        assert_eq!(read.start.board, problem(CORNER).start.board, "{heading}");
    }
}
