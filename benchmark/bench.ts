// `npm run bench` measures every section, and `npm run bench -- room lesson` only those.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import process from "node:process";
import { cpp } from "./cpp";
import { hints } from "./hints";
import { roomHistory, sweepHistory } from "./history";
import { homework } from "./homework";
import { limits } from "./limits";
import { marking } from "./marking";
import { page } from "./page";
import { pictures } from "./pictures";
import { formatRow, type Section } from "./row";
import { scaling } from "./scaling";
import { lessonSpeed, roomSpeed } from "./speed";

const SECTIONS: Readonly<Record<string, Section>> = {
  homework,
  room: roomSpeed,
  lesson: lessonSpeed,
  cpp,
  history: roomHistory,
  sweep: sweepHistory,
  scaling,
  pictures,
  limits,
  hints,
  marking,
  page,
};

const [script, ...asked] = process.argv.slice(1).filter((word) => word !== "--");
const names = asked.length > 0 ? asked : Object.keys(SECTIONS);

if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Choose from: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exitCode = 2;
} else if (names.length === 1) {
  console.log(`\n${names[0]}`);
  for await (const row of SECTIONS[names[0]]()) console.log(formatRow(row));
} else {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
  // A process each, so that no section inherits another's memory or optimised code.
  for (const name of names) {
    const words = [...process.execArgv, script, name];
    if (spawnSync(process.execPath, words, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}
