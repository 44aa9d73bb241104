// What is compared after each turn. `src/snapshot.rs` writes the same words.

import { toID, type Battle, type Pokemon, type Side } from "@pkmn/sim";

import { WEATHERS } from "./scenario.js";
import { atSeat, memberOf, party } from "./seats.js";

export type Snapshot = Record<string, string>;

const SIDE_CONDITIONS = ["reflect", "lightscreen", "mist", "safeguard", "spikes"];

/** `lines` are the turn's log. */
export function takeSnapshot(battle: Battle, lines: string[]): Snapshot {
  const parties = (describe: (pokemon: Pokemon) => string | number) =>
    battle.sides.map((side) => party(side).map(describe).join(" ")).join(" | ");
  const fighters = (describe: (pokemon: Pokemon) => string) =>
    [0, 1, 2, 3]
      .map((seat) => atSeat(battle, seat))
      .map((pokemon) => (pokemon?.hp ? describe(pokemon) : "-"))
      .join(" | ");
  return {
    order: order(lines),
    hp: parties((pokemon) => pokemon.hp),
    status: parties((pokemon) => (pokemon.hp && pokemon.status) || "-"),
    items: parties((pokemon) => pokemon.item || "-"),
    stages: fighters(({ boosts: b }) => [b.atk, b.def, b.spe, b.spa, b.spd, b.accuracy, b.evasion].join(" ")),
    moves: fighters((pokemon) => pokemon.moveSlots.map((slot) => `${slot.id}:${slot.pp}`).join(" ")),
    fighters: fighters(identity),
    counters: fighters(counters),
    field: field(battle),
    winner: battle.ended ? battle.winner || "draw" : "undecided",
  };
}

/** Showdown sends out the leads side by side, and the cartridge seat by seat. */
function order(lines: string[]): string {
  const actions = lines.flatMap(action);
  return (lines.includes("|start") ? actions.sort() : actions).join(" ");
}

function action(line: string): string[] {
  const match = /^\|(move|switch|drag)\|p([12])([ab])[^|]*\|([^|]*)/.exec(line);
  if (!match) return [];
  const [, kind, side, position, detail] = match;
  const seat = Number(side) - 1 + (position === "a" ? 0 : 2);
  return [`${seat}:${kind === "move" ? toID(detail) : "in"}`];
}

function identity(pokemon: Pokemon): string {
  const words = [
    memberOf(pokemon),
    `#${pokemon.species.num}`,
    pokemon.types.map(toID).join("/"),
    pokemon.ability,
    `substitute:${pokemon.volatiles.substitute?.hp ?? 0}`,
  ];
  if (pokemon.volatiles.confusion) words.push("confused");
  if (pokemon.isSemiInvulnerable()) words.push("hidden");
  return words.join(" ");
}

function counters({ status, statusState, volatiles }: Pokemon): string {
  const sleep = status === "slp" ? statusState.time : 0;
  const toxic = status === "tox" ? statusState.stage : 0;
  return `sleep:${sleep} toxic:${toxic} encore:${volatiles.encore?.duration ?? 0}`;
}

function field(battle: Battle): string {
  const weather = Object.entries(WEATHERS).find(([, id]) => id === battle.field.weather)?.[0] ?? "clear";
  const counts = ({ sideConditions }: Side) =>
    SIDE_CONDITIONS.map((id) => sideConditions[id]?.layers ?? sideConditions[id]?.duration ?? 0).join(" ");
  const room = battle.field.pseudoWeather.trickroom?.duration ?? 0;
  return `${weather}:${battle.field.weatherState.duration ?? 0} room:${room} | ${battle.sides.map(counts).join(" | ")}`;
}
