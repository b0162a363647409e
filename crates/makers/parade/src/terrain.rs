//! A page as terrain, in lemmings' pixels.

use lemmus_crowd::SolidMap;

/// A pixel with this much alpha is solid. It is under half, so that thin strokes of letters count.
const SOLID_ALPHA: u8 = 96;
/// Lemmings stride over slots this narrow, such as those between letters.
const WIDEST_BRIDGED: usize = 4;
pub(crate) const BODY_HEIGHT: i16 = 10;

pub struct PageTerrain {
    pub(crate) map: SolidMap,
    /// Every place where a lemming can stand upright.
    pub(crate) ledges: Vec<(i16, i16)>,
    /// For each column, its lowest ledge.
    lowest: Vec<Option<i16>>,
}

impl PageTerrain {
    /// Takes the alpha of each pixel, in rows from the top.
    pub fn new(width: u16, alpha: &[u8]) -> Self {
        let row_length = usize::from(width).max(1);
        let mut solid: Vec<bool> = alpha.iter().map(|&alpha| alpha >= SOLID_ALPHA).collect();
        for row in solid.chunks_mut(row_length) {
            bridge_slots(row);
        }
        let height = u16::try_from(alpha.len() / row_length).unwrap_or(u16::MAX);
        let map = SolidMap::from_fn(width, height, |x, y| solid[y as usize * row_length + x as usize]);

        let (mut ledges, mut lowest) = (Vec::new(), vec![None; map.width() as usize]);
        for (x, lowest) in (0..).zip(&mut lowest) {
            let mut headroom = BODY_HEIGHT;
            for y in 0..map.height() {
                if map.is_solid(x, y) && headroom >= BODY_HEIGHT {
                    ledges.push((x, y));
                    *lowest = Some(y);
                }
                headroom = if map.is_solid(x, y) { 0 } else { headroom + 1 };
            }
        }
        Self { map, ledges, lowest }
    }

    pub(crate) fn has_ledge_below(&self, x: i16, y: i16) -> bool {
        self.lowest.get(x as usize).copied().flatten().is_some_and(|lowest| y <= lowest)
    }

    /// Whether a lemming here touches nothing.
    pub(crate) fn is_open_air(&self, x: i16, y: i16) -> bool {
        !(0..BODY_HEIGHT).any(|up| self.map.is_solid(x, y.saturating_sub(up)))
    }
}

fn bridge_slots(row: &mut [bool]) {
    let mut last_solid = None;
    for x in 0..row.len() {
        if row[x]
            && let Some(last) = last_solid.replace(x)
            && x - last <= WIDEST_BRIDGED + 1
        {
            row[last..x].fill(true);
        }
    }
}
