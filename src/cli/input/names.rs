//! What the name of a column says about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One card, with its place in the hand.
    Card(usize),
    Hand,
    Formula,
    /// A rank, a score or anything else that is never a card.
    Other,
}

const HAND: &str = "hand hands cards puzzle puzzles numbers nums problem question deal \
    牌 手牌 牌面 牌组 牌組 纸牌 紙牌 扑克牌 撲克牌 题 題 题目 題目 数字 數字";
/// What stands beside the number in the name of one card's column.
const CARD: &str = "card number num digit value n c v x karte carte carta zahl \
    牌 卡 卡片 纸牌 紙牌 数 數 数字 數字 第张 第張 第张牌 第張牌 第个数 第個數";
const FORMULA: &str = "formula formulas answer answers solution expression equation 算式 答案 解法 解答 表达式 運算式";
const OTHER: &str = "# id no nr index idx row line rank score points level difficulty seconds time date week \
    name pupil student player class group note notes comment count total target result solved rate percent \
    序号 序號 编号 編號 题号 題號 学号 學號 座號 排名 名次 分数 分數 得分 难度 難度 时间 時間 秒 日期 姓名 班级 班級 备注 備註";
const SUMMARY: &str =
    "total totals subtotal sum average mean median 合计 合計 总计 總計 小计 小計 平均 平均值";
const PLACES: [&str; 2] = ["a b c d e f", "first second third fourth fifth sixth"];
const NUMERALS: [&str; 2] = ["123456", "一二三四五六"];

/// A name with its case, spacing and punctuation taken out.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

pub fn meaning(name: &str) -> Option<Meaning> {
    let (lowercase, plain) = (name.to_lowercase(), plain(name));
    let has_word_of = |list| {
        lowercase.split(|sign: char| !sign.is_alphanumeric()).any(|word| is_among(list, word))
    };
    let stem = plain.replace(|sign: char| sign.is_ascii_digit() || NUMERALS[1].contains(sign), "");
    let numeral =
        NUMERALS.iter().find_map(|numerals| numerals.chars().position(|it| plain.contains(it)));
    let place = PLACES
        .iter()
        .find_map(|places| places.split(' ').position(|it| it == plain.replace("card", "")));
    if let Some(place) = place {
        Some(Meaning::Card(place + 1))
    } else if stem != plain && is_among(CARD, &stem) {
        Some(Meaning::Card(numeral.map_or(0, |place| place + 1)))
    } else if is_among(OTHER, &plain) || has_word_of(OTHER) {
        Some(Meaning::Other)
    } else if has_word_of(FORMULA) {
        Some(Meaning::Formula)
    } else {
        has_word_of(HAND).then_some(Meaning::Hand)
    }
}

/// Whether a row that begins with `cell` sums up the rows above it.
pub fn is_summary(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && is_among(SUMMARY, plain(cell).trim_start_matches("grand"))
}

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

pub fn is_in_a_name(sign: char) -> bool {
    [HAND, CARD, FORMULA, OTHER].iter().any(|list| list.contains(sign))
}
