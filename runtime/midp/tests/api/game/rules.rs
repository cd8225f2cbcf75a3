//! What the layers accept, and what a change keeps.

use candybar_midp::*;

use crate::support::{art, assert_picture};

fn strip(frames: i32) -> Image {
    Image::new((2 * frames, 2)).unwrap()
}

fn is_illegal<T>(result: Result<T>) -> bool {
    matches!(result, Err(Error::IllegalArgument(_)))
}

fn is_out_of_bounds<T>(result: Result<T>) -> bool {
    matches!(result, Err(Error::IndexOutOfBounds { .. }))
}

#[test]
fn an_image_must_be_a_whole_number_of_frames_or_tiles() {
    for size in [(0, 2), (2, -2), (-2, -2), (4, 2), (2, 3)] {
        assert!(is_illegal(Sprite::with_frames(strip(3), size)), "{size:?}");
        assert!(is_illegal(TiledLayer::new(1, 1, strip(3), size)), "{size:?}");
    }
}

#[test]
fn a_frame_sequence_is_a_circle_of_real_frames() -> Result<()> {
    let mut sprite = Sprite::with_frames(art("#..#"), (2, 1))?;
    assert!(is_illegal(sprite.set_frame_sequence([])));
    assert!(is_out_of_bounds(sprite.set_frame_sequence([0, 2])));
    sprite.set_frame_sequence([1, 0, 0])?;
    assert!(is_out_of_bounds(sprite.set_frame(3)));

    sprite.prev_frame();
    assert_eq!(sprite.frame(), 2);
    sprite.next_frame();
    let mut screen = Image::new((2, 1))?;
    sprite.paint(&mut screen.graphics());
    assert_picture(&screen, ".#");
    Ok(())
}

#[test]
fn only_fewer_frames_reset_the_sequence() -> Result<()> {
    let mut sprite = Sprite::with_frames(strip(3), (2, 2))?;
    sprite.set_frame(2)?;
    sprite.set_image(strip(5), (2, 2))?;
    assert_eq!((sprite.frame(), sprite.frame_sequence_length()), (2, 5));

    sprite.set_frame_sequence([4, 4])?;
    sprite.next_frame();
    sprite.set_image(strip(6), (2, 2))?;
    assert_eq!((sprite.frame(), sprite.frame_sequence_length()), (1, 2));

    sprite.set_image(strip(3), (2, 2))?;
    assert_eq!(
        (sprite.frame(), sprite.frame_sequence_length(), sprite.raw_frame_count()),
        (0, 3, 3)
    );
    Ok(())
}

#[test]
fn only_frames_of_another_size_reset_the_collision_rectangle() -> Result<()> {
    let mut sprite = Sprite::new(strip(1));
    let reaches_far =
        |sprite: &Sprite| sprite.collides_with_image(&strip(1), (90, 0), Precision::Bounds);
    assert!(is_illegal(sprite.define_collision_rectangle((0, 0, 1, -1))));
    sprite.define_collision_rectangle((0, 0, i32::MAX, i32::MAX))?;
    sprite.set_image(strip(2), (2, 2))?;
    assert!(reaches_far(&sprite));
    sprite.set_image(strip(2), (4, 2))?;
    assert!(!reaches_far(&sprite));
    Ok(())
}

#[test]
fn a_tiled_layer_refuses_cells_and_tiles_that_it_lacks() -> Result<()> {
    for (columns, rows) in [(0, 1), (1, 0), (2049, 2048), (usize::MAX, 2)] {
        assert!(is_illegal(TiledLayer::new(columns, rows, strip(2), (2, 2))));
    }
    let mut layer = TiledLayer::new(3, 2, strip(2), (2, 2))?;
    let animated = layer.create_animated_tile(2)?;
    assert!(is_out_of_bounds(layer.cell(3, 0)) && is_out_of_bounds(layer.set_cell(0, 2, 1)));
    for tile in [3, -2, i32::MIN, i32::MAX] {
        assert!(is_out_of_bounds(layer.set_cell(0, 0, tile)));
        assert!(is_out_of_bounds(layer.fill_cells(0..1, 0..1, tile)));
    }
    for tile in [3, animated] {
        assert!(is_out_of_bounds(layer.create_animated_tile(tile)));
        assert!(is_out_of_bounds(layer.set_animated_tile(animated, tile)));
    }
    assert!([0, 1, -2].into_iter().all(|tile| is_out_of_bounds(layer.animated_tile(tile))));
    Ok(())
}

#[test]
fn fill_cells_fills_all_of_a_block_or_none() -> Result<()> {
    let mut layer = TiledLayer::new(4, 3, art("#"), (1, 1))?;
    layer.fill_cells(1..4, 1..3, 1)?;
    layer.fill_cells(4..4, 0..3, 1)?;
    assert!(is_out_of_bounds(layer.fill_cells(0..4, 0..4, 1)));
    let mut screen = Image::new(layer.size())?;
    layer.paint(&mut screen.graphics());
    assert_picture(&screen, ".... .### .###");
    Ok(())
}

#[test]
fn only_fewer_tiles_empty_the_grid() -> Result<()> {
    let mut layer = TiledLayer::new(3, 2, strip(2), (2, 2))?;
    let animated = layer.create_animated_tile(2)?;
    layer.set_cell(2, 1, animated)?;
    layer.set_static_tile_set(strip(2), (1, 2))?;
    assert_eq!((layer.cell(2, 1)?, layer.size()), (animated, Size::new(3, 4)));
    layer.set_static_tile_set(strip(2), (2, 2))?;
    assert_eq!(layer.cell(2, 1)?, 0);
    assert!(is_out_of_bounds(layer.animated_tile(animated)));
    Ok(())
}

#[test]
fn layers_keep_their_ids_as_others_come_move_and_go() -> Result<()> {
    let mut manager = LayerManager::new();
    let [near, far] = [1, 2].map(|frames| manager.append(Sprite::new(strip(frames))));
    assert!(is_out_of_bounds(manager.insert(Sprite::new(strip(1)), 3)));
    let land = manager.insert(TiledLayer::new(1, 1, strip(1), (2, 2))?, 2)?;
    manager.set_index(near, 2)?;
    let order = [LayerId::Sprite(far), LayerId::TiledLayer(land), LayerId::Sprite(near)];
    assert_eq!(manager.layers(), order);

    assert_eq!(manager.remove(far).map(|sprite| sprite.size()), Some(Size::new(4, 2)));
    assert!(manager.remove(far).is_none() && is_illegal(manager.set_index(far, 0)));
    assert_eq!((manager.layers(), manager[near].size()), (&order[1..], Size::new(2, 2)));
    Ok(())
}
