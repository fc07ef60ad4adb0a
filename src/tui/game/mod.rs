//! The game screen: tic-tac-toe, gomoku and any k in a row.

mod settings;
mod view;

use super::job::Job;
use super::keys::{ARROWS, Binding, Key};
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work, work};
use crate::adversarial::Game;
use crate::budget::{Budget, Limit};
use crate::export::games;
use crate::games::mnk::{
    Board, Choice, Engine, Humans, Mark, Player, Variant, cell_name, psq, study,
};
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::draw::Ink;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::time::Duration;

/// With more empty cells than this, the analysis is greedy's heat map and not each move's value.
const MAX_EXACT: usize = 16;

struct Analysis {
    values: Vec<(usize, Choice)>,
    /// What minimax and α-β need.
    nodes: [Option<u64>; 2],
}

pub(super) struct GameScreen {
    board: Board,
    /// Moves stepped back over, the next one last.
    future: Vec<usize>,
    cursor: usize,
    humans: Humans,
    /// X's and O's.
    players: [Player; 2],
    thinking_time: Option<Duration>,
    is_paused: bool,
    /// One beat between the moves of two engines.
    beat: Playback,
    /// X's wins, draws and O's wins in the games before this one.
    results: [u32; 3],
    /// The game before this one, for undoing a new game.
    previous: Option<Board>,
    last_choice: Option<(Mark, Choice)>,
    shows_analysis: bool,
    analysis: Option<Analysis>,
    job: Option<Job<Self>>,
    analysis_job: Option<Job<Self>>,
}

impl Default for GameScreen {
    fn default() -> Self {
        let board = Board::new(Variant {
            grid: crate::grid::Grid::new(3, 3),
            k: 3,
            exact: false,
        });
        Self {
            cursor: board.variant.grid.centre(),
            board,
            future: Vec::new(),
            humans: Humans::X,
            players: Default::default(),
            thinking_time: None,
            is_paused: false,
            beat: Playback::new(1),
            results: [0; 3],
            previous: None,
            last_choice: None,
            shows_analysis: false,
            analysis: None,
            job: None,
            analysis_job: None,
        }
    }
}

fn stopped(limit: Limit) -> crate::notation::Error {
    error!(
        "the engine {}. Choose another with a, or press Space to try again",
        limit.cause()
    )
}

impl GameScreen {
    pub fn new(board: Board, player: Player, humans: Humans, context: &Context) -> Self {
        let mut screen = Self {
            cursor: board.variant.grid.centre(),
            board,
            players: [player; 2],
            humans,
            thinking_time: context.budget.time,
            ..Self::default()
        };
        screen.changed(context);
        screen
    }

    fn engine_is_due(&self) -> bool {
        !self.board.is_over() && self.future.is_empty() && !self.humans.play(self.board.turn)
    }

    fn shows_values(&self) -> bool {
        self.board.empty_cells().count() <= MAX_EXACT
            && self.players[Mark::O as usize].engine != Engine::Greedy
    }

    /// Starts whatever the new position calls for.
    fn changed(&mut self, context: &Context) {
        (self.job, self.analysis, self.analysis_job) = (None, None, None);
        self.beat.go(0);
        if self.engine_is_due() && !self.is_paused {
            if self.humans == Humans::None {
                self.beat.is_running = true
            } else {
                self.think(context)
            }
        }
        if self.shows_analysis && self.shows_values() && !self.board.is_over() {
            let board = self.board.clone();
            let work = move |budget: &Budget| {
                Ok(Analysis {
                    values: study::move_values(&board, budget).map_err(stopped)?,
                    nodes: study::textbook_nodes(&board, budget),
                })
            };
            self.analysis_job = Job::start(
                context,
                "Analysing",
                work,
                |screen: &mut Self, analysis, _| screen.analysis = Some(analysis),
            );
        }
    }

    fn choose(
        &mut self,
        title: &str,
        player: Player,
        then: fn(&mut Self, Choice, &mut Context),
        context: &Context,
    ) {
        let (board, time) = (self.board.clone(), self.thinking_time);
        self.job = Job::start(
            context,
            title,
            move |budget| {
                player
                    .choose(
                        &board,
                        &Budget {
                            time,
                            ..budget.clone()
                        },
                    )
                    .map_err(stopped)
            },
            then,
        );
    }

    fn think(&mut self, context: &Context) {
        let player = self.players[self.board.turn as usize];
        let play = |screen: &mut Self, choice: Choice, context: &mut Context| {
            let mover = screen.board.turn;
            choice.chosen.inspect(|cell| screen.board.play(*cell));
            screen.last_choice = Some((mover, choice));
            screen.changed(context);
        };
        self.choose(
            &format!("{} is thinking", self.board.turn),
            player,
            play,
            context,
        );
    }

    fn place(&mut self, cell: usize, context: &Context) -> Result<()> {
        if !self.board.is_over() && !self.humans.play(self.board.turn) {
            return Err(error!(
                "it is the engine's turn{}",
                if self.job.is_none() {
                    "; press Space to let it move"
                } else {
                    ""
                }
            ));
        }
        self.board.try_play(cell)?;
        (self.cursor, self.future, self.is_paused) = (cell, Vec::new(), false);
        self.changed(context);
        Ok(())
    }

    /// The game with the moves that were stepped back over.
    fn whole_game(&self) -> Board {
        let mut board = self.board.clone();
        self.future.iter().rev().for_each(|cell| board.play(*cell));
        board
    }

    fn score(&self) -> [u32; 3] {
        let (game, mut results) = (self.whole_game(), self.results);
        results[game.winner.map_or(1, |mark| 2 * mark as usize)] += u32::from(game.is_over());
        results
    }

    fn begin(&mut self, board: Board, context: &mut Context) {
        let seed = context.seed();
        self.results = if board.variant == self.board.variant {
            self.score()
        } else {
            [0; 3]
        };
        self.previous = Some(self.whole_game())
            .filter(|game| !game.is_over() && !game.history.is_empty())
            .or(self.previous.take());
        self.players
            .iter_mut()
            .for_each(|player| player.seed = seed);
        (self.cursor, self.future, self.last_choice, self.is_paused) =
            (board.variant.grid.centre(), Vec::new(), None, false);
        self.board = board;
        self.changed(context);
    }

    fn undo(&mut self, context: &mut Context) {
        let has_own_move = self.board.history.len() > usize::from(self.humans == Humans::O);
        if has_own_move {
            self.humans.take_back(&mut self.board);
        } else if let Some(game) = self.previous.take() {
            (self.cursor, self.board) = (game.variant.grid.centre(), game);
        } else {
            return context.say(Ink::Plain, "There is nothing to undo.");
        }
        (self.future, self.last_choice, self.is_paused) =
            (Vec::new(), None, self.humans == Humans::None);
    }
}

impl Screen for GameScreen {
    fn bindings(&self) -> Vec<Binding> {
        let stop = self.job.iter().map(|_| ("Esc", "stop")).collect();
        let is_running = self.job.is_some() || self.beat.is_running;
        let run = (self.humans == Humans::None && !self.board.is_over() || self.engine_is_due())
            .then_some(("Space", if is_running { "pause" } else { "go on" }));
        let place = if self.board.is_over() {
            ("Enter", "play again")
        } else {
            ("Enter", "place")
        };
        let usual = [
            (ARROWS, "move"),
            place,
            ("t", "type"),
            ("u", "undo"),
            ("n", "new"),
            ("a", "settings"),
            ("p", "board"),
            ("v", "analysis"),
            ("i", "hint"),
            (", .", "review"),
            ("c", "techniques"),
            ("o", "open"),
            ("w", "save"),
            ("0-9", "type row,column"),
        ];
        [stop, run.into_iter().collect(), usual.to_vec()].concat()
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        const HOW: &str = "Type a cell such as b2, or row,column counting from 0.";
        match key {
            Key::Arrow(direction) => {
                return self.cursor = self.board.variant.grid.nudged(self.cursor, direction);
            }
            Key::Enter if !self.board.is_over() => {
                return self
                    .place(self.cursor, context)
                    .unwrap_or_else(|error| context.complain(&error));
            }
            Key::Enter | Key::Char('n') => {
                return self.begin(Board::new(self.board.variant), context);
            }
            Key::Char('p') => return self.next_preset(context),
            Key::Char('t') => return context.ask("move", HOW, ""),
            Key::Char(digit @ '0'..='9') => return context.ask_from("move", HOW, digit),
            Key::Char('i') => {
                let tell = |screen: &mut Self, choice: Choice, context: &mut Context| {
                    screen.cursor = choice.chosen.unwrap_or(screen.cursor);
                    context.say(
                        Ink::Good,
                        choice.chosen.map_or("The game is over.".into(), |cell| {
                            format!(
                                "Hint: {} ({}).",
                                cell_name(screen.board.variant.grid, cell),
                                choice.outlook()
                            )
                        }),
                    );
                };
                return if self.job.is_none() {
                    self.choose("Hint", Player::default(), tell, context)
                };
            }
            Key::Char('c') => {
                let board = self.board.clone();
                let work = move |budget: &Budget| {
                    Ok(games::techniques(
                        &board,
                        &study::techniques(&board, 9, budget).map_err(stopped)?,
                    ))
                };
                let about = "Nodes to search this position to each depth. Each column adds one technique to the one before; - is over 3,000,000. b is the number of empty cells.";
                return self.job =
                    Job::start(context, "Counting", work, |_: &mut Self, table, context| {
                        context.page(
                            "What each technique saves",
                            vec![
                                Block::Table(table),
                                Block::Code(" ".into()),
                                Block::Text(about.into()),
                            ],
                        )
                    });
            }
            Key::Esc => self.is_paused = true,
            Key::Char(' ') => self.is_paused = self.job.is_some() || self.beat.is_running,
            Key::Char('u') => self.undo(context),
            Key::Char('v') => self.shows_analysis = !self.shows_analysis,
            Key::Char(',') => {
                self.future.extend(self.board.history.last());
                self.board.undo();
            }
            _ => self
                .future
                .pop()
                .into_iter()
                .for_each(|cell| self.board.play(cell)),
        }
        self.changed(context);
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.draw(area, frame);
    }

    fn status(&self) -> (Ink, String) {
        let (board, done) = (&self.board, self.board.history.len());
        match board.winner {
            _ if !self.future.is_empty() => (
                Ink::Waiting,
                format!(
                    "Reviewing move {done} of {}. Press . to go on, or play from here.",
                    done + self.future.len()
                ),
            ),
            Some(mark)
                if matches!(self.humans, Humans::X | Humans::O) && !self.humans.play(mark) =>
            {
                (Ink::Bad, board.ending())
            }
            _ if board.is_over() => (Ink::Good, board.ending()),
            _ if self.engine_is_due() => (
                Ink::Plain,
                format!(
                    "{} to move.{}",
                    board.turn,
                    if self.beat.is_running {
                        ""
                    } else {
                        " Press Space to let the engine move."
                    }
                ),
            ),
            _ if self.humans == Humans::Both => (Ink::Plain, format!("{} to move.", board.turn)),
            _ => (Ink::Plain, format!("Your move: you are {}.", board.turn)),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        self.setting_list()
    }

    fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()> {
        self.take_setting(name, value, context)
    }

    fn work(&self) -> Work {
        let game = self.whole_game();
        if game.is_over() || game.empty_cells().count() == game.cells.len() {
            return Work::new();
        }
        let [x, o] = self.players;
        let depth = o
            .depth_limit
            .map_or(String::new(), |depth| depth.to_string());
        work([
            ("engine", o.engine.to_string()),
            ("engine-x", x.engine.to_string()),
            ("level", o.level.to_string()),
            ("depth-limit", depth),
            ("you-play", self.humans.name().into()),
            ("problem", psq::write(&game, None)),
        ])
    }

    fn file(&self) -> Option<(&'static str, String)> {
        Some(("game.psq", psq::write(&self.whole_game(), None)))
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
        Job::poll(self, |screen| &mut screen.analysis_job, context);
        if self.beat.at == 1 {
            self.beat.go(0);
            self.think(context);
        }
    }

    fn busy(&self) -> Option<String> {
        self.job
            .as_ref()
            .or(self.analysis_job.as_ref())
            .map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.beat)
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn click(&mut self, place: Position, area: Rect, context: &mut Context) {
        if let Some(cell) = self.cell_under(place, area) {
            self.place(cell, context)
                .unwrap_or_else(|error| context.complain(&error));
        }
    }

    fn tall(&self) -> u16 {
        self.board.variant.grid.rows as u16 + 1
    }
}
