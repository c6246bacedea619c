import { readdirSync } from "node:fs";
import { FINDING_PROGRAMS, recordFindingProgram } from "@mazestep/recorder/testing";
import { expect, test } from "vitest";
import { asText, phrasebook } from "../sentence";
import { findings as english } from "./en";
import { tellFinding } from "./tell";
import { findings as chinese } from "./zh";

const SAY = { en: phrasebook(english), zh: phrasebook(chinese) };

const paths = readdirSync(FINDING_PROGRAMS).flatMap((kind) =>
  readdirSync(new URL(kind, FINDING_PROGRAMS))
    .filter((name) => !name.startsWith("near-misses"))
    .map((name) => `${kind}/${name}`),
);
const raised = paths.flatMap((path) =>
  recordFindingProgram(path).recording.findings.map((finding) => ({ path, finding })),
);

test.each(["en", "zh"] as const)("every finding program is explained in %s", async (language) => {
  const lines = raised.map(
    ({ path, finding }) =>
      `${path}:${finding.at.line}\n  ${asText(tellFinding(SAY[language], finding))}\n`,
  );
  await expect(lines.join("")).toMatchFileSnapshot(`told.${language}.txt`);
});

test("the places that a sentence names are links to their steps", () => {
  const { recording } = recordFindingProgram("double-free/two-aliases.c");
  const links = tellFinding(SAY.en, recording.findings[0]).filter(({ style }) => style === "link");
  const lines = links.map((link) => recording.moment(link.step).point.at.line);
  expect(lines).toEqual([8, 7]);
});
