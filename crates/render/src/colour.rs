//! Colours, and how they mix.

/// Red, green, blue and alpha, in sRGB and not premultiplied.
pub type Colour = [u8; 4];

pub const CLEAR: Colour = [0; 4];
pub const BLACK: Colour = rgb(0x000000);
pub const WHITE: Colour = rgb(0xFFFFFF);

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue, u8::MAX]
}

pub const fn with_alpha([red, green, blue, _]: Colour, alpha: u8) -> Colour {
    [red, green, blue, alpha]
}

pub const fn is_clear(colour: Colour) -> bool {
    colour[3] == 0
}

/// Goes from one colour to another as `amount` goes from 0 to 255.
#[inline]
pub const fn mix(from: Colour, to: Colour, amount: u8) -> Colour {
    let ([red, green, blue, alpha], [to_red, to_green, to_blue, to_alpha]) = (from, to);
    [
        mix_channel(red, to_red, amount),
        mix_channel(green, to_green, amount),
        mix_channel(blue, to_blue, amount),
        mix_channel(alpha, to_alpha, amount),
    ]
}

#[inline]
pub const fn mix_channel(from: u8, to: u8, amount: u8) -> u8 {
    ((from as u16 * (255 - amount as u16) + to as u16 * amount as u16 + 127) / 255) as u8
}

/// Lays one colour on another, which should be opaque or clear.
#[inline]
pub fn over(top: Colour, under: Colour) -> Colour {
    match top[3] {
        0 => under,
        u8::MAX => top,
        _ if is_clear(under) => top,
        alpha => mix(under, with_alpha(top, u8::MAX), alpha),
    }
}

/// How light a colour looks, from 0 to 255.
pub fn brightness([red, green, blue, _]: Colour) -> u8 {
    ((u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8) as u8
}
