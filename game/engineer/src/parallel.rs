//! Work that is shared among threads, and comes out as if one had done it in order.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Does `job` for each index under `count`, with a thread for each worker, of which there must be one.
pub(crate) fn map<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    job: impl Fn(&mut W, usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = |worker: &mut W| {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken
            .take_while(|&index| index < count)
            .map(|index| (index, job(worker, index)))
            .collect::<Vec<_>>()
    };
    let [own, others @ ..] = workers else { return Vec::new() };
    let mut done = std::thread::scope(|scope| {
        // The work of a thread that cannot start falls to the others.
        let spawn = |worker| std::thread::Builder::new().spawn_scoped(scope, || work(worker)).ok();
        let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
        let mut done = work(own);
        for thread in threads {
            done.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
