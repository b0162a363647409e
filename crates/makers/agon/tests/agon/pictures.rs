use image::{Rgba, RgbaImage};
use lemmus_agon::{bitmap, map, mask};

/// `.` is magenta, `#` white, `0` black, `_` transparent white, and `d` a very dark blue.
fn picture(rows: &[&str]) -> RgbaImage {
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| match rows[y as usize].as_bytes()[x as usize] {
        b'.' => Rgba([255, 0, 255, 255]),
        b'#' => Rgba([255; 4]),
        b'0' => Rgba([0, 0, 0, 255]),
        b'_' => Rgba([255, 255, 255, 0]),
        _ => Rgba([0, 0, 1, 255]),
    })
}

#[test]
fn a_map_has_its_leftmost_pixel_in_bit_0_and_whole_bytes_to_a_row() {
    assert_eq!(map::from_picture(&picture(&["#0_d0000#0", "0000000#0#"])), [0b1001, 0b01, 0b1000_0000, 0b10]);
}

#[test]
fn a_bitmap_keeps_the_top_two_bits_of_each_channel() {
    assert_eq!(bitmap::whole(&RgbaImage::from_pixel(1, 1, Rgba([63, 64, 191, 192]))), [0b11_10_01_00]);
}

#[test]
fn cells_run_along_the_rows_and_are_empty_beyond_the_sheet() {
    let cells: Vec<_> = bitmap::cells(&picture(&["#0#", ".#0"]), 2, 1).collect();
    assert_eq!(cells, [[0xFF, 0xC0], [0xFF, 0], [0, 0xFF], [0xC0, 0]]);
}

#[test]
fn a_mask_holds_its_shape_at_eight_shifts() {
    let bytes = mask::from_picture(&picture(&["......", ".#####", ".##.##", ".#####"])).unwrap();
    assert_eq!(bytes[..9], [25, 0, 2, 0, 2, 1, 0xC0, 0xFF, 0xC0]);
    let shifts: Vec<u16> = bytes[9..].as_chunks().0.iter().map(|&row| !u16::from_le_bytes(row)).collect();
    assert_eq!(shifts, [5, 10, 20, 40, 80, 160, 320, 640]);
}

#[test]
fn a_mask_needs_a_whole_frame_and_a_length_that_fits_its_header() {
    assert_eq!(mask::from_picture(&picture(&["..", "._"])), Err(mask::Error::NoShape));
    assert_eq!(mask::from_picture(&picture(&["###", "##.", "###"])), Err(mask::Error::BrokenFrame { x: 2, y: 1 }));
    let square = |side| mask::from_picture(&RgbaImage::from_pixel(side + 2, side + 2, Rgba([255; 4])));
    assert!(square(mask::MAX_SIDE).unwrap().len() <= u16::MAX.into());
    assert!(matches!(square(mask::MAX_SIDE + 1), Err(mask::Error::TooLarge { .. })));
}
