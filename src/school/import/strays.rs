//! What stands in a class list and is no pupil: titles, totals, teachers and those who have left.

use std::sync::LazyLock;

use regex::Regex;

use super::headings::plain;
use crate::rules::pattern;
use crate::school::register::is_han;
use crate::tables::is_summary;

const PUPIL_ROLES: &str =
    "student pupil learner child leerling schuler schulerin eleve alumno 学生 學生 生徒";
const PRESENT: &str = "active enrolled current onroll 在读 在讀 在籍 在校 在学 正常";
const OTHER_ROLES: &str = "teacher teachers staff aide assistant ta tutor coach classcoach facilitycoach \
    instructor admin administrator proctor observer designer guardian parent relative editingteacher \
    docent leraar lehrer lehrerin lehrkraft enseignant profesor 教师 教師 老师 老師 班主任 导师 導師 家长 家長 管理员";
const GONE: &str = "tobedeleted deleted inactive withdrawn left leaver leavers transferred graduated \
    offroll dropped 转出 轉出 转学 轉學 退学 退學 休学 休學 毕业 畢業";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Pupil,
    Doubtful,
    NoPupil,
}

fn is_among(words: &str, cell: &str) -> bool {
    let cell = plain(cell);
    words.split(' ').any(|word| word == cell)
}

/// What a cell for a role or a status says, if it is a word for one.
pub fn of_status(cell: &str) -> Option<Verdict> {
    if is_among(PUPIL_ROLES, cell) || is_among(PRESENT, cell) {
        Some(Verdict::Pupil)
    } else {
        (is_among(OTHER_ROLES, cell) || is_among(GONE, cell)).then_some(Verdict::NoPupil)
    }
}

pub fn is_pupil_role(cell: &str) -> bool {
    is_among(PUPIL_ROLES, cell)
}

/// `Eva Long (left)`, `刘洋（转出）`.
pub fn is_noted_as_no_pupil(name: &str) -> bool {
    name.rsplit_once(['(', '（']).is_some_and(|(_, note)| of_status(note) == Some(Verdict::NoPupil))
}

/// `Total`, `Total: 35`. “Sum” is also a name.
pub fn is_total(cell: &str) -> bool {
    let word = cell.trim_end_matches(|sign: char| !sign.is_alphabetic());
    is_summary(word) && !word.eq_ignore_ascii_case("sum")
}

/// What a gradebook puts among its pupils.
pub fn is_stand_in(name: &str) -> bool {
    is_among("pointspossible teststudent studenttest overallaverage classaverage 满分 平均分", name)
}

/// A title, a footer or a label, by its words alone.
pub fn is_no_name(text: &str) -> bool {
    static NO_NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?i)^# |[:：]$|^[\p{L} '’.]{1,30}[:：]|^\S+@\S+\.\S+$|^</?[a-z]+>$",
            r"|^(?:class|year|grade|form|room|page) *[0-9]|\b(?:list|register|roster)\b",
            r"|^(?:printed|generated|exported|created|updated|signed|signature|confidential|end of)\b",
            r"|^[0-9]+ (?:pupils?|students?|children|boys|girls|records?|rows?|leerlingen|schüler|élèves|alumnos)\b",
            r"|^(?:number of|total)\b|^(?:boys|girls|front|back|board|door|window)$",
            r"|名单|名單|名册|名冊|名簿|座位表|班$|[0-9] ?[人名页頁]|^(?:讲台|講台|黑板|男生|女生|备注|備註|制表|製表|打印|列印)",
        ))
    });
    !text.contains(char::is_alphabetic)
        || is_total(text)
        || is_stand_in(text)
        || is_among("teacher teachers staff 教师 教師 班主任", text)
        || NO_NAME.is_match(text)
}

/// `Mrs Frost`, `Helen Frost (teacher)`, `王老师`.
pub fn is_an_adult(name: &str) -> bool {
    static ADULT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:Mrs?|Ms|Miss|Mx|Dr|Herr|Frau|Mme|Juf|Meester)\.? |(?i:\bteacher\b)|老师|老師|班主任|导师|導師|先生$",
        )
    });
    ADULT.is_match(name)
}

/// `Oakfield Primary`, `Autumn term`, or a sentence.
pub fn may_be_a_title(text: &str) -> bool {
    static TITLE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)\b(?:school|primary|elementary|academy|term|semester|class|maths?|mathematics|report|attendance|names|pupils|students|notes?)\b|小学|小學|国小|國小|中学|中學|学校|學校|学期|學期|学年|學年|年级|年級|接龙|接龍|报名|報名",
        )
    });
    let small_words = text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    let is_long_chinese =
        text.chars().filter(|&sign| is_han(sign)).count() > 8 && !text.contains(['·', '・']);
    let is_code = text.contains(['=', '<', ';', '\\']);
    !is_code && (TITLE.is_match(text) || small_words > 3 || is_long_chinese)
}

/// `Spring 2026`, `4B`: a word that begins with a digit, among nothing but words.
pub fn has_a_figure(text: &str) -> bool {
    text.split(' ').any(|word| word.starts_with(|sign: char| sign.is_ascii_digit()))
        && text.chars().all(|sign| sign.is_alphanumeric() || " .,/-()".contains(sign))
}

/// The class that a title such as `Class 4B` or `四(2)班学生名单` names.
pub fn class_in_title(title: &str) -> Option<&str> {
    static CLASS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:(?i:class|form|klasse|klas|classe|班级|班級)[ :：]+(\S+?)(?i: list)?|([0-9]{1,2}[A-Za-z])|(\S{1,12}班)(?:学生|學生)?(?:名单|名單|花名册|名冊)?)[:：]?$",
        )
    });
    let class = CLASS.captures(title)?.iter().skip(1).flatten().next()?.as_str();
    (!is_among("list register roster", class)).then_some(class)
}

/// The group that a title such as `Group A` or `第一组` names.
pub fn group_in_title(title: &str) -> Option<&str> {
    static GROUP: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:(?i:group|table|team|set) (\w+)|(\w+) (?i:group|table|team)|(\w{1,4}[组組]))[:：]?$",
        )
    });
    let colour = title.strip_suffix([':', '：']).filter(|word| is_colour(word));
    if colour.is_some() {
        return colour;
    }
    Some(GROUP.captures(title)?.iter().skip(1).flatten().next()?.as_str())
}

pub fn is_colour(word: &str) -> bool {
    is_among("red blue green yellow orange purple pink", word)
}
