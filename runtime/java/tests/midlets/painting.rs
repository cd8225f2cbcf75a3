//! When canvases are shown and painted, how fast, and what appears.

use candybar_midp::{Color, Device, Size};
use candybar_phone::TestPhone;

use crate::support::{after, launch, launch_on, said};

fn frames(phone: &mut TestPhone) -> u32 {
    phone.text()[0].parse().unwrap()
}

fn frames_in_a_second(phone: &mut TestPhone) -> u32 {
    let before = frames(phone.run("wait 200ms"));
    let count = frames(phone.run("wait 1s")) - before;
    assert_eq!(phone.messages, [""; 0]);
    count
}

#[test]
fn a_canvas_hears_of_its_size_before_it_shows_and_then_of_real_changes() {
    let phone = &mut launch("Canvases", "");
    assert_eq!(said(phone), "a size 240x280, a show, a size 240x320, a paint 0,0 240x320");
    phone.set_device(Device { colors: 2, ..Device::default() });
    assert_eq!(after(phone, ""), "a paint 0,0 240x320");
    phone.set_device(Device { screen: Size::new(128, 160), ..Device::default() });
    assert_eq!(after(phone, ""), "a size 128x160, a paint 0,0 128x160");
}

#[test]
fn set_current_returns_before_the_canvases_hear_of_it() {
    let calls = "a returns, a hide, b size 240x280, b show, b paint 0,0 240x280";
    assert_eq!(after(&mut launch("Canvases", ""), "press 1"), calls);
}

#[test]
fn repaints_merge_and_service_repaints_completes_one() {
    let phone = &mut launch("Canvases", "");
    assert_eq!(after(phone, "press 2"), "a returns, a paint 1,2 14x23");
    assert_eq!(after(phone, "press 3"), "a paint 0,0 7x7, a returns");
}

#[test]
fn service_repaints_shows_a_canvas_that_the_same_callback_has_set() {
    let phone = &mut launch("Canvases", "splash");
    assert_eq!(said(phone), "a size 240x280, a show, a size 240x320, a paint 0,0 240x320, loading");
    let calls = "a hide, b size 240x280, b show, b paint 0,0 240x280, a returns";
    assert_eq!(after(phone, "press 6"), calls);
}

#[test]
fn a_canvas_shows_again_before_a_command_from_the_menu_that_hid_it() {
    let calls = after(&mut launch("Canvases", "menu"), "command Two");
    assert!(calls.starts_with("a hide, a show, command Two"), "{calls}");
}

#[test]
fn serial_tasks_run_in_order_after_the_pending_paint() {
    let calls = "a returns, a paint 0,0 8x8, one, a paint 0,0 1x1, two, a paint 0,0 1x1";
    assert_eq!(after(&mut launch("Canvases", ""), "press 4"), calls);
    assert_eq!(said(&mut launch("Canvases", "no screen")), "returns, task");
}

#[test]
fn a_loop_that_never_rests_is_held_to_the_devices_frame_rate() {
    for mode in ["flush", "service", "serially", "repaint in paint", "repaint and nap"] {
        for rate in [30, 10] {
            let device = Device { frame_rate: rate.try_into().unwrap(), ..Device::default() };
            let count = frames_in_a_second(&mut launch_on(device, "Frames", mode));
            assert!(count.abs_diff(rate.into()) <= 1, "{mode}: {count} and not {rate}");
        }
    }
}

#[test]
fn a_loop_that_sleeps_keeps_its_own_time() {
    for mode in ["flush and sleep", "repaint and sleep"] {
        assert!((48..=50).contains(&frames_in_a_second(&mut launch("Frames", mode))), "{mode}");
    }
}

#[test]
fn a_loop_that_polls_makes_few_calls_in_its_time() {
    assert_eq!(said(launch("Frames", "spin").run("wait 200ms")), ["true"; 5].join(", "));
}

#[test]
fn a_paint_that_answers_a_key_comes_at_once() {
    let phone = &mut launch("Frames", "");
    assert_eq!(frames(phone.run("hold 0 \n release 0 \n wait 1ms")), 2);
    assert_eq!(frames(phone.run("hold 0 \n release 0 \n wait 1ms")), 3);
}

#[test]
fn service_repaints_paints_while_its_caller_holds_the_lock_that_callbacks_take() {
    let phone = &mut launch("Frames", "service locked");
    phone.run("press 0 0 0");
    assert!(frames_in_a_second(phone) >= 24);
}

#[test]
fn each_paint_starts_afresh_on_the_pixels_of_the_last() {
    let phone = &mut launch("Keeper", "");
    after(phone, "press 0 0");
    let row = [0, 5, 10, 20, 30].map(|x| phone.frame().pixel((x, 0)) == Some(Color::BLACK));
    assert_eq!(row, [true, false, true, true, false]);
}

#[test]
fn only_finished_frames_appear() {
    let phone = &mut launch("Frames", "slow");
    for _ in 0..50 {
        phone.run("wait 7ms \n expect no-text 'half done'");
    }
    assert_eq!(frames(phone), 4);
}

#[test]
fn a_snapshot_from_the_middle_of_a_frame_goes_on_identically() {
    for mode in ["slow", "service locked", "flush"] {
        let script = "wait 33ms \n print hash \n press 0 \n print hash \n wait 170ms \n print hash";
        let phone = &mut launch("Frames", mode);
        let snapshot = phone.run("wait 55ms").save_state().unwrap();
        let restored = &mut launch("Frames", "");
        restored.load_state(&snapshot).unwrap();
        assert_eq!(after(restored, script), after(phone, script), "{mode}");
        assert!(restored.save_state().unwrap() == phone.save_state().unwrap(), "{mode}");
    }
}

#[test]
fn a_run_does_not_depend_on_how_its_time_is_cut() {
    let [mut whole, mut cut] = [(); 2].map(|()| launch("Frames", "service locked"));
    whole.run("wait 300ms");
    cut.run(&"wait 3ms\n".repeat(100));
    assert!(whole.save_state().unwrap() == cut.save_state().unwrap());
}

#[test]
fn a_game_canvas_shows_what_is_flushed_of_a_buffer_as_large_as_the_screen() {
    let phone = &mut launch("Polling", "");
    phone.run("press pound");
    assert_eq!(phone.frame().pixel((10, 100)), Some(Color::WHITE));
    phone.run("press star");
    assert_eq!(phone.frame().pixel((239, 319)), Some(Color::rgb(0xFF_0000)));
}
