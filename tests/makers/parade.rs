use image::{Rgba, RgbaImage};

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
