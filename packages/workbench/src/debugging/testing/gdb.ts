import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "@mazestep/recorder";
import { amongFiles, buildWithGcc } from "@mazestep/recorder/testing";

/** Where a debugger stands, and the integers that it shows there. */
export interface Sighting {
  line: number;
  depth: number;
  values: Record<string, string>;
}

export interface Session {
  /** As they follow gdb's `break`, such as `7 if i == 2`. The run goes to the first that it meets. */
  breaks: string[];
  /** The hits of the first breakpoint to pass over. */
  ignored?: number;
  /** Repeated in turn, until `main` is left. All but `continue` are given with no breakpoints set. */
  commands: string[];
}

const SCRIPT = `
import gdb, json

def sight(names):
    frame = gdb.newest_frame()
    values, depth, outer = {}, 0, frame
    while outer:
        depth, outer = depth + 1, outer.older()
    for name in names:
        try:
            values[name] = str(int(gdb.parse_and_eval("+" + name)))
        except gdb.error:
            pass
    return {"line": frame.find_sal().line, "depth": depth, "values": values}

def is_in(file):
    source = gdb.selected_inferior().pid and gdb.newest_frame().find_sal().symtab
    return bool(source) and source.filename == file

def play(file, names, session):
    gdb.execute("delete")
    for place in session["breaks"]:
        gdb.execute("break " + file + ":" + place)
    gdb.breakpoints()[0].ignore_count = session.get("ignored", 0)
    gdb.execute("run > /dev/null")
    commands, seen = session["commands"], []
    if commands != ["continue"]:
        gdb.execute("delete")
    while is_in(file):
        seen.append(sight(names))
        command = commands[(len(seen) - 1) % len(commands)]
        gdb.execute("continue" if command == "finish" and seen[-1]["depth"] == 1 else command)
    return seen

gdb.execute("skip -gfile /usr/*")
with open("sessions.json") as given, open("seen.json", "w") as seen:
    file, names, sessions = json.load(given)
    json.dump([play(file, names, each) for each in sessions], seen)
`;

/** Builds the program with gcc or g++, and says what gdb shows at each stop of each session. */
export function seenByGdb(file: SourceFile, names: string[], sessions: Session[]): Sighting[][] {
  const program = buildWithGcc([file], ["-g", "-w"]);
  const files = [
    { name: "script.py", text: SCRIPT },
    { name: "sessions.json", text: JSON.stringify([file.name, names, sessions]) },
  ];
  // With no symbols for the system's libraries, gdb starts quickly and never steps into them.
  const options = ["-nx", "-batch", "-iex", "set debug-file-directory", "-x", "script.py", program];
  return amongFiles([file, ...files], (cwd) => {
    execFileSync("gdb", options, { cwd, stdio: "pipe" });
    return JSON.parse(readFileSync(join(cwd, "seen.json"), "utf8"));
  });
}
