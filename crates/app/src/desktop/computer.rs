//! The places on a computer where games are usually installed.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, UserDirs};

/// The most folders that one `*` stands for.
const MOST_MATCHES: usize = 200;

/// Each place has the number of folders of any name that are entered below it. Every system's places are tried
/// everywhere, as one that is not there costs next to nothing.
type Places = &'static [(&'static str, usize)];

const ON_A_DRIVE: Places = &[
    ("", 0),
    ("usr/share", 0),
    ("usr/local/share", 0),
    ("usr/local/games", 1),
    ("opt", 1),
    ("opt/homebrew/share", 0),
    ("run/current-system/sw/share", 0),
    ("var/lib/flatpak/app/*/current/active/files/share", 0),
    ("snap/*/current/usr/share", 0),
    ("Applications", 0),
    ("Program Files", 1),
    ("Program Files (x86)", 1),
];

const IN_A_HOME: Places = &[
    ("", 0),
    ("Downloads", 2),
    ("Desktop", 2),
    ("Documents", 1),
    ("Applications", 0),
    ("AppData/Local/Programs", 1),
    ("scoop/apps", 0),
    (".nix-profile/share", 0),
    (".dosbox", 2),
    (".dosemu/drive_c", 2),
    (".config/dosbox/drives", 2),
    ("RetroPie/roms/pc", 2),
];

const AMONG_DATA: Places = &[("", 0), ("flatpak/app/*/current/active/files/share", 0)];

const WINE_PREFIXES: &[&str] = &[
    ".wine",
    ".local/share/wineprefixes/*",
    ".local/share/bottles/bottles/*",
    ".var/app/*/data/bottles/bottles/*",
    ".var/app/*/data/wine",
    ".PlayOnLinux/wineprefix/*",
    ".cxoffice/*",
    "Games/*",
    "Library/Application Support/CrossOver/Bottles/*",
    "Library/Containers/com.isaacmarovitz.Whisky/Bottles/*",
];

/// What Flatpak and Snap give each program in place of the user's folder for data.
const SANDBOXED_DATA: &[&str] = &[".var/app/*/data", "snap/*/current/.local/share"];

/// Nothing outside these folders is looked at, but for where their links lead.
#[derive(Clone, Debug)]
pub struct Computer {
    /// `/`, or Windows's drives.
    pub drives: Vec<PathBuf>,
    pub home: PathBuf,
    /// Where programs keep the user's data.
    pub data: PathBuf,
    /// The user's downloads, desktop and documents, which may have been moved or have names in another language.
    pub user_folders: Vec<PathBuf>,
    pub wine_prefix: Option<PathBuf>,
}

impl Computer {
    /// The one that this program runs on. `None` for a user with no home.
    pub(super) fn this() -> Option<Self> {
        let (user, base) = (UserDirs::new()?, BaseDirs::new()?);
        let user_folders = [user.download_dir(), user.desktop_dir(), user.document_dir()].into_iter().flatten();
        Some(Self {
            drives: if cfg!(windows) { vec![r"C:\".into(), r"D:\".into()] } else { vec!["/".into()] },
            home: user.home_dir().into(),
            data: base.data_dir().into(),
            user_folders: user_folders.map(Into::into).collect(),
            wine_prefix: std::env::var_os("WINEPREFIX").map(Into::into),
        })
    }

    pub(super) fn data_folders(&self) -> Vec<PathBuf> {
        let sandboxed = SANDBOXED_DATA.iter().flat_map(|pattern| matches(&self.home, pattern));
        [self.data.clone()].into_iter().chain(sandboxed).collect()
    }

    /// The folders to search, each with the number of folders of any name to enter below it.
    pub(super) fn places(&self) -> Vec<(PathBuf, usize)> {
        let prefixes = WINE_PREFIXES.iter().flat_map(|pattern| matches(&self.home, pattern));
        let prefixes = prefixes.chain(self.wine_prefix.clone());
        let wine_drives: Vec<_> = prefixes.flat_map(|prefix| matches(&prefix, "drive_c")).collect();
        let wine_homes: Vec<_> = wine_drives.iter().flat_map(|drive| matches(drive, "users/*")).collect();

        let mut tops = vec![(&self.home, IN_A_HOME), (&self.data, AMONG_DATA)];
        tops.extend(self.drives.iter().chain(&wine_drives).map(|drive| (drive, ON_A_DRIVE)));
        tops.extend(wine_homes.iter().map(|home| (home, IN_A_HOME)));
        let mut places: Vec<_> = self.user_folders.iter().map(|folder| (folder.clone(), 2)).collect();
        for (top, below) in tops {
            for &(pattern, depth) in below {
                places.extend(matches(top, pattern).into_iter().map(|folder| (folder, depth)));
            }
        }
        places
    }
}

/// The folders at a path, in which `*` stands for any name.
fn matches(top: &Path, pattern: &str) -> Vec<PathBuf> {
    let mut found = vec![top.to_owned()];
    for part in pattern.split_terminator('/') {
        found = match part {
            "*" => {
                let entries = found.iter().flat_map(fs::read_dir).flatten().flatten();
                entries.take(MOST_MATCHES).map(|entry| entry.path()).collect()
            }
            _ => found.iter().map(|folder| folder.join(part)).collect(),
        };
    }
    found.retain(|path| path.is_dir());
    found.sort();
    found
}
