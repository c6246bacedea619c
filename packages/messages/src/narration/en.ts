export const narration = {
  // Directions: to begin a sentence, and within one.
  Up: "Up",
  Down: "Down",
  Left: "Left",
  Right: "Right",
  Other: "The next cell",
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  other: "the next cell",

  opening: "{function} is called for the entry {cell}. Press Step, or the → key.",
  "opening.loop": "{function} begins at the entry {cell}. Press Step, or the → key.",
  "opening.plain": "{function} begins. Press Step, or the → key.",

  "tested.outside": "{Heading} is outside the maze, so it is not entered.",
  "tested.wall": "{Heading} is {cell}, a wall, so it is not entered.",
  "tested.unvisited": "{Heading} is {cell}. It is not marked as visited, so it will be entered.",
  "tested.visited": "{Heading} is {cell}. It is marked as visited, so it is not entered.",
  "tested.unmarked":
    "{Heading} is {cell}. It is already on the route, but not marked as visited, so it will be entered again.",
  "tested.longer":
    "{Heading} is {cell}. From here it would get mark {offer}, but it already has {mark}: this way is longer, so it is not entered.",
  "tested.shorter":
    "{Heading} is {cell}. It has mark {mark}, and from here it would get {offer}: this way is shorter, so it will be entered again.",
  "tested.tie":
    "{Heading} is {cell}. It has mark {mark}, and from here it would get {offer} again: a tie, which this search enters too.",
  "tested.tie-refused":
    "{Heading} is {cell}. It has mark {mark}, and from here it would get {offer} again: a tie, so it is not entered.",
  "tested.unreached":
    "{Heading} is {cell}. It is not marked as visited, so it will join {frontier}.",
  "tested.reached":
    "{Heading} is {cell}. From here it would get mark {offer}, but it already has {mark}, so it is not added again.",
  "tested.accepted": "{Heading} is {cell}, and {function} says yes.",
  "tested.refused": "{Heading} is {cell}, and {function} says no.",
  "tested.entered": "{Heading} is {cell}, and the search goes on to it.",
  "tested.not-entered": "{Heading} is {cell}, and the search does not go there next.",
  "tested.opened":
    "{cell} touches no open cell, so it is opened. | {cell} touches one open cell, so it is opened: the maze grows, and no loop forms. | {cell} touches {count} open cells and is opened, which makes a loop.",
  "tested.kept":
    "{cell} touches no open cell, and is kept. | {cell} touches one open cell, and is kept. | {cell} touches {count} open cells. Opening it could close a loop, so it is kept.",

  "gain.entry": "The entry {cell} gets mark {mark} and is pushed on {frontier}.",
  "gain.new": "{cell} gets mark {mark}, one more than {from}, and is pushed on {frontier}.",
  "gain.marked": "{cell} gets mark {mark} and is pushed on {frontier}.",
  "gain.lowered":
    "{cell} is reached by a shorter way: its mark is lowered from {previous} to {mark}, and it is pushed on {frontier}.",
  "gain.tie":
    "{cell} had mark {mark} and gets {mark} again. That is a tie, no shorter than before, but it is pushed on {frontier} all the same.",
  "gain.overwrote":
    "Pushing {cell} on {frontier} also changed {slot}, which was {was}: both point to the same block.",
  "gain.overwrote-exit":
    "Pushing {cell} on {frontier} also changed {slot}, which was the exit {was}: both point to the same block.",
  "gain.stranded":
    "To make room for {cell}, {realloc} moved {frontier} to a new block. {answer} still points to the old one, which is freed.",
  "gain.call": "A new call begins at {cell}, while the call at {from} waits.",
  "gain.first-call": "The first call begins at {cell}.",
  "gain.cycle":
    "A new call begins at {cell}, where an earlier call is still waiting: the calls are going round in a cycle.",
  "gain.pushed": "{cell} is marked as visited and pushed on {frontier}.",
  "gain.stacked": "{cell} is pushed on {frontier}.",
  "gain.queued": "{cell} gets mark {mark} and joins the back of {frontier}.",
  "gain.listed": "{cell} joins the cells that wait in {frontier}.",
  "gain.first-candidate": "Everything is wall, and the entry {cell} is the only candidate.",
  "gain.candidate": "The wall {cell} is beside the new opening {from}, so it becomes a candidate.",

  "loss.dead-end": "{cell} is a dead end.",
  "loss.done": "{cell} has tried every direction.",
  "loss.popped": "It is popped from {frontier}.",
  "loss.resumes": "The call at {caller} resumes where it left off.",
  "loss.resumes-next": "The call at {caller} resumes where it left off, and tries {heading} next.",
  "loss.resumes-last": "The call at {caller} resumes where it left off, with no direction left.",
  "loss.first-call": "It was the first call, so the search is about to end.",
  "loss.abandoned": "It is popped and abandoned (×), and the search goes back to {caller}.",
  "loss.emptied": "It is popped, and {frontier} is empty.",
  "loss.taken":
    "{cell} is taken from the front of {frontier}. It has mark {mark}, and no waiting cell has a smaller one.",
  "loss.unlisted": "{cell} is taken from {frontier}.",
  "loss.returned": "The call at {cell} returns.",
  "loss.picked": "{cell} is picked from the candidates.",

  "saved.copy":
    "The {count} cells of {frontier} are copied to a block that belongs to {answer} alone.",
  "saved.alias":
    "{answer} takes the length {count} and the pointer of {frontier}, but no cells are copied: both point to the same block.",
  "saved.plain": "The length of {answer} is now {count}.",
  "saved.unchanged": "Nothing is saved: {answer} stays as it was, with the length {count}.",
  "saved.traced-first": "The route is read back, starting from the exit {cell} with mark {mark}.",
  "saved.traced":
    "The neighbour with the next smaller mark, {mark}, is {cell}, so it joins {answer}.",

  "aside.exit": "It is an exit!",
  "aside.exit-first": "It is an exit, and the first, so this route will be saved.",
  "aside.exit-shorter": "It is an exit, and {count} cells beat the {saved} saved.",
  "aside.exit-longer": "It is an exit, but {count} cells do not beat the {saved} saved.",
  "aside.passed-exit":
    "The exit {exit} is right here, but the program cannot see it: {heading} comes later in its order.",
  "aside.after-exit": "An exit does not end the search: a shorter route may still be found.",
  "aside.after-any-exit": "Nothing tells the recursion to stop at an exit, so it goes on.",
  "aside.freed-own": "But that block has just been freed, by {release}.",
  "aside.cycle": "The cycle is {cells}.",
  "aside.cycle-unmarked": "The cycle is {cells}: no cell was marked, so each looked new.",

  "search-ended": "The search has ended: {verdict}.",
  "search-ended.again": "No candidate is left, and the exit is still a wall, so it starts again.",
  "luck.nothing-pushed": "The two share a block, but nothing was pushed after the last save.",
  "luck.saved-again":
    "The first route was overwritten, but a later save replaced it, and nothing was pushed after that.",
  "luck.pushes-missed":
    "The two share a block, but the later pushes happened to leave the saved cells as they were.",
  "luck.rerouted":
    "The two share a block, and later pushes overwrote {changed} of the {saved} saved cells. By chance, they left another shortest route.",
  "luck.never-saved":
    "The bug did no harm only by luck: no route was ever saved, so its line never ran.",

  began: "The program begins in {function}.",
  entered: "{caller} calls {call}, and waits for it.",
  "entered.with": "The new call has {arguments}.",
  returned: "{call} is done, and {caller} goes on from {line}.",
  "returned.value": "{call} returns {value} to {caller}, on {line}.",
  "returned.leaf": "It made no further call.",
  "returned.base": "It is a base case, because",
  got: "{callee} has returned {result}.",
  resumed: "{call} goes on from where it called {callee}.",
  calling: "This line is about to call {callee}.",

  wrote: "{name} changes from {before} to {after}.",
  "wrote.first": "{name} is set to {after}.",
  "wrote.same": "{name} is set to {after}, as it already was.",
  "wrote.pointer": "{name} now points to {after}.",
  "wrote.pointer.instead": "{name} now points to {after}, and no longer to {before}.",
  "wrote.pointer.same": "{name} still points to {after}.",
  "wrote.pointer.block": "{name} now points to block {after}.",
  freed: "This frees {target}, which {pointer} points to.",
  "exception.thrown": "{call} throws an exception.",
  "exception.thrown-out": "{call} throws an exception, which leaves it for {other}.",
  "exception.arrives":
    "The exception from {other} reaches {call}. The rest of this line does not run.",
  "exception.leaves": "An exception leaves {call} unfinished, and goes on to {other}.",
  "exception.caught": "{call} catches the exception here.",
  "freed.block": "This frees block {target}, which {pointer} points to.",
  "wrote.size": "The size of {name} changes from {before} to {after}.",
  "wrote.formula": "The value comes from {formula}.",
  "wrote.other": "This also changes {other}: they are two names for the same memory.",
  "wrote.others": "This also changes {other} and {third}: all are names for the same memory.",
  "wrote.shared":
    "{pointer} and {other} are now two names for one block. Only the pointer is copied, and not what it points to.",
  "wrote.undo": "This is an undo: {name} is again as it was when {call} began.",

  "decided.true": "{expression} is true:",
  "decided.false": "{expression} is false:",
  "evident.true": "{expression} is true.",
  "evident.false": "{expression} is false.",
  "operand.self": "it is {value}.",
  "operand.self.points": "it points to {value}.",
  "operand.one": "{left} is {value}.",
  "operand.one.points": "{left} points to {value}.",
  "operand.two": "{left} is {value} and {right} is {otherValue}.",
  "operand.two.points": "{left} leads to {value} and {right} to {otherValue}.",
  "operand.equal": "both are {value}.",
  "operand.equal.points": "both point to {value}.",
  "alike.true": "The test before it is true too. | The {count} tests before it are true too.",
  "alike.false": "The test before it is false too. | The {count} tests before it are false too.",
  "answered.true": "{call} is true.",
  "answered.false": "{call} is false.",
  "because.true": "{call} is true, because",
  "because.false": "{call} is false, because",
  "outcome.base-case": "This is a base case: the recursion goes no deeper.",
  "outcome.skips": "So the call on {line} is skipped.",
  "outcome.leads": "So the call on {line} will be made.",
  joined:
    "This copies the pointer and not the cells. From here on, {answer} and {frontier} both point to the same block.",
  "compared.true": "{expression} leads to the test {values}, which is true.",
  "compared.false": "{expression} leads to the test {values}, which is false.",
  printed: "This prints {text}.",
  "called-library": "This calls {function}.",
  ran: "Line {line} has run.",

  "stopped.line": "Line {line} is about to run: {code}",
  "stopped.rest": "The rest of line {line} is about to run.",
  "stopped.end": "{code} has come to its end on line {line}, and is about to return.",
  "stopped.returned": "{function} has returned.",
  "stopped.returned.value": "{function} has returned {value}.",

  "ended.exited": "The program has ended with exit code {code}.",
  "ended.verdict": "The program has ended: {verdict}.",
  "ended.waiting": "The program is waiting for input. Type it under Output.",
  "ended.steps":
    "Stopped after {steps} steps. The program may be in an endless loop: step back to see where.",
  "ended.output":
    "Stopped, because the program printed more than the limit. It may be in an endless loop: step back to see where.",
};
