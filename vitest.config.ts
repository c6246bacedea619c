import { defineConfig } from "vitest/config";

const VIEWER = "packages/viewer/src/**/*.test.ts";

// The tests run thousands of short programs. Node 20 would optimise each one's code just before it
// is thrown away, which takes a third of their time. Later versions have no such flag.
const execArgv = process.version.startsWith("v20.") ? ["--interrupt-budget=2000000"] : [];

export default defineConfig({
  test: {
    // Some tests wait for gcc, on a machine that may be busy.
    testTimeout: 180_000,
    // The default leaves one core idle, which may be half of them.
    maxWorkers: "100%",
    execArgv,
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: "engine",
          include: ["{packages,apps}/*/src/**/*.test.ts"],
          exclude: [VIEWER],
          // These files share one loaded engine in each worker, so no stub may outlast its test.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          unstubGlobals: true,
        },
      },
      // These files stand in for the browser's globals, so each gets a worker of its own.
      { extends: true, test: { name: "viewer", include: [VIEWER] } },
    ],
  },
});
