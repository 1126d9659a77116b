//! Task 3: a form whose fields constrain each other.

mod date;

use fusion_wgpu::prelude::*;

use self::date::Date;

pub(crate) fn booker() -> impl View {
    let (returns, toasts) = (Value::new(false), Toasts::new());
    let [typed_out, typed_back] = ["4.4.2030"; 2].map(|date| Value::new(date.to_owned()));
    let out = move || Date::parse(&typed_out.get());
    let back = move || match (out(), Date::parse(&typed_back.get())) {
        _ if !returns.get() => Ok(None),
        (Ok(out), Ok(back)) if back < out => Err("That is before you leave".to_owned()),
        (_, back) => back.map(Some),
    };
    let booking = move || match (out().ok()?, back().ok()?) {
        (out, None) => Some(format!("You have booked a one-way flight on {out}")),
        (out, Some(back)) => Some(format!("You have booked a flight on {out}, returning {back}")),
    };
    column((
        dropdown("Trip", returns, [(false, "One-way flight"), (true, "Return flight")]),
        text_input("Leave on", typed_out).error(move || out().err()),
        text_input("Return on", typed_back).error(move || back().err()).enabled(returns),
        button("Book")
            .primary()
            .enabled(move || booking().is_some())
            .on_click(move || toasts.show(booking().unwrap_or_default()))
            .margin_top(8),
    ))
    .gap(12)
}
