import { gather, type WordsFile } from "./gather";

// The query tells the build to leave the other language out.
const files = import.meta.glob<WordsFile>("../../**/words.ts", {
  query: "?only=zh",
  import: "default",
  eager: true,
});

export default gather(files, "zh");
