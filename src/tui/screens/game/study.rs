//! A search of the position on show, stepped through in place of the game.

use super::state::GameScreen;
use crate::adversarial::Settings;
use crate::budget::Budget;
use crate::games::position_tree::PositionTree;
use crate::games::tree::{Analysis, ROOT};
use crate::notation::{Result, error};
use crate::present::draw::Ink;
use crate::present::games::{GameWording, mcts_steps, position_tree};
use crate::present::{Document, limits};
use crate::session::games::MctsSteps;
use crate::tui::framework::{Binding, Context, Control, Job, Key, Playback, Prominence, Step};
use crate::tui::views::game::{BoardView, Scene};
use crate::tui::views::mcts;
use crate::tui::views::tree::TreeView;
use crate::tui::widgets::{Line, charset, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const NARROWEST_BOARD: u16 = 22;

pub(crate) enum StudyAction {
    /// To this depth.
    OpenTree(u32),
    OpenMcts,
    Playback(Control),
    Close,
}

enum Subject<G: GameWording> {
    Tree(Box<SearchedTree<G>>),
    Mcts(MctsSteps<G>),
}

struct SearchedTree<G: GameWording> {
    built: PositionTree<G>,
    analysis: Analysis,
    depth: u32,
    settings: Settings,
}

impl<G: GameWording> SearchedTree<G> {
    fn new(root: &G, depth: u32, settings: Settings) -> Result<Self> {
        let built = PositionTree::new(root, depth, G::miniature)?;
        Ok(Self {
            analysis: Analysis::new(built.tree.clone(), settings),
            built,
            depth,
            settings,
        })
    }

    /// The tree is built again, since the export's language may have other names for its moves.
    fn document(&self) -> Document {
        let again = Self::new(&self.built.position(ROOT), self.depth, self.settings);
        let tree = again.as_ref().unwrap_or(self);
        position_tree::document(&tree.built, &tree.analysis)
    }
}

pub(super) struct Study<G: GameWording> {
    subject: Subject<G>,
    pub playback: Playback,
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub(super) fn act_in_study(&mut self, action: StudyAction, context: &Context) {
        match action {
            StudyAction::OpenTree(depth) => self.open_tree(depth, context),
            StudyAction::OpenMcts => self.open_mcts(context),
            StudyAction::Playback(control) => {
                if let Some(study) = &mut self.study {
                    study.playback.apply(control);
                }
            }
            StudyAction::Close => {
                self.study = None;
                self.job = None;
            }
        }
    }

    fn open_tree(&mut self, depth: u32, context: &Context) {
        self.set_paused(true, context);
        let position = self.game.position().clone();
        let settings = Settings {
            strategy: self
                .game
                .players
                .computer
                .textbook_strategy()
                .unwrap_or_default(),
            ..Settings::default()
        };
        let work = move |_: &Budget| {
            let tree = SearchedTree::new(&position, depth, settings)?;
            Ok(Study {
                playback: Playback::new(tree.analysis.steps.len()),
                subject: Subject::Tree(Box::new(tree)),
            })
        };
        self.job = Job::start(context, phrase!("Drawing the tree"), work, Self::show_study);
    }

    fn open_mcts(&mut self, context: &Context) {
        self.set_paused(true, context);
        let position = self.game.position().clone();
        let player = self.game.players.computer;
        let work = move |budget: &Budget| {
            let steps = MctsSteps::record(&position, player.mcts, player.seed, budget);
            let steps = steps.map_err(|limit| error!("{}", limits::stopped(limit)))?;
            Ok(Study {
                playback: Playback::new(steps.last()),
                subject: Subject::Mcts(steps),
            })
        };
        self.job = Job::start(context, phrase!("Playing out"), work, Self::show_study);
    }

    fn show_study(&mut self, study: Study<G>, _: &mut Context) {
        self.study = Some(study);
    }
}

impl<G: GameWording> Study<G> {
    pub fn bindings(&self) -> Vec<Binding<StudyAction>> {
        let [run, step, ends, speed] = self.playback.controls(StudyAction::Playback);
        let jump = |step| StudyAction::Playback(Control::Jump(step));
        let enter = if self.playback.is_at_end() {
            Binding::new(Key::Enter, jump(Step::Back), phrase!("start again"))
        } else {
            Binding::new(Key::Enter, jump(Step::Forward), phrase!("finish"))
        };
        let mut bindings = vec![
            Binding::left_right(
                |step| StudyAction::Playback(Control::Step(step)),
                phrase!("step"),
            ),
            enter,
            run,
            Binding::new(Key::Esc, StudyAction::Close, phrase!("back")),
        ];
        if let Subject::Tree(tree) = &self.subject {
            let change = |step: Step| {
                let depth = tree.depth.saturating_add_signed(step.offset() as i32);
                StudyAction::OpenTree(depth.max(1))
            };
            let depth = Binding::pair([Key::Char('['), Key::Char(']')], change, phrase!("depth"));
            bindings
                .push(depth.each_described([phrase!("one ply less"), phrase!("one ply deeper")]));
        }
        bindings.extend([
            step.shown(Prominence::Never),
            ends,
            speed,
            Binding::export(),
        ]);
        bindings
    }

    pub fn draw<V: BoardView<G>>(&self, area: Rect, frame: &mut Buffer) {
        match &self.subject {
            Subject::Tree(tree) => {
                let view = self.tree_view(tree);
                let position = tree.built.position(view.focus());
                if position.miniature().is_empty() {
                    let [board, rest] = paint::beside(area, area.width / 2);
                    draw_board::<G, V>(&position, board, frame);
                    view.draw_tree_and_notes(rest, frame);
                } else {
                    view.draw_tree_and_notes(area, frame);
                }
            }
            Subject::Mcts(steps) => {
                let moment = steps.at(self.playback.at);
                let position = moment.position();
                let width = (V::least_size(&position).width + 2).max(NARROWEST_BOARD);
                let board = mcts::draw(&moment, width.min(area.width * 5 / 8), area, frame);
                draw_board::<G, V>(&position, board, frame);
            }
        }
    }

    fn tree_view<'a>(&'a self, tree: &'a SearchedTree<G>) -> TreeView<'a> {
        TreeView {
            analysis: &tree.analysis,
            playback: &self.playback,
            chosen_leaf: None,
            quiz: None,
        }
    }

    pub fn status(&self) -> Line {
        match &self.subject {
            Subject::Tree(tree) if self.playback.is_at_end() => self.tree_view(tree).status(),
            Subject::Tree(tree) => Line::new(Ink::Faint, position_tree::legend(&tree.built)),
            Subject::Mcts(steps) => {
                let standing = mcts_steps::standing(&steps.at(self.playback.at));
                let speed = self.playback.steps_a_second();
                Line::plain(tr!("{speed}/s · {standing}", speed, standing))
            }
        }
    }

    pub fn export(&self) -> Document {
        match &self.subject {
            Subject::Tree(tree) => tree.document(),
            Subject::Mcts(steps) => mcts_steps::document(&steps.at(self.playback.at)),
        }
    }
}

fn draw_board<G: GameWording, V: BoardView<G>>(position: &G, area: Rect, frame: &mut Buffer) {
    let scene = Scene {
        game: position,
        cursor: V::grid(position).centre(),
        shows_cursor: false,
        is_ascii: charset::is_ascii(),
        analysis: None,
    };
    let has_border = paint::inside(area).height >= V::least_size(position).height;
    let area = if has_border {
        paint::panel(frame, area, phrase!("Board"))
    } else {
        area
    };
    V::default().draw(&scene, area, frame);
}
