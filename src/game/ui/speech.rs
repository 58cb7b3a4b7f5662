//! What a screen reader hears: a node for each entity, named from its words, and announcements.

use accesskit::{Action, Live, NodeId, Role, TextPosition, TextSelection};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::ui::{InteractionDisabled, UiSystems};
use bevy::ui_widgets::{Activate, Button};
use bevy::{ecs::query::QueryData, input_focus::InputFocus, prelude::*, text::EditableText};

use super::button::Caption;
use super::focus::{Focus, Focusable};
use super::{stage::Stage, typography::as_written};
use crate::game::frame::{NextFrame, Phase};

pub fn plugin(app: &mut App) {
    let is_listening = |reader: Res<AccessibilityRequested>| reader.get();
    let describe = ((describe_screen, describe_fields).chain().run_if(is_listening), speak).chain();
    // Children keep their order only under a parent that has a node too.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        accesskit::Node::new(Role::GenericContainer).into()
    })
    .add_message::<ActionRequest>()
    .init_resource::<Announcement>()
    .add_observer(|said: On<Announce>, mut next: ResMut<Announcement>| next.add(&said.0))
    .add_observer(add_text_run)
    .add_systems(First, obey_requests.in_set(Phase::Tick))
    // After Bevy's own labelling, which calls anything with a picture an image.
    .add_systems(
        PostUpdate,
        describe.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    )
    .add_systems(PostUpdate, end_frame.after(AccessibilitySystems::Update));
    let mut line = accesskit::Node::new(Role::Status);
    line.set_live(Live::Polite);
    app.world_mut().spawn((LiveLine, AccessibilityNode(line)));
}

/// What to call this entity, in place of the words on it.
#[derive(Component, Default, PartialEq)]
pub struct Spoken(pub String);

/// A group with this role and name, whose content is still read.
#[derive(Component)]
pub struct SpokenAs(pub Role, pub String);

/// Decoration, or words that are said some other way.
#[derive(Component)]
pub struct Unspoken;

/// Something to be said at once, wherever the focus is.
#[derive(Event)]
pub struct Announce(pub String);

#[derive(Resource, Default)]
struct Announcement {
    /// The sentences gathered over this frame.
    coming: Vec<String>,
    said: String,
    said_on: Option<Entity>,
}

impl Announcement {
    fn add(&mut self, text: &str) {
        // A full stop makes the voice pause, so that one sentence's numbers do not run into the next.
        let sentence =
            format!("{text}{}", if text.ends_with(char::is_alphanumeric) { "." } else { "" });
        if !text.is_empty() && !self.coming.contains(&sentence) {
            self.coming.push(sentence);
        }
    }
}

/// The child that stands for a label. Words come and go, and each time they need a new node: AT-SPI
/// takes one that has left the tree for dead, even if it comes back.
#[derive(Component)]
pub struct Voice;

#[derive(Component)]
struct LiveLine;

/// The part of a field that a reader takes its text from.
#[derive(Component)]
struct TextRun;

#[derive(QueryData)]
pub struct Described {
    node: &'static Node,
    children: Option<&'static Children>,
    text: Option<&'static Text>,
    caption: Option<&'static Caption>,
    spoken: Option<&'static Spoken>,
    group: Option<&'static SpokenAs>,
    unspoken: Has<Unspoken>,
    is_button: Has<Button>,
    is_field: Has<EditableText>,
    is_focusable: Has<Focusable>,
    is_disabled: Has<InteractionDisabled>,
}

/// What an entity inherits from those above it.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    hidden: bool,
    /// An ancestor's name stands for its words, or they are not to be said.
    named: bool,
}

impl DescribedItem<'_, '_> {
    fn name(&self, above: Surroundings) -> String {
        match (self.spoken, self.caption, self.text) {
            (Some(Spoken(name)), ..) => name.clone(),
            (_, Some(Caption { label, note, .. }), _) if note.is_empty() => label.clone(),
            (_, Some(Caption { label, note, .. }), _) => format!("{label}: {note}"),
            (.., Some(text)) if !above.named => as_written(text),
            _ => String::new(),
        }
    }

    /// `None` for what is only layout, a picture or a label.
    fn role(&self) -> Option<Role> {
        match self.group {
            Some(SpokenAs(role, _)) => Some(*role),
            _ if self.is_field => Some(Role::TextInput),
            _ if self.is_button => Some(Role::Button),
            _ => self.is_focusable.then_some(Role::ListItem),
        }
    }

    /// A control that has been on show stays in the tree while it is hidden, for the same reason
    /// that a label has a [`Voice`].
    fn node(&self, name: &str, hidden: bool, old: &accesskit::Node) -> accesskit::Node {
        let mut node = accesskit::Node::new(Role::GenericContainer);
        old.bounds().into_iter().for_each(|bounds| node.set_bounds(bounds));
        old.transform().into_iter().for_each(|&transform| node.set_transform(transform));
        let name =
            if hidden { old.label() } else { Some(self.group.map_or(name, |group| &group.1)) };
        let (Some(role), Some(name)) = (self.role(), name) else { return node };
        node.set_role(role);
        node.set_label(name);
        if hidden || self.is_disabled {
            node.set_disabled();
        }
        if self.is_button && !hidden {
            node.add_action(Action::Click);
        }
        if self.is_focusable && !hidden {
            node.add_action(Action::Focus);
        }
        if let Some(caption) = self.caption.filter(|caption| !caption.key.is_empty()) {
            node.set_keyboard_shortcut(caption.key.as_str());
        }
        node
    }
}

pub fn describe_screen(
    (stage, entities): (Res<Stage>, Query<Described>),
    mut nodes: Query<&mut AccessibilityNode>,
    voices: Query<(), With<Voice>>,
    mut commands: Commands,
) {
    let mut to_visit = vec![(stage.0, Surroundings::default())];
    while let Some((entity, mut above)) = to_visit.pop() {
        let (Ok(it), Ok(mut node)) = (entities.get(entity), nodes.get_mut(entity)) else {
            continue;
        };
        above.hidden |= it.node.display == Display::None || it.unspoken;
        let name = it.name(above);
        node.0 = it.node(&name, above.hidden, &node);

        let children = || it.children.into_iter().flatten().copied();
        let is_label = it.role().is_none() && !above.hidden && !name.is_empty();
        let mut label = AccessibilityNode(accesskit::Node::new(Role::Label));
        label.set_value(name);
        node.bounds().into_iter().for_each(|bounds| label.set_bounds(bounds));
        match (children().find(|&child| voices.contains(child)), is_label) {
            (Some(voice), true) => _ = nodes.get_mut(voice).map(|mut node| *node = label),
            (Some(voice), false) => commands.entity(voice).despawn(),
            (None, true) => _ = commands.spawn((Voice, label, ChildOf(entity))),
            (None, false) => {}
        }
        above.named |= it.spoken.is_some() || it.caption.is_some();
        to_visit.extend(children().map(|child| (child, above)));
    }
}

fn add_text_run(added: On<Add, EditableText>, mut commands: Commands) {
    let run = AccessibilityNode(accesskit::Node::new(Role::TextRun));
    commands.spawn((TextRun, run, ChildOf(added.entity)));
}

fn describe_fields(
    mut runs: Query<(Entity, &ChildOf, &mut AccessibilityNode), With<TextRun>>,
    mut fields: Query<(&EditableText, &mut AccessibilityNode), Without<TextRun>>,
) {
    for (entity, parent, mut run) in &mut runs {
        let Ok((field, mut node)) = fields.get_mut(parent.parent()) else { continue };
        let (text, selection) = (field.editor().raw_text(), field.editor().raw_selection());
        run.set_value(text);
        run.set_character_lengths(
            text.chars().map(|sign| sign.len_utf8() as u8).collect::<Vec<_>>(),
        );
        let position = |byte: usize| TextPosition {
            node: NodeId(entity.to_bits()),
            character_index: text.char_indices().take_while(|&(at, _)| at < byte).count(),
        };
        let (anchor, focus) = (selection.anchor().index(), selection.focus().index());
        node.set_text_selection(TextSelection { anchor: position(anchor), focus: position(focus) });
    }
}

/// Orca 43 ignores a live line, but reads the description of what has the focus.
fn speak(
    mut announcement: ResMut<Announcement>,
    focus: Res<InputFocus>,
    mut line: Single<&mut AccessibilityNode, With<LiveLine>>,
    mut nodes: Query<&mut AccessibilityNode, Without<LiveLine>>,
) {
    let Announcement { coming, said, said_on } = &mut *announcement;
    if !coming.is_empty() {
        // Only a change is spoken, so the same words twice must differ.
        let words = coming.join(" ");
        *said = if *said == words { words + " " } else { words };
        *said_on = focus.get();
        line.set_label(said.as_str());
    }
    *said_on = said_on.filter(|&entity| cfg!(target_os = "linux") && focus.get() == Some(entity));
    if let Some(mut node) = said_on.and_then(|entity| nodes.get_mut(entity).ok()) {
        node.set_description(said.as_str());
    }
}

/// Requests are collected after the game's systems have run, and need another frame.
fn end_frame(
    mut announcement: ResMut<Announcement>,
    mut requests: MessageReader<ActionRequest>,
    mut next_frame: ResMut<NextFrame>,
) {
    announcement.coming.clear();
    if requests.read().count() > 0 {
        next_frame.at_once();
    }
}

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    buttons: Query<(), (With<Button>, Without<InteractionDisabled>)>,
    stops: Query<(), With<Focusable>>,
    mut focus: Focus,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        match request.action {
            Action::Click if buttons.contains(entity) => commands.trigger(Activate { entity }),
            Action::Focus if stops.contains(entity) => focus.set(entity),
            _ => {}
        }
    }
}
