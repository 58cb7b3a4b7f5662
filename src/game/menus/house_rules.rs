//! House rules. A change takes effect as soon as the rules allow a hand; until then the page says why not.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::game::frame::{Phase, Screen, in_background};
use crate::game::player::Player;
use crate::game::table::levels::{impossible_name, turn_impossible};
use crate::game::table::puzzle::{Puzzle, announce, ask_to_end_run};
use crate::game::ui::{DialTurn, prelude::*};
use crate::play::{CARDS_ON_THE_TABLE, Dealer, NoHands, Preset, view::operator_name};
use crate::rules::{Number, Operator, Rules, RulesError};
use crate::text::{Explain, rules_sentence, say};

const HIGHEST_CARD: i64 = 30;
const HIGHEST_TARGET: i64 = 999;

pub fn plugin(app: &mut App) {
    app.init_resource::<RulesDraft>()
        .add_observer(propose)
        .add_systems(OnEnter(Screen::HouseRules), spawn_page)
        .add_systems(OnExit(Screen::HouseRules), forget_hopeless_draft)
        .add_systems(Update, (show_dials, show_switches, show_verdict).in_set(Phase::Show));
}

/// Asks for new house rules.
#[derive(Event, Clone)]
pub struct Propose(pub Result<Rules, RulesError>);

/// Rules that have been asked for and are not in force.
#[derive(Resource, Default)]
struct RulesDraft {
    rules: Option<Rules>,
    why_not: Option<NoHands>,
    /// A dealer is looking for a hand under them, or under an earlier draft.
    is_being_tried: bool,
}

impl RulesDraft {
    fn or_in_force(&self, puzzle: &Puzzle) -> Rules {
        self.rules.unwrap_or(*puzzle.house_rules())
    }
}

#[derive(Component, Clone, Copy)]
enum Rule {
    Target,
    Cards,
    Lowest,
    Highest,
    Fractions,
    Negatives,
    Impossible,
}

#[derive(Component)]
enum Switch {
    Preset(Preset),
    Operator(Operator),
}

#[derive(Component)]
struct Verdict;

fn spawn_page(mut page: Page) {
    page.spawn(&page.theme.say("house-rules"), |body, theme| {
        body.spawn(row(6.0).wide(PAGE_WIDTH).wrapping()).with_children(|presets| {
            for preset in Preset::ALL {
                let node = theme.fixed_node(((PAGE_WIDTH - 20.0) / 4.0).floor(), 44.0);
                let name = Caption::new(preset.title(theme.language));
                let button = theme.button_with(name, Emphasis::Normal, node);
                let propose =
                    observe(move |_: On<Activate>, puzzle: Res<Puzzle>, mut commands: Commands| {
                        let percent = puzzle.house_rules().percent_impossible();
                        commands.trigger(Propose(Ok(preset.rules().with_impossible(percent))));
                    });
                presets.spawn((Switch::Preset(preset), button, propose));
            }
        });
        body.spawn(column(theme.by_text_size(5.0, 4.0))).with_children(|dials| {
            // A target can be hundreds away, so it has arrows for tens as well.
            dials.spawn((
                Rule::Target,
                theme.wide_dial(&theme.say("rules-target"), Some(10)),
                observe(turn),
            ));
            dials.spawn(row(4.0).wide(PAGE_WIDTH).wrapping()).with_children(|grid| {
                for (rule, message_id) in [
                    (Rule::Cards, "rules-cards"),
                    (Rule::Impossible, "rules-impossible"),
                    (Rule::Lowest, "rules-lowest"),
                    (Rule::Highest, "rules-highest"),
                    (Rule::Fractions, "rules-fractions"),
                    (Rule::Negatives, "rules-negatives"),
                ] {
                    grid.spawn((
                        rule,
                        theme.narrow_dial(&theme.say(message_id), PAGE_WIDTH / 2.0 - 3.0),
                        observe(turn),
                    ));
                }
            });
            dials.spawn(row(8.0)).with_children(|operators| {
                for operator in Operator::ALL {
                    operators.spawn(operator_switch(theme, operator));
                }
            });
        });
        let room = column(0.0).tall(theme.body().size * 2.6).packed();
        body.spawn((room, children![(Verdict, theme.paragraph_of("", theme.muted(), 1.85))]));
    });
}

fn operator_switch(theme: &Theme, operator: Operator) -> impl Bundle + use<> {
    let node = theme.button_node().wide((PAGE_WIDTH - 24.0) / 4.0);
    (
        (Switch::Operator(operator), control(Emphasis::Normal, node), observe(toggle)),
        (Caption::new(operator.symbol()), Spoken::default()),
        children![CaptionPart::Label.text(theme.heading()), CaptionPart::Note.text(theme.body())],
    )
}

fn turn(
    turn: On<DialTurn>,
    dials: Query<&Rule>,
    (draft, puzzle): (Res<RulesDraft>, Res<Puzzle>),
    mut commands: Commands,
) {
    let (Ok(rule), rules) = (dials.get(turn.entity), draft.or_in_force(&puzzle)) else { return };
    let (lowest, highest, mut cards) =
        (*rules.range().start(), *rules.range().end(), rules.cards());
    let card = |usual, value: u32| u32::try_from(turn.count(usual, value.into())).unwrap_or(0);
    commands.trigger(Propose(match rule {
        Rule::Target => rules.with_target(turn.count(0..=HIGHEST_TARGET, rules.target())),
        Rule::Cards => {
            turn.along(CARDS_ON_THE_TABLE, &mut cards);
            rules.with_cards(cards)
        }
        Rule::Lowest => rules.with_range(card(0..=highest.into(), lowest)..=highest),
        Rule::Highest => {
            rules.with_range(lowest..=card(lowest.into()..=HIGHEST_CARD, highest).max(lowest))
        }
        Rule::Fractions => Ok(rules.with_fractions(!rules.allows_fractions())),
        Rule::Negatives => Ok(rules.with_negatives(!rules.allows_negatives())),
        Rule::Impossible => Ok(turn_impossible(*turn, rules)),
    }));
}

fn toggle(
    press: On<Activate>,
    switches: Query<&Switch>,
    (draft, puzzle): (Res<RulesDraft>, Res<Puzzle>),
    mut commands: Commands,
) {
    let Ok(&Switch::Operator(operator)) = switches.get(press.entity) else { return };
    let rules = draft.or_in_force(&puzzle);
    let operators = rules.operators().toggled(operator).ok_or(RulesError::NoOperators);
    commands.trigger(Propose(operators.map(|operators| rules.with_operators(operators))));
}

fn propose(
    proposed: On<Propose>,
    mut draft: ResMut<RulesDraft>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    match proposed.0 {
        Ok(rules) => {
            draft.rules = Some(rules);
            commands.run_system_cached(try_draft);
        }
        Err(ref error) => commands.trigger(Warning(error.explain(theme.language))),
    }
}

/// Rules that allow few hands or none take several frames to find out about.
fn try_draft(mut draft: ResMut<RulesDraft>, mut puzzle: ResMut<Puzzle>, mut commands: Commands) {
    match draft.rules {
        Some(rules) if rules == *puzzle.house_rules() => {
            (draft.rules, draft.why_not) = (None, None)
        }
        Some(rules) if !draft.is_being_tried => {
            draft.is_being_tried = true;
            let seed = puzzle.dealer_seed();
            commands.queue(in_background(move || (rules, Dealer::new(rules, seed)), take_result));
        }
        _ => {}
    }
}

fn take_result(
    In((rules, dealer)): In<(Rules, Result<Dealer, NoHands>)>,
    (mut draft, screen, theme): (ResMut<RulesDraft>, Res<State<Screen>>, Res<Theme>),
    mut commands: Commands,
) {
    draft.is_being_tried = false;
    if draft.rules != Some(rules) {
        return commands.run_system_cached(try_draft);
    }
    match dealer {
        Err(why) if **screen == Screen::HouseRules => {
            commands.trigger(Announce(why.explain(theme.language)));
            return draft.why_not = Some(why);
        }
        Err(why) => commands.trigger(Warning(why.explain(theme.language))),
        Ok(dealer) => commands.run_system_cached_with(put_in_force, dealer),
    }
    *draft = RulesDraft::default();
}

fn put_in_force(
    In(dealer): In<Dealer>,
    (mut puzzle, mut player, theme): (ResMut<Puzzle>, ResMut<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let streak = puzzle.progress().streak;
    match player.with_context(|context| puzzle.use_dealer(dealer.clone(), context)) {
        Ok(events) => {
            player.change_settings(|settings| {
                settings.rules = *dealer.rules();
                settings.chose_rules = true;
            });
            announce(events, &mut commands);
            if puzzle.progress().streak < streak {
                commands.trigger(Remark(theme.say("rules-own-streak")));
            }
        }
        Err(_) => commands.trigger(ask_to_end_run(&puzzle, &theme, |world| {
            world.run_system_cached_with(put_in_force, dealer).ok();
        })),
    }
}

fn forget_hopeless_draft(mut draft: ResMut<RulesDraft>) {
    if !draft.is_being_tried {
        *draft = RulesDraft::default();
    }
}

fn show_dials(
    mut dials: Query<(&Rule, &mut Caption)>,
    (draft, puzzle, theme): (Res<RulesDraft>, Res<Puzzle>, Res<Theme>),
) {
    let rules = draft.or_in_force(&puzzle);
    for (rule, caption) in &mut dials {
        let note = match rule {
            Rule::Target => Number::from(rules.target()).pretty(),
            Rule::Cards => rules.cards().to_string(),
            Rule::Lowest => rules.range().start().to_string(),
            Rule::Highest => rules.range().end().to_string(),
            Rule::Fractions => theme.on_or_off(rules.allows_fractions()),
            Rule::Negatives => theme.on_or_off(rules.allows_negatives()),
            Rule::Impossible => impossible_name(&rules, &theme),
        };
        set_note(caption, note);
    }
}

fn show_switches(
    mut switches: Query<(&Switch, &mut Caption, &mut Emphasis, Option<&mut Spoken>)>,
    (draft, puzzle, theme): (Res<RulesDraft>, Res<Puzzle>, Res<Theme>),
) {
    let rules = draft.or_in_force(&puzzle);
    for (switch, caption, mut emphasis, spoken) in &mut switches {
        emphasis.set_if_neq(match *switch {
            Switch::Preset(preset) => Emphasis::lit_if(Preset::of(&rules) == Some(preset)),
            Switch::Operator(operator) => {
                let allowed = rules.operators().contains(operator);
                let (name, state) =
                    (operator_name(operator, theme.language), theme.on_or_off(allowed));
                if let Some(mut spoken) = spoken {
                    spoken.set_if_neq(Spoken(format!("{name}: {state}")));
                }
                set_note(caption, state);
                if allowed { Emphasis::Lit } else { Emphasis::Outlined }
            }
        });
    }
}

fn show_verdict(
    verdict: Single<(&mut Text, &mut TextColor), With<Verdict>>,
    (draft, puzzle, theme): (Res<RulesDraft>, Res<Puzzle>, Res<Theme>),
) {
    let ((mut text, mut colour), language) = (verdict.into_inner(), theme.language);
    let (words, ink) = match draft.why_not {
        Some(why) => (
            say!(language, "rules-not-in-force", why = why.explain(language)),
            theme.palette.warning,
        ),
        None => (rules_sentence(&draft.or_in_force(&puzzle), language), theme.palette.muted),
    };
    set_text(&mut text, &words);
    colour.set_if_neq(TextColor(ink));
}
