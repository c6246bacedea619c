/** Long enough for any browser to have begun saving. */
const KEEP_MS = 60_000;

export function download(name: string, contents: BlobPart): void {
  // With a type that says nothing, the browser leaves the name's ending as it is.
  const type = (contents instanceof Blob && contents.type) || "application/octet-stream";
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
