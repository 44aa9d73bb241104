// Every point on which Showdown is made to follow the cartridge. `docs/oracle.md` explains each.

import type { Patches } from "../editing.js";
import { abilities } from "./abilities.js";
import { accuracy } from "./accuracy.js";
import { arcade } from "./arcade.js";
import { copying } from "./copying.js";
import { damage } from "./damage.js";
import { endOfTurn } from "./end-of-turn.js";
import { items } from "./items.js";
import { moves } from "./moves.js";
import { multiTurn } from "./multi-turn.js";
import { order } from "./order.js";
import { remembering } from "./remembering.js";
import { switching } from "./switching.js";
import { targets } from "./targets.js";

export const PATCHES: Patches = {
  ...order,
  ...switching,
  ...endOfTurn,
  ...damage,
  ...accuracy,
  ...multiTurn,
  ...moves,
  ...copying,
  ...targets,
  ...abilities,
  ...items,
  ...remembering,
  ...arcade,
};
