//! Profiles, their names and their settings.

use super::*;

#[test]
fn each_profile_keeps_its_own_settings_game_and_history() {
    let folder = tempdir().unwrap();
    let (mut store, player) = open(folder.path().join("not/yet/made"));
    let mei = store.create_profile("小美").unwrap();
    let settings = Settings { music_percent: 5, taught: true, ..Settings::default() };
    store.save_settings(&mei, &settings);
    save(&mut store, &mei, &win(7));
    assert_eq!(store.current_profile(), player);
    store.switch_to(&mei);
    drop(store);

    let (mut store, current) = open(folder.path().join("not/yet/made"));
    assert_eq!(current, mei);
    assert_eq!(store.profiles(), [player.clone(), mei.clone()]);
    assert_eq!((store.settings(&mei), store.settings(&player)), (settings, Settings::default()));
    assert_eq!((store.saved_game(&mei), store.saved_game(&player)), (Some("7".into()), None));
    assert_eq!((store.history(&mei), store.history(&player)), (vec![win(7)], vec![]));
}

#[test]
fn a_name_is_only_text() {
    let folder = tempdir().unwrap();
    let (mut store, _) = open(&folder);
    let names = ["Robert'); DROP TABLE profiles;--", "../../x", "%", "=1+1", "مريم", "👩‍👧", "007"];
    for name in names {
        store.create_profile(name).unwrap();
    }
    let stored: Vec<_> = store.profiles().into_iter().skip(1).map(|profile| profile.name).collect();
    assert_eq!(stored, names);
    drop(store);
    assert_eq!(contents(&folder).into_keys().collect::<Vec<_>>(), [file::NAME]);
}

#[test]
fn names_are_tidied_and_checked() {
    let mut store = Store::in_memory();
    let emile = store.create_profile(" Émile\u{3000}\n\0Roy ").unwrap();
    assert_eq!(emile.name, "Émile Roy");
    assert_eq!(store.profile_named("éMILE ROY"), Ok(emile.clone()));
    assert_eq!(store.create_profile("émile roy"), Err(NameError::Taken));
    assert_eq!(store.create_profile(" \u{200B}\t"), Err(NameError::Empty));
    assert_eq!(store.create_profile(&"龙".repeat(65)), Err(NameError::TooLong));
    let dragon = store.create_profile(&"龙".repeat(64)).unwrap();
    assert_eq!(store.rename_profile(&dragon, "Émile Roy"), Err(NameError::Taken));
    let renamed = store.rename_profile(&emile, "ÉMILE ROY").unwrap();
    assert_eq!(store.profiles(), [Profile { id: emile.id, name: "ÉMILE ROY".into() }, dragon]);
    assert_eq!(renamed, store.current_profile());
}

#[test]
fn deleting_takes_everything_and_a_late_save_brings_nothing_back() {
    let folder = folder_with_wins(3);
    let (mut store, player) = open(&folder);
    store.delete_profile(&player);
    save(&mut store, &player, &win(9));
    assert_eq!(store.profiles(), []);
    let count = "SELECT count(*) FROM records";
    assert_eq!(store.backing.db().query_row(count, [], |row| row.get(0)), Ok(0));
    let successor = store.current_profile();
    save(&mut store, &successor, &win(9));
    assert_eq!(store.history(&successor), [win(9)]);
}

#[test]
fn settings_that_cannot_be_used_give_way_to_the_defaults() {
    let mut store = Store::in_memory();
    let player = store.current_profile();
    let usual = records::json(&Settings { muted: true, ..Settings::default() });
    for json in [usual.replace(r#""cards":4"#, r#""cards":99"#), usual.replace("dark", "plaid")] {
        store.write(&player, [Change::Settings(json)]);
        assert_eq!(store.settings(&player), Settings::default());
    }
}

#[test]
fn every_notice_and_error_has_words_in_every_language() {
    use Trouble::*;
    let troubles = [Damaged, Newer, NoFolder, ReadOnly, Full, Locked, Other("I/O error".into())];
    let mut notices = Vec::from(troubles.map(Notice::from));
    notices.push(Notice::SetAside("old.db".into()));
    for language in Language::all() {
        let errors = [NameError::Empty, NameError::TooLong, NameError::Taken];
        let mut texts = Vec::from(errors.map(|error| error.explain(language)));
        texts.extend(notices.iter().map(|notice| notice.explain(language)));
        assert!(texts[9].contains("I/O error") && texts[10].contains("old.db"), "{texts:?}");
        assert!(texts.iter().all(|text| !text.contains("read-only") && !text.contains('\n')));
    }
}
