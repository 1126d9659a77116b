//! Opens the gallery, renders its pages to PNG files, or records a tour of it.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod record;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use fusion_wgpu::prelude::Size;
use fusion_wgpu::testing::Harness;
use fusion_wgpu::{App, Offscreen};
use gallery::{Page, gallery};

/// A tour of Fusion, the framework for desktop apps in which motion is state.
#[derive(Parser)]
struct Options {
    /// The page to open at, or the only one to render or record
    #[arg(long, value_name = "NAME", ignore_case = true)]
    page: Option<Page>,
    /// The theme to start in
    #[arg(long, default_value = "dark", ignore_case = true)]
    theme: Shade,
    /// Magnify by this factor, from 0.25 to 6
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale, allow_negative_numbers = true)]
    scale: f64,
    /// The window's logical size
    #[arg(long, value_name = "WxH", default_value = "1200x780", value_parser = size, conflicts_with = "record")]
    size: Size,
    /// Open no window, and write one PNG a page into this folder
    #[arg(long, value_name = "DIR")]
    screenshot: Option<PathBuf>,
    /// Open no window, and write a scripted tour to this animated GIF
    #[arg(long, value_name = "FILE", value_parser = gif_file, conflicts_with = "screenshot")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shade {
    Dark,
    Light,
}

fn scale(typed: &str) -> Result<f64, &'static str> {
    let number = typed.trim().trim_end_matches(['x', 'X', '×']).replace(',', ".");
    number
        .parse()
        .ok()
        .filter(|scale| (0.25..=6.0).contains(scale))
        .ok_or("expected a number from 0.25 to 6")
}

fn size(typed: &str) -> Result<Size, &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (100.0..=8192.0).contains(side));
    let sides = typed.split_once(['x', 'X', '×', ',', '*']);
    let size = sides.and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or("expected a width and a height from 100 to 8192, such as 800x600")
}

fn gif_file(typed: &str) -> Result<PathBuf, &'static str> {
    let is_gif = Path::new(typed).extension().is_some_and(|end| end.eq_ignore_ascii_case("gif"));
    is_gif.then(|| typed.into()).ok_or("the recording is a GIF, so its name must end in .gif")
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match (&options.screenshot, &options.record) {
        (Some(folder), _) => screenshot(&options, folder),
        (_, Some(file)) => {
            record::record(file, options.page, options.theme == Shade::Dark, options.scale)
        }
        _ => open(&options),
    };
    outcome
        .inspect_err(|error| eprintln!("gallery: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn open(options: &Options) -> Result<(), Box<dyn Error>> {
    let app = App::new("Fusion gallery")
        .size(options.size.width, options.size.height)
        .zoom(options.scale);
    let app = app.min_size(options.size.width.min(800.0), options.size.height.min(600.0));
    Ok(app.run(|| gallery(options.page.unwrap_or_default(), options.theme == Shade::Dark))?)
}

fn screenshot(options: &Options, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut gpu = Offscreen::new()?;
    std::fs::create_dir_all(folder)
        .map_err(|cause| format!("cannot make the folder {}: {cause}", folder.display()))?;
    for &page in
        Page::value_variants().iter().filter(|&&page| options.page.is_none_or(|only| only == page))
    {
        let mut ui = Harness::new(options.size.width, options.size.height, || {
            gallery(page, options.theme == Shade::Dark)
        });
        ui.set_scale(options.scale);
        // Long enough for the page to enter, and for what plays by itself to get under way.
        (0..56).for_each(|_| ui.advance(1.0 / 60.0));
        let path = folder.join(page.file_name());
        gpu.render(&mut ui)?.save_png(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
