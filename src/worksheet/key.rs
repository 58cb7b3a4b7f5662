//! Lays out the answer keys, on pages of their own.

use std::collections::BTreeMap;

use krilla::Document;
use rayon::prelude::*;

use super::canvas::{Area, Canvas, Ink, Style};
use super::press::Press;
use super::sheet::draw_footer;
use super::{Meter, Order, RatedHand, Sheet, WorksheetError};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{Technique, in_teaching_order, solve};
use crate::text::say;

/// A hand with more solutions than this shows only the simplest few.
const MOST_LISTED: usize = 12;
const SIMPLEST_FEW: usize = 5;

const ANSWER: Style = Style::regular(10.0);
const STEPS: Style = Style::regular(8.0);
const CARDS: Style = Style::bold(10.0);
const TITLE_HEIGHT: f32 = 40.0;
const BANNER_HEIGHT: f32 = 19.0;
const LINE_HEIGHT: f32 = 12.5;
const ROW_PADDING: f32 = 3.0;
const NUMBER_WIDTH: f32 = 30.0;
/// For the sign of a hand that needs fractions.
const MARK_WIDTH: f32 = 8.0;
const GAP: f32 = 14.0;
const GAP_BEFORE_STEPS: f32 = 6.0;
/// The few widest answers of a sheet may shrink to this share, if that makes room for a column.
const TIGHTEST: f32 = 0.8;

/// By their question.
type Answers = BTreeMap<String, Vec<KeyLine>>;

/// A solution, or with no steps a count of those left out.
pub(super) struct KeyLine {
    pub formula: String,
    pub steps: String,
}

impl KeyLine {
    fn width(&self, press: &Press) -> f32 {
        press.width(&self.formula, ANSWER) + GAP_BEFORE_STEPS + press.width(&self.steps, STEPS)
    }
}

/// Where the answers start across the page, and how they are spaced.
#[derive(Clone, Copy, Debug)]
struct Grid {
    left: f32,
    columns: usize,
    column_width: f32,
}

enum Item<'a> {
    Banner(&'a Sheet),
    Row { number: usize, puzzle: &'a RatedHand, answers: &'a [KeyLine], grid: Grid },
}

impl Item<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Banner(_) => BANNER_HEIGHT,
            Self::Row { answers, grid, .. } => {
                answers.len().div_ceil(grid.columns) as f32 * LINE_HEIGHT + ROW_PADDING
            }
        }
    }
}

pub fn print(
    document: &mut Document,
    press: &Press,
    order: &Order,
    sheets: &[Sheet],
    seed: Option<u64>,
    meter: &Meter,
) -> Result<(), WorksheetError> {
    let puzzles = sheets.iter().flat_map(|sheet| &sheet.puzzles);
    let puzzles: BTreeMap<_, _> = puzzles.map(|puzzle| (question(puzzle), puzzle)).collect();
    let answers: Answers = puzzles
        .into_par_iter()
        .map(|(question, puzzle)| {
            let answers = || answers_under(puzzle.hand, &puzzle.rules(&order.rules), order);
            meter.report(0.8..0.85, 0, 1).map(|()| (question, answers()))
        })
        .collect::<Result<_, _>>()?;
    // One key serves for sheets that are all the same.
    let sheets = if order.same_for_all.is_some() { &sheets[..1] } else { sheets };
    let pages = paginate(press, sheets, &answers);
    let language = order.language;
    for (page, items) in pages.iter().enumerate() {
        meter.report(0.85..0.95, page, pages.len())?;
        press.add_page(document, |canvas| {
            let title = say!(language, "worksheet-key-title", title = order.title());
            canvas.stamp("key heading".into(), (press.body.left, press.body.top), |canvas| {
                canvas.text_within(&title, (0.0, 15.0), Style::bold(18.0), press.body.width);
                let note = say!(language, "worksheet-key-other-forms");
                canvas.text_within(&note, (0.0, 30.0), Style::regular(9.0), press.body.width);
            });
            for (top, item) in items {
                draw(canvas, order, item, Area { top: *top, height: item.height(), ..press.body });
            }
            let seed = seed.filter(|_| order.same_for_all.is_none());
            let seed =
                seed.map(|seed| say!(language, "worksheet-key-seed", seed = seed.to_string()));
            draw_footer(
                canvas,
                &format!("{} {}", say!(language, "worksheet-key-note"), seed.unwrap_or_default()),
                &say!(language, "worksheet-page", page = page + 1, pages = pages.len()),
            );
        });
    }
    Ok(())
}

pub(super) fn answers(hand: Hand, order: &Order) -> Vec<KeyLine> {
    answers_under(hand, &order.rules, order)
}

fn answers_under(hand: Hand, rules: &Rules, order: &Order) -> Vec<KeyLine> {
    let mut solutions = solve(hand, rules);
    if solutions.is_empty() {
        return vec![KeyLine {
            formula: say!(order.language, "technique-no-solution"),
            steps: String::new(),
        }];
    }
    // A sheet on one technique shows that way first.
    solutions.sort_by_key(|solution| {
        order.technique.is_some_and(|wanted| Technique::of(solution, rules) != wanted)
    });
    let shown = if solutions.len() > MOST_LISTED { SIMPLEST_FEW } else { solutions.len() };
    let more = (shown < solutions.len())
        .then(|| say!(order.language, "worksheet-more", count = solutions.len() - shown));
    let listed = |solution: &Formula| {
        let steps = in_teaching_order(solution, rules).steps();
        let steps: Vec<String> = steps.iter().map(|step| step.pretty().replace(' ', "")).collect();
        KeyLine { formula: solution.pretty(), steps: steps.join("; ") }
    };
    let more = more.map(|formula| KeyLine { formula, steps: String::new() });
    solutions[..shown].iter().map(listed).chain(more).collect()
}

/// The items of each page, with their tops. A key is split only when it is longer than a page.
fn paginate<'a>(
    press: &Press,
    sheets: &'a [Sheet],
    answers: &'a Answers,
) -> Vec<Vec<(f32, Item<'a>)>> {
    let (top, bottom) = (press.body.top + TITLE_HEIGHT, press.body.bottom());
    let (mut pages, mut page, mut y) = (Vec::new(), Vec::new(), top);
    // One grid for all, so that a hand's row is drawn once however many sheets have it.
    let grid = grid(press, answers);
    for sheet in sheets {
        let row = |(number, puzzle): (usize, &'a RatedHand)| Item::Row {
            number,
            puzzle,
            answers: &answers[&question(puzzle)],
            grid,
        };
        let rows: Vec<Item> = (1..).zip(&sheet.puzzles).map(row).collect();
        let whole = BANNER_HEIGHT + rows.iter().map(Item::height).sum::<f32>();
        for (place, row) in rows.into_iter().enumerate() {
            if !page.is_empty() && y + if place == 0 { whole } else { row.height() } > bottom {
                pages.push(std::mem::take(&mut page));
                y = top;
            }
            let banner = (place == 0 || page.is_empty()).then_some(Item::Banner(sheet));
            for item in banner.into_iter().chain([row]) {
                let height = item.height();
                page.push((y, item));
                y += height;
            }
        }
        y += GAP;
    }
    pages.push(page);
    pages
}

fn grid(press: &Press, answers: &Answers) -> Grid {
    let cards = answers.keys().map(|question| press.width(question, CARDS)).fold(0.0, f32::max);
    let widest = answers.values().flatten().map(|answer| answer.width(press)).fold(0.0, f32::max);
    let left = press.body.left + NUMBER_WIDTH + cards + MARK_WIDTH + GAP;
    let room = press.body.right() + GAP - left;
    let columns = ((room / (widest * TIGHTEST + GAP)) as usize).max(1);
    Grid { left, columns, column_width: room / columns as f32 }
}

/// The cards, and the target if it is the hand's own.
fn question(puzzle: &RatedHand) -> String {
    match puzzle.target {
        Some(target) => format!("{}  → {target}", spaced(puzzle.hand)),
        None => spaced(puzzle.hand),
    }
}

pub(super) fn spaced(hand: Hand) -> String {
    hand.to_string().replace(' ', "   ")
}

fn draw(canvas: &mut Canvas, order: &Order, item: &Item, area: Area) {
    match *item {
        Item::Banner(sheet) => {
            canvas.rounded(Area { height: area.height - 1.0, ..area }, 4.0, Some(Ink::TINT), None);
            if let Some(challenge) = order.same_for_all {
                let set = sheet.code.split('-').next().unwrap_or_default();
                let words =
                    say!(order.language, "qualifier-key", set = set, code = challenge.to_string());
                canvas.text_within(
                    &words,
                    (area.left + 8.0, area.top + 12.6),
                    Style::bold(10.0),
                    area.width - 16.0,
                );
                return;
            }
            let code = say!(order.language, "worksheet-code", code = sheet.code.as_str());
            let width = canvas.text(&code, area.left + 8.0, area.top + 12.6, Style::bold(10.0));
            if !sheet.pupil.name.is_empty() {
                canvas.text_within(
                    &sheet.pupil.name,
                    (area.left + width + 22.0, area.top + 12.6),
                    Style::bold(10.0),
                    area.width - width - 30.0,
                );
            }
        }
        Item::Row { number, puzzle, answers, grid } => {
            let (corner, y) = ((0.0, area.top), LINE_HEIGHT - 0.7);
            canvas.stamp(format!("number {number}"), corner, |canvas| {
                let right = area.left + NUMBER_WIDTH - 8.0;
                canvas.text(&format!("{number}."), right, y, ANSWER.soft().flush_right());
            });
            canvas.stamp(format!("answers {}", question(puzzle)), corner, |canvas| {
                canvas.text(&question(puzzle), area.left + NUMBER_WIDTH, y, CARDS);
                if puzzle.needs_fractions {
                    canvas.text("½", grid.left - 5.0, y, CARDS.flush_right());
                }
                draw_answers(canvas, answers, grid, y);
                canvas.rule(area.left, area.right(), area.height, (Ink::LINE, 0.3));
            });
        }
    }
}

fn draw_answers(canvas: &mut Canvas, answers: &[KeyLine], grid: Grid, first_line: f32) {
    for (place, answer) in answers.iter().enumerate() {
        let x = grid.left + (place % grid.columns) as f32 * grid.column_width;
        let y = first_line + (place / grid.columns) as f32 * LINE_HEIGHT;
        let scale = ((grid.column_width - GAP) / answer.width(canvas.press)).min(1.0);
        let [formula, steps] =
            [ANSWER, STEPS].map(|style| Style { size: style.size * scale, ..style });
        let after = x + canvas.text(&answer.formula, x, y, formula) + GAP_BEFORE_STEPS * scale;
        canvas.text(&answer.steps, after, y, steps.soft());
    }
}
