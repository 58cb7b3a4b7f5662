//! The review of an import, the Register tab, and a class's sets.

use std::fs;

use super::harness::Game;

impl Game {
    fn open_list(&mut self, folder: &tempfile::TempDir, list: impl AsRef<[u8]>) -> &mut Self {
        fs::write(folder.path().join("more.csv"), list).unwrap();
        self.press("Add pupils").press("Open a file").keys("more.csv\n")
    }

    fn seats(&mut self) -> Vec<String> {
        let everyone = self.player().store().pupils(None).into_iter();
        everyone
            .map(|pupil| {
                format!("{} {} {}", pupil.profile.name, pupil.seat.class, pupil.seat.group)
                    .trim()
                    .into()
            })
            .collect()
    }
}

#[test]
fn nothing_is_added_until_each_question_of_the_review_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.open_list(
        &folder,
        "Nr;Name;Rol\n12;Amy;leerling\n13;Noor;leerling\n;Frost;docent\n14;Oops;leerling",
    );
    game.shows("Is this the same child?").shows("1 question to answer").hides("Add to My class");
    game.press("Cancel").press("Back");
    assert_eq!(game.seats().len(), 3);

    game.press("Add pupils")
        .press("Open a file")
        .keys("more.csv\n")
        .press("Another")
        .press("14 Oops leerling");
    game.shows("2 new, 0 already here, 2 left out").press("Add to My class").shows("5 pupils");
    assert_eq!(game.seats()[3..], ["Amy (12) My class", "Noor My class"]);
}

#[test]
fn the_review_lets_a_teacher_change_a_column_and_the_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.open_list(&folder, b"Name,Haus\nSean O\x92Brien,Owls\n").shows("Read as windows-1252");
    game.press("Read as windows-1252 ▼").press("Simplified Chinese").hides("O’Brien");
    game.press("Read as GBK ▼").press("Western European");
    game.press("Column 2").press("Group").press("Add to My class");
    assert_eq!(game.seats()[3], "Sean O’Brien My class Owls");
}

#[test]
fn a_year_on_the_register_can_be_undone_step_by_step_but_for_erasing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    game.press("Register").press("Move to a class…").shows("Tick a pupil first");
    game.press("Amy").press("Ben").press("Put in a group…").press("B").shows("Regrouped 2 pupils");
    game.press("Ben").press("Move to a class…").press("New class").keys("4C\n");
    assert_eq!(game.seats(), ["Amy My class B", "陳冠廷 My class B", "Ben 4C B"]);
    game.press("Amy").press("陳冠廷").press("Merge two records…").press("Keep Amy, take in 陳冠廷");
    game.shows("1 pupil").press("Undo").shows("2 pupils");

    game.press("New year").press("My class: Leaves the school").press("Start the new year");
    assert_eq!(game.seats(), ["Ben 5C B"]);
    game.press("In no class (3)")
        .shows("Left My class")
        .press("Amy")
        .press("Erase now")
        .shows("Erase Amy for good");
    game.press("Erase now").shows("Erased Amy").press("Undo");
    assert_eq!(game.seats(), ["陳冠廷 My class B", "Ben 4C B"]);
}

#[test]
fn a_late_joiner_gets_a_sheet_and_a_set_is_deleted_and_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::teaching(folder.path());
    let sheets = game.press("Worksheets").save_sheets("Save the PDF");
    game.press("Pupils")
        .press("Add pupils")
        .keys("Dan")
        .press("Check the list")
        .press("Add to My class");
    game.press("Marking").shows("0 of 3 marked").press(sheets[0].set()).press("Add a late joiner");
    let late = game.save_sheets("Dan");
    game.shows(&format!("{}  Dan", late[0].code)).press("Delete the set").press("Delete");
    game.shows("will be here")
        .press("Register")
        .press("Undo")
        .press("Marking")
        .shows("0 of 4 marked");
}
