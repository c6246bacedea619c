import type { Finding } from "@mazestep/debugger";
import { asText } from "@mazestep/messages";
import { voice } from "../voice";

export function findingAsLine(finding: Finding): string {
  const { at, severity, kind } = finding;
  return `${at.file}:${at.line}:${at.column}: ${severity}: ${asText(voice.finding(finding))} [${kind}]`;
}

export function findingAsJson(finding: Finding): object {
  const { kind, severity, at } = finding;
  const message = asText(voice.finding(finding));
  return { kind, severity, file: at.file, line: at.line, column: at.column, message };
}
