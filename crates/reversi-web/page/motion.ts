const FLIP_MS = 360;
/** How much later a disc flips for each square between it and the move. */
const RIPPLE_MS = 55;
const GLANCE_MS = 160;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function drop(disc: HTMLElement): void {
  if (reducedMotion.matches) return;
  disc.animate({ scale: [1.3, 1], opacity: [0, 1] }, { duration: 170, easing: "ease-out" });
}

/** Turns over a disc that is styled in its new colour already. */
export function flip(disc: HTMLElement, toWhite: boolean, distance: number): void {
  if (reducedMotion.matches) return;
  const timing = { duration: FLIP_MS, delay: distance * RIPPLE_MS, fill: "backwards" } as const;
  const turned = (degrees: number, lift: number) =>
    `perspective(260px) scale(${lift}) rotateY(${degrees}deg)`;
  disc.animate(
    [
      { transform: turned(0, 1), easing: "ease-in" },
      { transform: turned(90, 1.16), offset: 0.5 },
      { transform: turned(-90, 1.16), offset: 0.5, easing: "ease-out" },
      { transform: turned(0, 1) },
    ],
    timing,
  );
  // The faces change places while the disc is edge on.
  const [rising, sinking] = toWhite ? ["::after", "::before"] : ["::before", "::after"];
  const halfway = { ...timing, easing: "steps(2, jump-none)" };
  disc.animate({ opacity: [0, 1] }, { ...halfway, pseudoElement: rising });
  disc.animate({ opacity: [1, 0] }, { ...halfway, pseudoElement: sinking });
}

/** Settles when the discs in `board` are at rest, and the eye has had a moment on them. */
export function atRest(board: HTMLElement): Promise<void> {
  // By the clock, since a hidden tab's animations may never finish.
  const ends = board
    .getAnimations({ subtree: true })
    .map(({ effect }) => Number(effect?.getComputedTiming().endTime));
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, ...ends) + GLANCE_MS));
}
