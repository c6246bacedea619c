import type { FunctionCode, Mention, Program, Site } from "@mazestep/compiler";
import type { Occasion, Sharing } from "../finding";
import { topFrame } from "../frames";
import { Field, SLOT_MASK } from "../memory/blocks";
import type { Pointer } from "../memory/layout";
import type { Space } from "../memory/space";
import { nameAt } from "../names";
import type { State } from "../state";

interface Holder extends Occasion {
  readonly member: Pointer;
  /** What to call the member if it lies in no variable. */
  readonly text: string;
}

/** A third holder adds nothing to the finding, but may outlive the first two. */
const MAX_HOLDERS = 8;

const isSame = (a: Pointer, b: Pointer): boolean => a.address === b.address && a.block === b.block;
const memberName = ({ text }: { text: string }): string => /\w*$/.exec(text)?.[0] ?? "";

/** Members with different names in one variable or block are one struct's, as `base` and `top` are. */
function twoStructs(holders: readonly Holder[]): [Holder, Holder] | null {
  const [first] = holders;
  const second = holders.find(
    (other) =>
      other !== first &&
      (other.member.block !== first.member.block || memberName(other) === memberName(first)),
  );
  return second ? [first, second] : null;
}

/** Whether any struct of the program can hold a buffer. If not, no write looks for a shared one. */
export function hasSharing({ functions }: Program): boolean {
  return functions.some(({ instructions }) => instructions.some(({ kind }) => kind === "hold"));
}

/**
 * Notices a write to a heap block that two structs both point to. It only ever yields a warning,
 * so it follows fresh steps alone and stays out of snapshots.
 */
export class SharedBuffers {
  /** Per slot: may have two holders. Generated code tests this before each write by pointer. */
  suspects: Uint8Array = new Uint8Array(0);
  /** Per slot: something is noted here, so `release` must hear when its block is freed. */
  followed: Uint8Array = new Uint8Array(0);
  private readonly holders = new Map<number, Holder[]>();
  private readonly reported = new Set<number>();
  /** By slot. */
  private readonly sharedAtDeath = new Map<number, { block: number; sharing: Sharing }>();
  private pending: {
    block: number;
    address: number;
    bytes: Uint8Array;
    shadow: Uint8Array;
  } | null = null;

  constructor(private readonly state: State) {}

  /** Grows with the table of blocks. */
  moveTo(space: Space): void {
    this.suspects = space.copy(this.suspects, this.state.blocks.slotMask + 1);
    this.followed = space.copy(this.followed, this.suspects.length);
  }

  /** For another run from the start. */
  forget(): void {
    const slots = [...this.holders.keys()].map((block) => block & SLOT_MASK);
    for (const slot of slots) this.suspects[slot] = this.followed[slot] = 0;
    this.holders.clear();
    this.reported.clear();
    this.sharedAtDeath.clear();
  }

  hold(member: Pointer, { at, text }: Mention): void {
    const { memory, blocks, reporter } = this.state;
    if (!reporter.isFresh) return;
    const block = memory.words[(member.address >> 2) + 1];
    if (!blocks.isAlive(block) || !blocks.isUsersOwn(block) || !this.holds(member, block)) return;
    const known = this.holders.get(block);
    if (known?.length === 1 && isSame(known[0].member, member)) return;
    const holders = this.liveHolders(block);
    const isNew = holders.every((holder) => !isSame(holder.member, member));
    if (isNew && holders.length < MAX_HOLDERS) {
      const call = reporter.hiddenCall;
      const element = call && `${reporter.quote(text)}[…].${memberName({ text })}`;
      holders.push({ member, text: element ?? text, at: call?.at ?? at, step: reporter.step });
    }
    this.holders.set(block, holders);
    this.followed[block & SLOT_MASK] = 1;
    this.suspects[block & SLOT_MASK] = Number(
      twoStructs(holders) !== null && !this.reported.has(block),
    );
  }

  /** Call just before the block is freed. */
  release(block: number, by: FunctionCode): void {
    const { state } = this;
    if (!state.reporter.isFresh) return;
    if (!this.followed[block & SLOT_MASK]) return;
    this.followed[block & SLOT_MASK] = 0;
    if (!this.holders.has(block)) return;
    const live = this.liveHolders(block);
    const [first, second] = twoStructs(live) ?? [live[0], null];
    const destructorOf = /~(\w+)[^~]*$/.exec(by.name)?.[1] ?? null;
    // A step that outgrows the machine is run again, and then finds fewer holders.
    if ((second || (first && destructorOf)) && !this.sharingOf(block)) {
      const isNamed = second && !this.isTemporary(first) && !this.isTemporary(second);
      const holders = isNamed ? ([this.nameOf(first), this.nameOf(second)] as const) : null;
      const joined = second ? { at: second.at, step: second.step } : null;
      this.sharedAtDeath.set(block & SLOT_MASK, {
        block,
        sharing: { holders, joined, destructorOf },
      });
    }
    this.holders.delete(block);
    this.suspects[block & SLOT_MASK] = 0;
  }

  /** Of a freed block whose slot has not been reused. */
  sharingOf(block: number): Sharing | null {
    const latest = this.sharedAtDeath.get(block & SLOT_MASK);
    return latest?.block === block ? latest.sharing : null;
  }

  /** The name of the first struct that holds the block. */
  ownerOf(block: number): string | null {
    const [holder] = this.liveHolders(block);
    return holder ? this.nameOf(holder).replace(/(\.|->)\w+$/, "") : null;
  }

  /** Returns whether `afterWrite` must follow. */
  beforeWrite(block: number, address: number, size: number): boolean {
    const { memory, reporter } = this.state;
    if (!reporter.isFresh) return false;
    if (!twoStructs(this.liveHolders(block))) {
      this.suspects[block & SLOT_MASK] = 0;
      return false;
    }
    const bytes = memory.bytes.slice(address, address + size);
    this.pending = { block, address, bytes, shadow: memory.shadow.slice(address, address + size) };
    return true;
  }

  afterWrite(at: Site): void {
    if (!this.pending) return;
    const { memory, blocks, reporter } = this.state;
    const { block, address, bytes, shadow } = this.pending;
    this.pending = null;
    if (!bytes.some((byte, i) => shadow[i] === 0 && byte !== memory.bytes[address + i])) return;
    const pair = twoStructs(this.liveHolders(block));
    if (!pair) return;
    const [first, second] = pair;
    this.reported.add(block);
    this.suspects[block & SLOT_MASK] = 0;
    reporter.warn(at, {
      kind: "shared-buffer",
      holders: [this.nameOf(first), this.nameOf(second)],
      block: blocks.get(block, Field.serial),
      joined: { at: second.at, step: second.step },
      methodOf: /^(\w+).*::/.exec(topFrame(this.state)?.code.name ?? "")?.[1] ?? null,
    });
  }

  private isTemporary({ member }: Holder): boolean {
    return this.state.describe(member.block)?.variable?.name === null;
  }

  private nameOf(holder: Holder): string {
    return nameAt(this.state, holder.member.address) ?? holder.text;
  }

  private liveHolders(block: number): Holder[] {
    return (this.holders.get(block) ?? []).filter(({ member }) => this.holds(member, block));
  }

  private holds(member: Pointer, block: number): boolean {
    const { blocks, memory } = this.state;
    const index = member.address >> 2;
    return (
      blocks.isAlive(member.block) &&
      memory.words[index + 1] === block &&
      memory.words[index] === blocks.get(block, Field.start)
    );
  }
}
