/** What the game says to show. The types are derived from `src/page/json.rs`, which explains them. */

import type { Block } from "../../src/page/snapshots/json.snap";

export type * from "../../src/page/snapshots/json.snap";

export type BlockOf<Type extends Block["type"]> = Block & { type: Type };
