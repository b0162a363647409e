//! The rules for whoever writes a DAT file, checked with none of the program's own code.

/// The unpacked sections. It panics at anything that a reader may refuse or that the original files never do.
pub fn sections(mut file: &[u8]) -> Vec<Vec<u8>> {
    let mut sections = Vec::new();
    while !file.is_empty() {
        let word = |at: usize| usize::from(file[at]) * 256 + usize::from(file[at + 1]);
        assert_eq!((word(2), word(6)), (0, 0), "the unused words are zero");
        assert!(file[0] <= 7, "the count of bits is from 0 to 7");
        let payload = &file[10..word(8)];
        assert_eq!(payload.iter().fold(0, |sum, byte| sum ^ byte), file[1], "the checksum");
        sections.push(unpacked(payload, file[0], word(4)));
        file = &file[word(8)..];
    }
    sections
}

fn unpacked(payload: &[u8], bits_in_last_byte: u8, size: usize) -> Vec<u8> {
    assert_eq!(payload[payload.len() - 1] >> bits_in_last_byte, 0, "the unused bits are zero");
    let widths = std::iter::once(bits_in_last_byte).chain(std::iter::repeat(8));
    let mut bits = payload.iter().rev().zip(widths).flat_map(|(&byte, width)| (0..width).map(move |it| byte >> it & 1));
    let mut field =
        |width| (0..width).fold(0, |value, _| value * 2 + usize::from(bits.next().expect("the stream runs out")));
    let (mut output, mut unfilled) = (vec![0; size], size);
    while unfilled > 0 {
        let mut code = field(2);
        if code >= 2 {
            code = code * 2 + field(1);
        }
        let (count, offset) = match code {
            0b00 => (field(3) + 1, None),
            0b111 => (field(8) + 9, None),
            0b01 => (2, Some(field(8))),
            0b100 => (3, Some(field(9))),
            0b101 => (4, Some(field(10))),
            _ => (field(8) + 1, Some(field(12))),
        };
        assert!(count <= unfilled, "a code overfills the output");
        for at in (unfilled - count..unfilled).rev() {
            output[at] = offset.map_or_else(|| field(8) as u8, |offset| output[at + offset + 1]);
        }
        unfilled -= count;
    }
    assert_eq!(bits.count(), 0, "the stream is used up exactly");
    output
}

#[test]
#[should_panic = "used up exactly"]
fn a_byte_too_many_is_seen() {
    assert_eq!(sections(&[2, 0xAA, 0, 0, 0, 6, 0, 0, 0, 15, 0x80, 0x2C, 0x12, 0x14, 0]), [b"ABABAB"]);
    sections(&[2, 0xAA, 0, 0, 0, 6, 0, 0, 0, 16, 0, 0x80, 0x2C, 0x12, 0x14, 0]);
}
