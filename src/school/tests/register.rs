//! Moving, regrouping, merging, a new year, and undoing each.

use super::*;
use crate::store::Deed;

/// All that a change to the register could touch.
fn snapshot(store: &mut Store) -> (Vec<Pupil>, Vec<String>, Vec<KeptSheet>, Vec<String>) {
    let everyone = store.everyone();
    // JSON may change the last digit of a rating.
    let decimals = crate::rules::pattern(r"\.[0-9]{10,}");
    let mut archive = |pupil: &Pupil| format!("{:?}", store.export(&pupil.profile).unwrap());
    let archives =
        everyone.iter().map(|pupil| decimals.replace_all(&archive(pupil), "").into()).collect();
    let mut classes: Vec<_> = store.classes().iter().map(|class| format!("{class:?}")).collect();
    classes.sort();
    (everyone, archives, store.sheets(), classes)
}

/// Amy and Ben of 4B have played and have marks. 5B has other rules.
fn school() -> Store {
    let mut store = with_class("No,Name,Group\n1,Amy,A\n2,Ben,B");
    store.create_class("5B", Preset::Sums.rules()).unwrap();
    add(&mut store, "5B", "No,Name,Group\n1,Chen,A", &[]).asks(&[]);
    print(&mut store, "4B", 1);
    mark(&mut store, "Name,1,2\nAmy,✓,✓\nBen,✓,x", &[]).asks(&[]);
    play(&mut store, "Amy", 2, 0);
    play(&mut store, "Ben", 3, 10);
    store
}

/// Returns the seats after the change, once undoing it has brought everything back.
fn done_and_undone(deed: Deed, change: impl FnOnce(&mut Store)) -> Vec<String> {
    let mut store = school();
    let before = snapshot(&mut store);
    change(&mut store);
    let after = seats(&mut store);
    assert_eq!(store.last_deed().map(|(last, _)| last), Some(deed));
    store.undo();
    assert_eq!(snapshot(&mut store), before, "{deed:?}");
    after
}

#[test]
fn a_pupil_moves_with_their_record_and_takes_the_new_classs_rules() {
    let after = done_and_undone(Deed::Move, |store| {
        let (pupils, class) = (store.pupils(Some("4B")), class(store, "5B"));
        seating::move_to(store, &pupils, &class);
        let rows = report(store, Some("5B")).0;
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| (row.played, row.marks))),
            [(2, (2, 2)), (3, (1, 2)), (0, (0, 0))]
        );
        assert_eq!(store.settings(&pupils[0].profile).rules, class.rules);
    });
    assert_eq!(after, ["Amy/5B//A", "Ben/5B/2", "Chen/5B/1/A"]);
}

#[test]
fn several_are_regrouped_or_taken_out_at_once() {
    let regrouped = done_and_undone(Deed::Regroup, |store| {
        let pupils = store.pupils(Some("4B"));
        seating::regroup(store, &pupils, " Owls ").unwrap();
    });
    assert_eq!(regrouped, ["Amy/4B/1/Owls", "Ben/4B/2/Owls", "Chen/5B/1/A"]);
    let removed = done_and_undone(Deed::Remove, |store| {
        let pupils = store.pupils(Some("4B"));
        seating::remove(store, &pupils);
    });
    assert_eq!(removed, ["Chen/5B/1/A", "Amy", "Ben"]);
}

#[test]
fn a_group_keeps_one_spelling_until_all_of_it_is_regrouped() {
    let store = &mut with_class("Name,Group\nAmy,Red\nBen,red\nChen,Blue");
    add(store, "4B", "Name,Group\nDara,RED", &[]);
    let chen = pupil(store, "Chen");
    seating::regroup(store, &[chen], "red").unwrap();
    let groups = |store: &mut Store| {
        Vec::from_iter(store.pupils(None).into_iter().map(|pupil| pupil.seat.group))
    };
    assert_eq!(groups(store), ["Red"; 4]);
    let everyone = store.pupils(None);
    seating::regroup(store, &everyone, "RED").unwrap();
    assert_eq!(groups(store), ["RED"; 4]);
}

#[test]
fn two_records_merge_into_one_with_all_their_hands_and_marks() {
    let after = done_and_undone(Deed::Merge, |store| {
        let (kept, other) = (pupil(store, "Amy"), pupil(store, "Ben"));
        seating::merge(store, &kept, &other);
        let row = report(store, Some("4B")).0.remove(0);
        assert_eq!((row.played, row.marks), (5, (3, 4)));
    });
    assert_eq!(after, ["Amy/4B/1/A", "Chen/5B/1/A"]);
}

#[test]
fn a_new_year_renames_classes_in_a_chain_and_lets_the_oldest_go() {
    let promotion = |store: &mut Store, name: &str, next: Option<&str>| Promotion {
        class: class(store, name),
        next_name: next.map(String::from),
    };
    let after = done_and_undone(Deed::NewYear, |store| {
        let clash = [promotion(store, "4B", Some("5b"))];
        assert!(start_new_year(store, &clash).is_err());
        let promotions = [promotion(store, "4B", Some("5B")), promotion(store, "5B", None)];
        start_new_year(store, &promotions).unwrap();
        assert_eq!(
            store.classes(),
            [Class { name: "5B".into(), rules: Preset::WholeNumbers.rules() }]
        );
    });
    assert_eq!(after, ["Amy/5B/1/A", "Ben/5B/2/B", "Chen"]);
    let names = ["4B", "Year 9", "四(2)班", "402", "Owls", "2026 intake"].map(name_next_year);
    assert_eq!(names, ["5B", "Year 10", "五(2)班", "502", "Owls", "2026 intake"]);
}

#[test]
fn an_import_a_renaming_a_disbanding_and_a_deleted_set_are_undone_too() {
    done_and_undone(Deed::Import, |store| {
        add(store, "", "Class,Name,Group\n4B,Amy,C\n6A,Dan,", &[]).asks(&[])
    });
    done_and_undone(Deed::Delete, |store| {
        let amy = pupil(store, "Amy").profile;
        store.delete_profile(&amy);
    });
    done_and_undone(Deed::Rename, |store| {
        let class = class(store, "4B");
        seating::rename_class(store, &class, "Owls").unwrap();
    });
    done_and_undone(Deed::Disband, |store| {
        let class = class(store, "4B");
        seating::disband(store, &class);
    });
    done_and_undone(Deed::DeleteSet, |store| {
        let set = store.sheets()[0].set().to_owned();
        crate::school::sets::delete(store, &set);
        assert_eq!(store.sheets(), []);
    });
}

#[test]
fn undoing_an_import_takes_no_marks_from_those_who_have_some_by_then() {
    let mut store = with_class("Amy");
    let sheets = print(&mut store, "4B", 1);
    store.undo();
    assert_eq!((seats(&mut store), store.sheets()), (vec!["Amy".into()], sheets));
    add(&mut store, "4B", "Amy", &[]).asks(&["Amy (who left)"]);
}

#[test]
fn a_deleted_pupil_comes_back_to_their_own_cohort_after_a_new_year() {
    let mut store = school();
    for name in ["Ben", "Chen"] {
        let profile = pupil(&mut store, name).profile;
        store.delete_profile(&profile);
    }
    let promotions = [("4B", Some("5B".into())), ("5B", None)]
        .map(|(name, next_name)| Promotion { class: class(&mut store, name), next_name });
    start_new_year(&mut store, &promotions).unwrap();
    for deleted in store.deleted_profiles(Timestamp::now()) {
        store.restore(&deleted.profile).unwrap();
    }
    assert_eq!(seats(&mut store), ["Amy/5B/1/A", "Ben/5B/2/B", "Chen"]);
}

#[test]
fn a_deleted_pupil_comes_back_whole_to_their_place_for_thirty_days() {
    let mut store = school();
    let (before, amy) = (snapshot(&mut store), pupil(&mut store, "Amy").profile);
    let after = |days: i64| Timestamp::now() + SignedDuration::from_hours(24 * days);
    store.delete_profile(&amy);
    assert_eq!(store.deleted_profiles(after(29)).len(), 1);
    store.restore(&amy).unwrap();
    assert_eq!(snapshot(&mut store), before);

    store.delete_profile(&amy);
    assert_eq!(
        (store.deleted_profiles(after(30)), store.deleted_profiles(after(0))),
        (vec![], vec![])
    );
    assert_eq!(store.sheets().len(), 1);
}
