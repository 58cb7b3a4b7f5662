//! The map of one chapter: its place, with a title, its stops and a panel laid over it.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::panel::spawn_panel;
use super::stops::spawn_stops;
use super::visit::{Leaf, MapVisit};
use crate::game::read_aloud::{Listener, hear_again_button};
use crate::game::table::prelude::*;
use crate::game::ui::{KeyPress, prelude::*, takes_escape};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::play::{Chapter, Itinerary, Start};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Journey), spawn_page);
}

fn spawn_page(mut page: Page, visit: Res<MapVisit>, player: Res<Player>, puzzle: Res<Puzzle>) {
    let itinerary = player.with_context(|context| context.history.itinerary());
    let chapter = visit.stop.chapter;
    let is_begun = puzzle.has_begun(Start::Journey(Some(visit.stop)));
    page.spawn_bare(&chapter.place(page.theme.language), |root, theme| {
        let over_the_place = Node {
            width: percent(100),
            max_width: px(1100),
            ..column(0.0).tall(692.0).padded(px(16).horizontal()).spread()
        };
        root.spawn(over_the_place).with_children(|sheet| {
            sheet
                .spawn(halves().flush())
                .with_children(|top| spawn_header(top, theme, &visit, &itinerary));
            let middle =
                Node { left: percent(50), top: percent(50), ..covering().wide(0.0).tall(0.0) };
            sheet
                .spawn(middle)
                .with_children(|middle| spawn_stops(middle, theme, &visit, &itinerary));
            sheet.spawn(Node { align_items: AlignItems::End, ..halves() }).with_children(
                |bottom| {
                    let under_title = Node {
                        top: px(-96),
                        left: px(0),
                        right: Val::Auto,
                        bottom: Val::Auto,
                        ..covering()
                    };
                    bottom.spawn((under_title, children![theme.remark_panel(560.0)]));
                    bottom.spawn(row(0.0));
                    spawn_panel(bottom, theme, &visit, &itinerary, is_begun);
                },
            );
        });
    })
    .insert(Listener::new(chapter.is_wordless()))
    .observe(leave_on_escape);
}

fn leave_on_escape(mut key: On<KeyPress>, mut commands: Commands) {
    if takes_escape(&mut key) {
        commands.trigger(Go::To(Screen::Home));
    }
}

fn spawn_header(header: &mut Parent, theme: &Theme, visit: &MapVisit, itinerary: &Itinerary) {
    let chapter = visit.stop.chapter;
    let side = |justify_content| Node { justify_content, ..row(8.0).wide(200.0) };
    let home = theme.icon_button(
        ("home", 28.0),
        &theme.say("home"),
        Emphasis::Normal,
        theme.button_node(),
    );
    header.spawn(side(JustifyContent::Start)).with_child((home, triggers(Go::To(Screen::Home))));

    header.spawn(theme.panel(row(0.0).padded(px(6).all()))).with_children(|title| {
        spawn_leaf(title, theme, Leaf::Earlier, visit, itinerary);
        title.spawn(chapter_title(chapter, theme));
        spawn_leaf(title, theme, Leaf::Later, visit, itinerary);
    });

    let (stars, most) = itinerary.stars_among(chapter.stops());
    let spoken = Spoken(say!(theme.language, "stars-of", stars = stars, most = most));
    let style = theme.body().bold().at_most(21.0);
    let star = text("★", style.coloured(theme.palette.accent_ink));
    let count = text(&format!("{stars} / {most}"), style);
    let tally = (theme.panel(row(6.0).wide(130.0).tall(50.0)), spoken, children![star, count]);
    header.spawn((side(JustifyContent::End), children![hear_again_button(theme), tally]));
}

fn chapter_title(chapter: Chapter, theme: &Theme) -> impl Bundle + use<> {
    const WIDTH: f32 = 350.0;
    let language = theme.language;
    let about = say!(
        language,
        "journey-chapter",
        number = chapter.number(),
        title = chapter.title(language)
    );
    let place = text(&chapter.place(language), theme.heading().at_most(28.0).within(WIDTH));
    let about = text(&about, theme.small().at_most(theme.by_text_size(15.0, 19.0)).within(WIDTH));
    (column(0.0).wide(WIDTH), children![place, about])
}

fn spawn_leaf(
    title: &mut Parent,
    theme: &Theme,
    leaf: Leaf,
    visit: &MapVisit,
    itinerary: &Itinerary,
) {
    let node = rounded(50.0, 50.0, 10.0);
    let (sign, chapter) = match leaf {
        Leaf::Earlier => ("‹", visit.stop.chapter.earlier()),
        Leaf::Later => ("›", visit.stop.chapter.later()),
    };
    let Some(chapter) = chapter else {
        title.spawn(node);
        return;
    };
    let stop = match itinerary.next_stop() {
        next if next.chapter == chapter => next,
        _ if itinerary.is_open(chapter.first_stop()) => chapter.first_stop(),
        _ => chapter.test(),
    };
    let turn = move |_: On<Activate>, mut visit: ResMut<MapVisit>, mut commands: Commands| {
        *visit = MapVisit { leafing: Some(leaf), ..MapVisit::to(stop) };
        commands.trigger(Go::Restart);
    };
    let name = Spoken(chapter.title(theme.language));
    let arrow = text(sign, theme.title().at_most(38.0));
    title
        .spawn((control(Emphasis::Quiet, node), name, observe(turn), children![arrow]))
        .insert_if(FocusStart, || visit.leafing == Some(leaf));
}
