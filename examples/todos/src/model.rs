//! The data, which knows nothing of views.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, PartialEq)]
pub(crate) struct Todo {
    pub id: u64,
    pub title: String,
    pub done: bool,
}

impl Todo {
    /// `None` if the title is blank.
    pub(crate) fn new(title: &str) -> Option<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (id, title) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), title.trim());
        (!title.is_empty()).then(|| Self { id, title: title.into(), done: false })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filter {
    All,
    Active,
    Done,
}

impl Filter {
    pub(crate) fn admits(self, todo: &Todo) -> bool {
        match self {
            Self::All => true,
            Self::Active => !todo.done,
            Self::Done => todo.done,
        }
    }

    pub(crate) fn count(self, todos: &[Todo]) -> usize {
        todos.iter().filter(|todo| self.admits(todo)).count()
    }
}
