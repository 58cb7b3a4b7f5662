//! No subcommand: the game's flags, checked before a window opens.

use std::net::IpAddr;

use clap::Args;

use super::common::Common;
use super::output::{Failure, OrExplain};
use super::rule_flags::{DealingFlags, level};
use crate::play::{CARDS_ON_THE_TABLE, Challenge, Dealer, Launch, Mode};
use crate::rules::{Hand, Rules};
use crate::school::no_solution;
use crate::solver::{Level, solve_first};
use crate::text::{Language, say};

#[derive(Args)]
pub struct GameFlags {
    /// The first hand, in the order given, such as '3 3 8 8'
    #[arg(long)]
    hand: Option<String>,
    /// Deal the same hands as any other run with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to play
    #[arg(long)]
    mode: Option<Mode>,
    /// Play the hands of this code, which holds its own rules
    #[arg(long, value_name = "CODE", conflicts_with_all = ["hand", "mode", "level"])]
    challenge: Option<String>,
    /// Deal only this level, from 1 (easiest) to 5
    #[arg(long, value_parser = level())]
    level: Option<Level>,
    /// Say the result of each step yourself
    #[arg(long)]
    work_it_out: bool,
    /// Start with all sound off
    #[arg(long)]
    mute: bool,
    /// Play the cues but no music
    #[arg(long)]
    no_music: bool,
    /// Open rooms on this address only [default: all of this computer's]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Let rooms also answer this network, such as 10.0.0.0/8 [default: only this computer's own]
    #[arg(long, value_name = "NETWORK", value_delimiter = ',')]
    allow: Vec<ipnet::IpNet>,
    #[command(flatten)]
    rules: DealingFlags,
}

impl GameFlags {
    pub fn launch(self, common: Common) -> Result<Launch, Failure> {
        let language = common.language();
        let changes = self.rules.changes().or_explain(language)?;
        fits_the_table(changes.cards.unwrap_or(Rules::default().cards()), language)?;
        let rules = self.rules.rules_over(Rules::default(), language)?;
        let hand = self.hand.map(|hand| playable(&hand, &rules, language)).transpose()?;
        if !changes.is_empty() {
            Dealer::new(rules, 0).or_explain(language)?;
        }
        let challenge =
            self.challenge.as_deref().map(|code| challenge_of(code, language)).transpose()?;
        Ok(Launch {
            task: None,
            challenge,
            hand,
            seed: self.seed,
            mode: self.mode,
            level: self.level,
            work_it_out: self.work_it_out,
            mute: self.mute,
            no_music: self.no_music,
            rules: changes,
            language: common.lang,
            profile: common.profile,
            data_dir: common.data_dir,
            room_address: self.bind,
            room_networks: self.allow,
        })
    }
}

pub fn challenge_of(code: &str, language: Language) -> Result<Challenge, Failure> {
    let challenge: Challenge = code.parse().or_explain(language)?;
    challenge.hands().or_explain(language)?;
    Ok(challenge)
}

pub fn fits_the_table(cards: usize, language: Language) -> Result<(), Failure> {
    if CARDS_ON_THE_TABLE.contains(&cards) {
        return Ok(());
    }
    Err(Failure::Because(say!(language, "cli-game-cards", count = cards)))
}

fn playable(text: &str, rules: &Rules, language: Language) -> Result<Hand, Failure> {
    let hand: Hand = text.parse().or_explain(language)?;
    fits_the_table(hand.cards().len(), language)?;
    match solve_first(hand, rules) {
        Some(_) => Ok(hand),
        None if rules.has_impossible() => Ok(hand),
        None => Err(Failure::Because(no_solution(hand, rules, language))),
    }
}
