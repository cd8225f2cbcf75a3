//! The panel's text.

use candybar_midp::Phrase;

pub const NO_MIDLET: Phrase = Phrase::new("No MIDlet is running", "没有运行中的 MIDlet");
pub const ACTIVE: Phrase = Phrase::new("Active", "运行中");
pub const PAUSED: Phrase = Phrase::new("Paused", "已暂停");
pub const DESTROYED: Phrase = Phrase::new("Destroyed", "已销毁");

pub const MEMORY: Phrase = Phrase::new("Memory", "内存");
pub const STORAGE: Phrase = Phrase::new("Storage", "存储");
pub const OF: Phrase = Phrase::new("of", "/");
pub const COLLECTIONS: Phrase = Phrase::new("Collections: {}", "回收次数：{}");
pub const COLLECT: Phrase = Phrase::new("Collect now", "立即回收");
pub const FRAME_TIME: Phrase = Phrase::new("Frame time", "每帧耗时");
pub const FRAME_RATE: Phrase = Phrase::new("{} fps", "{} 帧/秒");
pub const OBJECTS: Phrase = Phrase::new("Objects", "对象");
pub const THREADS: Phrase = Phrase::new("Threads", "线程");
pub const STORES: Phrase = Phrase::new("Record stores", "记录存储");
pub const MORE: Phrase = Phrase::new("and {} more", "另有 {} 项");
pub const NO_MACHINE: Phrase = Phrase::new(
    "A MIDlet in Rust has no Java heap or threads.",
    "Rust 编写的 MIDlet 没有 Java 堆和线程。",
);

pub const THREAD_RUNS: Phrase = Phrase::new("running", "运行");
pub const THREAD_SLEEPS: Phrase = Phrase::new("sleeping", "休眠");
pub const THREAD_WAITS: Phrase = Phrase::new("waiting", "等待");
pub const THREAD_IS_BLOCKED: Phrase = Phrase::new("blocked", "阻塞");
