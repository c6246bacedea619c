export const findings = {
  line: "line {line}",
  "line-of-file": "line {line} of {file}",
  read: "reading",
  write: "writing",
  "out-of-bounds.array":
    "{access} index {index} of {array} goes outside it: its indexes run from 0 to {last}.",
  "out-of-bounds.variable":
    "{access} through {pointer} goes outside {variable}: that has {size} bytes, and this is byte {offset}.",
  "out-of-bounds.block":
    "{access} through {pointer} goes outside its block: {allocated} allocated {size} bytes, and this is byte {offset}.",
  "out-of-bounds.too-small":
    "{pointer} points to {size} bytes from {allocated}, but one element needs {elementSize}. Allocate the size of the element, as in {example}, not of the pointer.",
  "out-of-bounds.unnamed":
    "{access} through {pointer} goes outside what it points to: that has {size} bytes, and this is byte {offset}.",
  "out-of-bounds.constant":
    "{pointer} points to a constant, such as a string literal, which cannot be changed. Copy it to an array first.",
  "out-of-bounds.nothing": "{pointer} does not point to any variable or block.",
  "use-after-free.freed": "{pointer} points to a block that {release} freed on {freed}.",
  "use-after-free.moved": "{pointer} points to a block that {realloc} moved on {freed}.",
  "use-after-free.outgrown":
    "{pointer} points to a block that {realloc} moved on {freed}, while {grower} was growing.",
  "use-after-free": "{pointer} points to a block that was freed long ago.",
  "use-after-return.variable":
    "{pointer} points to {variable} from {declared}, which went when its function returned.",
  "use-after-return": "{pointer} points to a local variable that went when its function returned.",
  "double-free.freed":
    "{pointer} points to a block that {release} has already freed on {freed}. A block is freed once.",
  "double-free": "{pointer} points to a block that has already been freed. A block is freed once.",
  "invalid-free.not-heap": "{pointer} did not come from {malloc}, so it cannot be freed.",
  "invalid-free.interior":
    "{pointer} points into the middle of a block. Free the pointer that {malloc} returned.",
  "null-dereference":
    "{pointer} is NULL or was never set, so it points to nothing that can be used.",
  "division-by-zero": "{expression} divides by zero.",
  "stack-overflow.depth":
    "The stack overflowed: {depth} calls are waiting, and there is no room for another {function}. Does the recursion ever stop?",
  "stack-overflow.large-frame":
    "The local variables of {function} do not fit on the stack. Make a large array global or static.",
  assertion: "The assertion {expression} is false.",
  "assertion.abort": "The program called {abort}.",
  "uninitialised-read": "{expression} is used before it has been given a value.",
  "signed-overflow": "The result of {expression} does not fit its type, so it wrapped round.",
  leak: "A block of {bytes} bytes from here is never freed, and nothing points to it any more. | {count} blocks from here, {bytes} bytes in all, are never freed, and nothing points to them any more.",
  "shared-buffer":
    "This write changes both {first} and {second}: since {joined} they point to the same block. Copy the contents, not the pointer.",
  "unsupported.misaligned-access":
    "{text} is not aligned for its type, which is not supported. Use {memcpy}.",
  "unsupported.format":
    "The format {text} is not supported yet. Use one for an integer, a character, a string or a pointer.",
};
