//! Times the services that a MIDlet leans on. Screens and stores come in three sizes, to show that
//! no cost grows faster than its job.

mod drawing;
mod game;
mod screens;
mod stores;

use std::time::Duration;

use candybar_midp::{Color, Image, Size};
use criterion::{Criterion, criterion_group, criterion_main};

const SCREEN: Size = Size::new(240, 320);

fn screen() -> Image {
    Image::new(SCREEN).unwrap()
}

/// Diagonal stripes, three pixels wide, that take these alphas in turn.
fn stripes(width: i32, height: i32, alphas: &[u8]) -> Image {
    let pixel = |index: i32| {
        let stripe = (index % width + index / width) as usize / 3;
        Color::rgb(index as u32 * 2_654).with_alpha(alphas[stripe % alphas.len()]).to_argb()
    };
    Image::from_argb((width, height), (0..width * height).map(pixel).collect()).unwrap()
}

/// Short runs, so that all of them take about a minute.
fn quick() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(500))
        .sample_size(20)
        .nresamples(2_000)
}

criterion_group! {
    name = benches;
    config = quick();
    targets = drawing::shapes, drawing::images, drawing::text, game::layers, screens::screens,
        stores::stores
}
criterion_main!(benches);
