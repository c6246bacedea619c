// The arrows of docs/architecture.md. `types` may be imported only as types.
const ENGINE = ["debugger", "scene", "repair", "teaching", "workbench"];
const PACKAGES = {
  "packages/core": {},
  "packages/compiler": {},
  "packages/machine": { uses: ["compiler"] },
  "packages/recorder": { uses: ["compiler", "machine"] },
  "packages/debugger": { uses: ["recorder"] },
  "packages/scene": { uses: ["core", "recorder", "debugger"] },
  "packages/repair": { uses: ["compiler", "recorder"], types: ["debugger"] },
  "packages/teaching": { uses: ["recorder", "debugger", "scene", "repair"] },
  "packages/workbench": { uses: ["recorder", "debugger", "scene", "repair", "teaching"] },
  "packages/lessons": { uses: ["core"], types: ENGINE },
  "packages/messages": { uses: ["core"], types: ["compiler", "project", ...ENGINE] },
  "packages/project": { uses: ["core"], types: ["debugger", "scene", "repair", "lessons"] },
  "packages/viewer": { uses: ["core", "lessons", "messages", "project"], types: ENGINE },
  "apps/classroom": { uses: ["viewer", "workbench"] },
  "apps/cli": { uses: ["core", "lessons", "messages", "project", ...ENGINE] },
};

// In each of these folders, a part may import only the parts before it, so there is no ring.
// A part is a folder or a file. One that is not listed comes last, and none may import it.
const LAYERS = {
  "packages/core/src": "maze tally random route edit generate own-text read",
  "packages/recorder/src": "values time",
  "packages/debugger/src":
    "recursion run calls matching story values history memory stepping timeline causes console inspector",
  "packages/scene/src": "shapes study contract array table linked list tree graph maze pictures",
  "packages/scene/src/array": "types habits strips piles array board stacks",
  "packages/scene/src/maze": "model memory moves exits search proposal scene labels story teaching",
  "packages/repair/src": "cases hints source changes search",
  "packages/lessons/src":
    "wording stop assignment lesson headings folders mazes source lessons further exercise catalogue stored plan",
  "packages/messages/src":
    "language template sentence maze-names compiler findings mazes narration verdicts sentences voice create-voice teaching hints causes marking",
  "packages/project/src": "work stored assignment handed marking",
  "packages/viewer/src": "ui state widgets pictures features app",
  "packages/viewer/src/ui": "style translate late-parts controls",
  "packages/viewer/src/state":
    "project playback view editing maze-editor teaching debugging answers programs pairs assignment drafts sharing marking opening address touring offers",
  "packages/viewer/src/app":
    "enlarged panes layouts pane-sizes PaneColumn CompactPanes PaneGrid PresentGrid PictureAlone TopBar PageDialogs language fetch-the-rest start-page ClassroomPage",
  "packages/viewer/src/pictures/maze": "board routes binding maze-editor",
  "apps/cli/src": "usage-error streams voice page options run check play serve commands",
};

const TESTS = "\\.test\\.ts$|/testing/|/tests/|\\.config\\.ts$";
const PLAIN = "^packages/(debugger/src|repair/src|scene/src/[^/]+)/plain\\.ts$";
const BEHIND_PLAIN = [
  "^packages/repair/src/cases/(case|compare|pair)\\.ts$",
  "^packages/debugger/src/(run/(marks|not-loaded|position)|console/wide-symbols)\\.ts$",
  "^packages/scene/src/[^/]+/(model/|scene/tiles\\.ts$)",
  "^packages/compiler/src/(plain|limits|file-kinds)\\.ts$",
  "^packages/recorder/src/(plain|time/limits)\\.ts$",
];
const PICTURE_VIEW = "^packages/viewer/src/pictures/(?!viewport/|parts/|figures/)([^/]+)/";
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

const layers = Object.entries(LAYERS).flatMap(([folder, order]) => {
  const parts = order.split(" ");
  const anyOf = (names) => `^${folder}/(${names.join("|")})(/|\\.)`;
  const rule = (from, allowed) => ({
    name: "no-ring",
    from,
    to: { path: `^${folder}/`, pathNot: allowed },
  });
  return [
    ...parts.map((part, i) =>
      rule({ path: anyOf([part]), pathNot: TESTS }, anyOf(parts.slice(0, i + 1))),
    ),
    rule({ path: `^${folder}/([^/]+)/`, pathNot: [TESTS, anyOf(parts)] }, [
      anyOf(parts),
      `^${folder}/$1/`,
    ]),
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
    name: "pictures-only-through-their-list",
    from: {
      path: "^packages/scene/src/(contract|shapes|study|pictures)/",
      pathNot: [TESTS, "/(figure-)?list\\.ts$"],
    },
    to: {
      path: "^packages/scene/src/",
      pathNot: "^packages/scene/src/(contract|shapes|study|pictures)/",
    },
  },
  {
    name: "features-do-not-import-each-other",
    from: { path: "^(packages/viewer/src/features/)([^/]+)/", pathNot: TESTS },
    to: { path: "^$1", pathNot: "^$1$2/" },
  },
  {
    name: "views-only-through-their-list",
    from: {
      path: "^packages/viewer/src/",
      pathNot: [TESTS, PICTURE_VIEW, "/pictures/(figure-)?list\\.ts$"],
    },
    to: { path: PICTURE_VIEW },
  },
  {
    name: "a-view-knows-no-other",
    from: { path: PICTURE_VIEW, pathNot: TESTS },
    to: {
      path: "^packages/viewer/src/pictures/",
      pathNot: "/pictures/($1/|viewport/|parts/|contract|pointer)",
    },
  },
  {
    name: "no-ring",
    from: { path: "^packages/viewer/src/pictures/viewport/" },
    to: { path: "^packages/viewer/src/pictures/(?!viewport/)" },
  },
  {
    name: "mazes-only-in-the-maze-view",
    from: {
      path: "^packages/viewer/src/(pictures|features|app)/",
      pathNot: [TESTS, "/pictures/maze/"],
    },
    to: { path: "^packages/(core|scene/src/maze)/" },
  },
  {
    name: "mazes-only-in-the-maze-picture",
    from: { path: "^packages/scene/src/", pathNot: "^packages/scene/src/maze/" },
    to: { path: "^packages/core/" },
  },
  {
    name: "node-only-in-the-cli",
    from: { pathNot: [TESTS, "^apps/cli/", "^scripts/"] },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "monaco-in-one-folder",
    from: { pathNot: "^packages/viewer/src/features/code/" },
    to: { path: "monaco-editor" },
  },
];

export default {
  forbidden: [...arrows, ...layers, ...others].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: "node_modules",
    exclude: "^(apps|packages)/[^/]+/(dist|test-results)/",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
