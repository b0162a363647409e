//! Numbering a picture's colours, exactly if they are few enough.

use rustc_hash::FxHashMap;

use crate::Colour;

pub struct Palette {
    pub colours: Vec<Colour>,
    indices: FxHashMap<Colour, u8>,
}

/// A colour, and how much it matters.
type Swatch = (Colour, u64);

impl Palette {
    /// `None` if there are more than `most` colours, which is at most 256.
    pub fn exact(pixels: impl Iterator<Item = Colour>, most: usize) -> Option<Self> {
        let swatches = swatches(pixels);
        (swatches.len() <= most).then(|| Self::of_groups(swatches.chunks(1)))
    }

    /// Merges near colours if there are more than `most`, by halving the most varied group until there are enough.
    pub fn nearest(pixels: impl Iterator<Item = Colour>, most: usize) -> Self {
        let mut swatches = swatches(pixels);
        if swatches.len() <= most {
            return Self::of_groups(swatches.chunks(1));
        }
        let mut groups = vec![SwatchGroup::new(&mut swatches)];
        while groups.len() < most {
            let Some(widest) = (0..groups.len()).max_by_key(|&index| groups[index].spread) else { break };
            let halves = groups.swap_remove(widest).split();
            groups.extend(halves);
        }
        Self::of_groups(groups.iter().map(|group| &*group.swatches))
    }

    /// Numbers pixels whose colours the palette was made from.
    pub fn indexer(&self) -> impl FnMut(Colour) -> u8 {
        let mut last = None;
        move |colour| match last {
            Some((same, index)) if same == colour => index,
            _ => last.insert((colour, self.indices[&colour])).1,
        }
    }

    /// Three bytes a colour.
    pub fn to_rgb(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    fn of_groups<'a>(groups: impl Iterator<Item = &'a [Swatch]>) -> Self {
        let mut palette = Self { colours: Vec::new(), indices: FxHashMap::default() };
        for (group, index) in groups.zip(0..=u8::MAX) {
            palette.colours.push(mean(group));
            palette.indices.extend(group.iter().map(|&(colour, _)| (colour, index)));
        }
        palette
    }
}

/// Each colour once, in order. Its weight grows slowly with its count, so that a wide sky does not take all the
/// palette from a small lemming.
fn swatches(pixels: impl Iterator<Item = Colour>) -> Vec<Swatch> {
    let (mut runs, mut last) = (FxHashMap::<Colour, u64>::default(), None);
    for colour in pixels {
        if last.replace(colour) != Some(colour) {
            *runs.entry(colour).or_default() += 1;
        }
    }
    let mut swatches: Vec<_> = runs.into_iter().map(|(colour, runs)| (colour, runs.isqrt())).collect();
    swatches.sort_unstable();
    swatches
}

fn mean(swatches: &[Swatch]) -> Colour {
    let total: u64 = swatches.iter().map(|(_, weight)| weight).sum();
    std::array::from_fn(|channel| {
        let sum: u64 = swatches.iter().map(|(colour, weight)| u64::from(colour[channel]) * weight).sum();
        ((sum + total / 2) / total) as u8
    })
}

struct SwatchGroup<'a> {
    swatches: &'a mut [Swatch],
    /// The channel in which the colours differ most, and the weighted sum of their squared distances from its mean.
    channel: usize,
    spread: u64,
}

impl<'a> SwatchGroup<'a> {
    fn new(swatches: &'a mut [Swatch]) -> Self {
        let mean = mean(swatches);
        let spread_in = |channel: usize| {
            let error = |(colour, weight): &Swatch| u64::from(colour[channel].abs_diff(mean[channel])).pow(2) * weight;
            (swatches.iter().map(error).sum(), channel)
        };
        let (spread, channel) = spread_in(0).max(spread_in(1)).max(spread_in(2));
        Self { swatches, channel, spread }
    }

    fn split(self) -> [Self; 2] {
        let Self { swatches, channel, .. } = self;
        let middle = mean(swatches)[channel];
        swatches.sort_by_key(|(colour, _)| colour[channel]);
        let cut = swatches.partition_point(|(colour, _)| colour[channel] < middle).clamp(1, swatches.len() - 1);
        <[_; 2]>::from(swatches.split_at_mut(cut)).map(Self::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_colours_are_merged_with_their_neighbours() {
        let ramp = (0..=255).flat_map(|red| [0, 200].map(|green| [red, green, 50, 255]));
        let palette = Palette::nearest(ramp.clone(), 255);
        let mut index_of = palette.indexer();
        assert_eq!(palette.colours.len(), 255);
        for colour in ramp {
            let shown = palette.colours[usize::from(index_of(colour))];
            assert!(colour[0].abs_diff(shown[0]) <= 2 && colour[1..] == shown[1..], "{colour:?} became {shown:?}");
        }
    }
}
