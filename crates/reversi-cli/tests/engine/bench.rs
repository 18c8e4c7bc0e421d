use reversi_ai::Engine;

use crate::program::run;

#[test]
fn the_portable_code_gives_the_librarys_nodes_and_checksum() {
    let (figures, expected) =
        (&run(&["bench", "--portable", "--json"], "").json()[0], Engine::new().bench());
    assert_eq!(figures["nodes"], expected.nodes());
    assert_eq!(figures["checksum"], expected.checksum());
}
