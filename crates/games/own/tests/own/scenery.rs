//! The painting of our own levels.

use lemmus_library::document::{LevelTheme, PieceMaterial};
use lemmus_own::scenery::paint;
use lemmus_render::colour::{Colour, is_clear};
use strum::VariantArray;

use crate::{level, png};

fn brightness([red, green, blue, _]: Colour) -> i32 {
    (3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue)) / 10
}

#[test]
fn terrain_is_painted_exactly_where_it_is_solid() {
    for (theme, width) in LevelTheme::VARIANTS.iter().zip([16, 17, 130, 200, 1584, 161, 163, 160, 160, 165, 333]) {
        let pieces = PieceMaterial::VARIANTS.iter().zip((-8..).step_by(14)).map(|(material, x)| {
            let material = material.name();
            format!(
                "{{ ellipse = [{x}, 90, 20, 90], material = '{material}', rough = 16 }},
                 {{ rect = [{x}, -1, 1, 30], material = '{material}', rough = 9 }},
                 {{ rect = [{x}, 50, 9, 9], material = '{material}', mode = 'behind' }},"
            )
        });
        let (theme, pieces) = (theme.name(), pieces.collect::<String>());
        let more = match width {
            17 => "height = 17",
            161 | 165 => "physics = 'lix'\nheight = 171",
            163 => "physics = 'lix'\nwraps-x = true\nwraps-y = true",
            _ => "",
        };
        let level = level(&format!("theme = '{theme}'\nwidth = {width}\n{more}\nterrain = [{pieces}]"));
        let (scenery, solid) = (paint(&level), lemmus_own::start(&level).terrain().solid().clone());
        for (x, y) in (0..width).flat_map(|x| (0..level.bounds().height).map(move |y| (x, y))) {
            assert_eq!(!is_clear(scenery.terrain.get(x, y)), solid.get(x, y), "{theme} at {x},{y}");
            assert_eq!(scenery.backdrop.get(x, y)[3], u8::MAX, "{theme} at {x},{y}");
        }
    }
}

#[test]
fn every_material_has_a_texture_and_is_brighter_than_a_tunnel_in_it() {
    for (theme, material) in
        LevelTheme::VARIANTS.iter().flat_map(|theme| PieceMaterial::VARIANTS.iter().map(move |each| (theme, each)))
    {
        let (theme, material) = (theme.name(), material.name());
        let block = format!("terrain = [{{ rect = [0, 0, 48, 160], material = '{material}' }}]");
        let scenery = paint(&level(&format!("theme = '{theme}'\nwidth = 48\n{block}")));
        let [ground, tunnel] = [&scenery.terrain, &scenery.backdrop]
            .map(|picture| picture.pixels().iter().copied().map(brightness).sum::<i32>() / (48 * 160));
        assert!(ground > tunnel + 25, "{material} in {theme}: {ground} against {tunnel}");
        assert!(scenery.terrain.pixels().iter().any(|&pixel| pixel != scenery.terrain.get(0, 0)), "{material}");
    }
}

#[test]
fn a_picture_keeps_its_colours_unless_it_names_a_material() {
    let red = [200, 10, 20, 255];
    let text = "version = 1\nterrain = [{ picture = 'a', at = [5, 6] }, { picture = 'a', material = 'ice' }]";
    let terrain = paint(&lemmus_own::parse_with(text.as_bytes(), &|_| Ok(png(&[red]))).unwrap()).terrain;
    assert_eq!(terrain.get(5, 6), red);
    let ice = paint(&level("terrain = [{ rect = [0, 0, 1, 1], material = 'ice' }]")).terrain;
    assert_eq!(terrain.get(0, 0), ice.get(0, 0));
}
