//! Prints the result of the fixed workload, which is the same on every platform.

fn main() {
    println!("{:?}", reversi_ai::Engine::new().bench());
}
