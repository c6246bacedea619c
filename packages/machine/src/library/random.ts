import { Register } from "../memory/registers";

// glibc's generator: each word is the sum of those 3 and 31 before it.
export const DEGREE = 31;
export const SEPARATION = 3;
export const CURSOR = Register.random + DEGREE;

export function seedRandom(registers: Int32Array, seed: number): void {
  let word = seed | 0 || 1;
  for (let i = 0; i < DEGREE; i++) {
    registers[Register.random + i] = word;
    word = (16807 * word) % 0x7fffffff;
    if (word < 0) word += 0x7fffffff;
  }
  registers[CURSOR] = 0;
  for (let i = 0; i < 10 * DEGREE; i++) nextRandom(registers);
}

export function nextRandom(registers: Int32Array): number {
  const rear = registers[CURSOR];
  const front = Register.random + ((rear + SEPARATION) % DEGREE);
  registers[front] += registers[Register.random + rear];
  registers[CURSOR] = (rear + 1) % DEGREE;
  return registers[front] >>> 1;
}
