//! What a record keeps of how its hand was played. It is exported: a name keeps its meaning for good.

mod ending;
mod reason;
mod tries;

use serde::{Deserialize, Serialize};

use crate::solver::Technique;
pub use ending::{Ending, Endings};
pub use reason::{Reason, Skill};
pub use tries::{Said, Tries, targets_said};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub dealt_for: Reason,
    /// The technique that the hand calls for: that of its easiest way.
    pub needs: Technique,
    /// The first way that the player found.
    pub way: Option<String>,
    /// `None` while the hand can still be won.
    pub ending: Option<Ending>,
    /// The game showed the way unasked, or the player had met the answer before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_known: bool,
    #[serde(default)]
    pub tries: Tries,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_comes_back_as_it_was() {
        let stored = concat!(
            r#"{"dealt_for":{"weak":"4×7"},"needs":"fraction","way":null,"ending":"by-trying","#,
            r#""was_known":true,"tries":{"wrong_finishes":3,"said":[{"step":"7 * 4","slips":["24","#,
            r#""-1/2"],"seconds":3.5},{"step":"-8/3 - 3","prompted":true}]}}"#,
        );
        for reason in
            [r#"{"weak":"4×7"}"#, r#"{"due":"make-one"}"#, r#"{"stop":"add"}"#, r#""play""#]
        {
            let stored = stored.replace(r#"{"weak":"4×7"}"#, reason);
            let evidence: Evidence = serde_json::from_str(&stored).unwrap();
            assert_eq!(evidence.tries.said[1].step.result.to_string(), "-17/3");
            assert_eq!(serde_json::to_string(&evidence).unwrap(), stored);
        }
    }
}
