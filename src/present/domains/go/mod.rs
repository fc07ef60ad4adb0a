//! Go problems in words, diagrams and JSON.

pub(crate) mod diagram;
pub(crate) mod proof;
pub(crate) mod words;

use crate::games::go::{Move, Rated, Verdict, points};
use crate::notation::Named;
use crate::present::{Block, Document, Table, limits};
use crate::session::domains::go::{Request, Scene, Study};

use diagram::Diagram;
use serde_json::{Value, json};

pub(crate) fn document(request: &Request, scene: &Scene, study: &Study) -> Document {
    let title = request.problem.name.as_deref().map(words::title);
    let mut document = Vec::from_iter(title.map(Block::Heading));
    let diagram = Diagram {
        last_move: request.moves.last().copied(),
        ..Diagram::of(scene)
    };
    document.push(Block::Boards(diagram.boards()));
    let mut lines = vec![diagram::legend().to_owned()];
    lines.extend(words::terms(scene));
    if !request.moves.is_empty() {
        lines.push(words::played(request));
    }
    lines.push(words::answer(scene, study));
    if let Some(limit) = study.stopped {
        lines.push(words::stopped(limit, study));
    }
    document.extend(lines.into_iter().map(Block::Text));
    if let Some(rated) = study.rated.as_ref().filter(|rated| !rated.is_empty()) {
        document.push(Block::Table(moves_by_verdict(scene, rated)));
    }
    if let Some(proof) = &study.proof {
        document.push(Block::Text(proof::summary(proof)));
        document.push(Block::Figure(proof::figure(
            proof,
            &Vec::from_iter(0..proof.nodes.len()),
        )));
    }
    document
}

/// The best for the mover first.
pub(crate) fn moves_by_verdict(scene: &Scene, rated: &[Rated]) -> Table {
    let mut verdicts = [Verdict::Alive, Verdict::Ko, Verdict::Dead];
    if scene.fight.terms.attacks(scene.position.turn) {
        verdicts.reverse();
    }
    let mut rows = Vec::new();
    for verdict in verdicts {
        let leading_there = rated.iter().filter(|rated| rated.verdict == verdict);
        let moves: Vec<Move> = leading_there.map(|rated| rated.chosen).collect();
        if !moves.is_empty() {
            rows.push(vec![
                words::verdict(verdict).to_owned(),
                words::moves(scene.position.board.grid, &moves),
            ]);
        }
    }
    Table::new(
        [
            phrase!("life or death in Go" => "verdict"),
            phrase!("first moves"),
        ],
        rows,
    )
}

pub(crate) fn json(request: &Request, scene: &Scene, study: &Study) -> Value {
    let grid = request.grid();
    let terms = &scene.fight.terms;
    let name = |chosen: Move| points::move_name(grid, chosen);
    let mut object = json!({
        "status": if study.stopped.is_some() { "limit" } else { "solved" },
        "verdict": study.assessment.map_or("unknown", |assessment| assessment.verdict.name()),
        "move": study.assessment.and_then(|assessment| assessment.best).map(name),
        "name": request.problem.name,
        "turn": scene.position.turn.name(),
        "defender": terms.defender.name(),
        "target": points::name(grid, terms.target),
        "region": points::names(grid, &scene.fight.region()),
        "escape": terms.escape,
        "played": request.move_names(),
        "algorithm": scene.method.name(),
        "nodes": study.nodes,
        "seconds": study.seconds,
    });
    if let (Some(rated), Some(right)) = (&study.rated, study.right_moves()) {
        object["right_moves"] = right.into_iter().map(name).collect();
        let verdict =
            |rated: &Rated| json!({"move": name(rated.chosen), "verdict": rated.verdict.name()});
        object["moves"] = rated.iter().map(verdict).collect();
    }
    if let Some(proof) = &study.proof {
        object["proof"] = proof::json(proof);
    }
    if let Some(limit) = study.stopped {
        object["limit"] = limit.name().into();
        object["message"] = limits::stopped(limit).into();
    }
    object
}
