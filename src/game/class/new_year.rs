//! The page that rolls every class over to a new year: a next name for each, or leaving.

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};

use crate::game::frame::{Phase, Screen};
use crate::game::navigation::Go;
use crate::game::player::{Confirm, Player};
use crate::game::ui::{
    Caption, Emphasis, InputMethod, Layout, Page, Parent, Spoken, Theme, Warning, abridged, cell,
    column, contents, row, scroll_list, set_tick,
};
use crate::school::{Promotion, classes, name_next_year, start_new_year};
use crate::store::Class;
use crate::text::{Explain, drawable, say};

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
        let items =
            Node { max_height: px(370), justify_content: JustifyContent::Start, ..column(6.0) };
        scroll_list(body, theme, items).with_children(|list| {
            for (class, pupils) in classes {
                spawn_row(list, theme, class, pupils.len());
            }
        });
        body.spawn((theme.fixed_button("new-year-start", Emphasis::Lit, 320.0), observe(start)));
    });
}

fn spawn_row(list: &mut Parent, theme: &Theme, class: Class, count: usize) {
    let (name, style) = (abridged(&drawable(&class.name), 170.0, 14.0), theme.body().at_most(20.0));
    let node = row(10.0).padded(UiRect::axes(px(16), px(6)));
    list.spawn(theme.panel(node)).with_children(|line| {
        line.spawn(cell(
            &say!(theme.language, "class-title", name = name.as_str(), count = count),
            style,
            310.0,
        ));
        let label = say!(theme.language, "new-year-name", name = name.as_str());
        let field = line
            .spawn((theme.small_field(&label, &name_next_year(&class.name), 280.0), InputMethod))
            .id();
        let spoken = Spoken(format!("{name}: {}", theme.say("new-year-leaving")));
        line.spawn((
            Next { class, field, is_leaving: false },
            theme.tick_box(),
            spoken,
            observe(toggle),
        ));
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
        commands.entity(next.field).insert(if next.is_leaving {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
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
        Err(error) => commands.trigger(Warning(drawable(&error.explain(theme.language)))),
        Ok(()) => {
            commands.trigger(Go::Back);
            commands.trigger(Confirm(theme.say("new-year-begun")));
        }
    }
}
