//! Sets a line whose letters join, stack or run from right to left, with the window's own engine.

use std::{collections::HashMap, ops::Range};

use krilla::text::{GlyphId, KrillaGlyph};
use parley::{FontContext, FontData, FontFamily, FontFamilyName, FontWeight, Glyph};
use parley::{LayoutContext, Run, StyleProperty};

use super::press::FontRun;
use crate::text::{Font, Weight, left_to_right, lend_fonts};

/// The size at which a line is laid out. Its glyphs are measured in ems afterwards.
const EM: f32 = 1000.0;

pub struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// By the id of a file's bytes and the face's place in it, so that each is embedded once.
    embedded: HashMap<(u64, u32), Option<krilla::text::Font>>,
}

impl Shaper {
    pub fn new() -> Self {
        let mut fonts = FontContext::new();
        lend_fonts(&mut fonts.collection);
        Self { fonts, layouts: LayoutContext::new(), embedded: HashMap::new() }
    }

    /// From left to right. `preferred` draws what the Latin font lacks, before any other is tried.
    /// `None` if the system offers a font that cannot be embedded.
    pub fn shape(&mut self, text: &str, preferred: Font, weight: Weight) -> Option<Vec<FontRun>> {
        let text = left_to_right(text);
        let families = [Font::latin(weight), preferred]
            .map(|font| FontFamilyName::Named(font.lent_name().into()));
        let weight = if weight == Weight::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, &text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families[..].into())));
        builder.push_default(StyleProperty::FontWeight(weight));
        builder.push_default(StyleProperty::FontSize(EM));
        let mut layout = builder.build(&text);
        layout.break_all_lines(None);

        let runs = layout.lines().flat_map(|line| line.runs());
        runs.map(|run| {
            let font = self.embed(run.font())?;
            Some(FontRun { text: text.to_string(), font, glyphs: glyphs_of(&run) })
        })
        .collect()
    }

    fn embed(&mut self, font: &FontData) -> Option<krilla::text::Font> {
        let (bytes, id) = font.data.clone().into_raw_parts();
        let read = || krilla::text::Font::new(bytes.into(), font.index);
        self.embedded.entry((id, font.index)).or_insert_with(read).clone()
    }
}

/// Each names the letters that it stands for, so that the name can be searched for and copied.
fn glyphs_of(run: &Run<()>) -> Vec<KrillaGlyph> {
    let mut clusters: Vec<(Range<usize>, Vec<Glyph>)> = Vec::new();
    for cluster in run.visual_clusters() {
        let letters = cluster.text_range();
        match clusters.last_mut() {
            Some((joined, _)) if cluster.is_ligature_continuation() => {
                *joined = joined.start.min(letters.start)..joined.end.max(letters.end);
            }
            _ => clusters.push((letters, cluster.glyphs().collect())),
        }
    }
    let placed = |glyph: Glyph, letters| {
        let (advance, right, up) = (glyph.advance / EM, glyph.x / EM, -glyph.y / EM);
        KrillaGlyph::new(GlyphId::new(glyph.id), advance, right, up, 0.0, letters, None)
    };
    let all = clusters.into_iter().flat_map(|(letters, glyphs)| {
        glyphs.into_iter().map(move |glyph| placed(glyph, letters.clone()))
    });
    all.collect()
}

#[cfg(test)]
mod tests {
    use fontique::{Collection, CollectionOptions};

    use super::*;
    use crate::text::{English, ISOLATES};

    /// With no font of the system's to help.
    fn glyphs(text: &str) -> Vec<(u32, String)> {
        let mut shaper = Shaper::new();
        shaper.fonts.collection =
            Collection::new(CollectionOptions { system_fonts: false, shared: false });
        lend_fonts(&mut shaper.fonts.collection);
        let runs =
            shaper.shape(text, Font::for_text(text, English, Weight::Bold), Weight::Bold).unwrap();
        let described = runs.iter().flat_map(|run| {
            let letters = |glyph: &KrillaGlyph| run.text[glyph.text_range.clone()].to_owned();
            run.glyphs.iter().map(move |glyph| (glyph.glyph_id.to_u32(), letters(glyph)))
        });
        described.filter(|(_, letters)| !letters.starts_with(ISOLATES)).collect()
    }

    #[test]
    fn the_bundled_fonts_draw_names_in_every_promised_script() {
        let names = "مريم الزهراء,علی\u{200C}رضا,נועה כהן,प्रिया शर्मा,கார்த்திக்,น้ำฝน,김민준,𠮷田さくら,王婳玙,Ọlá Ɓàlà,Әлия";
        for name in names.split(',') {
            let glyphs = glyphs(name);
            assert!(glyphs.len() > 2 && glyphs.iter().all(|(id, _)| *id != 0), "{glyphs:?}");
        }
    }

    #[test]
    fn a_right_to_left_name_is_turned_round_but_its_sentence_is_not() {
        let drawn: String = glyphs("דן כץ 120 wins!").into_iter().map(|glyph| glyph.1).collect();
        assert_eq!(drawn, "ץכ ןד 120 wins!");
    }

    #[test]
    fn letters_join() {
        assert_ne!(glyphs("م")[0].0, glyphs("مم")[0].0, "a letter has another form in a word");
        assert_eq!(Vec::from_iter(glyphs("क्ष").into_iter().map(|glyph| glyph.1)), ["क्ष"]);
    }
}
