import type { ProblemCode } from "@mazestep/compiler";
import { cppProblems } from "./cpp-en";

export const problems: Record<ProblemCode, string> = {
  ...cppProblems,
  "stray-character":
    "The character “{character}” is not part of C; remove it, or put it in a string or comment.",
  "lookalike-character":
    "“{character}” only looks like “{twin}”; switch to English input and type “{twin}”.",
  "lookalike-space": "This is a full-width or special space; replace it with an ordinary one.",
  "unclosed-comment": "This comment never ends; close it with “*/”.",
  "unclosed-quote": "Add the closing {quote} before the end of this line.",
  "bad-number": "“{text}” is not a number; check its digits, and do not start a name with a digit.",
  "number-too-large": "{text} is too large for any signed integer type; use a smaller number.",
  "empty-character": "Put one character between the single quotes.",
  "long-character": "{text} is more than one byte; use double quotes for a string.",
  "bad-escape": "“{text}” is not an escape sequence; to get a backslash, write two.",
  "not-in-encoding":
    "This program is in {encoding}, which has no “{character}”; use another character, or UTF-8.",
  "unknown-directive": "There is no directive “{directive}”; check its spelling.",
  "bad-directive":
    "This “{directive}” line is incomplete or malformed; check what follows the word.",
  "unmatched-directive": "This “{directive}” belongs to no open “#if”; remove it or add the “#if”.",
  "unclosed-conditional": "Add the “#endif” that closes this condition.",
  "error-directive": "The program stops its own compilation with “#error {text}”.",
  "warning-directive": "The program warns: “{text}”.",
  "include-not-found": "There is no file “{name}”; check its spelling, or add it to the project.",
  "macro-redefined": "The macro “{name}” already has a different definition; keep only one.",
  "macro-argument-count": "The macro “{name}” is given {given} argument(s); give it {expected}.",
  "unclosed-macro-call": "Add the “)” that ends this call of the macro “{name}”.",
  "bad-paste": "“##” cannot join “{left}” and “{right}” into one token; remove it.",
  "missing-semicolon": "Add the missing “;” here.",
  "expected-token": "Add the missing “{expected}” before “{found}”.",
  "expected-expression": "A value is needed before “{found}”; complete the expression.",
  "expected-name": "A name is needed here, and “{found}” cannot be one.",
  "expected-type": "Write a type, such as “int”, before “{found}”.",
  "expected-declaration":
    "“{found}” cannot start a declaration; move statements inside a function, and check the braces above.",
  "expected-end": "The expression should end before “{found}”; remove the rest or add an operator.",
  "unexpected-end": "The text ends too early; finish what is written here.",
  "unclosed-brace": "This “{” is never closed; add its “}”.",
  "extra-brace": "This “}” closes nothing; remove it, or add the missing “{” above.",
  "else-without-if": "This “else” follows no “if”; check for a stray “;” or missing braces above.",
  "nested-function": "“{name}” is defined inside another function; check for a missing “}” above.",
  "misplaced-break": "Use “break” only inside a loop or a “switch”.",
  "misplaced-continue": "Use “continue” only inside a loop.",
  "misplaced-case": "Use “{keyword}” only inside a “switch”.",
  undeclared: "“{name}” is not declared; check its spelling, or declare it first.",
  misspelt: "“{name}” is not declared; did you mean “{near}”?",
  "unknown-type": "“{name}” is not a type; check its spelling, or define it first.",
  "missing-tag-keyword": "Write “{keyword} {name}”, or give the type that name with “typedef”.",
  "missing-include": "To use “{name}”, include {header} at the top of the file.",
  "old-constant":
    "Only some compilers define “{name}”; add “#define {name} -2” at the top of the file.",
  "implicit-declaration":
    "“{name}” is called before it is declared; put its prototype above the call.",
  "implicit-int": "The type is missing, so “int” is assumed; write it out.",
  redefinition: "“{name}” is already defined here; rename or remove one of them.",
  "conflicting-types": "“{name}” is “{type}” here but was “{earlier}” before; make them agree.",
  "conflicting-linkage":
    "“{name}” is “static” in only some of its declarations; declare it “static” from the first.",
  "bad-specifiers": "These words do not make one type; remove one, or check for a missing “;”.",
  "bad-storage-class": "“{keyword}” is not allowed here; remove it.",
  "wrong-tag": "“{name}” was declared with “{keyword}”; write “{keyword} {name}”.",
  "incomplete-type":
    "The size of “{type}” is not known here; define the type first, or use a pointer to it.",
  "void-variable": "A variable or parameter cannot be “void”; give it another type.",
  "missing-array-length":
    "Give this array a length; only the first may be left to an initialiser or a caller.",
  "one-element-array": "“{name}” has no length, so it gets one element; give it a length.",
  "no-association": "This “_Generic” has no choice for “{type}”; add one, or a “default”.",
  "negative-array-length": "An array’s length cannot be negative; make it positive.",
  "variable-length-initialiser":
    "“{name}” has a variable length, so it cannot have initial values; fill it with a loop or “memset”.",
  "misplaced-variable-length":
    "Only a local array or a parameter can have a variable length; use a constant here.",
  "bad-result-type": "A function cannot return “{type}”; return a pointer or a struct instead.",
  "not-parameter":
    "“{name}” is not among the names in the brackets; add it, or declare it inside the body.",
  "bad-bit-field": "A bit-field needs an integer type, and a width from 1 up to that type’s bits.",
  "not-constant":
    "A constant is needed here, and “{text}” is not one; use a number, “#define” or “enum”.",
  "not-integer": "An integer is needed here, but “{text}” is “{type}”.",
  "not-scalar": "“{text}” is “{type}”, which is neither true nor false; test one of its members.",
  "not-pointer": "“{text}” is “{type}”, not a pointer; remove the “*”.",
  "not-array": "“{text}” is “{type}”, not an array or a pointer; remove the subscript.",
  "not-struct": "“{text}” is “{type}”, which has no members; use a struct here.",
  "not-function":
    "“{text}” is not a function; check for a missing operator or a variable of the same name.",
  "not-assignable": "“{text}” cannot be changed; use a variable here, or “==” to compare.",
  "not-addressable": "“{text}” has no address; store it in a variable first.",
  "array-assignment":
    "The array “{text}” cannot be assigned; copy its elements with a loop, “memcpy” or “strcpy”.",
  "const-assignment": "“{text}” is read-only; leave it unchanged, or remove the “const”.",
  "void-value": "“{text}” is “void”, so it has no value to use.",
  "no-such-member": "“{type}” has no member “{name}”; check its spelling.",
  "misspelt-member": "“{type}” has no member “{name}”; did you mean “{near}”?",
  "use-arrow": "“{text}” is a pointer; write “->{name}” instead of “.{name}”.",
  "use-dot": "“{text}” is not a pointer; write “.{name}” instead of “->{name}”.",
  "bad-operand": "“{operator}” does not work on “{type}”; give it an integer.",
  "bad-operands": "“{operator}” does not work on “{left}” and “{right}”; check both sides.",
  "bad-cast": "“{from}” cannot be cast to “{to}”; cast between numbers, or between pointers.",
  "incompatible-types":
    "“{to}” is needed here, but this is “{from}”; check for a missing “&” or “*”.",
  "incompatible-pointers": "“{from}” is used as “{to}”; make the pointer types agree.",
  "pointer-integer-mix": "“{from}” is used as “{to}”; check for a missing “&” or “*”.",
  "string-for-character":
    "{text} is a string, and one character is needed here; write it in single quotes.",
  "const-discarded":
    "Using “{from}” as “{to}” loses its “const”; add “const” to the receiving pointer.",
  "argument-count": "“{name}” is given {given} argument(s); give it {expected}.",
  "struct-to-variadic": "“{text}” is a whole struct; pass its members one by one.",
  "missing-return-value": "“{name}” has a result type; give this “return” a value.",
  "unwanted-return-value": "“{name}” is “void”; remove the value, or change its result type.",
  "needs-braces": "Put an array’s initial values between “{” and “}”.",
  "bad-designator": "“{text}” is no part of “{type}”; check the index or the member.",
  "excess-initialisers": "There are more values than “{type}” holds; remove the extra ones.",
  "string-too-long": "This string does not fit in {length} bytes; make the array longer.",
  "misplaced-initialiser":
    "“{name}” cannot be given a value here; remove the “=” and what follows.",
  "duplicate-case": "This “switch” already has “{text}”; remove or change one.",
  "undefined-label": "There is no label “{name}” in this function; check its spelling.",
  "undefined-function":
    "The function “{name}” is never defined; check its spelling, or write its body.",
  "undefined-variable": "“{name}” is only declared “extern”; define it in one source file.",
  "multiple-definition":
    "“{name}” is defined more than once; keep one definition and only declare it elsewhere.",
  "missing-main": "The program has no “main” function; add “int main(void)”.",
  "macro-punctuation":
    "The macro “{name}” brings a “{found}” with it; remove that from its “#define”.",
  "empty-subscript": "Put an index between these brackets, or remove them to pass the whole array.",
  "declared-argument": "A call gives values without their types; remove “{found}”.",
  "member-value":
    "In C a member cannot be given a value here; give it one where a variable of this type is declared.",
  "assigned-braces":
    "Braces give values only in a declaration; assign each element or member by itself.",
  "type-as-object":
    "“{name}” is a type, not a variable; declare a variable of this type, and use that.",
  "else-condition": "“else” takes no condition; write “else if”, or remove the condition.",
  "for-semicolons":
    "A “for” has three parts with “;” between them, as in “for (i = 0; i < n; i++)”.",
  "misspelt-operator": "“{found}” is not an operator; write “{meant}”.",
  "semicolon-before-body": "This “;” cuts the function off from its body; remove it.",
  "missing-hash": "A directive starts with “#”; write “#{name}”.",
  "extra-bracket": "This “{found}” closes nothing; remove it, or add its opening bracket.",
  "untyped-parameter": "Each parameter needs a type of its own; write one before “{name}”.",
  "misspelt-main": "The program has no “main” function; did you mean this “{name}” to be it?",
  unsequenced:
    "“{text}” is changed and also used in this one expression, in no fixed order, so compilers give different results; change it in a statement of its own.",
  "input-flush":
    "“fflush(stdin)” does nothing on Linux, where most online judges run; skip the rest of the line with “getchar”, or write a space before “%c”.",
  "not-source":
    "“{name}” has the “main” function, but its name is not a source file’s, so it is not compiled; give it a name that ends in “.c” or “.cpp”.",
  "bad-main": "Write “int main(void)” or “int main(int argc, char *argv[])”.",
  "static-assertion": "The static assertion “{text}” is false.",
  "watch-effect": "A watch can only read; remove the call, assignment, “++” or “--”.",
  "watch-literal":
    "A watch cannot hold a string, a function or a compound literal; compare single characters or members.",
  cpp: "This is C++; give the file a name that ends in “.cpp”.",
  "cpp-reference":
    "References (“&” in a declaration) are C++; give the file a name that ends in “.cpp”, or use a pointer.",
  "wide-string":
    "Wide strings and characters are not supported yet; remove the letter before the quote.",
  "variadic-pointer": "A pointer to “{name}” is not supported; call it by name.",
  "flexible-initialiser":
    "Initialising a flexible array member is not supported yet; give the array a length.",
  "statement-expression":
    "Statements inside an expression cannot give a “{type}” here; use a function.",
  "packed-member":
    "A packed struct cannot have this pointer or bit-field here; put pointers first, and make bit-fields “unsigned char”.",
  range: "A range written with “...” is supported only after “case”; list each value.",
  "unsupported-keyword": "“{keyword}” is not supported yet; write the code without it.",
  "unsupported-directive": "“{directive}” is not supported yet; remove this line.",
  "unsupported-header":
    "The header {name} is not supported yet; remove this line and what needs it.",
  "unsupported-function":
    "The library function “{name}” is not supported yet; do without it, or write your own.",
  "unsupported-name": "The library’s “{name}” is not supported yet; write the code without it.",
  "source-too-large": "The source is larger than {limit} MB; make it smaller.",
  "too-many-tokens": "With its includes, the program is too long; make it smaller.",
  "expansion-too-large": "Macros expand to too much text here; simplify them.",
  "includes-too-deep": "Files include each other without end; add “#pragma once” to the header.",
  "nesting-too-deep": "This is nested more than {limit} levels deep; split it up.",
  "expression-too-long":
    "This expression chains more than {limit} operations; split it into several statements.",
  "too-many-arguments": "A function can take at most {limit} arguments; pass an array or a struct.",
  "object-too-large": "This needs more than {limit} MB; make it smaller.",
  "statics-too-large":
    "Global and static variables need more than {limit} MB together; make them smaller.",
};
