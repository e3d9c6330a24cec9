/** Wood, ivory and brass, synthesised. */

import { remembered } from "./memory.js";

export const soundOn = remembered("sound", true);

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the player has touched the page. */
function speaker() {
  if (!soundOn.get() || !window.AudioContext || document.body.dataset.screen !== "box") return null;
  if (navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  return audio;
}

// Safari starts sound only inside a tap, and a throw's rattle comes after the server's answer.
addEventListener("click", speaker);

/**
 * Something struck: a few overtones that die away, over a scrap of noise.
 * @param {number} delay @param {number} pitch @param {number} ring @param {number} volume
 * @param {number[]} [overtones]
 */
function strike(delay, pitch, ring, volume, overtones = [1, 2.3, 3.9]) {
  const context = speaker();
  if (!context) return;
  const rate = context.sampleRate;
  const buffer = context.createBuffer(1, Math.ceil(rate * ring), rate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / rate;
    let level = (Math.random() - 0.5) * Math.exp(-time * 400);
    for (const overtone of overtones) {
      const fade = Math.exp((-6 * overtone * time) / ring) / overtone;
      level += Math.sin(2 * Math.PI * pitch * overtone * time) * fade;
    }
    samples[index] = (level * volume) / 2;
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(context.currentTime + delay);
}

/** @param {number} pitch */
const near = (pitch) => pitch * (0.88 + Math.random() * 0.24);

export const tick = () => strike(0, near(1100), 0.03, 0.15);

export const knock = () => strike(0.1, 150, 0.16, 0.5);

/** @param {number} tiles */
export function clack(tiles) {
  for (let tile = 0; tile < tiles; tile++) strike(0.24 + tile * 0.04, near(560), 0.08, 0.55);
}

export function sweep() {
  for (let tile = 0; tile < 5; tile++) strike(0.2 + tile * 0.025, near(700), 0.05, 0.16);
}

export function rattle() {
  [0, 0.05, 0.15, 0.19, 0.28, 0.31, 0.37, 0.4].forEach((delay) => {
    strike(delay, near(1900), 0.035, 0.36 - delay * 0.6);
  });
}

/** @param {number} [delay] */
export function chime(delay = 0) {
  [523, 659, 784, 1047].forEach((pitch, note) => {
    strike(delay + note * 0.11, pitch, 0.9, 0.2, [1, 2]);
  });
}

export function lid() {
  strike(0.9, 110, 0.25, 0.9);
  chime(1.05);
}
