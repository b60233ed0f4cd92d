import type { Action } from "../../../shared/games/arena/actions.ts";
import type { Backdrop } from "../../../shared/games/arena/backdrop.ts";
import type { ArenaEntity } from "../../../shared/games/arena/entities.ts";
import type { ArenaEvent } from "../../../shared/games/arena/events.ts";
import type { GameProps } from "../contract.ts";

export type ArenaProps = GameProps<Backdrop, ArenaEntity, ArenaEvent, Action>;
