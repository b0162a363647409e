//! What games lend to levels that come without it, such as graphics.

use std::any::Any;
use std::sync::Arc;

/// Only the lineage that lends it knows what it is.
pub type Loan = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Debug, Default)]
pub struct Lenders(pub(crate) Vec<Loan>);

impl Lenders {
    /// Those of one type, in the order in which their games were added.
    pub fn all<T: Any>(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(|loan| loan.downcast_ref())
    }
}
