//! Seeded random keys, as a script.

use std::time::Duration;

use candybar_midp::Key::{self, *};
use candybar_midp::Random;

/// The time that a jar with no script has for its opening screens.
pub const OPENING: &str = "wait 10s";
/// The keys that choose a menu's first row, which is most often the way into a game.
const WAY_IN: [Key; 6] = [Fire, Num5, SoftLeft, Fire, Num5, Fire];
/// A key is as likely as it is frequent here. The right soft key is rare, since it so often exits.
const CHOICES: &[(Key, usize)] = &[
    (Fire, 8),
    (Num5, 6),
    (Up, 4),
    (Down, 4),
    (Left, 4),
    (Right, 4),
    (Num2, 3),
    (Num4, 3),
    (Num6, 3),
    (Num8, 3),
    (SoftLeft, 3),
    (SoftRight, 1),
    (Num0, 1),
    (Num1, 1),
    (Num3, 1),
    (Num7, 1),
    (Num9, 1),
    (Star, 1),
    (Pound, 1),
    (Clear, 1),
];

/// Keys for a `length` of time or a moment more. A longer script begins with every shorter one.
pub fn random(seed: u64, length: Duration) -> String {
    let mut random = Random::new(seed);
    let keys: Vec<Key> = CHOICES.iter().flat_map(|&(key, weight)| vec![key; weight]).collect();
    let way_in = WAY_IN.into_iter().map(|key| (key, 100, 900));
    let at_random = std::iter::repeat_with(|| {
        let key = keys[random.below(keys.len() as i32) as usize];
        let held = if random.below(8) == 0 { 600 } else { 100 };
        (key, held, 50 + random.below(400) as u64)
    });
    let (mut script, mut time) = (String::new(), Duration::ZERO);
    for (key, held, rest) in way_in.chain(at_random) {
        if time >= length {
            break;
        }
        script += &format!("hold {key}\nwait {held}ms\nrelease {key}\nwait {rest}ms\n");
        time += Duration::from_millis(held + rest);
    }
    script
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_decides_the_keys_and_the_length_only_cuts_them() {
        let keys = |seed, seconds| random(seed, Duration::from_secs(seconds));
        assert!(keys(1, 60).starts_with(&keys(1, 20)));
        assert_ne!(keys(1, 20), keys(2, 20));
        assert_eq!(keys(1, 0), "");
    }
}
