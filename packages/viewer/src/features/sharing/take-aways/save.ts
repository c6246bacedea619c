import { download } from "../../../ui/controls/download";
import { dataUrlOf } from "./data-url";
import { standalone, type Standalone } from "./standalone";

/** Sharp on a slide, and at least two pixels for each cell of the largest maze. */
const SCALE = 3;
const PIXELS_PER_CELL = 2;
/** Safari's limit on a canvas, and Chrome's on its side. */
const MAX_PIXELS = 4096 * 4096;
const MAX_SIDE = 16_384;

const blobOf = ({ svg }: Standalone): Blob => new Blob([svg], { type: "image/svg+xml" });

export async function imageFrom(made: Standalone): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: await dataUrlOf(blobOf(made)) });
  await image.decode();
  return image;
}

async function rasterised(made: Standalone): Promise<Blob> {
  const { width, height, density } = made;
  const scale = Math.min(
    Math.max(SCALE, PIXELS_PER_CELL * density),
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  const image = await imageFrom(made);
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function savePicture(
  picture: SVGSVGElement,
  name: string,
  format: "svg" | "png",
): Promise<void> {
  const made = await standalone(picture);
  download(`${name}.${format}`, format === "svg" ? blobOf(made) : await rasterised(made));
}
