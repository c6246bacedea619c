import { mountClassroom } from "@mazestep/viewer";
import { supervised } from "./supervisor";
import EngineWorker from "./worker?worker";

/** A page may not read its own file from a disk, so it keeps its text before anything is drawn. */
function offerItself(): void {
  const page = new Blob(["<!doctype html>\n", document.documentElement.outerHTML], {
    type: "text/html",
  });
  document.getElementById("offline-file")?.setAttribute("href", URL.createObjectURL(page));
}

if (import.meta.env.MODE === "offline") offerItself();

const app = document.getElementById("app");
if (app && CSS.supports("height", "1dvh"))
  void mountClassroom(app, () => supervised(() => new EngineWorker()));
