import { defineConfig } from "vite";

// The engine is bundled as it is for the command line.
export default defineConfig({
  logLevel: "warn",
  build: { ssr: "bench.ts", target: "node20" },
  ssr: { noExternal: true, external: ["@playwright/test"] },
});
