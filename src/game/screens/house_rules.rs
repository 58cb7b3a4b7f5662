//! House rules. A change takes effect as soon as the rules allow a hand; until then the page says why not.

use bevy::prelude::*;

use super::Screen;
use super::dials::{Dial, Turning};
use super::page::{Page, Parent};
use crate::game::buttons::operator_name;
use crate::game::modes::{Deal, Session};
use crate::game::theme::{Emphasis, column, row};
use crate::game::{Phase, action::Action, player::Player, remarks::Warning};
use crate::play::{CARDS_ON_THE_TABLE, Dealer, NoHands, Preset};
use crate::rules::{Number, Operator, Rules, RulesError};
use crate::text::{Explain, rules_sentence, say};

const HIGHEST_CARD: u32 = 30;
const HIGHEST_TARGET: i64 = 999;

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .add_systems(PreUpdate, change_rules.in_set(Phase::Interpret))
        .add_systems(OnExit(Screen::HouseRules), |mut draft: ResMut<Draft>| draft.0 = None);
}

/// Rules on the page that are not in force, and why they cannot be.
#[derive(Resource, Default)]
pub struct Draft(Option<(Rules, NoHands)>);

impl Draft {
    fn or_in_force(&self, session: &Session) -> Rules {
        self.0.as_ref().map_or(*session.dealer.rules(), |&(rules, _)| rules)
    }
}

pub fn draw(page: &Page, body: &mut Parent) -> String {
    let (look, rules) = (&page.look, page.draft.or_in_force(&page.session));
    body.spawn(row(10.0)).with_children(|presets| {
        for preset in Preset::ALL {
            let chosen = preset.rules() == Ok(rules);
            presets.spawn(page.button(
                &format!("preset-{}", preset.name()),
                Action::UsePreset(preset),
                Emphasis::lit_if(chosen),
            ));
        }
    });
    body.spawn(column(look.by_text_size(8.0, 6.0))).with_children(|dials| {
        page.dial(
            dials,
            Dial::Target,
            &page.say("rules-target"),
            &Number::from(rules.target()).pretty(),
        );
        page.dial(dials, Dial::Cards, &page.say("rules-cards"), &rules.cards().to_string());
        page.dial(
            dials,
            Dial::Lowest,
            &page.say("rules-lowest"),
            &rules.range().start().to_string(),
        );
        page.dial(
            dials,
            Dial::Highest,
            &page.say("rules-highest"),
            &rules.range().end().to_string(),
        );
        page.dial(
            dials,
            Dial::Fractions,
            &page.say("rules-fractions"),
            &page.yes_or_no(rules.allows_fractions()),
        );
        page.dial(
            dials,
            Dial::Negatives,
            &page.say("rules-negatives"),
            &page.yes_or_no(rules.allows_negatives()),
        );
        dials.spawn(row(8.0)).with_children(|operators| {
            for operator in Operator::ALL {
                let allowed = rules.operators().contains(operator);
                let emphasis = if allowed { Emphasis::Lit } else { Emphasis::Idle };
                let node =
                    Node { width: px((page.dial_width() - 24.0) / 4.0), ..look.button_node() };
                let state = page.yes_or_no(allowed);
                let spoken = format!("{}: {state}", operator_name(operator, look));
                let sign =
                    look.text(&operator.symbol().to_string(), look.on(emphasis, look.heading()));
                let content = children![sign, look.text(&state, look.on(emphasis, look.body()))];
                operators.spawn((
                    look.control(Action::ToggleOperator(operator), &spoken, emphasis, node),
                    content,
                ));
            }
        });
    });
    let (verdict, style) = match &page.draft.0 {
        Some((_, why)) => (
            say!(look.language, "rules-not-in-force", why = why.explain(look.language)),
            look.body().coloured(look.palette.warning),
        ),
        None => (rules_sentence(&rules, look.language), look.muted()),
    };
    let lines = Node {
        height: px(style.size * 2.8),
        justify_content: JustifyContent::Start,
        ..column(0.0)
    };
    body.spawn((
        lines,
        children![page.paragraph(&verdict, style.fitting(&verdict, super::page::WIDTH * 1.85))],
    ));
    page.say("house-rules")
}

/// `None` when the action is not about the rules.
fn changed(rules: Rules, action: &Action) -> Option<Result<Rules, RulesError>> {
    let (dial, turning) = match *action {
        Action::UsePreset(preset) => return Some(preset.rules()),
        Action::ToggleOperator(operator) => {
            return Some(
                rules
                    .operators()
                    .toggled(operator)
                    .map(|set| rules.with_operators(set))
                    .ok_or(RulesError::NoOperators),
            );
        }
        _ => Turning::of(action)?,
    };
    let (mut target, mut cards, (mut lowest, mut highest)) =
        (rules.target(), rules.cards(), rules.range().into_inner());
    match dial {
        Dial::Fractions => return Some(Ok(rules.with_fractions(!rules.allows_fractions()))),
        Dial::Negatives => return Some(Ok(rules.with_negatives(!rules.allows_negatives()))),
        Dial::Target => turning.along(0..=HIGHEST_TARGET, &mut target),
        Dial::Cards => turning.along(CARDS_ON_THE_TABLE, &mut cards),
        Dial::Lowest => turning.along(0..=highest.min(HIGHEST_CARD), &mut lowest),
        Dial::Highest => turning.along(lowest..=HIGHEST_CARD.max(lowest), &mut highest),
        Dial::CardRange => {
            lowest = 1;
            turning.round([9, 10, 13], &mut highest);
        }
        _ => return None,
    }
    Some(
        rules
            .with_target(target)
            .and_then(|rules| rules.with_cards(cards)?.with_range(lowest..=highest)),
    )
}

fn change_rules(
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    (mut draft, mut session, mut player): (ResMut<Draft>, ResMut<Session>, ResMut<Player>),
    mut deals: MessageWriter<Deal>,
    mut warnings: MessageWriter<Warning>,
) {
    let language = player.language();
    for action in actions.read() {
        match changed(draft.or_in_force(&session), action) {
            None => {}
            Some(Err(error)) => _ = warnings.write(Warning(error.explain(language))),
            Some(Ok(rules)) if rules == *session.dealer.rules() => draft.0 = None,
            Some(Ok(rules)) => match Dealer::new(rules, session.dealer_seed()) {
                Ok(dealer) => {
                    draft.0 = None;
                    player.change_settings(|settings| settings.rules = rules);
                    session.use_dealer(dealer, &player);
                    deals.write(Deal::Afresh);
                }
                Err(why) if **screen == Screen::HouseRules => draft.0 = Some((rules, why)),
                Err(why) => _ = warnings.write(Warning(why.explain(language))),
            },
        }
    }
}
