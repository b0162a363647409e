//! Pixels of alpha or of colour, so that play and art share one way to put pieces together.

use lemmus_render::colour::{self, Colour, mix_channel};

/// Play needs only a pixel's alpha, which is a `u8`. Art needs its [`Colour`].
pub trait Pixel: Copy + Default {
    fn alpha(self) -> u8;

    fn with_alpha(self, alpha: u8) -> Self;

    /// Either may be translucent.
    fn over(self, under: Self) -> Self;

    fn erased_by(self, eraser: Self) -> Self {
        self.with_alpha(mix_channel(self.alpha(), 0, eraser.alpha()))
    }
}

impl Pixel for u8 {
    fn alpha(self) -> u8 {
        self
    }

    fn with_alpha(self, alpha: u8) -> Self {
        alpha
    }

    fn over(self, under: Self) -> Self {
        mix_channel(under, 255, self)
    }
}

impl Pixel for Colour {
    fn alpha(self) -> u8 {
        self[3]
    }

    fn with_alpha(self, alpha: u8) -> Self {
        colour::with_alpha(self, alpha)
    }

    fn over(self, under: Self) -> Self {
        match self.alpha() {
            0 => under,
            255 => self,
            top => {
                let both = top.over(under.alpha());
                let share = (u16::from(top) * 255 / u16::from(both)) as u8;
                colour::mix(under, self, share).with_alpha(both)
            }
        }
    }
}
