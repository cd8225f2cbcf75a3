//! The phones that builds of games are named after.

use candybar_midp::Make::{self, *};
use candybar_midp::Size;

/// Models and series by the area that a full-screen canvas has on them. Where two makers used a
/// name, the first listed has it unless the other maker is named too.
const MODELS: &[(Make, (i32, i32), &str)] = &[
    (Nokia, (96, 65), "3410 3510 3530 3560 3585 3595 6010 6310 8910"),
    (Nokia, (128, 128), "s40 s40v1 s40v2 2650 3100 3120 3200 3220 3300 5100 5140 6020 6030 6100"),
    (Nokia, (128, 128), "6220 6230 6610 6800 6820 7200 7210 7250 7260"),
    (Nokia, (128, 160), "3110 5200 6060 6070 6101 6103 6111 6170 7270 7360"),
    (Nokia, (176, 208), "s60 s60v1 s60v2 ngage qd 3230 3250 3650 3660 6260 6600 6630 6670 6680"),
    (Nokia, (176, 208), "6681 7610 7650 n70 n72 n91"),
    (Nokia, (208, 208), "6230i 5500 8800"),
    (Nokia, (240, 320), "s40v3 s40v5 s60v3 5300 5310 6120 6131 6233 6270 6280 6300 6500 7370"),
    (Nokia, (240, 320), "e50 e51 e65 n73 n76 n78 n81 n82 n93 n95 n96"),
    (Nokia, (320, 240), "e61 e62 e63 e71 e72"),
    (Nokia, (352, 416), "e60 e70 n80 n90"),
    (Nokia, (360, 640), "s60v5 5230 5530 5800 n97"),
    (SonyEricsson, (128, 128), "j300 k300"),
    (SonyEricsson, (128, 160), "t610 t616 t630 z600 k310 k500 k510 w200 w300 z520 se610"),
    (SonyEricsson, (176, 220), "k550 k600 k610 k700 k750 w550 w610 w700 w800 w810"),
    (SonyEricsson, (240, 320), "k770 k790 k800 k810 k850 s700 w580 w850 w880 w900 w910"),
    (Samsung, (128, 128), "c100 c110 c200 e100 s100 s300 x100 x450 x600"),
    (Samsung, (128, 160), "e250 e300 e330 e700 e800 x460 x640"),
    (Samsung, (176, 220), "d500 e720 e730 x700"),
    (Samsung, (240, 320), "d600 d800 d900"),
    (Siemens, (101, 64), "c55 m50 mt50"),
    (Siemens, (101, 80), "c60 m55 mc60 s55 s57 sl45 sl55"),
    (Siemens, (130, 130), "c65 c72 c75 cf62 sl65"),
    (Siemens, (132, 176), "cx65 cx70 cx75 m65 m75 s65 s75 sk65"),
    (Motorola, (120, 160), "t720"),
    (Motorola, (128, 116), "c380 c385 c650 v180 v220"),
    (Motorola, (128, 160), "l6"),
    (Motorola, (176, 204), "e398 l7 razr v300 v360 v500 v525 v600"),
    (Lg, (128, 128), "c1100 g1600 g1610"),
];

/// What may stand before a model's name, with no space.
const PREFIXES: [&str; 7] = ["n", "nk", "se", "sgh", "sie", "mot", "moto"];

/// The make, and perhaps the screen, that a file's name gives: `Rally_N7210.jar`, `rally-siemens`.
pub(super) fn named_in(name: &str) -> Option<(Make, Option<Size>)> {
    let name = name.to_lowercase();
    let spelling = |make: Make| String::from(make).replace('-', "");
    let words: Vec<_> = name.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    // Two letters start too many other words.
    let is_named = |make: Make| match make {
        Standard => words.contains(&"generic"),
        Lg => words.contains(&"lg"),
        _ => words.concat().contains(&spelling(make)),
    };
    let maker = Make::ALL.into_iter().rfind(|&make| is_named(make));
    let whole = maker.map(spelling).unwrap_or_default();
    let model = words.iter().rev().find_map(|word| {
        let prefixes = ["", &whole].into_iter().chain(PREFIXES);
        let names = prefixes.filter_map(|prefix| word.strip_prefix(prefix));
        names.flat_map(|name| [name, name.trim_end_matches('i')]).find_map(|name| {
            let mut models =
                MODELS.iter().filter(|(make, ..)| maker.is_none_or(|own| own == *make));
            models.find(|(.., known)| known.split(' ').any(|known| known == name))
        })
    });
    model.map(|&(make, screen, _)| (make, Some(screen.into()))).or(maker.map(|make| (make, None)))
}
