//! The sentences about a Go problem.

use crate::budget::Limit;
use crate::games::go::{Colour, Ending, Evident, Move, RegionKind, Settled, Verdict, points};
use crate::grid::Grid;
use crate::present::limits;
use crate::session::domains::go::{Request, Scene, Study};
use crate::session::domains::go_exchange::{Exchange, Response};
use crate::text::joined;

/// More moves or points than this are counted, not listed.
const LONGEST_LIST: usize = 40;

pub(crate) fn player(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => phrase!("a side in a game" => "Black"),
        Colour::White => phrase!("a side in a game" => "White"),
    }
}

/// A problem's name is stored in English. Those that searchlab gives are translated when shown.
pub(crate) fn title(name: &str) -> String {
    if let Some(number) = name.strip_prefix("Problem ")
        && number.parse::<usize>().is_ok()
    {
        return tr!("Problem {number}", number);
    }
    let title = match name {
        "three-in-a-row" => phrase!("a lesson of Go" => "three-in-a-row"),
        "ladder" => phrase!("a lesson of Go" => "ladder"),
        "net" => phrase!("a lesson of Go" => "net"),
        "snapback" => phrase!("a lesson of Go" => "snapback"),
        "bent-three" => phrase!("a lesson of Go" => "bent-three"),
        "square-four" => phrase!("a lesson of Go" => "square-four"),
        "pyramid-four" => phrase!("a lesson of Go" => "pyramid-four"),
        "bulky-five" => phrase!("a lesson of Go" => "bulky-five"),
        "rabbity-six" => phrase!("a lesson of Go" => "rabbity-six"),
        "six-in-the-corner" => phrase!("a lesson of Go" => "six-in-the-corner"),
        "seki" => phrase!("a lesson of Go" => "seki"),
        "ko" => phrase!("a lesson of Go" => "ko"),
        "hane" => phrase!("a lesson of Go" => "hane"),
        own => own,
    };
    title.to_owned()
}

pub(super) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Alive => phrase!("a verdict in Go" => "alive"),
        Verdict::Ko => phrase!("a verdict in Go" => "ko"),
        Verdict::Dead => phrase!("a verdict in Go" => "dead"),
    }
}

pub(crate) fn first_move(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => phrase!("First move: black"),
        Colour::White => phrase!("First move: white"),
    }
}

pub(super) fn move_name(grid: Grid, chosen: Move) -> String {
    match chosen {
        Move::Play(point) => points::name(grid, point),
        Move::Pass => phrase!("a move in Go" => "pass").into(),
    }
}

pub(crate) fn played(request: &Request) -> String {
    let names = request
        .moves
        .iter()
        .map(|chosen| move_name(request.grid(), *chosen));
    tr!("Played: {}", joined(names, " "))
}

pub(super) fn moves(grid: Grid, moves: &[Move]) -> String {
    if moves.len() > LONGEST_LIST {
        return counted!(moves.len(), "{n} move" | "{n} moves");
    }
    joined(moves.iter().map(|chosen| move_name(grid, *chosen)), " ")
}

/// What the side to move is trying to do.
pub(crate) fn task(scene: &Scene) -> String {
    let mover = player(scene.position.turn);
    if scene.fight.terms.attacks(scene.position.turn) {
        tr!("{mover} to play and capture.", mover)
    } else {
        tr!("{mover} to play and live.", mover)
    }
}

/// The target and the region that were taken. A careless choice of either gives a false answer.
pub(crate) fn terms(scene: &Scene) -> Vec<String> {
    let mut sentences = vec![target(scene), region(scene)];
    if let Some(liberties) = scene.fight.terms.escape {
        sentences.push(tr!(
            "The target escapes with {liberties} liberties on the attacker's turn.",
            liberties
        ));
    }
    sentences
}

fn target(scene: &Scene) -> String {
    let terms = &scene.fight.terms;
    let owner = player(terms.defender);
    let place = points::name(scene.position.board.grid, terms.target);
    if scene.fight.is_target_guessed {
        tr!(
            "Target: {owner}'s string at {place}, the largest of the enclosed group.",
            owner,
            place
        )
    } else {
        tr!("Target: {owner}'s string at {place}.", owner, place)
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
        RegionKind::WholeBoard => phrase!("Region: the whole board.").into(),
        RegionKind::Enclosure => tr!("Region: the enclosure, with {count}.", count),
        RegionKind::Given => tr!("Region: as given, with {count}.", count),
    }
}

pub(crate) fn answer(scene: &Scene, study: &Study) -> String {
    let Some(assessment) = study.assessment else {
        return phrase!("Unknown: nothing was proved.").into();
    };
    let Some(best) = assessment.best else {
        return match assessment.verdict {
            Verdict::Dead => phrase!("Dead: the target has been captured.").into(),
            Verdict::Alive | Verdict::Ko => escaped(scene),
        };
    };
    let mover = player(scene.position.turn);
    let attacks = scene.fight.terms.attacks(scene.position.turn);
    let place = move_name(scene.position.board.grid, best);
    match (assessment.verdict, attacks, best) {
        (Verdict::Dead, false, _) => {
            tr!(
                "Dead: {mover} cannot save it, even by playing first.",
                mover
            )
        }
        (Verdict::Alive, true, _) => {
            tr!(
                "Alive: {mover} cannot capture it, even by playing first.",
                mover
            )
        }
        (Verdict::Dead, true, Move::Pass) => {
            tr!("Dead: {mover} can pass and still capture it.", mover)
        }
        (Verdict::Alive, false, Move::Pass) => {
            tr!("Alive: {mover} can pass and still live.", mover)
        }
        (Verdict::Ko, _, Move::Pass) => {
            tr!(
                "Ko: it depends on the ko threats, even if {mover} passes.",
                mover
            )
        }
        _ if scene.position.is_retake(best) => {
            tr!(
                "Ko: {mover} needs a ko threat to retake at {place}.",
                mover,
                place
            )
        }
        (Verdict::Dead, true, _) => tr!("Dead: {mover} kills at {place}.", mover, place),
        (Verdict::Alive, false, _) => tr!("Alive: {mover} lives by playing {place}.", mover, place),
        (Verdict::Ko, ..) => tr!(
            "Ko: {mover} plays {place}, and the ko threats decide.",
            mover,
            place
        ),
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
            tr!(
                "Alive: the target has escaped, since its liberty {place} is outside the region.",
                place
            )
        }
        None => phrase!("Alive: the target has escaped already.").into(),
    }
}

pub(crate) fn stopped(limit: Limit, study: &Study) -> String {
    let work = counted!(study.nodes, "{n} node" | "{n} nodes");
    let advice = match limit {
        Limit::Time => phrase!("Raise --time-limit, or narrow the --region."),
        Limit::Nodes => phrase!("Raise --max-nodes, or narrow the --region."),
        Limit::Memory => phrase!("Raise --max-memory, or narrow the --region."),
        Limit::Cancelled => "",
        _ => phrase!("Narrow the --region, or give --escape."),
    };
    let sentences = tr!(
        "The search {}. {advice}",
        limits::stopped_after(limit, &work),
        advice
    );
    sentences.trim_end().into()
}

pub(crate) fn settled(settled: Settled) -> &'static str {
    match settled {
        Settled::Ended(Ending::Captured) => phrase!("The target is captured."),
        Settled::Ended(Ending::Escaped) => phrase!("The target has escaped."),
        Settled::Evident(Evident::TwoEyes) => phrase!("The target has two eyes."),
        Settled::Evident(Evident::NoRoomForEyes) => phrase!("The target has no room for two eyes."),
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
    let tried = move_name(scene.position.board.grid, exchange.tried);
    match (standing(scene, exchange), exchange.after) {
        (Standing::Lost, Verdict::Alive) => tr!("Lost: after {tried} the target lives.", tried),
        (Standing::Lost, Verdict::Dead) => tr!("Lost: after {tried} the target dies.", tried),
        (Standing::Lost, Verdict::Ko) => {
            tr!("Lost: {tried} gets only a ko, and there was better.", tried)
        }
        (Standing::Hopeless, Verdict::Alive) => {
            phrase!("The target lives whatever you play now.").into()
        }
        (Standing::Hopeless, _) => phrase!("The target dies whatever you play now.").into(),
        (Standing::Solved, _) => phrase!("Solved.").into(),
        (Standing::OnCourse, Verdict::Ko) => {
            tr!(
                "Right: {tried} keeps the ko, which is the best there is.",
                tried
            )
        }
        (Standing::OnCourse, Verdict::Dead) => tr!("Right: after {tried} the target dies.", tried),
        (Standing::OnCourse, Verdict::Alive) => {
            tr!("Right: after {tried} the target lives.", tried)
        }
    }
}

pub(crate) fn response(grid: Grid, replier: Colour, response: Response) -> String {
    let replier = player(replier);
    match response {
        Response::Move(Move::Play(point)) => {
            tr!(
                "{replier} answers at {}.",
                points::name(grid, point),
                replier
            )
        }
        Response::Move(Move::Pass) => tr!("{replier} passes.", replier),
        Response::KoThreat => tr!(
            "The ko has begun. {replier} may not retake at once, and makes a threat elsewhere.",
            replier
        ),
    }
}
