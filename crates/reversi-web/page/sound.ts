/** A quiet knock for a disc that is placed, and a lighter one for each that it flips. */

import type { View } from "../generated/study.js";
import type { Controls } from "./actions.ts";
import { byId } from "./dom.ts";
import { stored, withStorage } from "./storage.ts";

const SOUND_KEY = "reversi.sound";
/** More knocks than this would be a rattle. */
const MOST_FLIPS = 5;

const isOn = byId("sound", HTMLInputElement);
let audio: AudioContext | undefined;

function knock(pitch: number, volume: number, delay: number): void {
  // A browser would save up the sounds until the first click, and then play them together.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + 0.07];
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const level = new GainNode(audio);
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch / 2, end);
  level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

function soundMove(flips: number): void {
  knock(420, 0.16, 0);
  for (let flip = 0; flip < Math.min(flips, MOST_FLIPS); flip++) {
    knock(900 + 60 * flip, 0.05, 0.18 + 0.055 * flip);
  }
}

export function setUpSound(controls: Controls): void {
  isOn.checked = stored(SOUND_KEY) === "on";
  isOn.addEventListener("change", () => {
    withStorage((storage) => storage.setItem(SOUND_KEY, isOn.checked ? "on" : "off"));
    if (isOn.checked) soundMove(1);
  });
  let before: View = controls.view;
  controls.watch((view) => {
    const isMove = view.black + view.white === before.black + before.white + 1;
    const flipped = view.squares.filter(({ disc }, at) => {
      const earlier = before.squares[at]?.disc;
      return disc && earlier && disc !== earlier;
    });
    if (isOn.checked && isMove && !document.hidden) soundMove(flipped.length);
    before = view;
  });
}
