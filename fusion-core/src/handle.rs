//! What every typed handle is made of, and how a failed read is told.

use std::any::Any;
use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::panic::Location;
use std::rc::Rc;

use crate::graph::{self, Body, Flags, MAX_NESTING, NodeId, Site, Unreadable};

/// Keeps a handle on its own thread.
pub(crate) type ThreadBound<T = ()> = PhantomData<*const T>;

/// The handle carries its site because the node is gone by the time that a message needs it.
#[derive(Clone, Copy)]
pub(crate) struct Handle {
    pub id: NodeId,
    pub made: Site,
}

impl Handle {
    #[track_caller]
    pub(crate) fn new(body: impl Body, flags: Flags) -> Self {
        Self { id: graph::create(Some(Rc::new(body)), flags), made: Location::caller() }
    }

    pub(crate) fn is_disposed(self) -> bool {
        !graph::with(|graph| graph.contains(self.id))
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn read(self, track: bool) -> Rc<dyn Body> {
        match graph::read_again(self.id, track) {
            Some(body) => body,
            None => self.pull(track),
        }
    }

    #[inline(never)]
    #[track_caller]
    fn pull(self, track: bool) -> Rc<dyn Body> {
        match graph::pull(self.id, track) {
            Ok(body) => body,
            Err(why) => self.unreadable(why),
        }
    }

    /// Calls `f` on the contents of this handle's own cell.
    #[inline]
    #[track_caller]
    pub(crate) fn lend<T, R>(self, cell: &RefCell<T>, f: impl FnOnce(&T) -> R) -> R {
        match cell.try_borrow() {
            Ok(value) => f(&value),
            Err(_) => self.misused("read inside its own `update`: use the closure's argument"),
        }
    }

    #[cold]
    #[track_caller]
    pub(crate) fn unreadable(self, why: Unreadable) -> ! {
        match why {
            Unreadable::Disposed => self
                .misused("read after its scope was disposed: make it in a scope that lives longer"),
            Unreadable::Cycle => self.misused("read while it was being computed: that is a cycle"),
            Unreadable::TooDeep => self.misused(&format!(
                "first read under {MAX_NESTING} other computeds: read the chain from its start"
            )),
        }
    }

    #[cold]
    #[track_caller]
    pub(crate) fn misused(self, how: &str) -> ! {
        panic!("at {}, the state made at {} was {how}", Location::caller(), self.made)
    }
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Handle {}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

#[inline]
pub(crate) fn downcast<B: Body>(body: &dyn Body) -> Option<&B> {
    (body as &dyn Any).downcast_ref()
}

/// The body of a node whose type its handle guarantees.
#[inline]
pub(crate) fn typed<B: Body>(body: &dyn Body) -> &B {
    downcast(body).expect("a handle has the type of its node")
}

/// Makes a handle `Copy`, `Eq`, `Hash` and `Debug` by identity, whatever its `T` is.
macro_rules! by_identity {
    ($name:ident, $($handle:ident).+) => {
        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.$($handle).+ == other.$($handle).+
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> std::hash::Hash for $name<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.$($handle).+.hash(state);
            }
        }

        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let handle = self.$($handle).+;
                write!(f, "{}({:?}, made at {})", stringify!($name), handle.id, handle.made)
            }
        }
    };
}
pub(crate) use by_identity;
