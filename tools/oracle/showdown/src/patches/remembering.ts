// What a move leaves behind: the last move, a Choice lock, and the memory of other moves.

import type { ActiveMove, Pokemon } from "@pkmn/sim";

import {
  addRules,
  editAbilities,
  editConditions,
  editItems,
  editMoves,
  run,
  wrapActions,
  wrapBattle,
  wrapPokemon,
  type Patches,
} from "../editing.js";
import { below } from "../luck.js";
import { effectMisfires } from "../marks.js";
import { memory, stay } from "../memory.js";
import { atMoveEnd, atRemembering } from "../move-end.js";
import { scenarioOf } from "../scenario.js";
import { seatOf } from "../seats.js";

const ANSWERING_ABILITIES = "colorchange roughskin poisonpoint static flamebody effectspore cutecharm";

/** Moves that count as a miss although they have done their damage. */
const misfired = new WeakSet<ActiveMove>();

function unlessMisfired(handler: unknown) {
  return function (this: Pokemon["battle"], ...args: [number, Pokemon, Pokemon, ActiveMove]): void {
    if (!misfired.has(args[3])) run(handler, this, ...args);
  };
}

function setLastMove(pokemon: Pokemon, id: string | undefined): void {
  pokemon.lastMove = id ? pokemon.battle.dex.getActiveMove(id) : null;
}

function commit(pokemon: Pokemon, id: string | undefined): void {
  if (!pokemon.getItem().isChoice) return;
  const move: string | undefined = pokemon.volatiles.choicelock?.move ?? id;
  pokemon.removeVolatile("choicelock");
  if (move && pokemon.hasMove(move) && pokemon.addVolatile("choicelock"))
    pokemon.volatiles.choicelock.move = move;
}

/** The move that passed the baton ends on the newcomer. */
function afterBatonPass(observe: (newcomer: Pokemon, chosen: string) => void): void {
  wrapActions("switchIn", function (original, pokemon, position, batonPass, isDrag) {
    const result = original(pokemon, position, batonPass, isDrag);
    if (batonPass) observe(pokemon, memory(this.battle).chosen ?? "");
    return result;
  });
}

export const remembering: Patches = {
  "last-move"() {
    wrapPokemon("moveUsed", function (original, ...args) {
      const { lastMove } = this;
      original(...args);
      this.lastMove = lastMove;
    });
    atRemembering(({ user, chosen, used }) => {
      if (chosen !== "batonpass") setLastMove(user, used);
    });
    afterBatonPass((newcomer, chosen) => {
      if (chosen !== "batonpass") setLastMove(newcomer, chosen);
    });
  },

  "choice-lock"() {
    editItems("choiceband choicescarf choicespecs", { onAfterMove: undefined, onModifyMove: undefined });
    editConditions("choicelock", { onStart: undefined, onBeforeMove: undefined });
    wrapPokemon("setItem", function (original, ...args) {
      this.removeVolatile("choicelock");
      return original(...args);
    });
    atMoveEnd(({ user, move, used, mark, worked, itemChanged }) => {
      const escapes = itemChanged || (move.id === "triplekick" && !worked);
      if (mark !== "unrecorded") commit(user, escapes ? undefined : used);
    });
    afterBatonPass((newcomer, chosen) => {
      if (chosen !== "batonpass") commit(newcomer, chosen);
    });
  },

  sketch() {
    atRemembering(({ user, chosen, announced }) => {
      if (announced) stay(user).announced = chosen;
    });
    afterBatonPass((newcomer, chosen) => (stay(newcomer).announced = chosen));
    editMoves("sketch", (old) => ({
      onHit(target, ...rest) {
        const { lastMove } = target;
        setLastMove(target, stay(target).announced);
        const result = run(old.onHit, this, target, ...rest);
        target.lastMove = lastMove;
        return result;
      },
    }));
  },

  "effect-counts-as-miss"() {
    wrapActions("tryMoveHit", (original, target, source, move) => {
      if (effectMisfires(target as Pokemon, source, move)) misfired.add(move);
      return original(target, source, move);
    });
    editAbilities(ANSWERING_ABILITIES, (old) => ({ onDamagingHit: unlessMisfired(old.onDamagingHit) }));
    editConditions("rage frz", (old) => ({ onDamagingHit: unlessMisfired(old.onDamagingHit) }));
    editItems("kingsrock shellbell", (old) => ({
      onSourceDamagingHit: unlessMisfired(old.onSourceDamagingHit),
    }));
    editItems("shellbell", (old) => ({ onSourceAfterSubDamage: unlessMisfired(old.onSourceAfterSubDamage) }));
  },

  "after-future-sight"() {
    wrapActions("tryMoveHit", function (original, one, source, move) {
      const [target, { battle }] = [one as Pokemon, this];
      const { hp } = target;
      const result = original(target, source, move);
      if (!move.flags.futuremove || move.type !== "???") return result;
      const rollsBand = typeof result === "number" && target.item === "focusband";
      memory(battle).aftermath[seatOf(target)] = {
        wounded: target.hp < hp,
        bandHolds: rollsBand && !below(scenarioOf(battle).seed, battle.turn, "FocusBand", seatOf(target), 10),
      };
      return result;
    });
    wrapBattle("runAction", function (original, action) {
      const result = original(action);
      if (action.choice === "move" || action.choice === "switch") memory(this).aftermath = [];
      return result;
    });
    addRules({
      onDamagePriority: -50,
      onDamage(damage, target, _source, effect) {
        const holds = memory(this).aftermath[seatOf(target)]?.bandHolds && effect.effectType === "Move";
        if (holds && effect.id !== "superfang" && damage >= target.hp) return target.hp - 1;
      },
    });
    atMoveEnd(({ user, target, move, mark, struck }) => {
      const { battle } = user;
      const isOnRecord = memory(battle).aftermath[seatOf(target)]?.wounded && mark === "landed";
      if (!isOnRecord || struck || target === user || battle.dex.moves.get(move.id).category === "Status")
        return;
      const { rage } = target.volatiles;
      if (rage)
        battle.singleEvent("DamagingHit", battle.dex.conditions.get("rage"), rage, target, user, move, 1);
      battle.singleEvent("DamagingHit", target.getAbility(), target.abilityState, target, user, move, 1);
      if (user.item === "kingsrock" && !target.volatiles.substitute)
        battle.singleEvent("SourceDamagingHit", user.getItem(), user.itemState, target, user, move, 1);
    });
  },
};
