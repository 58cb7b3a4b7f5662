//! What the name of a column says about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One card, with its place in the hand.
    Card(usize),
    Hand,
    /// A pupil's, or a key.
    Answer,
    Target,
    /// A rank, a score or anything else that is never a card.
    Other,
}

/// Whose answers a column would hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Pupil,
    Key,
    Unknown,
}

const HAND: &str = "hand hands cards puzzle puzzles numbers nums problem question deal \
    牌 手牌 牌面 牌组 牌組 纸牌 紙牌 扑克牌 撲克牌 题 題 题目 題目 数字 數字";
/// What stands beside the number in the name of one card's column.
const CARD: &str = "card number num digit value n c v x karte carte carta zahl \
    牌 卡 卡片 纸牌 紙牌 数 數 数字 數字 第张 第張 第张牌 第張牌 第个数 第個數";
const ANSWER: &str = "formula formulas answer answers ans solution expression expr equation working steps \
    算式 答案 解法 解答 表达式 運算式";
/// These name an answer, and say that it is the one to be marked.
const RESPONSE: &str = "response reply attempt submission submitted output prediction predicted completion guess \
    作答 回答";
const PUPIL: &str =
    "student students pupil pupils player child learner user your their 学生 學生 考生 你的";
const KEY: &str = "key correct right expected reference ref official example sample gold truth true target label \
    teacher teachers solutions 正确 正確 参考 參考 标准 標準 老师 老師 正解";
const TARGET: &str = "target targets goal aim make makes 目标 目標 要算出 凑成 湊成";
/// Beside one of these, a column of plain numbers is a result and not the answer to be marked.
const WORKING: &str = "formula formulas expression expr equation working steps 算式 表达式 運算式";
const STEP: &str = "step 第步 步骤 步驟";
const OTHER: &str = "# id no nr index idx row line rank score points level difficulty seconds time date week \
    name pupil student player class group note notes comment comments remark hint feedback grade message reason count total result solved rate percent \
    序号 序號 编号 編號 题号 題號 学号 學號 座號 排名 名次 分数 分數 得分 难度 難度 时间 時間 秒 日期 姓名 班级 班級 备注 備註";
/// What forms put before their questions, beside the words of [`OTHER`].
const FORM: &str = "timestamp email emailaddress username fullname firstname lastname surname yourname \
    studentname pupilname starttime 时间戳记 時間戳記 提交时间 提交時間 名字 学生 學生";
const VERDICT: &str = "score points feedback grade 得分 分数 分數 反馈 回饋";
const SUMMARY: &str =
    "total totals subtotal sum average mean median 合计 合計 总计 總計 小计 小計 平均 平均值";
const PLACES: [&str; 2] = ["a b c d e f", "first second third fourth fifth sixth"];
const NUMERALS: [&str; 2] = ["123456", "一二三四五六"];

/// A name with its case, spacing and punctuation taken out.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

/// Whether `name` has one of the words of `list`. Chinese has no spaces, nor has `studentAnswer`.
fn mentions(name: &str, list: &str) -> bool {
    let mut spaced = String::new();
    for (sign, next) in name.chars().zip(name.chars().skip(1).chain([' '])) {
        spaced.extend(sign.to_lowercase());
        spaced.extend((sign.is_lowercase() && next.is_uppercase()).then_some(' '));
    }
    spaced.split(|sign: char| !sign.is_alphanumeric()).any(|word| is_among(list, word))
        || list
            .split(' ')
            .any(|word| !word.is_ascii() && word.chars().count() > 1 && name.contains(word))
}

fn without_numerals(plain: &str) -> String {
    plain.replace(|sign: char| sign.is_ascii_digit() || NUMERALS[1].contains(sign), "")
}

pub fn whose(name: &str) -> Whose {
    match name {
        _ if mentions(name, KEY) && mentions(name, PUPIL) => Whose::Unknown,
        _ if mentions(name, KEY) => Whose::Key,
        _ if mentions(name, PUPIL) || mentions(name, RESPONSE) => Whose::Pupil,
        _ => Whose::Unknown,
    }
}

pub fn is_working(name: &str) -> bool {
    mentions(name, WORKING) || is_step(name)
}

/// `Step 1`, `第二步`.
pub fn is_step(name: &str) -> bool {
    is_among(STEP, &without_numerals(&plain(name)))
}

pub fn meaning(name: &str) -> Option<Meaning> {
    let (lowercase, plain) = (name.to_lowercase(), plain(name));
    let words = || lowercase.split(|sign: char| !sign.is_alphanumeric());
    let has_word_of = |list| words().any(|word| is_among(list, word));
    let has_other_word = |except| words().any(|it| is_among(OTHER, it) && !is_among(except, it));
    let stem = without_numerals(&plain);
    let names_answer = mentions(name, ANSWER) || mentions(name, RESPONSE) || is_step(name);
    let numeral =
        NUMERALS.iter().find_map(|numerals| numerals.chars().position(|it| plain.contains(it)));
    let place = PLACES
        .iter()
        .find_map(|places| places.split(' ').position(|it| it == plain.replace("card", "")));
    if let Some(place) = place {
        Some(Meaning::Card(place + 1))
    } else if stem != plain && is_among(CARD, &stem) {
        Some(Meaning::Card(numeral.map_or(0, |place| place + 1)))
    } else if names_answer && !has_other_word(PUPIL) {
        Some(Meaning::Answer)
    } else if mentions(name, TARGET) && !has_other_word("total result") {
        Some(Meaning::Target)
    } else if is_among(OTHER, &plain) || has_word_of(OTHER) {
        Some(Meaning::Other)
    } else {
        has_word_of(HAND).then_some(Meaning::Hand)
    }
}

/// Whether `cell` is just the name of a column that says whose a row is, or when it was made.
pub fn is_about_the_row(cell: &str) -> bool {
    let name = plain(cell);
    !name.is_empty() && (is_among(OTHER, &name) || is_among(FORM, &name))
}

/// `Points - Make 24…` or `Make 24… [Feedback]`, which a quiz puts beside the question's own column.
pub fn is_verdict(name: &str) -> bool {
    let before = name.split_once(" - ").map(|(before, _)| before);
    let after = name.rsplit_once('[').map(|(_, after)| after);
    before.into_iter().chain(after).any(|part| is_among(VERDICT, &plain(part)))
}

pub fn mentions_a_target(text: &str) -> bool {
    mentions(text, TARGET)
}

/// Whether a row that begins with `cell` sums up the rows above it.
pub fn is_summary(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && is_among(SUMMARY, plain(cell).trim_start_matches("grand"))
}

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known == name)
}
