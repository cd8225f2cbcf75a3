//! Random input and random changes, on random screens of any size.

use candybar_midp::host::PointerPhase;
use candybar_midp::*;
use candybar_phone::Input;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::probe::{Cx, Probe, command};

/// The makings of an item of any kind.
#[derive(Clone, Debug)]
struct Part {
    kind: u8,
    label: String,
    text: String,
    numbers: (i32, i32),
    layout: Layout,
    has_command: bool,
}

#[derive(Clone, Debug)]
enum Step {
    Key(Key),
    Tap(i32, i32),
    Type(char),
    Change(Change),
    Resize((i32, i32)),
}

#[derive(Clone, Debug)]
enum Change {
    Insert(usize, Part),
    Relabel(usize, Part),
    Remove(usize),
}

fn text() -> impl Strategy<Value = String> {
    let pieces = ["", "a", "\n", " ", "word ", "你好，", "\u{200B}", "🐍", "WWWWWWWWWWWW", "\r\n"];
    let piece = (select(pieces.to_vec()), select(vec![1, 1, 1, 1, 1, 1, 2, 9, 400]));
    vec(piece, 0..3)
        .prop_map(|pieces| pieces.iter().map(|(piece, times)| piece.repeat(*times)).collect())
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![4 => 0..100, 1 => select(vec![i32::MIN, -1, 0, 5000, i32::MAX])]
}

fn screen() -> impl Strategy<Value = (i32, i32)> {
    prop_oneof![8 => (84..260, 48..260), 1 => select(vec![(84, 48), (1280, 48), (84, 1280), (480, 800)])]
}

fn part() -> impl Strategy<Value = Part> {
    let align =
        || select(vec![None, None, Some(Align::Start), Some(Align::Center), Some(Align::End)]);
    let length = || proptest::option::weighted(0.2, number());
    let layout = (align(), align(), any::<[bool; 6]>(), length(), length()).prop_map(
        |(align, vertical_align, flags, width, height)| Layout {
            align,
            vertical_align,
            newline_before: flags[0] && flags[1],
            newline_after: flags[1] && flags[2],
            shrink: flags[2],
            expand: flags[3],
            vertical_expand: flags[4],
            inline: flags[5],
            width,
            height,
        },
    );
    (0..12_u8, text(), text(), (number(), number()), layout, any::<bool>()).prop_map(
        |(kind, label, text, numbers, layout, has_command)| Part {
            kind,
            label,
            text,
            numbers,
            layout,
            has_command,
        },
    )
}

/// An item small enough to share a row, and to leave the whole form in view.
fn small_part() -> impl Strategy<Value = Part> {
    part().prop_map(|part| Part {
        kind: part.kind % 4,
        label: part.label.chars().take(3).collect(),
        text: part.text.chars().take(9).collect(),
        numbers: (part.numbers.0.clamp(0, 60), part.numbers.1.clamp(0, 20)),
        layout: Layout { height: None, ..part.layout },
        has_command: false,
    })
}

fn change<S: Strategy<Value = Part>>(part: fn() -> S) -> impl Strategy<Value = Change> {
    prop_oneof![
        1 => (0..9_usize, part()).prop_map(|(at, part)| Change::Insert(at, part)),
        6 => (0..9_usize, part()).prop_map(|(at, part)| Change::Relabel(at, part)),
        1 => (0..9_usize).prop_map(Change::Remove),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let keys: Vec<_> = Key::all().filter(|key| ![Key::Green, Key::Red].contains(key)).collect();
    prop_oneof![
        6 => select(keys).prop_map(Step::Key),
        8 => select(vec![Key::Down, Key::Down, Key::Up, Key::Fire]).prop_map(Step::Key),
        3 => (0..260, 0..260).prop_map(|(x, y)| Step::Tap(x, y)),
        2 => select(vec!['a', '7', ' ', '\n', '好', '\0']).prop_map(Step::Type),
        4 => change(part).prop_map(Step::Change),
        1 => screen().prop_map(Step::Resize),
    ]
}

impl Part {
    fn control(&self) -> Control {
        let (text, (a, b)) = (self.text.as_str(), self.numbers);
        let rows = [text, &self.label, "row"].into_iter().take(a.rem_euclid(4) as usize);
        let password = Constraints { password: a % 2 == 0, ..Constraints::default() };
        match self.kind {
            0 => StringItem::new(text).into(),
            1 => StringItem::button(text).into(),
            2 => ImageItem::new(Image::new((a.clamp(1, 600), b.clamp(1, 600))).ok()).into(),
            3 => Spacer::new((a, b)).into(),
            4 | 5 => TextField::new(text, usize::MAX, password).unwrap().into(),
            6 => DateField::new(DateMode::DateTime, None).into(),
            7 => ChoiceGroup::multiple(rows).into(),
            8 => ChoiceGroup::popup(rows).into(),
            9 => Gauge::interactive(a..=b, 0).into(),
            10 => Gauge::progress(a..=b, 50).into(),
            _ => CustomItem::new((a, b)).into(),
        }
    }

    fn insert(&self, cx: &mut Cx, form: Id<Form>, index: usize) {
        let index = index.min(cx.display[form].items().len());
        let item = cx.display.add_control(&self.label, self.control());
        cx.display[item].layout = self.layout;
        cx.set_commands(item, self.has_command.then(|| Command::select(self.text.clone())));
        cx.display.insert(form, index, item).unwrap();
    }
}

impl Change {
    fn make(self, cx: &mut Cx, form: Id<Form>) {
        let (Self::Insert(index, _) | Self::Relabel(index, _) | Self::Remove(index)) = self;
        match (self, cx.display[form].items().get(index).copied()) {
            (Self::Insert(_, part), _) => part.insert(cx, form, index),
            (Self::Relabel(_, part), Some(id)) => {
                let item = &mut cx.display[id];
                (item.label, item.layout) = (part.label, part.layout);
            }
            (Self::Remove(_), Some(id)) => cx.display.remove_item(id),
            (_, None) => {}
        }
    }
}

fn show_form(cx: &mut Cx, parts: &[Part]) -> Id<Form> {
    let form = cx.display.show("", Form::new());
    parts.iter().for_each(|part| part.insert(cx, form, usize::MAX));
    form
}

/// Takes a step. Those that change items apply to `form`.
fn take(phone: &mut Probe, form: Id<Form>, step: Step) {
    match step {
        Step::Key(key) => _ = phone.run(&format!("press {key}")),
        Step::Tap(x, y) => [PointerPhase::Pressed, PointerPhase::Released]
            .into_iter()
            .for_each(|phase| phone.input(Input::Pointer(phase, Point::new(x, y)))),
        Step::Type(character) => phone.input(Input::Text(character)),
        Step::Change(change) => phone.with(move |cx| change.make(cx, form)),
        Step::Resize(screen) => {
            phone.set_device(Device { screen: screen.into(), ..Device::default() });
        }
    }
    let screen = phone.device().screen;
    assert_eq!(phone.frame().size(), screen);
    assert_eq!(phone.state(), State::Active, "{:?}", phone.text());
}

/// The picture once the phone has measured everything afresh, as it does for a new size of screen.
fn measured_afresh(phone: &mut Probe) -> Vec<u32> {
    let device = phone.device().clone();
    phone.set_device(Device {
        screen: Size::new(device.screen.width + 1, device.screen.height),
        ..device.clone()
    });
    phone.set_device(device);
    phone.frame().pixels().to_vec()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(2007),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_form_survives_anything(screen in screen(), parts in vec(part(), 0..9), steps in vec(step(), 40)) {
        let (mut phone, form) = Probe::on(screen, move |cx| show_form(cx, &parts));
        steps.into_iter().for_each(|step| take(&mut phone, form, step));
    }

    #[test]
    fn the_other_screens_survive_anything(
        screen in screen(),
        kind in 0..5,
        texts in vec(text(), 3..9),
        steps in vec(step(), 30),
    ) {
        let (mut phone, form) = Probe::on(screen, move |cx| {
            let body: Body = match kind {
                0 => List::implicit(&texts[3..]).into(),
                1 => List::exclusive(&texts).into(),
                2 => List::multiple(&texts[2..]).into(),
                3 => TextBox::new(&texts[2], usize::MAX, Capitals::Sentences).unwrap().into(),
                _ => Alert::new(AlertKind::Info, &texts[2]).into(),
            };
            cx.display.show(&texts[0], body);
            let id = cx.display.current().unwrap();
            cx.display[id].ticker = Some(texts[1].clone()).filter(|text| text.len() % 2 == 1);
            cx.set_commands(id, texts[3..].iter().map(|label| command(label, CommandKind::Screen)));
            cx.display.add("", Form::new())
        });
        steps.into_iter().for_each(|step| take(&mut phone, form, step));
    }

    #[test]
    fn changing_items_a_few_at_a_time_gives_the_layout_of_a_new_form(
        parts in vec(small_part(), 9),
        rounds in vec(vec(change(small_part), 1..5), 1..12),
    ) {
        let (mut phone, form) = Probe::on((160, 1280), move |cx| show_form(cx, &parts));
        for changes in rounds {
            phone.with(move |cx| changes.into_iter().for_each(|change| change.make(cx, form)));
            let patched = phone.frame().pixels().to_vec();
            prop_assert!(patched == measured_afresh(&mut phone));
        }
    }

    #[test]
    fn editing_a_text_box_gives_the_lines_of_a_new_one(edits in vec((0..120_usize, 0..9_usize, text()), 1..9)) {
        let (mut phone, text_box) = Probe::on((84, 600), |cx| {
            cx.display.show("", TextBox::new(&"some words ".repeat(10), 999, Content::Any).unwrap())
        });
        for (at, length, text) in edits {
            phone.with(move |cx| {
                let editor = &mut cx.display[text_box];
                let size = editor.size();
                editor.delete(at.min(size)..(at + length).min(size)).unwrap();
                editor.insert(at, &text.chars().take(5).collect::<String>()).unwrap();
            });
        }
        let patched = phone.frame().pixels().to_vec();
        prop_assert!(patched == measured_afresh(&mut phone));
    }
}
