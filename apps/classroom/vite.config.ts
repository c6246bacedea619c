import vue from "@vitejs/plugin-vue";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

// Without this, the minified code keeps its `@__PURE__` comments, which only a bundler reads.
const rolldownOptions = { output: { comments: { annotation: false } } };

// WebKit runs a worker's entry a second time if a late part imports it, which would start a second
// engine. So all that the late parts share with the entry is a chunk of its own.
const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    {
      name: (id, modules) => (modules.getModuleInfo(id)?.isEntry ? null : "shared"),
      tags: ["$initial"],
    },
  ],
};

/** A `words.ts` holds both languages, as plain data. `words.ts?only=en` becomes one of them. */
const oneLanguage: Plugin = {
  name: "one-language",
  transform: {
    filter: { id: /\/words\.ts\?only=\w+$/ },
    async handler(code: string, id: string) {
      const language = id.slice(id.lastIndexOf("=") + 1);
      const { default: both } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
      return {
        code: `export default ${JSON.stringify({ [language]: both[language] })};`,
        map: null,
      };
    },
  },
};

// The offline build comes second, and puts its one file beside the hosted page, which offers it.
export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [
    vue(),
    oneLanguage,
    mode === "offline" && viteSingleFile({ outputFileName: "mazestep.html" }),
  ],
  // A page on a disk may start no worker from a file, and a hosted one loads its worker in parts.
  resolve: {
    alias: mode === "offline" ? [{ find: /\?worker$/, replacement: "?worker&inline" }] : [],
  },
  worker:
    mode === "offline"
      ? { format: "iife", rolldownOptions }
      : { format: "es", rolldownOptions: { output: { ...rolldownOptions.output, codeSplitting } } },
  define: {
    __VUE_OPTIONS_API__: false,
  },
  build: {
    rolldownOptions,
    emptyOutDir: mode !== "offline",
    // Chrome 109 is the last on Windows 7.
    target: ["chrome109", "firefox115", "safari16.4"],
    // Monaco is one large chunk, loaded after the page already works.
    chunkSizeWarningLimit: 4000,
  },
}));
