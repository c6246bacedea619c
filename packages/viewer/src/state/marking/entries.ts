import { decode, type Encoding } from "@mazestep/project";
import { folderAt, type Decoder, type Entry } from "@mazestep/project/handed";
import type { Delivery } from "../programs/arrivals";

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** The browser reads each file from the disk when it is wanted. */
export function entriesOf({ all }: Delivery): Entry[] {
  return all.map(({ name: path, file }): Entry => {
    if (path.endsWith("/")) return folderAt(path);
    if (!file) return { path, size: 0, modified: 0, read: () => Promise.reject(new Error(path)) };
    return {
      path,
      size: file.size,
      modified: file.lastModified,
      read: () => bytesOf(file),
      readPart: (start, length) => bytesOf(file.slice(start, start + length)),
    };
  });
}

export const decoderOf = (encoding: Encoding): Decoder => ({
  encoding,
  decode: (bytes) => decode(bytes, encoding),
});
