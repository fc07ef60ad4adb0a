//! The sentences about a Go problem.

use crate::budget::Limit;
use crate::games::go::{Colour, Ending, Evident, Move, RegionKind, Settled, Verdict, points};
use crate::grid::Grid;
use crate::present::limits;
use crate::session::domains::go::{Scene, Study};
use crate::session::domains::go_exchange::{Exchange, Response};
use crate::text::joined;

/// More moves or points than this are counted, not listed.
const LONGEST_LIST: usize = 40;

pub(crate) fn player(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "Black",
        Colour::White => "White",
    }
}

pub(super) fn moves(grid: Grid, moves: &[Move]) -> String {
    if moves.len() > LONGEST_LIST {
        return counted!(moves.len(), "{n} move" | "{n} moves");
    }
    joined(
        moves.iter().map(|chosen| points::move_name(grid, *chosen)),
        " ",
    )
}

/// What the side to move is trying to do.
pub(crate) fn task(scene: &Scene) -> String {
    let mover = player(scene.position.turn);
    if scene.fight.terms.attacks(scene.position.turn) {
        format!("{mover} to play and capture.")
    } else {
        format!("{mover} to play and live.")
    }
}

/// The target and the region that were taken. A careless choice of either gives a false answer.
pub(crate) fn terms(scene: &Scene) -> Vec<String> {
    let mut sentences = vec![target(scene), region(scene)];
    if let Some(liberties) = scene.fight.terms.escape {
        sentences.push(format!(
            "The target escapes with {liberties} liberties on the attacker's turn."
        ));
    }
    sentences
}

fn target(scene: &Scene) -> String {
    let terms = &scene.fight.terms;
    let owner = player(terms.defender);
    let place = points::name(scene.position.board.grid, terms.target);
    if scene.fight.is_target_guessed {
        format!("Target: {owner}'s string at {place}, the largest of the enclosed group.")
    } else {
        format!("Target: {owner}'s string at {place}.")
    }
}

fn region(scene: &Scene) -> String {
    let board = &scene.fight.start.board;
    let region = scene.fight.region();
    let empty: Vec<_> = region
        .iter()
        .copied()
        .filter(|point| board.stones[*point].is_none())
        .collect();
    let count = counted!(empty.len(), "{n} empty point" | "{n} empty points");
    match scene.fight.region_kind {
        RegionKind::WholeBoard => "Region: the whole board.".into(),
        RegionKind::Enclosure => format!("Region: the enclosure, with {count}."),
        RegionKind::Given => format!("Region: as given, with {count}."),
    }
}

pub(crate) fn answer(scene: &Scene, study: &Study) -> String {
    let Some(assessment) = study.assessment else {
        return "Unknown: nothing was proved.".into();
    };
    let Some(best) = assessment.best else {
        return match assessment.verdict {
            Verdict::Dead => "Dead: the target has been captured.".into(),
            Verdict::Alive | Verdict::Ko => escaped(scene),
        };
    };
    let mover = player(scene.position.turn);
    let attacks = scene.fight.terms.attacks(scene.position.turn);
    let place = points::move_name(scene.position.board.grid, best);
    match (assessment.verdict, attacks, best) {
        (Verdict::Dead, false, _) => {
            format!("Dead: {mover} cannot save it, even by playing first.")
        }
        (Verdict::Alive, true, _) => {
            format!("Alive: {mover} cannot capture it, even by playing first.")
        }
        (Verdict::Dead, true, Move::Pass) => {
            format!("Dead: {mover} can pass and still capture it.")
        }
        (Verdict::Alive, false, Move::Pass) => format!("Alive: {mover} can pass and still live."),
        (Verdict::Ko, _, Move::Pass) => {
            format!("Ko: it depends on the ko threats, even if {mover} passes.")
        }
        _ if scene.position.is_retake(best) => {
            format!("Ko: {mover} needs a ko threat to retake at {place}.")
        }
        (Verdict::Dead, true, _) => format!("Dead: {mover} kills at {place}."),
        (Verdict::Alive, false, _) => format!("Alive: {mover} lives by playing {place}."),
        (Verdict::Ko, ..) => format!("Ko: {mover} plays {place}, and the ko threats decide."),
    }
}

/// A region that leaves out a liberty is usually a slip, so that liberty is named.
fn escaped(scene: &Scene) -> String {
    let board = &scene.position.board;
    let liberties = board.liberties(&scene.fight.target_in(&scene.position));
    let region = &scene.fight.terms.region;
    match liberties.iter().find(|liberty| !region[**liberty]) {
        Some(&liberty) => {
            let place = points::name(board.grid, liberty);
            format!(
                "Alive: the target has escaped, since its liberty {place} is outside the region."
            )
        }
        None => "Alive: the target has escaped already.".into(),
    }
}

pub(crate) fn stopped(limit: Limit, study: &Study) -> String {
    let work = counted!(study.nodes, "{n} node" | "{n} nodes");
    let advice = match limit {
        Limit::Time => "Raise --time-limit, or narrow the --region.",
        Limit::Nodes => "Raise --max-nodes, or narrow the --region.",
        Limit::Memory => "Raise --max-memory, or narrow the --region.",
        Limit::Cancelled => "",
        _ => "Narrow the --region, or give --escape.",
    };
    let sentences = format!(
        "The search {}. {advice}",
        limits::stopped_after(limit, &work)
    );
    sentences.trim_end().into()
}

pub(crate) fn settled(settled: Settled) -> &'static str {
    match settled {
        Settled::Ended(Ending::Captured) => "The target is captured.",
        Settled::Ended(Ending::Escaped) => "The target has escaped.",
        Settled::Evident(Evident::TwoEyes) => "The target has two eyes.",
        Settled::Evident(Evident::NoRoomForEyes) => "The target has no room for two eyes.",
    }
}

/// What became of the user's try, compared with the best that the problem allows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    OnCourse,
    Solved,
    Lost,
    /// The user's side could do no better than this.
    Hopeless,
}

pub(crate) fn standing(scene: &Scene, exchange: &Exchange) -> Standing {
    let attacks = scene.fight.terms.attacks(exchange.mover);
    let worst = if attacks {
        Verdict::Alive
    } else {
        Verdict::Dead
    };
    let has_slipped = if attacks {
        exchange.after < exchange.before
    } else {
        exchange.after > exchange.before
    };
    if has_slipped {
        Standing::Lost
    } else if exchange.after == worst {
        Standing::Hopeless
    } else if exchange.settled.is_some() {
        Standing::Solved
    } else {
        Standing::OnCourse
    }
}

pub(crate) fn judgement(scene: &Scene, exchange: &Exchange) -> String {
    let tried = points::move_name(scene.position.board.grid, exchange.tried);
    match (standing(scene, exchange), exchange.after) {
        (Standing::Lost, Verdict::Alive) => format!("Lost: after {tried} the target lives."),
        (Standing::Lost, Verdict::Dead) => format!("Lost: after {tried} the target dies."),
        (Standing::Lost, Verdict::Ko) => {
            format!("Lost: {tried} gets only a ko, and there was better.")
        }
        (Standing::Hopeless, Verdict::Alive) => "The target lives whatever you play now.".into(),
        (Standing::Hopeless, _) => "The target dies whatever you play now.".into(),
        (Standing::Solved, _) => "Solved.".into(),
        (Standing::OnCourse, Verdict::Ko) => {
            format!("Right: {tried} keeps the ko, which is the best there is.")
        }
        (Standing::OnCourse, Verdict::Dead) => format!("Right: after {tried} the target dies."),
        (Standing::OnCourse, Verdict::Alive) => format!("Right: after {tried} the target lives."),
    }
}

pub(crate) fn response(grid: Grid, replier: Colour, response: Response) -> String {
    let replier = player(replier);
    match response {
        Response::Move(Move::Play(point)) => {
            format!("{replier} answers at {}.", points::name(grid, point))
        }
        Response::Move(Move::Pass) => format!("{replier} passes."),
        Response::KoThreat => format!(
            "The ko has begun. {replier} may not retake at once, and makes a threat elsewhere."
        ),
    }
}
