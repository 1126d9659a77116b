/// The methods and traits that `Animator` and `Transition` share.
macro_rules! controls {
    ($name:ident) => {
        impl<T: Animatable> $name<T> {
            /// The present value. Like every reader here but [`peek`](Self::peek), it subscribes.
            ///
            /// # Panics
            /// If it was disposed, as every reader but [`try_get`](Self::try_get) does.
            #[inline]
            #[track_caller]
            pub fn get(self) -> T {
                self.read(true)
            }

            /// The present value, without subscribing.
            #[inline]
            #[track_caller]
            pub fn peek(self) -> T {
                self.read(false)
            }

            /// Like [`get`](Self::get), but `None` if it was disposed.
            pub fn try_get(self) -> Option<T> {
                (!self.is_disposed()).then(|| self.get())
            }

            /// Where it is going, or last went.
            #[track_caller]
            pub fn goal(self) -> T {
                let track = self.track.peek();
                track.goal_changed.track(track.scope);
                track.goal.borrow().clone()
            }

            /// Its change per second.
            #[track_caller]
            pub fn velocity(self) -> T::Velocity {
                self.watch_motion().rate(|motion| motion.velocity)
            }

            /// Its change of velocity per second.
            #[track_caller]
            pub fn acceleration(self) -> T::Velocity {
                self.watch_motion().rate(|motion| motion.acceleration)
            }

            /// Whether a move is under way, a delay included.
            #[track_caller]
            pub fn is_moving(self) -> bool {
                let track = self.track.peek();
                track.moving_changed.track(track.scope);
                track.moving.get()
            }

            /// The value that it will have `seconds` from now, if nothing interrupts it.
            #[track_caller]
            pub fn value_in(self, seconds: f64) -> T {
                let track = self.watch_motion();
                let run = track.run.borrow();
                let ahead = run.as_ref().filter(|_| seconds > 0.0);
                ahead
                    .and_then(|run| run.path.value_at(run.time() + seconds))
                    .unwrap_or_else(|| track.value())
            }

            /// The seconds until it rests, if nothing interrupts it. They may be infinite.
            #[track_caller]
            pub fn time_left(self) -> f64 {
                let track = self.watch_motion();
                let run = track.run.borrow();
                let unfinished = run.as_ref().filter(|run| !run.is_over());
                unfinished.map_or(0.0, |run| run.path.rest_time - run.time())
            }

            /// Puts it at `position`, from where it goes on with the same velocity, goal and mover.
            #[track_caller]
            pub fn set_position(self, position: T) {
                if let Some(track) = self.living() {
                    track.set_position(position, Location::caller());
                }
            }

            /// Gives it a velocity, from which it goes on with the same goal and mover.
            #[track_caller]
            pub fn set_velocity(self, velocity: T::Velocity) {
                if let Some(track) = self.living() {
                    track.push(0.0, &velocity, Location::caller());
                }
            }

            /// Adds to its velocity.
            #[track_caller]
            pub fn impulse(self, velocity: T::Velocity) {
                if let Some(track) = self.living() {
                    track.push(1.0, &velocity, Location::caller());
                }
            }

            /// Calls `listener` once for each move that ends, for as long as the current scope
            /// lives. A new goal ends the move before it; a new mover or a setter carries it on.
            #[track_caller]
            pub fn on_end(self, listener: impl FnMut(MoveEnd) + 'static) -> Self {
                if let Some(track) = self.living() {
                    track.listeners.add(listener);
                }
                self
            }

            /// Moves it to `clock`, from the one that was [current](Clock::current) at its birth.
            pub fn on_clock(self, clock: Clock) -> Self {
                if let Some(track) = self.living() {
                    batch(|| track.set_clock(clock));
                }
                self
            }

            /// Sets how near to its end, and how slow, each later curve must stay to be at rest.
            #[track_caller]
            pub fn with_epsilon(self, epsilon: f64) -> Self {
                if !(epsilon.is_finite() && epsilon > 0.0) {
                    let message = format!("epsilon must be finite and above zero, not {epsilon}");
                    report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
                } else if let Some(track) = self.living() {
                    track.epsilon.set(epsilon);
                }
                self
            }

            /// Whether its scope has been disposed. Its setters then do nothing.
            pub fn is_disposed(self) -> bool {
                self.track.is_disposed()
            }

            #[track_caller]
            fn from_track(track: Rc<Track<T>>) -> Self {
                Self { shown: track.shown, track: Value::new(track) }
            }

            #[inline]
            #[track_caller]
            fn read(self, subscribe: bool) -> T {
                match self.shown.read(subscribe) {
                    Some(value) => value,
                    // It is gone, and its track's handle has the panic that says so.
                    None => self.track.peek().value(),
                }
            }

            fn living(self) -> Option<Rc<Track<T>>> {
                (!self.is_disposed()).then(|| self.track.peek())
            }

            #[track_caller]
            fn watch_motion(self) -> Rc<Track<T>> {
                let track = self.track.peek();
                track.land();
                track.motion_changed.track(track.scope);
                track
            }
        }

        impl<T: Animatable> State for $name<T> {
            type Output = T;

            // `f` gets a copy, so that it may restart the motion.
            #[inline]
            fn with<R>(&self, f: impl FnOnce(&T) -> R) -> R {
                f(&$name::get(*self))
            }

            #[inline]
            fn get(&self) -> T {
                $name::get(*self)
            }
        }

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.track == other.track
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> std::hash::Hash for $name<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.track.hash(state);
            }
        }

        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.track).finish()
            }
        }
    };
}
pub(super) use controls;
