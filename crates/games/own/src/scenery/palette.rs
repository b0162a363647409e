//! The colours of each theme.

use lemmus_library::document::{LevelTheme, PieceMaterial};
use strum::VariantArray;

use lemmus_render::colour::{Colour, mix, rgb};

/// Seven tones from deep shadow to highlight. A surface in plain light is about tone 3.
#[derive(Clone, Copy)]
pub struct Ramp([Colour; 7]);

impl Ramp {
    fn new(tones: [u32; 7]) -> Self {
        Self(tones.map(rgb))
    }

    pub fn at(&self, tone: i32) -> Colour {
        self.0[tone.clamp(0, 6) as usize]
    }
}

pub struct ThemePalette {
    ramps: Vec<Ramp>,
    /// What lies on top of the ground: grass, moss, snow, sand or ash.
    pub cover: Ramp,
    /// What the walls of caves and tunnels fade into.
    pub shade: Colour,
    /// What scenery behind the level fades into.
    pub haze: Colour,
}

const GRASS: [u32; 7] = [0x12301F, 0x1B4D2A, 0x2A7031, 0x459636, 0x6FBB3C, 0xA2DC52, 0xDAF58A];
const MOSS: [u32; 7] = [0x0C2630, 0x11434A, 0x176863, 0x21917A, 0x3DBB8F, 0x79E2AC, 0xC6FBD8];
const SNOW: [u32; 7] = [0x39487C, 0x5E77AC, 0x86A3D0, 0xAFC9E8, 0xD3E5F6, 0xEDF6FD, 0xFFFFFF];
const SAND: [u32; 7] = [0x5A3030, 0x8A5238, 0xB67A45, 0xD6A058, 0xE9BF70, 0xF6DB93, 0xFFF2C4];
const ASH: [u32; 7] = [0x241C22, 0x3D3238, 0x5C4E50, 0x80706C, 0xA5948A, 0xC9B8A6, 0xEADCC6];
const DUNE_GRASS: [u32; 7] = [0x1C3424, 0x30562C, 0x4C7C34, 0x74A23C, 0xA0C450, 0xC8E070, 0xF0F8A8];
const FALLEN_LEAVES: [u32; 7] = [0x3C1414, 0x6C2018, 0x9C341C, 0xC4561C, 0xE08424, 0xF0B238, 0xFCE078];
const SLIME: [u32; 7] = [0x141E14, 0x24361C, 0x3C5424, 0x587428, 0x7C9834, 0xA4BC48, 0xD4E484];
const DUST: [u32; 7] = [0x2C2C40, 0x50506C, 0x787894, 0xA0A0B8, 0xC0C2D4, 0xDCDEEA, 0xF8F8FF];

impl ThemePalette {
    pub fn of(theme: LevelTheme) -> Self {
        let (cover, shade, haze) = match theme {
            LevelTheme::Meadow => (GRASS, 0x171624, 0x27456B),
            LevelTheme::Cavern => (MOSS, 0x0C0A1C, 0x181735),
            LevelTheme::Glacier => (SNOW, 0x0B1128, 0x14234A),
            LevelTheme::Desert => (SAND, 0x1F1024, 0x47234C),
            LevelTheme::Forge => (ASH, 0x140A10, 0x2A1119),
            LevelTheme::Coast => (DUNE_GRASS, 0x141C2C, 0x1E5478),
            LevelTheme::Autumn => (FALLEN_LEAVES, 0x181420, 0x384050),
            LevelTheme::Marsh => (SLIME, 0x0A1214, 0x162C2E),
            LevelTheme::City => (GRASS, 0x0E0C1E, 0x221E48),
            LevelTheme::Clouds => (GRASS, 0x1C1A34, 0x48509C),
            LevelTheme::Moon => (DUST, 0x08080F, 0x14142A),
        };
        let haze = rgb(haze);
        // Shadows take on the colour of the air, which ties the materials of one picture together.
        let ramp = |&material| {
            let Ramp(tones) = Ramp::new(tones(theme, material));
            Ramp(std::array::from_fn(|tone| mix(tones[tone], haze, 42 - 7 * tone as u8)))
        };
        Self {
            ramps: PieceMaterial::VARIANTS.iter().map(ramp).collect(),
            cover: Ramp::new(cover),
            shade: rgb(shade),
            haze,
        }
    }

    pub fn ramp(&self, material: PieceMaterial) -> &Ramp {
        &self.ramps[material as usize]
    }
}

fn tones(theme: LevelTheme, material: PieceMaterial) -> [u32; 7] {
    use {LevelTheme::*, PieceMaterial::*};
    match (material, theme) {
        (Earth, Cavern | Glacier | Marsh | Moon) => {
            [0x261826, 0x432A38, 0x623F47, 0x805652, 0x9E7160, 0xBC9174, 0xD9B792]
        }
        (Earth, _) => [0x2E1818, 0x502A1E, 0x744026, 0x955A2F, 0xB2763C, 0xCD9853, 0xE8C07C],
        (Rock, Meadow | Autumn | Coast | Clouds) => {
            [0x23222E, 0x403D4A, 0x5F5B64, 0x807A7C, 0xA19A94, 0xC2BBAC, 0xE4DFCA]
        }
        (Rock, Cavern) => [0x1E1632, 0x372A54, 0x524074, 0x6F5992, 0x8F77AE, 0xB29BCA, 0xD9C8E8],
        (Rock, Marsh) => [0x18201E, 0x303E3A, 0x485C54, 0x647A6E, 0x849A88, 0xA8BCA4, 0xD0E0C4],
        (Rock, Moon) => [0x1C1A28, 0x383648, 0x565468, 0x74728A, 0x9492A8, 0xB6B4C6, 0xDCDAE6],
        (Rock, Glacier | City) => [0x1A1E34, 0x303852, 0x485470, 0x63728D, 0x8192AA, 0xA4B5C6, 0xCCDAE2],
        (Rock, Desert) => [0x3A1622, 0x66282A, 0x924030, 0xB85E38, 0xD58148, 0xEAA764, 0xFAD192],
        (Rock, Forge) => [0x1E161E, 0x392C34, 0x56444A, 0x745E60, 0x947A76, 0xB69A8C, 0xDCC0A6],
        (Stone, Desert) => [0x4A2C2C, 0x7C5440, 0xA87E56, 0xC9A26C, 0xE0C088, 0xF1DAA8, 0xFFF2D0],
        (Stone, _) => [0x35303C, 0x5C5558, 0x857C74, 0xA89E8C, 0xC6BCA4, 0xE0D8BE, 0xF8F3DC],
        (Crystal, Glacier | Meadow | Clouds | Marsh) => {
            [0x2A1650, 0x482680, 0x6C3CB0, 0x945AD6, 0xB982EE, 0xDAB2FA, 0xF8EAFF]
        }
        (Crystal, _) => [0x420F48, 0x741A6C, 0xA82A88, 0xD647A0, 0xF274B8, 0xFFABD4, 0xFFE8F4],
        (Sand, _) => SAND,
        (Snow, _) => SNOW,
        (Leaves, Cavern | Glacier) => MOSS,
        (Leaves, Autumn) => FALLEN_LEAVES,
        (Leaves, Marsh) => SLIME,
        (Leaves, _) => GRASS,
        (Brick, _) => [0x30141C, 0x5C2226, 0x88322C, 0xAC4834, 0xC86642, 0xE08C5A, 0xF4B884],
        (Wood, _) => [0x301A14, 0x58321C, 0x804E26, 0xA66E34, 0xC58F48, 0xDEB266, 0xF4D896],
        (Ice, _) => [0x16356E, 0x215A9C, 0x3182C0, 0x4CA8DA, 0x78CAEA, 0xB0E8F6, 0xF0FEFF],
        (Gold, _) => [0x4A2410, 0x854814, 0xB87418, 0xE0A220, 0xF6CA36, 0xFFE870, 0xFFFCD0],
        (Steel, _) => [0x141C26, 0x2C3C4A, 0x485E6E, 0x688292, 0x8CA6B2, 0xB6CCD2, 0xEAF6F4],
    }
}
