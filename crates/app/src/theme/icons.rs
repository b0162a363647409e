//! Small pictures for buttons, drawn with one word a row.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

pub const PLAY: Icon = Icon("##..... ####... #####.. ######. ####### ######. #####.. ####... ##.....");
pub const PAUSE: Icon = Icon("###..### ###..### ###..### ###..### ###..### ###..### ###..### ###..### ###..###");
pub const FAST: Icon =
    Icon("#....#.... ##...##... ###..###.. ####.####. ########## ####.####. ###..###.. ##...##... #....#....");
pub const TURBO: Icon =
    Icon("#...#...#... ##..##..##.. ###.###.###. ############ ###.###.###. ##..##..##.. #...#...#...");
pub const REWIND: Icon =
    Icon("....#....# ...##...## ..###..### .####.#### ########## .####.#### ..###..### ...##...## ....#....#");
pub const STEP_BACK: Icon = Icon("...#.## ..##.## .###.## ####.## .###.## ..##.## ...#.##");
pub const STEP_FORWARD: Icon = Icon("##.#... ##.##.. ##.###. ##.#### ##.###. ##.##.. ##.#...");
pub const RESTART: Icon =
    Icon("#..####.. ########. ###...### ####...## .......## .......## .##...### .#######. ...####..");
pub const UNDO: Icon =
    Icon("..#...... .##...... #######.. ########. .##...### ..#....## ......### ..######. ..#####..");
pub const INSERT: Icon = Icon("..#####.. ...###... ....#.... ......... ##.###.## ##.###.## ##.###.## ##.###.##");
pub const LIST: Icon = Icon("##.###### ##.###### ......... ##.###### ##.###### ......... ##.###### ##.######");
pub const MENU: Icon = Icon("######### ######### ......... ######### ######### ......... ######### #########");
pub const LEFT: Icon = Icon("...#..... ..##..... .######## ######### .######## ..##..... ...#.....");
pub const RIGHT: Icon = Icon(".....#... .....##.. ########. ######### ########. .....##.. .....#...");
pub const WALKER: Icon = Icon("...##.. ...##.. ....... .####.. #.##.## ..##... ..###.. .##.##. ##...##");
pub const RULER: Icon = Icon("####### ##..... ####... ##..... #####.. ##..... ####... ##..... #######");
pub const EYE: Icon = Icon("...#####... .##.....##. #...###...# #...###...# #...###...# .##.....##. ...#####...");
pub const LENS: Icon =
    Icon(".####.... ##..##... #....#... #....#... ##..##... .######.. .....###. ......### .......##");
pub const BULB: Icon = Icon("..###.. .#####. ####### ####### ####### .#####. ..###.. ....... ..###..");
pub const NUKE: Icon =
    Icon("..#####.. .#######. ######### .#######. ...###... .#.###.#. ...###... ..#####.. #########");
pub const SKULL: Icon = Icon(".#####. ####### #..#..# #..#..# ####### .#####. .#.#.#.");
pub const PLUS: Icon = Icon("..##.. ..##.. ###### ###### ..##.. ..##..");
pub const MINUS: Icon = Icon("###### ######");
pub const CROSS: Icon = Icon("##...## ###.### .#####. ..###.. .#####. ###.### ##...##");
pub const TICK: Icon = Icon(".......## ......### ##...###. ###.###.. .#####... ..###.... ...#.....");
pub const STAR: Icon =
    Icon("....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#.");
pub const CUP: Icon =
    Icon("..#######.. ########### #.#######.# #.#######.# .#########. ...#####... .....#..... .....#..... ...#####...");
pub const EMPTY_CUP: Icon =
    Icon("..#######.. ###.....### #.#.....#.# #.#.....#.# .###...###. ....###.... .....#..... .....#..... ...#####...");
pub const UNSKILLED: Icon =
    Icon("...##...... ...##...### ........#.# .####...#.# #.##.##.#.# ..##....### ..###...... .##.##..... ##...##....");
pub const HOME: Icon =
    Icon("....#.... ...###... ..#####.. .#######. ######### .#######. .##...##. .##...##. .##...##.");
pub const CLOCK: Icon = Icon("####### .#...#. .#####. ..###.. ...#... ..#.#.. .#.#.#. .#####. #######");
pub const HATCH: Icon = Icon("######### ######### ##.....## ##..#..## #...#...# ..#####.. ...###... ....#....");
pub const REDO: Icon =
    Icon("......#.. ......##. ..####### .######## ###...##. ##....#.. ###...... .######.. ..#####..");
pub const DISK: Icon =
    Icon("########. ##...#.## ##...#.## ######### ######### #.......# #.......# #.......# #########");
pub const POINTER: Icon = Icon("#...... ##..... ###.... ####... #####.. ######. ####### ####... #..##.. ...##..");
pub const RECTANGLE: Icon = Icon("########### ########### ########### ########### ########### ########### ###########");
pub const ELLIPSE: Icon = Icon("...#####... .#########. ########### ########### ########### .#########. ...#####...");
pub const POLYGON: Icon = Icon("...#....... ..###...... ..####..#.. .########.. .#########. ##########. ###########");
pub const LINE: Icon = Icon(".........## ...##...### ..####.###. .###.####.. ###...##... ##.........");
pub const GRID: Icon =
    Icon("..#...#.. ..#...#.. ######### ..#...#.. ..#...#.. ..#...#.. ######### ..#...#.. ..#...#..");
pub const FIT: Icon = Icon("###.....### #.........# #.........# ........... #.........# #.........# ###.....###");

impl Icon {
    /// In dots.
    pub fn size(self) -> Vec2 {
        vec2(self.0.find(' ').unwrap_or(0) as f32, self.0.split(' ').count() as f32)
    }

    /// Paints with dots of about `dot` points, each a whole number of display pixels.
    pub fn paint(self, painter: &Painter, centre: Pos2, dot: f32, colour: Color32) {
        let scale = painter.pixels_per_point();
        let dot = (dot * scale).round().max(1.0) / scale;
        let corner = (centre - self.size() * dot / 2.0).round_to_pixels(scale);
        let mut mesh = Mesh::default();
        for (y, row) in self.0.split(' ').enumerate() {
            for (x, _) in row.match_indices('#') {
                let at = corner + vec2(x as f32, y as f32) * dot;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(dot)), colour);
            }
        }
        painter.add(mesh);
    }
}
