import { expect, test } from "vitest";
import { recordC, runC } from "./testing/run";

const withMain = (body: string) => `
  #include <conio.h>
  #include <stdio.h>
  #include <time.h>
  #include <unistd.h>
  #include <Windows.h>
  int main(void) { HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE); ${body} }`;

test.each([
  ['system("cls");', "\x1b[2J\x1b[H"],
  ['system("color 1E");', "\x1b[0;93;44m"],
  ["SetConsoleCursorPosition(console, (COORD){4, 2});", "\x1b[3;5H"],
  ["SetConsoleTextAttribute(console, FOREGROUND_RED | FOREGROUND_INTENSITY);", "\x1b[0;91m"],
  ["SetConsoleTextAttribute(console, 7);", "\x1b[0m"],
  [
    "CONSOLE_CURSOR_INFO info; GetConsoleCursorInfo(console, &info); info.bVisible = FALSE; SetConsoleCursorInfo(console, &info);",
    "\x1b[?25l",
  ],
])("%s prints what a terminal understands", (body, stdout) => {
  expect(runC(withMain(body))).toMatchObject({ status: "exited", stdout, findings: [] });
});

test("sleeping moves the run's own clock", () => {
  const body = "Sleep(60000); usleep(2000000); sleep(3); return time(NULL) - 1000;";
  expect(runC(withMain(body), { seed: 1000 }).exitCode).toBe(65);
});

test("pause waits for Enter, and getch gives an arrow key as Windows does", () => {
  const source = withMain('system("pause"); for (int i = 0; i < 3; i++) printf("%d ", getch());');
  expect(recordC(source).ending).toMatchObject({ status: "waiting" });
  expect(runC(source, { input: "\nw\x1b[A" }).stdout).toBe("119 224 72 ");
});

test("windows.h has min and max", () => {
  expect(runC(withMain("return max(2, min(7, 5));")).exitCode).toBe(5);
});
