// The damage formula. Showdown's own handlers still say what applies; these say when and how rounded.

import type { ActiveMove, Battle, BoostID, Pokemon } from "@pkmn/sim";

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
import { memory, realType, wounds } from "../memory.js";
import { party, seatOf } from "../seats.js";

/** The order in which the cartridge's chart lists defending types, but for `LISTED_LAST`. */
const CHART_ORDER =
  "Normal Fire Water Electric Grass Ice Fighting Poison Ground Flying Psychic Bug Rock Ghost Dragon Dark Steel";
const LISTED_LAST: Record<string, string> = { Ice: "Fire", Ghost: "Ghost" };

let probe: { move: ActiveMove; damage: number } | undefined;

/** The formula up to and including its "+ 2": no critical hit, no types, no luck. */
export function baseDamage(source: Pokemon, target: Pokemon, move: ActiveMove): number {
  const result = { move: { ...move, willCrit: false, ignoreImmunity: true }, damage: 0 };
  probe = result;
  source.battle.actions.getDamage(source, target, result.move, true);
  return result.damage;
}

function staged(stat: number, stage: number): number {
  return Math.floor(stage < 0 ? (stat * 2) / (2 - stage) : (stat * (2 + stage)) / 2);
}

function isDoubled(battle: Battle, source: Pokemon, target: Pokemon, move: ActiveMove): boolean {
  switch (move.id) {
    case "facade":
      return ["psn", "tox", "brn", "par"].includes(source.status);
    case "smellingsalts":
      return target.status === "par" && !target.volatiles.substitute;
    case "revenge":
      return wounds(source).some(({ seat }) => seat === seatOf(target));
    case "pursuit":
      return target.beingCalledBack;
    case "weatherball":
      return !!battle.field.effectiveWeather();
    default:
      return false;
  }
}

export const damage: Patches = {
  rounding() {
    wrapBattle("chainModify", function (_, numerator, denominator = 1) {
      const [above, beneath] = Array.isArray(numerator) ? numerator : [numerator, denominator];
      (this.event.percents ??= []).push(Math.round((100 * above) / beneath));
    });
    wrapBattle("modify", function (_, value, factor) {
      for (const percent of this.event.percents?.splice(0) ?? []) value = Math.floor((value * percent) / 100);
      return Math.floor(value * (factor as number));
    });
    editAbilities("hustle guts", { onModifyAtkPriority: -1 });
    editAbilities("plus minus", { onModifySpAPriority: -1 });
    editAbilities("marvelscale", { onModifyDefPriority: -1 });
    addRules({
      onModifyDamagePhase2Priority: 100,
      onModifyDamagePhase2(amount, _source, _target, move) {
        if (move !== probe?.move) return;
        probe.damage = amount;
        move.type = "???";
        return 0;
      },
    });
  },

  "stages-come-last"() {
    const stages: Partial<Record<BoostID, number>> = {};
    wrapPokemon("calculateStat", function (_, stat, stage) {
      stages[stat] = stage;
      return this.storedStats[stat];
    });
    const applying = (stat: BoostID) =>
      function (this: Battle, value: number, _user: Pokemon, _other: Pokemon, move: ActiveMove) {
        // Showdown is about to halve the Defense, which the cartridge does before the stage.
        const divisor = stat === "def" && move.selfdestruct ? 2 : 1;
        return staged(Math.floor(this.finalModify(value) / divisor), stages[stat] ?? 0) * divisor || 1;
      };
    addRules({
      onModifyAtkPriority: -10,
      onModifyAtk: applying("atk"),
      onModifyDefPriority: -10,
      onModifyDef: applying("def"),
      onModifySpAPriority: -10,
      onModifySpA: applying("spa"),
      onModifySpDPriority: -10,
      onModifySpD: applying("spd"),
    });
  },

  "speed-stage"() {
    wrapPokemon("getStat", (original, stat, _, unmodified) => original(stat, true, unmodified));
    editAbilities("swiftswim chlorophyll", { onModifySpePriority: 2 });
    addRules({
      onModifySpePriority: 1,
      onModifySpe(speed, pokemon) {
        return staged(this.finalModify(speed), pokemon.boosts.spe) || undefined;
      },
    });
  },

  "thick-fat"() {
    editAbilities("thickfat", (old) => ({
      onSourceBasePower: undefined,
      onSourceModifySpAPriority: 0,
      onSourceModifySpA: old.onSourceBasePower,
    }));
  },

  screens() {
    for (const [screen, category] of [
      ["reflect", "Physical"],
      ["lightscreen", "Special"],
    ]) {
      editConditions(screen, {
        onAnyModifyDamagePhase1(amount, source, target, move) {
          const covers =
            target !== source && target.side === this.effectState.target && move.category === category;
          if (!covers || target.getMoveHitData(move).crit) return;
          return memory(this).paired[target.side.n] ? 2 * Math.floor(amount / 3) : Math.floor(amount / 2);
        },
      });
    }
  },

  "weather-step"() {
    editMoves("solarbeam", { onBasePower: undefined });
    editConditions("flashfire", (old) => ({
      onModifyDamagePhase1: undefined,
      onWeatherModifyDamagePriority: -1,
      onWeatherModifyDamage: old.onModifyDamagePhase1,
    }));
    addRules({
      onWeatherModifyDamage(_amount, _source, _target, move) {
        if (move.id === "solarbeam" && this.field.isWeather(["raindance", "sandstorm", "hail"]))
          this.chainModify(0.5);
      },
    });
  },

  "fallen-air-lock"() {
    let suspended = false;
    wrapActions("runMove", function (original, ...args) {
      suspended = this.battle.field.suppressingWeather();
      original(...args);
      suspended = false;
    });
    editConditions("raindance sunnyday", (old) => ({
      onWeatherModifyDamage(...args) {
        if (!suspended) return run(old.onWeatherModifyDamage, this, ...args);
      },
    }));
  },

  doubling() {
    editMoves("facade smellingsalts revenge pursuit", {
      onBasePower: undefined,
      basePowerCallback: undefined,
    });
    editMoves("weatherball", { basePowerCallback: () => 50 });
    editConditions("minimize dig dive fly bounce", (old) => ({
      onSourceModifyDamage: undefined,
      onSourceBasePower: undefined,
      onSourceModifyDamagePhase2Priority: 50,
      onSourceModifyDamagePhase2: old.onSourceModifyDamage ?? old.onSourceBasePower,
    }));
    editConditions("helpinghand", (old) => ({
      onBasePower: undefined,
      onModifyDamagePhase2Priority: 10,
      onModifyDamagePhase2: old.onBasePower,
    }));
    addRules({
      onModifyDamagePhase2(_amount, source, target, move) {
        if (isDoubled(this, source, target, move)) this.chainModify(2);
      },
    });
  },

  "type-order"() {
    addRules({
      onModifyDamagePriority: 100,
      onModifyDamage(amount, _source, target, move) {
        const place = (type: string) => (LISTED_LAST[move.type] === type ? 999 : CHART_ORDER.indexOf(type));
        const grounded = (type: string) => type === "Flying" && move.type === "Ground";
        const [first, second] = target.types
          .toSorted((a, b) => place(a) - place(b))
          .map((type) => (grounded(type) ? 0 : this.dex.getEffectiveness(move, type)));
        if (first < 0 && second > 0) return Math.max(2, amount - (amount % 2));
      },
    });
  },

  "confusion-damage"() {
    wrapActions("getDamage", function (original, source, target, move, quiet) {
      if (typeof move !== "number") return original(source, target, move, quiet);
      return Math.max(1, this.battle.randomizer(baseDamage(source, target, this.dex.getActiveMove("pound"))));
    });
  },

  "struggle-is-normal"() {
    editItems("silkscarf", (old) => ({
      onModifyAtk(attack, source, target, move) {
        return run(old.onModifyAtk, this, attack, source, target, { type: realType(this, move) });
      },
    }));
  },

  "beat-up"() {
    const strikers = (source: Pokemon) => party(source.side).filter((member) => member.hp && !member.status);
    editMoves("beatup", {
      basePowerCallback: undefined,
      onModifyMove(move, source) {
        Object.assign(move, { type: "???", allies: strikers(source), multihit: strikers(source).length });
      },
      onTry: (_source, _target, move) => !!move.multihit,
    });
    wrapActions("modifyDamage", function (original, amount, source, target, move, quiet) {
      if (!move.allies) return original(amount, source, target, move, quiet);
      const { level, baseSpecies } = move.allies[move.hit - 1];
      const strength = baseSpecies.baseStats.atk * move.basePower * Math.floor((2 * level) / 5 + 2);
      const base = Math.floor(strength / target.species.baseStats.def / 50) + 2;
      const helped = source.volatiles.helpinghand ? Math.floor(base * 1.5) : base;
      return this.battle.randomizer(helped * (target.getMoveHitData(move).crit ? 2 : 1));
    });
  },

  sports() {
    editConditions("mudsport watersport", (old) => ({
      onAnyBasePower(...args) {
        const first = this.getAllActive().find((pokemon) => pokemon.hp && pokemon.volatiles[this.effect.id]);
        if (first === this.effectState.target) run(old.onAnyBasePower, this, ...args);
      },
    }));
  },
};
