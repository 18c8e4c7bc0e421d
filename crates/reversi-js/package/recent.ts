/** How many idle engines keep their memory. */
const KEPT = 4;

/**
 * The engines that are idle, of which only the latest keep their memory. The garbage collector
 * cannot do this job, since it does not run during a loop.
 */
export class Recent {
  readonly #releases = new Set<() => void>();

  /** Calls `release` once enough others have become idle after it. */
  add(release: () => void): void {
    this.#releases.delete(release);
    this.#releases.add(release);
    for (const oldest of [...this.#releases].slice(0, -KEPT)) {
      this.#releases.delete(oldest);
      oldest();
    }
  }

  remove(release: () => void): void {
    this.#releases.delete(release);
  }
}
