//! The three things that people do on a command line and clap cannot read.
//!
//! - They put a subcommand's flags before it. clap allows that only for flags that all of them take.
//! - They begin a formula or a value with a minus. clap's `allow_hyphen_values` would take the flags
//!   that follow for more of the formula, and `--output --first` for a file's name.
//! - They leave the quotes off `--hand 3 3 8 8`, where only the first word that is no card ends the hand.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

use crate::tables::is_one_card;

/// The program, the subcommands, each flag joined to its value, `--`, and then the other words.
pub fn tidy(words: impl IntoIterator<Item = OsString>, program: &Command) -> Vec<OsString> {
    let mut words = words.into_iter().peekable();
    let mut commands = Vec::from_iter(words.next());
    let (mut flags, mut operands) = (Vec::new(), vec!["--".into()]);
    let mut command = program;
    while let Some(mut word) = words.next() {
        if word == "--" {
            operands.extend(&mut words);
        } else if is_flag(&word) {
            if takes_value(&word, program)
                && let Some(value) = words.next_if(|next| !is_flag(next))
            {
                let more_cards_follow = word == "--hand" && is_card(&value);
                word.extend([OsStr::new("="), &value]);
                while let Some(card) = words.next_if(|next| more_cards_follow && is_card(next)) {
                    word.extend([OsStr::new(" "), &card]);
                }
            }
            flags.push(word);
        } else if !command.has_subcommands() {
            operands.push(word);
        } else if let Some(subcommand) = command.find_subcommand(&word) {
            command = subcommand;
            commands.push(word);
        } else {
            // It is `help` or a slip, and clap needs no flags to answer either.
            return commands
                .into_iter()
                .chain([word])
                .chain(words.take_while(|next| !is_flag(next)))
                .collect();
        }
    }
    [commands, flags, operands].concat()
}

fn is_card(word: &OsStr) -> bool {
    word.to_str().is_some_and(is_one_card)
}

/// `--first` and `-n5` are flags; `-4*8+7*8`, `-a+k+q` and `-` are not.
fn is_flag(word: &OsStr) -> bool {
    match word.as_encoded_bytes() {
        [b'-', b'-', letter, ..] => letter.is_ascii_alphabetic(),
        [b'-', letter, rest @ ..] => {
            letter.is_ascii_alphabetic() && (rest.is_empty() || !b"AJQKajqk".contains(letter))
        }
        _ => false,
    }
}

fn takes_value(flag: &OsStr, command: &Command) -> bool {
    let is_named = |known: &Arg| {
        known.get_long().is_some_and(|long| *flag == *format!("--{long}"))
            || known.get_short().is_some_and(|short| *flag == *format!("-{short}"))
    };
    command.get_arguments().any(|known| known.get_action().takes_values() && is_named(known))
        || command.get_subcommands().any(|subcommand| takes_value(flag, subcommand))
}
