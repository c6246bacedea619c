// What the page and the messages know of the maze.
export type { CallLabel as MazeCallLabel, NodeLabel as MazeNodeLabel } from "./labels/calls";
export type { Part as MazePart } from "./labels/places";
export type { Binding as MazeBinding, ListBinding, Rule } from "./model/binding";
export type { Buffer, Buffers, Holder } from "./scene/buffers";
export type { SceneTerrain } from "./scene/ground";
export type { Scene as MazeScene } from "./scene/scene";
export type { Luck, Verdict } from "./scene/verdict";
export type { Attempt, Heading } from "./search/directions";
export type {
  Gain,
  Loss,
  Lucky,
  PassedExit,
  Saved,
  Story as MazeStory,
  Tested,
} from "./story/story";
export type { Facts, Guess, Refusal } from "./teaching/question";
