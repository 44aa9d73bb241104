// Shows the species art of the ROM that is on offer.

import { ask } from "./core";
import { make } from "./dom";
import type { Look, Upload } from "./protocol";

const drawn = new WeakMap<Upload, Map<string, string>>();

/** Empty until `paint`. The name is always beside it, so it needs no description. */
export function picture(look: Look | null): HTMLImageElement {
  const image = make("img", "");
  image.alt = "";
  if (look) image.dataset.look = JSON.stringify(look);
  return image;
}

export function paint(rom: Upload) {
  const urls = drawn.get(rom) ?? new Map<string, string>();
  drawn.set(rom, urls);
  const images = [...document.querySelectorAll<HTMLImageElement>("img[data-look]")];
  const key = (image: HTMLImageElement) => image.dataset.look ?? "";
  const missing = [...new Set(images.map(key))].filter((it) => !urls.has(it));
  if (missing.length > 0) draw(rom, missing, urls);
  for (const image of images) {
    const url = urls.get(key(image)) ?? "";
    if (image.src !== url) image.src = url;
  }
}

function draw(rom: Upload, keys: string[], urls: Map<string, string>) {
  const { value: side, file } = ask("pictures", { rom, looks: keys.map((it) => JSON.parse(it) as Look) });
  const canvas = Object.assign(make("canvas", ""), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const size = side * side * 4;
  keys.forEach((key, index) => {
    context?.putImageData(new ImageData(new Uint8ClampedArray(file.buffer, index * size, size), side), 0, 0);
    urls.set(key, canvas.toDataURL());
  });
}
