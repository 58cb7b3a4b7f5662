//! The line under the table: what to reteach, to whom, and sheets for them.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::class::{OpenClass, printing::PrintFor, report::ClassReport};
use crate::game::{frame::Phase, ui::prelude::*};
use crate::play::Skill;
use crate::school::{Report, Reteach};
use crate::text::say;

const WHOM_WIDTH: f32 = 150.0;
const SHEETS_WIDTH: f32 = 250.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>()
        .add_observer(|_: On<OpenClass>, mut chosen: ResMut<Chosen>| chosen.0 = None)
        .add_systems(Update, fill_footer.in_set(Phase::Show));
}

#[derive(Component)]
pub struct Footer;

/// The table shows only those who are weak in this.
#[derive(Resource, Default)]
pub struct Chosen(Option<Skill>);

impl Chosen {
    /// `None` also once nobody is weak in it.
    pub fn among(&self, report: &Report) -> Option<Reteach> {
        Reteach::all(report).into_iter().find(|reteach| Some(reteach.skill) == self.0)
    }
}

fn fill_footer(
    footer: Single<(Entity, Ref<Footer>)>,
    (report, chosen): (Res<ClassReport>, Res<Chosen>),
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (footer, marker) = footer.into_inner();
    if !marker.is_added() && !report.is_changed() && !chosen.is_changed() {
        return;
    }
    commands.entity(footer).despawn_children().with_children(|footer| {
        if let Some(report) = &report.0 {
            spawn_advice(footer, &theme, report, chosen.among(report));
        }
    });
}

fn spawn_advice(footer: &mut Parent, theme: &Theme, report: &Report, chosen: Option<Reteach>) {
    let is_filtered = chosen.is_some();
    let advised = chosen.map_or_else(|| Reteach::foremost(report), |chosen| vec![chosen]);
    match sentence(&advised, theme) {
        Some(words) => {
            let width = PAGE_WIDTH - WHOM_WIDTH - SHEETS_WIDTH - 16.0;
            footer.spawn(theme.prose(&words, theme.body().at_most(19.0), width, 1.9));
        }
        None => {
            let words = theme.say("class-no-weakness");
            let style = theme.small().at_most(theme.by_text_size(15.0, 19.0));
            footer.spawn(theme.prose(&words, style, PAGE_WIDTH - WHOM_WIDTH - 8.0, 1.9));
        }
    }
    if is_filtered {
        let everyone = theme.fixed_button("class-show-everyone", Emphasis::Outlined, WHOM_WIDTH);
        footer.spawn((everyone, observe(show_everyone)));
    } else if report.0.iter().any(|row| !row.weaknesses.is_empty()) {
        let whom = theme.fixed_button("class-to-whom", Emphasis::Outlined, WHOM_WIDTH);
        footer.spawn((whom, observe(choose_weakness)));
    }
    if !advised.is_empty() {
        let sheets = theme.fixed_button("class-their-worksheet", Emphasis::Lit, SHEETS_WIDTH);
        footer.spawn((sheets, triggers(PrintFor(advised))));
    }
}

fn sentence(advised: &[Reteach], theme: &Theme) -> Option<String> {
    let (language, first) = (theme.language, label(advised.first()?, theme));
    Some(match advised.get(1).map(|second| label(second, theme)) {
        Some(second) => say!(language, "class-reteach-two", first = first, second = second),
        None => say!(language, "class-reteach", first = first),
    })
}

fn label(reteach: &Reteach, theme: &Theme) -> String {
    let skill = reteach.skill.title(theme.language);
    say!(theme.language, "class-weak-in", skill = skill, count = reteach.pupils.len())
}

fn choose_weakness(
    _: On<Activate>,
    (report, theme): (Res<ClassReport>, Res<Theme>),
    mut commands: Commands,
) {
    let mut menu = Ask::among(theme.say("class-which-weakness"), theme.say("cancel"));
    for reteach in report.0.iter().flat_map(Reteach::all) {
        let show = move |world: &mut World| world.insert_resource(Chosen(Some(reteach.skill)));
        menu = menu.or(label(&reteach, &theme), show);
    }
    commands.trigger(menu);
}

fn show_everyone(_: On<Activate>, mut chosen: ResMut<Chosen>) {
    chosen.0 = None;
}
