/** Wood, ivory and brass, synthesised. */

import { remembered } from "./storage/remembered.js";

export const soundOn = remembered("sound", true);

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the player has touched the page. */
function speaker() {
  if (!soundOn.get() || !window.AudioContext || document.body.dataset.screen !== "box") return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

// Safari starts sound only inside a tap, and a throw's rattle comes after the server's answer.
addEventListener("click", speaker);

/** Each sound is made once. Its key is pitch + volume, which is unique as a volume is under 1.
 * @type {Record<number, AudioBuffer>} */
const sounds = {};

/**
 * Something struck: a few overtones that die away, over a scrap of noise.
 * @param {number} delay @param {number} pitch @param {number} ring @param {number} volume
 * @param {number[]} [overtones]
 */
function strike(delay, pitch, ring, volume, overtones = [1, 2.3, 3.9]) {
  const context = speaker();
  if (!context) return;
  if (!sounds[pitch + volume]) {
    sounds[pitch + volume] = context.createBuffer(1, context.sampleRate * ring, context.sampleRate);
    const samples = sounds[pitch + volume].getChannelData(0);
    for (const index of samples.keys()) {
      const time = index / context.sampleRate;
      let level = (Math.random() - 0.5) * Math.exp(-time * 400);
      for (const overtone of overtones) {
        const fade = Math.exp((-6 * overtone * time) / ring) / overtone;
        level += Math.sin(2 * Math.PI * pitch * overtone * time) * fade;
      }
      samples[index] = (level * volume) / 2;
    }
  }
  const source = new AudioBufferSourceNode(context, { buffer: sounds[pitch + volume] });
  // No two clicks are quite alike, but a note must stay in tune.
  if (ring < 0.1) source.playbackRate.value = 0.88 + Math.random() * 0.24;
  source.connect(context.destination);
  source.start(context.currentTime + delay);
}

export const tick = () => strike(0, 1100, 0.03, 0.15);

export const knock = () => strike(0.1, 150, 0.16, 0.5);

/** @param {number} tiles */
export function clack(tiles) {
  for (let tile = 0; tile < tiles; tile++) strike(0.24 + tile * 0.04, 560, 0.08, 0.55);
}

export function sweep() {
  for (let tile = 0; tile < 5; tile++) strike(0.2 + tile * 0.025, 700, 0.05, 0.16);
}

export function rattle() {
  for (const delay of [0, 0.05, 0.15, 0.19, 0.28, 0.31, 0.37, 0.4])
    strike(delay, 1900, 0.035, 0.36 - delay * 0.6);
}

/** @param {number} [delay] */
export function chime(delay = 0) {
  for (const pitch of [523, 659, 784, 1047]) {
    strike(delay, pitch, 0.9, 0.2, [1, 2]);
    delay += 0.11;
  }
}

export function lid() {
  strike(0.9, 110, 0.25, 0.9);
  chime(1.05);
}
