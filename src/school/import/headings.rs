//! What the heading of a column says that it holds, in the words of school systems and online forms.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use super::Role::{self, *};
use crate::rules::pattern;
use crate::school::register::is_han;
use crate::store::searchable;
use crate::worksheet::MOST_HANDS_EACH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub role: Role,
    /// Of two columns for one role, the lower rank is taken.
    pub rank: u8,
}

/// A number of this rank or more may only count the rows.
pub const MAY_COUNT_ROWS: u8 = 3;
/// A question's number of this rank is only its place in a form.
pub const PLACE_IN_A_FORM: u8 = 3;
const LONGEST: usize = 60;

/// Without case, accents, spaces or punctuation.
const WORDS: [(Role, u8, &str); 27] = [
    (
        Name,
        0,
        "name names nameandsurname firstandlastname firstnameandlastname firstnameandsurname \
        surnameforename lastfirst lastnamefirstname 姓名 名字 氏名 名前 お名前 이름 성명 naam volledigenaam \
        vorundnachname nom nomcomplet nomprenom nometprenom prenomnom nombre nombrecompleto \
        nombreyapellidos apellidosynombre apellidosynombres nome nomecompleto cognomeenome nama \
        namalengkap namn navn nimi hovaten hoten adısoyadı adsoyad isim imieinazwisko nazwiskoiimie \
        фио fish الاسم",
    ),
    (Name, 1, "中文姓名 中文名 真实姓名 chinesename displayname sortablename profile"),
    (
        Name,
        2,
        "student students pupil pupils child children learner learners kid player participant \
        学生 學生 学员 學員 生徒 児童 schuler schulerin leerling eleve alumno aluno alunno",
    ),
    (Name, 3, "englishname preferredname nickname 英文名 英文姓名"),
    (
        FirstName,
        0,
        "firstname firstnames givenname givennames forename forenames first christianname \
        名 vorname rufname voornaam roepnaam prenom nombres fornamn fornavn etunimi imie jmeno имя \
        ism ismi adı",
    ),
    (FirstName, 1, "preferredforename preferredfirstname"),
    (
        Surname,
        0,
        "lastname surname familyname family last apellido1 apellido2 primerapellido segundoapellido \
        apellidopaterno apellidomaterno tussenvoegsel voorvoegsel 姓 姓氏 苗字 nachname familienname zuname achternaam \
        familienaam nomdefamille apellido apellidos cognome sobrenome apelido efternamn etternavn \
        efternavn sukunimi nazwisko prijmeni фамилия familiya familiyasi soyad soyadı",
    ),
    (Surname, 1, "preferredsurname preferredlastname lastinitial surnameinitial"),
    (
        Number,
        0,
        "seat seatno seatnumber classno classnumber rollno rollnumber roll registerno \
        学号 學號 座号 座號 座位号 班号 班號 出席番号",
    ),
    (Number, 1, "number no nr num nummer numero 番号 번호"),
    (
        Number,
        2,
        "studentid pupilid learnerid idnumber sisid sisuserid sourcedid orgdefinedid upn \
        admissionno admissionnumber adno leerlingnummer 学籍号 學籍號 学籍番号 考号",
    ),
    (Number, MAY_COUNT_ROWS, "id userid # 编号 編號"),
    (Number, MAY_COUNT_ROWS + 1, "序号 序號 sn sno slno srno stt lp index"),
    (
        Group,
        0,
        "group groups set table team 组 組 小组 小組 组别 組別 分组 分組 gruppe groep groupe grupo",
    ),
    (
        Class,
        0,
        "class form classname 班 班级 班級 班别 班別 班级名称 クラス 学級 반 klasse klas classe \
        clase klass klasa trida класс sinf sınıf kelas lop turma oddział libelleclasse",
    ),
    (
        Class,
        1,
        "reggroup registrationgroup registrationform regform formclass reg tutorgroup formgroup homeroom homegroup rollclass",
    ),
    (Class, 2, "section sezione enrolledin"),
    (Year, 0, "year yeargroup yearlevel grade gradelevel 年级 年級 学年 학년 jahrgang leerjaar"),
    (
        Status,
        0,
        "role roles usertype status enrolmentstatus enrollmentstatus rol rolle 角色 身份 \
        状态 狀態 学籍状态 學籍狀態",
    ),
    (Sheet, 0, "sheet sheetcode worksheet worksheetcode 卷号 卷號 试卷 試卷"),
    (Sheet, 1, "code"),
    (Question, 0, "question questionnumber questionno q 题号 題號"),
    (Question, 1, "hand cards puzzle 牌 题目 題目"),
    (Answer, 0, "response 作答 回答"),
    (Answer, 1, "answer formula working steps 答案 算式"),
    (Correct, 0, "correct 对错 對錯"),
    (Correct, 1, "mark right"),
];

/// Words round a heading that change nothing: `What is your full name?`
const FILLERS: &str = "student students pupil pupils child childs learner learners your the of legal \
    full please enter type write whatis whats required 学生 學生 你的 您的 的 请输入 请填写 請輸入 請填寫 \
    所在 生徒 児童 schuler leerling eleve alumno del";

static KNOWN: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    let entries = WORDS.into_iter().flat_map(|(role, rank, words)| {
        words.split(' ').map(move |word| (plain(word), Heading { role, rank }))
    });
    entries.collect()
});

pub fn plain(text: &str) -> String {
    searchable(text).replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

fn without_fillers(word: &str) -> Option<Heading> {
    KNOWN.get(word).copied().or_else(|| {
        let shorter = |filler| word.strip_prefix(filler).or_else(|| word.strip_suffix(filler));
        FILLERS.split(' ').filter_map(shorter).find_map(without_fillers)
    })
}

/// The number that a form puts before each of its questions, and the rest.
fn split_place(heading: &str) -> (Option<usize>, &str) {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\*?([0-9]{1,3}) ?[.、)．:] ?([^0-9](?s:.*))"));
    match PLACE.captures(heading).map(|found| found.extract()) {
        Some((_, [place, rest])) => (place.parse().ok(), rest),
        None => (None, heading),
    }
}

pub fn has_a_place_in_a_form(heading: &str) -> bool {
    split_place(heading).0.is_some()
}

/// `Teacher`, `Parent's name`, `家长姓名`.
pub fn is_about_someone_else(heading: &str) -> bool {
    static OTHERS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)parent|guardian|mother|father|carer|teacher|tutor(?:$|[^ g]| [^g])|contact|emergency|school|user ?name|login|file|middle|家长|家長|父|母|监护|監護|教师|教師|老师|老師|班主任|导师|導師|联系|聯絡|学校|學校",
        )
    });
    OTHERS.is_match(heading) && plain(heading) != "profile"
}

/// `Child's name`, `学生姓名`: beside one of these, a plain `Name` may be a parent's.
pub fn is_about_the_pupil(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["child", "student", "pupil", "learner", "学生", "學生"]
        .iter()
        .any(|word| heading.contains(word))
}

/// A pupil with anything in such a column may have left.
pub fn is_about_leaving(heading: &str) -> bool {
    static LEAVING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)\b(?:leaving|left|exit|withdrawal|withdrawn)\b|离校|離校|转出|轉出")
    });
    LEAVING.is_match(heading)
}

/// A heading in two languages, or with a remark in brackets, is read by its parts.
pub fn of_a_detail(heading: &str) -> Option<Heading> {
    let heading = split_place(heading).1;
    if heading.chars().count() > LONGEST || is_about_someone_else(heading) {
        return None;
    }
    let outside_brackets = heading.split(['(', '（', '[', '【']).next().unwrap_or_default();
    let by_script = |wanted: bool| outside_brackets.replace(|sign| is_han(sign) != wanted, "");
    let mut parts = vec![heading.into(), outside_brackets.into()];
    parts.extend(outside_brackets.split(['/', '\n']).map(String::from));
    if !heading.contains(|sign: char| sign.is_ascii_digit()) {
        parts.extend([by_script(true), by_script(false)]);
    }
    parts.iter().find_map(|part| without_fillers(&plain(part)))
}

/// Points, feedback and keys stand beside the answers in a form's export.
pub fn is_beside_the_answers(heading: &str) -> bool {
    static BESIDE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^(?:points|feedback|score|marks?|time|comments?|key)\b|\b(?:points|feedback|score|time|comments?|key)[\])]?$|\b(?:right|correct|model|expected) (?:answer|response)|得分|分值|评语|評語|用时|用時|正确答案|正確答案|参考答案|參考答案|标准答案|標準答案",
        )
    });
    BESIDE.is_match(heading)
}

/// `Response 2` comes before `Question 2`, which may hold the question's own words.
pub fn of_an_answer(heading: &str) -> Option<Heading> {
    static RANKED: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [
            r"(?:\b(?:response|answer|ans|antwort|antwoord)|答案|作答|回答)[ _#.]*(?:to )?(?:question|q)? ?([0-9]+)\b|(?:\b(?:question|q) ?|第)([0-9]+)[题題]?[ _:-]*(?:response|answer|答案|作答)$",
            r"\b(?:question|q|hand|problem|puzzle|frage|aufgabe|vraag)[ _#.]*([0-9]+)(?:$|[^0-9])|第 ?([0-9]+) ?[题題]|^(?:问|問)?[题題]目? ?([0-9]+)",
            r"^#?([0-9]+)(?:\.0*|[题題])?$",
        ]
        .map(pattern)
    });
    if is_beside_the_answers(heading) {
        return None;
    }
    let text = with_digits(&searchable(heading));
    let (place, rest) = split_place(&text);
    let numbered = (0..).zip(RANKED.iter()).find_map(|(rank, form)| {
        let number = form.captures(rest)?.iter().skip(1).flatten().next()?.as_str().parse().ok()?;
        Some((number, rank))
    });
    let (number, rank) = numbered.or(place.map(|place| (place, PLACE_IN_A_FORM)))?;
    (1..=MOST_HANDS_EACH).contains(&number).then_some(Heading { role: AnswerTo(number), rank })
}

/// `第3题`, for `第三题`.
fn with_digits(text: &str) -> String {
    let numerals = (1..).zip("一二三四五六七八九十".chars());
    numerals.fold(text.into(), |text: String, (number, numeral)| {
        let with_number = |after| format!("第{number}{after}");
        text.replace(&format!("第{numeral}题"), &with_number('题'))
            .replace(&format!("第{numeral}題"), &with_number('題'))
    })
}

/// What an online form adds to its export. Its cells are the pupils' own words.
pub fn is_of_a_form(heading: &str) -> bool {
    const WORDS: &str = "timestamp starttime completiontime startedon submitted submittedat attempt \
        responseid startdate 时间戳记 時間戳記 提交答卷时间 提交时间 提交時間 开始时间 開始時間 完成时间 完成時間 \
        zeitstempel horodateur marcatemporal tijdstempel";
    let heading = plain(heading);
    WORDS.split(' ').any(|word| word == heading)
}
