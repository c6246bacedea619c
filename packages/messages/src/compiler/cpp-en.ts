import type { CppProblemCode } from "@mazestep/compiler";

export const cppProblems: Record<CppProblemCode, string> = {
  "needs-move": "“{to}” takes only a value that may be moved from; write “std::move({text})”.",
  "misplaced-pack":
    "A parameter pack needs “...” after it, and “...” needs packs of one length before it.",
  "unsupported-template":
    "A template of this kind is not supported yet; give it types, integers and functions as parameters, with any pack last.",
  "not-captured":
    "The lambda uses “{name}” without capturing it; write “{name}” or “&” in its square brackets.",
  "not-capturable":
    "A lambda can capture only local variables, and “{name}” is not one; for a member, capture “this”.",
  "lambda-names-itself":
    "A lambda cannot call itself through “auto {name}”; declare “{name}” as a “std::function”, or pass it to itself as an “auto” parameter.",
  "virtual-base":
    "“{type}” is a virtual base, so only “dynamic_cast” can lead from it to a derived class.",
  "two-overriders": "Two bases of “{type}” override “{name}”; override it in “{type}” too.",
  "shifted-result":
    "An override that returns “{type}” is not supported yet where the base is virtual or not the first; return “{earlier}”.",
  "member-pointer": "“{text}” is not a pointer to a member of this object’s class.",
  "shifted-member":
    "Converting “{text}” is not supported yet, since it points into a base that is not the first; convert “&Class::member” itself.",
  "no-alternative":
    "This variant has no single alternative for “{type}”; use one of the types in its list.",
  "protected-member":
    "“{name}” is protected, so only “{type}”, the classes derived from it and their friends can use it.",
  "private-base":
    "“{type}” does not inherit “{name}” publicly; write “public” before the name of its base.",
  "ambiguous-member":
    "More than one base has a member “{name}”; write the name of a base and “::” before it.",
  "inherited-initialiser":
    "“{name}” belongs to a base, so this list cannot initialise it; call the constructor of the direct base here.",
  "abstract-class":
    "No object of “{type}” can be made, since the pure virtual “{name}” is not overridden; an override needs the same parameters and the same “const”.",
  "overrides-nothing":
    "“{name}” says “override”, but no base has a virtual function with this name, these parameters and the same “const”.",
  "not-virtual":
    "“{name}” is not a virtual function here; only a method that is neither static nor a template can be “virtual”, and “= 0” needs that word.",
  final: "“{name}” is “final”, so nothing can derive from it or override it.",
  "not-polymorphic":
    "“dynamic_cast” needs a pointer or a reference to a class with a virtual function, and “{type}” is not such a class.",
  "raw-string":
    "A raw string with a backslash at the end of a line is not supported yet; write that line as an ordinary string.",
  "unsupported-constexpr":
    "“{text}” takes too many steps or calls to work out as a constant; write its value out.",
  "mixed-results":
    "This “return” gives “{from}”, and an earlier one gives “{to}”; write the result type, for a lambda with “->” after its parameters.",
  "unsupported-method": "“{type}” has no “{name}” here; it is misspelt, or not supported yet.",
  "unsupported-designator":
    "Naming the members in these braces is not supported yet; list the values in order.",
  "templates-too-deep":
    "Templates use one another more than {limit} levels deep here; use a plain function or a loop.",
  "too-many-instances":
    "The program makes more than {limit} classes and functions from templates; use fewer different types.",
  "missing-std":
    "“{name}” is in the namespace “std”; write “std::{name}”, or add “using namespace std;”.",
  "missing-class-name":
    "This function uses members of “{type}”; to make it the method, write “{type}::{name}”.",
  "declared-later":
    "“{name}” is declared only further down; move it up, or put its prototype above this use.",
  "std-function":
    "“{name}” is a function of “std” here; call it, or declare a variable of that name first.",
  "no-overload":
    "“{name}” cannot be called with ({types}); check the number and the types of the arguments.",
  "no-constructor":
    "“{type}” has no constructor that takes ({types}); check the arguments, or write one.",
  "no-default-constructor":
    "“{type}” has no constructor without arguments; give it arguments here, or write one.",
  ambiguous: "More than one “{name}” fits here; cast the arguments, or rename one.",
  "unchosen-function":
    "“{name}” is overloaded or a template, and no one function fits here; rename the one you mean, or write its type between “<” and “>”.",
  "deleted-function":
    "“{name}” is deleted, so it cannot be used; pass the object by reference instead of copying it.",
  "private-member":
    "“{name}” is private in “{type}”; put it under “public:”, or reach it through a method.",
  "const-object":
    "“{name}” may change its object, which is const here; write “const” after the method’s brackets if it changes nothing.",
  "needs-object":
    "“{name}” belongs to an object, and there is none here; use it on one, or make it “static”.",
  "uncalled-method": "“{name}” is a method; call it, as in “{name}()”.",
  "method-as-function":
    "“{name}” is a method; call it with its arguments, or make it “static” to pass it to a function.",
  "undeclared-member":
    "“{type}” declares no “{name}” like this one; make the declaration in the class match, “const” included.",
  "not-class": "“{name}” is not a class; check the name before “::”.",
  "bad-reference":
    "“{to}” needs a variable of the same type, and “{text}” is not one; pass a variable, or make the reference “const”.",
  "misplaced-reference": "There are no arrays of references or pointers to them; use pointers.",
  "missing-initialiser": "“{name}” needs a value where it is made; give it one.",
  "cannot-deduce": "The type of “auto” cannot be worked out here; write the type.",
  "template-arguments":
    "“{name}” needs the right arguments between “<” and “>”; check their number and kind.",
  "misplaced-braces": "Nothing here says what these braces make; write the type before them.",
  "not-range":
    "“{text}” is “{type}”, which a range “for” cannot walk; loop over an array or a container, or use an index.",
  "no-hash":
    "“{type}” has no hash, so it cannot be a key here; use “map” or “set”, or give the container a hash function.",
  "no-such-element": "“{type}” has no element with this index; the first is “get<0>”.",
  "cannot-jump":
    "This needs to jump between elements, which a list, a set or a map cannot; use a list’s own “sort”, or copy the elements to a vector.",
  "binding-count": "“{type}” does not have {given} public parts; give one name for each.",
  "jump-past-object":
    "This jumps past the making of an object; put that object and its uses in braces.",
  "old-header":
    "{name} is from before standard C++; include <{modern}> instead, and add “using namespace std;” below it.",
  "enumeration-update":
    "“{operator}” does not work on the enumeration “{type}”; count with an “int”, or cast the result, as in “x = ({type})(x + 1)”.",
  "bool-increment": "“{operator}” does not work on a “bool”; assign “true” or “false”.",
  "ordered-null": "“{operator}” cannot compare a pointer with 0 or “NULL”; use “!=” or “==”.",
  narrowing:
    "In braces, “{text}” does not become “{type}” by itself; write a value of that type, or cast it.",
  "pointer-too-wide":
    "A pointer does not fit in “{type}”; cast it to “long long”, or keep it as a pointer.",
  "static-cast":
    "“static_cast” cannot turn “{from}” into “{to}”; make the types agree, or write “({to})” before the value.",
  "gets-removed": "“gets” is no longer part of C++; use “fgets” or “cin.getline”.",
  "unsigned-abs":
    "“abs” takes no unsigned value, such as a difference of sizes; cast each side to “int” first.",
  "destructor-parameter": "A destructor has no parameters; remove them.",
  "default-twice": "This default value was given in the declaration already; remove it here.",
  "static-member-value":
    "The static member “{name}” cannot be given its value inside the class; give it after the class, or write “inline” before it.",
  "parameter-length":
    "In C++ an array parameter cannot have a variable length; leave these brackets empty.",
  "label-at-end": "A label needs a statement after it; add “break;” or “;”.",
  "jump-past-value":
    "This jumps past the line that gives “{name}” its first value; put that variable and its uses in braces.",
  "std-clash":
    "“{name}” is also a name in “std”, which “using namespace std;” brings in; rename yours, or write “::{name}”.",
  "library-name":
    "On Linux, a header that this file includes has a function “{name}”; rename this variable.",
  "no-conversion":
    "“{to}” is needed here, but this is “{from}”; convert it, or change one of the types.",
  "needs-cast":
    "C++ does not turn “{from}” into “{to}” by itself; write “({to})” before the value.",
  "missing-operator":
    "“{operator}” has no meaning for “{left}” and “{right}”; write an “operator{operator}” for them, or use their members.",
  "stream-direction":
    "Read with “cin >> x”, and write with “cout << x”; these arrows point the wrong way.",
  unreadable:
    "“>>” reads into variables, and “{text}” is not one; print it with “cout”, or remove it.",
  "string-plus-number":
    "“{text}” is “{type}”, which “+” cannot join to a string; use “to_string”, or cast it to “char”.",
  "object-to-variadic":
    "“{text}” is an object, which “printf” and “scanf” cannot take; use “cout” or “cin”, or “.c_str()” to print a string.",
  "function-not-object":
    "“{text}” is a function, not an object; call it, or remove the “()” from its declaration.",
  "not-deletable": "“{text}” is “{type}”, not a pointer; delete only what “new” gave.",
  "undefined-static-member":
    "The static member “{name}” is never defined; define it once after its class, with its type before it.",
  "unsupported-std": "“std::{name}” is not supported yet; write the code without it.",
  "unsupported-container":
    "“std::{name}” is not supported yet; use another container, such as a vector, a list or a map.",
  "too-much-unwritten":
    "Overloads, default values and destructors multiply into too much code here; simplify them, or split the function.",
  "copy-by-value": "A copy constructor cannot take its own class by value; write “const {type} &”.",
  "default-not-last":
    "Parameters with default values come last; reorder those of “{name}”, or give the rest defaults.",
  "operator-operands":
    "As a method, “{name}” has its object as its left side; give it one parameter, or write “friend” before it.",
  "constructor-result":
    "A constructor or destructor has no result type; remove the type before “{name}”.",
  "own-class-name": "Inside its class a member needs no “{name}::”; remove it.",
  "member-arguments":
    "A member cannot take arguments in brackets where it is declared; give them in the constructor’s initialiser list.",
  "needs-too-deep":
    "Classes, default values or “auto” results need one another more than {limit} levels deep here; check that none needs itself.",
};
