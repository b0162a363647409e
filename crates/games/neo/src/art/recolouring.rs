//! How one set of sprites makes every tribe, and shows what kind a lemming is.

use lemmus_engine::Nature;
use lemmus_render::Colour;
use lemmus_render::art::{Recolouring, Wearer};
use lemmus_render::colour::with_alpha;

use super::theme::Theme;
use crate::syntax::Section;

/// Where two fit a pixel, the later counts.
const STATES: [(&str, Wearer); 4] = [
    ("ATHLETE", Wearer::Athlete),
    ("NEUTRAL", Wearer::Of(Nature::Neutral)),
    ("ZOMBIE", Wearer::Of(Nature::Zombie)),
    ("SELECTED", Wearer::Highlighted),
];
/// Any more lines of one kind are passed over, as each costs time at every pixel.
const MOST: usize = 64;

#[derive(Debug, Default)]
pub struct SpriteColours {
    /// Each colour of the sheets that the theme replaces, and by what.
    swaps: Vec<(Colour, Colour)>,
    pub by_state: Vec<Recolouring>,
}

impl SpriteColours {
    pub fn of(scheme: Section, theme: &Theme) -> Self {
        let part = |name| scheme.section(name).unwrap_or_default();
        let colour = |section: Section, key| section.line(key)?.colour().ok();
        let mut shades = Vec::new();
        for shade in part("SHADES").sections("SHADE") {
            let others = shade.keys().filter(|line| line.is("ALT")).filter_map(|line| line.colour().ok());
            shades.extend(others.filter_map(|other| Some((colour(shade, "PRIMARY")?, other))));
        }
        shades.truncate(MOST);
        let shades_of = |from: Colour| shades.iter().filter(move |(primary, _)| *primary == from).map(|&(_, it)| it);

        let mut palette = Self::default();
        for line in part("SPRITESET_RECOLORING").keys().take(MOST) {
            if let (Ok(from), Some(to)) = (line.colour(), theme.own_colour(line.key)) {
                palette.swaps.push((from, to));
                palette.swaps.extend(shades_of(from).map(|shade| (shade, shifted(to, from, shade))));
            }
        }
        for (name, wearer) in STATES {
            for section in part("STATE_RECOLORING").sections(name).take(MOST) {
                let Some((from, to)) = colour(section, "FROM").zip(colour(section, "TO")) else { continue };
                let to = palette.themed(to);
                palette.by_state.push(Recolouring { wearer, from: palette.themed(from), to });
                for shade in shades_of(from) {
                    let (from, to) = (palette.themed(shade), shifted(to, from, shade));
                    palette.by_state.push(Recolouring { wearer, from, to });
                }
            }
        }
        palette
    }

    pub fn themed(&self, colour: Colour) -> Colour {
        let swap = self.swaps.iter().find(|(from, _)| from[..3] == colour[..3]);
        swap.map_or(colour, |&(_, to)| with_alpha(to, colour[3]))
    }

    pub fn shows(&self, wearer: Wearer) -> bool {
        self.by_state.iter().any(|recolouring| recolouring.wearer == wearer)
    }
}

/// A colour, moved in hue, saturation and value as far as a shade is from its primary.
fn shifted(colour: Colour, primary: Colour, shade: Colour) -> Colour {
    let [colour, primary, shade] = [colour, primary, shade].map(hue_saturation_value);
    let [hue, saturation, value] = [0, 1, 2].map(|part| colour[part] + shade[part] - primary[part]);
    let (saturation, value) = (saturation.clamp(0.0, 1.0), value.clamp(0.0, 255.0));
    let channel = |start: f32| {
        let sixths = (start + hue).rem_euclid(6.0);
        (value - value * saturation * sixths.min(4.0 - sixths).clamp(0.0, 1.0)).round() as u8
    };
    [channel(5.0), channel(3.0), channel(1.0), u8::MAX]
}

/// From 0 to 6, to 1 and to 255.
fn hue_saturation_value(colour: Colour) -> [f32; 3] {
    let [red, green, blue, _] = colour.map(f32::from);
    let value = red.max(green).max(blue);
    let range = value - red.min(green).min(blue);
    let hue = match value {
        _ if range == 0.0 => 0.0,
        _ if value == red => (green - blue) / range,
        _ if value == green => 2.0 + (blue - red) / range,
        _ => 4.0 + (red - green) / range,
    };
    [hue, range / value.max(1.0), value]
}

#[cfg(test)]
mod tests {
    use lemmus_render::colour::rgb;

    use super::*;

    #[test]
    fn a_shade_follows_its_primary() {
        assert_eq!(shifted(rgb(0xF00000), rgb(0x00B000), rgb(0x007000)), rgb(0xB00000));
        assert_eq!(shifted(rgb(0x4040E0), rgb(0x4040E0), rgb(0x30A060)), rgb(0x30A060));
    }
}
