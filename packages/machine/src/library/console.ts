// The console calls of Windows and of old compilers, as the ANSI sequences that do the same.
import { EOF } from "../io/bytes";
import { TextSlot } from "../memory/own-statics";
import { Register } from "../memory/registers";
import { ownText } from "./errno";
import type { Invocation, LibraryFunction } from "./invocation";

const CSI = "\x1b[";

/** Light grey on black: what a Windows console starts with. */
const PLAIN = 0x07;

function send(call: Invocation, sequence: string): number {
  call.state.output.write(CSI + sequence);
  return 1;
}

const clearScreen = (call: Invocation): number => send(call, `2J${CSI}H`);

/** Windows has blue in a colour's lowest bit, where ANSI has red. */
function colourCode(nibble: number, base: number): number {
  const colour = ((nibble & 1) << 2) | (nibble & 2) | ((nibble & 4) >> 2);
  return base + colour + (nibble & 8 ? 60 : 0);
}

/** Grey text and a black ground stand for the terminal's own colours, which may be dark on light. */
function setColours(call: Invocation, attributes: number): number {
  const [text, ground] = [attributes & 15, (attributes >> 4) & 15];
  const isPlain = text === PLAIN && ground === 0;
  const codes = [
    0,
    ...(isPlain ? [] : [colourCode(text, 30)]),
    ...(ground === 0 ? [] : [colourCode(ground, 40)]),
  ];
  return send(call, `${codes.join(";")}m`);
}

const getch: LibraryFunction = (call) => call.state.keyboard.key();
const kbhit: LibraryFunction = (call) => Number(call.state.keyboard.hasKey());

const getche: LibraryFunction = ({ state }) => {
  const key = state.keyboard.key();
  if (key !== EOF) state.output.writeAside("typed", String.fromCharCode(key));
  return key;
};

/** Settings of a window that is not there. */
const succeed: LibraryFunction = () => 1;

export const CONSOLE: Record<string, LibraryFunction> = {
  /** Runs nothing. It knows what a few commands would have done. */
  system(call) {
    if (call.isNull(0)) return 1;
    const written = call.decoded(0).trim();
    const command = written.toLowerCase();
    const folder = /^mkdir +(?:-p +)?([^\s"'*;&|<>$]+)$/.exec(written);
    const colours = /^color +([\da-f]{1,2})$/.exec(command);
    if (command === "cls" || command === "clear") {
      clearScreen(call);
    } else if (colours) {
      setColours(call, parseInt(colours[1], 16));
    } else if (folder) {
      call.state.streams.files.makeFolder(folder[1]);
    } else if (/^pause\b/.test(command)) {
      if (!command.includes(">"))
        call.state.output.writeAside("stderr", "Press Enter to continue . . . ");
      call.state.keyboard.pause();
    } else {
      return -1;
    }
    return 0;
  },

  getch,
  _getch: getch,
  getche,
  _getche: getche,
  kbhit,
  _kbhit: kbhit,
  clrscr: clearScreen,

  GetStdHandle: (call) => -call.int(0),
  SetConsoleTextAttribute: (call) => setColours(call, call.int(1)),
  __move_cursor: (call) =>
    send(call, `${Math.max(0, call.int(0)) + 1};${Math.max(0, call.int(1)) + 1}H`),
  __show_cursor: (call) => send(call, call.int(0) === 0 ? "?25l" : "?25h"),
  __take_keys(call) {
    call.state.memory.registers[Register.takesKeys] = call.int(0);
    return 0;
  },
  SetConsoleTitle: succeed,
  SetConsoleTitleA: succeed,
  SetConsoleOutputCP: succeed,
  SetConsoleCP: succeed,
  CloseHandle: succeed,
  Beep: succeed,

  setlocale: (call) => ownText(call, TextSlot.locale, "C"),
};
