import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts"],
    // Some tests wait for gcc, on a machine that may be busy.
    testTimeout: 60_000,
  },
});
