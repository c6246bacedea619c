import { defineConfig } from "vite";

// Everything is bundled, so the published package has no runtime dependency.
export default defineConfig({
  build: { ssr: "src/cli.ts", target: "node20" },
  ssr: { noExternal: true },
});
