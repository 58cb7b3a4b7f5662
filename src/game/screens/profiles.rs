//! Profiles: create, switch, rename, and delete after a question.

use bevy::prelude::*;

use super::page::{Page, Parent};
use super::{Navigator, Screen};
use crate::game::theme::{Emphasis, row};
use crate::game::typing::{self, Edit, Line, Typing};
use crate::game::{Phase, action::Action, modes::Deal, player::Player, remarks::Warning};
use crate::store::Profile;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (suggest_name, submit_name.after(typing::type_in_field), switch_or_delete)
            .in_set(Phase::Interpret),
    );
}

fn find(player: &Player, id: i64) -> Option<Profile> {
    player.store().profiles().into_iter().find(|profile| profile.id == id)
}

pub fn list(page: &Page, body: &mut Parent, number: usize) -> String {
    let look = &page.look;
    let profiles = page.player.store().profiles();
    page.paged(body, &profiles, number, Screen::Profiles, |body, profile| {
        let emphasis = Emphasis::lit_if(profile.id == page.player.profile.id);
        let width = look.by_text_size(440.0, 540.0);
        let name = if emphasis == Emphasis::Lit {
            format!("✓ {}", profile.name)
        } else {
            profile.name.clone()
        };
        let text =
            look.text(&name, look.on(emphasis, look.body().bold().fitting(&name, width - 36.0)));
        let control = look.control(
            Action::UseProfile(profile.id),
            &name,
            emphasis,
            Node { width: px(width), ..look.button_node() },
        );
        body.spawn((
            row(8.0),
            children![
                (control, children![text]),
                page.button(
                    "profile-rename",
                    Action::Open(Screen::Name(Some(profile.id))),
                    Emphasis::Quiet
                ),
                page.button(
                    "profile-delete",
                    Action::Open(Screen::ConfirmDelete(profile.id)),
                    Emphasis::Quiet
                ),
            ],
        ));
    });
    body.spawn(page.button("profile-new", Action::Open(Screen::Name(None)), Emphasis::Normal));
    body.spawn(page.paragraph(&page.say("profiles-about"), look.small()));
    page.say("profiles")
}

pub fn name(page: &Page, body: &mut Parent, id: Option<i64>) -> String {
    body.spawn(page.field(&page.say("profile-name")));
    let choices = children![
        page.button("save", Action::SubmitField, Emphasis::Lit),
        page.button("cancel", Action::Back, Emphasis::Normal)
    ];
    body.spawn((Node { margin: px(14).bottom(), ..row(12.0) }, choices));
    let mut keys: Vec<_> = ('A'..='Z')
        .chain('0'..='9')
        .map(|sign| (sign.into(), Action::EditField(Edit::Insert(sign))))
        .collect();
    keys.extend([
        ("_".into(), Action::EditField(Edit::Insert(' '))),
        ("⌫".into(), Action::EditField(Edit::Backspace)),
    ]);
    page.keypad(body, &keys, 13);
    page.say(if id.is_some() { "profile-rename" } else { "profile-new" })
}

pub fn confirm_delete(page: &Page, body: &mut Parent, id: i64) -> String {
    let name = find(&page.player, id).map(|profile| profile.name).unwrap_or_default();
    body.spawn(page.paragraph(
        &say!(page.look.language, "profile-delete-question", name = name),
        page.look.body(),
    ));
    // Keeping comes first and has the focus, so that a second Enter deletes nothing.
    let keep = page.button("profile-keep", Action::Back, Emphasis::Lit);
    body.spawn((
        row(12.0),
        children![keep, page.button("profile-delete", Action::DeleteProfile(id), Emphasis::Normal)],
    ));
    page.say("profile-delete")
}

fn suggest_name(
    mut actions: MessageReader<Action>,
    player: Res<Player>,
    mut typing: ResMut<Typing>,
) {
    for action in actions.read() {
        if let Action::Open(Screen::Name(id)) = *action {
            typing.field = Line::holding(
                id.and_then(|id| find(&player, id)).map(|profile| profile.name).unwrap_or_default(),
            );
        }
    }
}

fn submit_name(
    mut actions: MessageReader<Action>,
    (typing, mut player): (Res<Typing>, ResMut<Player>),
    mut navigator: Navigator,
    mut deals: MessageWriter<Deal>,
    mut warnings: MessageWriter<Warning>,
) {
    let submitted = actions.read().filter(|&&action| action == Action::SubmitField).count() > 0;
    let (true, Screen::Name(id)) = (submitted, navigator.screen()) else { return };
    let name = typing.field.text();
    let named = match id.and_then(|id| find(&player, id)) {
        Some(profile) => player.store().rename_profile(&profile, &name),
        None => player.store().create_profile(&name),
    };
    match named {
        Err(error) => _ = warnings.write(Warning(error.explain(player.language()))),
        Ok(profile) => {
            if id.is_none() {
                player.switch_to_new(profile);
                deals.write(Deal::ForNewProfile);
            } else if profile.id == player.profile.id {
                player.profile = profile;
            }
            navigator.back();
        }
    }
}

fn switch_or_delete(
    mut actions: MessageReader<Action>,
    mut player: ResMut<Player>,
    mut navigator: Navigator,
    mut deals: MessageWriter<Deal>,
) {
    for &action in actions.read() {
        let successor = match action {
            Action::UseProfile(id) => find(&player, id).filter(|_| id != player.profile.id),
            Action::DeleteProfile(id) => {
                if let Some(profile) = find(&player, id) {
                    player.store().delete_profile(&profile);
                }
                navigator.back();
                (id == player.profile.id).then(|| player.store().current_profile())
            }
            _ => None,
        };
        if let Some(profile) = successor {
            player.switch_to(profile);
            deals.write(Deal::ForNewProfile);
        }
    }
}
