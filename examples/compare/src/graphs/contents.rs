//! The same workloads in Fusion and alien-signals, with other contents than integers in every node.

use super::{Graph, Lap, Library, see, seen};

/// A number in a form that has no inline copy in Fusion's graph.
trait Content: Clone + PartialEq + 'static {
    fn new(number: i64) -> Self;
    fn number(&self) -> i64;
}

impl Content for i64 {
    fn new(number: i64) -> Self {
        number
    }

    fn number(&self) -> i64 {
        *self
    }
}

#[derive(Clone, PartialEq)]
struct Record {
    number: i64,
    position: (f32, f32),
    is_selected: bool,
}

impl Content for Record {
    fn new(number: i64) -> Self {
        Self { number, position: (1.0, 2.0), is_selected: true }
    }

    fn number(&self) -> i64 {
        self.number
    }
}

impl Content for String {
    fn new(number: i64) -> Self {
        number.to_string()
    }

    fn number(&self) -> i64 {
        self.parse().expect("the string holds a number")
    }
}

/// Defines a module of workloads whose sources and derived state hold a `Content`.
macro_rules! workloads {
    ($module:ident, $library:ident, $content:ty, $source:ty, $computed:ty, $derive:expr, $read:expr) => {
        mod $module {
            use super::super::$library::{NAME, batch, list, scoped, settle, watch};
            use super::Content;

            #[derive(Clone, Copy)]
            struct Source($source);

            #[derive(Clone, Copy)]
            struct Derived($computed);

            impl Source {
                fn get(self) -> i64 {
                    $read(self.0)
                }

                fn set(self, number: i64) {
                    self.0.set(<$content as Content>::new(number));
                }
            }

            impl Derived {
                fn get(self) -> i64 {
                    $read(self.0)
                }
            }

            fn source(number: i64) -> Source {
                Source(<$source>::new(<$content as Content>::new(number)))
            }

            fn derived(compute: impl Fn() -> i64 + 'static) -> Derived {
                Derived($derive(move || <$content as Content>::new(compute())))
            }

            fn observe(state: Derived) {
                watch(move || see(state.get()));
            }

            include!("workloads.rs");
        }
    };
}

macro_rules! in_fusion {
    ($module:ident, $content:ty, $read:expr) => {
        workloads!(
            $module,
            fusion,
            $content,
            fusion_core::Value<$content>,
            fusion_core::Computed<$content>,
            fusion_core::Computed::new,
            $read
        );
    };
}

macro_rules! in_alien {
    ($module:ident, $content:ty) => {
        workloads!(
            $module,
            alien,
            $content,
            alien_signals::Signal<$content>,
            alien_signals::Computed<$content>,
            super::alien_computed,
            super::AlienState::number
        );
    };
}

fn by_get(state: impl fusion_core::State<Output: Content>) -> i64 {
    state.get().number()
}

fn by_with(state: impl fusion_core::State<Output: Content>) -> i64 {
    state.with(Content::number)
}

fn alien_computed<T: Content>(compute: impl Fn() -> T + 'static) -> alien_signals::Computed<T> {
    alien_signals::Computed::new(move |_| compute())
}

/// State of alien-signals, which can only be read by cloning.
trait AlienState {
    fn number(self) -> i64;
}

impl<T: Content> AlienState for alien_signals::Signal<T> {
    fn number(self) -> i64 {
        self.get().number()
    }
}

impl<T: Content> AlienState for alien_signals::Computed<T> {
    fn number(self) -> i64 {
        self.get().number()
    }
}

in_fusion!(fusion_integers, i64, super::by_with);
in_fusion!(fusion_records, super::Record, super::by_get);
in_fusion!(fusion_cloned_strings, String, super::by_get);
in_fusion!(fusion_borrowed_strings, String, super::by_with);
in_alien!(alien_integers, i64);
in_alien!(alien_records, super::Record);
in_alien!(alien_strings, String);

/// Each kind of content, with Fusion's and alien-signals' workloads for it.
pub const CONTENTS: [(&str, [Library; 2]); 4] = [
    ("integers, read by `with`", [fusion_integers::LIBRARY, alien_integers::LIBRARY]),
    ("small structs", [fusion_records::LIBRARY, alien_records::LIBRARY]),
    ("strings, read by `get`", [fusion_cloned_strings::LIBRARY, alien_strings::LIBRARY]),
    ("strings, read by `with`", [fusion_borrowed_strings::LIBRARY, alien_strings::LIBRARY]),
];
