//! What is constant in each mode.

use crate::play::Mode;

#[derive(Clone, Copy)]
pub struct Policy {
    pub stakes: Stakes,
    /// Whether it deals the level that the player asks for.
    pub follows_level: bool,
    pub chosen_hands: ChosenHands,
    pub on_new_rules: NewRules,
    pub after_a_win: AfterWin,
    /// What a skip takes off the countdown.
    pub skip_seconds: f64,
    /// It has so few hands that an answer once seen would soon come round again.
    pub has_few_hands: bool,
    /// It deals impossible hands, if the rules ask for them.
    pub has_impossible: bool,
}

/// What a mode's hands count toward. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stakes {
    /// They are not one player's own, and are not recorded.
    Nothing,
    Points,
    /// The streak and the rating too. Flicking past an untouched hand says nothing of skill.
    Streak,
    /// The mode chose the hand as a test, so it is rated even if it is passed over.
    Test,
}

/// When a hand of the player's choice is played in this mode. At other times it goes to Classic.
#[derive(Clone, Copy, PartialEq)]
pub enum ChosenHands {
    Never,
    AtLaunch,
    Always,
}

/// What a run does when the house rules change.
#[derive(Clone, Copy, PartialEq)]
pub enum NewRules {
    GoOn,
    /// Its hands must all be of one kind.
    StartAgain,
    /// Its hands have rules of their own, or are the same for everyone.
    Ignore,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterWin {
    Pause,
    DealAtOnce,
    /// The hand goes on until every way is found.
    Hunt,
}

impl Mode {
    pub fn policy(self) -> Policy {
        let usual = Policy {
            stakes: Stakes::Points,
            follows_level: false,
            chosen_hands: ChosenHands::AtLaunch,
            on_new_rules: NewRules::GoOn,
            after_a_win: AfterWin::Pause,
            skip_seconds: 0.0,
            has_few_hands: false,
            has_impossible: false,
        };
        let by_level = Policy { follows_level: true, ..usual };
        let any_hand = Policy { chosen_hands: ChosenHands::Always, ..by_level };
        let fixed = Policy { on_new_rules: NewRules::Ignore, ..usual };
        match self {
            Self::Classic => Policy { stakes: Stakes::Streak, has_impossible: true, ..any_hand },
            Self::Daily => Policy { stakes: Stakes::Test, ..fixed },
            Self::Sprint => Policy {
                on_new_rules: NewRules::StartAgain,
                after_a_win: AfterWin::DealAtOnce,
                has_impossible: true,
                ..usual
            },
            Self::FindAll => {
                Policy { stakes: Stakes::Streak, after_a_win: AfterWin::Hunt, ..any_hand }
            }
            Self::Practise => Policy { has_few_hands: true, ..fixed },
            Self::Duel => Policy { stakes: Stakes::Nothing, has_impossible: true, ..by_level },
            Self::Projector => Policy { stakes: Stakes::Nothing, has_impossible: true, ..any_hand },
            Self::Journey => {
                Policy { chosen_hands: ChosenHands::Never, has_few_hands: true, ..fixed }
            }
            Self::Room => fixed,
        }
    }

    /// Whether the hands are one player's own, and so belong in their profile.
    pub fn is_personal(self) -> bool {
        self.policy().stakes > Stakes::Nothing
    }
}
