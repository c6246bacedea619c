/** How a zip starts, which .xlsx and .ods files are, and how the older .xls does. */
const SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Whether a file is packed as a spreadsheet's is, whatever its name. No encoding makes text of it. */
export function looksLikeWorkbook(bytes: Uint8Array): boolean {
  return SIGNATURES.some((signature) => signature.every((byte, at) => bytes[at] === byte));
}
