import { promiseTimeout } from "@vueuse/core";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { token } from "../../../ui/style/tokens";
import { film } from "./film";
import type { OnShow } from "./on-show";
import { imageFrom } from "./save";
import type { Standalone } from "./standalone";

/** Sharp on a slide, but no larger than a projector shows. */
const SCALE = 2;
const MAX_SIZE = { width: 1920, height: 1080 };
const GIF_COLOURS = 256;
/** The last frame stays this many times as long, so that the class sees where the loop begins again. */
const LAST_PAUSE = 3;

export interface Order {
  readonly steps: number;
  readonly frameMs: number;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** The part of the page that any frame draws on. With this as the stage, what stands still stays put. */
function stageOf(frames: readonly Standalone[]): DOMRect {
  const left = Math.min(...frames.map(({ x }) => x));
  const top = Math.min(...frames.map(({ y }) => y));
  const right = Math.max(...frames.map(({ x, width }) => x + width));
  const bottom = Math.max(...frames.map(({ y, height }) => y + height));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The picture from this step on, as a GIF that loops. */
export async function animationOf(picture: OnShow, order: Order): Promise<Blob> {
  const { steps, frameMs, signal, onProgress } = order;
  const frames: (Standalone | null)[] = [];
  for await (const frame of film(picture, steps, signal))
    onProgress(frames.push(frame) / (steps + 1) / 2);

  const stage = stageOf(frames.filter((frame) => frame !== null));
  const scale = Math.min(SCALE, MAX_SIZE.width / stage.width, MAX_SIZE.height / stage.height);
  const [width, height] = [Math.floor(stage.width * scale), Math.floor(stage.height * scale)];
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser gave no canvas");
  pen.scale(scale, scale);
  pen.translate(-stage.x, -stage.y);
  pen.fillStyle = token("--pane");

  const gif = GIFEncoder();
  for (const [index, frame] of frames.entries()) {
    pen.fillRect(stage.x, stage.y, stage.width, stage.height);
    if (frame) pen.drawImage(await imageFrom(frame), frame.x, frame.y, frame.width, frame.height);
    const { data } = pen.getImageData(0, 0, width, height);
    const palette = quantize(data, GIF_COLOURS);
    const delay = frameMs * (index === frames.length - 1 ? LAST_PAUSE : 1);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    onProgress((1 + (index + 1) / frames.length) / 2);
    await promiseTimeout(0);
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
