//! Each saved set has a code of its own.

use super::*;
use crate::school::sets;
use crate::text::Language;

#[test]
fn a_set_whose_code_is_taken_gets_another_and_a_reprint_keeps_its_own() {
    let mut store = with_class("Amy\nBen");
    let order = order_for(&mut store, "4B", 55);
    let first = worksheet::sheets(&order, &Meter::default()).unwrap().remove(0).code;
    let other = KeptSheet { code: first.clone(), ..print(&mut store, "4B", 234).remove(0) };
    store.keep_sheets([other.clone()]);

    let kept = keep(&mut store, &order, 1);
    assert!(kept[0].code != first && store.sheets().contains(&other));
    mark(&mut store, &format!("Sheet,1\n{},✓", kept[0].code), &[]).asks(&[]);
    let in_chinese =
        keep(&mut store, &Order { language: Language::SimplifiedChinese, ..order.clone() }, 2);
    assert_eq!((&in_chinese[0].code, in_chinese[0].score()), (&kept[0].code, (1, 1)));

    let retitled = keep(&mut store, &Order { title: Some("Retest".into()), ..order }, 3);
    assert!(
        retitled[0].code != kept[0].code
            && retitled[0].title == "Retest"
            && retitled[0].score() == (0, 0)
    );
}

#[test]
fn a_deleted_sets_code_is_not_given_out_while_undoing_could_bring_it_back() {
    let mut store = with_class("Amy");
    let deleted = print(&mut store, "4B", 1);
    sets::delete(&mut store, deleted[0].set());
    let new = print(&mut store, "4B", 1);
    store.undo();
    assert_eq!(store.sheets(), [new, deleted].concat());
}

#[test]
fn a_late_joiner_gets_one_sheet_of_the_sets_own_hands() {
    let mut store = with_class("Amy\nBen\nChen");
    let set = print(&mut store, "4B", 1);
    let erased = pupil(&mut store, "Chen").profile;
    store.erase(&[erased]);
    add(&mut store, "4B", "Dan", &[]).asks(&[]);
    let dan = pupil(&mut store, "Dan");
    for _ in 0..2 {
        sets::late_sheet(&mut store, set[0].set(), &dan, PaperSize::A4, English)
            .unwrap()
            .keep(&mut store);
    }
    let listed = sets::list(&mut store, Some("4B"));
    let late = &listed[0].sheets[2];
    assert_eq!((listed.len(), listed[0].sheets.len(), late.profile), (1, 3, Some(dan.profile.id)));
    assert!(
        late.code.ends_with("-04") && set.iter().all(|sheet| sheet.questions != late.questions)
    );
    for (place, question) in late.questions.iter().enumerate() {
        assert!(set.iter().any(|sheet| sheet.questions[place] == *question));
    }
}

#[test]
fn a_lists_sheet_is_not_tied_to_a_namesake_unasked() {
    let mut store = with_class("3,Amy\n4,Ben");
    let register = Register::read(&mut store);
    let owners = |list: &str| {
        let named =
            names_for_sheets(&register, &document(list), &Replies::default(), English).unwrap();
        let owners = named.recipients.iter().map(|(recipient, _)| recipient.profile.is_some());
        named.plan.is_settled().then(|| owners.collect::<Vec<_>>())
    };
    assert_eq!(owners("Amy\nBen\nChen"), Some(vec![true, true, false]));
    assert_eq!(owners("12,Amy\n4,Ben"), Some(vec![false, true]));
    assert_eq!(owners("Amy\nXan\nYan\nZan"), None);
}
