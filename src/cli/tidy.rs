//! Puts the words of a command line in the one order that clap reads without doubt.
//!
//! People put flags on either side of the subcommand, start formulas and values with a minus,
//! and leave the quotes off `--hand 3 3 8 8`.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

use crate::tables::is_one_card;

/// The program, the subcommands, each flag joined to its value, and then the other words.
pub fn tidy(words: impl IntoIterator<Item = OsString>, program: &Command) -> Vec<OsString> {
    let mut words = words.into_iter().peekable();
    let mut tidied: Vec<OsString> = words.next().into_iter().collect();
    let (mut flags, mut operands) = (Vec::new(), Vec::new());
    let mut command = Some(program);
    while let Some(mut word) = words.next() {
        if word == "--" {
            operands.extend(&mut words);
        } else if is_flag(&word) {
            if takes_value(&word, program)
                && let Some(value) = words.next_if(|next| !is_flag(next))
            {
                let is_card = |word: &OsString| word.to_str().is_some_and(is_one_card);
                let more_cards_follow = word == "--hand" && is_card(&value);
                word.extend([OsStr::new("="), &value]);
                while let Some(card) = words.next_if(|next| more_cards_follow && is_card(next)) {
                    word.extend([OsStr::new(" "), &card]);
                }
            }
            flags.push(word);
        } else if let Some(parent) = command.filter(|it| it.has_subcommands()) {
            command = parent.find_subcommand(&word);
            tidied.push(word);
        } else {
            operands.push(word);
        }
    }
    // clap's own `help` takes neither flags nor `--`.
    if tidied.iter().skip(1).any(|word| word == "help") {
        flags.clear();
    } else if !operands.is_empty() && tidied.len() > 1 {
        flags.push("--".into());
    }
    [tidied, flags, operands].concat()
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
    let is_it = |known: &Arg| {
        known.get_long().is_some_and(|long| *flag == *format!("--{long}"))
            || known.get_short().is_some_and(|short| *flag == *format!("-{short}"))
    };
    command.get_arguments().any(|known| known.get_action().takes_values() && is_it(known))
        || command.get_subcommands().any(|it| takes_value(flag, it))
}
