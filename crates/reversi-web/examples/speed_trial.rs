//! The native side of the page's benchmark: `speed_trial TRANSCRIPT NODES` prints the nodes
//! searched and the milliseconds of CPU time taken.

use std::{env, error::Error};

use cpu_time::ThreadTime;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let mut next = || arguments.next().ok_or("usage: speed_trial TRANSCRIPT NODES");
    let (transcript, nodes) = (next()?, next()?.parse()?);
    let start = ThreadTime::now();
    let searched = reversi_web::speed::speed_trial(&transcript, nodes)?;
    println!("[{searched}, {}]", start.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
