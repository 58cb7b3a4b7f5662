//! What a screen reader is given. `tests/window/speech.rs` listens through the real bus.

use std::collections::BTreeSet;

use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::prelude::*;

use super::harness::Game;

impl Game {
    fn node(&self, entity: Entity) -> &accesskit::Node {
        self.component::<AccessibilityNode>(entity).unwrap()
    }

    /// The name of what has the focus, and what is being announced.
    fn heard(&self) -> String {
        let node = self.node(self.focus());
        let mut nodes =
            self.app.world().iter_entities().filter_map(|entity| entity.get::<AccessibilityNode>());
        let line = nodes.find(|node| node.role() == Role::Status).unwrap();
        format!("{} / {}", node.label().unwrap(), line.label().unwrap_or_default())
    }

    #[track_caller]
    fn says(&mut self, wanted: &str) -> &mut Self {
        assert!(self.heard().contains(wanted), "“{wanted}” is not in: {}", self.heard());
        self
    }
}

#[test]
fn cards_steps_hints_refusals_and_the_result_are_said() {
    let mut game = Game::holding("4 4 3 8").with_screen_reader();
    game.keys("r\t").says("Card 2: 4").keys(" ").says("Card 2: 4, picked").keys("-← ");
    game.says("Card 1: 0 / 4 − 4 = 0").says("Cards: 0, 3, 8").keys("3/0\n").says("divided by zero");
    game.keys("⎋h").says("Keep the 0").keys("3*8+0\n").says("NEXT").says("Congratulations");
    game.says("points").says("time: 1 s").keys("\n").says("Card 1").says("Cards: ").says("Make 24");
}

#[test]
fn the_same_refusal_is_said_again() {
    let mut game = Game::holding("4 4 3 8").with_screen_reader();
    let first = game.keys("5+5\n").heard();
    assert_ne!(game.keys("\n").heard(), first);
    assert_eq!(game.heard().trim(), first);
}

#[test]
fn a_readers_requests_focus_and_press() {
    let mut game = Game::holding("1 2 3 4").with_screen_reader();
    for (action, name) in [
        (Action::Click, "Card 1"),
        (Action::Click, "Plus"),
        (Action::Click, "Card 4"),
        (Action::Focus, "HINT"),
    ] {
        let target_node = NodeId(game.button(name).unwrap().to_bits());
        let request =
            accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        game.app.world_mut().write_message(ActionRequest(request));
        game.wait(0.0);
    }
    game.has_cards("_ 2 3 5").says("HINT");
}

#[test]
fn labels_have_their_words_and_pictures_are_passed_over() {
    let game = Game::holding("1 2 3 4").with_screen_reader();
    let nodes: Vec<_> = game.entities().into_iter().map(|entity| game.node(entity)).collect();
    let children = game
        .entities()
        .into_iter()
        .filter_map(|entity| game.component::<Children>(entity))
        .flatten();
    let labels = children.map(|&child| game.node(child)).filter(|node| node.role() == Role::Label);
    let labels: BTreeSet<_> = labels.map(|node| node.value().unwrap()).collect();
    let welcome = "Use every card once to make 24. Start by picking a card.";
    assert_eq!(labels, ["Classic", "Make 24", "Not saved: 0", "Gentle", welcome].into());
    assert!(nodes.iter().all(|node| node.role() != Role::Image));
}
