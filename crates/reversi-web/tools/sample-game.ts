/** A close game of sixty moves between two Hard players. */
export const SAMPLE_GAME =
  "d3c5c6c7f5e3b7g5e6c3c2a8e2f6g4g3h3f4d6d7g6h4g2d2h5f7e7f1e8c1b6h6c4b5a5h2f3a6d1h7b4b3b8e1c8g8f8d8b2a1a4h1g7h8a2a3a7b1f2g1";

export const firstMoves = (count: number) => SAMPLE_GAME.slice(0, 2 * count);
