import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Where `cargo build -p reversi-cli` puts it. */
const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "../../target", "debug/reversi");

/** Lends `use` the native program, with a data folder of its own. */
export function withNative(use) {
  const folder = mkdtempSync(join(tmpdir(), "reversi-"));
  const env = { ...process.env, REVERSI_DATA_DIR: folder };
  const reversi = (args, input = "") =>
    String(execFileSync(PROGRAM, args, { env, input, stdio: "pipe" }));
  try {
    return use(reversi, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
