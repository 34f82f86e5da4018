// The long work, which a route hands over as plain data so that another thread can do it.

import { loadReader, loadSearch, weighBoards } from "./kernel.js";

// Safari on a phone refuses a larger canvas.
const CANVAS_PIXELS = 2 ** 24;

const JOBS = {
  async warmUp({ length }) {
    await loadSearch(length);
  },

  async judge({ puzzle, wanted }) {
    return (await loadSearch(puzzle.length))(puzzle, wanted);
  },

  weighBoards: ({ given }) => weighBoards(...given),

  /** The board, or else whether the image is `tooLarge`, or `unreadable` with its `start`. */
  async read({ image, mostPixels, words }) {
    const asStored = { colorSpaceConversion: "none" };
    const bitmap = await createImageBitmap(image, asStored).catch(() => null);
    if (!bitmap) return { unreadable: true, start: await image.slice(4, 40).text() };
    try {
      if (bitmap.width * bitmap.height > mostPixels) return { tooLarge: true };
      return (await loadReader())(pictureOf(bitmap), words);
    } finally {
      bitmap.close();
    }
  },
};

export const run = (job) => JOBS[job.name](job);

function pictureOf(bitmap) {
  const shrink = bitmap.width * bitmap.height > CANVAS_PIXELS ? 2 : 1;
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0, width, height);
  return { pixels: context.getImageData(0, 0, width, height).data, width, height };
}
