//! The Class page: pupils, worksheets, marking, files and the PIN.

use std::{fs, path::Path};

use super::harness::{Game, with_hand};
use crate::game::frame::Screen;
use crate::school::import::{Import, Intake};
use crate::store::{KeptSheet, Marked, SheetQuestion};
use crate::tables::Document;
use crate::{play::Preset, play::Settings, solver::Technique, text::Language};

const LIST: &str = "No,Name,Group\n1,Amy,A\n2,陳冠廷,B\n3,Ben,B\n";

impl Game {
    /// Long names, sheets with every answer wrong, and one pupil deleted.
    pub fn enrol_a_marked_class(&mut self) {
        let (player, language) = (self.player(), Language::English);
        let mut store = player.store();
        let rows = ["W", "名", "x"].map(|sign| format!("{},Dragons,20260135\n", sign.repeat(24)));
        let list = Document::of_text(String::new(), &format!("Name,Group,No\n{}", rows.concat()));
        let class = store.create_class(&"W".repeat(24), Default::default()).unwrap();
        let plan = Import::of_list(list, Intake::default()).plan(
            &mut store,
            &Default::default(),
            language,
        );
        plan.unwrap().carry_out(&mut store);
        let pupils = store.pupils(None);
        let mark = Some(Marked {
            correct: false,
            answer: "10×10=99, 10+10=99, 10−10=1, 10÷10=2".into(),
        });
        let question = SheetQuestion {
            difficulty: Some(1.0),
            target: None,
            hand: "10 10 10 10".parse().unwrap(),
            technique: Technique::MultiplyAdjust,
            mark,
        };
        store.keep_sheets(pupils.iter().map(|pupil| KeptSheet {
            code: format!("WWWW-{}", pupil.profile.name.len()),
            at: player.now(),
            title: String::new(),
            name: pupil.profile.name.clone(),
            profile: Some(pupil.profile.id),
            rules: class.rules,
            questions: vec![question.clone(); 12],
        }));
        store.delete_profile(&pupils[2].profile);
    }

    /// On the Pupils tab, with the three of `LIST`.
    pub fn teaching(folder: &Path) -> Self {
        fs::write(folder.join("list.csv"), LIST).unwrap();
        let mut game = Self::saving_in(folder, with_hand("1 2 3 4"));
        game.keys("⎋").press("Teacher").press("Add pupils").press("Open a file").keys("list.csv\n");
        game.shows("3 new, 0 already here").press("Add to My class").shows("My class · 3 pupils");
        game
    }

    /// Takes the name that is offered, and returns the sheets that were kept.
    pub fn save_sheets(&mut self, button: &str) -> Vec<KeptSheet> {
        let before = self.player().store().sheets();
        self.press(button).press("Save").shows("Saved as").press("Done");
        let after = self.player().store().sheets();
        after.into_iter().filter(|sheet| !before.contains(sheet)).collect()
    }
}

#[test]
fn pupils_come_from_a_file_or_are_typed_and_take_the_classs_rules() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Setup").press("The class’s rules: previous").press("Pupils").press("Add pupils");
    game.keys("𠮷田\namy").press("Check the list").press("Add to My class");
    game.shows("New pupils: 1. Already here: 1.").shows("𠮷田").press("Name").press("Name ▲");
    let text = game.text();
    assert!(text.find("Ben") < text.find("Amy"), "{text}");

    let player = game.player();
    let (pupils, rules) = (player.store().pupils(None), Preset::ALL.map(Preset::rules));
    let class = player.store().current_class().unwrap();
    assert!(class.rules != Default::default() && rules.contains(&class.rules));
    assert!(
        pupils.iter().all(|pupil| player.store().settings(&pupil.profile).rules == class.rules)
    );
}

#[test]
fn a_pupils_own_rules_survive_the_classs_passing_through_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    let (amy, own) =
        (game.player().store().holder_of("Amy").unwrap(), Preset::WholeNumbers.rules());
    game.player().store().save_settings(&amy, &Settings { rules: own, ..Default::default() });
    game.press("Setup")
        .press("The class’s rules: previous")
        .shows("Whole numbers")
        .press("The class’s rules: previous");
    assert_eq!(game.player().store().settings(&amy).rules, own);
}

#[test]
fn worksheet_choices_are_remembered_and_the_same_hands_can_be_had_in_another_language() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Worksheets")
        .fill("Title", "Week 1")
        .fill("Hands on each sheet", "201")
        .shows("200");
    game.fill("Hands on each sheet", "4").press("Levels for A: next").shows("3 sheets of 4 hands");
    let sheets = game.save_sheets("Save the PDF");
    assert_eq!(
        Vec::from_iter(sheets.iter().map(|sheet| sheet.name.as_str())),
        ["Amy", "陳冠廷", "Ben"]
    );
    let level = |hand| crate::solver::assess(hand, &sheets[0].rules).unwrap().level.number();
    assert_eq!(
        Vec::from_iter(sheets[0].questions.iter().map(|question| level(question.hand))),
        [1; 4]
    );
    drop(game);

    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    game.open(Screen::Worksheet).shows("Week 1").press("Hands");
    // The next dial, Language, is below the fold, so it is turned by keys.
    game.keys("\t\t\n\n").shows("姓名: Amy");
    assert_eq!(game.save_sheets("Save the PDF"), [], "they are the sheets that are kept already");
    let [first, second] = ["", "-2"].map(|suffix| {
        fs::read(folder.path().join(format!("My class Week 1 2026-12-25{suffix}.pdf"))).unwrap()
    });
    assert!(first.starts_with(b"%PDF") && second.starts_with(b"%PDF") && first != second);
    game.press("For: next").shows("not the set that was last saved");
}

#[test]
fn marks_reach_the_table_and_a_shared_weakness_becomes_a_worksheet() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Worksheets").fill("Hands on each sheet", "3");
    let sheets = game.save_sheets("Save the PDF");
    let (question, rules) = (&sheets[0].questions[0], sheets[0].rules);
    let answer = &crate::solver::solve(question.hand, &rules)[0];
    game.press("Marking")
        .press(sheets[0].set())
        .fill("1.", &format!("{answer}\n1+1\n"))
        .shows("2. Use each card")
        .shows("Amy · 1/2…")
        .shows("1 to mark");
    game.press("2: Right").press("The rest are right").shows("Amy · 3/3");

    let slip = "7x8=54";
    let table = format!(
        "Sheet,Name,1,2,3\n,Ben,{slip},{slip},✓\n{},,{slip},{slip},{slip}\n,Zed,x,x,x\n",
        sheets[1].code
    );
    fs::write(folder.path().join("answers.csv"), table).unwrap();
    game.press("Open answers").keys("answers.csv\n").shows("“Zed”").press("Leave out");
    game.press("Save the marks").shows("Answers marked: 6").press("Back").shows("3 of 3 marked");
    game.press("Pupils").shows("On paper only").shows("3/3").shows("7×8 | 0/3").shows("1/3");
    game.shows("Reteach 7 × 8 (2 pupils).");
    game.press("Ben").shows("7 × 8 | 0 of 2 | Needs work").press("Back");
    game.press("Who needs what").press("7 × 8 (2 pupils)").shows("Ben").hides("Amy");
    let theirs = game.press("Show everyone").shows("Amy").save_sheets("Make them a worksheet");
    assert_eq!(Vec::from_iter(theirs.iter().map(|sheet| sheet.name.as_str())), ["陳冠廷", "Ben"]);
    for asked in theirs.iter().flat_map(|sheet| &sheet.questions) {
        assert!(asked.hand.cards().contains(&7) && asked.hand.cards().contains(&8));
    }

    game.press("Reports").press("This table, for a spreadsheet").press("Save").press("Done");
    let report = fs::read_to_string(folder.path().join("My class 2026-12-25.csv")).unwrap();
    assert!(report.contains("Amy,A,0,0,,,,My class,1,,,3,3"), "{report}");
    game.press("Reports").press("A page for each parent: English").press("Save").shows("Saved as");
    assert!(folder.path().join("My class For parents 2026-12-25.pdf").exists());

    game.press("Done").press("Worksheets").press("Own weak facts").shows("Aimed at weak facts: 2");
    game.press("Save the PDF").press("Save").shows("the rules allow: Amy.").press("Done");
    let bens = game.player().store().sheets().into_iter().rfind(|sheet| {
        sheet.name == "Ben" && sheet.questions.len() == 3 && sheet.questions[0].target.is_some()
    });
    let bens = bens.unwrap();
    let question = &bens.questions[0];
    let answer = &crate::solver::solve(question.hand, &question.rules(&bens.rules))[0];
    game.press("Marking").press(bens.set()).press(&format!("{}  Ben", bens.code));
    game.shows(&format!("→  {}", question.target.unwrap()))
        .fill("1.", &format!("{answer}\n"))
        .shows("1. Right");
}

#[test]
fn a_pupil_who_wins_only_with_hints_sorts_as_the_weakest() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    for (name, hints) in [("Amy", ""), ("Ben", "hhh")] {
        game.open(Screen::Profiles).press(name).open(Screen::Table);
        for _ in 0..6 {
            game.keys(hints).solve(0).keys("n");
        }
    }
    game.open(Screen::Pupils).shows("6 · 0 · 0").shows("0 · 6 · 0");
    for heading in ["Level", "Alone · helped · missed"] {
        let text = game.press(heading).text();
        let places = ["Ben", "Amy", "陳冠廷"].map(|name| text.find(name).unwrap());
        assert!(places.is_sorted(), "{text}");
    }
}

#[test]
fn a_span_leaves_older_marks_out_and_a_row_says_every_weakness() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    let slips = ["7x8=1", "6x7=1", "4x7=1", "8x9=1", "6x9=1", "7x9=1", "6x8=1", "4x9=1"].repeat(6);
    let question = |slip: &&str| SheetQuestion {
        hand: "1 2 3 4".parse().unwrap(),
        technique: Technique::FactorPair,
        difficulty: Some(1.0),
        target: None,
        mark: Some(Marked { correct: false, answer: (*slip).into() }),
    };
    let player = game.player();
    let amy = player.store().holder_of("Amy").unwrap();
    player.store().keep_sheets([KeptSheet {
        code: "WWWW-01".into(),
        at: player.now() - jiff::SignedDuration::from_hours(8 * 24),
        title: String::new(),
        name: amy.name,
        profile: Some(amy.id),
        rules: Default::default(),
        questions: slips.iter().map(question).collect(),
    }]);
    game.press("Last 4 weeks").press("All time").shows("0/48").shows("(+");
    let names = game.button_names();
    let (_, spoken) = names.iter().find(|(_, name)| name.starts_with("Amy: ")).unwrap();
    assert_eq!(spoken.matches('×').count(), 8, "{spoken}");
    game.press("All time").press("Last 7 days").hides("0/48").shows("(+");
    assert_eq!(game.press("Amy").text().matches('×').count(), 8);
}

#[test]
fn a_pin_guards_the_class_page_and_deleting_and_the_deleted_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Setup").press("Set a PIN").keys("12\n").shows("4 to 8").keys("1234\n");
    game.keys("1235\n").shows("not the same").keys("1234\n").shows("PIN is set").keys("⎋");
    game.press("Teacher").keys("9999\n").shows("not the PIN").keys("⎋");
    game.press("Profiles").press("Delete: Ben").press("Delete").keys("⎋").shows("Ben");
    game.press("Delete: Ben").press("Delete").keys("1234\n").hides("Ben |");
    game.press("Delete: Amy").press("Delete").shows("Teacher’s PIN").keys("⎋");
    game.press("Rename: Amy").shows("Teacher’s PIN").keys("1234\n").shows("Cancel").keys("⎋");
    game.press("Recently deleted").press("Bring back: Ben").keys("⎋").keys("⎋");
    game.press("Teacher").keys("1234\n").shows("3 pupils").shows("Ben | B");
}

#[test]
fn a_profile_goes_to_a_file_and_into_a_class_on_another_computer() {
    let [home, school] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut game = Game::saving_in(home.path(), with_hand("1 2 3 4"));
    game.solve(0).open(Screen::Profiles).press("Export mine");
    game.fill("File or folder", &format!("{}\n", school.path().join("Ben.24profile").display()));
    fs::write(school.path().join("Amy.24profile"), "twentyfour-profile").unwrap();

    let mut game = Game::teaching(school.path());
    game.press("Setup").press("Import a folder").press("Open").shows("Into Ben").shows("damaged");
    game.press("Import profiles").shows("New hands: 1");
    game.press("Import one file")
        .keys("Ben.24profile\n")
        .press("Import profiles")
        .shows("New hands: 0");
    game.press("Pupils")
        .shows("3 pupils")
        .shows("Ben | B | – | 1 hand | 1 · 0 · 0 | Too few hands to tell");
}

#[test]
fn what_was_typed_is_kept_when_its_page_or_sheet_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Add pupils").hides("Amy").keys("Zoë\n⎋").press("Add pupils");
    game.press("Check the list").press("Add to My class");
    let sheets = game.press("Worksheets").save_sheets("Save the PDF");
    game.press("Marking")
        .press(sheets[0].set())
        .fill("1.", "1+1")
        .press(&format!("{}  Ben", sheets[2].code));
    game.fill("2.", "2+2").press("2: Right").fill("3.", "3+3").press("Back");
    let marks = |sheet: &KeptSheet| {
        let marks = sheet.questions.iter().filter_map(|question| question.mark.clone());
        Vec::from_iter(marks.map(|mark| format!("{} {}", mark.answer, mark.correct)))
    };
    let kept = game.player().store().sheets();
    assert_eq!([&kept[0], &kept[2]].map(marks), [vec!["1+1 false"], vec!["2+2 true", "3+3 false"]]);
    game.fill("Find a set by its title, a code or a pupil", "zoe\n")
        .fill("Find a sheet’s code or pupil", "zoe")
        .hides("Ben")
        .hides("Amy");
}

#[test]
fn the_class_pages_projector_deals_under_the_classs_rules_and_leaves_the_house_rules_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Setup").press("The class’s rules: previous").press("The class’s rules: previous");
    let class = game.player().store().current_class().unwrap();
    game.press("Lesson").press("Projector").press("Any hands, by the class’s rules").keys("n");
    assert_eq!(*game.puzzle().attempt().rules(), class.rules);
    assert_ne!(*game.puzzle().house_rules(), class.rules);
}
