import { Workbench } from "@mazestep/workbench";
import { expose } from "comlink";

// A message to ourselves lets the page's messages in, without the 4 ms that a timer would cost.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = (): void => waiting.shift()?.();

function pause(): Promise<void> {
  return new Promise((resume) => {
    waiting.push(resume);
    port2.postMessage(null);
  });
}

// The terminal library looks for `window` as it loads, and a worker has none.
Object.assign(self, { window: self });

// The supervisor's sign of life.
addEventListener("message", ({ data }) => data === null && postMessage(null));

expose(new Workbench(pause));
