//! Crashes, and copies that run side by side.

use std::io::{BufRead, BufReader};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::tests::effort;

#[test]
fn no_logged_win_is_lost_to_a_kill() {
    if let Some(folder) = folder_of_child() {
        println!("\nstarted");
        let (mut store, player) = open(folder);
        for round in played(&mut store, &player) as i64.. {
            save(&mut store, &player, &win(round));
            println!("won {round}");
        }
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(24);
    let (mut folder, mut logged) = (tempdir().unwrap(), 0);
    for kill in 0..effort(30, 150) {
        // Some kills fall while the file is being made or opened, and the rest during play.
        let (is_first_launch, awaits_win) = (kill % 5 == 0, kill % 5 > 1);
        if is_first_launch {
            (folder, logged) = (tempdir().unwrap(), 0);
        }
        let name = "processes::no_logged_win_is_lost_to_a_kill";
        let mut game = child(&[], name, &folder).spawn().unwrap();
        let mut log = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
        let cue = log.find(|line| line.starts_with(if awaits_win { "won" } else { "started" }));
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        game.kill().unwrap();
        game.wait().unwrap();
        let lines = [cue.expect("the child runs")].into_iter().chain(log);
        let last_win =
            lines.filter_map(|line| line.strip_prefix("won ")?.parse::<i64>().ok()).last();
        logged = last_win.map_or(logged, |round| round + 1);

        // Checking a copy leaves the wreck for the next child to recover, and be killed at it.
        let wreck = copy_of_folder(&folder);
        let (mut store, player) = open(&wreck);
        assert_eq!(store.take_notice(), None, "kill {kill}");
        let history = store.history(&player);
        let saved = history.len() as i64;
        assert!(saved >= logged, "kill {kill}: {logged} logged, {saved} saved");
        assert!(history.into_iter().eq((0..saved).map(win)));
        assert_eq!(
            store.progress(&player, &Rules::default()).score,
            saved as u64 * u64::from(POINTS)
        );
        assert_eq!(store.saved_game(&player), (saved > 0).then(|| (saved - 1).to_string()));
    }
}

#[test]
fn copies_that_start_together_lose_nothing() {
    const WINS_EACH: i64 = 150;
    if let Some(folder) = folder_of_child() {
        let (mut store, player) = open(folder);
        let first = i64::from(std::process::id()) * WINS_EACH;
        return (first..first + WINS_EACH).for_each(|round| save(&mut store, &player, &win(round)));
    }
    for starts_damaged in [false, true, false, true] {
        let folder = tempdir().unwrap();
        if starts_damaged {
            fs::write(file_in(&folder), [7; 9999]).unwrap();
        }
        let name = "processes::copies_that_start_together_lose_nothing";
        let copies = [(); 3].map(|()| child(&[], name, &folder).spawn().unwrap());
        copies.into_iter().for_each(assert_passes);
        let (mut store, player) = open(&folder);
        let Progress { played, score, .. } = store.progress(&player, &Rules::default());
        assert_eq!((played, score, store.profiles().len()), (450, 4500, 1));
        drop(store);
        let kept = contents(&folder).into_iter().filter(|(name, _)| name != file::NAME);
        assert!(kept.map(|(_, bytes)| bytes).eq(starts_damaged.then(|| vec![7; 9999])));
    }
}

#[test]
fn a_profile_that_the_other_copy_deletes_or_renames_does_no_harm() {
    let folder = folder_with_wins(3);
    let ((mut first, player), (mut second, _)) = (open(&folder), open(&folder));
    let renamed = first.rename_profile(&player, "Ann").unwrap();
    save(&mut second, &player, &win(3));
    assert_eq!(played(&mut first, &renamed), 4);

    first.delete_profile(&renamed);
    let newcomer = first.create_profile("Bo").unwrap();
    assert_eq!(played(&mut second, &renamed), 0);
    save(&mut second, &renamed, &win(4));
    assert_eq!((second.take_notice(), second.history(&renamed)), (None, vec![win(4)]));
    assert_eq!(first.history(&newcomer), []);
}

#[test]
fn a_long_lock_delays_saving_but_not_play() {
    let folder = folder_with_wins(3);
    let (mut store, player) = open(&folder);
    let other = Connection::open(file_in(&folder)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    (3..6).for_each(|round| save(&mut store, &player, &win(round)));
    assert_eq!(store.take_notice(), Some(Trouble::Locked.into()));
    assert_eq!((played(&mut store, &player), store.is_saving()), (6, false));
    assert_eq!(store.unsaved.len(), 4, "three records, and only the last game");

    drop(other);
    let Backing::Memory { retry_at, .. } = &mut store.backing else { unreachable!() };
    *retry_at -= RETRY_EVERY;
    save(&mut store, &player, &win(6));
    assert!(store.is_saving());
    assert_eq!(played_on_disk(&folder), 7);
}
