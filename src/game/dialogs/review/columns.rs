//! Above the rows: the file with its sheet or encoding, and what each column is.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use encoding_rs::Encoding;

use super::parts::{COLUMN_WIDTH, MARGIN, menu, small_button};
use super::state::{AT_ONCE, Review, Window};
use crate::game::navigation::Go;
use crate::game::ui::prelude::*;
use crate::school::import::{ImportPlan, Reply};
use crate::tables::shortened;
use crate::text::say;

const ENCODINGS: [(&Encoding, &str); 10] = [
    (encoding_rs::UTF_8, "encoding-unicode"),
    (encoding_rs::GBK, "encoding-simplified"),
    (encoding_rs::BIG5, "encoding-traditional"),
    (encoding_rs::SHIFT_JIS, "encoding-japanese"),
    (encoding_rs::EUC_KR, "encoding-korean"),
    (encoding_rs::WINDOWS_1252, "encoding-western"),
    (encoding_rs::WINDOWS_1250, "encoding-central"),
    (encoding_rs::WINDOWS_1251, "encoding-cyrillic"),
    (encoding_rs::WINDOWS_1254, "encoding-turkish"),
    (encoding_rs::WINDOWS_1258, "encoding-vietnamese"),
];

pub fn spawn_source(sheet: &mut Parent, theme: &Theme, review: &Review) {
    let source = &review.plan.source;
    let name = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let node = row(8.0).wide(PAGE_WIDTH).tall(40.0).spread();
    let name = abridged(name, 560.0, 14.0);
    let button =
        |label: String| small_button(theme, &format!("{label} ▼"), Emphasis::Outlined, 300.0);
    sheet.spawn(node).with_children(|line| {
        line.spawn(cell(&name, theme.muted().at_most(18.0), 560.0));
        if let Some(name) = source.sheet.as_deref().filter(|_| source.sheets.len() > 1) {
            let label = say!(theme.language, "review-sheet", name = name);
            line.spawn((button(label), observe(choose_sheet)));
        }
        if let Some(encoding) = source.encoding {
            let label = say!(theme.language, "review-encoding", name = encoding.name());
            line.spawn((button(label), observe(choose_encoding)));
        }
    });
}

fn choose_sheet(_: On<Activate>, review: Res<Review>, theme: Res<Theme>, mut commands: Commands) {
    let sheets =
        review.plan.source.sheets.iter().map(|name| (name.clone(), Reply::Sheet(name.clone())));
    commands.trigger(menu(theme.say("import-which-sheet"), sheets, &theme));
}

fn choose_encoding(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let encodings =
        ENCODINGS.map(|(encoding, message_id)| (theme.say(message_id), Reply::Encoding(encoding)));
    commands.trigger(menu(theme.say("review-which-encoding"), encodings, &theme));
}

pub fn spawn_heads(table: &mut Parent, theme: &Theme, review: &Review) {
    let padding = UiRect::left(px(MARGIN + 6.0)).with_right(px(12));
    let node = Node { width: percent(100), padding, ..row(8.0).tall(52.0).packed() };
    table.spawn(node).with_children(|heads| {
        for index in review.columns.shown() {
            let column = &review.plan.columns[index];
            if review.plan.roles.is_empty() {
                heads.spawn(cell(&column.title, theme.muted().at_most(16.0), COLUMN_WIDTH - 8.0));
                continue;
            }
            let (role, emphasis) = match column.role {
                Some(role) => (role.title(theme.language), Emphasis::Normal),
                None => (theme.say("role-none"), Emphasis::Outlined),
            };
            let choose = move |_: On<Activate>,
                               review: Res<Review>,
                               theme: Res<Theme>,
                               mut commands: Commands| {
                commands.trigger(role_menu(&review.plan, index, &theme));
            };
            heads.spawn((
                small_button(theme, &format!("{role} ▼"), emphasis, COLUMN_WIDTH - 8.0),
                Spoken(say!(theme.language, "review-column", number = index + 1, role = role)),
                observe(choose),
            ));
        }
        if review.columns.order.len() > AT_ONCE {
            let (first, count) = (review.columns.first + 1, review.columns.order.len());
            let last = (first + AT_ONCE - 1).min(count);
            let language = theme.language;
            let label =
                say!(language, "review-more-columns", first = first, last = last, count = count);
            let more = small_button(theme, &format!("{label} ›"), Emphasis::Quiet, 250.0);
            heads.spawn((more, observe(show_more)));
        }
    });
}

fn role_menu(plan: &ImportPlan, column: usize, theme: &Theme) -> Ask {
    let unused = (theme.say("role-none"), plan.with_role(column, None));
    let roles = plan.roles.iter();
    let roles = roles.map(|&role| (role.title(theme.language), plan.with_role(column, Some(role))));
    let question =
        say!(theme.language, "review-which-role", title = shortened(&plan.columns[column].title));
    menu(question, [unused].into_iter().chain(roles), theme)
}

fn show_more(_: On<Activate>, mut review: ResMut<Review>, mut commands: Commands) {
    let Window { order, first } = &mut review.columns;
    *first = if *first + AT_ONCE < order.len() { *first + AT_ONCE } else { 0 };
    commands.trigger(Go::Refresh);
}
