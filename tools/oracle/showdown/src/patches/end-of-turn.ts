// The end of a turn.

import type { ActiveMove, Battle, Pokemon } from "@pkmn/sim";

import {
  editAbilities,
  editConditions,
  editMoves,
  run,
  wrapBattle,
  wrapPokemon,
  type Patches,
} from "../editing.js";
import { memory } from "../memory.js";
import { atSeat, seatOf, seats } from "../seats.js";
import { baseDamage } from "./damage.js";
import { sortSeats } from "./order.js";
import { isDecided, settle } from "./switching.js";

function landForeseenAttack(battle: Battle, target: Pokemon): void {
  const conditions = target.side.slotConditions[target.position];
  const foreseen = conditions.futuremove;
  if (foreseen?.due !== battle.turn) return;
  delete conditions.futuremove;
  if (!target.hp) return;
  const move: ActiveMove = {
    ...battle.dex.getActiveMove(foreseen.move),
    type: "???",
    onTry: undefined,
    damageCallback: () => Math.max(1, battle.randomizer(foreseen.damage)),
  };
  battle.add("-end", target, `move: ${move.name}`);
  const source = atSeat(battle, foreseen.seat);
  const { ability, item } = source;
  // An empty seat has no ability and no item to lend.
  const isEmpty = !source.hp;
  if (isEmpty) Object.assign(source, { ability: "", item: "" });
  battle.actions.tryMoveHit(target, source, move);
  if (isEmpty) Object.assign(source, { ability, item });
  battle.clearActiveMove(true);
  settle(battle);
}

function countPerishSong(battle: Battle, pokemon: Pokemon): void {
  const song = pokemon.volatiles.perishsong;
  if (!song || --song.count) return;
  pokemon.faint();
  settle(battle);
}

export const endOfTurn: Patches = {
  "end-of-turn-order"() {
    let interruptible = false;
    wrapBattle("checkWin", function () {
      this.ended = interruptible && isDecided(this);
      return this.ended || undefined;
    });
    wrapBattle("fieldEvent", function (original, ...args) {
      sortSeats(this);
      interruptible = true;
      original(...args);
      interruptible = this.ended = false;
      settle(this);
      for (const seat of seats(this)) landForeseenAttack(this, atSeat(this, seat));
      for (const seat of memory(this).order) countPerishSong(this, atSeat(this, seat));
    });
    editConditions("sandstorm hail", (old) => ({
      onWeather(...args) {
        if (!isDecided(this)) run(old.onWeather, this, ...args);
      },
    }));
    editConditions("trickroom", { onFieldResidualOrder: 7.5 });
    editConditions("protect endure", { onResidualOrder: 0.1 });
  },

  "future-sight"() {
    editConditions("futuremove", { onResidual: undefined });
    editMoves("futuresight doomdesire", {
      onTry(source, target, move) {
        if (!target.side.addSlotCondition(target, "futuremove")) return false;
        const base = baseDamage(source, target, move);
        const damage = source.volatiles.helpinghand ? Math.floor(base * 1.5) : base;
        const foreseen = { move: move.id, damage, seat: seatOf(source), due: this.turn + 2 };
        Object.assign(target.side.slotConditions[target.position].futuremove, foreseen);
        return null;
      },
    });
  },

  "perish-song"() {
    editConditions("perishsong", {
      duration: undefined,
      onResidual: undefined,
      onStart() {
        this.effectState.count = 4;
      },
    });
  },

  "timers-count-this-turn"() {
    editConditions("disable encore", (old) => ({
      onStart(...args) {
        const { duration } = this.effectState;
        const result = run(old.onStart, this, ...args);
        this.effectState.duration = duration;
        return result;
      },
    }));
  },

  truant() {
    editAbilities("truant", { onResidualOrder: 10, onResidualSubOrder: 3 });
    wrapPokemon("clearVolatile", function (original, ...args) {
      this.truantTurn = false;
      original(...args);
    });
  },
};
