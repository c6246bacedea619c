import adaptors from "./adaptors.h?raw";
import array from "./array.h?raw";
import associative from "./associative.h?raw";
import binding from "./binding.h?raw";
import bitset from "./bitset.h?raw";
import changing from "./changing.h?raw";
import chrono from "./chrono.h?raw";
import deque from "./deque.h?raw";
import exceptions from "./exceptions.h?raw";
import extremes from "./extremes.h?raw";
import forwardList from "./forward-list.h?raw";
import functional from "./functional.h?raw";
import guides from "./guides.h?raw";
import hash from "./hash.h?raw";
import int128 from "./int128.h?raw";
import ios from "./ios.h?raw";
import istream from "./istream.h?raw";
import iterators from "./iterators.h?raw";
import list from "./list.h?raw";
import memory from "./memory.h?raw";
import moves from "./moves.h?raw";
import nodes from "./nodes.h?raw";
import numbers from "./numbers.h?raw";
import numeric from "./numeric.h?raw";
import operations from "./operations.h?raw";
import optional from "./optional.h?raw";
import ostream from "./ostream.h?raw";
import random from "./random.h?raw";
import searching from "./searching.h?raw";
import sequences from "./sequences.h?raw";
import sorted from "./sorted.h?raw";
import sorting from "./sorting.h?raw";
import stable from "./stable.h?raw";
import streamExceptions from "./stream-exceptions.h?raw";
import streamIterators from "./stream-iterators.h?raw";
import streambuf from "./streambuf.h?raw";
import streams from "./streams.h?raw";
import stringView from "./string-view.h?raw";
import table from "./table.h?raw";
import text from "./text.h?raw";
import throwing from "./throwing.h?raw";
import traits from "./traits.h?raw";
import tree from "./tree.h?raw";
import tuple from "./tuple.h?raw";
import typeinfo from "./typeinfo.h?raw";
import utility from "./utility.h?raw";
import variant from "./variant.h?raw";
import vector from "./vector.h?raw";

/**
 * What every program that uses `std` gets, each file after those that it uses. A class with a private
 * field is opaque; one with a typedef such as `__list` is shown as its elements (see `Elements`).
 */
const CORE: readonly string[] = [
  traits,
  moves,
  utility,
  operations,
  functional,
  numbers,
  iterators,
  searching,
  extremes,
  changing,
  sorting,
  sorted,
  numeric,
  sequences,
  vector,
  stable,
  deque,
  adaptors,
  text,
  exceptions,
  throwing,
  array,
  tuple,
  hash,
  streambuf,
  ios,
  ostream,
  istream,
  streams,
  stringView,
  guides,
];

/** The files that are parsed only for a program with one of these words in it. */
const EXTRAS: readonly (readonly [words: RegExp, files: readonly string[]])[] = [
  [/\b(?:forward_)?list\b/, [nodes, list, forwardList]],
  [/\b(?:unordered_)?(?:multi)?(?:set|map)\b/, [nodes, tree, table, associative]],
  [/\bexceptions\b/, [streamExceptions]],
  [/stream(?:buf)?_iterator\b/, [streamIterators]],
  [
    /_ptr\b|\b(?:make_unique|make_shared|nothrow(?:_t)?|\w+_pointer_cast|enable_shared_from_this|default_delete)\b/,
    [memory],
  ],
  [/\bbitset\b/, [bitset]],
  [
    /\b(?:mt19937|minstd_rand|default_random_engine|random_device|shuffle)|_distribution\b/,
    [random],
  ],
  [/\b(?:chrono|this_thread|ratio|milli|micro|nano)\b/, [chrono]],
  [/\b(?:(?:make_|bad_)?optional|nullopt)/, [optional]],
  [/\b__u?int128/, [int128]],
  [/\b(?:bind|placeholders|mem_fn|invoke)\b/, [binding]],
  [/\b(?:(?:bad_)?variant|monostate|holds_alternative\b|get_if\b)/, [variant]],
  [/\b(?:(?:bad_)?typeid|type_info|type_index)\b/, [typeinfo]],
];

/** The files of `std` that a program of these texts may use, as one translation unit has them. */
export function libraryFiles(texts: readonly string[]): string[] {
  const wanted = EXTRAS.filter(([words]) => texts.some((text) => words.test(text)));
  return [...new Set([...CORE, ...wanted.flatMap(([, files]) => files)])];
}

export const ALL_LIBRARY_FILES: readonly string[] = [
  ...new Set([...CORE, ...EXTRAS.flatMap(([, files]) => files)]),
];
