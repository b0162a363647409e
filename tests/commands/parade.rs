use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgba, RgbaImage};
use lemmus_parade::publish::SpriteSet;
use lemmus_parade::{March, PixelBuffer};

use crate::desk::Desk;

#[test]
fn the_parade_replaces_its_own_page_and_no_other() {
    let desk = Desk::new();
    desk.succeed("parade -o site");
    desk.succeed("parade -o site --lemmings 7 --scales 4 --seed 1");
    assert!(desk.text("site/index.html").contains(r#"<lemmus-parade lemmings="7" scales="4-4" seed="1">"#));
    assert!(desk.text("site/lemmus-parade.js").contains(r#""name":"walker""#));

    desk.write("site/index.html", "mine");
    desk.refuse("parade -o site", "is another page");
    assert_eq!(desk.text("site/index.html"), "mine");
}

#[test]
fn the_parade_takes_sprites_from_the_pipeline() {
    let desk = Desk::new();
    RgbaImage::from_pixel(16, 4, Rgba([95, 99, 255, 255])).save(desk.path("slab.png")).unwrap();
    desk.succeed("sprites build slab.png -o art");
    desk.succeed("parade -o site --sprites art");
    assert!(desk.text("site/lemmus-parade.js").contains(r#""frames":[[["cl",0,16,0],"#));
    desk.succeed("parade -o slabs.GIF --sprites art --size 64x32 --ticks 2");
    assert_eq!(image::load_from_memory(&desk.read("slabs.GIF").unwrap()).unwrap().width(), 64);
}

#[test]
fn a_gif_shows_the_march_of_its_seed() {
    let desk = Desk::new();
    desk.succeed("parade -o a.gif --lemmings 8 --scales 1-3 --seed 7 --size 200x100 --ticks 3");
    let decoder = GifDecoder::new(Cursor::new(desk.read("a.gif").unwrap())).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 3);

    let mut canvas = PixelBuffer::new(200, 100);
    let mut march = March::new(SpriteSet::default().animations(), 8, 1..=3, 7, canvas.size());
    for frame in frames {
        march.draw(&mut canvas);
        let (empty, drawn): (Vec<_>, Vec<_>) =
            canvas.pixels().iter().zip(frame.buffer().pixels()).partition(|(wanted, _)| wanted[3] == 0);
        assert!(drawn.len() > 500 && drawn.iter().all(|(wanted, shown)| **wanted == shown.0));
        assert!(empty.iter().all(|(_, shown)| *shown == empty[0].1));
        march.tick();
    }
}
