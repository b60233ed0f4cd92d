import { createContext } from "react";

/** While the debugger is open: whom it shows, and how a stage offers it an entity. `pick` says whether it took it. */
export const Picking = createContext<{ picked: string | null; pick(entity: string): boolean } | undefined>(undefined);
