//! A GIF in which each frame holds only the pixels that changed, in a palette of its own.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use color_quant::NeuQuant;
use fusion_wgpu::Picture;

/// A frame's length, in the hundredths of a second that GIF counts in, and in seconds.
const DELAY: u16 = 4;
pub(super) const FRAME: f64 = DELAY as f64 / 100.0;

/// The commonest colours are kept exactly, so that flat areas show no patches.
const EXACT: usize = 32;
const COLORS: usize = 255;
const UNCHANGED: u8 = COLORS as u8;

type Pixel = [u8; 4];

pub(super) struct Film {
    file: Option<File>,
    encoder: Option<gif::Encoder<BufWriter<File>>>,
    /// What the frames so far were given for each pixel.
    shown: Vec<Pixel>,
}

impl Film {
    pub(super) fn new(file: File) -> Self {
        Self { file: Some(file), encoder: None, shown: Vec::new() }
    }

    pub(super) fn add(&mut self, picture: &Picture) -> io::Result<()> {
        let (width, pixels) = (picture.width() as usize, picture.pixels());
        if let Some(file) = self.file.take() {
            let (width, height) = (picture.width() as u16, picture.height() as u16);
            let mut encoder = gif::Encoder::new(BufWriter::new(file), width, height, &[])
                .map_err(io::Error::other)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            (self.encoder, self.shown) = (Some(encoder), vec![[0; 4]; pixels.len()]);
        }
        let changed: Vec<_> =
            (0..pixels.len()).filter(|&at| pixels[at] != self.shown[at]).collect();
        let (palette, index_of) = quantize(changed.iter().map(|&at| pixels[at]).collect());

        let span = |part: fn(usize, usize) -> usize| {
            let all = changed.iter().map(|&at| part(at, width));
            let least = all.clone().min().unwrap_or(0);
            (least, all.max().unwrap_or(0) + 1 - least)
        };
        let ((left, columns), (top, rows)) =
            (span(|at, width| at % width), span(|at, width| at / width));
        let mut indices = vec![UNCHANGED; columns * rows];
        for &at in &changed {
            indices[(at / width - top) * columns + at % width - left] = index_of[&pixels[at]];
        }
        self.shown.copy_from_slice(pixels);

        let frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            delay: DELAY,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::from_palette_pixels(
                columns as u16,
                rows as u16,
                indices,
                palette,
                Some(UNCHANGED),
            )
        };
        self.encoder
            .iter_mut()
            .try_for_each(|encoder| encoder.write_frame(&frame))
            .map_err(io::Error::other)
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.encoder
            .into_iter()
            .try_for_each(|encoder| encoder.into_inner().map_err(io::Error::other)?.flush())
    }
}

/// A palette's red, green and blue bytes, and the entry for each colour among `pixels`.
fn quantize(pixels: Vec<Pixel>) -> (Vec<u8>, BTreeMap<Pixel, u8>) {
    let mut counts = BTreeMap::<Pixel, usize>::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut palette: Vec<_> = counts.keys().copied().collect();
    if palette.len() > COLORS {
        palette.sort_by_key(|color| std::cmp::Reverse(counts[color]));
        // Each colour is learnt from by the root of its count, or rare hues would be lost.
        let rest: Vec<_> = palette
            .drain(EXACT..)
            .flat_map(|color| vec![color; 4 * counts[&color].isqrt()])
            .collect();
        let learnt = NeuQuant::new(1, COLORS - EXACT, rest.as_flattened());
        palette.extend(learnt.color_map_rgba().as_chunks::<4>().0);
    }
    let nearest = |color: Pixel| {
        let distance = |entry: &Pixel| {
            (0..3).map(|part| u32::from(entry[part].abs_diff(color[part])).pow(2)).sum::<u32>()
        };
        (0..).zip(&palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index)
    };
    let index_of = counts.into_keys().map(|color| (color, nearest(color))).collect();
    palette.resize(COLORS + 1, [0; 4]);
    (palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(), index_of)
}
