//! Task 2: two fields, each of which follows what is typed into the other.

use fusion_wgpu::prelude::*;

pub(crate) fn converter() -> impl View {
    let (celsius, fahrenheit) = (Value::default(), Value::default());
    row((
        scale("Celsius", celsius, fahrenheit, |degrees| degrees * 1.8 + 32.0),
        icon(Icon::ArrowLeftRight).margin_top(34).color(theme_color(|colors| colors.muted)),
        scale("Fahrenheit", fahrenheit, celsius, |degrees| (degrees - 32.0) / 1.8),
    ))
    .align_items(Align::Start)
    .gap(12)
    .height(100)
}

fn scale(
    name: &'static str,
    own: Value<String>,
    other: Value<String>,
    convert: fn(f64) -> f64,
) -> impl View {
    let converted = move || {
        let unit = |c: char| {
            c.is_whitespace() || "°º".contains(c) || name.starts_with(c.to_ascii_uppercase())
        };
        let degrees =
            parse_number(own.get().trim_end_matches(unit)).map_err(|why| why.to_string())?;
        let hundredths = (convert(degrees) * 100.0).round();
        // Adding zero turns −0 into 0.
        hundredths.is_finite().then_some(hundredths / 100.0 + 0.0).ok_or("That is too large".into())
    };
    let typed = Binding::new(own, move |typed| {
        own.set(typed);
        if let Ok(degrees) = converted() {
            other.set(degrees.to_string());
        }
    });
    let is_begun = move || !own.get().trim().trim_start_matches(['-', '−', '+']).is_empty();
    text_input(name, typed)
        .placeholder(format!("°{}", &name[..1]))
        .error(move || converted().err().filter(|_| is_begun()))
        .grow(1)
        .basis(0)
}
