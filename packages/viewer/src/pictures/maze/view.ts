import { formatCell, sameCell } from "@mazestep/core";
import type { AnyForms, MazeScene } from "@mazestep/scene";
import type { PictureView } from "../contract";
import CallAttempts from "./CallAttempts.vue";
import MazeMenu from "./maze-editor/MazeMenu.vue";
import MazeDrawing from "./MazeDrawing.vue";
import MazeLegend from "./MazeLegend.vue";
import MazePane from "./MazePane.vue";
import MazeResident from "./MazeResident.vue";
import RoutesInMemory from "./routes/RoutesInMemory.vue";
import RunCounts from "./routes/RunCounts.vue";
import VerdictBadge from "./routes/VerdictBadge.vue";
import TabActions from "./TabActions.vue";

export const maze: PictureView<Extract<AnyForms, { scene: MazeScene }>> = {
  kind: "maze",
  Drawing: MazeDrawing,
  Legend: MazeLegend,
  Pane: MazePane,
  Actions: TabActions,
  Menu: MazeMenu,
  Resident: MazeResident,
  Verdict: VerdictBadge,
  Counts: RunCounts,
  Memory: RoutesInMemory,
  memoryKind: "routes",
  isMemoryTelling: ({ rule, answer }) =>
    (rule !== "rising-marks" && rule !== "visit-once") ||
    (answer.list !== null && answer.cells.length > 0),
  calls: { Label: CallAttempts, heading: "maze.columns", hint: "maze.columnsHint" },
  tree: {
    meaningOf: ({ cell, foundExit }) => ({
      caption: cell && formatCell(cell),
      part: cell && { kind: "cell", cell },
      foundAt: foundExit,
    }),
    isGoal: (part, { exits }) =>
      part.kind === "cell" && exits.some((exit) => sameCell(exit, part.cell)),
    found: "maze.found",
  },
  measureOf: ({ frontier }) => frontier.list?.variable,
  landmarks: {
    exit: { glyph: "★", name: "maze.exitMarker", caption: "maze.exit" },
    save: { glyph: "▼", name: "maze.saveMarker", caption: "maze.saved" },
  },
  cause: {
    name: "maze.join",
    ahead: "maze.toSave",
    harm: "maze.toDamage",
    landmark: "save",
    stepOf: ({ joinStep }) => joinStep,
  },
  questions: {
    topics: ["next", "mark", "return", "saved"],
    guessOf: (part) => (part.kind === "cell" ? part : null),
  },
};
