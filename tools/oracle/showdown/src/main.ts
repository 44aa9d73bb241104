// Reads a scenario a line and answers each with a line. The arguments are a `Task` of
// `src/showdown.rs` and the patches to leave out.

import { createInterface } from "node:readline";

import { PRNG, type Battle } from "@pkmn/sim";

import { ForcedDice, labelDraws } from "./dice.js";
import { RULES } from "./editing.js";
import { remember } from "./memory.js";
import { watchMoveEnds } from "./move-end.js";
import { PATCHES } from "./patches/index.js";
import { startBattle, type Scenario } from "./scenario.js";
import { takeShortcuts } from "./shortcuts.js";
import { takeSnapshot, type Snapshot } from "./snapshot.js";
import { strip } from "./stripped.js";
import { playTurn } from "./trainer.js";

interface Turn {
  snapshot: Snapshot;
  log: string[];
}

function compare(scenario: Scenario, keepLog: boolean): Turn[] {
  const turns: Turn[] = [];
  const dice = new ForcedDice();
  let read = 0;
  const record = (snapshot: (lines: string[]) => Snapshot) => {
    const lines = readable(dice.battle.log.slice(read));
    read = dice.battle.sentLogPos = dice.battle.log.length;
    turns.push({ snapshot: snapshot(lines), log: keepLog ? lines : [] });
  };
  try {
    const battle = startBattle(scenario, dice, (empty) => {
      dice.battle = empty;
      empty.field.pseudoWeather[RULES] = empty.initEffectState({ id: RULES });
    });
    for (;;) {
      record((lines) => takeSnapshot(battle, lines));
      if (isOver(battle, scenario)) break;
      playTurn(battle);
    }
  } catch (error) {
    // Our engine has no such aspect, so this counts as a difference.
    record(() => ({ error: error instanceof Error ? (error.stack ?? error.message) : String(error) }));
  }
  return turns;
}

function time(scenario: Scenario): { turns: number; seconds: number } {
  const start = process.cpuUsage();
  // The cartridge's kind of generator is the faster of Showdown's two.
  const battle = startBattle(scenario, new PRNG(`1,2,${scenario.seed >>> 16},${scenario.seed & 0xffff}`));
  let turns = 0;
  for (; !isOver(battle, scenario); turns++) playTurn(battle);
  const { user, system } = process.cpuUsage(start);
  return { turns, seconds: (user + system) / 1e6 };
}

function isOver(battle: Battle, scenario: Scenario): boolean {
  return battle.ended || battle.turn > scenario.turnLimit;
}

/** Drops the bookkeeping lines, and the second of each pair that Showdown writes for its players. */
function readable(lines: string[]): string[] {
  const noise = /^\|($|split|t:|upkeep|turn|player|gen|tier|teamsize|gametype|-hint)/;
  return lines.filter((line, index) => !noise.test(line) && !lines[index - 2]?.startsWith("|split"));
}

function patchShowdown(without: string[]): void {
  const unknown = without.find((name) => !(name in PATCHES));
  if (unknown) {
    console.error(`There is no patch "${unknown}". The patches are: ${Object.keys(PATCHES).join(", ")}`);
    process.exit(1);
  }
  remember();
  watchMoveEnds();
  for (const [name, apply] of Object.entries(PATCHES)) if (!without.includes(name)) apply();
  labelDraws();
}

const [task, ...without] = process.argv.slice(2);
if (task === "time") strip();
else patchShowdown(without);
takeShortcuts();
for await (const line of createInterface({ input: process.stdin })) {
  const scenario: Scenario = JSON.parse(line);
  const reply = task === "time" ? time(scenario) : compare(scenario, task === "replay");
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
