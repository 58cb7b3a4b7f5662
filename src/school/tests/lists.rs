//! Class lists in the shapes that teachers and school systems give them.

use super::*;

/// The pupils as `name/number/group`, or the first question.
fn read(text: &str, replies: &[Reply]) -> String {
    let mut store = Store::in_memory();
    let outcome = add(&mut store, "", text, replies);
    let seats = seats(&mut store).join(" | ").replace("/My class", "");
    outcome.questions.first().map_or(seats, |question| format!("? {question}"))
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|&(text, wanted)| (text, wanted, read(text, &[]))).filter(
        |(_, wanted, found)| {
            if wanted.starts_with('?') { !found.starts_with(wanted) } else { found != wanted }
        },
    );
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn names_with_no_headings_are_read_as_teachers_type_them() {
    assert_reads(&[
        ("Amy Lee\n\n王小明\n", "Amy Lee | 王小明"),
        ("Class 4B:\n1. Amy\n2) Ben\n- Chen\nTotal: 3", "Amy/1 | Ben/2 | Chen"),
        ("Chloe\u{301}", "Chlo\u{e9}"),
        ("Amy\nBen\nChild\nDan", "Amy | Ben | Child | Dan"),
        ("Amy, Ben, Jo", "Amy | Ben | Jo"),
        ("Amy, Ben, Chen\nDan, Eve", "Amy | Ben | Chen | Dan | Eve"),
        ("王小明、李华", "王小明 | 李华"),
        ("林小禾 许文博 林　禾\n赵雨晴 唐思远", "林小禾 | 许文博 | 林禾 | 赵雨晴 | 唐思远"),
        ("1 林小禾 女\n2 许文博 男", "林小禾/1 | 许文博/2"),
        ("山田 太郎\n森川 葵", "山田 太郎 | 森川 葵"),
        ("Smith, John\nLee, Amy", "Smith, John | Lee, Amy"),
        ("Amy,A\nBen,B\nChen", "Amy//A | Ben//B | Chen"),
        ("Amy,1\nBen,1\nChen,2\nDan,2", "Amy//1 | Ben//1 | Chen//2 | Dan//2"),
        (
            "Autumn term\n7\tAmy\tRed\n8\tBen\tRed\n9\tChen\tBlue",
            "Amy/7/Red | Ben/8/Red | Chen/9/Blue",
        ),
        ("Sıra;Öğrenci\n1;Elif\n2;Can", "Elif/1 | Can/2"),
        ("Amy,amy@example.org,F\nBen,ben@example.org,M", "Amy | Ben"),
        ("Pupil 1\nPupil 2\nPupil 3", "Pupil 1 | Pupil 2 | Pupil 3"),
        ("Group A\nAmy\nBen\nGroup B\nChen", "Amy//A | Ben//A | Chen//B"),
        (
            "Red: Amy, Ben, Chen\nBlue: Dev, Eva\nTeachers: Jo Roe, Al Wu",
            "Amy//Red | Ben//Red | Chen//Red | Dev//Blue | Eva//Blue",
        ),
        (
            "第一组：张伟、李娜\n第二组：刘洋、陈静",
            "张伟//第一组 | 李娜//第一组 | 刘洋//第二组 | 陈静//第二组",
        ),
        ("Amy Khan <amy@example.org>; Ben Ross <ben@example.org>", "Amy Khan | Ben Ross"),
        ("Class 4A\nAmy\nClass 4B\nBen", "Amy/4A | Ben/4B"),
    ]);
}

#[test]
fn headings_say_what_each_column_is() {
    assert_reads(&[
        ("4B;;\nNo.;Group;Name\n01;A;\"Lee; Amy\"\n;;\n02;;Ben", "Lee; Amy/01/A | Ben/02"),
        ("No.,Born,Child's full name\n7.0,2019,Amy", "Amy/7"),
        ("No.,Wer,Group\n7,Amy,A", "Amy/7/A"),
        ("Name\nSmith, John", "Smith, John"),
        ("Name,Group\n\"Amy\nLee\",A", "Amy Lee//A"),
        ("Surname,First name\nLee,Amy\n王,小明", "Amy Lee | 王小明"),
        ("Nom;Prénom\nRoux;Léa", "Léa Roux"),
        ("Nombre;Apellidos\nAna;Gil Mora", "Ana Gil Mora"),
        ("Apellido 1;Apellido 2;Nombre\nGil;Mora;Ana", "Ana Gil Mora"),
        ("Roepnaam;Achternaam;Tussenvoegsel\nSanne;Berg;van der", "Sanne van der Berg"),
        ("Your name,Child's name\nSara Khan,Amy Khan", "Amy Khan"),
        ("No,Pupil name,,Group\n,First,Last,\n1,Amy,Khan,A", "Amy Khan/1/A"),
        ("Name,Class\nAmy,4B\nBen,4 b\nChen,Class 4B", "Amy/4B | Ben/4B | Chen/4B"),
        ("Name,First name\nAmy Lee,Amy", "Amy Lee"),
        ("Parent name,Student Last Name,Student First Name\nJo Lee,Lee,Amy", "Amy Lee"),
        ("学号，姓名，小组\n3，李华，第一组", "李华/3/第一组"),
        ("序号,学号,姓名 Name,家长姓名\n1,20260007,李华,李强", "李华/20260007"),
        ("年级,班级,姓名\n四,2,李华\n五,2,王伟", "李华/四 2 | 王伟/五 2"),
        ("ID,Name\n#51,Amy\n#52,Ben", "Amy/51 | Ben/52"),
        ("No,Name,No,Name\n1,Amy,3,Chen\n2,Ben,,", "Amy/1 | Ben/2 | Chen/3"),
        ("No,Name\n1,Amy\nNo,Name\n2,Ben", "Amy/1 | Ben/2"),
        (
            "Name\n=Bo+1\n<b>Al</b>\nRobert'); DROP TABLE pupils",
            "=Bo+1 | <b>Al</b> | Robert'); DROP TABLE pupils",
        ),
    ]);
}

#[test]
fn teachers_footers_and_leavers_are_no_pupils() {
    assert_reads(&[
        ("No,Name\n1,Amy\n,Teacher: Mrs Frost\n,2 pupils\nPrinted 3/9/2026,", "Amy/1"),
        ("No,Name\n1,Amy\n2,Ben\nTeacher,Helen Frost", "Amy/1 | Ben/2"),
        ("Oakfield Primary School\nAmy\nBen\nMrs Frost", "Amy | Ben"),
        (
            "Nr;Achternaam;Voornaam;Rol\n1;Smit;Lieke;leerling\n;Frost;Helen;docent\n;5 leerlingen",
            "Lieke Smit/1",
        ),
        ("Amy Lee,student\nHelen Frost,teacher\nBen Wu,student", "Amy Lee | Ben Wu"),
        ("Amy\nEva Long (left)\n刘洋（转出）", "Amy"),
        ("姓名,学籍状态\n李华,在读\n王伟,转出", "李华"),
        ("Student,ID\nPoints Possible,\n\"Lee, Amy\",3\n\"Student, Test\",9", "Lee, Amy/3"),
    ]);
}

#[test]
fn what_could_be_read_two_ways_is_a_question() {
    assert_reads(&[
        ("Kai;Sukumi\nAino;Laine\nEino;Virta", "? Which columns"),
        ("Lotte,Kranich\nEmil,Kranich\nJonte,Sommer", "? Which columns"),
        ("Amy Lee, Ben Wu\nChen Li, Dan Roe", "? Which columns"),
        ("First name,Whanau\nAroha,Ngata\nTama,Parata", "? Which columns"),
        ("Amy\nBen\nSpring 2026", "? 3 Is “Spring 2026” a pupil"),
        ("Amy\nBen\nStaff\nJane Patel", "? 4 Is “Jane Patel”"),
        ("Name,Leaving Date\nAmy,\nBen,12/07/2026", "? 3 Is “Ben”"),
        ("Name,Notes\nAmy,\nJo Roe,class teacher", "? 3 Is “Jo Roe”"),
        ("Name,,Class\nAmy,Khan,4B\nBen,Ross,4B", "? Which columns"),
        ("No,Name\n1,Amy\n2,Mr Frost", "? 3 Is"),
        ("No,Name,Group\n1,Amy,A\n2,Smith, John,B\n3,Ben,A", "? 3 Is"),
        ("Name,Role\nAmy,student\nJo,mentor", "? 3 Is"),
        ("Name,Email\nAmy,a@example.org\nAmy,b@example.org", "? 3 Amy is in row 2 too"),
        ("Class,Name\n4A,Amy\n,Ben\n4B,Chen", "? Rows with no class: 1"),
        ("Class,Name\n2026-03-02,Amy", "? A spreadsheet has turned"),
        ("No,Name\n1,Amy\nName,No,Group\nBen,2,A", "? Other headings begin at row 3"),
    ]);
}

#[test]
fn each_question_has_a_reply_that_settles_it() {
    use Role::*;
    let unknown = "Kai;Sukumi\nAino;Laine";
    assert_eq!(read(unknown, &[columns(&[(FirstName, "Kai"), (Surname, "sukumi")])]), "Aino Laine");
    let by_number = columns(&[(FirstName, "1"), (Surname, "2")]);
    assert!(read(unknown, std::slice::from_ref(&by_number)).starts_with("? 1 Is “Kai Sukumi”"));
    assert_eq!(read(unknown, &[by_number, row("1", RowReply::Skip)]), "Aino Laine");
    let seating = "讲台\n林小禾,许文博\n赵雨晴,唐思远";
    assert_eq!(
        read(seating, &[columns(&[(Name, "1-2")]), row("3.1", RowReply::Skip)]),
        "林小禾 | 许文博 | 唐思远"
    );
    assert_eq!(
        read("Class,Name\n4A,Amy\n,Ben\n4B,Chen", &[row("3", RowReply::Keep)]),
        "Amy/4A | Ben/4A | Chen/4B"
    );
    assert_eq!(read("Class,Name\n2-Mar,Amy", &[Reply::Dates(DateOrder::MonthDay)]), "Amy/3-2");
    assert_eq!(read("Name\nAmy\nAmy", &[]), "Amy");
    assert_eq!(read("Name\nAmy\nAmy", &[row("3", RowReply::Keep)]), "Amy | Amy (2)");
}

#[test]
fn naming_one_class_of_a_schools_list_asks_which_rows_are_meant() {
    let (mut store, list) = (Store::in_memory(), "Class,Name\n4A,Amy\n4B,Ben");
    add(&mut store, "4B", list, &[]).asks(&["Which rows are for 4B"]);
    assert_eq!((seats(&mut store).len(), store.classes().len()), (0, 0));
    add(&mut store, "4B", list, &[row("2", RowReply::Skip)]).asks(&[]);
    assert_eq!(seats(&mut store), ["Ben/4B"]);
}
