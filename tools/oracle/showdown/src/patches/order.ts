// Who acts when, and what stops a Pokémon from acting.

import type { Battle, Pokemon } from "@pkmn/sim";

import { editConditions, editMoves, wrapBattle, wrapQueue, type Patches } from "../editing.js";
import { below } from "../luck.js";
import { memory } from "../memory.js";
import { scenarioOf } from "../scenario.js";
import { atSeat, seatOf, standing } from "../seats.js";

/** Priority, then speed. A Lagging Tail lowers the first a little and reverses the second. */
function pace(pokemon: Pokemon): [number, number] {
  const { battle } = pokemon;
  const slot = pokemon.moveSlots[memory(battle).slots[seatOf(pokemon)] ?? -1];
  const priority = slot ? battle.dex.moves.get(slot.id).priority : 0;
  const lag: number = battle.runEvent("FractionalPriority", pokemon, null, null, 0);
  return [priority + lag, lag < 0 ? -pokemon.getStat("spe") : pokemon.getActionSpeed()];
}

/** The cartridge's exchange sort, which tosses a coin for each tied pair that it compares. */
export function sortSeats(battle: Battle, paceOf = pace): void {
  const queue = standing(battle).map((pokemon) => ({ seat: seatOf(pokemon), pace: paceOf(pokemon) }));
  const toss = (seat: number) => below(scenarioOf(battle).seed, battle.turn, "SpeedTie", seat, 2);
  for (let ahead = 0; ahead < queue.length; ahead++) {
    for (let behind = ahead + 1; behind < queue.length; behind++) {
      const [first, second] = [queue[ahead], queue[behind]];
      const lead = second.pace[0] - first.pace[0] || second.pace[1] - first.pace[1];
      const earlierSeatWins = toss(Math.min(first.seat, second.seat)) === 0;
      if (lead ? lead > 0 : earlierSeatWins === second.seat < first.seat) {
        [queue[ahead], queue[behind]] = [second, first];
      }
    }
  }
  memory(battle).order = queue.map(({ seat }) => seat);
  rankHandlers(battle);
}

/** Showdown runs the handlers of an event in the order of their holders' `speed`. */
function rankHandlers(battle: Battle): void {
  memory(battle).order.forEach((seat, rank) => (atSeat(battle, seat).speed = 4 - rank));
}

export const order: Patches = {
  "turn-order"() {
    wrapQueue("sort", function (original) {
      const { battle, list } = this;
      if (list.some((action) => action.choice === "instaswitch")) return original();
      const { slots, locked } = memory(battle);
      for (const action of list) {
        const { pokemon, moveSlot } = action as { pokemon: Pokemon; moveSlot?: number };
        const followsLastOrder = pokemon.getLockedMove() && !pokemon.volatiles.mustrecharge;
        locked[seatOf(pokemon)] = !!followsLastOrder;
        if (!followsLastOrder) slots[seatOf(pokemon)] = moveSlot;
      }
      sortSeats(battle, (pokemon) => (this.willSwitch(pokemon) ? [100 - seatOf(pokemon), 0] : pace(pokemon)));
      for (const action of list) Object.assign(action, { priority: 0, speed: action.pokemon?.speed });
      return original();
    });
    wrapBattle("runAction", function (original, action) {
      rankHandlers(this);
      return original(action);
    });
  },

  "quick-claw-lead"() {
    wrapBattle("start", function (original) {
      this.quickClawRoll = below(scenarioOf(this).seed, 0, "QuickClaw", 0, 5) === 0;
      original();
    });
  },

  "endure-priority"() {
    editMoves("endure", { priority: 3 });
  },

  "hindrance-order"() {
    editConditions("mustrecharge", { onBeforeMovePriority: 8.5 });
    editConditions("taunt", { onBeforeMovePriority: 5 });
    editConditions("attract", { onBeforeMovePriority: 0.5 });
  },
};
