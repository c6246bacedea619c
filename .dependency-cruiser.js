// The arrows of docs/architecture.md. `types` may be imported only as types.
const PACKAGES = {
  "packages/core": {},
  "packages/compiler": {},
  "packages/machine": { uses: ["compiler"] },
  "packages/recorder": { uses: ["compiler", "machine"] },
  "packages/scene": { uses: ["core", "recorder"] },
  "packages/lessons": { uses: ["core"], types: ["scene"] },
  "packages/messages": { uses: ["core"], types: ["compiler", "scene"] },
  "packages/viewer": { uses: ["core", "lessons", "messages"], types: ["scene"] },
  "apps/classroom": { uses: ["viewer", "scene"] },
  "apps/cli": { uses: ["core", "lessons", "messages", "scene"] },
};

const TESTS = "\\.test\\.ts$|/testing/|/tests/|\\.config\\.ts$";
const PLAIN = "^packages/scene/src/plain\\.ts$";
const BEHIND_PLAIN = [
  "^packages/scene/src/(cells|not-loaded|position|tiles|binding/schema|console/wide-symbols)\\.ts$",
  "^packages/(compiler|recorder)/src/limits\\.ts$",
];
const inPackages = (names) => names.map((name) => `^packages/${name}/`);

const arrows = Object.entries(PACKAGES).flatMap(([folder, { uses = [], types = [] }]) => {
  const from = { path: `^${folder}/`, pathNot: TESTS };
  const allowed = [`^${folder}/`, "node_modules", ...inPackages(uses)];
  const workspace = "^(packages|apps)/";
  return [
    {
      name: "no-arrow",
      from,
      to: { path: workspace, pathNot: [...allowed, ...inPackages(types)] },
    },
    {
      name: "types-only",
      from,
      to: { path: workspace, pathNot: [...allowed, PLAIN], dependencyTypesNot: ["type-only"] },
    },
  ];
});

const others = [
  {
    name: "engine-stays-in-the-worker",
    from: {
      path: [PLAIN, ...BEHIND_PLAIN],
    },
    to: {
      pathNot: [...BEHIND_PLAIN, "/valibot/"],
      dependencyTypesNot: ["type-only"],
    },
  },
  {
    name: "node-only-in-the-cli",
    from: { pathNot: [TESTS, "^apps/cli/", "^scripts/"] },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "monaco-in-one-folder",
    from: { pathNot: "^packages/viewer/src/code/" },
    to: { path: "monaco-editor" },
  },
];

export default {
  forbidden: [...arrows, ...others].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: "node_modules",
    exclude: "^(apps|packages)/[^/]+/(dist|test-results)/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
