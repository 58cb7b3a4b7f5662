//! Theme, widgets, focus and speech. Nothing here knows about 24.

mod art;
mod atlases;
mod button;
mod charts;
mod dial;
mod drawing;
mod field;
mod figure;
mod focus;
mod job;
mod keyboard;
mod layout;
mod motion;
mod page;
mod palette;
mod question;
mod remarks;
mod scroll;
mod speech;
mod stage;
mod tabs;
mod textures;
mod theme;
mod typography;
mod widgets;

use bevy::prelude::*;

pub use art::{Art, tinted_art};
pub use button::{
    Caption, CaptionPart, Emphasis, OnButton, control, icon, pointer_control, set_note, set_tick,
    triggers,
};
pub use charts::{bar, coloured_bar, line_chart};
pub use dial::DialTurn;
pub use drawing::{cross, dashes, line, placed};
pub use field::{InputMethod, KeepsLinesApart, Submit, contents, text_field};
pub use figure::Figure;
pub use focus::{Focus, FocusStart, Focusable, OwnFocusRing, WantedFocus};
pub use job::{Steerable, long_job};
pub use keyboard::{KeyPress, Modifiers, takes_escape};
pub use layout::{Layout, column, covering, halves, rounded, row};
pub use motion::{Glide, Pose, Vanishing};
pub use page::{Back, PAGE_WIDTH, Page};
pub use question::{Ask, OpenQuestion};
pub use remarks::{LatestRemark, Notices, Remark, Warning};
pub use scroll::scroll_list;
pub use speech::{Announce, Spoken, SpokenAs, Unspoken};
pub use stage::{Scenery, Stage, Veil, WindowUnits};
pub use tabs::{TabPanel, Tabs, opens_tab, sheet_is_stale, spawn_tabs, tabs_plugin};
pub use textures::{Textures, chequered};
pub use theme::{Looks, Theme};
pub use typography::{
    TextStyle, abridged, as_written, clock_text, grouped, set_text, text, width_in_ems,
};
pub use widgets::{Parent, cell, show};

#[cfg(test)]
pub use speech::describe_screen;

/// The widgets and layout helpers that most pages use.
pub mod prelude {
    pub use super::{
        Announce, Ask, Caption, CaptionPart, Emphasis, FocusStart, Focusable, InputMethod, Layout,
        PAGE_WIDTH, Page, Parent, Remark, Spoken, Submit, Theme, Unspoken, Warning, abridged, cell,
        clock_text, column, contents, control, covering, halves, rounded, row, scroll_list,
        set_note, set_text, show, text, triggers,
    };
}

pub fn plugin(app: &mut App) {
    app.add_plugins((speech::plugin, theme::plugin, stage::plugin, typography::plugin))
        .add_plugins((
            art::plugin,
            atlases::plugin,
            button::plugin,
            field::plugin,
            figure::plugin,
            focus::plugin,
        ))
        .add_plugins((
            motion::plugin,
            page::plugin,
            question::plugin,
            remarks::plugin,
            scroll::plugin,
            job::plugin,
        ));
}
