//! Reads through the words, list marks and punctuation of an answer, which leaves arithmetic and
//! three signs: [`BREAK`], [`ARROW`] and [`NO_SOLUTION`].
//!
//! A word that is neither in a label nor known stays for the grammar to refuse: it could be "not".

use std::sync::LazyLock;

use regex::Regex;

use super::draft::{Draft, Rewrites, pattern, rewrites};

/// Ends a line of working.
pub const BREAK: char = ';';
/// "Gives": it leads to a result, or from a result to the next line.
pub const ARROW: char = '→';
pub const NO_SOLUTION: char = '∅';

/// Which of the things that could be list marks are taken for them. `- 4*6`, `(1) 8*3` and
/// `1.8-6=2` could each be arithmetic too.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    /// Those that stand apart from what follows.
    Spaced,
    None,
    /// Also those that touch it, when they count up from 1.
    Counted,
}

static BULLETS: Rewrites = rewrites![
    r"(?:^|[\n;]) *([-+*−–—] +(?:\[[ x]\])?|·)[^\n]|(?:^|[\s;])([•◦▪●‣])" => "\n",
    r"(?:answer|ans|solution|result) +([-–—]) " => ":",
];

static PHRASES: Rewrites = rewrites![
    concat!(
        r"(?-u:\b)(?:no\s+(?:possible |valid )?(?:solutions?|way)|impossible|not (?:possible|solvable)|(?:un|in)solvable",
        r"|can ?(?:no)?t (?:be (?:done|solved|made)|do|make|reach))(?-u:\b)|^ *(?:no|none|不能)(?:[ .!。]*$|,)",
        r"|[无無]解|[没沒]有(?:解法?|答案)|算不出[来來]?|不可能|[无無]法(?:算出|得到)"
    ) => "∅",
    // The cards that are left, or the hand written out again.
    concat!(
        r"\( *(?:left|remaining|[还還]?剩)[^()=]*\)",
        r"|((?:(?:numbers |cards )?(?:left|remaining)|cards|numbers|input|hand|puzzle|[还還]?剩[下余餘]?|[题題]目)",
        r" *:? *\[?[0-9]+(?:[ ,、]+[0-9]+)*\]? *(?:$|[\n;:。]|\.\s))",
        r"|^\s*\[?[0-9]+(?:[ ,、]+[0-9]+){2,5}\]?[:\n]"
    ) => "\n",
    concat!(
        r"(?:step *[0-9]|[1-5](?:st|nd|rd|th)|第[0-9一二三四五六七八九十]+[步题題]|(?:步[骤驟]|[方解]法) *[0-9一二三四五]",
        r"|\([一二三四五]\)|[一二三四五][、.]|[①-⒛❶-➓㈠-㈩]|[0-9]\u{20E3})(?: *[:.)、]| +[-–—] )?"
    ) => "\n",
    r"plus|加上?" => "+",
    r"minus|take away|[减減]去?" => "−",
    r"times|multiplied by|乘以?" => "×",
    r"divided by|除以" => "÷",
    // A label is words and then a colon. After a number, a colon divides unless a space follows.
    // It never follows arithmetic, where its words could be "is 25" or "squared".
    concat!(
        r"(?:^|[\n;,.。、→]) *((?:[ai] )?[ajqkx]*[b-il-pr-wyzÀ-ÖØ-öø-ÿ一-龥]",
        r"(?:[a-zÀ-ÖØ-öø-ÿ一-龥 ]*:|[a-zÀ-ÖØ-öø-ÿ一-龥0-9# ]*:\s))"
    ) => "\n",
    r"(?-u:\b)(?:(a) +(?:solution|way|possible|valid|correct)|(i) +[a-z])" => " ",
    r"因[为為]|或者?" => "\n",
    r"等[于於]|得到|得出|得|就是|是|[为為]" => "→",
    r"所以|因此|首先|然[后後]|最[后後]|接[着著]|答案|[结結]果|算式|解法|正[确確]|完成|[这這此本][道]?[题題]|[先再算用解答即对對点點]" => "\n",
    r"又" => " ",
];

/// They lead to a result.
const GIVING: &str = "is are equals equal gives give makes make get gets leaves";
/// They say nothing about the arithmetic.
const FILLING: &str = "so then and next first firstly second third last lastly finally now thus hence \
    therefore because since which that this these it there s the my our one final possible valid answer ans \
    solution result expression equation formula steps way correct done ok yes we you can do to \
    have has use using with for hand cards numbers puzzle exists found here think sorry did got tried or";

static NUMBERS: Rewrites = rewrites![
    concat!(
        r"(?:^|[\n;,。]|[0-9.)]\s)\s*",
        r"([0-9]{1,3}(?:[.:]\s|\.?[)、])|[(\[][0-9]{1,3}[)\]]\s|#[0-9]+[\s.:]|\(?(?:[a-e]|i{1,3}|iv|v)[.)]\s|[aq][0-9]*:\s|q[0-9]+[.:) ])",
        r"\s*[-−0-9(\[{ajqk]"
    ) => "\n",
];

static PUNCTUATION: Rewrites = rewrites![
    r"[\n;→] *(:)|(:-?\)|\?) *$" => " ",
    r"(?:^|[^0-9).])(\.)[0-9]" => "0.",
    r"[\n,、。|&…]|(\.+)(?:$|[^0-9])|(?:[\n;]|→ *[0-9]+) *(!+)" => ";",
];

pub fn read_through(draft: &mut Draft, marks: Marks) {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern("[a-z]+!*"));
    if marks != Marks::None {
        draft.rewrite_all(&BULLETS);
    }
    draft.rewrite_all(&PHRASES);
    draft.rewrite(&WORD, |word| {
        let is_among = |list: &str| list.split(' ').any(|it| it == word.trim_end_matches('!'));
        match word {
            _ if is_among(GIVING) => ARROW.into(),
            _ if is_among(FILLING) => BREAK.into(),
            _ => word.into(),
        }
    });
    if marks != Marks::None {
        draft.rewrite_all(&NUMBERS);
    }
    if marks == Marks::Counted {
        drop_counted_marks(draft);
    }
    draft.rewrite_all(&PUNCTUATION);
}

/// Other readings of a comma or a point between digits: `4,8` as 4.8, and `=2.3×4` as two steps.
pub fn repunctuated(draft: &Draft) -> impl Iterator<Item = Draft> {
    static OTHERS: Rewrites = rewrites![
        r"[0-9](,)[0-9]" => ".",
        r"= *[0-9]+(\.)[0-9]+ *[^0-9=;, \n][^=]*=" => ";",
    ];
    OTHERS.iter().filter(|(pattern, _)| pattern.is_match(&draft.text)).map(|(pattern, with)| {
        let mut other = draft.clone();
        other.rewrite(pattern, |_| (*with).into());
        other
    })
}

fn drop_counted_marks(draft: &mut Draft) {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?:^|[\n;,。]|[0-9.)]\s)\s*([1-9][.:])[-0-9(]|(?:^|[\n;,。0-9])\s*(\([1-9]\))")
    });
    let (mut count, mut without) = (0, draft.clone());
    without.rewrite(&MARK, |mark| {
        let is_next = mark.contains(&(count + 1).to_string());
        count += usize::from(is_next);
        if is_next { BREAK.into() } else { mark.into() }
    });
    // Alone, the `1.` of `1.5*16` counts nothing.
    if count > 1 || draft.text.trim_start().starts_with("(1)") {
        *draft = without;
    }
}
