import { mountClassroom, type Engine } from "@mazestep/viewer";
import { wrap } from "comlink";
import EngineWorker from "./worker?worker&inline";

const app = document.getElementById("app");
if (app && !document.getElementById("too-old"))
  mountClassroom(app, wrap(new EngineWorker()) as unknown as Engine);
