import { join } from "node:path";
import { defineConfig } from "vite";

// The engine is bundled as it is for the command line.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: ["bench.ts", "trial.ts"].map((name) => join(import.meta.dirname, name)),
      // The sources find their neighbours from dist/.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
  ssr: { noExternal: true, external: ["@playwright/test"] },
});
