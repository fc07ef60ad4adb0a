//! A game that is being played: its moves, undo and review, and who plays.

use super::configurable::ConfigurableGame;
use super::players::{Humans, Players};
use crate::adversarial::{Choice, Engine, Side};
use crate::budget::{Budget, Limit};
use crate::games::Player;
use crate::notation::Result;
use crate::session::History;
use crate::session::saved::Work;
use crate::session::setting::{Configurable, Scope, Setting};

#[derive(Clone, Copy)]
struct Ply<M> {
    side: Side,
    chosen: M,
}

#[derive(Clone)]
pub(crate) struct GameInProgress<G: ConfigurableGame> {
    /// The position after the moves that are in force.
    position: G,
    plies: History<Ply<G::Move>>,
    pub players: Players<G>,
}

impl<G: ConfigurableGame> Default for GameInProgress<G> {
    fn default() -> Self {
        let start = G::read(G::START, &G::Options::default());
        let start = start.expect("a game reads its own start");
        Self::new(&start, Players::default())
    }
}

impl<G: ConfigurableGame> GameInProgress<G> {
    /// The moves that led to `position` can be reviewed and undone too.
    pub fn new(position: &G, players: Players<G>) -> Self {
        let mut game = Self {
            position: position.at_start(),
            plies: History::default(),
            players,
        };
        for &chosen in position.played() {
            game.play(chosen);
        }
        game
    }

    /// Changes to another game between the same players.
    pub fn change_to(&mut self, position: &G) {
        *self = Self::new(position, self.players.clone());
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    /// The position after every move, even those that a review has stepped back over.
    pub fn whole_game(&self) -> G {
        let mut game = self.position.clone();
        for ply in self.plies.ahead() {
            game.play(ply.chosen);
        }
        game
    }

    pub fn moves_done(&self) -> usize {
        self.plies.done().len()
    }

    pub fn moves_in_all(&self) -> usize {
        self.moves_done() + self.plies.ahead().len()
    }

    pub fn is_reviewing(&self) -> bool {
        self.moves_done() < self.moves_in_all()
    }

    /// Whether the side to move is the computer's, in a game that is not over.
    pub fn is_computers_turn(&self) -> bool {
        let side = self.position.side_to_move();
        !self.position.is_over() && !self.players.humans.play(side)
    }

    /// Plays a legal move, in place of any that a review has stepped back over.
    pub fn play(&mut self, chosen: G::Move) {
        let side = self.position.side_to_move();
        self.position.play(chosen);
        self.plies.push(Ply { side, chosen });
    }

    /// Plays a move that a person chose. After a refusal nothing has changed.
    pub fn try_play(&mut self, chosen: G::Move) -> Result<()> {
        let side = self.position.side_to_move();
        self.position.try_play(chosen)?;
        self.plies.push(Ply { side, chosen });
        Ok(())
    }

    /// What the computer would play for the side to move.
    pub fn computers_choice(&self, budget: &Budget) -> std::result::Result<Choice<G::Move>, Limit> {
        let side = self.position.side_to_move();
        self.choice_of(self.players.computer_for(side), budget)
    }

    /// What the strongest engine would play.
    pub fn hint(&self, budget: &Budget) -> std::result::Result<Choice<G::Move>, Limit> {
        self.choice_of(Player::default(), budget)
    }

    fn choice_of(
        &self,
        mut player: Player<G::EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice<G::Move>, Limit> {
        let budget = Budget {
            time: self.players.thinking_time,
            ..budget.clone()
        };
        player.choose(&self.position, &budget)
    }

    /// Takes back a person's last move and the replies to it, or one move between two engines.
    /// Says whether there was any.
    pub fn take_back(&mut self) -> bool {
        let humans = self.players.humans;
        let is_own = |ply: &Ply<G::Move>| humans == Humans::None || humans.play(ply.side);
        let Some(replies) = self.plies.done().rev().position(is_own) else {
            return false;
        };
        for _ in 0..=replies {
            self.plies.undo();
            self.position.undo();
        }
        true
    }

    pub fn step_back(&mut self) {
        if self.plies.step_back().is_some() {
            self.position.undo();
        }
    }

    pub fn step_forward(&mut self) {
        if let Some(ply) = self.plies.step_forward() {
            self.position.play(ply.chosen);
        }
    }
}

impl<G: ConfigurableGame> Work for GameInProgress<G> {
    fn settings() -> Vec<Setting<Self>> {
        let mut settings = Vec::new();
        for setting in Players::<G>::settings() {
            settings.push(setting.within(|game: &Self| &game.players, |game| &mut game.players));
        }
        let record = Setting::checked(
            "problem",
            "The record of the game",
            |game: &Self| game.whole_game().record(None),
            |game, record: String| {
                game.change_to(&G::read(&record, &G::Options::default())?);
                Ok(())
            },
        );
        settings.push(record.scope(Scope::Problem));
        settings
    }
}
