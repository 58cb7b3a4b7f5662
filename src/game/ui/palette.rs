//! The colours of the dark, light and high-contrast themes.

use bevy::prelude::*;

use crate::play::ThemeName;

#[derive(Clone, PartialEq)]
pub struct Palette {
    pub felt_centre: Color,
    pub felt_edge: Color,
    pub text: Color,
    pub muted: Color,
    /// The accent where it is a fill, and the text on that fill.
    pub accent: Color,
    pub accent_hover: Color,
    pub on_accent: Color,
    /// The accent where it is text or a line on the felt.
    pub accent_ink: Color,
    /// A second fill, for what is to be put aside. It takes the same text as the accent.
    pub aside: Color,
    /// Fills for what a player knows, and has yet to learn. They take that text too.
    pub known: Color,
    pub to_learn: Color,
    pub warning: Color,
    pub focus: Color,
    pub button: Color,
    pub button_hover: Color,
    /// The line round buttons and cards, where a fill alone would not set them off.
    pub edge: Color,
    pub panel: Color,
    /// Key caps, and other small sunken things.
    pub well: Color,
    pub faint: Color,
    /// Over scenery: where nothing is written on it, and where something is.
    pub clear_veil: Color,
    pub thick_veil: Color,
    /// It darkens the picture of something that is still to be won.
    pub silhouette: Color,
    pub shadow: Color,
    pub card_top: Color,
    pub card_bottom: Color,
    /// The paper of what is not yet won. It takes only `ink`.
    pub grey_card: Color,
    pub ink: Color,
    pub muted_ink: Color,
    pub red_ink: Color,
    pub confetti: [Color; 4],
    /// Fills that take the same text as the accent.
    pub teams: [Color; 6],
}

/// The camera blends in sRGB, as browsers do, or dark text on a light ground would look thin.
/// Bevy's UI shader does not encode for that, so sRGB values are handed to it as if linear.
const fn hex(rgb: u32) -> Color {
    veil(rgb, 1.0)
}

const fn veil(rgb: u32, alpha: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::linear_rgba(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, alpha)
}

const DARK: Palette = Palette {
    felt_centre: hex(0x1a554c),
    felt_edge: hex(0x0d292b),
    text: hex(0xf2faf5),
    muted: hex(0xbcd9cf),
    accent: hex(0xffc857),
    accent_hover: hex(0xffda8a),
    on_accent: hex(0x16262a),
    accent_ink: hex(0xffc857),
    aside: hex(0x8ec5ff),
    known: hex(0x7fd8be),
    to_learn: hex(0xff9b85),
    warning: hex(0xffc2b0),
    focus: hex(0xffffff),
    button: hex(0x2a5a54),
    button_hover: hex(0x2e635c),
    edge: Color::NONE,
    panel: hex(0x0b2325),
    well: hex(0x112f2f),
    faint: hex(0x3f6d66),
    clear_veil: veil(0x0d292b, 0.0),
    thick_veil: veil(0x0d292b, 0.8),
    silhouette: veil(0x809090, 0.4),
    shadow: Color::linear_rgba(0.0, 0.02, 0.02, 0.55),
    card_top: hex(0xfffdf8),
    card_bottom: hex(0xf2ead9),
    grey_card: hex(0xb9c4bf),
    ink: hex(0x16262a),
    muted_ink: hex(0x4d6064),
    red_ink: hex(0xb3261e),
    confetti: [hex(0xffc857), hex(0xff9b85), hex(0x7fd8be), hex(0x9db8ff)],
    teams: [
        hex(0xff9b85),
        hex(0x8ec5ff),
        hex(0x7fd8be),
        hex(0xd0b0ff),
        hex(0xffd86b),
        hex(0xffb0d8),
    ],
};

const LIGHT: Palette = Palette {
    felt_centre: hex(0xf3f7f0),
    felt_edge: hex(0xd5e5db),
    text: hex(0x14302d),
    muted: hex(0x3d5a55),
    accent: hex(0xffbe3d),
    accent_hover: hex(0xffcf6e),
    accent_ink: hex(0x9c4500),
    aside: hex(0x5aa5f5),
    known: hex(0x3fb592),
    to_learn: hex(0xf5846a),
    warning: hex(0xa3261a),
    focus: hex(0x14302d),
    button: hex(0xffffff),
    button_hover: hex(0xfff3d6),
    edge: hex(0xa9c0b7),
    panel: hex(0xffffff),
    well: hex(0xdbe7df),
    faint: hex(0xa9c0b7),
    clear_veil: veil(0xf3f7f0, 0.0),
    thick_veil: veil(0xffffff, 0.86),
    silhouette: veil(0x303838, 0.3),
    shadow: Color::linear_rgba(0.03, 0.12, 0.1, 0.28),
    card_top: hex(0xffffff),
    card_bottom: hex(0xfbf6ea),
    confetti: [hex(0xf0a010), hex(0xe8664a), hex(0x2fa883), hex(0x5b7fe0)],
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    felt_centre: hex(0x000000),
    felt_edge: hex(0x000000),
    text: hex(0xffffff),
    muted: hex(0xf0f0f0),
    accent: hex(0xffe000),
    accent_hover: hex(0xfff27a),
    on_accent: hex(0x000000),
    accent_ink: hex(0xffe000),
    warning: hex(0xffb8a8),
    focus: hex(0x3cf0ff),
    button: hex(0x000000),
    button_hover: hex(0x383838),
    edge: hex(0xffffff),
    panel: hex(0x1e1e1e),
    well: hex(0x1e1e1e),
    faint: hex(0x8a8a8a),
    clear_veil: veil(0x000000, 0.5),
    thick_veil: veil(0x000000, 1.0),
    shadow: Color::NONE,
    card_top: hex(0xffffff),
    card_bottom: hex(0xffffff),
    ink: hex(0x000000),
    muted_ink: hex(0x000000),
    red_ink: hex(0x9c0000),
    ..DARK
};

impl Palette {
    pub fn named(theme: ThemeName) -> &'static Self {
        match theme {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::HighContrast => &HIGH_CONTRAST,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The colour that [`hex`] stands for.
    fn seen(colour: Color) -> Srgba {
        Srgba::from_f32_array(colour.to_linear().to_f32_array())
    }

    fn contrast(one: Color, other: Color) -> f32 {
        let [one, other] = [one, other].map(|colour| seen(colour).luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn contrast_matches_the_figures_that_wcag_gives() {
        assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(hex(0x767676), Color::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_meets_wcag_aa_and_high_contrast_meets_aaa() {
        let themes =
            [(ThemeName::Dark, 4.5), (ThemeName::Light, 4.5), (ThemeName::HighContrast, 7.0)];
        for (theme, least) in themes {
            let (name, p) = (format!("{theme:?}"), Palette::named(theme));
            let veiled = |scenery: LinearRgba| {
                scenery.mix(&p.thick_veil.to_linear(), p.thick_veil.alpha()).into()
            };
            let [brightest, darkest] = [LinearRgba::WHITE, LinearRgba::BLACK].map(veiled);
            let pairings: [(&[Color], &[Color]); 7] = [
                (&[p.ink], &[p.grey_card]),
                (&[p.on_accent], &p.teams),
                (
                    &[p.text, p.muted, p.accent_ink, p.warning, p.focus],
                    &[p.felt_centre, p.felt_edge, p.panel, p.well, brightest, darkest],
                ),
                (&[p.text, p.muted], &[p.button, p.button_hover]),
                (&[p.accent_ink], &[p.button]),
                (&[p.on_accent], &[p.accent, p.accent_hover, p.aside, p.known, p.to_learn]),
                (&[p.ink, p.muted_ink, p.red_ink], &[p.card_top, p.card_bottom]),
            ];
            for (inks, grounds) in pairings {
                for (&ink, &ground) in
                    inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground)))
                {
                    let ratio = contrast(ink, ground);
                    assert!(
                        ratio >= least,
                        "{name}: {} on {} is {ratio}",
                        seen(ink).to_hex(),
                        seen(ground).to_hex()
                    );
                }
            }
        }
    }
}
