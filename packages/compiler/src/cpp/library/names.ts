// What `#include` and an unknown name mean in C++.
import { words } from "../../words";

const including = (headers: string): string =>
  [...words(headers)].map((name) => `#include <${name}.h>\n`).join("");

/** Any header that defines this makes the whole of `std` visible. */
const STD = "#pragma once\n#define __STD_LIBRARY 1\n";

/** Programs lean on the C headers that g++'s own, or Dev-C++'s, bring with them. */
const USUAL = STD + including("stdio stdlib string ctype errno stddef stdint time");

/** Each is also known as `<cstdio>` and so on. */
const FROM_C = `assert ctype errno float inttypes limits locale math stdarg stdbool stddef stdint
  stdio stdlib string time`;

/** Those that we lack may be included too: the refusal comes where a name from one is used. */
const OWN = `algorithm array bitset chrono deque exception forward_list fstream functional
  initializer_list iomanip ios iosfwd iostream istream iterator limits list map memory new numeric
  optional ostream queue random set sstream stack stdexcept string string_view thread tuple type_traits typeinfo unordered_map
  unordered_set utility vector ratio streambuf typeindex variant`;

/** The macro that a C++ header defines, to say that it was included. */
export const includedMacro = (header: string): string => `__HAS_${header.replace(/\W/g, "_")}`;

const headerOf = (name: string, text: string): [string, string] => [
  name,
  `#define ${includedMacro(name)} 1\n${text}`,
];

export const CPP_HEADERS: ReadonlyMap<string, string> = new Map([
  ...[...words(FROM_C)].map((name) =>
    headerOf(`c${name}`, `#define __STD_LIBRARY 1\n${including(name)}`),
  ),
  ...[...words(OWN)].map((name) => headerOf(name, USUAL)),
  headerOf("bits/stdc++.h", STD + including(FROM_C)),
]);

const byName = (groups: Readonly<Record<string, string>>): ReadonlyMap<string, readonly string[]> =>
  new Map(
    Object.entries(groups).flatMap(([headers, names]) =>
      [...words(names)].map((name): [string, string[]] => [name, [...words(headers)]]),
    ),
  );

/** All the headers of g++ 12 that declare a name, its proper one first. */
export const NEEDED_HEADERS = byName({
  "algorithm functional": `sort stable_sort partial_sort nth_element is_sorted reverse rotate count count_if unique merge
    inplace_merge partition stable_partition next_permutation prev_permutation min_element
    max_element minmax clamp search binary_search upper_bound equal_range includes set_union
    set_intersection set_difference generate transform replace for_each shuffle all_of any_of`,
  "vector functional queue random": "vector",
  "deque queue stack": "deque",
  functional: "bind invoke mem_fn",
  stack: "stack",
  queue: "queue priority_queue",
  map: "map multimap",
  set: "set multiset",
  "unordered_map functional": "unordered_map unordered_multimap",
  unordered_set: "unordered_set unordered_multiset",
  list: "list",
  bitset: "bitset",
  "numeric random": "accumulate iota partial_sum inner_product",
  numeric: "gcd lcm reduce",
  random: "mt19937 default_random_engine random_device uniform_int_distribution",
  iostream: "cin cout",
  iomanip: "setw setfill setprecision",
  fstream: "ifstream ofstream fstream",
  "sstream iomanip": "stringstream istringstream ostringstream",
});

/** More names of `std` that students give to their own globals, with some headers that declare them. */
export const CLASHING_NAMES = byName({
  "iostream fstream sstream iomanip": "left right fixed dec hex find",
  "iostream fstream sstream iomanip string vector queue": `begin end next prev distance size data empty
    max min fill copy move swap pair rank hash less plus minus`,
  "array functional map": "array",
});

const NAMES_BY_HEADER: Readonly<Record<string, string>> = {
  iostream: "cin cout cerr endl ios istream ostream",
  iomanip: "setw setfill setprecision",
  fstream: "ifstream ofstream fstream",
  sstream: "stringstream istringstream ostringstream",
  string: "string getline to_string stoi",
  vector: "vector",
  deque: "deque",
  stack: "stack",
  queue: "queue priority_queue",
  map: "map multimap",
  set: "set multiset",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  list: "list",
  forward_list: "forward_list",
  optional: "optional nullopt",
  variant: "variant monostate holds_alternative",
  array: "array",
  tuple: "tuple make_tuple tie",
  bitset: "bitset",
  random: "mt19937",
  numeric: "accumulate",
  utility: "pair make_pair swap",
  algorithm: "min max sort reverse fill",
};

export const HEADER_OF_STD_NAME: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES_BY_HEADER).flatMap(([header, names]) =>
    [...words(names)].map((name): [string, string] => [name, header]),
  ),
);

/** What a student may rightly expect and we lack, so that it is not reported as their mistake. */
export const OUTSIDE_NAMES = words(`
    flat_set flat_map any wstring wcin wcout span valarray complex
    enable_if enable_if_t views thread mutex filesystem regex ranges sample seed_seq tuple_cat apply
    discrete_distribution poisson_distribution binomial_distribution exponential_distribution
    geometric_distribution gamma_distribution generate_canonical allocator allocator_traits locale
    basic_string filebuf stringbuf get_time forward_as_tuple piecewise_construct index_sequence
    uninitialized_copy uninitialized_fill from_chars to_chars atomic future async`);
