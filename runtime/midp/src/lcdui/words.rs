//! The text that screens and items supply themselves.

use crate::Phrase;

pub const OPTIONS: Phrase = Phrase::new("Options", "选项");
pub const SELECT: Phrase = Phrase::new("Select", "选择");
pub const OK: Phrase = Phrase::new("OK", "确定");
pub const CANCEL: Phrase = Phrase::new("Cancel", "取消");
pub const BACK: Phrase = Phrase::new("Back", "返回");
pub const EXIT: Phrase = Phrase::new("Exit", "退出");
pub const STOP: Phrase = Phrase::new("Stop", "停止");
pub const HELP: Phrase = Phrase::new("Help", "帮助");
pub const MARK: Phrase = Phrase::new("Mark", "标记");
pub const UNMARK: Phrase = Phrase::new("Unmark", "取消标记");
pub const CHANGE: Phrase = Phrase::new("Change", "更改");
pub const DONE: Phrase = Phrase::new("Done", "完成");
pub const EMPTY: Phrase = Phrase::new("(empty)", "（空）");
