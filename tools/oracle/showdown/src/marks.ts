// What the cartridge's scripts make of a move, where that is not simply whether it worked.

import type { ActiveMove, BoostID, Pokemon } from "@pkmn/sim";

import { below } from "./luck.js";
import { scenarioOf } from "./scenario.js";
import { hearsUproar, seatOf } from "./seats.js";

/** An unrecorded move is as if it had not been used. */
export type Mark = "landed" | "missed" | "unrecorded";

const PREVENTERS: Record<string, string[]> = {
  slp: ["insomnia", "vitalspirit"],
  psn: ["immunity"],
  brn: ["waterveil"],
  par: ["limber"],
};
const STAT_GUARDS: Record<string, BoostID> = { keeneye: "accuracy", hypercutter: "atk" };

const kindOf = (status: string) => (status === "tox" ? "psn" : status);
const landedIf = (condition: unknown): Mark => (condition ? "landed" : "missed");
const isSafeguarded = (target: Pokemon) => !!target.side.sideConditions.safeguard;

function markOfStatus(target: Pokemon, move: ActiveMove, status: string): Mark | undefined {
  const prevented = PREVENTERS[status].includes(target.ability);
  if (prevented && (status === "psn" || status === "par")) return "landed";
  if (target.volatiles.substitute || (status === "par" && !target.runImmunity(move.type))) return "missed";
  if (kindOf(target.status) === status || (status === "slp" && hearsUproar(target))) return "landed";
  if (!target.runStatusImmunity(status)) return "missed";
  if (prevented || target.status) return landedIf(prevented);
}

function markOfLowering(target: Pokemon, stats: BoostID[]): Mark {
  const atLimit = stats.filter((stat) => target.boosts[stat] === -6);
  if (atLimit.length > 1) return "missed";
  const guarded = target.side.sideConditions.mist || target.hasAbility(["clearbody", "whitesmoke"]);
  return landedIf(guarded || atLimit.every((stat) => STAT_GUARDS[target.ability] === stat));
}

/** Decided by the checks that come before accuracy. */
export function markBeforeAim(target: Pokemon, move: ActiveMove): Mark | undefined {
  const { substitute, confusion, ingrain, protect } = target.volatiles;
  if (move.category === "Status" && move.status) return markOfStatus(target, move, kindOf(move.status));
  if (move.volatileStatus === "confusion") {
    if (move.boosts) return substitute && "missed";
    if (target.ability === "owntempo") return "landed";
    return substitute ? landedIf(move.id === "teeterdance") : confusion && "landed";
  }
  if (move.flags.futuremove) return landedIf(!target.side.slotConditions[target.position].futuremove);
  if (move.forceSwitch && (ingrain || target.ability === "suctioncups")) return "landed";
  if (move.id === "dreameater" && (substitute || target.status !== "slp")) return "landed";
  if (move.id === "memento") {
    if (protect || (target.boosts.atk === -6 && target.boosts.spa === -6)) return "missed";
    return substitute ? "landed" : markOfLowering(target, ["atk", "spa"]);
  }
  if (move.id === "yawn") {
    if (PREVENTERS.slp.includes(target.ability)) return "landed";
    if (substitute || isSafeguarded(target)) return substitute ? "missed" : "unrecorded";
  }
}

/** Whether a damaging move will find no room for its effect, and so count as a miss. */
export function effectMisfires(target: Pokemon, source: Pokemon, move: ActiveMove): boolean {
  const { battle, boosts } = source;
  const comes = () =>
    below(scenarioOf(battle).seed, battle.turn, "AddedEffect", seatOf(target), 100) <
    (move.secondaries?.[0].chance ?? 0);
  switch (move.id) {
    case "overheat":
    case "psychoboost":
      return boosts.spa === -6;
    case "superpower":
      return boosts.atk === -6 || boosts.def === -6;
    case "ancientpower":
    case "silverwind": {
      const full = [boosts.atk, boosts.def, boosts.spe, boosts.spa, boosts.spd].filter(
        (stage) => stage === 6,
      );
      return full.length > 0 && full.length < 5 && comes();
    }
    case "poisonfang": {
      const shielded =
        target.volatiles.substitute || target.ability === "shielddust" || isSafeguarded(target);
      return !shielded && !target.status && target.hasType("Poison") && comes();
    }
    default:
      return false;
  }
}

/** Decided once the move has passed Protect and accuracy. */
export function markAfterAim(target: Pokemon, source: Pokemon, move: ActiveMove): Mark | undefined {
  const { ability, volatiles } = target;
  if (ability === "flashfire" && move.type === "Fire" && target.status !== "frz") return "landed";
  if (effectMisfires(target, source, move)) return "missed";
  if (move.id === "spitup" && !source.volatiles.stockpile) return "landed";
  if (move.category !== "Status" || target === source) return;
  const stats = Object.keys(move.boosts ?? {}) as BoostID[];
  if (move.volatileStatus === "confusion" || move.status) {
    const isFull = stats.some((stat) => target.boosts[stat] === 6);
    if (isFull && volatiles.confusion) return "missed";
    const stopped = isSafeguarded(target) && move.id !== "teeterdance";
    return stopped && !(stats.length && ability === "owntempo") ? "unrecorded" : landedIf(!isFull);
  }
  if (stats.length)
    return volatiles.substitute && move.id !== "tickle" ? "missed" : markOfLowering(target, stats);
  if (move.id === "attract" && ability === "oblivious") return "landed";
  if (move.id === "trick" && ability === "stickyhold")
    return landedIf(!volatiles.substitute && (target.item || source.item));
  if (move.id === "present" && target.hp === target.maxhp)
    return landedIf(target.runImmunity("Normal") && ability !== "wonderguard");
}
