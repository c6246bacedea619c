import { isFolder, isUsersOwn, isZip, type Decoder, type Entry } from "./entries";
import { CannotRead, tooLarge } from "./problem";
import { MAX_OWN_ENTRIES, MAX_UNPACKED_BYTES } from "./limits";
import { codePageOf, entriesIn } from "./zip";

/** Opens one student's zips, and counts all that comes out of them against the limits. */
export class Unpacking {
  private bytes = 0;
  private listed = 0;

  constructor(private readonly decoder: Decoder) {}

  /** The files, with each zip's own in its place. A zip inside a zip stays shut. */
  async opened(entries: readonly Entry[]): Promise<Entry[]> {
    const all: Entry[][] = [];
    for (const entry of entries) all.push(isZip(entry) ? await this.filesIn(entry) : [entry]);
    return all.flat();
  }

  /** Reading it fails once too much has been read. */
  counted(entry: Entry): Entry {
    const read = async (): Promise<Uint8Array> => {
      if ((this.bytes += entry.size) > MAX_UNPACKED_BYTES)
        throw tooLarge(entry.path, MAX_UNPACKED_BYTES);
      return entry.read();
    };
    return { ...entry, read };
  }

  private async filesIn(zip: Entry): Promise<Entry[]> {
    const inside = await entriesIn(zip, MAX_OWN_ENTRIES, codePageOf(this.decoder.encoding));
    if ((this.listed += inside.length) > MAX_OWN_ENTRIES)
      throw new CannotRead({ reason: "too-many", file: zip.path, limit: MAX_OWN_ENTRIES });
    const folder = zip.path.replace(/\.zip$/i, "");
    return inside
      .filter((entry) => isUsersOwn(entry) && !isFolder(entry))
      .map((entry) => this.counted({ ...entry, path: `${folder}/${entry.path}` }));
  }
}
