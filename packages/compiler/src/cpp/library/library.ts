import adaptors from "./adaptors.h?raw";
import array from "./array.h?raw";
import associative from "./associative.h?raw";
import bitset from "./bitset.h?raw";
import changing from "./changing.h?raw";
import chrono from "./chrono.h?raw";
import deque from "./deque.h?raw";
import extremes from "./extremes.h?raw";
import hash from "./hash.h?raw";
import ios from "./ios.h?raw";
import istream from "./istream.h?raw";
import iterators from "./iterators.h?raw";
import list from "./list.h?raw";
import moves from "./moves.h?raw";
import nodes from "./nodes.h?raw";
import numbers from "./numbers.h?raw";
import numeric from "./numeric.h?raw";
import operations from "./operations.h?raw";
import ostream from "./ostream.h?raw";
import random from "./random.h?raw";
import searching from "./searching.h?raw";
import sequences from "./sequences.h?raw";
import sorted from "./sorted.h?raw";
import sorting from "./sorting.h?raw";
import stable from "./stable.h?raw";
import streamIterators from "./stream-iterators.h?raw";
import streambuf from "./streambuf.h?raw";
import streams from "./streams.h?raw";
import table from "./table.h?raw";
import text from "./text.h?raw";
import throwing from "./throwing.h?raw";
import traits from "./traits.h?raw";
import tree from "./tree.h?raw";
import tuple from "./tuple.h?raw";
import utility from "./utility.h?raw";
import vector from "./vector.h?raw";

/**
 * All of `std` as one translation unit, each file after those that it uses. A class with a private
 * field is opaque; one with a typedef such as `__list` is shown as its elements (see `Elements`).
 */
export const LIBRARY_TEXT: string = [
  traits,
  moves,
  utility,
  throwing,
  operations,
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
  array,
  tuple,
  nodes,
  list,
  tree,
  hash,
  table,
  associative,
  streambuf,
  ios,
  ostream,
  istream,
  streams,
  streamIterators,
  bitset,
  random,
  chrono,
].join("\n");
