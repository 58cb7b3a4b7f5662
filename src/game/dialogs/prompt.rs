//! A page that asks for one line of text.

use std::sync::Arc;

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::observe,
};

use crate::game::ui::prelude::*;
use crate::game::{frame::Screen, navigation::Go};

pub fn plugin(app: &mut App) {
    let open = |asked: On<Prompt>, mut commands: Commands| {
        commands.insert_resource(Asked(asked.event().clone()));
        commands.trigger(Go::To(Screen::Prompt));
    };
    app.add_observer(open).add_observer(accept).add_systems(OnEnter(Screen::Prompt), spawn_page);
}

type Taker = Arc<dyn Fn(&mut World, &str) -> Result<(), String> + Send + Sync>;

#[derive(Event, Clone)]
pub struct Prompt {
    title: String,
    text: String,
    take: Taker,
    wanted: Wanted,
}

#[derive(Clone, Copy)]
enum Wanted {
    Words,
    /// With the id of its button's name.
    Path(&'static str),
    /// An input method would swallow its letters.
    Code,
}

impl Prompt {
    /// `take` is given the answer, and may say why it will not do.
    pub fn new(
        title: String,
        text: &str,
        take: impl Fn(&mut World, &str) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        Self { title, text: text.into(), take: Arc::new(take), wanted: Wanted::Words }
    }

    /// It has a wide field.
    pub fn for_a_path(self, button: &'static str) -> Self {
        Self { wanted: Wanted::Path(button), ..self }
    }

    pub fn for_a_code(self) -> Self {
        Self { wanted: Wanted::Code, ..self }
    }
}

#[derive(Resource)]
struct Asked(Prompt);

#[derive(Event, Clone)]
struct Accept;

fn spawn_page(mut page: Page, asked: Res<Asked>) {
    let Prompt { title, text, wanted, .. } = &asked.0;
    page.spawn(title, |body, theme| {
        let submit = |_: On<Submit>, mut commands: Commands| commands.trigger(Accept);
        let mut field = match wanted {
            Wanted::Path(_) => {
                body.spawn(theme.small_field(&theme.say("file-path"), text, PAGE_WIDTH))
            }
            Wanted::Words | Wanted::Code => body.spawn(theme.page_field(title, text)),
        };
        field.insert(observe(submit)).insert_if(InputMethod, || !matches!(wanted, Wanted::Code));
        // So that typing replaces the suggestion.
        field.entry::<EditableText>().and_modify(|mut text| text.queue_edit(TextEdit::SelectAll));
        let button = match wanted {
            Wanted::Words => "save",
            Wanted::Path(button) => button,
            Wanted::Code => "room-start",
        };
        let save = (theme.button(button, Emphasis::Lit), triggers(Accept));
        let cancel = (theme.button("cancel", Emphasis::Normal), triggers(Go::Back));
        body.spawn((row(12.0), children![save, cancel]));
    });
}

fn accept(_: On<Accept>, field: Single<&EditableText>, asked: Res<Asked>, mut commands: Commands) {
    let (take, text) = (asked.0.take.clone(), contents(&field));
    commands.queue(move |world: &mut World| match take(world, &text) {
        Ok(()) => world.trigger(Go::Back),
        Err(why) => world.trigger(Warning(why)),
    });
}
