//! The grid of animation cells in a picture.

use image::RgbaImage;
use lemmus_engine::Rect;

/// Lines in the colour of a picture's first pixel cut it into cells. A picture without them is one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    pub width: i32,
    pub height: i32,
    pub columns: u32,
    picture: Rect,
    /// How many cells each row has before its first absent one.
    row_lengths: Vec<u32>,
}

impl Cells {
    /// All of the picture's transparent pixels must be equal, as in those that [`crate::Tiles`] gives.
    pub fn find(picture: &RgbaImage) -> Self {
        let whole = Rect::new(0, 0, picture.width() as i32, picture.height() as i32);
        Self::grid(picture, whole).unwrap_or(Self {
            width: whole.width,
            height: whole.height,
            columns: 1,
            picture: whole,
            row_lengths: vec![1],
        })
    }

    fn grid(picture: &RgbaImage, whole: Rect) -> Option<Self> {
        let line_colour = picture.get_pixel_checked(0, 0)?;
        let is_line = |x, y| picture.get_pixel_checked(x, y) == Some(line_colour);
        if !is_line(1, 0) || !is_line(0, 1) || is_line(1, 1) {
            return None;
        }
        let width = (1..picture.width()).find(|&x| is_line(x, 1)).map_or(picture.width(), |x| x - 1);
        let height = (1..picture.height()).find(|&y| is_line(1, y)).map_or(picture.height(), |y| y - 1);
        let columns = ((picture.width() - 1) / (width + 1)).max(1);
        let rows = ((picture.height() - 1) / (height + 1)).max(1);
        let length_of = |row| {
            (0..columns).find(|column| is_line(1 + column * (width + 1), 1 + row * (height + 1))).unwrap_or(columns)
        };
        let (width, height, row_lengths) = (width as i32, height as i32, (0..rows).map(length_of).collect());
        (columns * rows > 1).then_some(Self { width, height, columns, picture: whole, row_lengths })
    }

    pub fn rows(&self) -> u32 {
        self.row_lengths.len() as u32
    }

    /// How many cells a row has before its first absent one.
    pub fn row_length(&self, row: u32) -> u32 {
        self.row_lengths.get(row as usize).copied().unwrap_or(0)
    }

    /// How many cells are present. There is always one.
    pub fn count(&self) -> u32 {
        self.row_lengths.iter().sum()
    }

    /// Where a cell is in the picture.
    pub fn cell(&self, column: u32, row: u32) -> Rect {
        if self.columns * self.rows() == 1 {
            return self.picture;
        }
        let (x, y) = (1 + column as i32 * (self.width + 1), 1 + row as i32 * (self.height + 1));
        Rect::new(x, y, self.width, self.height).intersection(self.picture)
    }

    /// The cells that are present, counted along the rows and then round again.
    pub fn nth(&self, number: u32) -> Rect {
        let (mut column, mut row) = (number % self.count(), 0);
        while column >= self.row_length(row) {
            column -= self.row_length(row);
            row += 1;
        }
        self.cell(column, row)
    }

    pub(crate) fn picture_pixels(&self) -> u64 {
        self.picture.pixel_count()
    }
}
