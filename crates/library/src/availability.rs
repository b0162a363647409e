//! Where a player gets a family's games, and how an installed one is told from other folders.

#[derive(Clone, Copy, Debug)]
pub struct Availability {
    pub price: Price,
    /// Its makers' page on the web.
    pub page: Option<&'static str>,
    /// A folder or zip with one of these in its name may lead to a game. All names here are in lower case.
    pub name_parts: &'static [&'static str],
    /// A game's folder has all the names of one of these lists at its top. That is far quicker to test than
    /// [`crate::Lineage::games_in`], which has the last word.
    pub signs: &'static [&'static [&'static str]],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Free,
    /// The full games were sold, and their demos given away.
    FreeDemos,
}
