//! Set work, as a lesson offers it.

use super::*;

#[test]
fn set_work_waits_in_a_lesson_until_its_own_hands_are_solved() {
    let store = school();
    let mut lesson = Lesson::new(&store, Task::default());
    let work = SetWork {
        at: Timestamp::now(),
        due: date(2030, 1, 1),
        assignment: Assignment::on_screen(SEVENS, 2),
    };
    let pupil = lesson.pupil("Ada");
    store.lock().set_work(work, vec![pupil.id]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| lesson.join(name));
    let is_offered = |lesson: &Lesson, page| {
        lesson.screen(page)["lesson"]["buttons"].to_string().contains("set-work")
    };
    lesson.solve(ada, 1);
    assert_eq!((is_offered(&lesson, ada), is_offered(&lesson, ben)), (true, false));
    lesson.tap(ada, json!("set-work"));
    lesson.tap(ada, json!("next"));
    lesson.solve(ada, 1);
    assert_eq!(Waiting::all(&mut store.lock(), &pupil)[0].share, Share { done: 1, all: 2 });
    lesson.solve(ada, 1);
    assert_eq!(
        (is_offered(&lesson, ada), &lesson.screen(ada)["lesson"]["title"]),
        (false, &json!("Practise"))
    );
    let pupils = store.lock().pupils(None);
    let grid = WorkGrid::of(&mut store.lock(), &pupils);
    assert_eq!((grid.rows[0].1[0], grid.rows[1].1[0]), (Some(Share { done: 2, all: 2 }), None));
}

#[test]
fn set_work_can_be_finished_under_easy_rules_and_a_placement_is_done_only_once_it_has_placed() {
    let store = school();
    let [ada, ben] = ["Ada", "Ben"].map(|name| store.lock().holder_of(name).unwrap());
    let easy = Settings { rules: Preset::FirstSteps.rules(), ..Settings::default() };
    store.lock().save_settings(&ada, &easy);
    for (pupil, task) in
        [(&ada, Task::of_skill(Skill::Idea(Technique::Fraction))), (&ben, Task::Placement)]
    {
        let work = SetWork {
            at: Timestamp::now(),
            due: date(2030, 1, 1),
            assignment: Assignment::on_screen(task, 5),
        };
        store.lock().set_work(work, vec![pupil.id]);
        let mut lesson = Lesson::new(&store, task);
        let page = lesson.join(&pupil.name);
        lesson.solve(page, 5);
        let is_placing = lesson.screen(page)["lesson"]["title"] == "Placement";
        assert_eq!(is_placing, task == Task::Placement);
        assert_eq!(Waiting::all(&mut store.lock(), pupil).len(), usize::from(is_placing));
    }
}
