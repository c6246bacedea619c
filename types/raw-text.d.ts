/** Vite gives a file that is imported this way as its text. */
declare module "*.h?raw" {
  const text: string;
  export default text;
}

declare module "*.c?raw" {
  const text: string;
  export default text;
}
