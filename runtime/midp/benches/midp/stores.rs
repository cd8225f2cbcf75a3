//! A record store of many records.

use std::hint::black_box;

use candybar_midp::host::{Environment, Setup, Stores};
use criterion::{BenchmarkId, Criterion};

const NAME: &str = "scores";

/// Commits to nowhere, which leaves the cost of gathering the changes.
fn commit(env: &mut Environment) {
    env.commit(false, |changes, _| {
        black_box(changes);
        Ok::<(), ()>(())
    });
}

fn filled(records: u32) -> Environment {
    let mut env = Environment::new(Setup::default(), Stores::default());
    let mut store = env.services.stores.open(NAME).unwrap();
    for record in 0..records {
        store.add_record(&record.wrapping_mul(0x9E37_79B9).to_be_bytes().repeat(8)).unwrap();
    }
    commit(&mut env);
    env
}

pub fn stores(c: &mut Criterion) {
    let mut group = c.benchmark_group("store");
    group.sampling_mode(criterion::SamplingMode::Flat);
    for records in [1_000, 10_000, 100_000] {
        let id = |job| BenchmarkId::new(job, records);
        group.bench_function(id("fill and commit"), |b| b.iter(|| filled(records)));

        let mut env = filled(records);
        group.bench_function(id("change one and commit"), |b| {
            b.iter(|| {
                env.services.stores.open(NAME).unwrap().set_record(records / 2, &[7; 32]).unwrap();
                commit(&mut env);
            });
        });
        let store = env.services.stores.get(NAME).unwrap();
        group.bench_function(id("read one"), |b| b.iter(|| store.record(black_box(records / 2))));
        group.bench_function(id("sort"), |b| b.iter(|| store.enumerate(|_| true, Ord::cmp)));
    }
}
