//! The text of the phone's own screens.

use candybar_midp::Phrase;

pub const APPLICATIONS: Phrase = Phrase::new("Applications", "应用程序");
pub const OPEN: Phrase = Phrase::new("Open", "打开");
pub const SWITCH_OFF: Phrase = Phrase::new("Switch off", "关机");
pub const ASK_SWITCH_OFF: Phrase = Phrase::new("Switch the phone off?", "要关机吗？");
pub const YES: Phrase = Phrase::new("Yes", "是");
pub const NO: Phrase = Phrase::new("No", "否");
pub const ON: Phrase = Phrase::new("On", "开");
pub const OFF: Phrase = Phrase::new("Off", "关");

pub const PAUSED: Phrase = Phrase::new("Paused", "已暂停");
pub const IS_PAUSED: Phrase = Phrase::new("{} is paused.", "{}已暂停。");
pub const RESUME: Phrase = Phrase::new("Resume", "继续");
pub const CLOSE: Phrase = Phrase::new("Close", "关闭");
pub const CLOSE_APP: Phrase = Phrase::new("Close {}", "关闭{}");
pub const ASK_CLOSE: Phrase = Phrase::new("Close {}?", "要关闭{}吗？");
pub const ASK_FORCE: Phrase =
    Phrase::new("{} is not ready to close. Close it anyway?", "{}还不想关闭。仍要关闭吗？");

pub const INCOMING_CALL: Phrase = Phrase::new("Incoming call", "来电");
pub const IN_CALL: Phrase = Phrase::new("In a call", "通话中");
pub const CALLER: Phrase = Phrase::new("Private number", "未知号码");
pub const ANSWER: Phrase = Phrase::new("Answer", "接听");
pub const REJECT: Phrase = Phrase::new("Reject", "拒绝");
pub const END_CALL: Phrase = Phrase::new("End call", "挂断");

pub const MENU: Phrase = Phrase::new("Phone menu", "手机菜单");
pub const KEYS: Phrase = Phrase::new("Keys", "按键");
pub const SKIN: Phrase = Phrase::new("Skin", "外观");
pub const ZOOM: Phrase = Phrase::new("Zoom", "缩放");
pub const SOUND: Phrase = Phrase::new("Sound", "声音");
pub const LANGUAGE: Phrase = Phrase::new("Language", "语言");
pub const SCREENSHOT: Phrase = Phrase::new("Screenshot", "截屏");
pub const START_GIF: Phrase = Phrase::new("Record GIF", "录制 GIF");
pub const STOP_GIF: Phrase = Phrase::new("Finish GIF", "完成 GIF");

pub const SAVE_STATE: Phrase = Phrase::new("Save state", "即时存档");
pub const LOAD_STATE: Phrase = Phrase::new("Load state", "即时读档");
pub const SLOT: Phrase = Phrase::new("Slot {}", "位置 {}");
pub const EMPTY: Phrase = Phrase::new("Empty", "空");
pub const SPOILED: Phrase = Phrase::new("Unreadable", "无法读取");
pub const UNDO_LOAD: Phrase = Phrase::new("Undo load", "撤销读档");
pub const LAST_CLOSED: Phrase = Phrase::new("Last closed", "上次关闭");
pub const BACKUPS: Phrase = Phrase::new("Earlier saves", "较早的存档");
pub const REWIND: Phrase = Phrase::new("Rewind", "倒带");
pub const SECONDS: Phrase = Phrase::new("{} seconds", "{} 秒");
pub const SPEED: Phrase = Phrase::new("Speed", "速度");
pub const FAST_FORWARD: Phrase = Phrase::new("Fast-forward", "快进");
pub const SLOW_MOTION: Phrase = Phrase::new("Slow motion", "慢动作");
pub const PAUSE: Phrase = Phrase::new("Pause", "暂停");
pub const NEXT_FRAME: Phrase = Phrase::new("Next frame", "下一帧");
pub const ASK_CONTINUE: Phrase = Phrase::new("Continue from\n{}?", "从上次继续吗？\n{}");
pub const CONTINUE: Phrase = Phrase::new("Continue", "继续");
pub const RESTART: Phrase = Phrase::new("Restart", "重新开始");

pub const GAME_SETTINGS: Phrase = Phrase::new("Game settings", "游戏设置");
pub const SCREEN: Phrase = Phrase::new("Screen", "屏幕");
pub const MAKE: Phrase = Phrase::new("Make", "品牌");
pub const FRAME_RATE: Phrase = Phrase::new("Frame rate", "帧率");
pub const ENCODING: Phrase = Phrase::new("Charset", "文字编码");
pub const AUTOMATIC: Phrase = Phrase::new("Auto", "自动");
pub const STANDARD: Phrase = Phrase::new("Standard", "标准");
pub const ASK_RESTART: Phrase =
    Phrase::new("Restart {} to use this setting?", "要重启{}以应用此设置吗？");

pub const OPEN_FILE: Phrase = Phrase::new("Open file", "打开文件");
pub const CANNOT_OPEN: Phrase = Phrase::new("Can't open {}:", "无法打开 {}：");
pub const UP_A_FOLDER: Phrase = Phrase::new(".. (up)", ".. (上一级)");
pub const INSTALL_AND_OPEN: Phrase = Phrase::new("Install and open", "安装并打开");

pub const KEYPAD: Phrase = Phrase::new("Keypad", "数字键");
pub const UP: Phrase = Phrase::new("Up", "上");
pub const DOWN: Phrase = Phrase::new("Down", "下");
pub const LEFT: Phrase = Phrase::new("Left", "左");
pub const RIGHT: Phrase = Phrase::new("Right", "右");
pub const FIRE: Phrase = Phrase::new("Fire", "确认键");
pub const SOFT_LEFT: Phrase = Phrase::new("Left soft key", "左软键");
pub const SOFT_RIGHT: Phrase = Phrase::new("Right soft key", "右软键");
pub const BACK: Phrase = Phrase::new("Back", "返回");
pub const CLEAR: Phrase = Phrase::new("Clear", "清除");
pub const GREEN: Phrase = Phrase::new("Green key", "绿键");
pub const RED: Phrase = Phrase::new("Red key", "红键");

pub const DIED: Phrase = Phrase::new("{} has stopped:", "{}已停止运行：");
pub const ALREADY_RUNNING: Phrase =
    Phrase::new("{} is already running in another window.", "{}已在另一个窗口中运行。");
pub const UNREADABLE: Phrase = Phrase::new("{} can't open its saved data:", "{}无法打开存档：");
pub const DAMAGED: Phrase = Phrase::new(
    "The saved data of {} was damaged. What could be read is in use, and the file is set aside as",
    "{}的存档已损坏。可读取的部分仍在使用，原文件已另存为",
);
pub const NOT_SAVED: Phrase = Phrase::new("Not saved", "未保存");
pub const COULD_NOT_SAVE: Phrase =
    Phrase::new("{} could not save. The last save is safe.", "{}无法保存。之前的存档完好。");
pub const RETRY: Phrase = Phrase::new("Retry", "重试");
pub const IGNORE: Phrase = Phrase::new("Ignore", "忽略");
pub const SAVED: Phrase = Phrase::new("Saved", "已保存");
pub const SAVED_AS: Phrase = Phrase::new("Saved as {}", "已保存为 {}");
pub const RECORDING_ENDED: Phrase = Phrase::new("The recording has ended", "录制已结束");
