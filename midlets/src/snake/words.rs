//! Snake's text, most of which Snake BREW shares.

use candybar_midp::{Locale, Phrase};

use super::rules::Rules;

pub const SNAKE: Phrase = Phrase::new("Snake", "贪吃蛇");
pub const LEVEL: Phrase = Phrase::new("Level", "等级");
pub const LEVEL_N: Phrase = Phrase::new("Level {}", "等级 {}");
pub const BEST_N: Phrase = Phrase::new("Best {}", "最高 {}");
pub const SCORE_N: Phrase = Phrase::new("Score {}", "得分 {}");
pub const STAGES: [Phrase; 3] =
    [Phrase::new("Junior", "初级"), Phrase::new("Middle", "中级"), Phrase::new("Senior", "高级")];

pub const START: Phrase = Phrase::new("Start", "开始");
pub const RESTART: Phrase = Phrase::new("Restart", "重新开始");
pub const CONTINUE: Phrase = Phrase::new("Continue", "继续游戏");
pub const PAUSE: Phrase = Phrase::new("Pause", "暂停");
pub const RESUME: Phrase = Phrase::new("Resume", "继续");
pub const CHANGE_LEVEL: Phrase = Phrase::new("Change level", "更改等级");
pub const SOUND_OFF: Phrase = Phrase::new("Sound off", "关闭声音");
pub const SOUND_ON: Phrase = Phrase::new("Sound on", "打开声音");
pub const HIGH_SCORES: Phrase = Phrase::new("High scores", "排行榜");
pub const HELP: Phrase = Phrase::new("Help", "帮助");
pub const ENTER_NAME: Phrase = Phrase::new("Enter name", "输入名字");
pub const YOUR_NAME: Phrase = Phrase::new("Your name", "你的名字");

pub const KEYS: Phrase = Phrase::new("Steer with 2 4 6 8", "2 4 6 8 转向");
pub const TO_START: Phrase = Phrase::new("Press 5 to start", "按 5 开始");
pub const TO_CONTINUE: Phrase = Phrase::new("Press 5 to go on", "按 5 继续");
pub const TO_SIGN: Phrase = Phrase::new("Press * to sign it", "按 * 留名");
pub const PAUSED: Phrase = Phrase::new("Paused", "已暂停");
pub const GAME_OVER: Phrase = Phrase::new("Game over", "游戏结束");
pub const HIT_WALL: Phrase = Phrase::new("You hit the wall", "撞到墙了");
pub const BIT_ITSELF: Phrase = Phrase::new("You bit yourself", "咬到自己了");
pub const WON: Phrase = Phrase::new("Board full: you win!", "填满了，你赢了！");
pub const PLACES: [Phrase; 3] = [
    Phrase::new("New record!", "新纪录！"),
    Phrase::new("Second best!", "第二名！"),
    Phrase::new("Third best!", "第三名！"),
];
pub const NO_SCORES: Phrase = Phrase::new("No scores yet", "还没有成绩");
pub const STEP_N: Phrase = Phrase::new("Step: {} ms", "每步 {} 毫秒");
pub const FOOD_N: Phrase = Phrase::new("Points a food: {}", "每个食物 {} 分");

pub const HOW_TO_PLAY: Phrase = Phrase::new(
    "Steer with 2, 4, 6 and 8, or with the arrows. 5 pauses.\n\nEach food makes the snake longer. Fill the board to win.",
    "用 2、4、6、8 或方向键转向，按 5 暂停。\n\n每吃一个食物，蛇就变长一格。填满场地即获胜。",
);
pub const HOW_LEVELS_GO: Phrase = Phrase::new(
    "Keep off the walls and your own body. A higher level is faster and scores more, and the level rises as you eat.",
    "不要撞墙，也不要咬到自己。等级越高，速度越快，得分越多；吃得够多就会升级。",
);

/// "Level 5", or a stage's name.
pub fn name_of(rules: Rules, locale: &Locale) -> String {
    match rules {
        Rules::Level(level) => locale.fill(LEVEL_N, level),
        Rules::Stage(stage) => locale.say(STAGES[stage as usize]).into(),
    }
}
