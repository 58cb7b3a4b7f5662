//! What the Register tab's buttons do to the pupils who are ticked.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::Activate};

use super::desk::Desk;
use crate::game::class::frame::Classroom;
use crate::game::dialogs::prompt::Prompt;
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::profiles::switching::{ask_to_erase, catch_up};
use crate::game::ui::{Ask, Theme, Warning};
use crate::school::{classes, seating};
use crate::store::{Pupil, Store, without_mark};
use crate::text::{Explain, say};

#[derive(SystemParam)]
pub struct Office<'w, 's> {
    desk: Res<'w, Desk>,
    room: Res<'w, Classroom>,
    player: Res<'w, Player>,
    theme: Res<'w, Theme>,
    commands: Commands<'w, 's>,
}

impl Office<'_, '_> {
    /// With words for them. If nobody is ticked, the teacher is told.
    fn ticked(&mut self) -> Option<(Vec<Pupil>, String)> {
        let pupils = self.desk.ticked();
        let who = match &pupils[..] {
            [] => {
                self.warn("register-tick-first");
                return None;
            }
            [only] => self.name_of(only),
            several => say!(self.theme.language, "register-pupils", count = several.len()),
        };
        Some((pupils, who))
    }

    /// The same, for what can be done only within a class.
    fn ticked_in_class(&mut self) -> Option<(Vec<Pupil>, String)> {
        let (pupils, who) = self.ticked()?;
        if let Some(pupil) = pupils.iter().find(|pupil| !pupil.is_in_a_class()) {
            let why = say!(self.theme.language, "register-in-no-class", name = self.name_of(pupil));
            self.commands.trigger(Warning(why));
            return None;
        }
        Some((pupils, who))
    }

    fn name_of(&self, pupil: &Pupil) -> String {
        self.desk.register.shown_name(pupil, self.theme.language)
    }

    fn warn(&mut self, message_id: &str) {
        self.commands.trigger(Warning(self.theme.say(message_id)));
    }

    fn menu(&self, question: String) -> Ask {
        Ask::among(question, self.theme.say("cancel"))
    }
}

/// Makes a change, shows the register as it then is, and confirms it in these words.
fn change(
    done: String,
    deed: impl FnOnce(&mut Store) + Send + Sync + 'static,
) -> impl FnOnce(&mut World) + Send + Sync {
    |world| {
        deed(&mut world.resource::<Player>().store());
        clear_desk(world);
        world.trigger(Go::Restart);
        world.trigger(Confirm(done));
    }
}

fn clear_desk(world: &mut World) {
    world.resource_mut::<Desk>().ticked.clear();
    world.run_system_cached(catch_up).ok();
}

pub fn choose_class(_: On<Activate>, mut office: Office) {
    let Some((pupils, who)) = office.ticked() else { return };
    let (language, rules) = (office.theme.language, office.room.rules);
    let mut menu = office.menu(say!(language, "register-move-where", who = who.as_str()));
    for class in classes::list(&mut office.player.store()) {
        if pupils.iter().any(|pupil| pupil.seat.class != class.name) {
            let (name, pupils) = (class.name.clone(), pupils.clone());
            let done = say!(language, "register-moved", who = who.as_str(), class = name.as_str());
            menu =
                menu.or(name, change(done, move |store| seating::move_to(store, &pupils, &class)));
        }
    }
    let prompt = Prompt::new(office.theme.say("class-new"), "", move |world, name| {
        let player = world.resource::<Player>();
        let moved = seating::move_to_new_class(&mut player.store(), &pupils, name, rules);
        moved.map(|()| clear_desk(world)).map_err(|error| error.explain(language))
    });
    office.commands.trigger(menu.or(office.theme.say("class-new"), |world| world.trigger(prompt)));
}

pub fn choose_group(_: On<Activate>, mut office: Office) {
    let Some((pupils, who)) = office.ticked_in_class() else { return };
    let (language, theme) = (office.theme.language, &office.theme);
    let mut menu = office.menu(say!(language, "register-regroup-where", who = who.as_str()));
    let groups = office.room.groups().into_iter().map(|group| (group.clone(), group));
    for (label, group) in groups.chain([(theme.say("register-no-group"), String::new())]) {
        let (done, pupils) =
            (say!(language, "register-regrouped", who = who.as_str()), pupils.clone());
        menu =
            menu.or(label, change(done, move |store| _ = seating::regroup(store, &pupils, &group)));
    }
    let prompt = Prompt::new(theme.say("register-new-group"), "", move |world, group| {
        let regrouped = seating::regroup(&mut world.resource::<Player>().store(), &pupils, group);
        regrouped.map(|()| clear_desk(world)).map_err(|error| error.explain(language))
    });
    let menu = menu.or(theme.say("register-new-group"), |world| world.trigger(prompt));
    office.commands.trigger(menu);
}

/// Two that are ticked, or one and a namesake in any class.
pub fn choose_merger(_: On<Activate>, mut office: Office) {
    let (ticked, register, language) =
        (office.desk.ticked(), &office.desk.register, office.theme.language);
    let pairs: Vec<(&Pupil, &Pupil)> = match &ticked[..] {
        [one, other] => vec![(one, other), (other, one)],
        [kept] => {
            let namesakes = register.resembling(without_mark(&kept.profile.name)).into_iter();
            namesakes.filter(|&other| other != kept).map(|other| (kept, other)).collect()
        }
        _ => Vec::new(),
    };
    let mut menu = office.menu(office.theme.say("register-merge-question"));
    if pairs.is_empty() {
        return office.warn("register-tick-two");
    }
    for (kept, other) in pairs {
        let (name, other_name) = (office.name_of(kept), office.name_of(other));
        let label = say!(language, "register-merge-into", kept = &name, other = &other_name);
        let done = say!(language, "register-merged", kept = name, other = other_name);
        let (kept, other) = (kept.clone(), other.clone());
        menu = menu.or(label, change(done, move |store| seating::merge(store, &kept, &other)));
    }
    office.commands.trigger(menu);
}

pub fn remove(_: On<Activate>, mut office: Office) {
    let Some((pupils, who)) = office.ticked_in_class() else { return };
    let done = say!(office.theme.language, "register-removed", who = who);
    office.commands.queue(change(done, move |store| seating::remove(store, &pupils)));
}

pub fn erase(_: On<Activate>, mut office: Office) {
    const MOST_NAMED: usize = 4;
    let Some((pupils, mut who)) = office.ticked() else { return };
    // A tick in the other list is out of sight, and this cannot be undone.
    if pupils.iter().any(|pupil| pupil.is_in_a_class() == office.desk.shows_others) {
        return office.warn("register-ticked-elsewhere");
    }
    if pupils.len() <= MOST_NAMED {
        who = Vec::from_iter(pupils.iter().map(|pupil| office.name_of(pupil))).join(", ");
    }
    let profiles = pupils.into_iter().map(|pupil| pupil.profile).collect();
    office.commands.trigger(ask_to_erase(profiles, who, &office.theme));
}

pub fn undo(_: On<Activate>, mut office: Office) {
    let language = office.theme.language;
    if let Some(deed) = seating::last_deed(&mut office.player.store(), language) {
        let done = say!(language, "register-undone", deed = deed);
        office.commands.queue(change(done, seating::undo));
    }
}
