//! The page that rolls every class over to a new year: a next name for each, or leaving.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};

use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::ui::{prelude::*, set_tick};
use crate::school::{Promotion, classes, name_next_year, start_new_year};
use crate::store::Class;
use crate::text::{Explain, say};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::NewYear), spawn_page)
        .add_systems(Update, show_leaving.in_set(Phase::Show));
}

/// On a class's tick for leaving.
#[derive(Component)]
struct Next {
    class: Class,
    /// The field with its next name.
    field: Entity,
    is_leaving: bool,
}

fn spawn_page(mut page: Page, player: Res<Player>) {
    let classes = classes::all(&mut player.store());
    page.spawn(&page.theme.say("new-year"), |body, theme| {
        body.spawn(theme.paragraph(&theme.say("new-year-about"), theme.muted()));
        let items = column(6.0).capped(370.0).packed();
        scroll_list(body, theme, items).with_children(|list| {
            for (class, pupils) in classes {
                spawn_row(list, theme, class, pupils.len());
            }
        });
        body.spawn((theme.fixed_button("new-year-start", Emphasis::Lit, 320.0), observe(start)));
    });
}

fn spawn_row(list: &mut Parent, theme: &Theme, class: Class, count: usize) {
    let (name, style) = (abridged(&class.name, 170.0, 14.0), theme.body().at_most(20.0));
    let node = row(10.0).padded(UiRect::axes(px(16), px(6)));
    list.spawn(theme.panel(node)).with_children(|line| {
        let title = say!(theme.language, "class-title", name = &name, count = count);
        line.spawn(cell(&title, style, 310.0));
        let label = say!(theme.language, "new-year-name", name = name.as_str());
        let field = theme.small_field(&label, &name_next_year(&class.name), 280.0);
        let field = line.spawn((field, InputMethod)).id();
        let spoken = Spoken(format!("{name}: {}", theme.say("new-year-leaving")));
        let next = Next { class, field, is_leaving: false };
        line.spawn((next, theme.tick_box(), spoken, observe(toggle)));
        line.spawn(cell(&theme.say("new-year-leaving"), style, 180.0));
    });
}

fn toggle(press: On<Activate>, mut ticks: Query<&mut Next>) {
    if let Ok(mut next) = ticks.get_mut(press.entity) {
        next.is_leaving = !next.is_leaving;
    }
}

fn show_leaving(
    mut ticks: Query<(&Next, &mut Caption, &mut Emphasis), Changed<Next>>,
    mut commands: Commands,
) {
    for (next, caption, emphasis) in &mut ticks {
        set_tick(caption, emphasis, next.is_leaving);
        let visibility = if next.is_leaving { Visibility::Hidden } else { Visibility::Inherited };
        commands.entity(next.field).insert(visibility);
    }
}

fn start(
    _: On<Activate>,
    (rows, fields): (Query<&Next>, Query<&EditableText>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let promotion = |next: &Next| {
        let name = fields.get(next.field).map(contents).unwrap_or_default();
        Promotion { class: next.class.clone(), next_name: (!next.is_leaving).then_some(name) }
    };
    let promotions: Vec<_> = rows.iter().map(promotion).collect();
    match start_new_year(&mut player.store(), &promotions) {
        Err(error) => commands.trigger(Warning(error.explain(theme.language))),
        Ok(()) => {
            commands.trigger(Go::Back);
            commands.trigger(Confirm(theme.say("new-year-begun")));
        }
    }
}
