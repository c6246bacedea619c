// This package sees neither the DOM's types nor Node's. Both platforms have these.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare const crypto: { getRandomValues(numbers: Uint32Array): Uint32Array };
