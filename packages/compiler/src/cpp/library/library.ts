import adaptors from "./adaptors.h?raw";
import algorithm from "./algorithm.h?raw";
import deque from "./deque.h?raw";
import ios from "./ios.h?raw";
import istream from "./istream.h?raw";
import iterators from "./iterators.h?raw";
import moves from "./moves.h?raw";
import numbers from "./numbers.h?raw";
import ostream from "./ostream.h?raw";
import sequences from "./sequences.h?raw";
import sorting from "./sorting.h?raw";
import streams from "./streams.h?raw";
import text from "./text.h?raw";
import traits from "./traits.h?raw";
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
  numbers,
  iterators,
  algorithm,
  sorting,
  sequences,
  vector,
  deque,
  adaptors,
  text,
  ios,
  ostream,
  istream,
  streams,
].join("\n");
