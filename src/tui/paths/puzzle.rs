//! The sliding puzzle on screen.

use super::super::keys::{ARROWS, Binding, Key};
use super::super::paint::Lines;
use super::super::screen::{Context, Setting};
use super::world::{Change, Scene, World};
use crate::export::paths::board_lines;
use crate::grid::Direction;
use crate::lab::{Task, Trace};
use crate::notation::{self, Named, Result, error};
use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::problems::puzzle::solver::missing_tables;
use crate::problems::puzzle::{
    Board, Heuristic, Setup, UsualGoal, can_reach, reachable_goal, why_unsolvable,
};

pub(super) struct PuzzleWorld {
    setup: Setup,
    /// The blank's moves.
    moves: Vec<Direction>,
    cursor: usize,
    held: Option<usize>,
    edits_goal: bool,
}

impl Default for PuzzleWorld {
    fn default() -> Self {
        Self {
            setup: Setup::classic(),
            moves: Vec::new(),
            cursor: 0,
            held: None,
            edits_goal: false,
        }
    }
}

/// The task's own setup, which has the latest heuristic and notation.
fn setup_of<'a>(task: &'a Task, otherwise: &'a Setup) -> &'a Setup {
    if let Task::Puzzle(setup) = task {
        setup
    } else {
        otherwise
    }
}

impl PuzzleWorld {
    fn board(&self) -> Board {
        self.setup
            .start
            .after(self.moves.iter().copied())
            .unwrap_or_else(|| self.setup.start.clone())
    }

    fn with(&self, task: &Task, start: Board, goal: Board) -> Change {
        Change::Replaced(Task::Puzzle(Setup {
            start,
            goal,
            ..setup_of(task, &self.setup).clone()
        }))
    }

    /// The same goal if it fits, or else the same kind of goal.
    fn goal_for(&self, grid: crate::grid::Grid) -> Board {
        let goal = &self.setup.goal;
        let kind = goal
            .usual_goal()
            .filter(|kind| *kind != UsualGoal::Spiral)
            .unwrap_or_default();
        if goal.grid == grid {
            goal.clone()
        } else {
            Board::goal(grid, kind)
        }
    }

    fn swapped(&self, task: &Task, other: usize) -> Change {
        let (mut start, mut goal) = (self.board(), self.setup.goal.clone());
        if self.edits_goal {
            &mut goal
        } else {
            &mut start
        }
        .tiles
        .swap(self.cursor, other);
        self.with(task, start, goal)
    }
}

impl World for PuzzleWorld {
    fn reset(&mut self, task: &Task) {
        self.setup = setup_of(task, &self.setup).clone();
        (self.moves, self.held, self.cursor) = (
            Vec::new(),
            None,
            self.cursor.min(self.setup.start.tiles.len() - 1),
        );
    }

    fn title(&self, _: &Task, scene: Scene) -> String {
        match scene {
            Scene::Edit if self.edits_goal => "Editing the goal".into(),
            Scene::Edit => "Editing the board".into(),
            _ => format!("Board {}", self.setup.start.grid),
        }
    }

    fn draw(&self, task: &Task, scene: Scene, room: (usize, usize)) -> Canvas {
        let (setup, is_editing) = (setup_of(task, &self.setup), matches!(scene, Scene::Edit));
        let board = match scene {
            Scene::Edit if self.edits_goal => Some(setup.goal.clone()),
            Scene::Replay(answer, at) => setup.start.after(
                answer.moves[..at]
                    .iter()
                    .filter_map(|name| Direction::ALL.iter().find(|way| way.name() == name))
                    .map(|way| setup.notation.of(*way)),
            ),
            _ => None,
        }
        .unwrap_or_else(|| self.board());
        let digits = (board.tiles.len() - 1).to_string().len();
        let layout = BoardLayout::fitting(board.grid, room, digits + 1);
        let mut canvas = layout.canvas(
            if is_editing {
                self.cursor
            } else {
                board.blank()
            },
            room,
        );
        for (cell, &tile) in board.tiles.iter().enumerate() {
            let text = if tile != 0 {
                format!("{tile:digits$}")
            } else {
                format!("{:>digits$}", if layout.has_lines { ' ' } else { '·' })
            };
            let (text, ink) = match () {
                () if is_editing && cell == self.cursor => (format!("[{text}]"), Ink::Cursor),
                () if is_editing && Some(cell) == self.held => (format!("({text})"), Ink::Current),
                () => (
                    text,
                    if tile == setup.goal.tiles[cell] {
                        Ink::Good
                    } else {
                        Ink::Plain
                    },
                ),
            };
            layout.write(&mut canvas, cell, &text, ink);
        }
        canvas
    }

    fn notes(&self, _: &Task, _: Scene) -> Lines {
        let (goal, why) = (
            &self.setup.goal,
            why_unsolvable(&self.setup.start, &self.setup.goal)
                .as_ref()
                .map(crate::present::domains::puzzle::unsolvable),
        );
        let mut lines = vec![(
            Ink::Faint,
            format!(
                "Goal{}",
                goal.usual_goal()
                    .map_or(String::new(), |kind| format!(": {kind}"))
            ),
        )];
        lines.extend(
            board_lines(&goal.to_string())
                .into_iter()
                .filter(|_| goal.tiles.len() <= 25 && goal.grid.rows <= 5)
                .map(|row| (Ink::Plain, format!("  {row}"))),
        );
        lines.extend(why.map(|why| (Ink::Bad, format!("Unsolvable. {why}"))));
        lines
    }

    fn bindings(&self) -> Vec<Binding> {
        let is_stuck = !can_reach(&self.setup.start, &self.setup.goal);
        let mut bindings = vec![
            (ARROWS, "slide"),
            ("s", "shuffle"),
            ("t", "type"),
            ("e", "edit"),
            ("i", "hint"),
            ("u", "undo"),
            ("r", "reset"),
        ];
        bindings.insert(
            if is_stuck { 1 } else { bindings.len() },
            ("g", "other goal"),
        );
        bindings.extend(missing_tables(&self.setup.goal).map(|_| ("b", "tables")));
        bindings
    }

    fn key(&mut self, key: Key, task: &Task, context: &mut Context) -> Change {
        let (board, goal) = (self.board(), &self.setup.goal);
        match key {
            Key::Arrow(direction) => {
                let direction = setup_of(task, &self.setup).notation.of(direction);
                if board.grid.step(board.blank(), direction).is_some() {
                    self.moves.push(direction);
                    return Change::Moved;
                }
            }
            Key::Char('s') => {
                return self.with(task, goal.shuffled(&mut context.random), goal.clone());
            }
            Key::Char('g') => {
                let kind = reachable_goal(&board)
                    .filter(|_| !can_reach(&board, goal))
                    .unwrap_or(
                        goal.usual_goal()
                            .map_or(UsualGoal::Last, |kind| kind.cycled(1)),
                    );
                return self.with(task, board.clone(), Board::goal(board.grid, kind));
            }
            Key::Char('t') => context.ask(
                "problem",
                "Type or paste a board, with / between rows; or a size such as 4x4.",
                self.position(task).text(),
            ),
            _ => {}
        }
        Change::Nothing
    }

    fn invitation(&self, task: &Task, is_editing: bool) -> (Ink, String) {
        match reachable_goal(&self.setup.start) {
            _ if is_editing => (
                Ink::Plain,
                "Press Enter on two cells to swap them, or type a digit to put that tile here."
                    .into(),
            ),
            _ if can_reach(&self.setup.start, &self.setup.goal) => (
                Ink::Plain,
                format!(
                    "Move the {} with the arrows, or press Enter to solve.",
                    setup_of(task, &self.setup).notation
                ),
            ),
            Some(kind) => (
                Ink::Bad,
                format!(
                    "This board cannot reach its goal. Press g for the goal '{kind}', which it can."
                ),
            ),
            None => (
                Ink::Bad,
                "This board cannot reach its goal. Press e and swap two tiles.".into(),
            ),
        }
    }

    fn edit_bindings(&self) -> Vec<Binding> {
        vec![
            (ARROWS, "move"),
            ("Enter", "pick, swap"),
            ("0-9", "put tile"),
            (
                "g",
                if self.edits_goal {
                    "edit board"
                } else {
                    "edit goal"
                },
            ),
        ]
    }

    fn edit_key(&mut self, key: Key, task: &Task, _: &mut Context) -> Change {
        let shown = if self.edits_goal {
            self.setup.goal.clone()
        } else {
            self.board()
        };
        match (
            key,
            self.held,
            key.digit()
                .and_then(|digit| shown.cells_of_tiles().get(usize::from(digit)).copied()),
        ) {
            (Key::Arrow(direction), ..) => self.cursor = shown.grid.nudged(self.cursor, direction),
            (Key::Enter, None, _) => self.held = Some(self.cursor),
            (Key::Enter, Some(held), _) => return self.swapped(task, held),
            (Key::Char('g'), ..) => (self.edits_goal, self.held) = (!self.edits_goal, None),
            (_, _, Some(cell)) => {
                let change = self.swapped(task, cell);
                self.cursor = (self.cursor + 1) % shown.tiles.len();
                return change;
            }
            _ => {}
        }
        Change::Nothing
    }

    fn settings(&self, task: &Task) -> Vec<Setting> {
        let setup = setup_of(task, &self.setup);
        let goal = setup
            .goal
            .usual_goal()
            .map_or(setup.goal.to_string(), |kind| kind.to_string());
        let mut settings = vec![
            Setting {
                value: setup.heuristic.to_string(),
                ..Setting::named(
                    "heuristic",
                    Heuristic::Zero,
                    "Enter takes an expression too, such as max(manhattan, 2*misplaced).",
                )
            },
            Setting::new(
                "size",
                setup.start.grid,
                &["2x3", "3x3", "3x4", "4x4", "5x5", "6x6"],
                "Draws a new board, up to 100x100.",
            ),
            Setting {
                value: goal,
                ..Setting::named(
                    "goal",
                    UsualGoal::Last,
                    "Where the blank ends. Enter takes any board.",
                )
            },
            Setting::named(
                "notation",
                setup.notation,
                "Whether the arrows and the names of moves go by the blank or by the tile.",
            ),
        ];
        let proof = Setting::new(
            "optimal",
            if setup.prove { "yes" } else { "no" },
            &["no", "yes"],
            "Whether auto goes on until it has a proof, which can take hours.",
        );
        settings.extend((setup.start.tiles.len() > 16).then_some(proof));
        settings
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        task: &Task,
        context: &mut Context,
    ) -> Option<Result<Change>> {
        let is_size = name == "size"
            || name == "problem"
                && value.contains(['x', 'X'])
                && notation::size(value).is_ok()
                && !value.trim().contains('\n');
        let mut drawn = || {
            let goal = self.goal_for(Board::grid(notation::size(value)?)?);
            Ok(self.with(task, goal.shuffled(&mut context.random), goal))
        };
        match name {
            _ if is_size => Some(drawn()),
            "problem" => Some(
                Board::parse(value, None)
                    .map(|board| self.with(task, board.clone(), self.goal_for(board.grid))),
            ),
            _ => None,
        }
    }

    fn position(&self, task: &Task) -> Task {
        Task::Puzzle(Setup {
            start: self.board(),
            ..setup_of(task, &self.setup).clone()
        })
    }

    fn played(&self, _: &Task) -> (usize, bool) {
        (self.moves.len(), self.board() == self.setup.goal)
    }

    fn undo(&mut self) -> bool {
        self.moves.pop().is_some()
    }

    fn moves(&self) -> String {
        crate::text::joined(&self.moves, " ")
    }

    fn replay(&mut self, moves: &str) -> Result<()> {
        let moves: Vec<Direction> = moves
            .split_whitespace()
            .map(|name| Direction::from_name("move", name))
            .collect::<Result<_>>()?;
        self.setup
            .start
            .after(moves.iter().copied())
            .ok_or_else(|| error!("a move leaves the board"))?;
        self.moves = moves;
        Ok(())
    }

    fn label(&self, trace: &Trace, node: usize) -> String {
        let blank = |node: usize| {
            trace.nodes[node]
                .name
                .split([' ', '/'])
                .position(|tile| tile == "0")
                .unwrap_or(0)
        };
        let root = if trace.rules.backward || trace.nodes[node].from_goal {
            "Goal"
        } else {
            "Start"
        };
        trace.nodes[node].parent.map_or(root.into(), |parent| {
            self.setup
                .notation
                .of(self.setup.start.grid.direction(blank(parent), blank(node)))
                .to_string()
        })
    }
}
