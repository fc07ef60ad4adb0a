use super::{Play, Playable, SavedPlay, Undone};
use crate::grid::Direction;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::domains::riddle::RiddleDomain;
use crate::session::paths::{Domain, Method, SearchTask};
use crate::session::saved::Work;

fn resumed<D: Playable>(play: &Play<D>) -> Play<D> {
    let stored = SavedPlay::new(play, Method::AUTO).to_stored();
    SavedPlay::from_stored(&stored, &mut Vec::new())
        .unwrap()
        .resume()
        .unwrap()
}

#[test]
fn a_graph_resumes_with_its_odd_names_and_its_direction() {
    let text = "start: \"a,b\"\ngoal: \"c;d\"\nh: \"a,b\"=1\n\"a,b\" -> \"c;d\" 2\n";
    let mut task = SearchTask::new(GraphDomain::read(text, None).unwrap());
    task.options.backward = true;
    let play = Play::new(task).unwrap();
    let after = resumed(&play);
    assert_eq!(after.problem().graph, play.problem().graph);
    assert_eq!(after.problem().graph.nodes[0].name, "a,b");
    assert!(after.task().options.backward);
}

#[test]
fn an_empty_graph_resumes_empty() {
    let task = SearchTask::new(GraphDomain::new(Default::default()));
    let after = resumed(&Play::new(task).unwrap());
    assert!(after.problem().graph.nodes.is_empty());
}

#[test]
fn undoing_an_edit_brings_back_the_moves_played_before_it() {
    let mut play = Play::new(PuzzleDomain::usual().task).unwrap();
    play.step(Direction::Up).unwrap();
    assert!(play.step(Direction::Up).is_err());
    let other = PuzzleDomain::read("1 2/3 0", None).unwrap();
    play.replace(other).unwrap();
    assert_eq!(play.undo().unwrap(), Undone::Edit);
    assert_eq!(play.position().to_string(), "2 0 3/1 8 4/7 6 5");
    assert_eq!(play.undo().unwrap(), Undone::Step);
    assert_eq!(play.position().to_string(), "2 8 3/1 0 4/7 6 5");
    assert_eq!(play.undo().unwrap(), Undone::Nothing);
}

#[test]
fn a_refused_problem_changes_nothing() {
    let mut play = Play::new(RiddleDomain::usual().task).unwrap();
    let mut one_jug = RiddleDomain::read("jugs", None).unwrap();
    one_jug.numbers.jugs = vec![3];
    assert!(play.replace(one_jug).is_err());
    assert_eq!(play.problem().write(), "farmer");
    assert_eq!(play.undo().unwrap(), Undone::Nothing);
}
