//! Searches the boards on standard input to depth 4 on all cores, and prints the seconds that took.

use std::{io, sync::atomic::AtomicBool, thread, time::Instant};

use reversi_ai::{Limits, Options, Search, search_all};

fn main() -> anyhow::Result<()> {
    let search = |line: io::Result<String>| {
        anyhow::Ok(Search::new(line?.parse()?).limits(Limits::new().depth(4)))
    };
    let searches = io::stdin().lines().map(search).collect::<Result<Vec<_>, _>>()?;
    let options = Options::new().threads(thread::available_parallelism()?.get()).table_megabytes(1);
    let started = Instant::now();
    let _reports = search_all(&searches, options, &AtomicBool::new(false));
    println!("{}", started.elapsed().as_secs_f64());
    Ok(())
}
