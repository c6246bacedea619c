import process from "node:process";

const MEGABYTE = 2 ** 20;

/** Milliseconds of CPU on all threads, so that other work on the machine counts for little. */
export function cpuTime(job: () => void): number {
  const start = cpuClock();
  job();
  return cpuClock() - start;
}

/**
 * How long a short job keeps its caller waiting. The clock overstates that on a busy machine, and
 * CPU time does while V8 compiles in the background, so this is the lesser of the two.
 */
export function startWaiting(): () => number {
  const [clock, cpu] = [performance.now(), cpuClock()];
  return () => Math.min(performance.now() - clock, cpuClock() - cpu);
}

export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function percentile(share: number, samples: readonly number[]): number {
  return [...samples].sort((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export function median(rounds: number, measure: () => number): number {
  return percentile(0.5, Array.from({ length: rounds }, measure));
}

/** The median wait for each job. They take turns, since V8 gets quicker for whichever comes later. */
export async function medianWaits(
  rounds: number,
  jobs: readonly (() => Promise<unknown>)[],
): Promise<number[]> {
  const waits = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const waited = startWaiting();
      await job();
      waits[i].push(waited());
    }
  }
  return waits.map((each) => percentile(0.5, each));
}

/** What JavaScript still holds after a full collection. */
export function liveMegabytes(): number {
  // Buffers are freed by the collection after the one that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

export function peakMegabytes(): number {
  return (process.resourceUsage().maxRSS * 1024) / MEGABYTE;
}
