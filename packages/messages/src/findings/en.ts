export const findings = {
  line: "line {line}",
  "line-of-file": "line {line} of {file}",
  "refused-by-gpp": " It runs here, but g++ refuses to compile it.",
  read: "reading",
  write: "writing",
  "out-of-bounds.array":
    "{access} index {index} of {array} goes outside it: its indexes run from 0 to {last}.",
  "out-of-bounds.variable":
    "{access} through {pointer} goes outside {variable}: that has {size} bytes, and this is byte {offset}.",
  "out-of-bounds.block":
    "{access} through {pointer} goes outside its block: {allocated} allocated {size} bytes, and this is byte {offset}.",
  "out-of-bounds.block-element":
    "{access} through {pointer} goes outside its block: {allocated} allocated elements 0 to {last}, and this is element {index}.",
  "out-of-bounds.variable-element":
    "{access} through {pointer} goes outside {variable}: that has elements 0 to {last}, and this is element {index}.",
  "out-of-bounds.far": "{access} through {pointer} goes far out of bounds: the index is huge.",
  "out-of-bounds.too-small":
    "{pointer} points to {size} bytes from {allocated}, but one element needs {elementSize}. Allocate the size of the element, as in {example}, not of the pointer.",
  "out-of-bounds.unnamed":
    "{access} through {pointer} goes outside what it points to: that has {size} bytes, and this is byte {offset}.",
  "out-of-bounds.library":
    "{by} needs {needed} bytes at {pointer}, but there is room for only {room}.",
  "out-of-bounds.unterminated":
    "{by} reads past the end of {pointer}, which has only {room} bytes. A string must end in {terminator}.",
  "out-of-bounds.container":
    "Index {index} of {container} is outside it: its indexes run from 0 to {last}.",
  "out-of-bounds.no-elements":
    "{container} is empty, so it has no index {index}. Add or resize before indexing.",
  "out-of-bounds.empty":
    "{container} is empty, so {operation} has nothing to work on. Test {empty} first.",
  "out-of-bounds.position":
    "{operation} was given a position outside the elements of {container}. Is it {end}, another container's, or from before {container} grew?",
  "out-of-bounds.end":
    "{container} stands at {end}, where there is no element. Compare it with {end} before you use it.",
  "out-of-bounds.key": "{container} does not have the key that {operation} was given.",
  "out-of-bounds.negative-size":
    "{container} cannot have {size} elements. A size is never negative.",
  "out-of-bounds.input":
    "The input does not fit: the array that it is read into has only {room} bytes. Make the array longer, or read into a string.",
  "out-of-bounds.order":
    " The comparison must be false for equal elements: use {strict}, not {loose}.",
  "out-of-bounds.elements": "{container} leads outside the elements of its container.",
  "out-of-bounds.inside":
    "{operation} goes outside the elements that it was given. Check the range or the count.",
  "out-of-bounds.negative-length": "The array {array} cannot have a negative length.",
  "out-of-bounds.constant":
    "{pointer} points to a constant, such as a string literal, which cannot be changed. Copy it to an array first.",
  "out-of-bounds.nothing": "{pointer} does not point to any variable or block.",
  "use-after-free.freed": "{pointer} points to a block that {release} freed on {freed}.",
  "use-after-free.moved": "{pointer} points to a block that {realloc} moved on {freed}.",
  "use-after-free.outgrown":
    "{pointer} points to a block that {realloc} moved on {freed}, while {grower} was growing.",
  "use-after-free.loop":
    "The loop is still going through {pointer}, but {release} moved or removed its elements on {freed}. Use an index, or loop over a copy.",
  "use-after-free.owner":
    "{pointer} refers to an element of a {type} that ceased to exist on {freed}. Copy the element, or keep the {type}.",
  "use-after-free.element":
    "{pointer} refers to an element that {release} moved or removed on {freed}. Copy the element, or look it up again.",
  "use-after-free": "{pointer} points to a block that was freed long ago.",
  "use-after-return.variable":
    "{pointer} points to {variable} from {declared}, which went when its function returned.",
  "use-after-scope":
    "{variable} from {declared} went when its block ended. A lambda that outlives a variable must capture a copy: {copy}.",
  "use-after-return.capture":
    "{pointer} refers to the variable from {declared}, which went when its function returned. A lambda that outlives a variable must capture a copy: {copy}.",
  "use-after-return": "{pointer} points to a local variable that went when its function returned.",
  "removed-element.by":
    "{expression} belongs to an element that {release} removed on {line}. Copy the element before you remove it.",
  "removed-element":
    "{expression} belongs to an element that has been removed. Copy the element before you remove it.",
  "double-free.freed":
    "{pointer} points to a block that {release} has already freed on {freed}. A block is freed once.",
  "double-free": "{pointer} points to a block that has already been freed. A block is freed once.",
  "shared.holders": " Since {joined}, {first} and {second} had pointed to this one block.",
  "shared.copy": " A copy of this {type} pointed to the same block, and its destructor has run.",
  "shared.copied": " The copy that {joined} made pointed to the same block.",
  "shared.advice": " Copy the contents, not the pointer.",
  "shared.class-advice":
    " Copying a {type} copies only the pointer: give it a copy constructor and an {assignment} that copy the contents.",
  "invalid-free.not-heap": "{pointer} did not come from {allocator}, so {by} cannot free it.",
  "invalid-free.mismatch":
    "{pointer} came from {allocator} on {allocated}, so it is for {partner} to free, not {by}.",
  "invalid-free.interior":
    "{pointer} points into the middle of a block. Free the pointer that {allocator} returned.",
  "uncaught-exception":
    "An exception of type {type} is thrown here, and no {try} around it has a {catch} for that type.",
  "uncaught-exception.message":
    "An exception of type {type} is thrown here, and no {try} around it has a {catch} for that type. It says: {message}",
  "uncaught-exception.nothing":
    "{throw} throws again what a {catch} is handling, and none is handling anything now.",
  "uncaught-exception.noexcept":
    "An exception is leaving {function}. None may leave a destructor or a {noexcept} function, so catch it inside.",
  "partly-destroyed":
    "{pointer} points to an object of {type}, but only its {base} part is destroyed. Declare {destructor} in {base}.",
  "null-dereference.method":
    "{pointer} calls a pure virtual function. While a base's constructor or destructor runs, the overrides of its derived class cannot be called.",
  "null-dereference.object":
    "{pointer} points to nothing that can be used: it is NULL, was never set, or is a number and not an address.",
  "null-dereference.refused":
    "{pointer} points to nothing. {by} on {line} gave NULL, because the heap had no room: it holds {megabytes} MB, in at most {blocks} blocks. Is the size right, or does something grow without end?",
  "null-dereference.function":
    "{pointer} is NULL or was never set, so there is no function to call.",
  "null-dereference.file":
    "{pointer} is NULL, as {fopen} gives when it finds no such file or folder. To read a file, add it to the project. Test the result before you use it.",
  "closed-file": "{pointer} is not an open file. It has been closed, or was never opened.",
  "bad-call": "{pointer} does not point to a function.",
  "bad-call.type":
    "{pointer} points to {callee}, whose parameters or result differ from this call's.",
  "out-of-memory":
    "There is no memory left for {bytes} more bytes. Does something grow without end?",
  "out-of-memory.negative": "The size that is asked for here is negative.",
  "division-by-zero": "{expression} divides by zero.",
  "stack-overflow.depth":
    "The stack overflowed: {depth} calls are waiting, and there is no room for another {function}. A recursion can be right and still too deep. If this input needs so many calls, use a smaller one, or a loop with a stack of its own. If not, check the base case.",
  "stack-overflow.repeats":
    "The stack overflowed: {depth} calls are waiting, and {function} is called again with the same arguments. Does the recursion ever stop?",
  "endless-loop":
    "The run reached its limit inside this loop, which has been going since step {since}. If it should have ended by now, check that each round changes what it tests.",
  "stack-overflow.no-base-case":
    "The stack overflowed: {depth} calls are waiting. {function} calls itself before it tests anything, so it has no base case to stop at.",
  "stack-overflow.no-nearer":
    "The stack overflowed: {depth} calls are waiting, and {function} gets no nearer the base case. The test on line {line} compares a value with {goal}, but over the last calls that value went from {earlier} to {later}.",
  "stack-overflow.stuck":
    "The stack overflowed: {depth} calls are waiting, and {function} gets no nearer the base case. The test on line {line} compares a value with {goal}, but in call after call that value is still {later}.",
  "stack-overflow.large-frame":
    "The local variables of {function} do not fit on the stack. Make a large array global or static.",
  assertion: "The assertion {expression} is false.",
  "assertion.abort": "The program called {abort}.",
  "uninitialised-read": "{expression} is used before it has been given a value.",
  "uninitialised-read.copy":
    "{expression} comes from {source} on {line}, which had not been given a value.",
  "uninitialised-read.no-result":
    "The value used here is missing: {source} ({line}) ended without a {return} that gives one. Every way through it must return a value.",
  "missing-return":
    "{function} ends here without a {return} that gives its result. Every way through it must return a value.",
  "uninitialised-read.inside": "{operation} uses a value here that has not been given yet.",
  "signed-overflow": "The result of {expression} does not fit its type, so it wrapped round.",
  leak: "A block of {bytes} bytes from here is never freed, and nothing points to it any more. | {count} blocks from here, {bytes} bytes in all, are never freed, and nothing points to them any more.",
  "shared-buffer":
    "This write changes both {first} and {second}: since {joined} they point to the same block.",
  "format.unknown": "{conversion} is not a conversion. For a percent sign, write {percent}.",
  "format.missing": "{conversion} has no argument to go with it.",
  "format.integer":
    "{conversion} is for an integer, but {argument} is a floating-point number. Use {float}.",
  "format.float":
    "{conversion} is for a floating-point number, but {argument} is not one. Use {integer}.",
  "format.string":
    "{conversion} is for a string, but {argument} is a single value. Use {character} or {integer}.",
  "format.address":
    "{conversion} needs to know where to store what it reads: write {address}, not {argument}.",
  "format.target":
    "{conversion} stores a value of type {stored}, but {argument} points to {target}. Read into a variable of type {stored}.",
  "format.target-fitting":
    "{conversion} stores a value of type {stored}, but {argument} points to {target}. Use {fitting}, or read into a variable of type {stored}.",
  "format.long-double":
    "{conversion} does not match the type of {argument}. A {double} takes {float}, and a {longDouble} {extended}.",
  "format.number": "{conversion} finds no number in {argument}, or one that is too large.",
  "unsupported.misaligned-access":
    "{text} is not aligned for its type, which is not supported. Use {memcpy}.",
  "unsupported.format":
    "The format {text} is not supported. Use {string} with an ordinary string, which may hold any character.",
};
