//! A row of a list is never taken for another child.

use super::*;

#[test]
fn a_list_makes_each_pupil_once_whatever_the_order_of_its_namesakes() {
    let mut store = with_class("No,Name,Group\n3,Amy,A\n12,Amy,B\n4,Finn O'Neil,A\n3,amy,A");
    let again = add(&mut store, "4b", "No,Name,Group\n12,Amy,D\n03,Amy,C\n,\"O’Neil, Finn\",", &[]);
    assert_eq!(again.summary, "New pupils: 0. Already here: 3.");
    add(&mut store, "5C", "Amy", &[]).asks(&[]);
    assert_eq!(
        seats(&mut store),
        ["Amy/4B/03/C", "Amy (12)/4B/12/D", "Finn O'Neil/4B/4/A", "Amy (5C)/5C"]
    );
    let amy = pupil(&mut store, "Amy (5C)").profile;
    assert_eq!(store.settings(&amy).rules, Preset::WholeNumbers.rules());
}

#[test]
fn a_namesake_with_another_number_does_not_take_over_the_record() {
    let mut store = with_class("3,Amy\n4,Ben");
    let before = seats(&mut store);
    add(&mut store, "4B", "12,Amy\n13,Chen", &[])
        .asks(&["1 There is Amy (number 3 in 4B) already"]);
    add(&mut store, "4B", "4,Ben Wu", &[]).asks(&["Ben (number 4"]);
    assert_eq!(seats(&mut store), before);
    for _ in 0..2 {
        add(&mut store, "4B", "12,Amy", &[row("1", RowReply::Another)]).asks(&[]);
    }
    add(&mut store, "4B", "7,Ben", &[row("1", RowReply::Same)]).asks(&[]);
    assert_eq!(seats(&mut store), ["Amy/4B/3", "Ben/4B/7", "Amy (12)/4B/12"]);
    add(&mut store, "4B", "Name,Group\nAmy,A", &[]).asks(&["Several pupils are called Amy"]);
}

#[test]
fn a_misspelt_name_or_an_old_list_makes_no_twin_unasked() {
    let list = "Dev Shah\nJan\n王伟\nEva Long";
    let mut store = with_class(list);
    add(&mut store, "4B", "Dev Sha\nJon\n王芳\nEva", &[]).asks(&["Dev Shah", "Eva Long"]);
    let dev = pupil(&mut store, "Dev Shah");
    seating::move_to_new_class(&mut store, &[dev], "4C", Default::default()).unwrap();
    add(&mut store, "4B", list, &[]).asks(&["Dev Shah in 4C"]);
}

#[test]
fn next_years_amy_does_not_inherit_last_years_marks() {
    let mut store = with_class("Amy");
    print(&mut store, "4B", 1);
    mark(&mut store, "Name,1\nAmy,✓", &[]).asks(&[]);
    let old = class(&mut store, "4B");
    seating::disband(&mut store, &old);
    add(&mut store, "4B", "Amy", &[]).asks(&["Amy (who left 4B)"]);
    add(&mut store, "4B", "Amy", &[row("1", RowReply::Another)]).asks(&[]);
    assert_eq!(marks(&mut store), [(0, 0)]);
    add(&mut store, "4B", "Amy", &[]).asks(&[]);
}

#[test]
fn a_class_listed_again_under_next_years_name_is_asked_about_and_moves_whole() {
    let mut store = with_class("Amy\nBen\nChen");
    add(&mut store, "5B", "Amy\nBen\nChen\nDan", &[]).asks(&[
        "Amy in 4B",
        "Ben in 4B",
        "Chen in 4B",
    ]);
    let all = Reply::Rows(["1", "2", "3", "4"].map(String::from).into(), RowReply::Same);
    add(&mut store, "5B", "Amy\nBen\nChen\nDan", &[all]).asks(&[]);
    assert_eq!(seats(&mut store), ["Amy/5B", "Ben/5B", "Chen/5B", "Dan/5B"]);
}

#[test]
fn a_profile_that_was_never_in_a_class_joins_and_the_teacher_plays_as_nobody_on_the_list() {
    let mut store = Store::in_memory();
    let mei = play(&mut store, "Mei", 2, 0);
    add(&mut store, "4B", "Amy\nMei", &[]).asks(&[]);
    assert_eq!(pupil(&mut store, "Mei").profile, mei);
    assert!(store.current_profile().is_unnamed());
}

#[test]
fn a_bare_name_fits_all_namesakes_and_each_has_a_name_of_their_own() {
    let mut store = with_class("3,Amy\n12,Amy");
    add(&mut store, "5C", "3,Amy", &[]).asks(&[]);
    let register = Register::read(&mut store);
    let Err(WhoError::Several(_, names)) = register.the_one_called("amy") else {
        panic!("Amy is one")
    };
    assert_eq!(names, ["Amy (4B 3)", "Amy (12)", "Amy (5C)"]);
    for (name, pupil) in names.iter().zip(register.all()) {
        assert_eq!(register.the_one_called(name).unwrap(), pupil);
    }
    assert_eq!(profile_called(&mut store, "Amy").unwrap(), register.all()[0].profile);
}
