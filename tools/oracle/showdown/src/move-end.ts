// The moments at which the cartridge runs `Cmd_moveend`. This only observes; patches act on it.

import type { ActiveMove, Battle, Pokemon } from "@pkmn/sim";

import { addRules, wrapActions } from "./editing.js";
import { markAfterAim, markBeforeAim, type Mark } from "./marks.js";
import { hasWorked, stay } from "./memory.js";
import { atSeat, seatOf, standing } from "./seats.js";

/** A move that is done with one target, or a turn that was lost or spent charging. */
export interface Ending {
  /** Whoever carried the move out: that may be a Pokémon that snatched or bounced it. */
  user: Pokemon;
  target: Pokemon;
  move: ActiveMove;
  /** The move that was set out with, unless that leaves no trace. */
  chosen?: string;
  /** The same, if it also got under way. */
  used?: string;
  mark: Mark;
  announced?: boolean;
  worked?: boolean;
  /** It dealt damage, if only none. */
  struck?: boolean;
  itemChanged?: boolean;
}

/** The action in progress. */
interface Use {
  move: ActiveMove;
  target: Pokemon;
  begun?: boolean;
  aborted?: boolean;
  confused?: boolean;
  /** The move has passed Protect and accuracy. */
  reached?: boolean;
  /** The user's Defense could rise no further. */
  braced: boolean;
  endings: number;
}

/** Moves that the cartridge aims at the first foe until they find a target of their own. */
const UNDECIDED = "assist counter metronome mirrorcoat mirrormove naturepower sleeptalk snatch".split(" ");

const observers: ((ending: Ending) => void)[] = [];
let use: Use | undefined;

export function atMoveEnd(observe: (ending: Ending) => void): void {
  observers.push(observe);
}

/** As `atMoveEnd`, for what is remembered: there a snatched Psych Up goes back to its first user. */
export function atRemembering(observe: (ending: Ending) => void): void {
  atMoveEnd((ending) => {
    const { user, target, move, mark } = ending;
    if (mark === "unrecorded") return;
    observe(move.sourceEffect === "snatch" ? { ...ending, user: target, target: user } : ending);
  });
}

/** Whether the present or the last attempt on a target passed Protect and accuracy. */
export function hasReached(): boolean {
  return !!use?.reached;
}

/** Whom a move that is not carried out was aimed at, after Follow Me and Lightning Rod. */
export function facedBy(user: Pokemon, move: ActiveMove, target: Pokemon): Pokemon {
  if (UNDECIDED.includes(move.id) || move.id === "magiccoat") return user.foes()[0] ?? user;
  if (move.id === "helpinghand" || (move.id === "curse" && !user.hasType("Ghost"))) return user;
  if (!["normal", "any"].includes(move.target)) return target;
  return user.battle.priorityEvent("RedirectTarget", user, user, move, target);
}

function end(action: Use, ending: Omit<Ending, "chosen" | "used">, leavesTrace = true): void {
  const { target, move } = ending;
  const chosen = leavesTrace ? action.move.id : undefined;
  const blocked = target.volatiles.protect && move.flags.protect && move.id !== "teeterdance";
  const isCharging = action.begun && ending.user.volatiles.twoturnmove;
  const mark = ending.mark === "landed" && blocked && !isCharging && action.begun ? "missed" : ending.mark;
  action.endings++;
  for (const observe of observers)
    observe({ ...ending, mark, chosen, used: action.begun ? chosen : undefined });
}

function watchTargets(): void {
  addRules({
    onTryHit() {
      if (use) use.reached = true;
    },
  });
  wrapActions("tryMoveHit", (original, one, user, move) => {
    const [action, target] = [use, one as Pokemon];
    if (!action) return original(target, user, move);
    const unheard = move.flags.sound && target.ability === "soundproof" && target !== user;
    const isStoring = move.id === "bide" && user.volatiles.bide?.waited;
    const early = unheard ? "landed" : markBeforeAim(target, move);
    const late = markAfterAim(target, user, move);
    const [{ endings }, { itemState }, { substitute }] = [action, user, target.volatiles];
    action.begun ||= !unheard && !isStoring;
    action.reached = false;
    const result = original(target, user, move);
    if (action.endings !== endings) return result;
    const worked = hasWorked(result);
    const rewrites = move.id === "sketch" || (move.id === "mimic" && hasReached());
    end(
      action,
      {
        user,
        target: target === user && UNDECIDED.includes(move.id) ? facedBy(user, move, user) : target,
        move,
        mark: early ?? (hasReached() ? late : undefined) ?? (worked ? "landed" : "missed"),
        announced: !isStoring,
        worked,
        struck: typeof result === "number",
        itemChanged: user.itemState !== itemState,
      },
      move.id !== "transform" && !(rewrites && !substitute),
    );
    return result;
  });
}

/** A charging turn, a Focus Punch that lost its focus, and an Explosion that Damp stopped. */
function watchUnfinishedMoves(): void {
  wrapActions("useMoveInner", function (original, wanted, user, options) {
    const action = use;
    if (!action) return original(wanted, user, options);
    const { endings } = action;
    action.begun ||= user !== this.battle.activePokemon || this.dex.moves.get(wanted).id !== action.move.id;
    const result = original(wanted, user, options);
    const { activeMove: move, activeTarget } = this.battle;
    if (action.endings !== endings || !move) return result;
    const damp = move.selfdestruct && standing(this.battle).find(({ ability }) => ability === "damp");
    const aim = facedBy(user, move, activeTarget ?? user);
    const missed = damp ? aim.volatiles.protect : move.id === "skullbash" && action.braced;
    action.begun = true;
    end(action, { user, target: damp || aim, move, mark: missed ? "missed" : "landed", announced: !!damp });
    return result;
  });
}

function endLostTurn(battle: Battle, action: Use, user: Pokemon): void {
  const { exhaustedBy } = stay(user);
  const resting = action.move.id === "recharge" ? exhaustedBy : undefined;
  const move = resting?.move ?? action.move;
  const before = resting && atSeat(battle, resting.seat);
  const aim = before ? (before.hp ? before : (user.foes()[0] ?? user)) : action.target;
  const loafs = user.ability === "truant" && user.truantTurn && !["slp", "frz"].includes(user.status);
  end(action, {
    user,
    target: action.confused ? user : facedBy(user, move, aim),
    move,
    mark: loafs || !action.aborted ? "missed" : "landed",
    announced: !action.aborted,
  });
}

/** Call once, before the first patch. */
export function watchMoveEnds(): void {
  watchTargets();
  watchUnfinishedMoves();
  addRules({
    onBeforeMovePriority: 30,
    onBeforeMove(user, target, move) {
      use = { move, target: target ?? user, endings: 0, braced: user.boosts.def === 6 };
    },
    onMoveAborted() {
      if (use) use.aborted = true;
    },
  });
  wrapActions("runMove", function (original, move, user, ...rest) {
    original(move, user, ...rest);
    if (use?.endings === 0) endLostTurn(this.battle, use, user);
    use = undefined;
  });
  wrapActions("getDamage", (original, source, target, move, quiet) => {
    if (use && source === target && !use.begun) use.confused = true;
    return original(source, target, move, quiet);
  });
  atMoveEnd(({ user, target, move, worked }) => {
    if (worked && move.flags.recharge) stay(user).exhaustedBy = { move, seat: seatOf(target) };
  });
}
