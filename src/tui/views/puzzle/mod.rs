//! The sliding puzzle on screen.

mod picture;
mod tables;

use super::path::{Act, Change, PathView, PlayAction, Room, Scene, ViewField, own_setting};
use crate::course::{Difficulty, draw_problem};
use crate::grid::{Direction, Grid};
use crate::notation::{self, Named, Result, bail};
use crate::present::draw::{Canvas, Ink};
use crate::present::paths::Wording;
use crate::problems::puzzle::solver::missing_tables;
use crate::problems::puzzle::{Board, Boards, Notation, UsualGoal, can_reach, reachable_goal};
use crate::session::by_hand::{Play, Playable};
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{Domain, Trace};
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt};
use crate::tui::widgets::Line;

const SIZES: [&str; 6] = ["2x3", "3x3", "3x4", "4x4", "5x5", "6x6"];
/// Boards with more cells take too much memory to record many steps of.
const LARGE_BOARD: usize = 100;

#[derive(Default)]
pub(crate) struct PuzzleView {
    /// The cell being edited.
    cursor: usize,
    /// The first of two cells to swap.
    held: Option<usize>,
    edited: Edited,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Edited {
    #[default]
    Board,
    Goal,
}

#[derive(Clone)]
pub(crate) enum Action {
    Slide(Direction),
    Shuffle,
    Type,
    OtherGoal,
    OfferTables,
    Resize(Grid),
    MoveCursor(Direction),
    PickOrSwap,
    PutTile(u8),
    EditOtherBoard,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BuildTables;

fn with_boards(play: &Play<PuzzleDomain>, start: Board, goal: Board) -> Change<PuzzleView> {
    let mut problem = play.problem().clone();
    problem.setup.start = start;
    problem.setup.goal = goal;
    Change::Replace(problem)
}

/// The same goal if it fits, or else the same kind of goal.
fn goal_for(goal: &Board, grid: Grid) -> Board {
    if goal.grid == grid {
        return goal.clone();
    }
    let kind = goal.usual_goal().filter(|kind| *kind != UsualGoal::Spiral);
    Board::goal(grid, kind.unwrap_or_default())
}

/// A goal that a stuck board can reach, or else the next of the usual goals.
fn other_goal(board: &Board, goal: &Board) -> Board {
    let rescue = reachable_goal(board).filter(|_| !can_reach(board, goal));
    let next = goal.usual_goal().map(|kind| kind.cycled(1));
    Board::goal(board.grid, rescue.or(next).unwrap_or(UsualGoal::Last))
}

fn read_size(text: &str) -> Result<Grid> {
    Board::grid(notation::size(text)?)
}

impl PuzzleView {
    fn edited_board<'a>(&self, play: &'a Play<PuzzleDomain>) -> &'a Board {
        match self.edited {
            Edited::Board => play.position(),
            Edited::Goal => &play.problem().setup.goal,
        }
    }

    fn swap_with(&self, other: usize, play: &Play<PuzzleDomain>) -> Change<Self> {
        let mut start = play.position().clone();
        let mut goal = play.problem().setup.goal.clone();
        match self.edited {
            Edited::Board => start.tiles.swap(self.cursor, other),
            Edited::Goal => goal.tiles.swap(self.cursor, other),
        }
        with_boards(play, start, goal)
    }

    fn put_tile(&mut self, tile: u8, play: &Play<PuzzleDomain>) -> Result<Change<Self>> {
        let cells = self.edited_board(play).cells_of_tiles();
        let Some(cell) = cells.get(usize::from(tile)) else {
            bail!("this board has no tile {tile}", tile);
        };
        let change = self.swap_with(*cell, play);
        self.cursor = (self.cursor + 1) % cells.len();
        Ok(change)
    }
}

impl PathView for PuzzleView {
    type Domain = PuzzleDomain;
    type Action = Action;
    type Field = BuildTables;

    const ID: &str = "Puzzle";
    const TITLE: &str = "Puzzle";
    const FILE_NAME: Option<&str> = Some("puzzle.txt");
    const HAS_HEURISTICS: bool = true;
    const EXERCISE: Option<fn(u64) -> Result<PuzzleDomain>> =
        Some(|seed| draw_problem(&[], Difficulty::Easy, seed));

    fn reset(&mut self, problem: &PuzzleDomain) {
        self.held = None;
        self.cursor = self.cursor.min(problem.setup.start.tiles.len() - 1);
    }

    fn title(&self, play: &Play<PuzzleDomain>, scene: &Scene<PuzzleDomain>) -> String {
        match (scene, self.edited) {
            (Scene::Edit, Edited::Goal) => phrase!("Editing the goal").into(),
            (Scene::Edit, Edited::Board) => phrase!("Editing the board").into(),
            _ => tr!("Board {}", play.position().grid),
        }
    }

    fn draw(&self, play: &Play<PuzzleDomain>, scene: &Scene<PuzzleDomain>, room: Room) -> Canvas {
        let goal = &play.problem().setup.goal;
        match *scene {
            Scene::Edit => {
                let editing = picture::Editing {
                    cursor: self.cursor,
                    held: self.held,
                };
                picture::draw(self.edited_board(play), goal, Some(editing), room)
            }
            Scene::Replay {
                problem,
                route,
                done,
            } => {
                let setup = &problem.setup;
                let moves = route.moves[..done].iter();
                let board = setup.start.after(moves.map(|it| setup.notation.of(*it)));
                picture::draw(board.as_ref().unwrap_or(&setup.start), goal, None, room)
            }
            _ => picture::draw(scene.focus().unwrap_or(play.position()), goal, None, room),
        }
    }

    fn least_room(&self, problem: &PuzzleDomain) -> Room {
        picture::least_room(&problem.setup.goal)
    }

    fn draw_goal(&self, problem: &PuzzleDomain, room: Room) -> Option<Canvas> {
        let goal = &problem.setup.goal;
        let (columns, rows) = picture::least_room(goal);
        let (most_columns, most_rows) = room;
        let fits = columns <= most_columns && rows <= most_rows;
        fits.then(|| picture::draw(goal, goal, None, room))
    }

    fn notes(&self, play: &Play<PuzzleDomain>) -> Vec<Line> {
        let goal = &play.problem().setup.goal;
        let aim = match goal.usual_goal() {
            Some(UsualGoal::Last) => phrase!("In order, with the blank last."),
            Some(UsualGoal::First) => phrase!("In order, with the blank first."),
            Some(UsualGoal::Spiral) => phrase!("Tiles in a spiral."),
            None => phrase!("A goal of your own."),
        };
        let mut lines = vec![Line::plain(aim)];
        if let Some(set) = missing_tables(goal) {
            let offer = tr!(
                "Press b to build tables that prove hard {set} boards far faster.",
                set
            );
            lines.push(Line::new(Ink::Faint, offer));
        }
        lines
    }

    fn invitation(&self, play: &Play<PuzzleDomain>, scene: &Scene<PuzzleDomain>) -> Line {
        let setup = &play.problem().setup;
        if matches!(scene, Scene::Edit) {
            return Line::plain(phrase!(
                "Press Enter on two cells to swap them, or type a digit to put that tile here."
            ));
        }
        if can_reach(&setup.start, &setup.goal) {
            return Line::plain(match setup.notation {
                Notation::Blank => {
                    phrase!("Move the blank with the arrows, or press Enter to solve.")
                }
                Notation::Tile => {
                    phrase!("Move the tile with the arrows, or press Enter to solve.")
                }
            });
        }
        let advice = match reachable_goal(&setup.start) {
            Some(kind) => tr!(
                "This board cannot reach its goal. Press g for the goal '{kind}', which it can.",
                kind
            ),
            None => phrase!("This board cannot reach its goal. Press e and swap two tiles.").into(),
        };
        Line::new(Ink::Bad, advice)
    }

    fn bindings(&self, play: &Play<PuzzleDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        let setup = &play.problem().setup;
        let mut bindings = vec![
            Binding::arrows(|direction| Own(Action::Slide(direction)), phrase!("slide"))
                .described(phrase!("slide a tile")),
            PlayAction::solve(Self::SOLVE_KEY),
            Binding::new('s', Own(Action::Shuffle), phrase!("shuffle"))
                .described(phrase!("shuffle the board")),
            Binding::new('t', Own(Action::Type), phrase!("type"))
                .described(phrase!("type a board or a size")),
            Binding::new('e', PlayAction::Edit, phrase!("edit"))
                .described(phrase!("edit the board or the goal")),
            PlayAction::hint(),
            PlayAction::undo(),
            PlayAction::reset(),
        ];
        let other_goal = Binding::new('g', Own(Action::OtherGoal), phrase!("other goal"))
            .described(phrase!("try another goal"));
        if can_reach(&setup.start, &setup.goal) {
            bindings.push(other_goal);
        } else {
            bindings.insert(2, other_goal);
        }
        if missing_tables(&setup.goal).is_some() {
            bindings.push(
                Binding::new('b', Own(Action::OfferTables), phrase!("tables"))
                    .described(phrase!("build pattern tables")),
            );
        }
        bindings
    }

    fn edit_bindings(&self) -> Vec<Binding<Action>> {
        let other_board = match self.edited {
            Edited::Board => phrase!("edit goal"),
            Edited::Goal => phrase!("edit board"),
        };
        vec![
            Binding::arrows(Action::MoveCursor, phrase!("move the cursor" => "move")),
            Binding::new(Key::Enter, Action::PickOrSwap, phrase!("pick, swap"))
                .described(phrase!("pick a tile, or swap with it")),
            Binding::digits(Action::PutTile, phrase!("put tile"))
                .described(phrase!("put that tile here")),
            Binding::new('g', Action::EditOtherBoard, other_board),
        ]
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<PuzzleDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let setup = &play.problem().setup;
        let board = play.position();
        match action {
            Action::Slide(direction) => {
                let blank_move = setup.notation.of(direction);
                if board.grid.step(board.blank(), blank_move).is_some() {
                    return Ok(Change::Step(blank_move));
                }
            }
            Action::Shuffle => return self.act(Action::Resize(board.grid), play, context),
            Action::Resize(grid) => {
                let goal = goal_for(&setup.goal, grid);
                return Ok(with_boards(play, goal.shuffled(&mut context.random), goal));
            }
            Action::OtherGoal => {
                let goal = other_goal(board, &setup.goal);
                return Ok(with_boards(play, board.clone(), goal));
            }
            Action::Type => {
                let question =
                    phrase!("Type or paste a board, with / between rows; or a size such as 4x4.");
                let current = play.problem().starting_at(board).write();
                let prompt = Prompt::new(ViewField::Problem, question).suggesting(current);
                return Ok(Change::Ask(prompt));
            }
            Action::OfferTables => return Ok(tables::offer(&setup.goal)),
            Action::MoveCursor(direction) => {
                self.cursor = board.grid.nudged(self.cursor, direction)
            }
            Action::PickOrSwap => match self.held {
                Some(held) => return Ok(self.swap_with(held, play)),
                None => self.held = Some(self.cursor),
            },
            Action::PutTile(tile) => return self.put_tile(tile, play),
            Action::EditOtherBoard => {
                self.held = None;
                self.edited = match self.edited {
                    Edited::Board => Edited::Goal,
                    Edited::Goal => Edited::Board,
                };
            }
        }
        Ok(Change::Nothing)
    }

    fn answer(
        &mut self,
        field: ViewField<BuildTables>,
        text: &str,
        play: &Play<PuzzleDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let goal = &play.problem().setup.goal;
        if field == ViewField::Own(BuildTables) {
            return Ok(tables::build_if_agreed(goal, text));
        }
        let is_size = text.contains(['x', 'X']) && !text.trim().contains('\n');
        if is_size && notation::size(text).is_ok() {
            return self.act(Action::Resize(read_size(text)?), play, context);
        }
        let boards = context.told(Boards::read(text, None)?);
        let goal = boards
            .goal
            .unwrap_or_else(|| goal_for(goal, boards.start.grid));
        Ok(with_boards(play, boards.start, goal))
    }

    fn menu<S: 'static>(&self, problem: &PuzzleDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        vec![MenuRow::new(
            own_setting("size", phrase!("Draws a new board, up to 100x100."), &SIZES),
            problem.setup.start.grid.to_string(),
            move |screen, size, context| act(screen, Action::Resize(read_size(&size)?), context),
        )]
    }

    fn label(problem: &PuzzleDomain, trace: &Trace<Board>, node: usize) -> String {
        let node = &trace.nodes[node];
        match node.parent {
            Some(parent) => {
                let board = &node.state;
                let blank_was = trace.state(parent).blank();
                let blank_move = board.grid.direction(blank_was, board.blank());
                PuzzleDomain::move_name(&problem.setup.notation.of(blank_move))
            }
            None if trace.rules.backward || node.from_goal => phrase!("Goal").into(),
            None => phrase!("a search's first node" => "Start").into(),
        }
    }

    fn steps_recorded(problem: &PuzzleDomain) -> usize {
        if problem.setup.start.tiles.len() > LARGE_BOARD {
            100
        } else {
            3000
        }
    }
}
