//! How to join: the QR code, the short address and the code.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::hosting::Hosting;
use crate::game::navigation::Go;
use crate::game::ui::{chequered, prelude::*};
use crate::text::say;

pub const WIDTH: f32 = 300.0;
/// What is left of the width is the quiet margin that a scanner needs.
const CODE_SIDE: f32 = 232.0;

pub fn plugin(app: &mut App) {
    app.add_observer(paint_code);
}

#[derive(Component)]
struct CodePicture;

pub fn spawn_invitation(parent: &mut Parent, theme: &Theme, hosting: &Hosting) {
    let (address, code) = (&hosting.addresses()[hosting.address], hosting.room().code.clone());
    let (socket, large) = (address.socket.to_string(), theme.title().at_most(38.0));
    let node = column(8.0).wide(WIDTH).packed();
    parent.spawn(node).with_children(|side| {
        let picture = (CodePicture, Node::DEFAULT.wide(CODE_SIDE).tall(CODE_SIDE));
        let paper = (rounded(WIDTH, WIDTH, 20.0), BackgroundColor(Color::WHITE));
        side.spawn((paper, children![picture]));
        let spoken = Spoken(say!(theme.language, "room-is-open", url = &socket, code = &code));
        let code = children![
            text(&theme.say("room-code"), large.regular()),
            text(&code, large.coloured(theme.palette.accent_ink)),
        ];
        side.spawn((
            (column(2.0), Focusable, spoken),
            children![text(&socket, large.within(WIDTH + 30.0)), (row(12.0), code)],
        ));
        let has_network = !address.socket.ip().is_loopback();
        let about = theme.say(if has_network { "room-how-to-join" } else { "room-no-network" });
        let style = theme.small().at_most(17.0).wrapping().within(WIDTH * 2.7);
        side.spawn((text(&about, style), Node::DEFAULT.wide(WIDTH)));
        if hosting.addresses().len() > 1 {
            let button = theme.fixed_button("room-other-address", Emphasis::Outlined, WIDTH);
            side.spawn((button, observe(show_next_address)));
        }
    });
}

fn paint_code(
    added: On<Add, CodePicture>,
    (hosting, mut images): (Res<Hosting>, ResMut<Assets<Image>>),
    mut commands: Commands,
) {
    if let Some(code) = hosting.addresses()[hosting.address].qr_code() {
        let picture = images.add(chequered(code.side(), |x, y| code.is_dark(x, y)));
        commands.entity(added.entity).insert(ImageNode::new(picture));
    }
}

fn show_next_address(
    _: On<Activate>,
    (mut hosting, theme, time): (ResMut<Hosting>, Res<Theme>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let count = hosting.addresses().len();
    (hosting.address, hosting.shown_at) = ((hosting.address + 1) % count, time.elapsed_secs_f64());
    let (number, adapter) =
        (hosting.address + 1, hosting.addresses()[hosting.address].adapter.clone());
    commands.trigger(Go::Refresh);
    let language = theme.language;
    let which =
        say!(language, "room-which-address", number = number, count = count, adapter = adapter);
    commands.trigger(Remark(which));
}
